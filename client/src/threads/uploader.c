// The uploader thread: reads clips and adds them to the send queue one chunk at a time, so that a
// commit waits behind at most two chunks.
#include "threads/threads.h"

#include "api/upload.h"
#include "core/client_state.h"
#include "protocol/support/macros.h"
#include "protocol/validate.h"

#include <inttypes.h>

enum {
    CHUNK_SIZE = 64 * 1024,
    CLIP_SOURCE_REVISION = 1 // earlier daemons reject the "source" of clip.append
};

typedef struct uploader_state {
    voltex_client *client;
    byte_buffer frame;
    byte_buffer chunk; // the read buffer for a file
} uploader_state;

static bool has_failed(voltex_client *client, const upload_job *job)
{
    const cached_status *status =
        voltex__status_cache_find(&client->cache, MSG_OBJECT_CLIP, job->clip_id);
    return status && status->clip.state == MSG_CLIP_STATE_FAILED;
}

// Adds the file's path, for the daemon's error messages. A path that is not valid text is omitted.
static void add_source(voltex_client *client, const upload_job *job, msg_clip_append *append)
{
    voltex__os_lock(&client->lock);
    bool is_supported = client->daemon_revision >= CLIP_SOURCE_REVISION;
    voltex__os_unlock(&client->lock);
    msg_clip_append with_source = *append;
    with_source.present |= MSG_CLIP_APPEND_SOURCE;
    with_source.source = (const char *)job->data;
    error_info error;
    if (is_supported && job->path &&
        voltex__validate_record(msg_get_method(OP_CLIP_APPEND)->params, &with_source, &error))
        *append = with_source;
}

// Returns whether to send the remaining chunks: the client is connected and the load has not
// failed.
static bool send_chunk(uploader_state *self, const upload_job *job, msg_bytes chunk)
{
    voltex_client *client = self->client;
    msg_clip_append append = {.present = MSG_CLIP_APPEND_CLIP | MSG_CLIP_APPEND_DATA,
                              .clip.id = job->clip_id,
                              .data = chunk};
    add_source(client, job, &append);
    bool is_encoded = voltex__binary_encode_request(&self->frame, msg_get_method(OP_CLIP_APPEND), 0,
                                                    MSG_NOW, 0, &append);
    voltex__os_lock(&client->lock);
    while (client->is_connected && client->outgoing.ready_upload_bytes >= CHUNK_SIZE)
        voltex__os_wait(&client->uploader_wake, &client->lock);
    if (client->is_connected &&
        !(is_encoded && voltex__send_queue_add_upload_frames(&client->outgoing, &self->frame)))
        voltex__client_close_with_error(client, ERROR_CODE_SYSTEM, "out of memory");
    self->frame.size = 0;
    voltex__os_wake_all(&client->writer_wake);
    bool should_continue = client->is_connected && !has_failed(client, job);
    voltex__os_unlock(&client->lock);
    return should_continue;
}

// `file` is NULL for a clip in memory.
static bool send_chunks(uploader_state *self, const upload_job *job, FILE *file, error_info *error)
{
    if (file && !voltex__buffer_reserve(&self->chunk, CHUNK_SIZE))
        return set_error(error, ERROR_CODE_SYSTEM, "out of memory");
    for (size_t offset = 0; offset < job->size; offset += CHUNK_SIZE) {
        size_t size = MIN(job->size - offset, CHUNK_SIZE);
        if (file && fread(self->chunk.data, 1, size, file) != size) {
            os_error_text cause = voltex__os_get_last_error();
            return set_error(error, ERROR_CODE_LOAD, "%s",
                             ferror(file) ? cause.text
                                          : "the file changed while it was being read");
        }
        if (!send_chunk(self, job, (msg_bytes){file ? self->chunk.data : job->data + offset, size}))
            break;
    }
    return true;
}

static bool send_file(uploader_state *self, const upload_job *job, error_info *error)
{
    size_t size = 0;
    FILE *file = voltex__upload_open_file(job, &size, error);
    if (!file)
        return false;
    bool ok = size == job->size
                  ? send_chunks(self, job, file, error)
                  : set_error(error, ERROR_CODE_LOAD, "the file changed while it was being read");
    fclose(file);
    return ok;
}

// Reports `error` to the game, and sends an empty chunk. That makes the daemon fail the clip and
// the voices that wait for it.
static void abort_upload(uploader_state *self, const upload_job *job, error_info *error)
{
    voltex_client *client = self->client;
    if (job->is_data_missing)
        set_error(error, ERROR_CODE_LIMIT,
                  "clip %" PRIu64 " did not fit in \"restore_memory\"; load it again",
                  job->clip_id);
    else
        set_error(error, error->code, "cannot read \"%s\": %s", (const char *)job->data,
                  error->message);
    voltex__os_lock(&client->lock);
    if (client->is_connected)
        voltex__notification_queue_push_error(&client->notifications, job->function_name,
                                              msg_get_method(OP_CLIP_LOAD), error);
    client->aborted_upload_count++;
    voltex__os_unlock(&client->lock);
    send_chunk(self, job, (msg_bytes){0});
}

// Waits for a job. Returns NULL when the queue is empty and the writer thread has exited.
static upload_job *wait_for_job(voltex_client *client)
{
    voltex__os_lock(&client->lock);
    client->is_uploading = false;
    voltex__os_wake_all(&client->progress);
    while (!client->is_writer_done && !client->uploads.first)
        voltex__os_wait(&client->uploader_wake, &client->lock);
    upload_job *job = voltex__upload_queue_pop(&client->uploads);
    client->is_uploading = job != NULL;
    voltex__os_unlock(&client->lock);
    return job;
}

void voltex__uploader_run(void *user_data)
{
    uploader_state self = {.client = user_data};
    for (upload_job *job = NULL; (job = wait_for_job(self.client)) != NULL;) {
        error_info error;
        if (job->is_data_missing ||
            !(job->path ? send_file(&self, job, &error) : send_chunks(&self, job, NULL, &error)))
            abort_upload(&self, job, &error);
        voltex__upload_finish(self.client, job);
    }
    voltex__buffer_free(&self.frame);
    voltex__buffer_free(&self.chunk);
}
