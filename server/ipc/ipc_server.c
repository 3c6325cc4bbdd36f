#include "ipc/ipc_server.h"

#include "base/log.h"
#include "base/memory.h"
#include "ipc/acceptor.h"
#include "ipc/protocol_session.h"

#include <stdlib.h>
#include <utlist.h>

static constexpr int READ_BUFFER_BYTES = 64 << 10;
static constexpr int MAX_CLIENTS = 1024;
// The server stops reading from a client that has more unread output than this.
static constexpr size_t MAX_UNREAD_BYTES = 32 << 20;
// A write buffer with a larger capacity is freed after its write.
static constexpr size_t MAX_RETAINED_OUTPUT_BYTES = 256 << 10;
// The time that a client has to read its last replies after its input has ended.
static constexpr uint64_t LINGER_TIMEOUT_MS = 60'000;

typedef struct client_connection {
    ipc_server *server;
    uv_pipe_t *pipe;
    protocol_session *session;
    uv_write_t write_request;
    byte_buffer write_buffer; // empty unless a write is in progress
    bool is_reading;
    bool is_read_quota_used;     // the last read filled the read buffer
    bool has_write_failed;       // output is discarded, but the remaining input is still read
    uint64_t linger_deadline_ms; // the end of the linger timeout; 0 until the input has ended
    bool needs_service;
    struct client_connection *prev;
    struct client_connection *next;
    struct client_connection *next_to_service;
} client_connection;

struct ipc_server {
    control_context *control;
    acceptor *acceptor;
    uv_prepare_t service_handle;
    uv_timer_t linger_timer;
    int open_handle_count;
    client_connection *connections;
    size_t connection_count;
    client_connection *service_queue; // the connections to service before the loop polls again
    uint8_t read_buffer[READ_BUFFER_BYTES];
};

static void request_service(void *user)
{
    client_connection *connection = user;
    if (!connection->needs_service)
        LL_PREPEND2(connection->server->service_queue, connection, next_to_service);
    connection->needs_service = true;
}

static void on_pipe_closed(uv_handle_t *pipe)
{
    client_connection *connection = pipe->data;
    voltex__buffer_free(&connection->write_buffer);
    free(connection);
    free(pipe);
}

static void close_connection(client_connection *connection)
{
    protocol_session_close(connection->session);
    connection->session = nullptr;
    DL_DELETE(connection->server->connections, connection);
    connection->server->connection_count--;
    uv_close((uv_handle_t *)connection->pipe, on_pipe_closed);
    log_debug("a client disconnected");
}

static void on_written(uv_write_t *write_request, int status)
{
    client_connection *connection = CONTAINER_OF(write_request, client_connection, write_request);
    connection->has_write_failed |= status < 0;
    connection->write_buffer.size = 0;
    if (connection->write_buffer.capacity > MAX_RETAINED_OUTPUT_BYTES)
        voltex__buffer_free(&connection->write_buffer);
    if (connection->session)
        request_service(connection);
}

static void write_output(client_connection *connection)
{
    byte_buffer *output = protocol_session_get_output(connection->session);
    if (output->size && !connection->write_buffer.size && !connection->has_write_failed) {
        byte_buffer empty_buffer = connection->write_buffer;
        connection->write_buffer = *output;
        *output = empty_buffer;
        uv_buf_t buffer = uv_buf_init((char *)connection->write_buffer.data,
                                      (unsigned)connection->write_buffer.size);
        connection->has_write_failed =
            uv_write(&connection->write_request, (uv_stream_t *)connection->pipe, &buffer, 1,
                     on_written) < 0;
        if (connection->has_write_failed)
            connection->write_buffer.size = 0;
    }
    if (connection->has_write_failed)
        output->size = 0;
}

static void on_linger_timer(uv_timer_t *timer)
{
    ipc_server *server = timer->data;
    bool is_any_lingering = false;
    client_connection *connection = nullptr;
    DL_FOREACH (server->connections, connection) {
        is_any_lingering |= connection->linger_deadline_ms != 0;
        if (connection->linger_deadline_ms)
            request_service(connection);
    }
    if (!is_any_lingering)
        uv_timer_stop(timer);
}

static void end_input(client_connection *connection)
{
    protocol_session_end_input(connection->session);
    session_leave_all_scenes(protocol_session_get_control_session(connection->session));
    connection->linger_deadline_ms = uv_now(connection->pipe->loop) + LINGER_TIMEOUT_MS;
    if (!uv_is_active((uv_handle_t *)&connection->server->linger_timer))
        uv_timer_start(&connection->server->linger_timer, on_linger_timer, LINGER_TIMEOUT_MS,
                       LINGER_TIMEOUT_MS);
}

static void on_alloc(uv_handle_t *pipe, size_t, uv_buf_t *buffer)
{
    const client_connection *connection = pipe->data;
    *buffer = uv_buf_init((char *)connection->server->read_buffer, READ_BUFFER_BYTES);
}

