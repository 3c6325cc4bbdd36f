// The reader thread: receives frames from the daemon.
#include "threads/threads.h"

#include "api/push_stream.h"
#include "api/query.h"
#include "client/generated/struct_maps.h"
#include "core/client_state.h"
#include "marshal/result_export.h"

#include <string.h>

enum {
    READ_SIZE = 64 * 1024
};

// Returns whether `error` is the daemon's error for an upload that the library aborted and has
// already reported.
static bool is_duplicate_error(voltex_client *client, const msg_error *error)
{
    if (client->aborted_upload_count == 0 || error->code != ERROR_CODE_CANCELLED ||
        !error->method || strcmp(error->method, msg_get_method(OP_CLIP_LOAD)->name) != 0)
        return false;
    client->aborted_upload_count--;
    return true;
}

// A voice that waits for its clip is reported with a duration of 0, and keeps its cached position.
static void update_voice(voltex_client *client, const msg_voice_state *notification)
{
    cached_status *status =
        voltex__status_cache_find(&client->cache, MSG_OBJECT_VOICE, notification->voice.id);
    if (!status)
        return;
    msg_voice_status *cached = &status->voice.voice_status;
    cached->state = notification->voice_status.state;
    if (cached->duration > 0 && notification->voice_status.duration == 0)
        return;
    status->has_wrapped |=
        status->report_time > 0 && notification->voice_status.seconds < cached->seconds;
    status->report_time = voltex__clock_read(&client->clock, voltex__os_get_seconds());
    if (cached->seconds != notification->voice_status.seconds ||
        status->position_change_time == 0 || notification->voice_status.duration == 0)
        status->position_change_time = status->report_time;
    *cached = notification->voice_status;
}

// Returns false for a clip that was only reloaded into a new daemon.
static bool update_clip(voltex_client *client, const msg_clip_loaded *notification)
{
    cached_status *status =
        voltex__status_cache_find(&client->cache, MSG_OBJECT_CLIP, notification->clip.id);
    bool is_reload = status ? status->clip.state == notification->state
                            : notification->clip.id <= client->last_restored_id;
    if (status) {
        status->clip.state = notification->state;
        status->clip.progress = notification->state == MSG_CLIP_STATE_LOADED ? 1 : 0;
        status->clip.clip_info = notification->clip_info;
    }
    return !is_reload;
}

// Returns whether voltex_poll should deliver the notification.
static bool update_state(voltex_client *client, uint16_t opcode, const union msg_any *message)
{
    switch (opcode) {
    case OP_ERROR:
        return !is_duplicate_error(client, &message->error);
    case OP_SERVER_CLOCK:
        voltex__clock_update(&client->clock, message->server_clock.clock, voltex__os_get_seconds());
        break;
    case OP_VOICE_STATE:
        update_voice(client, &message->voice_state);
        break;
    case OP_VOICE_FINISHED:
        voltex__status_cache_remove(&client->cache, MSG_OBJECT_VOICE,
                                    message->voice_finished.voice.id);
        break;
    case OP_CLIP_LOADED:
        return update_clip(client, &message->clip_loaded);
    default:
        break;
    }
    return voltex__notification_maps[opcode] != NULL;
}

static bool handle_handshake_reply(voltex_client *client, const binary_frame *frame,
                                   error_info *error)
{
    if (frame->opcode == OP_ERROR)
        return voltex__result_decode_error(frame, error);
    msg_session_hello_result hello;
    msg_arena arena = {0};
    bool ok = voltex__binary_decode_reply(frame, msg_get_method(OP_SESSION_HELLO)->result, &hello,
                                          &arena, error);
    voltex__msg_arena_free(&arena);
    if (ok) {
        voltex__clock_resync(&client->clock, hello.clock, voltex__os_get_seconds());
        client->daemon_revision = hello.revision;
    }
    client->is_handshake_done = ok;
    voltex__os_wake_all(&client->writer_wake);
    return ok;
}

