#include "engine/include/engine.h"

#include "base/memory.h"
#include "effects/limiter.h"
#include "engine/core/mixer_context.h"
#include "engine/scene.h"
#include "engine/voice/voice_list.h"
#include "engine/voice_allocator.h"

#include <utlist.h>

static constexpr uint32_t RAMPS_PER_SECOND = 200;
// A ramp is a multiple of the vector size, so the kernels have no remainder frames.
static constexpr uint32_t RAMP_ALIGNMENT = 16;
// At common rates, this makes a voice's ramp one block of the default size, and so a single run.
static constexpr uint32_t PARAM_RAMP_ALIGNMENT = 64;

static uint32_t compute_ramp_frames(uint32_t rate, uint32_t alignment)
{
    uint32_t divisor = RAMPS_PER_SECOND * alignment;
    return (rate + divisor - 1) / divisor * alignment;
}

audio_engine *engine_create(const engine_config *config)
{
    audio_engine *engine = memory_allocate_aligned(1, sizeof *engine);
    mixer_context *mixer = &engine->mixer;
    mixer->config = *config;
    if (!config->max_voices)
        mixer->config.max_voices = ENGINE_DEFAULT_REAL_VOICES;
    mixer->ramp_frames = compute_ramp_frames(config->rate, RAMP_ALIGNMENT);
    mixer->param_ramp_frames = compute_ramp_frames(config->rate, PARAM_RAMP_ALIGNMENT);
    mixer->crossfade_frames = 2 * mixer->ramp_frames;
    mixer->tail_frames =
        mixer->crossfade_frames + mixer->ramp_frames + hrtf_get_tail_frames(config->rate);
    panner_init(&mixer->speakers, config->speakers);
    mixer->lowpass_tuning = lowpass_compute_tuning(config->rate);
    mixer->resampler = resampler_create(config->rate);
    voice_lists_init(&mixer->voices, mixer->config.max_voices);
    block_buffer_init(&mixer->output, mixer, config->speakers->channels);
    block_buffer_init(&mixer->scaled_block, mixer, config->speakers->channels);
    block_buffer_init(&mixer->gain_envelope, mixer, 1);
    mixer->output_volume = VOLUME_SETTINGS_DEFAULTS;
    mixer->output_gain = fader_make_constant(1);
    engine->master_limiter = limiter_create(config->simd, config->rate, config->speakers->channels,
                                            0, config->block_frames);
    engine->max_pitch = engine->max_pitch_factor = 1;
    load_estimator_init(&mixer->load, config);
    mixer->voices.cost_budget = load_estimator_get_budget(&mixer->load);
    atomic_init(&engine->wakeup_frame, INT64_MAX);
    return engine;
}

void engine_destroy(audio_engine *engine)
{
    command_queue_release(&engine->queue);
    limiter_destroy(engine->master_limiter);
    block_buffer_release(&engine->mixer.output);
    block_buffer_release(&engine->mixer.scaled_block);
    block_buffer_release(&engine->mixer.gain_envelope);
    voice_lists_release(&engine->mixer.voices);
    resampler_destroy(engine->mixer.resampler);
    memory_free_aligned(engine);
}

const engine_config *engine_get_config(const audio_engine *engine)
{
    return &engine->mixer.config;
}

uint32_t engine_get_delay_frames(const audio_engine *engine)
{
    return limiter_get_delay_frames(engine->master_limiter);
}

static bool has_playing_voices(const mixer_context *mixer)
{
    return mixer->voices.real_voices.count || mixer->voices.virtual_voices.count;
}

static void apply_due_commands(audio_engine *engine)
{
    mixer_context *mixer = &engine->mixer;
    mixer->started_voice_count_before_frame = mixer->started_voice_count;
    command_queue_apply(&engine->queue, mixer, mixer->now);
    mixer->list_changes_after_commands = mixer->voices.change_count;
    if (mixer->has_scene_changes)
        scene_propagate_changes(mixer);
    voice_allocator_rebalance(mixer);
    for (; mixer->pending_queries; mixer->pending_queries = mixer->pending_queries->next)
        mixer->pending_queries->finalize(mixer, mixer->pending_queries);
    command_queue_return_applied(&engine->queue);
}

// A command advances only the voices that it targets to its frame. It is therefore sample-accurate,
// while the other voices are still mixed one whole block at a time.
static void mix_block(audio_engine *engine)
{
    mixer_context *mixer = &engine->mixer;
    int64_t end = mixer->block_start + mixer->config.block_frames;
    load_estimator_begin_block(&mixer->load);
    atomic_store(&engine->clock, end);
    command_queue_receive(&engine->queue, mixer->block_start);
    for (mixer->now = mixer->block_start; mixer->now < end;
         mixer->now = command_queue_get_next_due_frame(&engine->queue))
        apply_due_commands(engine);
    mixer->now = end;
    load_estimator_end_stage(&mixer->load, STAGE_COMMANDS);
    uint64_t cost = mixer->voices.real_voices.cost;
    voice_allocator_mix_block(mixer);
    load_estimator_end_stage(&mixer->load, STAGE_VOICES);

    mixer_scene *scene = nullptr;
    mixer_scene *next = nullptr;
    DL_FOREACH_SAFE (mixer->scenes, scene, next)
        scene_end_block(mixer, scene);
    load_estimator_end_stage(&mixer->load, STAGE_BUSES);

    mixer->had_signal = mixer->output.filled_frames != 0;
    if (mixer->had_signal || mixer->sound_end_frame > end || has_playing_voices(mixer))
        mixer_mark_busy(mixer);
    block_buffer_scale(&mixer->output, mixer, &mixer->output_gain);
    block_buffer_mark_filled(&mixer->output, mixer->config.block_frames);
    limiter_process(engine->master_limiter, mixer->output.planes, mixer->config.block_frames);
    mixer->block_start = end;
    load_estimator_end_stage(&mixer->load, STAGE_OUTPUT);
    load_estimator_end_block(&mixer->load, cost);
    voice_allocator_set_budget(&mixer->voices, load_estimator_get_budget(&mixer->load));
}

