#include "engine/core/load_estimator.h"

#include <math.h>

// The fraction of a block's duration that mixing may use. The rest absorbs scheduling latency.
static constexpr float MAX_LOAD = 0.7F;
// The fraction of a block's duration that voices may use, however slow the effects are.
static constexpr float MIN_VOICE_LOAD = 0.15F;
// The estimate before the first measurement: about twice the time on a current desktop CPU.
static constexpr float INITIAL_UNIT_NS_PER_FRAME = 0.25F;
static constexpr float PROFILE_SECONDS = 0.5F;
// The minimum budget. A block with a lower cost is too short to measure the time per unit.
static constexpr uint64_t MIN_COST = 256;

void load_estimator_init(load_estimator *self, const engine_config *config)
{
    float seconds = (float)config->block_frames / (float)config->rate;
    *self = (load_estimator){.clock_ns = config->clock_ns,
                             .block_ns = seconds * 1e9F,
                             .smoothing = fminf(1, seconds / PROFILE_SECONDS),
                             .blocks_per_second = (uint32_t)ceilf(1 / seconds),
                             .unit_ns = INITIAL_UNIT_NS_PER_FRAME * (float)config->block_frames};
}

void load_estimator_begin_block(load_estimator *self)
{
    if (self->clock_ns)
        self->stage_start_ns = self->clock_ns();
}

void load_estimator_end_stage(load_estimator *self, mix_stage stage)
{
    if (!self->clock_ns)
        return;
    uint64_t now = self->clock_ns();
    self->stage_time_ns[stage] = (float)(now - self->stage_start_ns);
    self->stage_start_ns = now;
}

// An estimate rises by a limited step, because preemption may have caused one slow block. It falls
// slowly, so that voices do not alternate between real and virtual.
static float update_estimate(float estimate, float measured, float min_step)
{
    if (measured < estimate)
        return estimate + (measured - estimate) * 0.05F;
    return fminf(measured, estimate * 1.3F + min_step);
}

static void update_profile(load_estimator *self, float total_ns)
{
    mixer_profile *profile = &self->profile;
    for (mix_stage stage = 0; stage < STAGE_COUNT; stage++)
        profile->stage_loads[stage] +=
            (self->stage_time_ns[stage] / self->block_ns - profile->stage_loads[stage]) *
            self->smoothing;
    self->window_peak_load = fmaxf(self->window_peak_load, total_ns / self->block_ns);
    profile->worst_block_load = fmaxf(profile->worst_block_load, self->window_peak_load);
    if (++self->window_block_count == self->blocks_per_second) {
        profile->worst_block_load = self->window_peak_load;
        self->window_peak_load = 0;
        self->window_block_count = 0;
    }
}

void load_estimator_end_block(load_estimator *self, uint64_t cost)
{
    if (!self->clock_ns)
        return;
    float total_ns = 0;
    for (mix_stage stage = 0; stage < STAGE_COUNT; stage++)
        total_ns += self->stage_time_ns[stage];
    update_profile(self, total_ns);
    if (cost >= MIN_COST)
        self->unit_ns =
            update_estimate(self->unit_ns, self->stage_time_ns[STAGE_VOICES] / (float)cost, 0);
    self->other_ns = update_estimate(self->other_ns, total_ns - self->stage_time_ns[STAGE_VOICES],
                                     self->block_ns / 50);
}

uint64_t load_estimator_get_budget(const load_estimator *self)
{
    if (!self->clock_ns)
        return UINT64_MAX;
    float available_ns =
        fmaxf(self->block_ns * MAX_LOAD - self->other_ns, self->block_ns * MIN_VOICE_LOAD);
    return (uint64_t)fmaxf(available_ns / self->unit_ns, MIN_COST);
}
