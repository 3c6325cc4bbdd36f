// Exclusive ownership of a Unix socket's path. A lock file beside the socket arbitrates between
// daemons that start simultaneously, and the system releases the lock if its holder dies. The
// caller owns the struct. Event loop thread only.
#ifndef VOLTEX_IPC_ADDRESS_LOCK_POSIX_H
#define VOLTEX_IPC_ADDRESS_LOCK_POSIX_H

#include "protocol/support/error.h"

#include <sys/types.h>
#include <sys/un.h>

typedef struct address_lock {
    struct sockaddr_un address;
    char lock_path[sizeof(struct sockaddr_un) + sizeof ".lock"];
    int lock_descriptor;
    int socket_descriptor; // listening and non-blocking
} address_lock;

// Locks `path`, replaces a stale socket, and listens on a new one with the permissions in `mode`.
[[nodiscard]] bool address_lock_acquire(address_lock *self, const char *path, mode_t mode,
                                        error_info *error);

// Closes the socket, and removes the socket file and the lock file.
void address_lock_release(address_lock *self);

// Creates the parent directory of `path` with mode 0700 if it is missing, and checks that only the
// current user can write to it.
[[nodiscard]] bool address_lock_prepare_directory(const char *path, error_info *error);

#endif