int64_t engine_get_silent_frames(const audio_engine *engine)
{
    return engine_get_clock(engine) -
           atomic_load_explicit(&engine->mixer.busy_until, memory_order_relaxed);
}

void engine_skip_to(audio_engine *engine, int64_t frame)
{
    mixer_context *mixer = &engine->mixer;
    if (frame > mixer->block_start && !has_playing_voices(mixer))
        mixer->block_start = frame - frame % mixer->config.block_frames;
    atomic_store(&engine->clock, mixer->block_start);
}

bool engine_apply_commands(audio_engine *engine)
{
    mixer_context *mixer = &engine->mixer;
    mixer->now = mixer->block_start;
    command_queue_receive(&engine->queue, mixer->now);
    apply_due_commands(engine);
    mixer_scene *scene = nullptr;
    mixer_scene *next = nullptr;
    DL_FOREACH_SAFE (mixer->scenes, scene, next)
        scene_destroy_if_faded(mixer, scene);
    return has_playing_voices(mixer) ||
           command_queue_get_next_due_frame(&engine->queue) != INT64_MAX;
}

void engine_exit_idle(audio_engine *engine)
{
    engine->mixer.now = engine->mixer.block_start;
    mixer_mark_busy(&engine->mixer);
}

static void interleave_frames(const block_buffer *source, uint32_t channels, uint32_t first,
                              uint32_t frames, float *restrict output)
{
    if (channels == 2) { // a separate loop, which the compiler vectorises
        for (size_t frame = 0; frame < frames; frame++) {
            output[2 * frame] = source->planes[0][first + frame];
            output[2 * frame + 1] = source->planes[1][first + frame];
        }
        return;
    }
    for (size_t channel = 0; channel < channels; channel++) {
        for (size_t frame = 0; frame < frames; frame++)
            output[frame * channels + channel] = source->planes[channel][first + frame];
    }
}

bool engine_render(audio_engine *engine, float *interleaved, uint32_t frames)
{
    mixer_context *mixer = &engine->mixer;
    uint32_t channels = mixer->config.speakers->channels;
    uint64_t saved_mode = denormals_flush();
    while (frames) {
        if (!engine->unread_frames) {
            block_buffer_advance(&mixer->output, mixer);
            mix_block(engine);
            engine->unread_frames = mixer->config.block_frames;
        }
        uint32_t count = MIN(frames, engine->unread_frames);
        interleave_frames(&mixer->output, channels,
                          mixer->config.block_frames - engine->unread_frames, count, interleaved);
        interleaved += (size_t)count * channels;
        engine->unread_frames -= count;
        frames -= count;
    }
    denormals_restore(saved_mode);
    return mpsc_queue_has_nodes(&engine->queue.to_control) ||
           mpsc_queue_has_nodes(&mixer->events) ||
           mixer->block_start >= atomic_load(&engine->wakeup_frame);
}

int64_t engine_get_clock(const audio_engine *engine)
{
    return atomic_load(&engine->clock);
}

void engine_set_wakeup_frame(audio_engine *engine, int64_t frame)
{
    atomic_store(&engine->wakeup_frame, frame);
}

command_queue *engine_get_command_queue(audio_engine *engine)
{
    return &engine->queue;
}

void engine_dispatch_events(audio_engine *engine)
{
    mpsc_node *next = mpsc_queue_pop_all(&engine->mixer.events);
    for (mpsc_node *node = next; node; node = next) {
        next = node->next;
        mixer_event *event = CONTAINER_OF(node, mixer_event, node);
        event->on_dispatch(engine, event);
    }
}

bool engine_is_empty(const audio_engine *engine)
{
    return !engine->scene_count && !engine->queue.pending_bytes;
}

static void apply_volume(mixer_context *mixer, void *argument)
{
    const volume_change *change = argument;
    bool may_click = mixer->had_signal || mixer->now > mixer->block_start;
    bool needs_longer_fade = may_click && change->fade_frames < mixer->ramp_frames;
    volume_settings_apply(&mixer->output_volume, change);
    fader_set_target(&mixer->output_gain, mixer, volume_settings_get_gain(&mixer->output_volume),
                     needs_longer_fade ? mixer->ramp_frames : change->fade_frames);
}

void engine_change_volume(audio_engine *engine, int64_t due_frame, const volume_change *change)
{
    *(volume_change *)command_queue_add(&engine->queue, due_frame, apply_volume, nullptr,
                                        sizeof *change) = *change;
}

static bool has_endless_voice(const voice_list *list)
{
    for (uint32_t index = 0; index < list->count; index++) {
        if (voice_is_endless(list->slots[index].voice))
            return true;
    }
    return false;
}

bool engine_has_endless_voice(const audio_engine *engine)
{
    const voice_lists *lists = &engine->mixer.voices;
    return has_endless_voice(&lists->real_voices) || has_endless_voice(&lists->virtual_voices);
}

int64_t engine_get_sound_end_frame(const audio_engine *engine)
{
    return has_playing_voices(&engine->mixer) ? INT64_MAX : engine->mixer.sound_end_frame;
}
