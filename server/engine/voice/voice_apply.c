#include "engine/voice/voice_apply.h"

#include "engine/core/scene_state.h"
#include "engine/voice/spatial_params.h"
#include "engine/voice/voice_advance.h"
#include "engine/voice/voice_lifecycle.h"
#include "engine/voice/voice_list.h"

#include <string.h>

static void set_value_target(mixer_voice *voice, voice_value index, int64_t now, float target,
                             int64_t frames)
{
    ramp_set_target(&voice->values[index], now, target, frames);
    if (now + frames > voice->fades_end_frame)
        voice->fades_end_frame = now + frames;
}

static void delay_fades(mixer_voice *voice, int64_t frames)
{
    for (size_t index = 0; index < VALUE_COUNT; index++)
        voice->values[index].end += frames;
    voice->fades_end_frame += frames;
    if (voice->stop_frame != INT64_MAX)
        voice->stop_frame += frames;
}

// These fades only smooth the results of ray casts, so a paused voice skips them.
static void finish_occlusion_fades(mixer_voice *voice)
{
    for (voice_value index = VALUE_GEOMETRY_OCCLUSION; index <= VALUE_GEOMETRY_OBSTRUCTION; index++)
        voice->values[index] = ramp_make_constant(voice->values[index].target);
}

// Fades the voice out and removes it from its list. The playhead is unchanged.
static void suspend_voice(mixer_context *mixer, mixer_voice *voice, uint32_t fade_frames)
{
    if (voice->state != VOICE_PLAYING)
        return;
    voice_fade_out(mixer, voice, fade_frames);
    voice_lists_remove(&mixer->voices, voice);
    voice->state = VOICE_SUSPENDED;
    voice->suspend_frame = mixer->now;
}

static void init_playhead(const mixer_context *mixer, mixer_voice *voice)
{
    const voice_source *source = &voice->source;
    voice->param_ramp_frames = mixer->param_ramp_frames;
    if (source->ring) {
        playhead_init_ring(&voice->playhead, source->pcm, source->ring, voice->is_looping);
        voice->is_underrun = voice->is_waiting_for_data = source->prebuffer_frames != 0;
    } else {
        uint32_t frame =
            pcm_get_frame_at_time(source->pcm, source->start_seconds, voice->is_looping);
        playhead_init(&voice->playhead, source->pcm, frame, voice->is_looping);
        voice->is_underrun = voice->is_waiting_for_data = false;
    }
}

static void play_if_ready(mixer_context *mixer, mixer_voice *voice)
{
    if (voice->state != VOICE_SUSPENDED || !voice->is_due || !voice->source.is_ready ||
        voice->is_blocked)
        return;
    if (!voice->playhead.pcm)
        init_playhead(mixer, voice);
    if (voice->is_paused || voice->is_paused_by_bus)
        return;
    if (!voice->start_sequence)
        voice->start_sequence = ++mixer->started_voice_count;
    delay_fades(voice, mixer->now - voice->suspend_frame);
    voice->state = VOICE_PLAYING;
    voice->clock = voice->ramp_end_frame = mixer->now;
    voice->next_update_frame = voice->stop_frame;
    voice->increment = 0;
    voice->full_gain_frame = voice->starts_at_full_gain ? mixer->now : -1;
    if (voice->fade_in_frames) {
        voice->values[VALUE_FADER] = ramp_make_constant(0);
        set_value_target(voice, VALUE_FADER, mixer->now, 1, voice->fade_in_frames);
        voice->fade_in_frames = 0;
    }
    voice_lists_insert(&mixer->voices, voice, false);
    voice_mark_dirty(mixer, voice);
}

// Discards the playhead, so that play_if_ready() restarts from `voice->source` with a cross-fade.
static void reset_playhead(mixer_context *mixer, mixer_voice *voice)
{
    suspend_voice(mixer, voice, mixer->crossfade_frames);
    voice->playhead.pcm = nullptr;
}

static void set_source(mixer_context *mixer, mixer_voice *voice, const voice_command *command)
{
    if ((command->fields & VOICE_FIELD_SOURCE) &&
        command->source.generation > voice->source.generation) {
        reset_playhead(mixer, voice);
        voice->source = command->source;
    }
    if (command->fields & VOICE_FIELD_LOOP) {
        voice->is_looping = command->loop;
        if (voice->playhead.pcm && !playhead_set_looping(&voice->playhead, command->loop)) {
            voice->source.start_seconds = playhead_get_seconds(&voice->playhead);
            reset_playhead(mixer, voice);
        }
    }
}

// The fade-out on the old bus and the fade-in on the new one sum to a constant gain.
static void set_buses(mixer_context *mixer, mixer_voice *voice, const voice_command *command)
{
    if (command->fields & VOICE_FIELD_BUSES) {
        if (command->output_bus != voice->output_bus)
            suspend_voice(mixer, voice, mixer->ramp_frames);
        voice->bus = command->bus;
        voice->output_bus = command->output_bus;
    }
    voice->is_paused_by_bus = voice->bus->is_paused;
    if (voice->is_paused_by_bus)
        suspend_voice(mixer, voice, mixer->ramp_frames);
}

