// Each pipe instance waits for a client outside libuv, and is passed to libuv once Windows has
// identified the client. Identification may require reading the client's first byte.
#include "base/credentials_windows.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/wide_windows.h"
#include "ipc/acceptor.h"
#include "ipc/address_lock_windows.h"
#include "protocol/address.h"

#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

// Scripts do not retry a busy pipe, so several instances are always listening.
static constexpr unsigned LISTENING_INSTANCE_COUNT = 8;
// The limit on clients that have connected but cannot be identified, because they have not written.
static constexpr unsigned MAX_UNIDENTIFIED_CLIENTS = 256;
static constexpr uint64_t RETRY_INTERVAL_MS = 100;

typedef struct pipe_instance {
    HANDLE pipe;
    OVERLAPPED operation;
    HANDLE wait_handle; // wakes the loop when the operation completes
    bool is_pending;
    bool has_client;
    char first_byte;
    struct pipe_instance *prev, *next;
} pipe_instance;

struct acceptor {
    uv_async_t completion_signal;
    uv_timer_t retry_timer;
    char address[ADDRESS_SIZE];
    address_lock lock;
    peer_credentials *daemon_credentials;
    bool allows_all_users;
    bool is_out_of_resources;
    pipe_instance *instances; // oldest first
    unsigned listening_count;
    unsigned unidentified_count;
    uv_buf_t first_bytes;
    acceptor_callback on_accepted;
    void *user;
};

static void CALLBACK on_operation_complete(void *completion_signal,
                                           [[maybe_unused]] BOOLEAN has_timed_out)
{
    uv_async_send(completion_signal);
}

// Also closes the pipe, unless accept_client() has passed it to libuv.
static void remove_instance(acceptor *self, pipe_instance *instance)
{
    DWORD transferred_size;
    if (instance->is_pending) {
        CancelIoEx(instance->pipe, &instance->operation);
        GetOverlappedResult(instance->pipe, &instance->operation, &transferred_size, TRUE);
    }
    if (instance->wait_handle)
        UnregisterWaitEx(instance->wait_handle, INVALID_HANDLE_VALUE);
    if (instance->operation.hEvent)
        CloseHandle(instance->operation.hEvent);
    if (instance->pipe)
        CloseHandle(instance->pipe);
    --*(instance->has_client ? &self->unidentified_count : &self->listening_count);
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): utlist's head->prev is never null
    DL_DELETE(self->instances, instance);
    free(instance);
}

// `is_complete` is the result of the call that started the operation. Every outcome wakes the loop.
static bool watch_operation(acceptor *self, pipe_instance *instance, BOOL is_complete)
{
    instance->is_pending = is_complete || GetLastError() == ERROR_IO_PENDING;
    if (instance->wait_handle)
        UnregisterWaitEx(instance->wait_handle, INVALID_HANDLE_VALUE);
    instance->wait_handle = nullptr;
    if (!instance->is_pending || is_complete)
        return uv_async_send(&self->completion_signal) == 0;
    return RegisterWaitForSingleObject(&instance->wait_handle, instance->operation.hEvent,
                                       on_operation_complete, &self->completion_signal, INFINITE,
                                       WT_EXECUTEONLYONCE | WT_EXECUTEINWAITTHREAD);
}

static bool add_instance(acceptor *self, error_info *error)
{
    HANDLE pipe = address_lock_create_pipe_instance(&self->lock, error);
    if (!pipe)
        return false;
    pipe_instance *instance = memory_allocate(1, sizeof *instance);
    instance->pipe = pipe;
    instance->operation.hEvent = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    DL_APPEND(self->instances, instance);
    self->listening_count++;
    if (instance->operation.hEvent &&
        watch_operation(self, instance, ConnectNamedPipe(pipe, &instance->operation)))
        return true;
    set_windows_error(error, GetLastError(), "cannot listen on %s", self->address);
    remove_instance(self, instance);
    return false;
}

static bool add_listening_instances(acceptor *self, error_info *error)
{
    while (self->listening_count < LISTENING_INSTANCE_COUNT) {
        if (!add_instance(self, error))
            return false;
    }
    return true;
}

static void add_instances_or_retry(uv_timer_t *retry_timer)
{
    acceptor *self = CONTAINER_OF(retry_timer, acceptor, retry_timer);
    error_info error;
    bool is_out_of_resources = !add_listening_instances(self, &error);
    if (is_out_of_resources && !self->is_out_of_resources)
        log_warning("%s", error.message);
    if (is_out_of_resources)
        uv_timer_start(retry_timer, add_instances_or_retry, RETRY_INTERVAL_MS, 0);
    self->is_out_of_resources = is_out_of_resources;
}

static void on_pipe_closed(uv_handle_t *pipe)
{
    free(pipe);
}

