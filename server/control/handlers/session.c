#include "control/core/async_request.h"
#include "control/dispatch/status_timer.h"
#include "control/handlers/handlers.h"

#include <inttypes.h>

static constexpr int PROTOCOL_REVISION = 1;

bool handle_session_hello(command_context *context, const msg_session_hello *params)
{
    if (params->version != PROTOCOL_VERSION)
        return set_error(&context->error, ERROR_CODE_VERSION,
                         "the client speaks version %" PRId64
                         " of the protocol, and this daemon (" VOLTEX_VERSION ") speaks version %d",
                         params->version, PROTOCOL_VERSION);
    const engine_config *config = engine_get_config(context->control->engine);
    context_reply(context, &(msg_session_hello_result){
                               .present = MSG_SESSION_HELLO_RESULT_ALL_FIELDS,
                               .version = PROTOCOL_VERSION,
                               .daemon = VOLTEX_VERSION,
                               .rate = config->rate,
                               .channels = config->speakers->channels,
                               .block = config->block_frames,
                               .clock = control_frames_to_seconds(
                                   context->control, engine_get_clock(context->control->engine)),
                               .revision = PROTOCOL_REVISION,
                           });
    return true;
}

bool handle_session_sync(command_context *context, const msg_session_sync *params)
{
    (void)params;
    sync_barrier_add(context);
    return true;
}

bool handle_session_watch(command_context *context, const msg_session_watch *params)
{
    session_state *session = context->request.session;
    status_timer_stop(session);
    // A render has no real time, and a session that has left its scenes has no voices to report.
    if (params->interval > 0 && context->control->device && session->current_scene)
        status_timer_start(session, params->interval);
    return true;
}
