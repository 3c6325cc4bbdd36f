#include "threads/connector.h"

#include "platform/os.h"
#include "protocol/support/macros.h"

#include <string.h>

// The time that a service manager has to restart the shared daemon before a private one starts.
static const double GRACE_SECONDS = 1;

// A private daemon is restarted immediately at first, and with exponential backoff while each runs
// for less than MAX_BACKOFF_SECONDS.
static const double MIN_BACKOFF_SECONDS = 0.05;
static const double MAX_BACKOFF_SECONDS = 5;

static bool create_process(daemon_connector *self, const voltex_connect_options *options)
{
    static const char fixed_arguments[] = "--private\0--log-level\0warning\0--pipe";
    voltex__process_make_pipe_address(
        self->private_address,
        (uint32_t)((uint64_t)(voltex__os_get_seconds() * 1e9) ^ (uintptr_t)self));
    byte_buffer arguments = {0};
    bool ok =
        voltex__buffer_append(&arguments, fixed_arguments, sizeof fixed_arguments) &&
        voltex__buffer_append(&arguments, self->private_address, strlen(self->private_address) + 1);
    for (const char *const *flag = options->daemon_flags; ok && flag && *flag; flag++)
        ok = voltex__buffer_append(&arguments, *flag, strlen(*flag) + 1);
    self->process = ok ? voltex__process_create(options->daemon_program, &arguments) : NULL;
    voltex__buffer_free(&arguments);
    return self->process != NULL;
}

bool voltex__connector_init(daemon_connector *self, const voltex_connect_options *options,
                            error_info *error)
{
    self->daemon_use = options->daemon;
    self->has_flags = options->daemon_flags && options->daemon_flags[0];
    if ((unsigned)self->daemon_use > VOLTEX_DAEMON_PRIVATE)
        return set_error(error, ERROR_CODE_PARAMS, "\"daemon\" is not a voltex_daemon_use");
    return voltex__address_resolve(options->pipe, self->shared_address, error) &&
           (self->daemon_use == VOLTEX_DAEMON_SHARED || create_process(self, options) ||
            set_error(error, ERROR_CODE_SYSTEM, "out of memory"));
}

void voltex__connector_free(daemon_connector *self)
{
    voltex__process_free(self->process);
}

static void schedule_restart(daemon_connector *self)
{
    double now = voltex__os_get_seconds();
    if (now - self->start_time > MAX_BACKOFF_SECONDS)
        self->backoff_seconds = 0;
    self->next_start_time = now + self->backoff_seconds;
    self->backoff_seconds =
        self->backoff_seconds > 0 ? 2 * self->backoff_seconds : MIN_BACKOFF_SECONDS;
    self->backoff_seconds = MIN(self->backoff_seconds, MAX_BACKOFF_SECONDS);
}

void voltex__connector_release(daemon_connector *self)
{
    if (!self->is_running) {
        self->next_start_time = voltex__os_get_seconds() + GRACE_SECONDS;
        return;
    }
    voltex__process_stop(self->process, self->private_address, self->exit_cause);
    self->is_running = false;
    schedule_restart(self);
}

static daemon_pipe *open_private(daemon_connector *self, double deadline, error_info *error)
{
    if (!self->is_running) {
        if (voltex__os_get_seconds() < self->next_start_time)
            return NULL;
        self->start_time = voltex__os_get_seconds();
        self->is_running = voltex__process_start(self->process, error);
        if (!self->is_running) {
            schedule_restart(self);
            return NULL;
        }
    }
    daemon_pipe *pipe = voltex__pipe_open(self->private_address, deadline, error);
    int status = 0;
    if (!pipe && voltex__process_has_exited(self->process, &status)) {
        voltex__connector_release(self);
        set_error(error, ERROR_CODE_SYSTEM,
                  "a private voltexaudiod exited during start-up, with status %d", status);
    }
    return pipe;
}

daemon_pipe *voltex__connector_open(daemon_connector *self, double deadline, error_info *error)
{
    if (self->is_running || self->daemon_use == VOLTEX_DAEMON_PRIVATE)
        return open_private(self, deadline, error);
    daemon_pipe *pipe = voltex__pipe_open(self->shared_address, deadline, error);
    if (pipe)
        return pipe;
    set_error(error, error->code, "%s: %s", self->shared_address, error->message);
    if (self->daemon_use == VOLTEX_DAEMON_SHARED || error->code == ERROR_CODE_TIMEOUT)
        return NULL;
    error_info private_error = {0};
    pipe = open_private(self, deadline, &private_error);
    if (private_error.code)
        set_error(error, error->code, "%s, and %s", error->message, private_error.message);
    return pipe;
}

void voltex__connector_add_exit_cause(const daemon_connector *self, error_info *error)
{
    if (self->exit_cause[0])
        set_error(error, error->code, "%s: %s", error->message, self->exit_cause);
}

bool voltex__connector_check_flags(daemon_connector *self, error_info *error)
{
    bool was_shared = self->was_shared;
    self->was_shared = !self->is_running;
    return !self->has_flags || self->is_running || was_shared ||
           set_error(
               error, ERROR_CODE_PARAMS,
               "\"daemon_flags\" have no effect, since the game uses the shared daemon at %s; "
               "set \"daemon\" to VOLTEX_DAEMON_PRIVATE to apply them",
               self->shared_address);
}