static void accept_client(acceptor *self, pipe_instance *instance, peer_credentials *credentials)
{
    int descriptor = uv_open_osfhandle(instance->pipe);
    if (descriptor >= 0) {
        instance->pipe = nullptr;
        uv_pipe_t *pipe = memory_allocate(1, sizeof *pipe);
        uv_pipe_init(self->completion_signal.loop, pipe, 0);
        if (uv_pipe_open(pipe, descriptor) == 0) {
            self->on_accepted(self->user, pipe, credentials_retain(credentials));
            return;
        }
        _close(descriptor);
        uv_close((uv_handle_t *)pipe, on_pipe_closed);
    }
    log_warning("rejected a connection: the daemon has too many open descriptors");
}

// Accepts or rejects the client. Returns false, and does neither, if the client cannot be
// identified.
static bool authorize_client(acceptor *self, pipe_instance *instance, DWORD read_size,
                             error_info *error)
{
    peer_credentials *credentials = credentials_create_from_pipe(instance->pipe, error);
    if (!credentials)
        return false;
    self->first_bytes = uv_buf_init(&instance->first_byte, read_size);
    if (self->allows_all_users || strcmp(credentials_get_user(credentials),
                                         credentials_get_user(self->daemon_credentials)) == 0)
        accept_client(self, instance, credentials);
    else
        log_warning("rejected a connection from another user");
    credentials_release(credentials);
    return true;
}

// Runs whatever the result of ConnectNamedPipe(): a script may have connected, written and
// disconnected before that call, and its data is still readable. Returns true if a read of the
// first byte has started.
static bool on_connected(acceptor *self, pipe_instance *instance)
{
    instance->has_client = true;
    self->listening_count--;
    self->unidentified_count++;
    add_instances_or_retry(&self->retry_timer);
    error_info ignored_error;
    if (authorize_client(self, instance, 0, &ignored_error))
        return false;
    BOOL is_complete =
        ReadFile(instance->pipe, &instance->first_byte, 1, nullptr, &instance->operation);
    return watch_operation(self, instance, is_complete);
}

// Returns false if the instance is no longer needed.
static bool advance_instance(acceptor *self, pipe_instance *instance)
{
    DWORD size = 0;
    bool succeeded = instance->is_pending &&
                     GetOverlappedResult(instance->pipe, &instance->operation, &size, FALSE);
    if (instance->is_pending && !succeeded && GetLastError() == ERROR_IO_INCOMPLETE)
        return !instance->has_client || self->unidentified_count <= MAX_UNIDENTIFIED_CLIENTS;
    instance->is_pending = false;
    if (!instance->has_client)
        return on_connected(self, instance);
    error_info error;
    if (succeeded && !authorize_client(self, instance, size, &error))
        log_warning("%s", error.message);
    return false;
}

static void on_completion_signal(uv_async_t *completion_signal)
{
    acceptor *self = CONTAINER_OF(completion_signal, acceptor, completion_signal);
    for (pipe_instance *instance = self->instances, *next; instance; instance = next) {
        bool is_in_use = advance_instance(self, instance);
        next = instance->next;
        if (!is_in_use)
            remove_instance(self, instance);
    }
}

acceptor *acceptor_open(uv_loop_t *loop, const char *name, bool allows_all_users,
                        acceptor_callback on_accepted, void *user, error_info *error)
{
    acceptor *self = memory_allocate(1, sizeof *self);
    self->daemon_credentials = credentials_get_self();
    self->allows_all_users = allows_all_users;
    self->on_accepted = on_accepted;
    self->user = user;
    uv_async_init(loop, &self->completion_signal, on_completion_signal);
    uv_timer_init(loop, &self->retry_timer);
    if (voltex__address_resolve(name, self->address, error) &&
        address_lock_acquire(&self->lock, self->address,
                             credentials_get_user(self->daemon_credentials), allows_all_users,
                             error) &&
        add_listening_instances(self, error))
        return self;
    acceptor_close(self);
    return nullptr;
}

uv_buf_t acceptor_get_first_bytes(const acceptor *self)
{
    return self->first_bytes;
}

const char *acceptor_get_address(const acceptor *self)
{
    return self->address;
}

static void on_retry_timer_closed(uv_handle_t *retry_timer)
{
    free(CONTAINER_OF(retry_timer, acceptor, retry_timer));
}

static void on_completion_signal_closed(uv_handle_t *completion_signal)
{
    uv_close(
        (uv_handle_t *)&CONTAINER_OF(completion_signal, acceptor, completion_signal)->retry_timer,
        on_retry_timer_closed);
}

void acceptor_close(acceptor *self)
{
    while (self->instances)
        remove_instance(self, self->instances);
    address_lock_release(&self->lock);
    credentials_release(self->daemon_credentials);
    uv_timer_stop(&self->retry_timer);
    uv_close((uv_handle_t *)&self->completion_signal, on_completion_signal_closed);
}
