#include "base/credentials_posix.h"
#include "base/log.h"
#include "base/memory.h"
#include "ipc/acceptor.h"
#include "ipc/address_lock_posix.h"
#include "protocol/address.h"
#include "protocol/support/socket_posix.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static constexpr uint64_t RETRY_INTERVAL_MS = 100;

struct acceptor {
    uv_poll_t poll_handle;
    uv_timer_t retry_timer;
    address_lock lock;
    bool allows_all_users;
    bool is_out_of_resources;
    acceptor_callback on_accepted;
    void *user;
};

static void on_pipe_closed(uv_handle_t *pipe)
{
    free(pipe);
}

static void accept_client(acceptor *self, int descriptor)
{
    uid_t uid;
    if (!voltex__socket_get_peer_uid(descriptor, &uid) ||
        (uid != geteuid() && !self->allows_all_users)) {
        log_warning("rejected a connection from another user");
        close(descriptor);
        return;
    }
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    uv_pipe_t *pipe = memory_allocate(1, sizeof *pipe);
    uv_pipe_init(self->poll_handle.loop, pipe, 0);
    if (uv_pipe_open(pipe, descriptor) == 0) {
        self->on_accepted(self->user, pipe, credentials_create_from_uid(uid));
    } else {
        close(descriptor);
        uv_close((uv_handle_t *)pipe, on_pipe_closed);
    }
}

static void start_polling(uv_timer_t *retry_timer);

static void on_readable(uv_poll_t *poll_handle, [[maybe_unused]] int status,
                        [[maybe_unused]] int events)
{
    acceptor *self = CONTAINER_OF(poll_handle, acceptor, poll_handle);
    int descriptor = accept(self->lock.socket_descriptor, nullptr, nullptr);
    if (descriptor >= 0) {
        self->is_out_of_resources = false;
        accept_client(self, descriptor);
    } else if (errno != EAGAIN && errno != EINTR && errno != ECONNABORTED) {
        // The process is out of descriptors. The socket stays readable, so polling it now would
        // busy-loop.
        if (!self->is_out_of_resources)
            log_warning("cannot accept a connection, and will retry: %s", strerror(errno));
        self->is_out_of_resources = true;
        uv_poll_stop(poll_handle);
        uv_timer_start(&self->retry_timer, start_polling, RETRY_INTERVAL_MS, 0);
    }
}

static void start_polling(uv_timer_t *retry_timer)
{
    uv_poll_start(&CONTAINER_OF(retry_timer, acceptor, retry_timer)->poll_handle, UV_READABLE,
                  on_readable);
}

// For a user with no runtime directory, the default socket is under /tmp, where another user could
// have created its directory first.
static bool prepare_directory(const char *path, error_info *error)
{
    char temporary_directory[64];
    int length = snprintf(temporary_directory, sizeof temporary_directory,
                          ADDRESS_TEMPORARY_DIRECTORY, (unsigned long)getuid());
    return strncmp(path, temporary_directory, (size_t)length) != 0 ||
           address_lock_prepare_directory(path, error);
}

acceptor *acceptor_open(uv_loop_t *loop, const char *name, bool allows_all_users,
                        acceptor_callback on_accepted, void *user, error_info *error)
{
    char path[ADDRESS_SIZE];
    address_lock lock;
    if (!voltex__address_resolve(name, path, error) || !prepare_directory(path, error) ||
        !address_lock_acquire(&lock, path, allows_all_users ? 0666 : 0600, error))
        return nullptr;

    acceptor *self = memory_allocate(1, sizeof *self);
    *self = (acceptor){.lock = lock,
                       .allows_all_users = allows_all_users,
                       .on_accepted = on_accepted,
                       .user = user};
    int result_code = uv_poll_init(loop, &self->poll_handle, lock.socket_descriptor);
    if (result_code) {
        set_error(error, ERROR_CODE_SYSTEM, "cannot listen on %s: %s", path,
                  uv_strerror(result_code));
        address_lock_release(&lock);
        free(self);
        return nullptr;
    }
    uv_timer_init(loop, &self->retry_timer);
    start_polling(&self->retry_timer);
    return self;
}

uv_buf_t acceptor_get_first_bytes(const acceptor *)
{
    return uv_buf_init(nullptr, 0);
}

const char *acceptor_get_address(const acceptor *self)
{
    return self->lock.address.sun_path;
}

static void on_retry_timer_closed(uv_handle_t *retry_timer)
{
    free(CONTAINER_OF(retry_timer, acceptor, retry_timer));
}

static void on_poll_handle_closed(uv_handle_t *poll_handle)
{
    uv_close((uv_handle_t *)&CONTAINER_OF(poll_handle, acceptor, poll_handle)->retry_timer,
             on_retry_timer_closed);
}

void acceptor_close(acceptor *self)
{
    uv_timer_stop(&self->retry_timer);
    uv_close((uv_handle_t *)&self->poll_handle, on_poll_handle_closed);
    address_lock_release(&self->lock);
}
