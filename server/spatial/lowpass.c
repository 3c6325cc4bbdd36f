#include "spatial/lowpass.h"

#include "protocol/support/macros.h"
#include "spatial/mono_run.h"

#include <math.h>

float lowpass_compute_tuning(uint32_t rate)
{
    return (float)(1 - cos(2 * M_PI * fmin(LOWPASS_REFERENCE_HZ / (double)rate, 0.4)));
}

// Returns the pole p for `gain` at the reference frequency. Each of the two stages has the power
// gain (1 - p)^2 / ((1 - p)^2 + 2 * p * tuning).
static float compute_pole(float tuning, float gain)
{
    if (gain >= 1)
        return 0;
    gain = MAX(gain, LOWPASS_MIN_GAIN);
    float ratio = gain * tuning / (1 - gain);
    return 1 / (1 + ratio + sqrtf(ratio * (2 + ratio)));
}

static float get_current_pole(const lowpass_filter *self)
{
    return self->target_pole - self->slope * (float)self->remaining_frames;
}

void lowpass_set_target(lowpass_filter *self, float tuning, float gain_hf, uint32_t frames)
{
    float current_pole = get_current_pole(self);
    self->target_pole = compute_pole(tuning, gain_hf);
    self->remaining_frames = self->target_pole == current_pole ? 0 : frames;
    self->slope = self->remaining_frames ? (self->target_pole - current_pole) / (float)frames : 0;
}

void lowpass_apply(lowpass_filter *self, const kernels *simd, mono_run source, uint32_t frames,
                   float *out)
{
    uint32_t ramp_frames = MIN(frames, self->remaining_frames);
    if (ramp_frames) {
        simd->apply_two_pole(&source, ramp_frames, get_current_pole(self), self->slope, self->state,
                             out);
        self->remaining_frames -= ramp_frames;
        source = mono_run_skip(source, ramp_frames);
    }
    if (frames > ramp_frames)
        simd->apply_two_pole(&source, frames - ramp_frames, self->target_pole, 0, self->state,
                             out + ramp_frames);
}
