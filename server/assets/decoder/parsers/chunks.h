// Finds the top-level chunks of WAV, RF64, AIFF and CAF files; other files have none. Allocates
// nothing. Only the decoder process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_PARSERS_CHUNKS_H
#define VOLTEX_ASSETS_DECODER_PARSERS_CHUNKS_H

#include "assets/decoder/core/input.h"

constexpr int RF64_DATA_SIZE_OFFSET = 28; // within the ds64 chunk, which comes first

bool chunks_are_big_endian(const input *file);

// Returns the offset of the first chunk with this id, or the file's size if there is none.
int64_t chunks_find(const input *file, const char *id);

// Returns the body of the first chunk with this id, which is empty if there is none.
input chunks_get_body(const input *file, const char *id);

#endif
