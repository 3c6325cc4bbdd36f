// A parameter that ramps between two frames of the engine's clock. Its value is a function of the
// frame, so a ramp advances while its effect is skipped. A smoothed_value is a plain value for the
// mixer thread; a zeroed one is a constant 0.
#ifndef VOLTEX_EFFECTS_SMOOTHED_VALUE_H
#define VOLTEX_EFFECTS_SMOOTHED_VALUE_H

#include "protocol/support/macros.h"

#include <math.h>
#include <stdint.h>

typedef struct ramp_time {
    int64_t now;
    int64_t frames;
    // Selects a smoothstep curve, for short ramps whose corners would be audible.
    bool is_eased;
} ramp_time;

typedef struct smoothed_value {
    int64_t end_frame;
    float target;
    float distance;
    float rate; // fraction of `distance` per frame
    bool is_eased;

    // The slope of an interrupted ramp decays to 0, because a step in the slope is also audible.
    int64_t carry_over_end_frame;
    float carry_over_distance; // that slope times the duration of the decay in frames
    float carry_over_rate;
} smoothed_value;

static inline bool smoothed_value_is_ramping(const smoothed_value *self, int64_t frame)
{
    return frame < self->end_frame;
}

static inline bool smoothed_value_is_steady_at(const smoothed_value *self, int64_t frame,
                                               float value)
{
    return !smoothed_value_is_ramping(self, frame) && self->target == value;
}

static inline float smoothed_value_get(const smoothed_value *self, int64_t frame)
{
    if (!smoothed_value_is_ramping(self, frame))
        return self->target;
    float remaining = (float)(self->end_frame - frame) * self->rate;
    remaining = MIN(remaining, 1);
    float value =
        self->target -
        self->distance * (self->is_eased ? remaining * remaining * (3 - 2 * remaining) : remaining);
    if (frame >= self->carry_over_end_frame)
        return value;
    remaining = (float)(self->carry_over_end_frame - frame) * self->carry_over_rate;
    return value + self->carry_over_distance * remaining * remaining * (1 - remaining);
}

// Returns the maximum of the target and the value at `frame`.
static inline float smoothed_value_get_max(const smoothed_value *self, int64_t frame)
{
    return fmaxf(self->target, smoothed_value_get(self, frame));
}

void smoothed_value_set_target(smoothed_value *self, float target, ramp_time ramp);

// Multiplies `samples` by the values from frame `now` on.
void smoothed_value_apply_gain(const smoothed_value *self, int64_t now, float *samples,
                               uint32_t frames);

#endif
