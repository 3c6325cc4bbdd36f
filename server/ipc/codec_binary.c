// The binary codec: the magic bytes, then length-prefixed frames that start with a session.hello.
#include "ipc/protocol_output.h"
#include "ipc/protocol_state.h"
#include "protocol/binary.h"

#include <string.h>

static bool encode_reply(protocol_session *session, const pending_reply *reply,
                         const msg_method *method, const void *result, const error_info *error)
{
    return error
               ? voltex__binary_encode_error(&session->output, reply->request_number, method, error)
               : voltex__binary_encode_result(&session->output, reply->request_number, method,
                                              result);
}

static bool encode_notification(protocol_session *session, const msg_method *method,
                                const void *params)
{
    return voltex__binary_encode_notification(&session->output, method, params);
}

// Returns nullptr for request number 0, which requests no reply.
static pending_reply *add_pending_reply(protocol_session *session, uint32_t request_number)
{
    if (!request_number)
        return nullptr;
    pending_reply *reply = protocol_output_add_pending_reply(session, 0);
    reply->request_number = request_number;
    return reply;
}

static void execute_command(protocol_session *session, const binary_frame *frame)
{
    pending_reply *reply = add_pending_reply(session, frame->request);
    msg_command command;
    error_info error;
    if (!session->has_hello && frame->opcode != OP_SESSION_HELLO) {
        set_error(&error, ERROR_CODE_VERSION, "a binary connection must start with session.hello");
        protocol_output_abort(session, reply, &error);
    } else if (voltex__binary_decode_command(frame, &command, &session->arena, &error)) {
        session_execute(session->control_session, &command, (request_origin){reply, 0});
        if (frame->opcode == OP_SESSION_HELLO)
            session->has_hello |=
                ((const msg_session_hello *)&command.params)->version == PROTOCOL_VERSION;
    } else {
        protocol_output_reject(session, reply, command.method, &error);
    }
    voltex__msg_arena_reset(&session->arena);
}

// Checks the frame lengths before any frame is executed, so that a malformed batch has no effect.
static bool validate_batch(const binary_frame *batch, error_info *error)
{
    binary_frame frame;
    for (size_t offset = 0; offset < batch->body_size; offset += frame.size) {
        binary_parse_result parse_result = voltex__binary_parse_frame(
            batch->body + offset, batch->body_size - offset, &frame, error);
        if (parse_result == BINARY_PARTIAL)
            return set_error(error, ERROR_CODE_PARSE, "a frame runs past the end of its batch");
        if (parse_result == BINARY_INVALID)
            return false;
    }
    return true;
}

static void execute_batch(protocol_session *session, const binary_frame *batch)
{
    error_info error;
    if (!validate_batch(batch, &error)) {
        protocol_output_reject(session, add_pending_reply(session, batch->request), nullptr,
                               &error);
        return;
    }
    binary_frame frame;
    for (size_t offset = 0; offset < batch->body_size && !session->is_aborted;
         offset += frame.size) {
        voltex__binary_parse_frame(batch->body + offset, batch->body_size - offset, &frame, &error);
        execute_command(session, &frame);
    }
}

// Returns the number of bytes consumed.
static size_t read_magic(protocol_session *session, const uint8_t *data, size_t size)
{
    if (size < BINARY_MAGIC_SIZE)
        return 0;
    session->has_magic = memcmp(data, BINARY_MAGIC, BINARY_MAGIC_SIZE) == 0;
    if (!session->has_magic) {
        error_info error;
        set_error(&error, ERROR_CODE_PARSE,
                  "the first bytes are neither JSON nor the binary magic");
        protocol_output_abort(session, nullptr, &error);
    }
    return BINARY_MAGIC_SIZE;
}

static size_t receive_frames(protocol_session *session, const uint8_t *data, size_t size,
                             [[maybe_unused]] size_t scanned_size)
{
    size_t consumed_size = session->has_magic ? 0 : read_magic(session, data, size);
    while (session->has_magic && !session->is_aborted) {
        binary_frame frame;
        error_info error;
        binary_parse_result parse_result =
            voltex__binary_parse_frame(data + consumed_size, size - consumed_size, &frame, &error);
        if (parse_result == BINARY_INVALID)
            protocol_output_abort(session, nullptr, &error);
        if (parse_result != BINARY_COMPLETE)
            break;
        if (frame.opcode == BINARY_OP_BATCH)
            execute_batch(session, &frame);
        else
            execute_command(session, &frame);
        session_end_batch(session->control_session);
        consumed_size += frame.size;
    }
    return session->is_aborted ? size : consumed_size;
}

static void reject_partial_frame(protocol_session *session)
{
    error_info error;
    set_error(&error, ERROR_CODE_PARSE, "the connection ended within a frame");
    protocol_output_abort(session, nullptr, &error);
}

static void free_arena(protocol_session *session)
{
    voltex__msg_arena_free(&session->arena);
}

const protocol_codec binary_codec = {.receive = receive_frames,
                                     .end_input = reject_partial_frame,
                                     .encode_reply = encode_reply,
                                     .encode_notification = encode_notification,
                                     .release = free_arena};
