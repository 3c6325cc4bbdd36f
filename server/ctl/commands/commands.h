// The commands of voltexctl. A command returns false with context->error set, and main.c converts
// that to the exit status. The caller owns the context. Only the main thread calls.
#ifndef VOLTEX_CTL_COMMANDS_COMMANDS_H
#define VOLTEX_CTL_COMMANDS_COMMANDS_H

#include "ctl/core/context.h"

[[nodiscard]] bool command_play(ctl_context *context);
[[nodiscard]] bool command_run(ctl_context *context);
[[nodiscard]] bool command_stop(ctl_context *context);
[[nodiscard]] bool command_devices(ctl_context *context);
[[nodiscard]] bool command_device(ctl_context *context);
[[nodiscard]] bool command_volume(ctl_context *context);
[[nodiscard]] bool command_stats(ctl_context *context);
[[nodiscard]] bool command_scenes(ctl_context *context);

// Sends the protocol method context->command.
[[nodiscard]] bool command_method(ctl_context *context);

[[nodiscard]] bool command_watch(ctl_context *context);
[[nodiscard]] bool command_record(ctl_context *context);
[[nodiscard]] bool command_top(ctl_context *context);

#endif