static void stop_reading(client_connection *connection)
{
    connection->is_reading = false;
    uv_read_stop((uv_stream_t *)connection->pipe);
    request_service(connection);
}

static void on_read(uv_stream_t *pipe, ssize_t size, const uv_buf_t *buffer)
{
    client_connection *connection = pipe->data;
    if (size < 0 ||
        !protocol_session_receive(connection->session, (const uint8_t *)buffer->base, (size_t)size))
        end_input(connection);
    control_flush(connection->server->control);
    // libuv would keep reading from a full pipe, so stop after one full buffer to let the other
    // clients be read.
    connection->is_read_quota_used = size == READ_BUFFER_BYTES;
    if (connection->is_read_quota_used || connection->linger_deadline_ms)
        stop_reading(connection);
}

static bool is_finished(client_connection *connection)
{
    if (!connection->linger_deadline_ms)
        return false;
    bool has_unsent_output =
        connection->write_buffer.size || protocol_session_has_pending_replies(connection->session);
    return !has_unsent_output || connection->has_write_failed ||
           uv_now(connection->pipe->loop) >= connection->linger_deadline_ms;
}

static void service_connection(client_connection *connection)
{
    write_output(connection);
    if (is_finished(connection) && !connection->needs_service) {
        close_connection(connection);
        return;
    }
    if (connection->linger_deadline_ms)
        return;
    bool must_throttle =
        protocol_session_get_output(connection->session)->size > MAX_UNREAD_BYTES ||
        (connection->is_read_quota_used && control_is_congested(connection->server->control));
    if (must_throttle) {
        stop_reading(connection); // also requeues the connection for the next loop iteration
    } else if (!connection->is_reading) {
        connection->is_reading = true;
        if (uv_read_start((uv_stream_t *)connection->pipe, on_alloc, on_read) < 0) {
            end_input(connection);
            service_connection(connection);
        }
    }
}

// Runs once in each loop iteration, so that all of a connection's new output goes in one write.
static void on_before_poll(uv_prepare_t *service_handle)
{
    ipc_server *server = service_handle->data;
    client_connection *queue = server->service_queue;
    server->service_queue = nullptr;
    while (queue) {
        client_connection *connection = queue;
        queue = connection->next_to_service;
        connection->needs_service = false;
        service_connection(connection);
    }
}

static void on_accepted(void *user, uv_pipe_t *pipe, peer_credentials *credentials)
{
    ipc_server *server = user;
    client_connection *connection = memory_allocate(1, sizeof *connection);
    connection->server = server;
    connection->pipe = pipe;
    pipe->data = connection;
    if (server->connection_count == MAX_CLIENTS) {
        log_warning("rejected a connection: the daemon serves at most %d clients", MAX_CLIENTS);
        uv_close((uv_handle_t *)pipe, on_pipe_closed);
    } else {
        connection->session = protocol_session_open(
            server->control, credentials,
            &(transport_callbacks){.user = connection, .on_output = request_service});
        DL_APPEND(server->connections, connection);
        server->connection_count++;
        request_service(connection);
        log_debug("a client connected");
        uv_buf_t first_bytes = acceptor_get_first_bytes(server->acceptor);
        if (!protocol_session_receive(connection->session, (const uint8_t *)first_bytes.base,
                                      first_bytes.len))
            end_input(connection);
    }
    credentials_release(credentials);
}

ipc_server *ipc_server_open(uv_loop_t *loop, const char *pipe_name, bool allows_all_users,
                            error_info *error)
{
    ipc_server *self = memory_allocate(1, sizeof *self);
    self->acceptor = acceptor_open(loop, pipe_name, allows_all_users, on_accepted, self, error);
    if (!self->acceptor) {
        free(self);
        return nullptr;
    }
    uv_prepare_init(loop, &self->service_handle);
    uv_timer_init(loop, &self->linger_timer);
    self->service_handle.data = self->linger_timer.data = self;
    self->open_handle_count = 2;
    return self;
}

void ipc_server_start(ipc_server *self, control_context *control)
{
    self->control = control;
    uv_prepare_start(&self->service_handle, on_before_poll);
}

const char *ipc_server_get_address(const ipc_server *self)
{
    return acceptor_get_address(self->acceptor);
}

static void on_handle_closed(uv_handle_t *handle)
{
    ipc_server *self = handle->data;
    if (--self->open_handle_count == 0)
        free(self);
}

void ipc_server_close(ipc_server *self)
{
    acceptor_close(self->acceptor);
    while (self->connections)
        close_connection(self->connections);
    uv_close((uv_handle_t *)&self->service_handle, on_handle_closed);
    uv_close((uv_handle_t *)&self->linger_timer, on_handle_closed);
}