static bool handle_reply(voltex_client *client, const binary_frame *frame, error_info *error)
{
    bool ok = true;
    voltex__os_lock(&client->lock);
    if (!client->is_handshake_done)
        ok = handle_handshake_reply(client, frame, error);
    else if (frame->request >= PUSH_STREAM_FIRST_REQUEST)
        voltex__push_stream_handle_reply(client, frame);
    else
        voltex__query_handle_reply(client, frame);
    voltex__os_unlock(&client->lock);
    return ok;
}

static bool handle_notification(voltex_client *client, const binary_frame *frame, error_info *error)
{
    const msg_method *method = msg_get_method(frame->opcode);
    if (!method || !method->is_notification)
        return true; // The notification is from a newer daemon.

    union msg_any message;
    msg_arena arena = {0};
    bool ok = voltex__binary_decode_reply(frame, method->params, &message, &arena, error);
    if (ok) {
        voltex__os_lock(&client->lock);
        voltex__clock_translate(client->clock.base, method->params, &message);
        if (client->is_open)
            voltex__name_table_assign_handles(&client->names, method->params, &message);
        if (update_state(client, frame->opcode, &message) && !client->is_disconnect_polled)
            voltex__notification_queue_push(&client->notifications, method, &message);
        voltex__os_unlock(&client->lock);
    }
    voltex__msg_arena_free(&arena);
    return ok;
}

static bool handle_frames(voltex_client *client, byte_buffer *received, error_info *error)
{
    for (size_t offset = 0;;) {
        binary_frame frame;
        binary_parse_result parse_result = voltex__binary_parse_frame(
            received->data + offset, received->size - offset, &frame, error);
        if (parse_result == BINARY_PARTIAL) {
            voltex__buffer_consume(received, offset);
            return true;
        }
        if (parse_result == BINARY_INVALID ||
            (!frame.request && !handle_notification(client, &frame, error)))
            return set_error(error, error->code, "the daemon sent an invalid frame: %s",
                             error->message);
        if (frame.request && !handle_reply(client, &frame, error))
            return false;
        offset += frame.size;
    }
}

static bool receive_frames(voltex_client *client, byte_buffer *received, error_info *error)
{
    if (!voltex__buffer_reserve(received, READ_SIZE))
        return set_error(error, ERROR_CODE_SYSTEM, "out of memory");
    size_t size = voltex__pipe_read(client->pipe, received->data + received->size, READ_SIZE);
    if (size == 0)
        return set_error(error, ERROR_CODE_DISCONNECTED, "the daemon closed the connection");
    received->size += size;
    return handle_frames(client, received, error);
}

// The client reconnects only if the daemon closed the connection. After any other error that daemon
// may still have the scene, so the client closes.
static void handle_disconnect(voltex_client *client, const error_info *error)
{
    if (client->is_connected && error->code != ERROR_CODE_DISCONNECTED)
        voltex__client_close_with_error(client, error->code, error->message);
    if (client->is_connected)
        voltex__notification_queue_push_connection_change(&client->notifications,
                                                          VOLTEX_NOTIFICATION_DISCONNECTED, error);
    if (client->is_open)
        client->disconnect_error = *error;
    client->is_connected = client->is_reading = false;
    voltex__query_abort_all(client);
    voltex__pipe_interrupt(client->pipe);
    voltex__os_wake_all(&client->writer_wake);
    voltex__os_wake_all(&client->uploader_wake);
    voltex__os_wake_all(&client->progress);
}

void voltex__reader_run(void *user_data)
{
    voltex_client *client = user_data;
    byte_buffer received = {0};
    error_info error;
    while (receive_frames(client, &received, &error))
        continue;
    voltex__buffer_free(&received);
    voltex__os_lock(&client->lock);
    handle_disconnect(client, &error);
    voltex__os_unlock(&client->lock);
}
