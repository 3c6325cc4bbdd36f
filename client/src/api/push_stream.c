#include "api/push_stream.h"

#include "api/command.h"
#include "protocol/support/macros.h"

// A request id contains the low ID_BITS of the voice's id, and one bit that distinguishes this
// connection from the previous one.
enum {
    ID_BITS = 30,
    ID_MASK = (1U << ID_BITS) - 1
};

static uint32_t make_request_id(const voltex_client *client, uint64_t id)
{
    return PUSH_STREAM_FIRST_REQUEST | (client->connection_count & 1U) << ID_BITS |
           (uint32_t)(id & ID_MASK);
}

// Returns NULL unless voice `id` currently accepts samples.
static push_stream *find_stream(voltex_client *client, uint64_t id)
{
    cached_status *status = voltex__status_cache_find(&client->cache, MSG_OBJECT_VOICE, id);
    if (!status || !status->stream.frame_size || !client->is_connected)
        return NULL;
    if (status->stream.connection_number != client->connection_count)
        status->stream = (push_stream){.frame_size = status->stream.frame_size,
                                       .connection_number = client->connection_count};
    return &status->stream;
}

void voltex__push_stream_handle_reply(voltex_client *client, const binary_frame *frame)
{
    uint64_t id = client->last_id - ((client->last_id - frame->request) & ID_MASK);
    push_stream *stream =
        frame->request == make_request_id(client, id) ? find_stream(client, id) : NULL;
    if (!stream || !stream->is_query_pending)
        return;
    stream->is_query_pending = false;
    msg_voice_push_result result;
    error_info error;
    if (frame->opcode == OP_VOICE_PUSH &&
        voltex__binary_decode_reply(frame, msg_get_method(OP_VOICE_PUSH)->result, &result, NULL,
                                    &error) &&
        result.room >= stream->frames_since_query)
        stream->writable_frames = (uint32_t)result.room - stream->frames_since_query;
}

static void query_writable_frames(voltex_client *client, push_stream *stream, uint64_t id)
{
    if (stream->is_query_pending)
        return;
    msg_voice_push empty_push = {.present = MSG_VOICE_PUSH_VOICE, .voice.id = id};
    byte_buffer *batch = send_queue_get_size(&client->outgoing) < SEND_QUEUE_MAX_BYTES
                             ? voltex__send_queue_get_batch(&client->outgoing)
                             : NULL;
    stream->is_query_pending = batch && voltex__binary_encode_request(
                                            batch, msg_get_method(OP_VOICE_PUSH),
                                            make_request_id(client, id), MSG_NOW, 0, &empty_push);
    stream->frames_since_query = 0;
}

// Samples may fill only half of the send queue, so that commands still fit.
static size_t get_writable_frames(const voltex_client *client, const push_stream *stream)
{
    size_t queued_bytes = send_queue_get_size(&client->outgoing);
    size_t frames = queued_bytes < SEND_QUEUE_MAX_BYTES / 2
                        ? (SEND_QUEUE_MAX_BYTES / 2 - queued_bytes) / stream->frame_size
                        : 0;
    return MIN(frames, stream->writable_frames);
}

size_t voltex_voice_room(voltex_client *client, voltex_voice voice)
{
    if (!client)
        return 0;
    voltex__os_lock(&client->lock);
    push_stream *stream = find_stream(client, voice.id);
    if (stream)
        query_writable_frames(client, stream, voice.id);
    size_t writable_frames = stream ? get_writable_frames(client, stream) : 0;
    voltex__os_unlock(&client->lock);
    return writable_frames;
}

static size_t push_frames(voltex_client *client, uint64_t id, const void *samples, size_t frames)
{
    push_stream *stream = find_stream(client, id);
    if (!stream)
        return 0;
    size_t writable_frames = get_writable_frames(client, stream);
    size_t accepted_frames = MIN(frames, writable_frames);
    msg_voice_push params = {.present = MSG_VOICE_PUSH_VOICE | MSG_VOICE_PUSH_DATA,
                             .voice.id = id,
                             .data = {samples, accepted_frames * stream->frame_size}};
    client_command command = {"voltex_voice_push", OP_VOICE_PUSH, &params, NULL};
    error_info error;
    if (!voltex__command_validate(&command, &error)) {
        voltex__command_reject(client, &command, &error);
        return 0;
    }
    if (accepted_frames > 0 &&
        !voltex__command_append(client, &command, (command_schedule){.timing = MSG_NOW}))
        return 0;
    stream->writable_frames -= (uint32_t)accepted_frames;
    stream->frames_since_query += (uint32_t)accepted_frames;
    query_writable_frames(client, stream, id);
    return accepted_frames;
}

size_t voltex_voice_push(voltex_client *client, voltex_voice voice, const void *samples,
                         size_t frames)
{
    if (!client)
        return 0;
    voltex__os_lock(&client->lock);
    size_t accepted_frames = push_frames(client, voice.id, samples, frames);
    voltex__os_unlock(&client->lock);
    return accepted_frames;
}

void voltex_voice_end(voltex_client *client, voltex_voice voice)
{
    if (!client)
        return;
    voltex__os_lock(&client->lock);
    cached_status *status = voltex__status_cache_find(&client->cache, MSG_OBJECT_VOICE, voice.id);
    if (status)
        status->stream.frame_size = 0;
    voltex__os_unlock(&client->lock);
    msg_voice_push final_push = {
        .present = MSG_VOICE_PUSH_VOICE | MSG_VOICE_PUSH_END, .voice.id = voice.id, .end = true};
    voltex__command_send(client, &(client_command){__func__, OP_VOICE_PUSH, &final_push, NULL});
}
