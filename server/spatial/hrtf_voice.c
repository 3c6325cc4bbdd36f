// A ramp is a sequence of crossfades, each between two fixed filters. A crossfade between different
// delays causes comb filtering, so a ramp uses enough crossfades to keep each delay change below
// one frame.
#include "spatial/hrtf_private.h"

#include "base/memory.h"
#include "dsp/float_clamp.h"
#include "spatial/mono_run.h"

#include <string.h>

static constexpr int INTERPOLATED_CELLS = 4;
// A crossfade is a multiple of this many frames (whole vectors), except the last of a ramp.
static constexpr int CROSSFADE_GRANULARITY = 16;
static constexpr int MIN_CROSSFADE_FRAMES = 48;

static constexpr float MAX_DELAY_CHANGE = 0.75F; // per crossfade, in frames at HRTF_TABLE_RATE

// An hrtf_target whose direction is in the table's grid coordinates.
typedef struct grid_target {
    float azimuth;
    float elevation;
    float spatial_blend;
    float dry_gain[EAR_COUNT];
    uint32_t hrtf_id;
} grid_target;

typedef struct ear_filter {
    float scale;
    uint32_t delay; // integer frames, in addition to the delay in the taps
} ear_filter;

struct hrtf_voice {
    grid_target from;
    grid_target to;
    grid_target pending;
    uint32_t pending_frames; // 0 if no ramp is pending
    uint32_t ramp_frames;
    uint32_t ramp_remaining; // frames after the current crossfade
    uint32_t max_crossfade_frames;
    uint32_t crossfade_frames;
    uint32_t crossfade_remaining;
    uint32_t current_pair; // index of the filter pair that is fading in
    ear_filter filters[2][EAR_COUNT];
    // The header is followed in memory by the history, and then by the taps of the filters.
};

static constexpr int HEADER_SIZE =
    (sizeof(hrtf_voice) + CACHE_LINE_BYTES - 1) / CACHE_LINE_BYTES * CACHE_LINE_BYTES;
static constexpr int BYTES_PER_TAP = 2 * sizeof(float) + sizeof(int16_t[2][EAR_COUNT]);

static_assert(HEADER_SIZE + FIR_MAX_TAPS * BYTES_PER_TAP == HRTF_VOICE_MAX_SIZE,
              "HRTF_VOICE_MAX_SIZE must be the size at FIR_MAX_TAPS");
static_assert(HRTF_TABLE_MAX_DELAY <= FIR_TAP_GROUP,
              "the maximum delay must fit in half of the history");

size_t hrtf_voice_get_size(uint32_t rate)
{
    return HEADER_SIZE + (size_t)hrtf_get_tap_count(rate) * BYTES_PER_TAP;
}

uint32_t hrtf_get_tail_frames(uint32_t rate)
{
    return 2 * hrtf_get_tap_count(rate);
}

static uint32_t get_history_frames(const hrtf_set *hrtf)
{
    return 2 * hrtf->tap_count;
}

static float *get_history(hrtf_voice *self)
{
    return (float *)((char *)self + HEADER_SIZE);
}

static int16_t *get_taps(const hrtf_set *hrtf, hrtf_voice *self, uint32_t pair, uint32_t ear)
{
    return (int16_t *)(get_history(self) + get_history_frames(hrtf)) +
           (pair * EAR_COUNT + ear) * hrtf->tap_count;
}

// Approximates atan2 in grid steps, to within 0.001 steps and several times faster than atan2f().
static float compute_grid_angle(float y, float x)
{
    const float quarter_turn = 90.0F / HRTF_STEP_DEGREES;
    float ratio = (fabsf(y) - fabsf(x)) / (fabsf(y) + fabsf(x) + 1e-30F);
    float square = ratio * ratio;
    float polynomial =
        0.636535F + square * (-0.204579F + square * (0.093326F - square * 0.025282F));
    float angle_from_y_axis = quarter_turn * (0.5F - ratio * polynomial);
    return copysignf(quarter_turn - copysignf(angle_from_y_axis, x), y);
}

static grid_target make_grid_target(const hrtf_set *hrtf, const hrtf_target *target)
{
    vec3 direction = target->direction;
    float azimuth = compute_grid_angle(direction.x, direction.z);
    float elevation = compute_grid_angle(
        direction.y, sqrtf(direction.x * direction.x + direction.z * direction.z));
    return (grid_target){
        float_clamp(azimuth + (azimuth < 0 ? HRTF_AZIMUTHS : 0), 0, HRTF_AZIMUTHS - 1e-4F),
        float_clamp(elevation + 90.0F / HRTF_STEP_DEGREES, 0, HRTF_ELEVATIONS - 1 - 1e-4F),
        float_clamp(target->spatial_blend, 0, 1),
        {target->dry_gain[0], target->dry_gain[1]},
        hrtf->id};
}

