// The JSON codec: JSON-RPC 2.0, with one request or batch on each line.
#include "base/memory.h"
#include "ipc/protocol_output.h"
#include "ipc/protocol_state.h"
#include "protocol/json/json.h"
#include "protocol/json/json_document.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

// One line may contain a complete file in base64. Binary clients upload in chunks instead.
static constexpr size_t MAX_LINE_BYTES = 256 << 20;

// The replies to one batch, which are sent as one array after the last of them is encoded.
struct batch_reply {
    byte_buffer text;
    size_t pending_count; // the pending replies, plus 1 while the batch is being executed
    batch_reply *prev;
    batch_reply *next;
};

static batch_reply *create_batch_reply(protocol_session *session)
{
    batch_reply *batch = memory_allocate(1, sizeof *batch);
    batch->pending_count = 1;
    DL_APPEND(session->batch_replies, batch);
    return batch;
}

static void destroy_batch_reply(protocol_session *session, batch_reply *batch)
{
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): utlist's head->prev is never null
    DL_DELETE(session->batch_replies, batch);
    voltex__buffer_free(&batch->text);
    free(batch);
}

// Decrements the pending count. At 0, moves the array to the output and destroys `batch`. Returns
// false if memory runs out.
static bool release_batch_reply(protocol_session *session, batch_reply *batch)
{
    if (--batch->pending_count)
        return true;
    bool ok = batch->text.size == 0 ||
              (voltex__buffer_append(&batch->text, "]\n", 2) &&
               voltex__buffer_append(&session->output, batch->text.data, batch->text.size));
    destroy_batch_reply(session, batch);
    return ok;
}

static bool encode_reply(protocol_session *session, const pending_reply *reply,
                         const msg_method *method, const void *result, const error_info *error)
{
    batch_reply *batch = reply->batch;
    byte_buffer *output = batch ? &batch->text : &session->output;
    bool ok = !batch || voltex__buffer_append(output, output->size ? "," : "[", 1);
    ok = ok && (error ? json_encode_error(output, reply->id, error)
                      : json_encode_result(output, reply->id, method, result));
    return (batch ? release_batch_reply(session, batch) : voltex__buffer_append(output, "\n", 1)) &&
           ok;
}

static bool encode_notification(protocol_session *session, const msg_method *method,
                                const void *params)
{
    return json_encode_notification(&session->output, method, params) &&
           voltex__buffer_append(&session->output, "\n", 1);
}

static pending_reply *add_pending_reply(protocol_session *session, const char *id,
                                        batch_reply *batch)
{
    size_t id_size = strlen(id) + 1;
    pending_reply *reply = protocol_output_add_pending_reply(session, id_size);
    memcpy(reply->id, id, id_size);
    reply->batch = batch;
    if (batch)
        batch->pending_count++;
    return reply;
}

// JSON-RPC requires an error reply with a null id for input that is not a valid request.
static void reject_invalid_request(protocol_session *session, batch_reply *batch,
                                   const error_info *error)
{
    protocol_output_reject(session, add_pending_reply(session, "null", batch), nullptr, error);
}

static void execute_next_request(protocol_session *session, json_line *line, batch_reply *batch)
{
    msg_command command;
    const char *id = nullptr;
    error_info error;
    bool is_valid = json_decode_next_command(line, &command, &id, &error);
    pending_reply *reply = id ? add_pending_reply(session, id, batch) : nullptr;
    if (is_valid) {
        if (session->transport.on_command)
            session->transport.on_command(session->transport.user, &command);
        session_execute(session->control_session, &command,
                        (request_origin){reply, session->line_number});
    } else if (!reply && error.code == ERROR_CODE_REQUEST) {
        reject_invalid_request(session, batch, &error);
    } else {
        protocol_output_reject(session, reply, command.method, &error);
    }
}

static void reject_unparsable_line(protocol_session *session, const char *text, size_t size,
                                   error_info *error)
{
    bool is_multiline = json_multiline_begin(&session->multiline, text, size, error);
    if (!is_multiline || !session->has_reported_multiline)
        reject_invalid_request(session, nullptr, error);
    // A NUL in the first bytes indicates UTF-16, in which every line would get the same error.
    session->is_aborted = session->line_number == 1 && memchr(text, '\0', MIN(size, 4));
}

static void execute_line(protocol_session *session, const char *text, size_t size)
{
    session->line_number++;
    if (json_document_find_start(text, size) == size)
        return;
    if (json_multiline_continue(&session->multiline, text, size)) {
        session->has_reported_multiline = true;
        return;
    }
    error_info error;
    json_line *line = json_parse(text, size, &error);
    if (!line) {
        reject_unparsable_line(session, text, size, &error);
        return;
    }
    batch_reply *batch = json_is_batch(line) ? create_batch_reply(session) : nullptr;
    while (json_has_next(line))
        execute_next_request(session, line, batch);
    json_free(line);
    session_end_batch(session->control_session);
    if (batch) {
        release_batch_reply(session, batch);
        session->transport.on_output(session->transport.user);
    }
    if (session->transport.on_line_executed)
        session->transport.on_line_executed(session->transport.user);
}

static void reject_long_line(protocol_session *session)
{
    error_info error;
    set_error(&error, ERROR_CODE_LIMIT, "a line may be at most %zu MiB; send more with clip.append",
              MAX_LINE_BYTES >> 20);
    session->line_number++;
    reject_invalid_request(session, nullptr, &error);
    session->is_skipping_line = true;
}

static size_t receive_lines(protocol_session *session, const uint8_t *data, size_t size,
                            size_t scanned_size)
{
    // A script gets one error for all its multi-line values. A client may be waiting for a reply to
    // each value, so it gets one error for each read that starts with a new value.
    if (!session->transport.on_error && session->multiline.depth == 0 && scanned_size == 0)
        session->has_reported_multiline = false;
    size_t line_start = 0;
    while (!session->is_aborted) {
        const uint8_t *newline = memchr(data + scanned_size, '\n', size - scanned_size);
        size_t line_end = newline ? (size_t)(newline - data) : size;
        if (line_end - line_start > MAX_LINE_BYTES && !session->is_skipping_line)
            reject_long_line(session);
        if (!newline)
            return session->is_skipping_line ? size : line_start;
        if (!session->is_skipping_line)
            execute_line(session, (const char *)data + line_start, line_end - line_start);
        session->is_skipping_line = false;
        line_start = scanned_size = line_end + 1;
    }
    return size;
}

static void execute_last_line(protocol_session *session)
{
    execute_line(session, (const char *)session->input.data, session->input.size);
}

static void destroy_batch_replies(protocol_session *session)
{
    while (session->batch_replies)
        destroy_batch_reply(session, session->batch_replies);
}

const protocol_codec json_codec = {.receive = receive_lines,
                                   .end_input = execute_last_line,
                                   .encode_reply = encode_reply,
                                   .encode_notification = encode_notification,
                                   .release = destroy_batch_replies};
