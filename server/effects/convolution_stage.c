#include "effects/convolution_stage.h"

#include "base/memory.h"
#include "base/samples.h"
#include "effects/impulse_response.h"
#include "protocol/reflect.h"

#include <stdlib.h>
#include <string.h>

// After rapid changes, only MAX_PLAYING_INSTANCES instances play their full tails. Older ones fade
// out over TAIL_FADE_SECONDS.
static constexpr double TAIL_FADE_SECONDS = 0.1;
static constexpr int MAX_PLAYING_INSTANCES = 3;

size_t convolution_stage_init(convolution_stage *self, const convolution_stage_type *type,
                              const effect_format *format)
{
    self->type = type;
    size_t sample_count = (size_t)format->channels * format->block_frames;
    size_t total_samples = 3 * sample_count + format->block_frames;
    self->input = memory_allocate_aligned(total_samples, sizeof(float));
    self->faded_input = self->input + sample_count;
    self->output = self->faded_input + sample_count;
    self->send_input = self->output + sample_count;
    return total_samples * sizeof(float);
}

static void free_instance(ir_instance *instance)
{
    convolution_destroy(instance->convolver);
    convolution_destroy(instance->send_convolver);
    free(instance->kernel.samples);
    free(instance);
}

void convolution_stage_destroy(void *state)
{
    convolution_stage *self = state;
    while (self->owned) {
        ir_instance *instance = self->owned;
        self->owned = instance->next_owned;
        free_instance(instance);
    }
    memory_free_aligned(self->input);
}

static void assign_reference(ir_instance **reference, ir_instance *instance)
{
    if (instance)
        instance->reference_count++;
    if (*reference)
        (*reference)->reference_count--;
    *reference = instance;
}

static convolution_shape get_mono_shape(convolution_shape shape)
{
    shape.input_count = shape.output_count = 1;
    return shape;
}

ir_instance *convolution_stage_begin_change(convolution_stage *self, effect_change *change,
                                            uint64_t frames, ir_instance *base, error_info *error)
{
    const effect_format *format = &change->format;
    uint32_t max_frames = CONVOLUTION_STAGE_MAX_SAMPLES / format->channels;
    if (frames > max_frames) {
        set_error(error, ERROR_CODE_LIMIT,
                  "the impulse response is %.1f s long; the maximum for this output is %.1f s",
                  (double)frames / format->rate, (double)max_frames / format->rate);
        return nullptr;
    }
    ir_instance *instance = memory_allocate(1, sizeof *instance);
    instance->type = self->type;
    instance->kernel = (impulse_response){nullptr, (uint32_t)frames, format->channels};
    instance->shape =
        (convolution_shape){format->block_frames, (uint32_t)frames,
                            self->type->is_diffuse ? 1 : format->channels, format->channels};
    instance->bytes =
        convolution_compute_bytes(instance->shape) + frames * format->channels * sizeof(float);
    if (!self->type->is_diffuse)
        instance->bytes += convolution_compute_bytes(get_mono_shape(instance->shape));
    instance->reference_count = 1; // held by the change
    instance->next_owned = self->owned;
    self->owned = instance;
    assign_reference(&instance->base, base);
    assign_reference(&self->pending, instance);
    change->prepared_data = instance;
    change->bytes = instance->bytes;
    return instance;
}

// The mean of the channels could cancel, so a mono signal uses the highest-energy channel.
static const float *find_loudest_channel(const impulse_response *kernel, const kernels *simd)
{
    const float *loudest = kernel->samples;
    double max_energy = 0;
    for (uint32_t channel = 0; channel < kernel->channels; channel++) {
        const float *plane = impulse_response_get_plane(kernel, channel);
        double energy = simd->measure_energy(plane, kernel->frames);
        if (energy > max_energy) {
            max_energy = energy;
            loudest = plane;
        }
    }
    return loudest;
}

// Leaves `convolver` as nullptr if out of memory.
static void create_convolvers(ir_instance *self, const kernels *simd)
{
    if (!self->type->is_diffuse) {
        self->send_convolver = convolution_create(simd, get_mono_shape(self->shape),
                                                  find_loudest_channel(&self->kernel, simd));
        if (!self->send_convolver)
            return;
    }
    self->convolver = convolution_create(simd, self->shape, self->kernel.samples);
}

