// Finds the chunks that mark a WAV, AIFF or CAF file as ambisonic. Uses a static buffer, so only
// the decoder process's one thread may call.
#ifndef VOLTEX_ASSETS_DECODER_PARSERS_AMBISONIC_MARKERS_H
#define VOLTEX_ASSETS_DECODER_PARSERS_AMBISONIC_MARKERS_H

#include "assets/decoder/core/ambisonics.h"
#include "assets/decoder/core/input.h"

ambisonic_format ambisonic_markers_find(const input *file);

#endif
