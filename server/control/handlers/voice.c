#include "base/memory.h"
#include "control/handlers/handlers.h"
#include "control/model/clip.h"
#include "control/model/event_instance.h"
#include "control/model/voice_position.h"
#include "control/model/voice_selection.h"
#include "control/model/voice_start.h"
#include "control/schedule/command_heap.h"
#include "control/schedule/scheduled_command.h"

#include <stdlib.h>
#include <utlist.h>

bool handle_voice_play(command_context *context, const msg_voice_play *params)
{
    clip_state *clip = clip_find_playable(context, &params->clip);
    return (clip && voice_start(context, &params->voice,
                                &(voice_start_params){clip, nullptr, &params->voice_settings,
                                                      params->fade})) ||
           voice_reject_start(context, &params->voice);
}

typedef struct scheduled_play {
    const msg_ref *voice;
    const msg_ref *clip;
} scheduled_play;

static void store_play_ref(void *user, msg_object_type object_type, bool creates,
                           const msg_ref *ref)
{
    scheduled_play *play = user;
    if (object_type == MSG_OBJECT_VOICE && creates)
        play->voice = ref;
    else if (object_type == MSG_OBJECT_CLIP)
        play->clip = ref;
}

static void cancel_play(scheduled_command *scheduled, const clip_state *clip_filter)
{
    static const msg_ref none;
    msg_command command;
    scheduled_play play = {&none, &none};
    scheduled_command_decode(scheduled, &command);
    voltex__msg_visit_refs(&command, store_play_ref, &play);
    scene_state *scene = scheduled->scene;
    const session_state *session = scheduled->request.session;
    if (clip_filter &&
        clip_filter != name_table_find_object(&scene->names, session, MSG_OBJECT_CLIP, play.clip))
        return;
    voice_notify_finished(scene, session, *play.voice, FINISH_STOPPED,
                          engine_get_clock(scene->control->engine));
    scheduled_command_cancel(scheduled, "it was stopped");
}

static void cancel_plays(const command_context *context, const voice_selection *selection)
{
    scheduled_command *scheduled = nullptr;
    scheduled_command *next = nullptr;
    if (selection->binding) {
        DL_FOREACH_SAFE2 (selection->binding->creators, scheduled, next, next_of_name)
            cancel_play(scheduled, nullptr);
    } else if (selection->target.scene) {
        DL_FOREACH_SAFE (context->scene->scheduled_plays, scheduled, next)
            cancel_play(scheduled, selection->clip);
        DL_FOREACH_SAFE (context->scene->deferred_commands, scheduled, next) {
            if (scheduled_command_starts_voice(scheduled))
                cancel_play(scheduled, selection->clip);
        }
    }
}

static void queue_action(const command_context *context, const voice_selection *selection,
                         voice_action action, float fade_seconds)
{
    const voice_state *layer = nullptr;
    for (voice_target target = {}; selection_get_next_target(selection, &layer, &target);)
        engine_add_voice_command(context->control->engine, context->due, target, action)
            ->fade_frames = control_seconds_to_frames(context->control, fade_seconds);
}

// A stop that is due before the voice's scheduled start cancels that start.
static void cancel_late_start(const command_context *context, const voice_selection *selection,
                              const msg_ref *ref)
{
    if (!selection->is_live && ref->id && selection->binding && selection->binding->creators)
        cancel_plays(context, selection);
}

// As in the mixer, a timed command for several voices skips those that start later.
static bool is_affected(const command_context *context, const voice_selection *selection,
                        const voice_state *voice)
{
    return selection->voice || context->due == DUE_NOW || voice->start_due <= context->due;
}

bool handle_voice_stop(command_context *context, const msg_voice_stop *params)
{
    voice_selection selection;
    if (!selection_init(context, &params->voice_choice, &selection))
        return false;
    queue_action(context, &selection, VOICE_STOP, params->fade);
    if (selection.voice || context->scene->counted_instance_count) {
        FOR_EACH_SELECTED (voice, context, &selection) {
            if (is_affected(context, &selection, voice))
                voice_mark_stopping(voice, context->frame);
        }
    }
    // An immediate stop also stops the timed plays under its name that were handled early.
    bool is_immediate = context->frame <= context->clock_frame;
    for (voice_state *successor = is_immediate ? selection.voice : nullptr;
         successor && (successor = successor->successor);)
        voice_stop_layers(context, successor);
    if (context->is_timed)
        cancel_late_start(context, &selection, &params->voice_choice.voice);
    else
        cancel_plays(context, &selection);
    return true;
}

static bool set_paused(command_context *context, const msg_voice_choice *choice, bool is_paused)
{
    voice_selection selection;
    if (!selection_init(context, choice, &selection))
        return false;
    if (selection_must_postpone(context, &selection))
        return selection_postpone(context, &selection);
    queue_action(context, &selection, is_paused ? VOICE_PAUSE : VOICE_RESUME, 0);
    FOR_EACH_SELECTED (voice, context, &selection) {
        if (is_affected(context, &selection, voice) &&
            context_claim_fields(context, &voice->header.writes, FIELD_SET_VOICE_PAUSE, 1)
                .final_fields) {
            voice->is_paused = is_paused;
            voice_position_update_pause(voice, context->frame);
        }
    }
    return true;
}

bool handle_voice_pause(command_context *context, const msg_voice_pause *params)
{
    return set_paused(context, &params->voice_choice, true);
}

bool handle_voice_resume(command_context *context, const msg_voice_resume *params)
{
    return set_paused(context, &params->voice_choice, false);
}

typedef struct status_query {
    pending_request request;
    const voice_state *voice; // freed only after the mixer commands that refer to it
} status_query;

static void reply_with_status(void *user, const voice_report *report)
{
    status_query *query = user;
    request_reply(&query->request,
                  &(msg_voice_get_result){.present = MSG_VOICE_GET_RESULT_ALL_FIELDS,
                                          .voice_status = voice_make_status(query->voice, report)});
    free(query);
}

bool handle_voice_get(command_context *context, const msg_voice_get *params)
{
    voice_selection selection;
    if (!selection_init_voice(context, &params->voice, &selection))
        return false;
    status_query *query = memory_allocate(1, sizeof *query);
    *query = (status_query){context_defer_reply(context), selection.voice};
    selection_query(context, &selection, reply_with_status, query);
    return true;
}
