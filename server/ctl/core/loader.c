#include "ctl/core/loader.h"

#include "ctl/input/fields.h"
#include "ctl/output/print.h"
#include "ctl/support/allocator.h"
#include "platform/file.h"
#include "platform/os.h"
#include "protocol/json/json.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>

static constexpr size_t CHUNK_SIZE = 192 << 10;

// Progress is shown only after a load has taken this long.
static constexpr double PROGRESS_DELAY_SECONDS = 0.3;

typedef struct load_job {
    ctl_context *context;
    const char *path;
    const cJSON *clip;
    double start_seconds;
    cJSON *reply;
} load_job;

static void on_message(void *user, const cJSON *message)
{
    load_job *self = user;
    if (value_has_string(message, "id", "load"))
        value_replace(&self->reply, value_copy(message));
}

static void show_progress(const load_job *self, const char *stage, double fraction)
{
    if (voltex__os_get_seconds() > self->start_seconds + PROGRESS_DELAY_SECONDS)
        print_progress("%s %3.0f%%  %s", stage, 100 * fraction, self->path);
}

static bool send_chunk(const load_job *self, msg_bytes data)
{
    msg_clip_append chunk = {.present = MSG_CLIP_APPEND_CLIP | MSG_CLIP_APPEND_DATA, .data = data};
    if (cJSON_IsString(self->clip))
        chunk.clip.name = self->clip->valuestring;
    else
        chunk.clip.id = (uint64_t)self->clip->valueint;
    byte_buffer line = {0};
    allocator_check(json_encode_notification(&line, msg_get_method(OP_CLIP_APPEND), &chunk));
    bool is_sent =
        channel_write(self->context->daemon, line.data, line.size, &self->context->error);
    voltex__buffer_free(&line);
    return is_sent;
}

static bool send_file(load_job *self, FILE *file, uint64_t size)
{
    error_info *error = &self->context->error;
    uint8_t *data = allocator_calloc(CHUNK_SIZE);
    bool ok = true;
    // A reply before the last chunk is an error reply, which ends the upload.
    for (uint64_t sent_size = 0; ok && sent_size < size && !self->reply;) {
        size_t chunk_size = fread(data, 1, MIN(size - sent_size, CHUNK_SIZE), file);
        ok = send_chunk(self, (msg_bytes){data, chunk_size}) &&
             (chunk_size ||
              set_error(error, ERROR_CODE_LOAD, "cannot read to the end of the file")) &&
             channel_poll(self->context->daemon, 0, error);
        sent_size += chunk_size;
        show_progress(self, "Sending", (double)sent_size / (double)size);
    }
    free(data);
    return ok;
}

static bool wait_for_reply(load_job *self)
{
    while (!self->reply) {
        if (!channel_poll(self->context->daemon, 2 * CTL_POLL_SECONDS, &self->context->error))
            return false;
        if (self->reply)
            break;
        cJSON *state =
            ctl_call(self->context, "clip.get", OBJECT({"clip", value_copy(self->clip)}));
        show_progress(self, "Loading", value_get_number(state, "progress"));
        cJSON_Delete(state);
    }
    const cJSON *error = value_get(self->reply, "error");
    return !error || channel_convert_error(error, &self->context->error);
}

static bool upload_file(load_job *self, const cJSON *params)
{
    error_info *error = &self->context->error;
    uint64_t size = 0;
    FILE *file = voltex__file_open(self->path, &size, error);
    if (!file)
        return false;
    cJSON *upload_params = value_copy(params);
    cJSON_DeleteItemFromObjectCaseSensitive(upload_params, "path");
    cJSON_AddNumberToObject(upload_params, "size", (double)size);
    cJSON *request =
        OBJECT({"id", STRING("load")}, {"method", STRING("clip.load")}, {"params", upload_params});
    bool is_loaded = channel_send(self->context->daemon, request, error) &&
                     (size || set_error(error, ERROR_CODE_LOAD, "the file is empty")) &&
                     send_file(self, file, size) && wait_for_reply(self);
    fclose(file);
    return is_loaded;
}

cJSON *loader_load_clip(ctl_context *context, cJSON *params)
{
    load_job job = {context, value_get_string(params, "path"), value_get(params, "clip"),
                    voltex__os_get_seconds(), nullptr};
    if (!*job.path || !job.clip)
        return ctl_call(context, "clip.load", params);
    channel_set_listener(context->daemon, on_message, &job);
    cJSON *result = nullptr;
    if (upload_file(&job, params))
        result = value_copy(value_get(job.reply, "result"));
    else
        set_error(&context->error, context->error.code, "%s: %s", job.path, context->error.message);
    channel_set_listener(context->daemon, nullptr, nullptr);
    print_clear_progress();
    cJSON_Delete(job.reply);
    cJSON_Delete(params);
    return result;
}

cJSON *loader_call(ctl_context *context, const char *method, cJSON *params)
{
    if (strcmp(method, "clip.load") == 0)
        return loader_load_clip(context, params);
    if (fields_resolve_path(params, &context->error))
        return ctl_call(context, method, params);
    cJSON_Delete(params);
    return nullptr;
}
