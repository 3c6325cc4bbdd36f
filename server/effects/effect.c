#include "base/memory.h"
#include "base/samples.h"
#include "effects/effect_settings.h"
#include "effects/effect_type.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static constexpr float MIN_FADE_SECONDS = 0.03F;
static constexpr float MAX_EASED_SECONDS = 0.1F;

struct effect_instance {
    const effect_type *type;
    effect_format format;
    void *state;

    // Control thread only.
    void *pending_settings;
    void *settings;
    size_t fixed_bytes;
    size_t pending_change_count;

    // Mixer thread only. Enabling ramps `input_gain` up, because an abrupt start would click after
    // any delay in the effect. Disabling ramps `output_gain` down, which includes the tail.
    smoothed_value input_gain;
    smoothed_value output_gain;
    float *dry_samples;
    int64_t input_end_frame;
    int64_t aux_tail_end_frames[AUX_CHANNEL_COUNT];
    bool is_active; // has processed a block since the last reset
    bool is_configured;
};

uint64_t effect_type_expand_settings(const effect_type *type, void *settings)
{
    return type->expand_settings ? type->expand_settings(settings) : *(const uint64_t *)settings;
}

effect_instance *effect_create(const effect_type *type, const effect_format *format)
{
    effect_instance *self = memory_allocate(1, sizeof *self);
    size_t sample_count = (size_t)(format->channels + AUX_CHANNEL_COUNT) * format->block_frames;
    *self = (effect_instance){
        .type = type,
        .format = *format,
        .state = memory_allocate_aligned(1, type->state_size),
        .pending_settings = effect_settings_create_defaults(type->settings_type),
        .settings = effect_settings_create_defaults(type->settings_type),
        .fixed_bytes = sizeof *self + type->state_size + sample_count * sizeof(float),
        .dry_samples = memory_allocate(sample_count, sizeof(float))};
    if (type->create)
        self->fixed_bytes += type->create(self->state, format);
    effect_change defaults = {.type = type, .format = *format, .settings = self->settings};
    type->apply_change(self->state, &defaults, (ramp_time){0});
    return self;
}

void effect_destroy(effect_instance *self)
{
    if (self->type->destroy)
        self->type->destroy(self->state);
    memory_free_aligned(self->state);
    free(self->pending_settings);
    free(self->settings);
    free(self->dry_samples);
    free(self);
}

static void merge_settings(const effect_instance *self, void **settings, const void *overrides)
{
    void *merged = effect_settings_merge(self->type->settings_type, *settings, overrides);
    free(*settings);
    *settings = merged;
}

effect_change *effect_begin_change(effect_instance *self, const void *settings,
                                   const pcm_data *clip, float fade_seconds, error_info *error)
{
    effect_change *change = memory_allocate(1, sizeof *change);
    *change = (effect_change){.type = self->type,
                              .format = self->format,
                              .settings = effect_settings_copy(self->type->settings_type, settings),
                              .previous_settings = self->pending_settings,
                              .clip = clip,
                              .fade_seconds = fade_seconds};
    effect_type_expand_settings(self->type, change->settings);
    if (self->type->begin_change && !self->type->begin_change(self->state, change, error)) {
        free(change->settings);
        free(change);
        return nullptr;
    }
    change->previous_settings = nullptr;
    merge_settings(self, &self->pending_settings, change->settings);
    self->pending_change_count++;
    return change;
}

size_t effect_change_get_bytes(const effect_change *change)
{
    return change->bytes;
}

bool effect_prepare_change(effect_change *change, error_info *error)
{
    if (!change->prepared_data)
        return true;
    uint64_t mode = denormals_flush();
    bool ok = change->type->prepare_change(change, error);
    denormals_restore(mode);
    return ok;
}

void effect_finish_change(effect_instance *self, effect_change *change)
{
    if (change->is_applied)
        merge_settings(self, &self->settings, change->settings);
    // The settings of cancelled changes must not affect later changes.
    if (--self->pending_change_count == 0) {
        free(self->pending_settings);
        self->pending_settings = effect_settings_copy(self->type->settings_type, self->settings);
    }
    if (self->type->finish_change)
        self->type->finish_change(self->state, change);
    free(change->settings);
    free(change);
    effect_collect_garbage(self);
}

size_t effect_collect_garbage(effect_instance *self)
{
    return self->fixed_bytes +
           (self->type->collect_garbage ? self->type->collect_garbage(self->state) : 0);
}

const void *effect_get_settings(const effect_instance *self)
{
    return self->settings;
}

const void *effect_get_pending_settings(const effect_instance *self)
{
    return self->pending_settings;
}

const impulse_response *effect_get_impulse_response(const effect_instance *self)
{
    return self->type->get_impulse_response ? self->type->get_impulse_response(self->state)
                                            : nullptr;
}

static effect_status get_type_status(const effect_instance *self)
{
    return self->type->get_status ? self->type->get_status(self->state) : (effect_status){0};
}

bool effect_is_bypassed(const effect_instance *self, int64_t now)
{
    return smoothed_value_is_steady_at(&self->output_gain, now, 0);
}

bool effect_has_tail(const effect_instance *self, int64_t now)
{
    return self->is_active && !effect_is_bypassed(self, now) &&
           now < self->input_end_frame + get_type_status(self).tail_frames;
}

bool effect_is_idle(const effect_instance *self, int64_t now)
{
    if (!self->is_active || effect_is_bypassed(self, now))
        return true;
    effect_status status = get_type_status(self);
    // The comparison is strict because input that lasted to the end of the previous block may
    // continue.
    return now > self->input_end_frame + status.tail_frames + status.settling_frames;
}

