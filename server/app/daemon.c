#include "app/daemon.h"

#include "app/realtime_host.h"
#include "app/service.h"
#include "app/startup_error.h"
#include "base/memory.h"
#include "ipc/ipc_server.h"

#include <signal.h>
#include <stdlib.h>

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

typedef struct daemon_state {
    uv_loop_t loop;
    uv_signal_t signals[COUNT_OF(STOP_SIGNALS)];
    uv_async_t stop_request;
    uv_pipe_t keepalive_pipe; // a private daemon's standard input
    char discarded_input[64];
} daemon_state;

static void on_signal(uv_signal_t *handle, [[maybe_unused]] int signal_number)
{
    uv_stop(handle->loop);
}

static void on_stop_request(uv_async_t *handle)
{
    uv_stop(handle->loop);
}

static void request_stop(void *handle)
{
    uv_async_send(handle);
}

static void on_keepalive_alloc(uv_handle_t *keepalive_pipe, size_t, uv_buf_t *buffer)
{
    daemon_state *self = CONTAINER_OF(keepalive_pipe, daemon_state, keepalive_pipe);
    *buffer = uv_buf_init(self->discarded_input, sizeof self->discarded_input);
}

static void on_keepalive_read(uv_stream_t *keepalive_pipe, ssize_t size, const uv_buf_t *)
{
    if (size < 0)
        uv_stop(keepalive_pipe->loop);
}

// The system closes the pipe on any exit of the parent process, which stops the daemon.
static bool watch_keepalive_pipe(daemon_state *self, error_info *error)
{
    if (uv_guess_handle(0) != UV_NAMED_PIPE || uv_pipe_open(&self->keepalive_pipe, 0) < 0 ||
        uv_read_start((uv_stream_t *)&self->keepalive_pipe, on_keepalive_alloc, on_keepalive_read) <
            0)
        return set_error(error, ERROR_CODE_PARAMS, "--private needs a pipe as standard input");
    return true;
}

static void init_stop_handles(daemon_state *self)
{
    uv_pipe_init(&self->loop, &self->keepalive_pipe, 0);
    uv_async_init(&self->loop, &self->stop_request, on_stop_request);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        uv_signal_init(&self->loop, &self->signals[i]);
        uv_signal_start(&self->signals[i], on_signal, STOP_SIGNALS[i]);
    }
}

static void close_loop(daemon_state *self)
{
    uv_close((uv_handle_t *)&self->keepalive_pipe, nullptr);
    uv_close((uv_handle_t *)&self->stop_request, nullptr);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        uv_close((uv_handle_t *)&self->signals[i], nullptr);
    uv_run(&self->loop, UV_RUN_DEFAULT);
    uv_loop_close(&self->loop);
}

// Retries without each optional setting, because an unplugged device or a missing back end in the
// player's config file must not leave a game without audio.
static realtime_host *start_host(daemon_state *self, app_options options, error_info *error)
{
    realtime_host *host = nullptr;
    do
        host = realtime_host_start(&self->loop, &options, error);
    while (!host && options_reset_output_setting(&options, error));
    return host;
}

static bool serve_clients(daemon_state *self, const app_options *options, bool is_service,
                          error_info *error)
{
    // The pipe is opened first, so that a second daemon fails before it opens the device or the
    // output file.
    ipc_server *server = ipc_server_open(&self->loop, options->pipe_name, is_service, error);
    if (!server)
        return false;
    realtime_host *host = start_host(self, *options, error);
    if (host) {
        ipc_server_start(server, realtime_host_get_control(host));
        log_info("listening on %s", ipc_server_get_address(server));
        service_set_stop_callback(request_stop, &self->stop_request);
        uv_run(&self->loop, UV_RUN_DEFAULT);
        service_set_stop_callback(nullptr, nullptr);
        log_info("stopping");
    }
    ipc_server_close(server);
    return host && realtime_host_stop(host, error);
}

int daemon_run(const app_options *options, bool is_service)
{
    daemon_state self;
    int status = uv_loop_init(&self.loop);
    if (status < 0) {
        log_error("cannot start the event loop: %s", uv_strerror(status));
        return EXIT_FAILURE;
    }
    init_stop_handles(&self);
    error_info error;
    bool ok = (!options->is_private || watch_keepalive_pipe(&self, &error)) &&
              serve_clients(&self, options, is_service, &error);
    if (!ok)
        startup_error_report(options, error.message);
    close_loop(&self);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
