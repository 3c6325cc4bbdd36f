// The context in which a handler runs, and the replies to its command. The dispatcher owns the
// context. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_COMMAND_CONTEXT_H
#define VOLTEX_CONTROL_CORE_COMMAND_CONTEXT_H

#include "control/core/context.h"
#include "control/core/scene_state.h"
#include "control/core/session_state.h"

typedef struct pending_request {
    session_state *session;
    const msg_method *method;
    request_origin origin;
} pending_request;

typedef struct command_context {
    control_context *control;
    scene_state *scene;
    pending_request request;
    const msg_command *command; // nullptr outside a handler
    int64_t due;                // for mixer commands: a frame, or DUE_NOW
    int64_t frame;              // at which the command is expected to take effect
    int64_t clock_frame;        // the engine's clock when handled; in a replay, the recorded value
    bool is_timed;              // the command had "at" or "after", even if that time has passed
    bool has_reply;   // replied or deferred; otherwise the dispatcher sends an empty result
    error_info error; // set by a handler that returns false
} command_context;

// Claims `fields` for the command's frame. Call it only once the command can no longer be rejected.
field_claim context_claim_fields(const command_context *context, pending_writes *writes,
                                 uint64_t field_set, uint64_t fields);

// Counts a command that makes the mixer visit `voice_count` voices, and fails if its session has
// exceeded the rate limit.
[[nodiscard]] bool context_consume_rate_limit(command_context *context, uint64_t voice_count);

void context_reply(command_context *context, const void *result);

// Returns a request that must later be passed to request_reply() or request_reject().
pending_request context_defer_reply(command_context *context);
void request_reply(pending_request *request, const void *result);
void request_reject(pending_request *request, const error_info *error);

// As context_defer_reply(), for work that the command starts and does not wait for. An error
// becomes a notification.
pending_request context_create_follow_up(command_context *context);

// Sends an error, prefixed with the method's name, without ending the request.
void request_send_error(const pending_request *request, const error_info *error);

// Returns an untimed command with a shallow copy of `params`.
msg_command command_make(uint16_t opcode, const void *params);

// As set_error() with ERROR_CODE_PARAMS, and also records the parameter `field`.
bool set_param_error(error_info *error, const char *field, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
