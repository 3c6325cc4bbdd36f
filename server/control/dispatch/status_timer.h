// Sends the periodic server.clock and voice.state reports of session.watch. Event loop thread only.
#ifndef VOLTEX_CONTROL_DISPATCH_STATUS_TIMER_H
#define VOLTEX_CONTROL_DISPATCH_STATUS_TIMER_H

#include "control/include/control.h"

// The session must have no timer.
void status_timer_start(session_state *session, float interval_seconds);

// Restarts the session's timer, if it has one, when control leaves the idle state.
void status_timer_resume(session_state *self);
void status_timer_stop(session_state *self);

#endif
