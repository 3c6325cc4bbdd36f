// Creates the 16-bit copy of float PCM, which the pcm_data then owns. A loader's worker thread
// calls it.
#ifndef VOLTEX_ASSETS_QUANTIZE_H
#define VOLTEX_ASSETS_QUANTIZE_H

#include "base/pcm.h"

// Returns false if memory runs out. pcm_release() frees the copy, even after a failure.
[[nodiscard]] bool quantize_create_s16_copy(pcm_data *pcm);

#endif