static bool is_same_target(const grid_target *a, const grid_target *b)
{
    return a->azimuth == b->azimuth && a->elevation == b->elevation &&
           a->spatial_blend == b->spatial_blend && a->dry_gain[0] == b->dry_gain[0] &&
           a->dry_gain[1] == b->dry_gain[1] && a->hrtf_id == b->hrtf_id;
}

typedef struct cell_blend {
    uint32_t cells[INTERPOLATED_CELLS];
    float weights[INTERPOLATED_CELLS];
    float delay;
} cell_blend;

static inline cell_blend compute_cell_blend(const hrtf_set *hrtf, const grid_target *target)
{
    uint32_t column = (uint32_t)target->azimuth;
    uint32_t row = (uint32_t)target->elevation;
    float azimuth_fraction = target->azimuth - (float)column;
    float upper = (target->elevation - (float)row) * target->spatial_blend;
    float lower = target->spatial_blend - upper;
    uint32_t first = row * HRTF_AZIMUTHS + column;
    uint32_t second = column + 1 < HRTF_AZIMUTHS ? first + 1 : first - column;
    cell_blend blend = {{first, second, first + HRTF_AZIMUTHS, second + HRTF_AZIMUTHS},
                        {lower * (1 - azimuth_fraction), lower * azimuth_fraction,
                         upper * (1 - azimuth_fraction), upper * azimuth_fraction},
                        0};
    for (size_t i = 0; i < INTERPOLATED_CELLS; i++)
        blend.delay += hrtf->delays[blend.cells[i]] * blend.weights[i];
    return blend;
}

// Adds the filters of `target`, scaled by `weight`, to `params`. Returns the weighted delay.
static float add_target(const hrtf_set *hrtf, const grid_target *target, float weight,
                        fir_design_params params[EAR_COUNT])
{
    cell_blend blend = compute_cell_blend(hrtf, target);
    for (uint32_t ear = 0; ear < EAR_COUNT; ear++) {
        fir_design_params *ear_params = &params[ear];
        for (size_t i = 0; i < INTERPOLATED_CELLS; i++) {
            size_t row = (size_t)blend.cells[i] * EAR_COUNT + ear;
            ear_params->rows[ear_params->row_count + i] = hrtf->rows + row * hrtf->tap_count;
            ear_params->weights[ear_params->row_count + i] =
                blend.weights[i] * (weight / HRTF_TABLE_UNITY_GAIN);
        }
        ear_params->row_count += INTERPOLATED_CELLS;
        ear_params->impulse_gain += weight * (1 - target->spatial_blend) * target->dry_gain[ear];
    }
    return weight * blend.delay;
}

// Designs the current filter pair for the point at which `remaining_fraction` of the ramp is left.
static void design_filters(const hrtf_set *hrtf, hrtf_voice *self, float remaining_fraction)
{
    fir_design_params params[EAR_COUNT];
    for (uint32_t ear = 0; ear < EAR_COUNT; ear++) {
        params[ear].row_count = 0;
        params[ear].impulse_gain = 0;
        params[ear].delay_taps = nullptr;
    }
    float delay = add_target(hrtf, &self->to, 1 - remaining_fraction, params);
    if (remaining_fraction > 0)
        delay += add_target(hrtf, &self->from, remaining_fraction, params);

    float delay_taps[FIR_DELAY_TAPS];
    uint32_t far_ear = delay < 0;
    ear_filter *filters = self->filters[self->current_pair];
    filters[far_ear].delay =
        fractional_delay_get_taps(&hrtf->delay_filters, fabsf(delay), delay_taps);
    filters[!far_ear].delay = 0;
    params[far_ear].delay_taps = delay_taps;
    for (uint32_t ear = 0; ear < EAR_COUNT; ear++) {
        int16_t *taps = get_taps(hrtf, self, self->current_pair, ear);
        filters[ear].scale = hrtf->simd->fir_design(&params[ear], hrtf->tap_count, taps);
    }
}

static void begin_ramp(const hrtf_set *hrtf, hrtf_voice *self)
{
    self->from = self->to;
    self->to = self->pending;
    self->ramp_remaining = self->ramp_frames = self->max_crossfade_frames = self->pending_frames;
    self->pending_frames = 0;
    float delay_change = fabsf(compute_cell_blend(hrtf, &self->to).delay -
                               compute_cell_blend(hrtf, &self->from).delay);
    float max_change = MAX_DELAY_CHANGE * hrtf->frames_per_table_frame;
    if (delay_change > max_change) {
        uint32_t frames = self->ramp_frames / (1 + (uint32_t)(delay_change / max_change));
        frames =
            (frames + CROSSFADE_GRANULARITY - 1) / CROSSFADE_GRANULARITY * CROSSFADE_GRANULARITY;
        self->max_crossfade_frames = MAX(frames, MIN_CROSSFADE_FRAMES);
    }
}

