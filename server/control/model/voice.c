#include "control/model/voice.h"

#include "base/memory.h"
#include "control/model/bus_removal.h"
#include "control/model/clip.h"
#include "control/model/event_instance.h"
#include "control/model/occlusion.h"
#include "control/model/source_binding.h"
#include "engine/include/queries.h"

#include <stdlib.h>
#include <utlist.h>

static constexpr int MAX_REPORTS_PER_INTERVAL = 128;

static uint64_t get_voice_bytes(const scene_state *scene)
{
    return sizeof(voice_state) + mixer_voice_get_memory_bytes(scene->control->engine);
}

void voice_notify_finished(const scene_state *scene, const session_state *creator, msg_ref ref,
                           finish_reason reason, int64_t frame)
{
    static const uint32_t reasons[] = {
        [FINISH_ENDED] = MSG_FINISH_REASON_ENDED,
        [FINISH_STOPPED] = MSG_FINISH_REASON_STOPPED,
        [FINISH_FAILED] = MSG_FINISH_REASON_FAILED,
    };
    if (ref_is_given(&ref))
        scene_notify(
            scene, creator, OP_VOICE_FINISHED,
            &(msg_voice_finished){.present = MSG_VOICE_FINISHED_ALL_FIELDS,
                                  .voice = ref,
                                  .reason = reasons[reason],
                                  .clock = control_frames_to_seconds(creator->control, frame)});
}

static void free_voice(void *user)
{
    voice_state *self = user;
    mixer_voice_free(self->engine_voice);
    quota_release(self->scene, RESOURCE_MEMORY, get_voice_bytes(self->scene));
    scene_release(self->scene);
    object_release(&self->header);
    free(self);
}

static void start_reporting(voice_state *self)
{
    self->is_reported = ref_is_given(&self->header.ref);
    if (self->is_reported)
        DL_APPEND2(self->header.creator->voices, self, prev_reported, next_reported);
}

void voice_link_successor(voice_state *predecessor, voice_state *successor)
{
    if (predecessor && predecessor->successor)
        predecessor->successor->predecessor = nullptr;
    if (successor && successor->predecessor)
        successor->predecessor->successor = nullptr;
    if (predecessor)
        predecessor->successor = successor;
    if (successor)
        successor->predecessor = predecessor;
}

// An instance's name moves to the next layer, so it is valid until the last layer finishes. Any
// other layer has at most a generated name, which is not transferred.
static void leave_instance(voice_state *self)
{
    bool is_first_layer = self->instance->layers == self;
    voice_state *next_layer = instance_remove_layer(self);
    if (!is_first_layer || !next_layer)
        return;
    name_table_transfer(&self->scene->names, &self->header, &next_layer->header);
    start_reporting(next_layer);
    self->is_reported = false;
    voice_link_successor(next_layer, self->successor);
}

static void on_finished(const voice_finish_event *event)
{
    voice_state *self = event->user;
    self->is_finished = true;
    source_bindings_release(self);
    occlusion_on_voice_finish(self);
    if (self->strip && self->scene->engine_scene)
        bus_remove(self->strip, DUE_NOW);
    DL_DELETE(self->scene->voices, self);
    if (self->is_reported)
        DL_DELETE2(self->header.creator->voices, self, prev_reported, next_reported);
    if (self->instance)
        leave_instance(self);
    voice_link_successor(self, nullptr);
    voice_link_successor(nullptr, self);
    name_table_unbind(&self->scene->names, &self->header, true);
    quota_release(self->scene, RESOURCE_VOICES, 1);
    if (self->is_reported)
        voice_notify_finished(self->scene, self->header.creator, self->header.ref, event->reason,
                              event->frame);
    engine_defer_free(self->scene->control->engine, free_voice, self);
}

bool voices_check_quota(command_context *context, size_t count)
{
    return quota_check(context->scene, RESOURCE_VOICES, count, &context->error) &&
           quota_check(context->scene, RESOURCE_MEMORY, count * get_voice_bytes(context->scene),
                       &context->error);
}

voice_state *voice_create(command_context *context, const msg_ref *ref)
{
    quota_add(context->scene, RESOURCE_VOICES, 1);
    quota_add(context->scene, RESOURCE_MEMORY, get_voice_bytes(context->scene));
    voice_state *voice = memory_allocate(1, sizeof *voice);
    object_init(&voice->header, MSG_OBJECT_VOICE, context->request.session, ref);
    voice->scene = scene_retain(context->scene);
    voice->start_due = context->due;
    voice->start_frame = context->frame;
    voice->stop_frame = INT64_MAX;
    voice->engine_voice = mixer_voice_create(context->control->engine, context->scene->engine_scene,
                                             on_finished, voice);
    name_table_bind(&context->scene->names, &voice->header);
    start_reporting(voice);
    DL_APPEND(context->scene->voices, voice);
    return voice;
}

msg_voice_status voice_make_status(const voice_state *self, const voice_report *report)
{
    double duration = self && !report->is_finished ? clip_get_info(self->clip).duration : 0;
    uint32_t state = report->is_paused ? MSG_VOICE_STATE_PAUSED : MSG_VOICE_STATE_PLAYING;
    return (msg_voice_status){.present = MSG_VOICE_STATUS_ALL_FIELDS,
                              .state = report->is_finished ? MSG_VOICE_STATE_STOPPED : state,
                              .seconds = report->seconds,
                              .duration = duration,
                              .is_virtual = report->is_virtual};
}

static void send_voice_state(void *user, const voice_report *report)
{
    const voice_state *self = user;
    if (!self->is_finished && !report->is_finished)
        session_notify(self->header.creator, OP_VOICE_STATE,
                       &(msg_voice_state){.present = MSG_VOICE_STATE_ALL_FIELDS,
                                          .voice = self->header.ref,
                                          .voice_status = voice_make_status(self, report)});
}

void voices_report_next(session_state *session)
{
    const voice_state *first = session->voices;
    for (size_t count = 0; session->voices && count < MAX_REPORTS_PER_INTERVAL; count++) {
        voice_state *next = session->voices;
        if (count && next == first)
            break;
        mixer_voice_query(session->control->engine, DUE_NOW, next->engine_voice, send_voice_state,
                          next);
        DL_DELETE2(session->voices, next, prev_reported, next_reported);
        DL_APPEND2(session->voices, next, prev_reported, next_reported);
    }
}
