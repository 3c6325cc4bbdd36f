#include "platform/pipe.h"

#include "platform/os.h"
#include "protocol/support/socket_posix.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    BUSY_RETRY_MS = 5
};

struct daemon_pipe {
    int descriptor;
};

static bool set_system_error(error_info *error)
{
    os_error_text cause = voltex__os_get_last_error();
    return set_error(error, errno == EACCES ? ERROR_CODE_DENIED : ERROR_CODE_SYSTEM, "%s",
                     cause.text);
}

// The socket is non-blocking here, because connect() would block indefinitely on a suspended daemon
// whose listen backlog is full.
static bool connect_until(int descriptor, const char *address, double deadline, error_info *error)
{
    struct sockaddr_un name = {.sun_family = AF_UNIX};
    snprintf(name.sun_path, sizeof name.sun_path, "%s", address);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    while (connect(descriptor, (const struct sockaddr *)&name, sizeof name) != 0) {
        if (errno == ENOENT || errno == ECONNREFUSED)
            return set_error(error, ERROR_CODE_DISCONNECTED, "voltexaudiod is not running there");
        if (errno != EAGAIN && errno != EINTR)
            return set_system_error(error);
        if (!(voltex__os_get_seconds() < deadline))
            return set_error(error, ERROR_CODE_TIMEOUT, "the daemon is busy");
        poll(NULL, 0, BUSY_RETRY_MS);
    }
    return fcntl(descriptor, F_SETFL, 0) == 0 || set_system_error(error);
}

static bool verify_pipe_owner(int descriptor, error_info *error)
{
    uid_t peer_uid = 0;
    if (!voltex__socket_get_peer_uid(descriptor, &peer_uid))
        return set_system_error(error);
    return peer_uid == geteuid() || peer_uid == 0 ||
           set_error(error, ERROR_CODE_DENIED, "it belongs to another user (uid %lu)",
                     (unsigned long)peer_uid);
}

daemon_pipe *voltex__pipe_open(const char *address, double deadline, error_info *error)
{
    daemon_pipe *pipe = malloc(sizeof *pipe);
    int descriptor = pipe ? voltex__socket_create() : -1;
    if (descriptor < 0) {
        set_system_error(error);
        free(pipe);
        return NULL;
    }
    pipe->descriptor = descriptor;
    if (connect_until(descriptor, address, deadline, error) && verify_pipe_owner(descriptor, error))
        return pipe;
    voltex__pipe_close(pipe);
    return NULL;
}

void voltex__pipe_close(daemon_pipe *pipe)
{
    close(pipe->descriptor);
    free(pipe);
}

size_t voltex__pipe_read(daemon_pipe *pipe, void *data, size_t capacity)
{
    ssize_t size = 0;
    do {
        size = recv(pipe->descriptor, data, capacity, 0);
    } while (size < 0 && errno == EINTR);
    return size > 0 ? (size_t)size : 0;
}

bool voltex__pipe_write(daemon_pipe *pipe, const void *data, size_t size)
{
    for (size_t sent = 0; sent < size;) {
        ssize_t transferred_size =
            send(pipe->descriptor, (const char *)data + sent, size - sent, MSG_NOSIGNAL);
        if (transferred_size < 0 && errno != EINTR)
            return false;
        sent += transferred_size > 0 ? (size_t)transferred_size : 0;
    }
    return true;
}

void voltex__pipe_interrupt(daemon_pipe *pipe)
{
    shutdown(pipe->descriptor, SHUT_RDWR);
}
