#include "ctl/connection/private_daemon.h"

#include "ctl/support/allocator.h"
#include "platform/os.h"
#include "threads/connector.h"

#include <stdlib.h>
#include <uv.h>

static constexpr int RETRY_INTERVAL_MS = 5;
static constexpr int START_TIMEOUT_SECONDS = 30;

struct private_daemon {
    daemon_connector connector;
};

static daemon_pipe *wait_for_pipe(daemon_connector *connector, error_info *error)
{
    for (double deadline = voltex__os_get_seconds() + START_TIMEOUT_SECONDS;
         voltex__os_get_seconds() < deadline;) {
        daemon_pipe *pipe = voltex__connector_open(connector, deadline, error);
        if (pipe || !connector->is_running)
            return pipe;
        uv_sleep(RETRY_INTERVAL_MS);
    }
    set_error(error, ERROR_CODE_TIMEOUT, "timed out waiting for the daemon to listen");
    return nullptr;
}

channel *private_daemon_start(private_daemon **daemon, error_info *error)
{
    private_daemon *self = allocator_calloc(sizeof *self);
    *daemon = self;
    voltex_connect_options options = {.daemon = VOLTEX_DAEMON_PRIVATE};
    daemon_pipe *pipe = voltex__connector_init(&self->connector, &options, error)
                            ? wait_for_pipe(&self->connector, error)
                            : nullptr;
    if (pipe)
        return channel_adopt(pipe);
    voltex__connector_add_exit_cause(&self->connector, error);
    set_error(error, ERROR_CODE_DISCONNECTED, "no daemon is running, and one cannot be started: %s",
              error->message);
    return nullptr;
}

void private_daemon_stop(private_daemon *self)
{
    if (!self)
        return;
    voltex__connector_release(&self->connector);
    voltex__connector_free(&self->connector);
    free(self);
}
