// A gain that is applied to whole blocks and still changes on an exact frame, because it stores
// each ramp since the start of the block. A fader is a plain value. Control may initialise one, and
// only the mixer thread uses it after that.
#ifndef VOLTEX_ENGINE_CORE_FADER_H
#define VOLTEX_ENGINE_CORE_FADER_H

#include "engine/include/ramp.h"

typedef struct mixer_context mixer_context;

// If a block has more changes than this, its earliest segments are merged into one.
constexpr uint32_t FADER_MAX_SEGMENTS = 6;

typedef struct fader {
    uint32_t last_segment;
    int64_t start_frames[FADER_MAX_SEGMENTS];
    ramp segments[FADER_MAX_SEGMENTS];
    int64_t suspended_frames; // remaining frames of a suspended fade; 0 if there is none
    float suspended_target;
} fader;

// A range of the block in which the gain is `gain + slope * (frame - offset)`.
typedef struct gain_span {
    uint32_t offset;
    uint32_t frames;
    float gain;
    float slope;
} gain_span;

static inline fader fader_make_constant(float gain)
{
    return (fader){.segments[0] = ramp_make_constant(gain)};
}

static inline float fader_get_target(const fader *self)
{
    return self->segments[self->last_segment].target;
}

// Returns whether the fader's value is `gain` from `frame` on.
static inline bool fader_is_constant_at(const fader *self, float gain, int64_t frame)
{
    return fader_get_target(self) == gain && self->segments[self->last_segment].end <= frame;
}

// Starts a ramp at `mixer->now`, and discards any suspended fade.
void fader_set_target(fader *self, const mixer_context *mixer, float target, int64_t frames);

// Freezes a fade that began before `mixer->now` at its current value, or resumes it from there. A
// fade that ends within `mixer->ramp_frames` is not suspended.
void fader_set_suspended(fader *self, const mixer_context *mixer, bool is_suspended);

// `frame` must not precede the current block.
float fader_get_value(const fader *self, int64_t frame);

// Advances `span`, which starts zero-initialised, to the next range of the current block. Returns
// false after the last range.
[[nodiscard]] bool fader_get_next_span(const fader *self, const mixer_context *mixer,
                                       gain_span *span);

#endif
