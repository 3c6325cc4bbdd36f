// Push streams: voices that play samples which their client writes into a ring.
#include "base/samples.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"
#include "control/model/clip.h"
#include "control/model/voice.h"
#include "control/model/voice_start.h"
#include "control/schedule/command_heap.h"
#include "control/schedule/scheduler.h"

#include <inttypes.h>
#include <math.h>

static clip_state *create_push_clip(command_context *context, const msg_voice_open *params)
{
    pcm_data pcm = {.rate = (uint32_t)params->rate,
                    .channels = (uint32_t)params->channels,
                    .format = params->format == MSG_SAMPLE_FORMAT_S16 ? PCM_S16 : PCM_F32};
    samples_get_default_speakers(pcm.speakers, pcm.channels);
    uint32_t frames = (uint32_t)((double)params->buffer * pcm.rate + 0.5);
    size_t frame_size = pcm.channels * pcm_get_sample_size(pcm.format);
    clip_state *clip =
        clip_create(context, &(msg_ref){}, (frames + STREAM_RING_HISTORY_FRAMES) * frame_size);
    if (!clip)
        return nullptr;
    clip->pcm = pcm;
    clip->stage = CLIP_READY;
    clip->prebuffer_frames = (uint32_t)fmaxf(1, params->latency * (float)pcm.rate);
    clip->push_ring = stream_ring_create(pcm.format, pcm.channels, frames);
    engine_prepare_rate(context->control->engine, pcm.rate);
    if (clip->push_ring)
        return clip;
    clip_release(clip);
    set_error(&context->error, ERROR_CODE_LIMIT, "there is no memory for the push stream's buffer");
    return nullptr;
}

static bool open_push_stream(command_context *context, const msg_voice_open *params)
{
    if (params->latency > params->buffer / 2)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "\"latency\" is %g; it must be at most half of \"buffer\", which is %g",
                         params->latency, params->buffer);
    clip_state *clip = create_push_clip(context, params);
    if (!clip)
        return false;
    bool has_started = voice_start(
        context, &params->voice, &(voice_start_params){clip, nullptr, &params->voice_settings, 0});
    clip_release(clip);
    return has_started;
}

bool handle_voice_open(command_context *context, const msg_voice_open *params)
{
    return open_push_stream(context, params) || voice_reject_start(context, &params->voice);
}

static bool push_frames(command_context *context, const clip_state *clip,
                        const msg_voice_push *params, msg_voice_push_result *result)
{
    if (!clip->push_ring || stream_ring_get_end(clip->push_ring) != STREAM_RING_NO_END)
        return set_error(&context->error, ERROR_CODE_PARAMS, "%s",
                         clip->push_ring
                             ? "this push stream has ended"
                             : "this voice plays a clip; create a push stream with voice.open");
    size_t frame_size = clip->pcm.channels * pcm_get_sample_size(clip->pcm.format);
    if (params->data.size % frame_size)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "\"data\" has %zu bytes; it must be a multiple of the frame size, %zu",
                         params->data.size, frame_size);
    size_t frames = params->data.size / frame_size;
    uint32_t writable_frames = stream_ring_get_writable_frames(clip->push_ring);
    // Without a reply, the client could not learn that only some frames were accepted.
    if (frames > writable_frames && !context->request.origin.reply_token)
        return set_error(&context->error, ERROR_CODE_LIMIT,
                         "\"data\" has %zu frames; the buffer can accept only %" PRIu32, frames,
                         writable_frames);
    result->frames =
        stream_ring_push(clip->push_ring, params->data.data,
                         frames < writable_frames ? (uint32_t)frames : writable_frames);
    result->room = stream_ring_get_writable_frames(clip->push_ring);
    if (params->end && frames <= writable_frames)
        stream_ring_finish(clip->push_ring);
    return true;
}

bool handle_voice_push(command_context *context, const msg_voice_push *params)
{
    const session_state *session = context->request.session;
    if (!scene_is_ref_known(context->scene, session, MSG_OBJECT_VOICE, &params->voice))
        return context_reject_unknown(context, MSG_OBJECT_VOICE, &params->voice);
    const name_binding *name =
        name_table_find(&context->scene->names, session, MSG_OBJECT_VOICE, &params->voice);
    if (name && !name->target && name->creators && !context->is_timed)
        return scheduler_postpone(context, name->creators->due);
    msg_voice_push_result result = {.present = MSG_VOICE_PUSH_RESULT_ALL_FIELDS};
    if (name && name->target &&
        !push_frames(context, ((voice_state *)name->target)->clip, params, &result))
        return false;
    context_reply(context, &result);
    return true;
}
