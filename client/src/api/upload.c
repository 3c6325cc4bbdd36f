#include "api/upload.h"

#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CLIP_BYTES = INT32_MAX,
    MAX_PENDING_UPLOAD_BYTES = 1024 * 1024 * 1024 // in total; a single job may be larger
};

// Creates a job with a copy of `source`, which is the path or the clip's bytes. Returns NULL on
// failure.
static upload_job *create_job(const client_command *load, msg_bytes source, bool is_path,
                              error_info *error)
{
    // The size of a file is 1 until voltex__upload_patch_size sets it.
    size_t size = is_path ? 1 : source.size;
    msg_clip_load *params = load->params;
    params->size = (int64_t)size;
    params->present |= MSG_CLIP_LOAD_SIZE;
    if (!source.data) {
        set_error(error, ERROR_CODE_PARAMS, "\"%s\" is null", is_path ? "path" : "data");
        return NULL;
    }
    if (!voltex__command_validate(load, error))
        return NULL;
    char *absolute_path =
        is_path ? voltex__file_get_absolute_path((const char *)source.data) : NULL;
    size_t absolute_path_size = absolute_path ? strlen(absolute_path) + 1 : 0;
    size_t memory_size = sizeof(upload_job) + source.size + absolute_path_size;
    upload_job *job = is_path && !absolute_path ? NULL : malloc(memory_size);
    if (job) {
        *job = (upload_job){.function_name = load->function_name,
                            .size = size,
                            .memory_size = memory_size,
                            .reference_count = 1};
        memcpy(job->data, source.data, source.size);
        job->path = absolute_path
                        ? memcpy(job->data + source.size, absolute_path, absolute_path_size)
                        : NULL;
    } else {
        set_error(error, ERROR_CODE_SYSTEM, "out of memory");
    }
    free(absolute_path);
    return job;
}

static bool check_memory_limit(const voltex_client *client, const upload_job *job,
                               error_info *error)
{
    return client->pending_upload_bytes == 0 ||
           (uint64_t)client->pending_upload_bytes + job->memory_size <= MAX_PENDING_UPLOAD_BYTES ||
           set_error(error, ERROR_CODE_LIMIT, "more than %d MiB of clips are waiting to be sent",
                     MAX_PENDING_UPLOAD_BYTES / (1024 * 1024));
}

// A load is never scheduled: the thread's schedule remains for the command that uses the clip.
static uint64_t start_upload(voltex_client *client, const client_command *load, msg_bytes source,
                             bool is_path)
{
    if (!client)
        return 0;
    error_info error;
    upload_job *job = create_job(load, source, is_path, &error);

    voltex__os_lock(&client->lock);
    uint64_t id = 0;
    size_t batch_size = client->outgoing.open_batch.size;
    if (!job || !check_memory_limit(client, job, &error)) {
        voltex__command_reject(client, load, &error);
    } else if (voltex__command_append(client, load, (command_schedule){.timing = MSG_NOW})) {
        id = job->clip_id = load->created->id;
        job->frame_offset = batch_size > 0 ? batch_size : sizeof(binary_header);
        client->pending_upload_bytes += job->memory_size;
        voltex__upload_queue_push(&client->outgoing.open_uploads, job);
        job = NULL;
    }
    voltex__os_unlock(&client->lock);
    free(job);
    return id;
}

uint64_t voltex__upload_file(voltex_client *client, const client_command *load, const char *path)
{
    msg_bytes source = {(const uint8_t *)path, path ? strlen(path) + 1 : 0};
    return start_upload(client, load, source, true);
}

uint64_t voltex__upload_memory(voltex_client *client, const client_command *load, const void *data,
                               size_t size)
{
    return start_upload(client, load, (msg_bytes){data, size}, false);
}

upload_job *voltex__upload_restart(voltex_client *client, upload_job *retained_job,
                                   uint64_t clip_id)
{
    upload_job *job = retained_job ? retained_job : malloc(sizeof *job);
    if (!job)
        return NULL;
    if (!retained_job)
        *job =
            (upload_job){.function_name = "restoring", .clip_id = clip_id, .is_data_missing = true};
    if (job->path || job->is_data_missing)
        job->size = 1;
    voltex__os_lock(&client->lock);
    job->reference_count++;
    client->pending_upload_bytes += job->memory_size;
    client->outgoing.committed_upload_count++;
    cached_status *status = voltex__status_cache_find(&client->cache, MSG_OBJECT_CLIP, clip_id);
    if (status && status->clip.state == MSG_CLIP_STATE_FAILED)
        status->clip.state = MSG_CLIP_STATE_LOADING;
    voltex__os_unlock(&client->lock);
    return job;
}

void voltex__upload_finish(voltex_client *client, upload_job *job)
{
    voltex__os_lock(&client->lock);
    client->pending_upload_bytes -= job->memory_size;
    client->finished_upload_count++;
    voltex__os_unlock(&client->lock);
    voltex__upload_release(client, job);
    voltex__os_wake_all(&client->progress);
}

void voltex__upload_release(voltex_client *client, upload_job *job)
{
    voltex__os_lock(&client->lock);
    bool is_last = --job->reference_count == 0;
    voltex__os_unlock(&client->lock);
    if (is_last)
        free(job);
}

FILE *voltex__upload_open_file(const upload_job *job, size_t *size, error_info *error)
{
    uint64_t file_size = 0;
    FILE *file = voltex__file_open(job->path, &file_size, error);
    if (!file)
        return NULL;
    if (file_size == 0 || file_size > MAX_CLIP_BYTES) {
        set_error(error, ERROR_CODE_LOAD, "%s",
                  file_size ? "the file is 2 GiB or larger" : "the file is empty");
        fclose(file);
        return NULL;
    }
    *size = (size_t)file_size;
    return file;
}

// On failure the size is unchanged. The uploader thread then meets the same error and reports it.
void voltex__upload_patch_size(upload_job *job, byte_buffer *frames)
{
    error_info error;
    size_t size = 0;
    FILE *file = voltex__upload_open_file(job, &size, &error);
    if (!file)
        return;
    fclose(file);

    uint8_t *frame_address = frames->data + job->frame_offset;
    binary_frame frame;
    msg_command load;
    msg_arena arena = {0};
    byte_buffer rewritten = {0};
    if (voltex__binary_parse_frame(frame_address, frames->size - job->frame_offset, &frame,
                                   &error) == BINARY_COMPLETE &&
        voltex__binary_decode_command(&frame, &load, &arena, &error)) {
        load.params.clip_load.size = (int64_t)size;
        if (voltex__binary_encode_command(&rewritten, &load)) {
            memcpy(frame_address, rewritten.data, frame.size);
            job->size = size;
        }
    }
    voltex__buffer_free(&rewritten);
    voltex__msg_arena_free(&arena);
}
