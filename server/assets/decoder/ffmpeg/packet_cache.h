// Builds each file's packet table once, and shares it between that file's readers by reference
// count. Only the decoder process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_CACHE_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_CACHE_H

#include "assets/decoder/ffmpeg/packet_table.h"

// Returns nullptr on failure.
[[nodiscard]] packet_table *packet_cache_acquire(input source, error_info *error);
void packet_cache_release(packet_table *table);

#endif
