// A feed-forward compressor that works in decibels. The release stage tracks the peaks of the
// target reduction and the attack stage smooths the result, so a steady tone is compressed
// according to its peak level for any attack and release times.
#include "base/memory.h"
#include "effects/effect_type.h"

#include <math.h>
#include <string.h>

static constexpr double MIN_REDUCTION_DB = 1e-4;
static constexpr float MIN_KNEE_DB = 1e-3F;
// Times are smoothed as logarithms, so they must be greater than 0.
static constexpr float MIN_TIME_MS = 1e-4F;
// Any reduction decays below 0.01 dB within this many time constants.
static constexpr int SETTLING_TIME_CONSTANTS = 10;

typedef struct gain_curve {
    float threshold_db;
    float slope; // 1 - 1 / ratio
    float knee_db;
} gain_curve;

typedef struct compressor {
    smoothed_value threshold_db;
    smoothed_value slope;
    smoothed_value knee_db;
    smoothed_value makeup_db;
    smoothed_value log_attack; // natural logarithm of the time in frames
    smoothed_value log_release;
    double peak_db;
    double reduction_db;
    uint32_t settling_frames;
    float *values; // per-frame scratch: the level, then the reduction, then the gain
} compressor;

static size_t create(void *state, const effect_format *format)
{
    compressor *self = state;
    size_t bytes = count_simd_blocks(format->block_frames) * SIMD_BLOCK_FRAMES * sizeof(float);
    self->values = memory_allocate_aligned(bytes, 1);
    return bytes;
}

static void destroy(void *state)
{
    compressor *self = state;
    memory_free_aligned(self->values);
}

static float compute_log_frames(float ms, uint32_t rate)
{
    return logf(fmaxf(ms, MIN_TIME_MS) * (float)rate / 1000);
}

static void apply_change(void *state, const effect_change *change, ramp_time ramp)
{
    compressor *self = state;
    const msg_compressor_settings *settings = change->settings;
    if (settings->present & MSG_COMPRESSOR_SETTINGS_THRESHOLD_DB)
        smoothed_value_set_target(&self->threshold_db, settings->threshold_db, ramp);
    if (settings->present & MSG_COMPRESSOR_SETTINGS_RATIO)
        smoothed_value_set_target(&self->slope, 1 - 1 / settings->ratio, ramp);
    if (settings->present & MSG_COMPRESSOR_SETTINGS_KNEE_DB)
        smoothed_value_set_target(&self->knee_db, settings->knee_db, ramp);
    if (settings->present & MSG_COMPRESSOR_SETTINGS_MAKEUP_DB)
        smoothed_value_set_target(&self->makeup_db, settings->makeup_db, ramp);
    if (settings->present & MSG_COMPRESSOR_SETTINGS_ATTACK_MS)
        smoothed_value_set_target(
            &self->log_attack, compute_log_frames(settings->attack_ms, change->format.rate), ramp);
    if (settings->present & MSG_COMPRESSOR_SETTINGS_RELEASE_MS)
        smoothed_value_set_target(&self->log_release,
                                  compute_log_frames(settings->release_ms, change->format.rate),
                                  ramp);
    self->settling_frames =
        (uint32_t)(SETTLING_TIME_CONSTANTS *
                   (expf(smoothed_value_get_max(&self->log_attack, ramp.now)) +
                    expf(smoothed_value_get_max(&self->log_release, ramp.now))));
}

static inline gain_curve get_gain_curve(const compressor *self, int64_t frame)
{
    return (gain_curve){smoothed_value_get(&self->threshold_db, frame),
                        smoothed_value_get(&self->slope, frame),
                        fabsf(smoothed_value_get(&self->knee_db, frame)) + MIN_KNEE_DB};
}

// Computes max(value, 0) without a comparison, which would prevent vectorisation.
static inline float get_positive_part(float value)
{
    return (value + fabsf(value)) / 2;
}

static inline float compute_reduction(gain_curve curve, float level_db)
{
    float into_knee = get_positive_part(level_db - curve.threshold_db + curve.knee_db / 2);
    float past_knee = get_positive_part(into_knee - curve.knee_db);
    float within_knee = into_knee - past_knee;
    return curve.slope * (within_knee * within_knee * (0.5F / curve.knee_db) + past_knee);
}

