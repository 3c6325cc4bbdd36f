#include "ipc/protocol_output.h"

#include "base/log.h"
#include "base/memory.h"

#include <stdlib.h>
#include <utlist.h>

// A client with this much unread output gets only replies and recorded commands.
static constexpr size_t MAX_UNREAD_NOTIFICATION_BYTES = 8 << 20;
static constexpr size_t MAX_UNREAD_RECORDING_BYTES = 1 << 30;

static void finish_message(protocol_session *session, bool is_encoded)
{
    if (!is_encoded)
        log_error("cannot encode a message to a client: it is too large, or memory ran out");
    session->transport.on_output(session->transport.user);
}

static void send_reply(protocol_session *session, pending_reply *reply, const msg_method *method,
                       const void *result, const error_info *error)
{
    bool is_encoded = session->codec->encode_reply(session, reply, method, result, error);
    DL_DELETE(session->pending_replies, reply);
    free(reply);
    finish_message(session, is_encoded);
}

static void on_result(void *user, void *reply_token, const msg_method *method, const void *result)
{
    send_reply(user, reply_token, method, result, nullptr);
}

static void on_notification(void *user, const msg_method *method, const void *params)
{
    protocol_session *session = user;
    bool is_recording = method->opcode == OP_SCENE_RECORDED;
    // A recording with a gap cannot be replayed, so the session is aborted instead.
    if (is_recording &&
        (session->is_aborted || session->output.size > MAX_UNREAD_RECORDING_BYTES)) {
        session->is_aborted = true;
        return;
    }
    bool is_unsolicited = method->opcode == OP_VOICE_FINISHED || method->opcode == OP_CLIP_LOADED;
    if (session->codec && !(is_unsolicited && session->transport.suppresses_notifications) &&
        (session->output.size < MAX_UNREAD_NOTIFICATION_BYTES || is_recording))
        finish_message(session, session->codec->encode_notification(session, method, params));
}

static void on_error(void *user, request_origin origin, const msg_method *method,
                     const error_info *error)
{
    protocol_session *session = user;
    log_debug("rejected a command: %s", error->message);
    if (session->transport.on_error)
        session->transport.on_error(session->transport.user, origin.line, error);
    if (origin.reply_token) {
        send_reply(session, origin.reply_token, method, nullptr, error);
    } else if (!session->transport.on_error) {
        msg_error params = {.present = MSG_ERROR_CODE | MSG_ERROR_MESSAGE,
                            .code = error->code,
                            .message = error->message};
        if (method) {
            params.present |= MSG_ERROR_METHOD;
            params.method = method->name;
        }
        on_notification(session, msg_get_method(OP_ERROR), &params);
    }
}

session_callbacks protocol_output_make_callbacks(protocol_session *session)
{
    return (session_callbacks){.user = session,
                               .send_result = on_result,
                               .send_error = on_error,
                               .send_notification = on_notification};
}

pending_reply *protocol_output_add_pending_reply(protocol_session *session, size_t id_size)
{
    pending_reply *reply = memory_allocate_flexible(sizeof *reply, id_size, 1);
    DL_APPEND(session->pending_replies, reply);
    return reply;
}

void protocol_output_discard_pending_replies(protocol_session *session)
{
    pending_reply *reply = nullptr;
    pending_reply *next = nullptr;
    DL_FOREACH_SAFE (session->pending_replies, reply, next)
        free(reply);
    session->pending_replies = nullptr;
}

void protocol_output_reject(protocol_session *session, pending_reply *reply,
                            const msg_method *method, const error_info *error)
{
    on_error(session, (request_origin){reply, session->line_number}, method, error);
}

void protocol_output_abort(protocol_session *session, pending_reply *reply, const error_info *error)
{
    protocol_output_reject(session, reply, nullptr, error);
    session->is_aborted = true;
}
