#include "control/model/clip.h"

#include "assets/stream.h"
#include "base/memory.h"
#include "base/paths.h"
#include "control/core/lookup.h"
#include "control/recording/writer.h"
#include "engine/include/voice_commands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

clip_state *clip_retain(clip_state *self)
{
    self->reference_count++;
    return self;
}

static void release_memory(clip_state *self)
{
    quota_release(self->scene, RESOURCE_MEMORY, self->memory_bytes);
    self->memory_bytes = 0;
}

static bool acquire_memory(clip_state *self, uint64_t bytes, error_info *error)
{
    if (!quota_acquire(self->scene, RESOURCE_MEMORY, bytes, error))
        return false;
    self->memory_bytes += bytes;
    return true;
}

// The mixer reads a clip only through voices, which keep their reference until the mixer is done.
void clip_release(clip_state *self)
{
    if (--self->reference_count)
        return;
    release_memory(self);
    quota_release(self->scene, RESOURCE_CLIPS, 1);
    scene_release(self->scene);
    pcm_release(&self->pcm);
    if (self->stream)
        stream_source_release(self->stream);
    if (self->push_ring)
        stream_ring_destroy(self->push_ring);
    object_release(&self->header);
    free(self->error_message);
    free(self->path);
    free(self);
}

clip_state *clip_find(command_context *context, const msg_ref *ref)
{
    return context_find_object(context, MSG_OBJECT_CLIP, ref);
}

void clip_remove_waiter(clip_state *self, clip_waiter *waiter)
{
    DL_DELETE(self->waiters, waiter);
}

bool clip_check_loaded(const clip_state *self, error_info *error)
{
    return self->stage != CLIP_FAILED ||
           set_error(error, ERROR_CODE_LOAD, "%s did not load: %s",
                     object_describe(&self->header).text, self->error_message);
}

bool clip_check_resident(const clip_state *self, error_info *error)
{
    return clip_check_loaded(self, error) &&
           (!self->stream ||
            set_error(error, ERROR_CODE_PARAMS, "%s is streamed; load it with \"stream\" false",
                      object_describe(&self->header).text));
}

void clip_register(clip_state *self)
{
    self->is_unloaded = false;
    name_table_bind(&self->scene->names, &self->header);
    clip_retain(self);
    DL_APPEND(self->scene->clips, self);
}

void clip_unload(clip_state *self)
{
    self->is_unloaded = true;
    name_table_unbind(&self->scene->names, &self->header, false);
    DL_DELETE(self->scene->clips, self);
    clip_release(self);
}

msg_clip_info clip_get_info(const clip_state *self)
{
    if (self->stage != CLIP_READY)
        return (msg_clip_info){};
    const pcm_data *pcm = &self->pcm;
    uint64_t loop_points = MSG_CLIP_INFO_LOOP_START | MSG_CLIP_INFO_LOOP_END;
    return (msg_clip_info){
        .present = MSG_CLIP_INFO_ALL_FIELDS & ~(pcm->loop_end ? 0 : loop_points),
        .rate = pcm->rate,
        .channels = pcm->channels,
        .frames = pcm->frames,
        .duration = (double)pcm->frames / pcm->rate,
        .loop_start = pcm->loop_start,
        .loop_end = pcm->loop_end,
        .memory_bytes = (int64_t)self->memory_bytes,
        .streamed = self->stream != nullptr,
    };
}

// For an upload, the transfer is the first half of the progress and decoding is the second.
float clip_get_progress(const clip_state *self)
{
    if (self->stage == CLIP_UPLOADING)
        return (float)self->source.bytes.size / (float)self->upload_size / 2;
    if (self->stage != CLIP_DECODING)
        return self->stage == CLIP_READY;
    float decoded = (float)load_job_get_progress(self->job);
    return self->upload_size ? (1 + decoded) / 2 : decoded;
}

// Runs the waiters, sends clip.loaded and releases the load's reference, after success or failure.
static void end_load(clip_state *self)
{
    session_state *session = self->header.creator;
    while (self->waiters) {
        clip_waiter *waiter = self->waiters;
        clip_remove_waiter(self, waiter);
        waiter->on_load_complete(waiter);
    }
    scene_notify(self->scene, session, OP_CLIP_LOADED,
                 &(msg_clip_loaded){.present = MSG_CLIP_LOADED_ALL_FIELDS,
                                    .clip = self->header.ref,
                                    .state = self->stage == CLIP_READY ? MSG_CLIP_STATE_LOADED
                                                                       : MSG_CLIP_STATE_FAILED,
                                    .clip_info = clip_get_info(self)});
    DL_DELETE2(session->loading_clips, self, prev_loading, next_loading);
    async_request_end(&self->async);
    if (self->replaced)
        clip_release(self->replaced);
    self->replaced = nullptr;
    clip_release(self);
}

static void clear_load_job(clip_state *self)
{
    self->job = nullptr;
    self->scene->control->running_job_count--;
}

