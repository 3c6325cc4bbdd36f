// Stores commands until they are due, within their scene's quota. Event loop thread only.
#ifndef VOLTEX_CONTROL_SCHEDULE_SCHEDULED_COMMAND_H
#define VOLTEX_CONTROL_SCHEDULE_SCHEDULED_COMMAND_H

#include "control/core/command_context.h"

// The due frame of a command that waits for a bank to load.
constexpr int64_t DUE_DEFERRED = INT64_MAX - 1;

typedef struct schedule_params {
    const msg_command *command;
    int64_t due;
    int64_t requested_due; // for a deferred command
    msg_object_type created_type;
    const msg_ref *created; // nullptr if the command creates nothing
} schedule_params;

// On success, the reply has been sent or deferred.
[[nodiscard]] bool scheduled_command_add(command_context *context, const schedule_params *params);

// Pops the next command. Reinserts the entry if commands remain, and otherwise removes it. The
// command and the request are valid until scheduled_command_release(), and may point into `arena`.
pending_request scheduled_command_pop(scheduled_command *self, msg_command *command,
                                      msg_arena *arena);
void scheduled_command_release(scheduled_command *self);

bool scheduled_command_starts_voice(const scheduled_command *self);

// Decodes a command that starts a voice. Its strings and lists are valid until the next call.
void scheduled_command_decode(const scheduled_command *self, msg_command *command);

// Removes the command. A client that waits for its reply gets an error with `reason`.
void scheduled_command_cancel(scheduled_command *self, const char *reason);

#endif
