// Passes each command to its handler, immediately or when it is due. Event loop thread only.
#ifndef VOLTEX_CONTROL_DISPATCH_DISPATCHER_H
#define VOLTEX_CONTROL_DISPATCH_DISPATCHER_H

#include "control/core/types.h"
#include "control/include/control.h"

// Runs the scheduled commands that are due before `limit_frame`.
void dispatch_due_commands(control_context *self, int64_t limit_frame);

// Runs or schedules the scene's deferred commands, unless one of its banks is loading.
void dispatch_deferred_commands(scene_state *scene);

// Runs one of the daemon's own commands, whose ids and time need no checks.
void dispatch_now(session_state *session, const msg_command *command, int64_t due);

#endif
