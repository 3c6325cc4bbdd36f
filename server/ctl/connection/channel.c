#include "ctl/connection/channel.h"

#include "ctl/support/allocator.h"
#include "platform/os.h"
#include "protocol/support/buffer.h"

#include <stdlib.h>
#include <string.h>

static constexpr int CONNECT_TIMEOUT_SECONDS = 5;
static constexpr size_t READ_SIZE = 16 << 10;
// The reader thread blocks above this many unread bytes, as when the output goes to a pager.
// The limit is lifted during a write, because the daemon stops reading from a client that does
// not read its replies.
static constexpr size_t MAX_UNREAD_SIZE = 16 << 20;

static const char call_id[] = "voltexctl";

struct channel {
    daemon_pipe *pipe;
    os_thread reader;
    channel_listener listener;
    void *user;
    cJSON *reply;
    double timeout_seconds; // for a reply, in seconds; 0 for none
    bool is_reply_overdue;  // the last call timed out, and its reply has not been discarded yet

    os_mutex lock; // guards the members below
    os_condition changed;
    byte_buffer unread;
    size_t complete_size; // bytes of complete lines in `unread`
    bool is_writing;
    bool has_ended;
};

static size_t get_complete_lines_size(const char *text, size_t size)
{
    while (size && text[size - 1] != '\n')
        size--;
    return size;
}

static void run_reader_thread(void *user)
{
    channel *self = user;
    for (bool has_ended = false; !has_ended;) {
        char chunk[READ_SIZE];
        size_t size = voltex__pipe_read(self->pipe, chunk, sizeof chunk);
        size_t complete_size = get_complete_lines_size(chunk, size);
        voltex__os_lock(&self->lock);
        while (self->complete_size > MAX_UNREAD_SIZE && !self->is_writing && !self->has_ended)
            voltex__os_wait(&self->changed, &self->lock);
        if (!size || !voltex__buffer_append(&self->unread, chunk, size))
            self->has_ended = true;
        else if (complete_size)
            self->complete_size = self->unread.size - size + complete_size;
        has_ended = self->has_ended;
        voltex__os_wake_all(&self->changed);
        voltex__os_unlock(&self->lock);
    }
}

channel *channel_adopt(daemon_pipe *pipe)
{
    channel *self = allocator_calloc(sizeof *self);
    self->pipe = pipe;
    voltex__os_mutex_init(&self->lock);
    voltex__os_condition_init(&self->changed);
    allocator_check(voltex__os_thread_start(&self->reader, run_reader_thread, self));
    return self;
}

channel *channel_open(const char *address, error_info *error)
{
    daemon_pipe *pipe =
        voltex__pipe_open(address, voltex__os_get_seconds() + CONNECT_TIMEOUT_SECONDS, error);
    if (pipe)
        return channel_adopt(pipe);
    set_error(error, error->code, "cannot connect to %s: %s", address, error->message);
    return nullptr;
}

void channel_close(channel *self)
{
    if (!self)
        return;
    voltex__os_lock(&self->lock);
    self->has_ended = true;
    voltex__os_wake_all(&self->changed);
    voltex__os_unlock(&self->lock);
    voltex__pipe_interrupt(self->pipe);
    voltex__os_thread_join(&self->reader);
    voltex__pipe_close(self->pipe);
    voltex__os_condition_destroy(&self->changed);
    voltex__os_mutex_destroy(&self->lock);
    voltex__buffer_free(&self->unread);
    cJSON_Delete(self->reply);
    free(self);
}

void channel_set_listener(channel *self, channel_listener listener, void *user)
{
    self->listener = listener;
    self->user = user;
}

void channel_set_timeout(channel *self, double seconds)
{
    self->timeout_seconds = seconds;
}

static bool set_closed_error(error_info *error)
{
    return set_error(error, ERROR_CODE_DISCONNECTED, "the daemon closed the connection");
}

static void set_writing(channel *self, bool is_writing)
{
    voltex__os_lock(&self->lock);
    self->is_writing = is_writing;
    voltex__os_wake_all(&self->changed);
    voltex__os_unlock(&self->lock);
}

