#include "engine/include/voice_commands.h"

#include "base/memory.h"
#include "engine/core/scene_state.h"
#include "engine/voice/voice_apply.h"

#include <math.h>
#include <string.h>
#include <utlist.h>

static void apply_add(mixer_context *, void *argument)
{
    mixer_voice *voice = argument;
    DL_APPEND(voice->scene->voices, voice);
}

static void on_voice_finished(audio_engine *, mixer_event *event)
{
    const mixer_voice *voice = CONTAINER_OF(event, mixer_voice, removal_event);
    voice->on_finished(&voice->finish_event);
}

mixer_voice *mixer_voice_create(audio_engine *engine, mixer_scene *scene,
                                voice_finish_callback on_finished, void *user)
{
    mixer_voice *voice = memory_allocate_aligned(1, mixer_voice_get_memory_bytes(engine));
    voice->scene = scene;
    voice->values[VALUE_FADER] = voice->values[VALUE_VOLUME_FACTOR] =
        voice->values[VALUE_PITCH_FACTOR] = ramp_make_constant(1);
    voice->stop_frame = INT64_MAX;
    voice->last_fade_frames = engine->mixer.ramp_frames;
    voice->starts_at_full_gain = true;
    voice->finish_event.user = user;
    voice->on_finished = on_finished;
    voice->removal_event.on_dispatch = on_voice_finished;
    command_queue_add_call(&engine->queue, DUE_NOW, apply_add, voice);
    return voice;
}

void mixer_voice_free(mixer_voice *voice)
{
    memory_free_aligned(voice);
}

size_t mixer_voice_get_memory_bytes(const audio_engine *engine)
{
    return sizeof(mixer_voice) + hrtf_voice_get_size(engine->mixer.config.rate);
}

typedef struct queued_voice_command {
    voice_target target;
    voice_command command;
} queued_voice_command;

static void apply_to_voice(mixer_context *mixer, void *argument)
{
    const queued_voice_command *queued = argument;
    voice_apply_command(mixer, queued->target.voice, &queued->command);
}

static void apply_to_scene(mixer_context *mixer, const queued_voice_command *queued, bool is_timed)
{
    mixer_voice *voice = nullptr;
    mixer_voice *next = nullptr;
    DL_FOREACH_SAFE (queued->target.scene->voices, voice, next) {
        if ((!queued->target.pcm || voice->source.pcm == queued->target.pcm) &&
            (voice->is_due || !is_timed))
            voice_apply_command(mixer, voice, &queued->command);
    }
}

static void apply_immediate_to_scene(mixer_context *mixer, void *argument)
{
    apply_to_scene(mixer, argument, false);
}

static void apply_timed_to_scene(mixer_context *mixer, void *argument)
{
    apply_to_scene(mixer, argument, true);
}

// Reserves `extra_bytes` after the returned struct.
static queued_voice_command *add_command(audio_engine *engine, int64_t due_frame,
                                         voice_target target, voice_action action,
                                         size_t extra_bytes)
{
    command_apply_function apply = apply_to_voice;
    if (!target.voice)
        apply = due_frame == DUE_NOW ? apply_immediate_to_scene : apply_timed_to_scene;
    queued_voice_command *queued =
        command_queue_add(&engine->queue, due_frame, apply, nullptr, sizeof *queued + extra_bytes);
    queued->target = target;
    queued->command.action = action;
    queued->command.fields = 0;
    queued->command.value_count = 0;
    queued->command.fade_frames = 0;
    return queued;
}

voice_command *engine_add_voice_command(audio_engine *engine, int64_t due_frame,
                                        voice_target target, voice_action action)
{
    return &add_command(engine, due_frame, target, action, 0)->command;
}

void engine_set_voice_curve(audio_engine *engine, int64_t due_frame, voice_target target,
                            const rolloff_point *points, uint32_t count)
{
    queued_voice_command *queued =
        add_command(engine, due_frame, target, VOICE_SET, count * sizeof *points);
    queued->command.fields = VOICE_FIELD_CURVE;
    queued->command.curve = memcpy(queued + 1, points, count * sizeof *points);
    queued->command.curve_count = (uint8_t)count;
}

typedef struct move_command {
    mixer_voice *voice;
    vec3 position;
} move_command;

static void apply_move(mixer_context *mixer, void *argument)
{
    const move_command *command = argument;
    voice_move(mixer, command->voice, command->position);
}

void engine_move_voice(audio_engine *engine, int64_t due_frame, mixer_voice *voice, vec3 position)
{
    move_command *command =
        command_queue_add(&engine->queue, due_frame, apply_move, nullptr, sizeof *command);
    *command = (move_command){voice, position};
}

// Any voice may get any clip, so the filters are built for the worst case.
static void prepare_filters(audio_engine *engine, uint32_t clip_rate)
{
    if (clip_rate)
        resampler_prepare(engine->mixer.resampler, clip_rate,
                          fminf(engine->max_pitch * engine->max_pitch_factor, VOICE_MAX_PITCH) *
                              (engine->has_doppler ? DOPPLER_MAX_FACTOR : 1));
}

void engine_prepare_rate(audio_engine *engine, uint32_t clip_rate)
{
    if (clip_rate > engine->max_clip_rate)
        engine->max_clip_rate = clip_rate;
    prepare_filters(engine, clip_rate);
}

void engine_prepare_pitch(audio_engine *engine, float pitch)
{
    if (pitch <= engine->max_pitch)
        return;
    engine->max_pitch = pitch;
    prepare_filters(engine, engine->max_clip_rate);
}

void engine_prepare_pitch_factor(audio_engine *engine, float factor)
{
    if (factor <= engine->max_pitch_factor)
        return;
    engine->max_pitch_factor = factor;
    prepare_filters(engine, engine->max_clip_rate);
}

void engine_prepare_doppler(audio_engine *engine)
{
    if (engine->has_doppler)
        return;
    engine->has_doppler = true;
    prepare_filters(engine, engine->max_clip_rate);
}
