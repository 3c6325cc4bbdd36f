// The limiter as an effect. The core limiter's ceiling stays at full scale, and the signal is
// divided by the ceiling before it and multiplied after it. The ceiling can therefore ramp without
// clipping samples that are already in the look-ahead buffer.
#include "base/memory.h"
#include "effects/effect_type.h"
#include "effects/limiter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The settling time is a bound on the core's hold time, plus this many release time constants.
static constexpr float HOLD_SECONDS = 0.03F;
static constexpr int SETTLING_TIME_CONSTANTS = 5;

typedef struct limiter_state {
    limiter *core;
    smoothed_value log_ceiling;
    smoothed_value log_release_ms;
    uint32_t settling_frames;
    float *ceilings; // per frame: the look-ahead buffer, then the block
} limiter_state;

static size_t create(void *state, const effect_format *format)
{
    limiter_state *self = state;
    self->core = limiter_create(format->simd, format->rate, format->channels, AUX_CHANNEL_COUNT,
                                format->block_frames);
    size_t frames = (size_t)limiter_get_delay_frames(self->core) + format->block_frames;
    self->ceilings = memory_allocate(frames, sizeof *self->ceilings);
    // The estimate counts one delay line per plane, `ceilings`, and at most two more for the core's
    // gains.
    return frames * (format->channels + AUX_CHANNEL_COUNT + 3) * sizeof(float);
}

static void destroy(void *state)
{
    limiter_state *self = state;
    limiter_destroy(self->core);
    free(self->ceilings);
}

static void apply_change(void *state, const effect_change *change, ramp_time ramp)
{
    limiter_state *self = state;
    const msg_limiter_settings *settings = change->settings;
    // The ceiling is lowered by 1e-6 nepers, so that rounding cannot exceed it.
    if (settings->present & MSG_LIMITER_SETTINGS_CEILING_DB)
        smoothed_value_set_target(&self->log_ceiling,
                                  (float)(settings->ceiling_db * M_LN10 / 20 - 1e-6), ramp);
    if (settings->present & MSG_LIMITER_SETTINGS_RELEASE_MS)
        smoothed_value_set_target(&self->log_release_ms, logf(settings->release_ms), ramp);
    float max_log_release_ms = smoothed_value_get_max(&self->log_release_ms, ramp.now);
    float seconds = HOLD_SECONDS + SETTLING_TIME_CONSTANTS * expf(max_log_release_ms) / 1000;
    self->settling_frames = (uint32_t)(seconds * (float)change->format.rate);
}

static void process(void *state, const effect_block *block)
{
    limiter_state *self = state;
    uint32_t frames = block->format->block_frames;
    uint32_t delay_frames = limiter_get_delay_frames(self->core);
    float *restrict ceilings = self->ceilings;
    float target_ceiling = expf(self->log_ceiling.target);
    for (size_t frame = 0; frame < frames; frame++)
        ceilings[delay_frames + frame] = target_ceiling;
    for (uint32_t frame = 0;
         frame < frames && smoothed_value_is_ramping(&self->log_ceiling, block->now + frame);
         frame++)
        ceilings[delay_frames + frame] =
            expf(smoothed_value_get(&self->log_ceiling, block->now + frame));

    for (uint32_t channel = 0; channel < block->plane_count; channel++) {
        for (size_t frame = 0; block->planes[channel] && frame < frames; frame++)
            block->planes[channel][frame] /= ceilings[delay_frames + frame];
    }
    limiter_configure(self->core, 0, expf(smoothed_value_get(&self->log_release_ms, block->now)));
    limiter_process(self->core, block->planes, frames);
    for (uint32_t channel = 0; channel < block->plane_count; channel++) {
        for (size_t frame = 0; block->planes[channel] && frame < frames; frame++)
            block->planes[channel][frame] *= ceilings[frame];
    }
    memmove(ceilings, ceilings + frames, delay_frames * sizeof *ceilings);
}

static void reset(void *state, int64_t now)
{
    (void)now;
    limiter_state *self = state;
    limiter_reset(self->core);
}

static effect_status get_status(const void *state)
{
    const limiter_state *self = state;
    uint32_t delay_frames = limiter_get_delay_frames(self->core);
    return (effect_status){delay_frames, delay_frames, self->settling_frames,
                           20 * log10f(1 / limiter_get_gain(self->core))};
}

const effect_type limiter_effect = {
    .name = "limiter",
    .settings_type = &voltex__msg_limiter_settings_type,
    .state_size = sizeof(limiter_state),
    .create = create,
    .destroy = destroy,
    .apply_change = apply_change,
    .process = process,
    .reset = reset,
    .get_status = get_status,
};