bool convolution_stage_prepare_change(const effect_change *change, error_info *error)
{
    ir_instance *instance = change->prepared_data;
    if (instance->base && !instance->base->convolver)
        return set_error(error, ERROR_CODE_CANCELLED,
                         "the kernel to cascade with was not prepared");
    size_t sample_count = (size_t)instance->kernel.frames * instance->kernel.channels;
    instance->kernel.samples = calloc(sample_count, sizeof(float));
    if (instance->kernel.samples && instance->type->fill_kernel(change)) {
        samples_sanitise(instance->kernel.samples, sample_count);
        create_convolvers(instance, change->format.simd);
    }
    return instance->convolver ||
           set_error(error, ERROR_CODE_LIMIT, "out of memory for the impulse response");
}

void convolution_stage_finish_change(void *state, const effect_change *change)
{
    convolution_stage *self = state;
    ir_instance *instance = change->prepared_data;
    if (!instance)
        return;
    if (change->is_applied)
        assign_reference(&self->current, instance);
    else if (self->pending == instance)
        assign_reference(&self->pending, instance->base ? instance->base : self->current);
    assign_reference(&instance->base, nullptr);
    instance->reference_count--;
}

size_t convolution_stage_collect_garbage(void *state)
{
    convolution_stage *self = state;
    size_t bytes = 0;
    for (ir_instance **link = &self->owned; *link;) {
        ir_instance *instance = *link;
        if (instance->reference_count || atomic_load(&instance->is_playing)) {
            bytes += instance->bytes;
            link = &instance->next_owned;
        } else {
            *link = instance->next_owned;
            free_instance(instance);
        }
    }
    return bytes;
}

const impulse_response *convolution_stage_get_impulse_response(const void *state)
{
    const convolution_stage *self = state;
    return self->current ? &self->current->kernel : nullptr;
}

static bool is_finished(const ir_instance *instance, int64_t now)
{
    int64_t tail_frames = instance->has_run ? instance->kernel.frames : 0;
    return smoothed_value_is_steady_at(&instance->output_gain, now, 0) ||
           smoothed_value_is_steady_at(&instance->input_gain, now - tail_frames, 0);
}

static void remove_finished_instances(convolution_stage *self, int64_t now)
{
    for (ir_instance **link = &self->playing; *link;) {
        ir_instance *instance = *link;
        if (is_finished(instance, now)) {
            *link = instance->next_playing;
            atomic_store(&instance->is_playing, false);
        } else {
            link = &instance->next_playing;
        }
    }
}

static void start_instance(convolution_stage *self, const effect_change *change, ramp_time ramp)
{
    ir_instance *new_instance = change->prepared_data;
    size_t playing_count = 1;
    for (ir_instance *instance = self->playing; instance; instance = instance->next_playing) {
        if (!smoothed_value_is_steady_at(&instance->input_gain, ramp.now, 0)) {
            smoothed_value_set_target(&instance->input_gain, 0, ramp);
            // The tail is measured from `ramp.now` even if the input gain drops to 0 immediately.
            instance->input_gain.end_frame = MAX(instance->input_gain.end_frame, ramp.now);
        }
        if (!is_finished(instance, ramp.now) && ++playing_count > MAX_PLAYING_INSTANCES &&
            instance->output_gain.target != 0) {
            int64_t frames =
                instance->has_run ? (int64_t)(TAIL_FADE_SECONDS * change->format.rate) : 0;
            smoothed_value_set_target(&instance->output_gain, 0,
                                      (ramp_time){ramp.now, frames, true});
        }
    }
    remove_finished_instances(self, ramp.now);
    smoothed_value_set_target(&new_instance->input_gain, 1, ramp);
    new_instance->output_gain = (smoothed_value){.target = 1};
    new_instance->next_playing = self->playing;
    self->playing = new_instance;
    atomic_store(&new_instance->is_playing, true);
}

static void set_gain_target(smoothed_value *gain, uint64_t bit, const effect_change *change,
                            ramp_time ramp)
{
    const msg_type *type = change->type->settings_type;
    if (!(reflect_get_present_fields(type, change->settings) & bit))
        return;
    const msg_field *field = reflect_pop_field(type, &bit);
    const float *target = reflect_get_field_address(change->settings, field);
    smoothed_value_set_target(gain, *target, ramp);
}

void convolution_stage_apply_change(void *state, const effect_change *change, ramp_time ramp)
{
    convolution_stage *self = state;
    set_gain_target(&self->wet, self->type->wet_bit, change, ramp);
    set_gain_target(&self->dry, self->type->dry_bit, change, ramp);
    if (change->prepared_data)
        start_instance(self, change, ramp);
}

