#include "control/model/clip.h"
#include "base/memory.h"
#include "control/handlers/handlers.h"

static bool check_source(command_context *context, const msg_clip_load *params)
{
    error_info *error = &context->error;
    if (context->is_timed && (params->present & MSG_CLIP_LOAD_SIZE))
        return set_error(error, ERROR_CODE_PARAMS,
                         "an upload begins immediately, so \"size\" takes no \"at\" or \"after\"");
    uint64_t sources =
        params->present & (MSG_CLIP_LOAD_PATH | MSG_CLIP_LOAD_DATA | MSG_CLIP_LOAD_SIZE);
    if (!sources || (sources & (sources - 1)))
        return set_error(error, ERROR_CODE_PARAMS, "give one of \"path\", \"data\" and \"size\"");
    if (sources == MSG_CLIP_LOAD_DATA && params->data.size == 0)
        return set_error(error, ERROR_CODE_PARAMS, "\"data\" is empty");

    const uint64_t raw = MSG_CLIP_LOAD_FORMAT | MSG_CLIP_LOAD_RATE | MSG_CLIP_LOAD_CHANNELS;
    if ((params->present & raw) != 0 && (params->present & raw) != raw)
        return set_error(error, ERROR_CODE_PARAMS,
                         "raw samples need all of \"format\", \"rate\" and \"channels\"");
    return true;
}

bool handle_clip_load(command_context *context, const msg_clip_load *params)
{
    if (check_source(context, params) && clip_load(context, params))
        return true;
    // A client that chose the id does not wait for a reply, so it needs clip.loaded too.
    if (params->clip.id)
        session_notify(context->request.session, OP_CLIP_LOADED,
                       &(msg_clip_loaded){
                           MSG_CLIP_LOADED_ALL_FIELDS, params->clip, MSG_CLIP_STATE_FAILED, {}});
    return false;
}

bool handle_clip_append(command_context *context, const msg_clip_append *params)
{
    session_state *session = context->request.session;
    clip_state *upload = clip_find_upload(session, &params->clip);
    if (upload && params->source && !upload->header.source)
        upload->header.source = memory_copy_string(params->source);
    if (upload && params->data.size == 0) {
        error_info error;
        set_error(&error, ERROR_CODE_CANCELLED, "the client cancelled the upload");
        clip_fail(upload, &error);
    } else if (upload) {
        clip_append(upload, params->data);
    }
    // A client may send more parts before it learns that the load was rejected. Those get no error.
    if (upload || (params->clip.id && params->clip.id <= session->highest_id))
        return true;
    const clip_state *clip = clip_find(context, &params->clip);
    if (clip && clip->stage != CLIP_FAILED)
        return set_error(&context->error, ERROR_CODE_PARAMS, "this clip has no upload in progress");
    return clip;
}

bool handle_clip_unload(command_context *context, const msg_clip_unload *params)
{
    clip_state *clip = clip_find(context, &params->clip);
    if (clip)
        clip_unload(clip);
    return clip;
}

bool handle_clip_get(command_context *context, const msg_clip_get *params)
{
    static const uint32_t states[] = {
        [CLIP_LAZY] = MSG_CLIP_STATE_UNLOADED,    [CLIP_UPLOADING] = MSG_CLIP_STATE_LOADING,
        [CLIP_DECODING] = MSG_CLIP_STATE_LOADING, [CLIP_READY] = MSG_CLIP_STATE_LOADED,
        [CLIP_FAILED] = MSG_CLIP_STATE_FAILED,
    };
    const clip_state *clip = name_table_find_object(
        &context->scene->names, context->request.session, MSG_OBJECT_CLIP, &params->clip);
    msg_clip_get_result result = {.present = MSG_CLIP_GET_RESULT_ALL_FIELDS,
                                  .state = MSG_CLIP_STATE_UNLOADED};
    if (clip) {
        result.state = states[clip->stage];
        result.progress = clip_get_progress(clip);
        result.clip_info = clip_get_info(clip);
    }
    context_reply(context, &result);
    return true;
}
