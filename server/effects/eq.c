// The parametric equaliser. Every band type is a weighted sum of the outputs of one state-variable
// filter, so a type change crossfades the weights and needs no second filter.
#include "dsp/svf.h"
#include "effects/effect_type.h"
#include "protocol/support/macros.h"

#include <math.h>
#include <string.h>

static constexpr int MAX_BANDS = 10;
static constexpr int BAND_TYPE_COUNT = MSG_BAND_TYPE_HIGHSHELF + 1;
// This many bands at maximum gain cannot overflow a float.
static constexpr int BANDS_PER_CLAMP = 4;

typedef struct eq_band {
    smoothed_value log_frequency;
    smoothed_value gain_db;
    smoothed_value log_q;
    // The unfiltered signal has the weight 1 minus the sum of these.
    smoothed_value weights[BAND_TYPE_COUNT];
    int64_t ramp_end_frame;
    bool is_enabled;
    svf target;
    block_filter target_matrices;
    float states[EFFECT_MAX_PLANES][2];
} eq_band;

typedef struct eq {
    eq_band bands[MAX_BANDS];
    uint32_t tail_frames;
} eq;

static svf compute_coefficients(const eq_band *self, uint32_t rate, int64_t frame)
{
    double weights[BAND_TYPE_COUNT];
    for (size_t type = 0; type < BAND_TYPE_COUNT; type++)
        weights[type] = smoothed_value_get(&self->weights[type], frame);
    double log_a = smoothed_value_get(&self->gain_db, frame) * (M_LN10 / 40);
    double a = exp(log_a);
    double shelf = weights[MSG_BAND_TYPE_HIGHSHELF] - weights[MSG_BAND_TYPE_LOWSHELF];
    double k =
        exp(-smoothed_value_get(&self->log_q, frame) - weights[MSG_BAND_TYPE_PEAKING] * log_a);
    const double output_gains[BAND_TYPE_COUNT][3] = {
        [MSG_BAND_TYPE_PEAKING] = {1, k * (a * a - 1), 0},
        [MSG_BAND_TYPE_LOWPASS] = {0, 0, 1},
        [MSG_BAND_TYPE_HIGHPASS] = {1, -k, -1},
        [MSG_BAND_TYPE_BANDPASS] = {0, k, 0},
        [MSG_BAND_TYPE_NOTCH] = {1, -k, 0},
        [MSG_BAND_TYPE_LOWSHELF] = {1, k * (a - 1), a * a - 1},
        [MSG_BAND_TYPE_HIGHSHELF] = {a * a, k * (1 - a) * a, 1 - a * a},
    };
    double frequency = exp((double)smoothed_value_get(&self->log_frequency, frame));
    // A shelf's gain shifts the poles. Any closer to the Nyquist frequency, they would ring for
    // minutes.
    double tuning = svf_compute_tuning(frequency, rate) * exp(shelf * log_a / 2);
    svf coefficients = {fmin(tuning, svf_compute_tuning(rate, rate)), k, 1, 0, 0};
    for (size_t type = 0; type < BAND_TYPE_COUNT; type++) {
        coefficients.input_gain += weights[type] * (output_gains[type][0] - 1);
        coefficients.bandpass_gain += weights[type] * output_gains[type][1];
        coefficients.lowpass_gain += weights[type] * output_gains[type][2];
    }
    return coefficients;
}

static bool is_band_active(const eq_band *self, int64_t now)
{
    return self->is_enabled || now < self->ramp_end_frame;
}