void clip_fail(clip_state *self, const error_info *error)
{
    if (self->job) {
        load_job_cancel(self->job);
        clear_load_job(self);
    }
    voltex__buffer_free(&self->source.bytes);
    release_memory(self);
    self->stage = CLIP_FAILED;
    self->error_message = memory_copy_string(error->message);
    request_reject(&self->async.request, error);
    if (self->replaced && !self->is_unloaded) {
        clip_unload(self);
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the load still holds a reference
        clip_register(self->replaced);
    }
    end_load(self);
}

static bool set_loop_points(const clip_state *self, pcm_data *pcm, error_info *error)
{
    if (self->loop_start < 0 && self->loop_end < 0)
        return true;
    int64_t default_end = pcm->loop_end ? pcm->loop_end : pcm->frames;
    int64_t start = self->loop_start < 0 ? pcm->loop_start : self->loop_start;
    int64_t end = self->loop_end < 0 ? default_end : self->loop_end;
    if (start >= end || end > pcm->frames)
        return set_error(error, ERROR_CODE_PARAMS,
                         "\"loop_start\" is %" PRId64 " and \"loop_end\" is %" PRId64
                         "; they must be in that order, within the clip's %" PRIu32 " frames",
                         start, end, pcm->frames);
    pcm->loop_start = (uint32_t)start;
    pcm->loop_end = (uint32_t)end;
    return true;
}

static void complete_load(clip_state *self, pcm_data *pcm, stream_source *stream)
{
    error_info error;
    release_memory(self);
    if (!set_loop_points(self, pcm, &error) ||
        !acquire_memory(self, stream ? stream_source_get_size(stream) : pcm_get_memory_bytes(pcm),
                        &error)) {
        pcm_release(pcm);
        if (stream)
            stream_source_release(stream);
        clip_fail(self, &error);
        return;
    }
    if (stream && pcm->loop_end)
        stream_source_set_loop(stream, pcm->loop_start, pcm->loop_end);
    self->pcm = *pcm;
    self->stream = stream;
    self->stage = CLIP_READY;
    if (self->scene->recorder)
        recorder_write_clip(self);
    engine_prepare_rate(self->scene->control->engine, pcm->rate);
    request_reply(&self->async.request,
                  &(msg_clip_load_result){.present = MSG_CLIP_LOAD_RESULT_ALL_FIELDS,
                                          .clip_info = clip_get_info(self)});
    end_load(self);
}

static void on_decoded(void *user, pcm_data *pcm, const error_info *error)
{
    clip_state *self = user;
    control_context *control = self->scene->control;
    stream_source *stream = pcm ? load_job_take_stream(self->job) : nullptr;
    clear_load_job(self);
    if (pcm)
        complete_load(self, pcm, stream);
    else
        clip_fail(self, error);
    control->needs_flush = true;
}

static void start_decoding(clip_state *self, const char *path)
{
    control_context *control = self->scene->control;
    self->stage = CLIP_DECODING;
    self->source.path = path;
    self->source.name = path ? nullptr : self->header.source;
    self->source.output_rate = control->rate;
    self->source.max_bytes =
        quota_get_remaining(self->scene, RESOURCE_MEMORY) + self->memory_bytes + 1;
    self->source.credentials = self->header.creator->credentials;
    self->job = loader_start(control->loader, &self->source, on_decoded, self);
    self->source = (load_source){};
    control->running_job_count++;
}

void clip_append(clip_state *self, msg_bytes data)
{
    error_info error;
    byte_buffer *bytes = &self->source.bytes;
    if (data.size > self->upload_size - bytes->size) {
        set_error(&error, ERROR_CODE_PARAMS, "the upload has more bytes than its \"size\" of %zu",
                  self->upload_size);
        clip_fail(self, &error);
    } else if (!voltex__buffer_reserve(bytes, self->upload_size - bytes->size) ||
               !voltex__buffer_append(bytes, data.data, data.size)) {
        set_error(&error, ERROR_CODE_LIMIT, "there is no memory for %zu bytes", self->upload_size);
        clip_fail(self, &error);
    } else if (bytes->size == self->upload_size) {
        start_decoding(self, nullptr);
    }
}

clip_state *clip_create(command_context *context, const msg_ref *ref, uint64_t bytes)
{
    if (!quota_acquire(context->scene, RESOURCE_CLIPS, 1, &context->error))
        return nullptr;
    clip_state *clip = memory_allocate(1, sizeof *clip);
    object_init(&clip->header, MSG_OBJECT_CLIP, context->request.session, ref);
    clip->scene = scene_retain(context->scene);
    clip->reference_count = 1;
    clip->is_unloaded = true;
    clip->serial = ++context->control->last_clip_serial;
    if (acquire_memory(clip, bytes, &context->error))
        return clip;
    clip_release(clip);
    return nullptr;
}

