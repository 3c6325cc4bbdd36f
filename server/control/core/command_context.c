#include "control/core/command_context.h"

#include "protocol/support/macros.h"

#include <assert.h>
#include <string.h>

// The mixer visits this many voices in about a tenth of a second.
static constexpr int MAX_VISITS_PER_SECOND = 4000000;
// The burst size lets one command reach every voice.
static constexpr int MAX_BURST_VISITS = 2 * ENGINE_MAX_VOICES;

field_claim context_claim_fields(const command_context *context, pending_writes *writes,
                                 uint64_t field_set, uint64_t fields)
{
    // A render handles commands in frame order, unless it replays a recording.
    bool is_early = context->frame > context->clock_frame &&
                    (context->control->device || context->request.session->is_replay);
    if (!is_early && !writes->first)
        return (field_claim){.final_fields = fields};
    return pending_writes_claim(writes,
                                (field_write){.field_set = field_set,
                                              .fields = fields,
                                              .frame = MAX(context->frame, context->clock_frame),
                                              .clock_frame = context->clock_frame});
}

bool context_consume_rate_limit(command_context *context, uint64_t voice_count)
{
    if (!context->control->device)
        return true;
    session_state *session = context->request.session;
    int64_t now = engine_get_clock(context->control->engine);
    int64_t refilled_tokens =
        (int64_t)(control_frames_to_seconds(context->control, now - session->token_refill_frame) *
                  MAX_VISITS_PER_SECOND);
    session->token_refill_frame = now;
    session->used_visit_tokens = session->used_visit_tokens > refilled_tokens
                                     ? session->used_visit_tokens - refilled_tokens
                                     : 0;
    if (session->used_visit_tokens + (int64_t)voice_count > MAX_BURST_VISITS)
        return set_error(&context->error, ERROR_CODE_LIMIT,
                         "commands for multiple voices may address at most %d voices a second",
                         MAX_VISITS_PER_SECOND);
    session->used_visit_tokens += (int64_t)voice_count;
    return true;
}

static void send_result(const pending_request *request, const void *result)
{
    const session_callbacks *callbacks = &request->session->callbacks;
    if (request->origin.reply_token && callbacks->send_result)
        callbacks->send_result(callbacks->user, request->origin.reply_token, request->method,
                               result);
}

void context_reply(command_context *context, const void *result)
{
    context->has_reply = true;
    send_result(&context->request, result);
}

pending_request context_defer_reply(command_context *context)
{
    context->has_reply = true;
    session_retain(context->request.session);
    return context->request;
}

pending_request context_create_follow_up(command_context *context)
{
    pending_request follow_up = context->request;
    follow_up.origin.reply_token = nullptr;
    session_retain(follow_up.session);
    return follow_up;
}

void request_reply(pending_request *request, const void *result)
{
    send_result(request, result);
    session_release(request->session);
    *request = (pending_request){};
}

void request_send_error(const pending_request *request, const error_info *error)
{
    const session_callbacks *callbacks = &request->session->callbacks;
    error_info prefixed_error = *error;
    if (!request->session->is_internal) // a bank adds the file and the line instead
        set_error(&prefixed_error, error->code, "%s: %s", request->method->name, error->message);
    if (callbacks->send_error)
        callbacks->send_error(callbacks->user, request->origin, request->method, &prefixed_error);
    if (request->session->current_scene && !request->session->is_internal)
        scene_notify_subscribers(request->session->current_scene, request->session, OP_ERROR,
                                 &(msg_error){MSG_ERROR_ALL_FIELDS, prefixed_error.code,
                                              prefixed_error.message, request->method->name});
}

void request_reject(pending_request *request, const error_info *error)
{
    request_send_error(request, error);
    session_release(request->session);
    *request = (pending_request){};
}

msg_command command_make(uint16_t opcode, const void *params)
{
    msg_command command = {.method = msg_get_method(opcode)};
    assert(command.method);
    memcpy(&command.params, params, command.method->params->size);
    return command;
}

bool set_param_error(error_info *error, const char *field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    voltex__set_error_va(error, ERROR_CODE_PARAMS, format, arguments);
    va_end(arguments);
    return voltex__set_error_field(error, field);
}