// If `settings` is nullptr, the band fades out and keeps its parameters.
static void set_band_target(eq_band *self, const msg_eq_band *settings, uint32_t rate,
                            ramp_time ramp)
{
    bool was_active = is_band_active(self, ramp.now);
    if (!settings && !was_active)
        return;
    if (!was_active)
        memset(self->states, 0, sizeof self->states);
    const eq_band previous = *self;
    ramp_time tuning_ramp = was_active ? ramp : (ramp_time){.now = ramp.now};
    smoothed_value_set_target(&self->log_frequency,
                              settings ? logf(settings->frequency) : previous.log_frequency.target,
                              tuning_ramp);
    smoothed_value_set_target(&self->gain_db,
                              settings ? settings->gain_db : previous.gain_db.target, tuning_ramp);
    smoothed_value_set_target(&self->log_q, settings ? logf(settings->q) : previous.log_q.target,
                              tuning_ramp);
    bool is_ramping = smoothed_value_is_ramping(&self->log_frequency, ramp.now) ||
                      smoothed_value_is_ramping(&self->gain_db, ramp.now) ||
                      smoothed_value_is_ramping(&self->log_q, ramp.now);
    for (size_t type = 0; type < BAND_TYPE_COUNT; type++) {
        smoothed_value_set_target(&self->weights[type], settings && settings->type == type, ramp);
        is_ramping |= smoothed_value_is_ramping(&self->weights[type], ramp.now);
    }
    self->is_enabled = settings != nullptr;
    self->ramp_end_frame = ramp.now + (is_ramping ? ramp.frames : 0);
    self->target = compute_coefficients(self, rate, self->ramp_end_frame);
    svf_make_block_filter(&self->target, &self->target_matrices);
}

static void apply_change(void *state, const effect_change *change, ramp_time ramp)
{
    eq *self = state;
    const msg_eq_settings *settings = change->settings;
    if (!(settings->present & MSG_EQ_SETTINGS_BANDS))
        return;
    double tail_frames = 0;
    for (size_t index = 0; index < MAX_BANDS; index++) {
        eq_band *band = &self->bands[index];
        bool is_enabled = index < settings->bands.count && settings->bands.items[index].enabled;
        set_band_target(band, is_enabled ? &settings->bands.items[index] : nullptr,
                        change->format.rate, ramp);
        if (is_band_active(band, ramp.now)) {
            svf start = compute_coefficients(band, change->format.rate, ramp.now);
            tail_frames +=
                fmax(svf_compute_tail_frames(&start), svf_compute_tail_frames(&band->target));
        }
    }
    self->tail_frames = (uint32_t)fmin(tail_frames, INT32_MAX);
}

static void process_ramping_band(eq_band *self, const effect_block *block)
{
    const effect_format *format = block->format;
    svf from = compute_coefficients(self, format->rate, block->now);
    for (uint32_t first = 0; first < format->block_frames; first += SIMD_BLOCK_FRAMES) {
        uint32_t frames = MIN(format->block_frames - first, SIMD_BLOCK_FRAMES);
        svf to = compute_coefficients(self, format->rate, block->now + first + frames);
        for (uint32_t index = 0; index < block->plane_count; index++) {
            if (block->planes[index])
                svf_process_ramp(&from, &to, self->states[index], block->planes[index] + first,
                                 frames);
        }
        from = to;
    }
}

static void process_steady_band(eq_band *self, const effect_block *block)
{
    const effect_format *format = block->format;
    uint32_t block_count = format->block_frames / SIMD_BLOCK_FRAMES;
    uint32_t remainder_frames = format->block_frames % SIMD_BLOCK_FRAMES;
    for (uint32_t channel = 0; channel < block->plane_count; channel++) {
        float *samples = block->planes[channel];
        if (!samples)
            continue;
        format->simd->apply_block_filter(&self->target_matrices, self->states[channel], samples,
                                         block_count);
        if (remainder_frames)
            svf_process_ramp(&self->target, &self->target, self->states[channel],
                             samples + block_count * SIMD_BLOCK_FRAMES, remainder_frames);
    }
}

static void process(void *state, const effect_block *block)
{
    eq *self = state;
    size_t active_count = 0;
    for (eq_band *band = self->bands; band < self->bands + MAX_BANDS; band++) {
        if (!is_band_active(band, block->now))
            continue;
        if (block->now < band->ramp_end_frame)
            process_ramping_band(band, block);
        else
            process_steady_band(band, block);
        if (++active_count % BANDS_PER_CLAMP == 0)
            effect_clamp_block(block);
    }
}

static void reset(void *state, int64_t now)
{
    (void)now;
    eq *self = state;
    for (eq_band *band = self->bands; band < self->bands + MAX_BANDS; band++)
        memset(band->states, 0, sizeof band->states);
}

static effect_status get_status(const void *state)
{
    const eq *self = state;
    return (effect_status){.tail_frames = self->tail_frames};
}

const effect_type eq_effect = {
    .name = "eq",
    .settings_type = &voltex__msg_eq_settings_type,
    .state_size = sizeof(eq),
    .apply_change = apply_change,
    .process = process,
    .reset = reset,
    .get_status = get_status,
};