static void compute_levels(const compressor *self, const effect_block *block)
{
    const effect_format *format = block->format;
    size_t frames = format->block_frames;
    float *restrict levels = self->values;
    memset(levels, 0, count_simd_blocks(frames) * SIMD_BLOCK_FRAMES * sizeof *levels);
    for (uint32_t channel = 0; channel < format->channels; channel++) {
        const float *samples =
            block->sidechain ? block->sidechain[channel] : block->planes[channel];
        for (size_t frame = 0; frame < frames; frame++) {
            float level = fabsf(samples[frame]);
            levels[frame] = MAX(level, levels[frame]);
        }
    }
    format->simd->convert_to_decibels(levels, count_simd_blocks(frames));
}

static void compute_reductions(const compressor *self, int64_t now, uint32_t frames)
{
    float *restrict values = self->values;
    if (smoothed_value_is_ramping(&self->threshold_db, now) ||
        smoothed_value_is_ramping(&self->slope, now) ||
        smoothed_value_is_ramping(&self->knee_db, now)) {
        for (uint32_t frame = 0; frame < frames; frame++)
            values[frame] = compute_reduction(get_gain_curve(self, now + frame), values[frame]);
        return;
    }
    gain_curve curve = get_gain_curve(self, now);
    for (uint32_t frame = 0; frame < frames; frame++)
        values[frame] = compute_reduction(curve, values[frame]);
}

// Returns the per-frame decay factor of a one-pole filter with the time constant `log_time`.
static double compute_decay_coefficient(const smoothed_value *log_time, int64_t now)
{
    return exp(-exp(-(double)smoothed_value_get(log_time, now)));
}

static void smooth_to_gains(compressor *self, int64_t now, uint32_t frames)
{
    double attack = compute_decay_coefficient(&self->log_attack, now);
    double release = compute_decay_coefficient(&self->log_release, now);
    double peak = self->peak_db;
    double reduction = self->reduction_db;
    const smoothed_value makeup = self->makeup_db;
    float *values = self->values;
    for (uint32_t frame = 0; frame < frames; frame++) {
        double target = values[frame];
        peak = peak * release + target * (1 - release);
        peak = MAX(target, peak);
        reduction = reduction * attack + peak * (1 - attack);
        values[frame] = smoothed_value_get(&makeup, now + frame) - (float)reduction;
    }
    bool is_released =
        peak < MIN_REDUCTION_DB && reduction < MIN_REDUCTION_DB && peak < self->peak_db;
    self->peak_db = is_released ? 0 : peak;
    self->reduction_db = is_released ? 0 : reduction;
}

static void process(void *state, const effect_block *block)
{
    compressor *self = state;
    const effect_format *format = block->format;
    uint32_t frames = format->block_frames;
    compute_levels(self, block);
    compute_reductions(self, block->now, frames);
    smooth_to_gains(self, block->now, frames);
    memset(self->values + frames, 0,
           (count_simd_blocks(frames) * SIMD_BLOCK_FRAMES - frames) * sizeof(float));
    format->simd->convert_from_decibels(self->values, count_simd_blocks(frames));
    for (uint32_t channel = 0; channel < block->plane_count; channel++) {
        float *restrict samples = block->planes[channel];
        for (uint32_t frame = 0; samples && frame < frames; frame++)
            samples[frame] *= self->values[frame];
    }
}

static void reset(void *state, int64_t now)
{
    (void)now;
    compressor *self = state;
    self->peak_db = self->reduction_db = 0;
}

static effect_status get_status(const void *state)
{
    const compressor *self = state;
    return (effect_status){.settling_frames = self->settling_frames,
                           .reduction_db = (float)self->reduction_db};
}

const effect_type compressor_effect = {
    .name = "compressor",
    .settings_type = &voltex__msg_compressor_settings_type,
    .state_size = sizeof(compressor),
    .create = create,
    .destroy = destroy,
    .apply_change = apply_change,
    .process = process,
    .reset = reset,
    .get_status = get_status,
};
