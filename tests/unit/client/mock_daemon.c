#include "tests/unit/client/mock_daemon.h"

#include "core/client_state.h"
#include "platform/os.h"
#include "platform/pipe.h"
#include "protocol/binary.h"
#include "protocol/json/json_record.h"
#include "protocol/support/macros.h"
#include "tests/unit/suite.h"

#include <stdio.h>
#include <string.h>

static const double TIMEOUT_SECONDS = 60;

struct daemon_pipe {
    os_mutex lock;
    os_condition changed;
    bool has_magic, is_stalled, is_writer_blocked, is_closed, is_unavailable;
    byte_buffer to_client, transcript, taken_transcript, uploaded;
    const void *results[MSG_OPCODE_LIMIT];
    const error_info *errors[MSG_OPCODE_LIMIT];
};

static daemon_pipe mock;
voltex_client *mock_client;

static void append_transcript(const char *text)
{
    for (; *text; text++)
        voltex__buffer_append(&mock.transcript, *text == '"' ? "'" : text, 1);
}

static void record_command(const msg_command *command)
{
    if (command->method->opcode == OP_CLIP_APPEND) {
        msg_bytes chunk = command->params.clip_append.data;
        voltex__buffer_append(&mock.uploaded, chunk.data, chunk.size);
        if (chunk.size == 0)
            append_transcript("!");
        else if (mock.transcript.size == 0 || mock.transcript.data[mock.transcript.size - 1] != '~')
            append_transcript("~");
    } else if (command->method->opcode != OP_SESSION_SYNC) {
        cJSON *params = json_encode_record(command->method->params, &command->params);
        char *text = cJSON_PrintUnformatted(params);
        char time[32];
        snprintf(time, sizeof time, "%c%g", command->timing == MSG_AT ? '@' : '+', command->time);
        append_transcript(command->method->name);
        append_transcript(text);
        append_transcript(command->timing == MSG_NOW ? "" : time);
        cJSON_free(text);
        cJSON_Delete(params);
    }
}

static void handle_command(const binary_frame *frame)
{
    msg_command command;
    msg_arena arena = {0};
    error_info error;
    if (voltex__binary_decode_command(frame, &command, &arena, &error)) {
        record_command(&command);
        const error_info *error_reply = mock.errors[frame->opcode];
        if (error_reply)
            voltex__binary_encode_error(&mock.to_client, frame->request, command.method,
                                        error_reply);
        else if (frame->request)
            voltex__binary_encode_result(&mock.to_client, frame->request, command.method,
                                         mock.results[frame->opcode]);
    } else {
        append_transcript(error.message);
    }
    voltex__msg_arena_free(&arena);
}

// The library writes only complete frames.
static void handle_frames(const uint8_t *data, size_t size)
{
    binary_frame frame;
    error_info error;
    for (size_t offset = 0; offset < size; offset += frame.size) {
        if (voltex__binary_parse_frame(data + offset, size - offset, &frame, &error) !=
            BINARY_COMPLETE) {
            append_transcript("an invalid frame");
            return;
        }
        if (frame.opcode == BINARY_OP_BATCH) {
            append_transcript("[");
            handle_frames(frame.body, frame.body_size);
            append_transcript("]");
        } else {
            handle_command(&frame);
        }
    }
}

static void unlock_and_wake(void)
{
    voltex__os_wake_all(&mock.changed);
    voltex__os_unlock(&mock.lock);
}

daemon_pipe *voltex__pipe_open(const char *address, double deadline, error_info *error)
{
    (void)address;
    (void)deadline;
    voltex__os_lock(&mock.lock);
    bool is_unavailable = mock.is_unavailable;
    mock.has_magic = mock.is_closed = false;
    mock.to_client.size = 0;
    voltex__os_unlock(&mock.lock);
    if (is_unavailable)
        *error =
            (error_info){.code = ERROR_CODE_DISCONNECTED, .message = "the mock is unavailable"};
    return is_unavailable ? nullptr : &mock;
}

void voltex__pipe_close(daemon_pipe *pipe)
{
    (void)pipe;
}

// Returns a few bytes at a time, so that frames arrive in fragments.
size_t voltex__pipe_read(daemon_pipe *pipe, void *data, size_t capacity)
{
    voltex__os_lock(&pipe->lock);
    while (pipe->to_client.size == 0 && !pipe->is_closed)
        voltex__os_wait(&pipe->changed, &pipe->lock);
    size_t max_size = pipe->to_client.size > 1000 ? capacity : 7;
    size_t size = MIN(pipe->to_client.size, max_size);
    if (size > 0)
        memcpy(data, pipe->to_client.data, size);
    voltex__buffer_consume(&pipe->to_client, size);
    voltex__os_unlock(&pipe->lock);
    return size;
}

bool voltex__pipe_write(daemon_pipe *pipe, const void *data, size_t size)
{
    voltex__os_lock(&pipe->lock);
    while (pipe->is_stalled && !pipe->is_closed) {
        pipe->is_writer_blocked = true;
        voltex__os_wake_all(&pipe->changed);
        voltex__os_wait(&pipe->changed, &pipe->lock);
    }
    pipe->is_writer_blocked = false;
    size_t skipped = pipe->has_magic ? 0 : BINARY_MAGIC_SIZE;
    bool ok = !pipe->is_closed && memcmp(data, BINARY_MAGIC, skipped) == 0;
    pipe->has_magic = true;
    if (ok)
        handle_frames((const uint8_t *)data + skipped, size - skipped);
    unlock_and_wake();
    return ok;
}