bool channel_write(channel *self, const void *line, size_t size, error_info *error)
{
    set_writing(self, true);
    bool is_written =
        voltex__pipe_write(self->pipe, line, size) && voltex__pipe_write(self->pipe, "\n", 1);
    set_writing(self, false);
    return is_written || set_closed_error(error);
}

bool channel_send(channel *self, cJSON *message, error_info *error)
{
    char *line = cJSON_PrintUnformatted(message);
    bool is_sent = channel_write(self, line, strlen(line), error);
    free(line);
    cJSON_Delete(message);
    return is_sent;
}

static void dispatch_message(channel *self, cJSON *message)
{
    // The daemon replies with a null id if it cannot parse the request.
    if (value_has_string(message, "id", call_id) || cJSON_IsNull(value_get(message, "id"))) {
        value_replace(&self->reply, message);
        return;
    }
    const cJSON *first = cJSON_IsArray(message) ? message->child : message;
    for (const cJSON *item = first; item && self->listener; item = item->next)
        self->listener(self->user, item);
    cJSON_Delete(message);
}

bool channel_poll(channel *self, double seconds, error_info *error)
{
    double deadline = voltex__os_get_seconds() + seconds;
    byte_buffer lines = {0};
    voltex__os_lock(&self->lock);
    for (bool has_time = seconds > 0; has_time && !self->complete_size && !self->has_ended;)
        has_time = voltex__os_wait_until(&self->changed, &self->lock, deadline);
    if (self->complete_size) {
        allocator_append(&lines, self->unread.data, self->complete_size);
        voltex__buffer_consume(&self->unread, self->complete_size);
        self->complete_size = 0;
        voltex__os_wake_all(&self->changed);
    }
    bool is_open = lines.size || !self->has_ended;
    voltex__os_unlock(&self->lock);

    for (size_t offset = 0; offset < lines.size;) {
        const char *line = (const char *)lines.data + offset;
        size_t size = (size_t)((const char *)memchr(line, '\n', lines.size - offset) - line);
        dispatch_message(self, cJSON_ParseWithLength(line, size));
        offset += size + 1;
    }
    voltex__buffer_free(&lines);
    return is_open || set_closed_error(error);
}

bool channel_convert_error(const cJSON *error_object, error_info *error)
{
    const cJSON *code = value_get(error_object, "code");
    return set_error(error, code ? (error_code)code->valueint : ERROR_CODE_SYSTEM, "%s",
                     value_get_string(error_object, "message"));
}

static bool set_timeout_error(channel *self, error_info *error)
{
    self->is_reply_overdue = true;
    return set_error(error, ERROR_CODE_TIMEOUT, "the daemon is not replying");
}

static bool discard_overdue_reply(channel *self, error_info *error)
{
    if (!self->is_reply_overdue)
        return true;
    if (!channel_poll(self, 0, error) || (!self->reply && !set_timeout_error(self, error)))
        return false;
    value_replace(&self->reply, nullptr);
    self->is_reply_overdue = false;
    return true;
}

cJSON *channel_call(channel *self, const char *method, cJSON *params, error_info *error)
{
    if (!discard_overdue_reply(self, error)) {
        cJSON_Delete(params);
        return nullptr;
    }
    cJSON *request =
        OBJECT({"id", STRING(call_id)}, {"method", STRING(method)}, {"params", params});
    bool is_open = channel_send(self, request, error);
    double deadline = voltex__os_get_seconds() + self->timeout_seconds;
    while (is_open && !self->reply) {
        is_open = channel_poll(self, 1, error);
        if (is_open && !self->reply && self->timeout_seconds > 0 &&
            voltex__os_get_seconds() >= deadline)
            is_open = set_timeout_error(self, error);
    }
    cJSON *result = cJSON_DetachItemFromObjectCaseSensitive(self->reply, "result");
    if (is_open && !result)
        channel_convert_error(value_get(self->reply, "error"), error);
    value_replace(&self->reply, nullptr);
    return result;
}

bool channel_execute(channel *self, const char *method, cJSON *params, error_info *error)
{
    cJSON *result = channel_call(self, method, params, error);
    bool ok = result;
    cJSON_Delete(result);
    return ok;
}
