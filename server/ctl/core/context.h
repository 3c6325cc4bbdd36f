// The state of one voltexctl invocation: its arguments, its connections and its error. main.c owns
// the context, which owns the connections and `params`. Only the main thread calls.
#ifndef VOLTEX_CTL_CORE_CONTEXT_H
#define VOLTEX_CTL_CORE_CONTEXT_H

#include "ctl/connection/daemon_list.h"
#include "ctl/connection/private_daemon.h"

// The longest wait between checks for Ctrl+C.
constexpr double CTL_POLL_SECONDS = 0.05;
// The duration of the fade-out when the user stops a voice.
constexpr double CTL_STOP_FADE_SECONDS = 0.2;

typedef struct ctl_context {
    const char *pipe; // --pipe and --scene; nullptr if not given
    const char *scene;
    bool is_json;
    const char *command;
    char **arguments; // the arguments after the command
    int argument_count;
    cJSON *params; // the FIELD=VALUE arguments and the field options

    daemon_list daemons;
    channel *daemon; // the daemon that was selected or started
    private_daemon *private_daemon;
    error_info error;
    bool is_usage_error; // `error` is a usage error
    bool is_unreachable; // `error` is a failure to reach any daemon
} ctl_context;

// As channel_call() and channel_execute(), with context->daemon and context->error.
[[nodiscard]] cJSON *ctl_call(ctl_context *context, const char *method, cJSON *params);
[[nodiscard]] bool ctl_execute(ctl_context *context, const char *method, cJSON *params);

// Prints `result`, as JSON if --json was given, and deletes it. Returns false if `result` is
// nullptr.
[[nodiscard]] bool ctl_print_result(const ctl_context *context, cJSON *result);

#endif