static void gather_input(const convolution_stage *self, const effect_block *block)
{
    const effect_format *format = block->format;
    size_t frames = format->block_frames;
    // A signal that is in both front speakers gets unity gain.
    mix_target sum = {self->input, format->channels > 1 ? 0.5F : 1, 0};
    if (self->type->is_diffuse)
        memset(self->input, 0, frames * sizeof(float));
    for (uint32_t channel = 0; channel < format->channels; channel++) {
        if (!self->type->is_diffuse)
            memcpy(self->input + channel * frames, block->planes[channel], frames * sizeof(float));
        else if (effect_format_get_speaker(format, channel) != SPEAKER_AT_LFE)
            format->simd->mix_f32(block->planes[channel], frames, &sum, 1);
    }
}

// Convolves `input`, which has the inputs of `shape`, and adds the result to `planes`.
static void mix_instance(const convolution_stage *self, ir_instance *instance,
                         convolution *convolver, convolution_shape shape, const float *input,
                         float *const *planes, const effect_block *block)
{
    uint32_t frames = shape.block_frames;
    if (!smoothed_value_is_steady_at(&instance->input_gain, block->now, 1)) {
        input =
            memcpy(self->faded_input, input, (size_t)shape.input_count * frames * sizeof(float));
        for (uint32_t channel = 0; channel < shape.input_count; channel++)
            smoothed_value_apply_gain(&instance->input_gain, block->now,
                                      self->faded_input + channel * frames, frames);
    }
    convolution_process(convolver, input, self->output);
    instance->has_run = true;
    for (uint32_t channel = 0; channel < shape.output_count; channel++) {
        float *output = self->output + channel * frames;
        smoothed_value_apply_gain(&instance->output_gain, block->now, output, frames);
        smoothed_value_apply_gain(&self->wet, block->now, output, frames);
        block->format->simd->mix_f32(output, frames, &(mix_target){planes[channel], 1, 0}, 1);
    }
}

// A diffuse response is spectrally flat, and the signal goes to another reverb, so scaling by the
// effect's power gain approximates the convolution.
static void scale_by_total_gain(const convolution_stage *self, float *samples,
                                const effect_block *block)
{
    for (uint32_t frame = 0; frame < block->format->block_frames; frame++) {
        float wet = smoothed_value_get(&self->wet, block->now + frame);
        float dry = smoothed_value_get(&self->dry, block->now + frame);
        samples[frame] *= sqrtf(wet * wet + dry * dry);
    }
}

void convolution_stage_process(void *state, const effect_block *block)
{
    convolution_stage *self = state;
    uint32_t frames = block->format->block_frames;
    uint32_t send_index = block->format->channels + AUX_REVERB_SEND;
    float *send = block->planes[send_index];
    remove_finished_instances(self, block->now);
    gather_input(self, block);
    if (send)
        memcpy(self->send_input, send, frames * sizeof(float));
    for (uint32_t index = 0; index < block->plane_count; index++) {
        if (index == send_index && send && self->type->is_diffuse)
            scale_by_total_gain(self, send, block);
        else if (block->planes[index])
            smoothed_value_apply_gain(&self->dry, block->now, block->planes[index], frames);
    }
    for (ir_instance *instance = self->playing; instance; instance = instance->next_playing) {
        mix_instance(self, instance, instance->convolver, instance->shape, self->input,
                     block->planes, block);
        if (send && instance->send_convolver)
            mix_instance(self, instance, instance->send_convolver, get_mono_shape(instance->shape),
                         self->send_input, &send, block);
    }
}

void convolution_stage_reset(void *state, int64_t now)
{
    convolution_stage *self = state;
    for (ir_instance *instance = self->playing; instance; instance = instance->next_playing) {
        convolution_reset(instance->convolver);
        if (instance->send_convolver)
            convolution_reset(instance->send_convolver);
        instance->has_run = false;
    }
    remove_finished_instances(self, now);
}

effect_status convolution_stage_get_status(const void *state)
{
    const convolution_stage *self = state;
    uint32_t max_frames = 0;
    for (const ir_instance *instance = self->playing; instance; instance = instance->next_playing)
        max_frames = MAX(instance->kernel.frames, max_frames);
    return (effect_status){.tail_frames = max_frames};
}
