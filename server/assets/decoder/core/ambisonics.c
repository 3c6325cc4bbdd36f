#include "assets/decoder/core/ambisonics.h"

#include "base/samples.h"

#include <math.h>
#include <string.h>

static constexpr int OPUS_FAMILY_SURROUND = 1;
static constexpr int OPUS_FAMILY_AMBISONIC = 2;
static constexpr int OPUS_FAMILY_PROJECTION = 3;
static constexpr int HEAD_LOCKED_CHANNELS = 2;

// Max-rE decoding for speakers at 45 and 135 degrees, scaled so that a horizontal source has a
// total power of 1. For SN3D input, W and both axes then have this same gain.
static constexpr float COMPONENT_GAIN = 0.35355339F;

static const struct {
    size_t x_channel, y_channel;
    float w_scale, axis_scale; // conversion factors to SN3D
} conventions[] = {
    [AMBISONIC_FUMA] = {.x_channel = 1, .y_channel = 2, .w_scale = 1.41421356F, .axis_scale = 1},
    [AMBISONIC_ACN_SN3D] = {.x_channel = 3, .y_channel = 1, .w_scale = 1, .axis_scale = 1},
    [AMBISONIC_ACN_N3D] = {.x_channel = 3, .y_channel = 1, .w_scale = 1, .axis_scale = 0.57735027F},
};

bool ambisonics_apply_opus_family(unsigned family, wire_info *info, error_info *error)
{
    if (family == OPUS_FAMILY_AMBISONIC)
        info->ambisonic_format = AMBISONIC_ACN_SN3D;
    else if (family == OPUS_FAMILY_PROJECTION)
        return set_error(
            error, ERROR_CODE_LOAD,
            "the file is ambisonic B-format in Opus mapping family 3; the family must be 2");
    else if (family > OPUS_FAMILY_SURROUND)
        return set_error(error, ERROR_CODE_LOAD,
                         "Opus mapping family %u does not assign channels to speakers", family);
    return true;
}

// In ACN order, a full set of (order + 1)^2 components may be followed by a stereo pair.
static bool has_head_locked_pair(const wire_info *info)
{
    uint32_t order_plus_one = (uint32_t)sqrtf((float)info->channels);
    return info->ambisonic_format != AMBISONIC_FUMA &&
           info->channels == order_plus_one * order_plus_one + HEAD_LOCKED_CHANNELS;
}

bool ambisonics_init_decoder(ambisonic_decoder *decoder, wire_info *info, error_info *error)
{
    if (info->ambisonic_format == AMBISONIC_NONE || info->channels == 1)
        return true;
    if (info->ambisonic_format == AMBISONIC_MATRIXED)
        return set_error(
            error, ERROR_CODE_LOAD,
            "the file is ambisonic B-format with an adaptor matrix, which is not supported");
    auto convention = conventions[info->ambisonic_format];
    size_t min_channels = info->ambisonic_format == AMBISONIC_FUMA ? 3 : 4;
    if (info->channels < min_channels || info->channels > SAMPLE_BLOCK_MAX_CHANNELS)
        return set_error(error, ERROR_CODE_LOAD,
                         "the file is ambisonic B-format with %u channels; it must have %zu to %d",
                         info->channels, min_channels, SAMPLE_BLOCK_MAX_CHANNELS);
    *decoder = (ambisonic_decoder){.input_channels = info->channels};
    float axis_gain = COMPONENT_GAIN * convention.axis_scale;
    // The speakers are front left, front right, back left and back right. X is forward and Y is
    // left.
    for (size_t speaker_index = 0; speaker_index < AMBISONIC_SPEAKER_COUNT; speaker_index++) {
        bool is_front = speaker_index < 2;
        float *gains = decoder->gains[speaker_index];
        gains[0] = COMPONENT_GAIN * convention.w_scale;
        gains[convention.x_channel] = is_front ? axis_gain : -axis_gain;
        gains[convention.y_channel] = speaker_index % 2 == 0 ? axis_gain : -axis_gain;
        if (is_front && has_head_locked_pair(info))
            gains[info->channels - HEAD_LOCKED_CHANNELS + speaker_index] = 1;
    }
    info->channels = AMBISONIC_SPEAKER_COUNT;
    info->format = PCM_F32;
    info->raw_offset = 0;
    samples_get_default_speakers(info->speakers, AMBISONIC_SPEAKER_COUNT);
    return true;
}

void ambisonics_decode_speaker(const ambisonic_decoder *decoder, const sample_block *block,
                               size_t speaker_index, size_t first_frame, size_t frames,
                               float *output)
{
    memset(output, 0, frames * sizeof *output);
    for (size_t channel = 0; channel < decoder->input_channels; channel++) {
        float gain = decoder->gains[speaker_index][channel];
        for (size_t frame = 0; gain != 0 && frame < frames; frame++)
            output[frame] += gain * sample_block_get_sample(block, channel, first_frame + frame);
    }
}
