#include "control/dispatch/status_timer.h"

#include "base/memory.h"
#include "control/model/voice.h"

#include <math.h>
#include <stdlib.h>

struct status_timer {
    uv_timer_t timer;
    session_state *session;
};

static void on_timer(uv_timer_t *timer)
{
    session_state *session = CONTAINER_OF(timer, status_timer, timer)->session;
    control_context *control = session->control;
    // An idle daemon has nothing to report, and must not wake up periodically.
    if (control->is_idle) {
        uv_timer_stop(timer);
        return;
    }
    msg_server_clock clock = {
        .present = MSG_SERVER_CLOCK_ALL_FIELDS,
        .clock = control_frames_to_seconds(control, engine_get_clock(control->engine))};
    session_notify(session, OP_SERVER_CLOCK, &clock);
    voices_report_next(session);
    control_flush(control);
}

void status_timer_resume(session_state *self)
{
    if (self->status_timer)
        uv_timer_again(&self->status_timer->timer);
}

static void free_timer(uv_handle_t *timer)
{
    free(CONTAINER_OF(timer, status_timer, timer));
}

void status_timer_stop(session_state *self)
{
    if (self->status_timer)
        uv_close((uv_handle_t *)&self->status_timer->timer, free_timer);
    self->status_timer = nullptr;
}

void status_timer_start(session_state *session, float interval_seconds)
{
    constexpr float min_interval_ms = 5;
    session->status_timer = memory_allocate(1, sizeof(status_timer));
    session->status_timer->session = session;
    uv_timer_init(session->control->loop, &session->status_timer->timer);
    uv_timer_start(&session->status_timer->timer, on_timer, 0,
                   (uint64_t)fmaxf(roundf(interval_seconds * 1000), min_interval_ms));
}