static void store_load_params(clip_state *clip, const msg_clip_load *params)
{
    load_streaming streaming = params->stream ? LOAD_STREAM_YES : LOAD_STREAM_NO;
    clip->is_raw = params->present & MSG_CLIP_LOAD_FORMAT;
    clip->upload_size = params->data.size + (size_t)params->size;
    clip->loop_start = params->present & MSG_CLIP_LOAD_LOOP_START ? params->loop_start : -1;
    clip->loop_end = params->present & MSG_CLIP_LOAD_LOOP_END ? params->loop_end : -1;
    clip->source = (load_source){
        .is_raw = clip->is_raw,
        .raw_format = params->format == MSG_SAMPLE_FORMAT_S16 ? PCM_S16 : PCM_F32,
        .raw_rate = (uint32_t)params->rate,
        .raw_channels = (uint32_t)params->channels,
        .streaming = params->present & MSG_CLIP_LOAD_STREAM ? streaming : LOAD_STREAM_BY_LENGTH,
    };
}

static void register_replacing(clip_state *self)
{
    session_state *session = self->header.creator;
    const msg_ref refs[] = {{.id = self->header.ref.id}, {.name = self->header.ref.name}};
    for (size_t index = 0; index < COUNT_OF(refs); index++) {
        clip_state *old_clip =
            name_table_find_object(&self->scene->names, session, MSG_OBJECT_CLIP, &refs[index]);
        if (old_clip && !self->replaced && old_clip->stage != CLIP_FAILED)
            self->replaced = clip_retain(old_clip);
        if (old_clip)
            clip_unload(old_clip);
    }
    clip_register(self);
}

// The load holds its own reference to the clip.
static void begin_load(clip_state *self, pending_request request)
{
    self->stage = CLIP_UPLOADING;
    async_request_begin(&self->async, request);
    clip_retain(self);
    DL_APPEND2(request.session->loading_clips, self, prev_loading, next_loading);
}

clip_state *clip_create_lazy(command_context *context, const msg_clip_load *params)
{
    clip_state *clip = clip_create(context, &params->clip, 0);
    if (clip) {
        store_load_params(clip, params);
        clip->path = memory_copy_string(params->path);
    }
    return clip;
}

void clip_add_waiter(clip_state *self, clip_waiter *waiter,
                     void (*on_load_complete)(clip_waiter *self))
{
    if (self->stage == CLIP_LAZY) {
        begin_load(self, (pending_request){.session = session_retain(self->header.creator),
                                           .method = msg_get_method(OP_CLIP_LOAD)});
        start_decoding(self, self->path);
    }
    waiter->on_load_complete = on_load_complete;
    if (self->stage < CLIP_READY)
        DL_APPEND(self->waiters, waiter);
    else
        on_load_complete(waiter);
}

bool clip_load(command_context *context, const msg_clip_load *params)
{
    clip_state *clip =
        clip_create(context, &params->clip, params->data.size + (uint64_t)params->size);
    if (!clip)
        return false;
    session_state *session = context->request.session;
    store_load_params(clip, params);
    begin_load(clip, context_defer_reply(context));
    register_replacing(clip);

    if (params->present & MSG_CLIP_LOAD_PATH) {
        clip->header.source = memory_copy_string(params->path);
        char *path = path_join(session->directory, params->path);
        start_decoding(clip, path);
        free(path);
    } else if (params->present & MSG_CLIP_LOAD_DATA) {
        clip_append(clip, params->data);
    }
    clip_release(clip);
    return true;
}

static bool has_ref(const clip_state *self, const msg_ref *ref)
{
    const msg_ref *clip_ref = &self->header.ref;
    return ref->id ? clip_ref->id == ref->id
                   : clip_ref->name && strcmp(clip_ref->name, ref->name) == 0;
}

clip_state *clip_find_upload(const session_state *session, const msg_ref *ref)
{
    clip_state *clip = nullptr;
    if (session->current_scene)
        clip =
            name_table_find_object(&session->current_scene->names, session, MSG_OBJECT_CLIP, ref);
    if (clip && clip->stage == CLIP_UPLOADING && clip->header.creator == session)
        return clip;
    DL_FOREACH2 (session->loading_clips, clip, next_loading) {
        if (clip->stage == CLIP_UPLOADING && has_ref(clip, ref))
            break;
    }
    return clip;
}

static void cancel_loads(session_state *session, bool (*matches)(const clip_state *),
                         const char *reason)
{
    error_info error;
    set_error(&error, ERROR_CODE_CANCELLED, "%s", reason);
    clip_state *clip = nullptr;
    clip_state *next = nullptr;
    DL_FOREACH_SAFE2 (session->loading_clips, clip, next, next_loading) {
        if (matches(clip))
            clip_fail(clip, &error);
    }
}

static bool is_uploading(const clip_state *self)
{
    return self->stage == CLIP_UPLOADING;
}

void clips_cancel_uploads(session_state *session)
{
    cancel_loads(session, is_uploading, "the connection ended before the upload was complete");
}

static bool is_scene_closed(const clip_state *self)
{
    return !self->scene->engine_scene;
}

void clips_cancel_unused_loads(session_state *session)
{
    cancel_loads(session, is_scene_closed, "its scene closed");
}

clip_state *clip_find_playable(command_context *context, const msg_ref *ref)
{
    clip_state *clip = clip_find(context, ref);
    return clip && clip_check_loaded(clip, &context->error) ? clip : nullptr;
}
