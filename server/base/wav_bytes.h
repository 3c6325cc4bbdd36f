// Serialises PCM losslessly as a WAV file, in the caller's buffer. Any thread may call.
#ifndef VOLTEX_BASE_WAV_BYTES_H
#define VOLTEX_BASE_WAV_BYTES_H

#include "base/pcm.h"
#include "protocol/support/buffer.h"

// `output` must be empty. Returns false if memory runs out.
[[nodiscard]] bool wav_bytes_write(const pcm_data *pcm, byte_buffer *output);

#endif
