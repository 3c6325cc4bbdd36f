// Decodes ambisonic (B-format) audio to quad speaker channels. Only the horizontal first-order
// components are used, because four speakers on a circle cannot reproduce more. The caller owns the
// struct, and uses it on one thread.
#ifndef VOLTEX_ASSETS_DECODER_CORE_AMBISONICS_H
#define VOLTEX_ASSETS_DECODER_CORE_AMBISONICS_H

#include "assets/decoder/core/block.h"
#include "assets/decoder/core/wire.h"
#include "protocol/support/error.h"

typedef enum ambisonic_format {
    AMBISONIC_NONE,
    AMBISONIC_FUMA,     // W, X, Y, Z, with W at -3 dB
    AMBISONIC_ACN_SN3D, // W, Y, Z, X, as in AmbiX
    AMBISONIC_ACN_N3D,  // the same order, with the first-order components 4.8 dB higher
    AMBISONIC_MATRIXED, // needs a matrix from the file, which is not supported
} ambisonic_format;

constexpr int AMBISONIC_SPEAKER_COUNT = 4;

typedef struct ambisonic_decoder {
    float gains[AMBISONIC_SPEAKER_COUNT][SAMPLE_BLOCK_MAX_CHANNELS];
    size_t input_channels; // 0 if the file is not ambisonic
} ambisonic_decoder;

// Sets info->ambisonic_format for an Opus channel mapping family. Fails if the family assigns its
// channels neither to speakers nor to ambisonic components.
[[nodiscard]] bool ambisonics_apply_opus_family(unsigned family, wire_info *info,
                                                error_info *error);

// If `info` is ambisonic, initialises `decoder` and changes `info` to describe the speaker
// channels.
[[nodiscard]] bool ambisonics_init_decoder(ambisonic_decoder *decoder, wire_info *info,
                                           error_info *error);

// Computes `frames` samples for one speaker, starting at index `first_frame` of `block`.
void ambisonics_decode_speaker(const ambisonic_decoder *decoder, const sample_block *block,
                               size_t speaker_index, size_t first_frame, size_t frames,
                               float *output);

#endif