effect_status effect_get_status(const effect_instance *self, int64_t now)
{
    if (effect_is_bypassed(self, now))
        return (effect_status){0};
    effect_status status = get_type_status(self);
    if (effect_is_idle(self, now))
        status.reduction_db = 0;
    return status;
}

uint32_t effect_capture_samples(const effect_instance *self, float *samples)
{
    return self->type->capture_samples ? self->type->capture_samples(self->state, samples) : 0;
}

static void reset_if_idle(effect_instance *self, int64_t now)
{
    if (self->is_active && effect_is_idle(self, now)) {
        self->type->reset(self->state, now);
        self->is_active = false;
    }
}

static ramp_time make_ramp_time(const effect_instance *self, float seconds, float min_seconds,
                                int64_t now)
{
    seconds = seconds < 0 ? 0 : fmaxf(seconds, min_seconds);
    return (ramp_time){now, llrint((double)seconds * self->format.rate),
                       seconds <= MAX_EASED_SECONDS};
}

void effect_apply_change(effect_instance *self, effect_change *change, int64_t now)
{
    reset_if_idle(self, now);
    float seconds = self->is_configured ? change->fade_seconds : EFFECT_NO_FADE;
    self->type->apply_change(
        self->state, change,
        make_ramp_time(self, seconds, self->is_active ? MIN_FADE_SECONDS : 0, now));
    self->is_configured = change->is_applied = true;
}

void effect_set_enabled(effect_instance *self, bool is_enabled, float fade_seconds, int64_t now)
{
    reset_if_idle(self, now);
    ramp_time ramp = make_ramp_time(self, fade_seconds, MIN_FADE_SECONDS, now);
    if (is_enabled && effect_is_bypassed(self, now)) {
        self->input_gain = (smoothed_value){0};
        self->output_gain = (smoothed_value){.target = 1};
    }
    if (is_enabled)
        smoothed_value_set_target(&self->input_gain, 1, ramp);
    smoothed_value_set_target(&self->output_gain, is_enabled, ramp);
}

bool effect_has_wet_path(const effect_instance *self)
{
    return self->type->has_wet_path;
}

void effect_clamp_block(const effect_block *block)
{
    uint32_t frames = block->format->block_frames;
    for (uint32_t index = 0; index < block->plane_count; index++) {
        float *plane = block->planes[index];
        if (plane && block->format->simd->measure_peak(plane, frames) > PCM_MAX_LEVEL)
            samples_sanitise(plane, frames);
    }
}

static bool has_signal(const effect_format *format, const float *const *planes)
{
    for (uint32_t channel = 0; channel < format->channels; channel++) {
        if (format->simd->measure_peak(planes[channel], format->block_frames) > 0)
            return true;
    }
    return false;
}

static void process_fading(effect_instance *self, const effect_block *block)
{
    uint32_t frames = self->format.block_frames;
    for (uint32_t index = 0; index < block->plane_count; index++) {
        if (!block->planes[index])
            continue;
        memcpy(self->dry_samples + index * frames, block->planes[index], frames * sizeof(float));
        smoothed_value_apply_gain(&self->input_gain, block->now, block->planes[index], frames);
    }
    self->type->process(self->state, block);
    for (uint32_t frame = 0; frame < frames; frame++) {
        float output_gain = smoothed_value_get(&self->output_gain, block->now + frame);
        float dry_gain =
            1 - output_gain * smoothed_value_get(&self->input_gain, block->now + frame);
        for (uint32_t index = 0; index < block->plane_count; index++) {
            float *plane = block->planes[index];
            if (plane)
                plane[frame] = plane[frame] * output_gain +
                               self->dry_samples[index * frames + frame] * dry_gain;
        }
    }
}

// Stores in `planes` each auxiliary channel that has input or a tail, and nullptr for the others.
// Returns whether any of them has input.
static bool select_aux_planes(effect_instance *self, effect_buffers *buffers, int64_t now,
                              float **planes)
{
    uint32_t frames = self->format.block_frames;
    bool has_input = false;
    for (aux_channel channel = 0; channel < AUX_CHANNEL_COUNT; channel++) {
        float *plane = buffers->aux_planes[channel];
        int64_t *tail_end_frame = &self->aux_tail_end_frames[channel];
        if (buffers->has_aux_signal[channel] &&
            self->format.simd->measure_peak(plane, frames) > 0) {
            *tail_end_frame =
                MAX(*tail_end_frame, now + frames + get_type_status(self).tail_frames);
            has_input = true;
        }
        planes[channel] = now < *tail_end_frame ? plane : nullptr;
        buffers->has_aux_signal[channel] |= planes[channel] != nullptr;
    }
    return has_input;
}

bool effect_process(effect_instance *self, effect_buffers *buffers, int64_t now)
{
    const effect_format *format = &self->format;
    reset_if_idle(self, now);
    bool has_input = has_signal(format, (const float *const *)buffers->planes);
    if (effect_is_bypassed(self, now))
        return has_input;
    float *planes[EFFECT_MAX_PLANES];
    memcpy((void *)planes, (const void *)buffers->planes, format->channels * sizeof *planes);
    bool has_aux_input = select_aux_planes(self, buffers, now, planes + format->channels);
    if (has_input || has_aux_input ||
        (buffers->sidechain && has_signal(format, buffers->sidechain))) {
        self->input_end_frame = now + format->block_frames;
        self->is_active = true;
    }
    if (!self->is_active)
        return false;

    effect_block block = {.format = format,
                          .planes = planes,
                          .plane_count = format->channels + AUX_CHANNEL_COUNT,
                          .sidechain = buffers->sidechain,
                          .now = now};
    if (smoothed_value_is_ramping(&self->input_gain, now) ||
        smoothed_value_is_ramping(&self->output_gain, now))
        process_fading(self, &block);
    else
        self->type->process(self->state, &block);
    effect_clamp_block(&block);
    return true;
}
