// A mono low-pass filter for occlusion, obstruction and air absorption: 12 dB per octave, with
// unity gain at 0 Hz and no overshoot. A lowpass_filter is a plain value that may be copied, and a
// zeroed one is bypassed. The mixer thread may call every function.
#ifndef VOLTEX_SPATIAL_LOWPASS_H
#define VOLTEX_SPATIAL_LOWPASS_H

#include "dsp/kernels.h"

constexpr float LOWPASS_REFERENCE_HZ = 5000.0F; // limited to 0.4 times the sample rate
constexpr float LOWPASS_MIN_GAIN = 0.001F;

typedef struct lowpass_filter {
    float target_pole;
    float slope;
    uint32_t remaining_frames;
    float state[2];
} lowpass_filter;

// Returns the constant that lowpass_set_target() needs for `rate`. Compute it once per rate.
float lowpass_compute_tuning(uint32_t rate);

// Ramps the gain at LOWPASS_REFERENCE_HZ to `gain_hf` over `frames`, or immediately if `frames` is
// 0. A gain of 1 passes the signal unchanged.
void lowpass_set_target(lowpass_filter *self, float tuning, float gain_hf, uint32_t frames);

// The caller may skip a bypassed filter; a later ramp still starts without a click.
static inline bool lowpass_is_bypassed(const lowpass_filter *self)
{
    return self->target_pole == 0 && self->remaining_frames == 0;
}

// `out` may alias the source's samples if those are floats.
void lowpass_apply(lowpass_filter *self, const kernels *simd, mono_run source, uint32_t frames,
                   float *out);

#endif