static void set_values(const mixer_context *mixer, mixer_voice *voice, const voice_command *command)
{
    bool has_position = false;
    for (size_t pair = 0; pair < command->value_count; pair++) {
        voice_value index = command->value_indices[pair];
        float value = command->values[pair];
        bool is_first_position = index < VALUE_POSITION + 3 && !voice->is_spatial;
        set_value_target(voice, index, voice_get_fade_frame(mixer, voice), value,
                         is_first_position ? 0 : command->fade_frames);
        voice->feature_flags |= spatial_params_get_required_features(index, value);
        has_position |= index == VALUE_POSITION;
    }
    voice->is_spatial |= has_position;
    if (command->fields & VOICE_FIELD_PRIORITY)
        voice->priority = command->priority;
    if (command->fields & VOICE_FIELD_ROLLOFF)
        voice->rolloff = command->rolloff;
    if (command->fields & VOICE_FIELD_CURVE) {
        voice->curve_count = command->curve_count;
        memcpy(voice->curve, command->curve, voice->curve_count * sizeof *voice->curve);
    }
}

// The voice cross-fades into or out of the HRTF, whose delay would otherwise be a discontinuity.
static void set_hrtf_mode(mixer_context *mixer, mixer_voice *voice, const voice_command *command)
{
    if (command->fields & VOICE_FIELD_HRTF) {
        voice->has_hrtf_override = true;
        voice->uses_hrtf = command->uses_hrtf;
    }
    const mixer_scene *scene = voice->scene;
    bool is_binaural = voice->is_spatial && scene->hrtf && mixer->speakers.channels >= EAR_COUNT &&
                       (voice->has_hrtf_override ? voice->uses_hrtf : scene->listener.is_binaural);
    if (is_binaural != voice->is_binaural)
        suspend_voice(mixer, voice, mixer->crossfade_frames);
    voice->is_binaural = is_binaural;
}

static void stop_voice(mixer_context *mixer, mixer_voice *voice, int64_t fade_frames)
{
    if (voice->state != VOICE_PLAYING || fade_frames <= mixer->ramp_frames) {
        suspend_voice(mixer, voice, mixer->ramp_frames);
        voice_finish(mixer, voice, FINISH_STOPPED, mixer->now);
    } else if (mixer->now + fade_frames < voice->stop_frame) {
        voice->stop_frame = mixer->now + fade_frames;
        set_value_target(voice, VALUE_FADER, mixer->now, 0, fade_frames);
    }
}

void voice_apply_command(mixer_context *mixer, mixer_voice *voice, const voice_command *command)
{
    if (voice->state == VOICE_FINISHED ||
        (voice->state == VOICE_PLAYING && !voice_advance(mixer, voice)))
        return;
    switch (command->action) {
    case VOICE_START:
        voice->is_due = true;
        voice->fade_in_frames = command->fade_frames;
        break;
    case VOICE_SET:
        set_source(mixer, voice, command);
        set_buses(mixer, voice, command);
        set_values(mixer, voice, command);
        set_hrtf_mode(mixer, voice, command);
        break;
    case VOICE_STOP:
        stop_voice(mixer, voice, command->fade_frames);
        break;
    case VOICE_PAUSE:
        suspend_voice(mixer, voice, mixer->ramp_frames);
        voice->is_paused = true;
        break;
    case VOICE_RESUME:
        voice->is_paused = false;
        break;
    case VOICE_SOURCE_READY:
        if (voice->source.generation == command->source.generation)
            voice->source = command->source;
        break;
    case VOICE_BLOCK:
    case VOICE_UNBLOCK:
        voice->is_blocked = command->action == VOICE_BLOCK;
        if (voice->is_blocked)
            suspend_voice(mixer, voice, voice->last_fade_frames);
        break;
    case VOICE_SOURCE_FAILED:
        if (voice->source.generation == command->source.generation)
            voice_finish(mixer, voice, FINISH_FAILED, mixer->now);
        break;
    }
    play_if_ready(mixer, voice);
    if (voice->state == VOICE_PLAYING)
        voice_mark_dirty(mixer, voice);
    bool is_paused =
        voice->state == VOICE_SUSPENDED && (voice->is_paused || voice->is_paused_by_bus);
    if (is_paused)
        finish_occlusion_fades(voice);
    if (voice->output_bus && voice->output_bus->is_voice_bus)
        bus_set_paused(mixer, voice->output_bus, is_paused);
}

void voice_move(mixer_context *mixer, mixer_voice *voice, vec3 position)
{
    if (voice->state != VOICE_PLAYING || !voice->is_spatial) {
        voice_command command = {.action = VOICE_SET};
        voice_command_set(&command, VALUE_POSITION, position.x);
        voice_command_set(&command, VALUE_POSITION + 1, position.y);
        voice_command_set(&command, VALUE_POSITION + 2, position.z);
        voice_apply_command(mixer, voice, &command);
    } else if (voice_advance(mixer, voice)) {
        voice->values[VALUE_POSITION] = ramp_make_constant(position.x);
        voice->values[VALUE_POSITION + 1] = ramp_make_constant(position.y);
        voice->values[VALUE_POSITION + 2] = ramp_make_constant(position.z);
        voice_mark_dirty(mixer, voice);
    }
}
