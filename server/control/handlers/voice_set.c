#include "control/handlers/handlers.h"
#include "control/model/bus.h"
#include "control/model/clip.h"
#include "control/model/event_instance.h"
#include "control/model/source_binding.h"
#include "control/model/voice_position.h"
#include "control/model/voice_selection.h"
#include "control/model/voice_settings.h"

static bool check_settings(command_context *context, const voice_selection *selection,
                           const msg_voice_settings *settings)
{
    const uint64_t checked = MSG_VOICE_SETTINGS_MIN_DISTANCE | MSG_VOICE_SETTINGS_MAX_DISTANCE |
                             MSG_VOICE_SETTINGS_ROLLOFF | MSG_VOICE_SETTINGS_CURVE;
    if (!(settings->present & checked))
        return true;
    FOR_EACH_SELECTED (voice, context, selection) {
        if (!voice_settings_check(voice, settings, settings->present, &context->error))
            return false;
    }
    return true;
}

// A seek in a stream needs a second reader until the first is released.
static bool check_seekable(command_context *context, const voice_selection *selection)
{
    if (selection->voice && selection->voice->clip->push_ring)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "%s is a push stream, so it cannot seek",
                         object_describe(&selection->voice->header).text);
    size_t stream_count = 0;
    FOR_EACH_SELECTED (voice, context, selection)
        stream_count += voice->clip->stream != nullptr;
    return source_binding_check_readers(context, stream_count);
}

static void seek_selection(const command_context *context, const voice_selection *selection,
                           double seconds)
{
    FOR_EACH_SELECTED (voice, context, selection) {
        if (!voice->clip->push_ring)
            source_binding_change(context, voice, nullptr, seconds);
    }
}

static bool find_output_bus(command_context *context, const voice_selection *selection,
                            const msg_voice_settings *settings, bus_state **bus)
{
    if (!(settings->present & MSG_VOICE_SETTINGS_BUS))
        return true;
    *bus = bus_find(context, &settings->bus);
    if (!*bus)
        return false;
    FOR_EACH_SELECTED (voice, context, selection) {
        if (voice->strip && !bus_check_move(context, voice->strip, *bus))
            return false;
    }
    return true;
}

// The settings of which control stores a copy.
static constexpr uint64_t TRACKED_SETTINGS = STORED_VOICE_SETTINGS | MSG_VOICE_SETTINGS_BUS;

static void set_voice(command_context *context, voice_state *voice, const msg_voice_set *params,
                      uint64_t fields, bus_state *bus)
{
    const msg_voice_settings *settings = &params->voice_settings;
    int64_t fade_frames = control_seconds_to_frames(context->control, params->fade);
    field_claim claim = context_claim_fields(context, &voice->header.writes,
                                             FIELD_SET_VOICE_SETTINGS, fields & TRACKED_SETTINGS);
    uint64_t stored_fields = claim.final_fields;
    claim.final_fields |= fields & ~TRACKED_SETTINGS;
    while ((fields = field_claim_pop_fields(&claim, context->control->engine)))
        voice_settings_send(context, context->due, (voice_target){.voice = voice->engine_voice},
                            settings, fields, fade_frames);
    if (stored_fields)
        voice_settings_store(context, voice, settings, stored_fields, fade_frames);
    if (stored_fields & MSG_VOICE_SETTINGS_BUS) {
        voice_route(voice, bus, context->due);
        voice_position_update_pause(voice, context->frame);
    }
}

static void set_event_value(const command_context *context, event_instance *instance,
                            const msg_voice_set *params)
{
    field_claim claim = context_claim_fields(context, &instance->layers->header.writes,
                                             FIELD_SET_EVENT_VALUE, MSG_VOICE_SET_VALUE);
    float final_value = claim.final_fields ? params->value : instance->value;
    instance->value = params->value;
    while (field_claim_pop_fields(&claim, context->control->engine))
        instance_send_factors(instance, context->due,
                              control_seconds_to_frames(context->control, params->fade));
    instance->value = final_value;
}

static bool set_selection(command_context *context, const voice_selection *selection,
                          const msg_voice_set *params, clip_state *clip)
{
    const msg_voice_settings *settings = &params->voice_settings;
    bool seeks = settings->present & MSG_VOICE_SETTINGS_START;
    bool changes_clip = clip && clip != selection->voice->clip;
    bus_state *bus = nullptr;
    if ((changes_clip ? !source_binding_check_readers(context, clip->stream != nullptr)
                      : seeks && !check_seekable(context, selection)) ||
        !find_output_bus(context, selection, settings, &bus) ||
        !check_settings(context, selection, settings))
        return false;

    // For all the voices of a clip, one command carries the settings that only the mixer stores.
    uint64_t shared_fields = selection->voice ? 0 : settings->present & ~TRACKED_SETTINGS;
    uint64_t own_fields = settings->present & ~shared_fields;
    if (shared_fields)
        voice_settings_send(context, context->due, selection->target, settings, shared_fields,
                            control_seconds_to_frames(context->control, params->fade));
    bool has_value = params->present & MSG_VOICE_SET_VALUE;
    if (own_fields || has_value) {
        FOR_EACH_SELECTED (voice, context, selection) {
            set_voice(context, voice, params, own_fields, bus);
            if (has_value && voice->instance && voice->instance->layers == voice)
                set_event_value(context, voice->instance, params);
        }
    }
    if (changes_clip)
        source_binding_change(context, selection->voice, clip, settings->start);
    else if (seeks)
        seek_selection(context, selection, settings->start);
    return true;
}

// The fast path for the most frequent command, a new position for one playing voice. Returns false
// if the command is anything else.
static bool try_fast_move(const command_context *context, const msg_voice_set *params)
{
    if ((params->present | MSG_VOICE_SET_VOICE_SETTINGS) !=
            (MSG_VOICE_SET_VOICE | MSG_VOICE_SET_VOICE_SETTINGS) ||
        params->voice_settings.present != MSG_VOICE_SETTINGS_POSITION)
        return false;
    voice_state *voice = name_table_find_object(&context->scene->names, context->request.session,
                                                MSG_OBJECT_VOICE, &params->voice);
    if (!voice || voice->predecessor)
        return false;
    for (voice_state *layer = voice; layer; layer = layer->next_layer)
        voice_settings_move(context, layer, params->voice_settings.position);
    return true;
}

bool handle_voice_set(command_context *context, const msg_voice_set *params)
{
    if (try_fast_move(context, params))
        return true;
    bool has_voice = params->present & MSG_VOICE_SET_VOICE;
    bool has_clip = params->present & MSG_VOICE_SET_CLIP;
    if (!has_voice && !has_clip)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "give \"voice\", or \"clip\" for all its voices");
    voice_selection selection;
    if (has_voice ? !selection_init_voice(context, &params->voice, &selection)
                  : !selection_init_clip(context, &params->clip, &selection))
        return false;
    if (selection_must_postpone(context, &selection))
        return selection_postpone(context, &selection);
    clip_state *clip = has_voice && has_clip ? clip_find_playable(context, &params->clip) : nullptr;
    if (has_voice && has_clip && !clip)
        return false;
    return !selection.is_live || set_selection(context, &selection, params, clip);
}

bool handle_voice_seek(command_context *context, const msg_voice_seek *params)
{
    voice_selection selection;
    if (!selection_init(context, &params->voice_choice, &selection) ||
        !check_seekable(context, &selection))
        return false;
    if (selection_must_postpone(context, &selection))
        return selection_postpone(context, &selection);
    seek_selection(context, &selection, params->seconds);
    return true;
}
