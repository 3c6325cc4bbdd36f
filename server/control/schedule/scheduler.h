// Checks a command's refs and adds it to the schedule. Event loop thread only.
#ifndef VOLTEX_CONTROL_SCHEDULE_SCHEDULER_H
#define VOLTEX_CONTROL_SCHEDULE_SCHEDULER_H

#include "control/core/command_context.h"

// Schedules `command` for the frame `due`, after the commands that are already scheduled for it. If
// `due` is DUE_DEFERRED, `requested_due` is when it is due once it can run.
[[nodiscard]] bool scheduler_add(command_context *context, const msg_command *command, int64_t due,
                                 int64_t requested_due);

// Schedules the command that is being handled, so that its handler is called again for `due`.
[[nodiscard]] bool scheduler_postpone(command_context *context, int64_t due);

#endif