static void begin_crossfade_if_due(const hrtf_set *hrtf, hrtf_voice *self)
{
    if (self->crossfade_remaining)
        return;
    if (!self->ramp_remaining && self->pending_frames)
        begin_ramp(hrtf, self);
    if (!self->ramp_remaining)
        return;
    self->crossfade_frames = MIN(self->max_crossfade_frames, self->ramp_remaining);
    self->crossfade_remaining = self->crossfade_frames;
    self->ramp_remaining -= self->crossfade_frames;
    self->current_pair ^= 1U;
    design_filters(hrtf, self, (float)self->ramp_remaining / (float)self->ramp_frames);
}

void hrtf_voice_start(const hrtf_set *hrtf, hrtf_voice *self, const hrtf_target *target)
{
    *self = (hrtf_voice){.to = make_grid_target(hrtf, target)};
    memset(get_history(self), 0, get_history_frames(hrtf) * sizeof(float));
    design_filters(hrtf, self, 0);
}

void hrtf_voice_set_target(const hrtf_set *hrtf, hrtf_voice *self, const hrtf_target *target,
                           uint32_t frames)
{
    self->pending = make_grid_target(hrtf, target);
    self->pending_frames = is_same_target(&self->pending, &self->to) ? 0 : MAX(frames, 1);
    begin_crossfade_if_due(hrtf, self);
}

// `left` holds the left plane and the gain ramp of both ears. `pairs` starts at the history of the
// first frame.
static void mix_pair(const hrtf_set *hrtf, hrtf_voice *self, uint32_t pair, const int32_t *pairs,
                     uint32_t frames, mix_target left, float *right)
{
    for (uint32_t ear = 0; ear < EAR_COUNT; ear++) {
        ear_filter ear_state = self->filters[pair][ear];
        mix_target target = {ear ? right : left.samples, left.gain * ear_state.scale,
                             left.slope * ear_state.scale};
        const int32_t *oldest =
            pairs + get_history_frames(hrtf) - (hrtf->tap_count - 1) - ear_state.delay;
        hrtf->simd->fir_mix(oldest, get_taps(hrtf, self, pair, ear), hrtf->tap_count, frames,
                            &target);
    }
}

static void mix_run(const hrtf_set *hrtf, hrtf_voice *self, const mono_run *source, uint32_t frames,
                    float *left, float *right)
{
    alignas(CACHE_LINE_BYTES) int32_t pairs[FIR_MAX_HISTORY + FIR_MAX_RUN + FIR_PADDING];
    float scale =
        hrtf->simd->fir_pack(get_history(self), get_history_frames(hrtf), source, frames, pairs);
    for (uint32_t offset = 0, count; offset < frames; offset += count) {
        begin_crossfade_if_due(hrtf, self);
        count = frames - offset;
        mix_target fade_out = {left + offset, 0, 0};
        if (self->crossfade_remaining) {
            count = MIN(count, self->crossfade_remaining);
            fade_out.slope = -scale / (float)self->crossfade_frames;
            fade_out.gain = -fade_out.slope * (float)self->crossfade_remaining;
            mix_pair(hrtf, self, self->current_pair ^ 1U, pairs + offset, count, fade_out,
                     right + offset);
            self->crossfade_remaining -= count;
        }
        mix_target fade_in = {left + offset, scale - fade_out.gain, -fade_out.slope};
        mix_pair(hrtf, self, self->current_pair, pairs + offset, count, fade_in, right + offset);
    }
}

void hrtf_voice_mix(const hrtf_set *hrtf, hrtf_voice *self, mono_run source, uint32_t frames,
                    float *left, float *right)
{
    for (uint32_t offset = 0; offset < frames; offset += FIR_MAX_RUN) {
        mono_run run = mono_run_skip(source, offset);
        uint32_t count = MIN(frames - offset, FIR_MAX_RUN);
        mix_run(hrtf, self, &run, count, left + offset, right + offset);
    }
}

void hrtf_voice_render_tail(const hrtf_set *hrtf, hrtf_voice *self, float *left, float *right)
{
    static const int16_t silence[FIR_MAX_HISTORY];
    hrtf_voice_mix(hrtf, self, (mono_run){silence, true, 0, 0}, get_history_frames(hrtf), left,
                   right);
}
