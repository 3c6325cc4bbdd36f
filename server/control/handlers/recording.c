// scene.record, and the methods by which a recording reproduces the timing of the live run.
#include "control/core/lookup.h"
#include "control/dispatch/state_dump.h"
#include "control/handlers/handlers.h"
#include "control/model/effect.h"
#include "control/model/hrtf.h"
#include "control/model/occlusion.h"
#include "control/model/voice_selection.h"
#include "control/recording/writer.h"

#include <inttypes.h>

bool handle_recording_begin(command_context *context, const msg_recording_begin *params)
{
    if (context->control->device)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "a recording is played by voltexaudiod render");
    if (params->version > RECORDING_VERSION)
        return set_error(&context->error, ERROR_CODE_VERSION,
                         "this recording has version %" PRId64
                         "; this daemon reads up to version %d",
                         params->version, RECORDING_VERSION);
    context->request.session->is_replay = true;
    context->request.session->is_reading_recording = true;
    return true;
}

static bool check_replay(command_context *context)
{
    return context->request.session->is_replay ||
           set_error(&context->error, ERROR_CODE_PARAMS,
                     "this method is only for a recording, after recording.begin");
}

bool handle_recording_ahead(command_context *context, const msg_recording_ahead *params)
{
    if (!check_replay(context))
        return false;
    context->request.session->frames_ahead = params->frames;
    return true;
}

bool handle_recording_lag(command_context *context, const msg_recording_lag *params)
{
    if (!check_replay(context))
        return false;
    context->request.session->lag = *params;
    return true;
}

bool handle_recording_hold(command_context *context, const msg_recording_hold *params)
{
    if (!check_replay(context))
        return false;
    if (params->present & MSG_RECORDING_HOLD_EFFECT) {
        effect_state *effect = context_find_object(context, MSG_OBJECT_EFFECT, &params->effect);
        if (effect)
            effect_state_set_blocked(effect, params->on, context->due);
        return true;
    }
    voice_selection selection;
    if (!selection_init_voice(context, &params->voice, &selection))
        return false;
    FOR_EACH_SELECTED (voice, context, &selection)
        engine_add_voice_command(context->control->engine, context->due,
                                 (voice_target){.voice = voice->engine_voice},
                                 params->on ? VOICE_BLOCK : VOICE_UNBLOCK);
    return true;
}

bool handle_recording_shadow(command_context *context, const msg_recording_shadow *params)
{
    voice_selection selection;
    if (!check_replay(context) || !selection_init_voice(context, &params->voice, &selection))
        return false;
    FOR_EACH_SELECTED (voice, context, &selection)
        occlusion_send_result(voice, (occlusion_result){0, params->occlusion, params->obstruction},
                              context->due, params->fade);
    return true;
}

bool handle_recording_head(command_context *context, const msg_recording_head *params)
{
    return check_replay(context) &&
           scene_set_hrtf_from_bytes(context, params->present ? &params->data : nullptr);
}

bool handle_scene_record(command_context *context, const msg_scene_record *params)
{
    bool is_recording = context->scene->recorder;
    if (context->is_timed || !context->control->device)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "this method needs a running daemon, and takes no \"at\" or \"after\"");
    if (is_recording && recorder_get_session(context->scene) != context->request.session)
        return set_error(&context->error, ERROR_CODE_LIMIT,
                         "another connection is recording this scene");
    if (params->on && !is_recording) {
        recorder_start(context);
        state_dump_write(context);
    }
    if (!params->on && is_recording)
        recorder_stop_and_reply(context);
    return true;
}
