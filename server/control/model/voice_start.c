#include "control/model/voice_start.h"

#include "control/core/clip_state.h"
#include "control/model/bus.h"
#include "control/model/event_instance.h"
#include "control/model/occlusion.h"
#include "control/model/source_binding.h"
#include "control/model/voice.h"
#include "control/model/voice_settings.h"

static void queue_stop(int64_t due, int64_t frame, voice_state *layer)
{
    for (; layer; layer = layer->next_layer) {
        engine_add_voice_command(layer->scene->control->engine, due,
                                 (voice_target){.voice = layer->engine_voice}, VOICE_STOP);
        voice_mark_stopping(layer, frame);
    }
}

void voice_stop_layers(const command_context *context, voice_state *first)
{
    queue_stop(context->due, context->frame, first);
}

voice_state *voice_find(const command_context *context, const msg_ref *ref)
{
    return name_table_find_object(&context->scene->names, context->request.session,
                                  MSG_OBJECT_VOICE, ref);
}

// Returns the fields that are given or have a default.
static uint64_t get_start_fields(const msg_voice_settings *settings)
{
    constexpr uint64_t fields_without_default =
        MSG_VOICE_SETTINGS_POSITION | MSG_VOICE_SETTINGS_CURVE | MSG_VOICE_SETTINGS_HRTF;
    return settings->present | (MSG_VOICE_SETTINGS_ALL_FIELDS & ~fields_without_default);
}

bool voice_check_start_settings(const msg_voice_settings *settings, error_info *error)
{
    return voice_settings_check(nullptr, settings, get_start_fields(settings), error);
}

voice_state *voice_start_layer(command_context *context, const msg_ref *ref,
                               const voice_start_params *params)
{
    const msg_voice_settings *settings = params->settings;
    uint64_t fields = get_start_fields(settings);
    voice_state *voice = voice_create(context, ref);

    // The voice is configured immediately, so that commands before its start see all its settings.
    voice_route(voice, params->bus, DUE_NOW);
    voice_target target = {.voice = voice->engine_voice};
    voice_settings_send(context, DUE_NOW, target, settings, fields, 0);
    voice_settings_store(context, voice, settings, fields, 0);
    occlusion_on_voice_start(voice);
    source_binding_add(voice, params->clip, settings->start, DUE_NOW, &context->request);
    engine_add_voice_command(context->control->engine, context->due, target, VOICE_START)
        ->fade_frames = control_seconds_to_frames(context->control, params->fade_seconds);
    return voice;
}

// Voices whose timed starts were handled early keep the name, and replace the new voice in turn.
void voice_replace(const command_context *context, voice_state *replaced, voice_state *first_layer)
{
    if (!replaced)
        return;
    object_header *name_holder = &replaced->header;
    voice_state *later_voice = nullptr;
    for (; replaced && replaced->start_frame > context->frame; replaced = replaced->predecessor) {
        if (replaced->stop_frame >= replaced->start_frame) // otherwise its start was cancelled
            later_voice = replaced;
    }
    voice_stop_layers(context, replaced);
    voice_link_successor(replaced, first_layer);
    if (later_voice) {
        name_table_bind(&context->scene->names, name_holder);
        queue_stop(later_voice->start_due, later_voice->start_frame, first_layer);
        voice_link_successor(first_layer, later_voice);
    }
}

bool voice_start(command_context *context, const msg_ref *ref, const voice_start_params *params)
{
    voice_start_params resolved_params = *params;
    bool has_bus = params->settings->present & MSG_VOICE_SETTINGS_BUS;
    resolved_params.bus =
        has_bus ? bus_find(context, &params->settings->bus) : context->scene->master;
    if (!resolved_params.bus || !voice_check_start_settings(params->settings, &context->error) ||
        !voices_check_quota(context, 1) ||
        !source_binding_check_readers(context, params->clip->stream != nullptr))
        return false;
    voice_state *replaced = voice_find(context, ref);
    voice_replace(context, replaced, voice_start_layer(context, ref, &resolved_params));
    return true;
}

bool voice_reject_start(command_context *context, const msg_ref *ref)
{
    // A client that chose the id does not wait for a reply, so it needs voice.finished too.
    if (ref->id)
        voice_notify_finished(context->scene, context->request.session, *ref, FINISH_FAILED,
                              engine_get_clock(context->control->engine));
    return false;
}

void voice_skip_start(command_context *context, const msg_ref *ref)
{
    if (!ref_is_given(ref))
        return;
    name_table *names = &context->scene->names;
    name_table_remove_if_unused(
        names, name_table_reserve(names, context->request.session, MSG_OBJECT_VOICE, ref), true);
    voice_notify_finished(context->scene, context->request.session, *ref, FINISH_STOPPED,
                          context->frame);
}
