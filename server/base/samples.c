#include "base/samples.h"

#include "base/speaker.h"
#include "protocol/support/macros.h"

#include <string.h>

static_assert(PCM_MAX_LEVEL == 32768, "MAX_LEVEL_BITS is PCM_MAX_LEVEL as a float");

static constexpr int MAGNITUDE_MASK = 0x7FFFFFFF;
static constexpr int INFINITY_BITS = 0x7F800000;
static constexpr int MAX_LEVEL_BITS = 0x47000000;
static constexpr int MIN_NORMAL_BITS = 0x00800000;

// Uses integer operations, so that the loop vectorises and no denormal reaches the FPU.
void samples_sanitise(float *samples, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        int32_t bits;
        memcpy(&bits, &samples[index], sizeof bits);
        int32_t magnitude = bits & MAGNITUDE_MASK;
        int32_t sign = bits ^ magnitude;
        int32_t clamped = sign | MIN(magnitude, MAX_LEVEL_BITS);
        bits = magnitude >= MIN_NORMAL_BITS && magnitude < INFINITY_BITS ? clamped : 0;
        memcpy(&samples[index], &bits, sizeof bits);
    }
}

static inline void gather_samples(uint8_t *restrict plane, const uint8_t *restrict first_sample,
                                  size_t frames, size_t channels, size_t sample_size)
{
    for (size_t frame = 0; frame < frames; frame++)
        memcpy(plane + frame * sample_size, first_sample + frame * channels * sample_size,
               sample_size);
}

// Constant strides let the compiler vectorise the common layouts.
static inline void gather_plane(uint8_t *plane, const uint8_t *first_sample, size_t frames,
                                size_t channels, size_t sample_size)
{
    if (channels == 1)
        memcpy(plane, first_sample, frames * sample_size);
    else if (channels == 2)
        gather_samples(plane, first_sample, frames, 2, sample_size);
    else
        gather_samples(plane, first_sample, frames, channels, sample_size);
}

void samples_deinterleave(void *const *planes, size_t first_frame, const void *interleaved,
                          size_t frames, uint32_t channels, pcm_format format)
{
    size_t sample_size = pcm_get_sample_size(format);
    for (size_t channel = 0; channel < channels; channel++) {
        uint8_t *plane = (uint8_t *)planes[channel] + first_frame * sample_size;
        const uint8_t *first_sample = (const uint8_t *)interleaved + channel * sample_size;
        if (format == PCM_S16) {
            gather_plane(plane, first_sample, frames, channels, sizeof(int16_t));
        } else {
            gather_plane(plane, first_sample, frames, channels, sizeof(float));
            samples_sanitise((float *)planes[channel] + first_frame, frames);
        }
    }
}

void samples_get_default_speakers(uint8_t *speakers, uint32_t channels)
{
    enum {
        L = SPEAKER_AT_FRONT_LEFT,
        R = SPEAKER_AT_FRONT_RIGHT,
        C = SPEAKER_AT_FRONT_CENTRE,
        LFE = SPEAKER_AT_LFE,
        BL = SPEAKER_AT_BACK_LEFT,
        BR = SPEAKER_AT_BACK_RIGHT,
        BC = SPEAKER_AT_BACK_CENTRE,
        SL = SPEAKER_AT_SIDE_LEFT,
        SR = SPEAKER_AT_SIDE_RIGHT,
    };
    static const uint8_t default_layouts[PCM_MAX_CHANNELS][PCM_MAX_CHANNELS] = {
        {C},
        {L, R},
        {L, R, C},
        {L, R, BL, BR},
        {L, R, C, BL, BR},
        {L, R, C, LFE, BL, BR},
        {L, R, C, LFE, BC, SL, SR},
        {L, R, C, LFE, BL, BR, SL, SR},
    };
    memcpy(speakers, default_layouts[channels - 1], channels);
}
