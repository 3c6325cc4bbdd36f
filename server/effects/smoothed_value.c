#include "effects/smoothed_value.h"

#include "protocol/support/macros.h"

void smoothed_value_set_target(smoothed_value *self, float target, ramp_time ramp)
{
    float value = smoothed_value_get(self, ramp.now);
    if (!ramp.frames || target == value) {
        *self = (smoothed_value){.end_frame = INT64_MIN, .target = target};
        return;
    }
    smoothed_value next = {.end_frame = ramp.now + ramp.frames,
                           .target = target,
                           .distance = target - value,
                           .rate = 1 / (float)ramp.frames,
                           .is_eased = ramp.is_eased};
    float slope = smoothed_value_get(self, ramp.now + 1) - value;
    // The carry-over ends no later than the ramp that it continues, so it cannot overshoot that
    // ramp's target.
    int64_t carry_over_end =
        slope * self->distance > 0 ? self->end_frame : self->carry_over_end_frame;
    if (ramp.is_eased && carry_over_end > ramp.now) {
        next.carry_over_end_frame = MIN(carry_over_end, next.end_frame);
        next.carry_over_distance = slope * (float)(next.carry_over_end_frame - ramp.now);
        next.carry_over_rate = 1 / (float)(next.carry_over_end_frame - ramp.now);
    }
    *self = next;
}

void smoothed_value_apply_gain(const smoothed_value *self, int64_t now, float *samples,
                               uint32_t frames)
{
    const smoothed_value gain = *self;
    if (smoothed_value_is_ramping(&gain, now)) {
        for (uint32_t frame = 0; frame < frames; frame++)
            samples[frame] *= smoothed_value_get(&gain, now + frame);
    } else if (gain.target != 1) {
        for (uint32_t frame = 0; frame < frames; frame++)
            samples[frame] *= gain.target;
    }
}
