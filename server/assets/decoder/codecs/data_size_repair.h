// Computes the size of the sample data in a WAV, RF64, AIFF or CAF file. Recorders that crash or
// write to a pipe leave that field at 0. Allocates nothing. Only the decoder process's one thread
// calls this.
#ifndef VOLTEX_ASSETS_DECODER_CODECS_DATA_SIZE_REPAIR_H
#define VOLTEX_ASSETS_DECODER_CODECS_DATA_SIZE_REPAIR_H

#include "assets/decoder/core/byte_patch.h"
#include "assets/decoder/core/input.h"

// Returns a patch for the size field, which is empty if the field needs none.
byte_patch data_size_repair_make_patch(const input *file);

#endif
