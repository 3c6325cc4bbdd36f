// A value that changes linearly between two frames of the engine's clock. A ramp is a plain value,
// for any thread.
#ifndef VOLTEX_ENGINE_INCLUDE_RAMP_H
#define VOLTEX_ENGINE_INCLUDE_RAMP_H

#include <stdint.h>

// Storing the end point and the slope makes the final value exact, and needs no periodic update.
typedef struct ramp {
    int64_t end;
    float target;
    float slope; // per frame
} ramp;

static inline ramp ramp_make_constant(float value)
{
    return (ramp){.target = value};
}

static inline float ramp_get_value(const ramp *self, int64_t frame)
{
    return frame >= self->end ? self->target
                              : self->target - self->slope * (float)(self->end - frame);
}

static inline void ramp_set_target(ramp *self, int64_t now, float target, int64_t frames)
{
    float slope = frames ? (target - ramp_get_value(self, now)) / (float)frames : 0;
    *self = (ramp){now + frames, target, slope};
}

#endif
