// Identifies a file's container from its content, and chooses the codec. The FFmpeg module stays
// loaded once needed. Only the decoder process's one thread calls this.
#ifndef VOLTEX_ASSETS_DECODER_CONTAINERS_H
#define VOLTEX_ASSETS_DECODER_CONTAINERS_H

#include "assets/decoder/core/codec.h"

// Sets `slice` to the range of `file` that the codec must read. Returns nullptr on failure.
[[nodiscard]] const codec *containers_choose_codec(const input *file, input *slice,
                                                   error_info *error);

#endif
