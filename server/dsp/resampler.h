// The anti-alias filters for resampling at every pitch to one output rate. The resampler owns the
// filters. The control thread builds them on demand, and the mixer thread selects among those that
// are built.
#ifndef VOLTEX_DSP_RESAMPLER_H
#define VOLTEX_DSP_RESAMPLER_H

#include "dsp/filter_design.h"

typedef struct resampler resampler;

resampler *resampler_create(uint32_t output_rate);
void resampler_destroy(resampler *self);

// Builds the filters for `clip_rate` at every pitch up to `max_pitch`. Control thread only.
void resampler_prepare(resampler *self, uint32_t clip_rate, float max_pitch);

// Returns the cheapest adequate filter for a prepared `clip_rate` at `step` (32.32 fixed point).
// The output at position p reads the source from floor(p) - filter_get_history(), after upsampling
// if the filter has an upsampler.
const polyphase_filter *resampler_select_filter(const resampler *self, uint32_t clip_rate,
                                                int64_t step);

static inline uint32_t filter_get_history(const polyphase_filter *lowpass)
{
    return lowpass->taps / 2 - 1;
}

// Returns the number of source samples that one output frame depends on.
static inline uint32_t filter_get_span(const polyphase_filter *lowpass)
{
    return lowpass->upsampler ? UPSAMPLER_TAPS + lowpass->taps / 2 : lowpass->taps;
}

#endif