void voltex__pipe_interrupt(daemon_pipe *pipe)
{
    voltex__os_lock(&pipe->lock);
    pipe->is_closed = true;
    unlock_and_wake();
}

void mock_set_up(void)
{
    static const msg_session_hello_result hello = {.present = MSG_SESSION_HELLO_RESULT_CLOCK,
                                                   .clock = 100};
    mock = (daemon_pipe){.results[OP_SESSION_HELLO] = &hello};
    voltex__os_mutex_init(&mock.lock);
    voltex__os_condition_init(&mock.changed);
    voltex_connect_options options = voltex_connect_options_defaults();
    options.pipe = "mock";
    options.daemon = VOLTEX_DAEMON_SHARED;
    options.timeout = TIMEOUT_SECONDS;
    mock_client = voltex_connect(&options, nullptr);
    ck_assert_str_eq(mock_take_transcript(),
                     "session.hello{'version':1}session.watch{'interval':0.02}");
}

void mock_tear_down(void)
{
    voltex_disconnect(mock_client);
    voltex__buffer_free(&mock.to_client);
    voltex__buffer_free(&mock.transcript);
    voltex__buffer_free(&mock.taken_transcript);
    voltex__buffer_free(&mock.uploaded);
    voltex__os_condition_destroy(&mock.changed);
    voltex__os_mutex_destroy(&mock.lock);
}

const char *mock_take_transcript(void)
{
    ck_assert(!mock_client || voltex_sync(mock_client, TIMEOUT_SECONDS, nullptr));
    voltex__os_lock(&mock.lock);
    voltex__buffer_free(&mock.taken_transcript);
    mock.taken_transcript = mock.transcript;
    mock.transcript = (byte_buffer){0};
    voltex__os_unlock(&mock.lock);
    voltex__buffer_append(&mock.taken_transcript, "", 1);
    return (const char *)mock.taken_transcript.data;
}

msg_bytes mock_get_uploaded_bytes(void)
{
    return (msg_bytes){mock.uploaded.data, mock.uploaded.size};
}

void mock_set_result(uint16_t opcode, const void *result)
{
    mock.results[opcode] = result;
}

void mock_set_error(uint16_t opcode, const error_info *error)
{
    mock.errors[opcode] = error;
}

void mock_notify(uint16_t opcode, const void *params)
{
    voltex__os_lock(&mock.lock);
    voltex__binary_encode_notification(&mock.to_client, msg_get_method(opcode), params);
    unlock_and_wake();
}

void mock_send(const void *data, size_t size)
{
    voltex__os_lock(&mock.lock);
    voltex__buffer_append(&mock.to_client, data, size);
    unlock_and_wake();
}

void mock_set_stalled(bool is_stalled)
{
    voltex__os_lock(&mock.lock);
    mock.is_stalled = is_stalled;
    unlock_and_wake();
}

void mock_wait_for_blocked_writer(void)
{
    voltex__os_lock(&mock.lock);
    while (!mock.is_writer_blocked)
        voltex__os_wait(&mock.changed, &mock.lock);
    voltex__os_unlock(&mock.lock);
}

void mock_wait_for_empty_send_queue(void)
{
    voltex__os_lock(&mock_client->lock);
    while (mock_client->outgoing.ready.size > 0)
        voltex__os_wait_until(&mock_client->progress, &mock_client->lock,
                              voltex__os_get_seconds() + 0.001);
    voltex__os_unlock(&mock_client->lock);
}

void mock_disconnect(void)
{
    voltex__os_lock(&mock.lock);
    mock.is_closed = mock.is_unavailable = true;
    unlock_and_wake();
}

void mock_accept_connections(void)
{
    voltex__os_lock(&mock.lock);
    mock.is_unavailable = false;
    mock.transcript.size = mock.uploaded.size = 0;
    voltex__os_unlock(&mock.lock);
}

voltex_notification mock_expect_notification(voltex_notification_type type)
{
    voltex_notification notification;
    double deadline = voltex__os_get_seconds() + TIMEOUT_SECONDS;
    while (!voltex_poll(mock_client, &notification)) {
        ck_assert_msg(voltex__os_get_seconds() < deadline, "no notification arrived");
        voltex__os_lock(&mock.lock);
        voltex__os_wait_until(&mock.changed, &mock.lock, voltex__os_get_seconds() + 0.001);
        voltex__os_unlock(&mock.lock);
    }
    ck_assert_int_eq(notification.type, type);
    return notification;
}

void mock_expect_error(int code, const char *message_start)
{
    voltex_notification notification = mock_expect_notification(VOLTEX_NOTIFICATION_ERROR);
    ck_assert_msg(strncmp(notification.error.message, message_start, strlen(message_start)) == 0,
                  "got: %s", notification.error.message);
    ck_assert_int_eq(notification.error.code, code);
}

void mock_expect_no_notification(void)
{
    voltex_notification notification;
    ck_assert(!voltex_poll(mock_client, &notification));
}
