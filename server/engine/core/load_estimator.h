// Times the stages of each block, and estimates the total voice cost that fits in real time.
// Without a clock, as in offline rendering, the budget is unlimited. The mixer context owns the
// estimator. Mixer thread only.
#ifndef VOLTEX_ENGINE_CORE_LOAD_ESTIMATOR_H
#define VOLTEX_ENGINE_CORE_LOAD_ESTIMATOR_H

#include "engine/include/engine.h"

typedef struct load_estimator {
    uint64_t (*clock_ns)(void);
    float block_ns;
    float smoothing; // weight of one block in the profile's moving average
    uint32_t blocks_per_second;

    uint64_t stage_start_ns;
    float stage_time_ns[STAGE_COUNT];
    float unit_ns;  // time per block for one unit of voice cost
    float other_ns; // time per block outside STAGE_VOICES
    uint32_t window_block_count;
    float window_peak_load;
    mixer_profile profile;
} load_estimator;

void load_estimator_init(load_estimator *self, const engine_config *config);
void load_estimator_begin_block(load_estimator *self);
void load_estimator_end_stage(load_estimator *self, mix_stage stage);

// `cost` is the total of voice_estimate_cost() over the voices that the block mixed.
void load_estimator_end_block(load_estimator *self, uint64_t cost);

// Returns the total voice cost that the next block has time for.
uint64_t load_estimator_get_budget(const load_estimator *self);

#endif
