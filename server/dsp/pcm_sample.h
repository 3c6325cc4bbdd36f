// Reads single samples of a clip as floats, for code outside the mixer thread.
#ifndef VOLTEX_DSP_PCM_SAMPLE_H
#define VOLTEX_DSP_PCM_SAMPLE_H

#include "base/pcm.h"

static inline float pcm_get_sample(const pcm_data *clip, uint32_t channel, size_t frame)
{
    const void *plane = clip->planes[channel];
    return clip->format == PCM_S16 ? (float)((const int16_t *)plane)[frame] * pcm_get_scale(PCM_S16)
                                   : ((const float *)plane)[frame];
}

#endif
