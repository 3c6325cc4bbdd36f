#include "control/model/source_binding.h"

#include "assets/stream.h"
#include "base/memory.h"
#include "control/model/clip.h"
#include "control/model/voice.h"
#include "control/recording/ref_rewriter.h"
#include "control/recording/writer.h"

#include <stdlib.h>
#include <utlist.h>

static constexpr size_t READER_BYTES = 1 << 20; // an upper bound for one stream reader

struct start_group {
    control_context *control;
    source_binding *waiters;
    size_t pending_count; // waiters that are not ready, plus one until the batch ends
};

typedef enum binding_stage {
    WAITING_FOR_CLIP,
    WAITING_FOR_READER,
    BINDING_READY,
    BINDING_FAILED,
} binding_stage;

// One source of one voice. It is freed once the mixer no longer uses it.
struct source_binding {
    voice_state *voice; // freed only after this binding
    clip_state *clip;
    voice_source source;
    bool is_looping;
    stream_reader *reader;
    source_binding *prev; // in the voice's list, oldest first
    source_binding *next;

    // The state of the wait for samples.
    start_group *start_group;
    binding_stage stage;
    int64_t due; // of the command that set this source; the ready command must not precede it
    pending_request request;
    clip_waiter clip_waiter;
    source_binding *prev_in_group;
    source_binding *next_in_group;
};

static void record_blocking(const source_binding *self, bool is_blocked)
{
    voice_state *voice = self->voice;
    // An event's first layer represents all of them, because they wait together.
    if (voice->scene->recorder && !voice->is_finished &&
        (voice->header.generated_name || ref_is_given(&voice->header.ref)))
        recorder_add_command(voice->scene, nullptr, OP_RECORDING_HOLD,
                             &(msg_recording_hold){MSG_RECORDING_HOLD_VOICE | MSG_RECORDING_HOLD_ON,
                                                   recorder_get_ref(voice->scene, &voice->header),
                                                   .on = is_blocked},
                             MAX(self->due, voice->start_due));
}

static void leave_start_group(start_group *group, source_binding *self)
{
    record_blocking(self, false);
    DL_DELETE2(group->waiters, self, prev_in_group, next_in_group);
    self->start_group = nullptr;
    session_release(self->request.session);
}

static void decrement_pending(start_group *group)
{
    if (--group->pending_count)
        return;
    while (group->waiters) {
        source_binding *binding = group->waiters;
        voice_action action =
            binding->stage == BINDING_READY ? VOICE_SOURCE_READY : VOICE_SOURCE_FAILED;
        binding->source.is_ready = true;
        engine_add_voice_command(group->control->engine, binding->due,
                                 (voice_target){.voice = binding->voice->engine_voice}, action)
            ->source = binding->source;
        leave_start_group(group, binding);
    }
    free(group);
}

void start_group_close(control_context *control)
{
    if (control->open_start_group)
        decrement_pending(control->open_start_group);
    control->open_start_group = nullptr;
}

static void complete_binding(source_binding *self, binding_stage outcome, const error_info *error)
{
    if (error)
        request_send_error(&self->request, error);
    self->stage = outcome;
    decrement_pending(self->start_group);
}

static void on_reader_ready(void *user, const error_info *error)
{
    source_binding *self = user;
    if (self->start_group)
        complete_binding(self, error ? BINDING_FAILED : BINDING_READY, error);
    self->clip->scene->control->needs_flush = true;
}

static void release_reader_quota(scene_state *scene)
{
    quota_release(scene, RESOURCE_STREAMS, 1);
    quota_release(scene, RESOURCE_MEMORY, READER_BYTES);
}

static bool open_reader(source_binding *self, error_info *error)
{
    const clip_state *clip = self->clip;
    if (!quota_acquire_with_memory(clip->scene, RESOURCE_STREAMS, READER_BYTES, error))
        return false;
    uint32_t frame =
        pcm_get_frame_at_time(&clip->pcm, self->source.start_seconds, self->is_looping);
    self->reader = stream_reader_open(clip->stream, frame, self->is_looping, on_reader_ready, self);
    if (!self->reader) {
        release_reader_quota(clip->scene);
        return set_error(error, ERROR_CODE_LIMIT, "there is no memory for another stream");
    }
    self->source.ring = stream_reader_get_ring(self->reader);
    self->stage = WAITING_FOR_READER;
    return true;
}

