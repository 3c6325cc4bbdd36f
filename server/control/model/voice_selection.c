#include "control/model/voice_selection.h"

#include "control/core/lookup.h"
#include "control/model/clip.h"
#include "control/schedule/command_heap.h"
#include "control/schedule/scheduler.h"

bool selection_init_voice(command_context *context, const msg_ref *ref, voice_selection *selection)
{
    *selection = (voice_selection){};
    selection->binding =
        name_table_find(&context->scene->names, context->request.session, MSG_OBJECT_VOICE, ref);
    if (selection->binding && selection->binding->target) {
        selection->voice = (voice_state *)selection->binding->target;
        while (selection->voice->predecessor && selection->voice->start_frame > context->frame)
            selection->voice = selection->voice->predecessor;
        selection->target.voice = selection->voice->engine_voice;
        selection->is_live = true;
    }
    // A scheduled command's names were checked on arrival, and their tombstones may have expired.
    if (selection->binding || context->due != DUE_NOW ||
        scene_is_ref_known(context->scene, context->request.session, MSG_OBJECT_VOICE, ref))
        return true;
    return context_reject_unknown(context, MSG_OBJECT_VOICE, ref);
}

bool selection_init_clip(command_context *context, const msg_ref *clip_ref,
                         voice_selection *selection)
{
    *selection = (voice_selection){.target.scene = context->scene->engine_scene, .is_live = true};
    // Stopping all voices is exempt from the rate limit.
    if ((clip_ref || context->request.method->opcode != OP_VOICE_STOP) &&
        !context_consume_rate_limit(context, context->scene->usage.counts[RESOURCE_VOICES]))
        return false;
    if (!clip_ref)
        return true;
    selection->clip = clip_find(context, clip_ref);
    selection->target.pcm = selection->clip ? &selection->clip->pcm : nullptr;
    return selection->clip;
}

bool selection_init(command_context *context, const msg_voice_choice *choice,
                    voice_selection *selection)
{
    bool has_voice = choice->present & MSG_VOICE_CHOICE_VOICE;
    bool has_clip = choice->present & MSG_VOICE_CHOICE_CLIP;
    if (has_voice + has_clip + choice->all != 1)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "give one of \"voice\", \"clip\" and \"all\"");
    return has_voice ? selection_init_voice(context, &choice->voice, selection)
                     : selection_init_clip(context, has_clip ? &choice->clip : nullptr, selection);
}

bool selection_must_postpone(const command_context *context, const voice_selection *selection)
{
    return !selection->is_live && selection->binding && selection->binding->creators &&
           !context->is_timed;
}

bool selection_postpone(command_context *context, const voice_selection *selection)
{
    return scheduler_postpone(context, selection->binding->creators->due);
}

void selection_query(const command_context *context, const voice_selection *selection,
                     voice_report_callback callback, void *user)
{
    bool is_scheduled =
        selection->binding && selection->binding->creators && !selection->binding->has_had_target;
    if (selection->is_live)
        mixer_voice_query(context->control->engine, context->due, selection->target.voice, callback,
                          user);
    else
        callback(user, &(voice_report){.is_finished = !is_scheduled});
}

voice_state *selection_get_next_voice(const command_context *context,
                                      const voice_selection *selection, voice_state *last)
{
    if (selection->voice || !selection->is_live)
        return last ? last->next_layer : selection->voice;
    voice_state *next = last ? last->next : context->scene->voices;
    while (next && selection->clip && next->clip != selection->clip)
        next = next->next;
    return next;
}