static void on_clip_loaded(clip_waiter *waiter)
{
    source_binding *self = CONTAINER_OF(waiter, source_binding, clip_waiter);
    error_info error;
    if (self->clip->stage == CLIP_FAILED)
        complete_binding(self, BINDING_FAILED, nullptr); // the load has reported the error
    else if (!self->clip->stream)
        complete_binding(self, BINDING_READY, nullptr);
    else if (!open_reader(self, &error))
        complete_binding(self, BINDING_FAILED, &error);
}

static void start_waiting(source_binding *self, const pending_request *request)
{
    control_context *control = self->clip->scene->control;
    if (!control->open_start_group) {
        control->open_start_group = memory_allocate(1, sizeof(start_group));
        *control->open_start_group = (start_group){.control = control, .pending_count = 1};
    }
    self->start_group = control->open_start_group;
    self->start_group->pending_count++;
    DL_APPEND2(self->start_group->waiters, self, prev_in_group, next_in_group);
    self->request = *request;
    self->request.origin.reply_token = nullptr;
    session_retain(request->session);
    record_blocking(self, true);
    clip_add_waiter(self->clip, &self->clip_waiter, on_clip_loaded);
}

static void stop_waiting(source_binding *self)
{
    start_group *group = self->start_group;
    if (!group)
        return;
    leave_start_group(group, self);
    if (self->stage == WAITING_FOR_CLIP)
        clip_remove_waiter(self->clip, &self->clip_waiter);
    if (self->stage < BINDING_READY)
        decrement_pending(group);
}

static void free_binding(void *user)
{
    source_binding *self = user;
    stop_waiting(self);
    if (self->reader) {
        stream_reader_close(self->reader);
        release_reader_quota(self->clip->scene);
    }
    DL_DELETE(self->voice->source_bindings, self);
    clip_release(self->clip);
    free(self);
}

// A source that a timed command replaces plays until that command is due.
static void release_latest_binding(voice_state *self, bool is_immediate)
{
    for (source_binding *binding = self->source_bindings; is_immediate && binding;
         binding = binding->next)
        stop_waiting(binding);
    if (self->source_bindings)
        engine_defer_free(self->scene->control->engine, free_binding, self->source_bindings->prev);
}

void source_bindings_release(voice_state *self)
{
    release_latest_binding(self, true);
}

void source_binding_add(voice_state *self, clip_state *clip, double start_seconds, int64_t due,
                        const pending_request *request)
{
    control_context *control = self->scene->control;
    source_binding *binding = memory_allocate(1, sizeof *binding);
    *binding = (source_binding){.voice = self,
                                .clip = clip_retain(clip),
                                .source = {.pcm = &clip->pcm,
                                           .ring = clip->push_ring,
                                           .start_seconds = start_seconds,
                                           .generation = ++self->source_generation,
                                           .prebuffer_frames = clip->prebuffer_frames,
                                           .is_ready = clip->stage == CLIP_READY && !clip->stream &&
                                                       !control->groups_ready_voices},
                                .is_looping = self->is_looping,
                                .due = due};
    voice_command *command = engine_add_voice_command(
        control->engine, due, (voice_target){.voice = self->engine_voice}, VOICE_SET);
    command->fields = VOICE_FIELD_SOURCE;
    command->source = binding->source;
    release_latest_binding(self, due == DUE_NOW);
    DL_APPEND(self->source_bindings, binding);
    self->clip = clip;
    if (!binding->source.is_ready)
        start_waiting(binding, request);
}

void source_binding_change(const command_context *context, voice_state *self, clip_state *clip,
                           double start_seconds)
{
    if (self->clip_change_frame > context->frame)
        return; // the pending clip change supersedes this one
    int64_t pending_due = self->source_bindings->prev->due;
    double pending_start_seconds = self->source_bindings->prev->source.start_seconds;
    if (clip)
        self->clip_change_frame = context->frame;
    source_binding_add(self, clip ? clip : self->clip, start_seconds, context->due,
                       &context->request);
    if (self->source_change_frame > context->frame)
        source_binding_add(self, self->clip, pending_start_seconds, pending_due, &context->request);
    else
        self->source_change_frame = context->frame;
}

bool source_binding_check_readers(command_context *context, size_t count)
{
    return quota_check(context->scene, RESOURCE_STREAMS, count, &context->error) &&
           quota_check(context->scene, RESOURCE_MEMORY, count * READER_BYTES, &context->error);
}

bool source_binding_is_waiting(const voice_state *voice)
{
    return voice->source_bindings->prev->start_group;
}
