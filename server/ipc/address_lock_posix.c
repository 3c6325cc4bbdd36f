#include "ipc/address_lock_posix.h"
#include "base/memory.h"
#include "protocol/support/socket_posix.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static bool set_listen_error(const address_lock *self, const char *cause, error_info *error)
{
    return set_error(error, ERROR_CODE_SYSTEM, "cannot listen on %s: %s", self->address.sun_path,
                     cause);
}

static bool set_address_in_use_error(const address_lock *self, error_info *error)
{
    return set_error(error, ERROR_CODE_SYSTEM, "another daemon is already listening on %s",
                     self->address.sun_path);
}

static bool is_same_file(int descriptor, const char *path)
{
    struct stat descriptor_status;
    struct stat path_status;
    return fstat(descriptor, &descriptor_status) == 0 && lstat(path, &path_status) == 0 &&
           descriptor_status.st_dev == path_status.st_dev &&
           descriptor_status.st_ino == path_status.st_ino;
}

static bool acquire_lock_file(address_lock *self, error_info *error)
{
    for (;;) {
        self->lock_descriptor =
            open(self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
        if (self->lock_descriptor < 0)
            return set_listen_error(self, strerror(errno), error);
        int result_code = flock(self->lock_descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        // An exiting daemon unlinks the file, and a lock on an unlinked file excludes no other
        // process.
        if (!result_code && is_same_file(self->lock_descriptor, self->lock_path))
            return true;
        close(self->lock_descriptor);
        if (result_code == EWOULDBLOCK)
            return set_address_in_use_error(self, error);
        if (result_code)
            return set_listen_error(self, strerror(result_code), error);
    }
}

static void release_lock_file(const address_lock *self)
{
    // The daemon's lock file is always empty, so a file with contents belongs to another program.
    struct stat status;
    if (fstat(self->lock_descriptor, &status) == 0 && status.st_size == 0)
        unlink(self->lock_path);
    close(self->lock_descriptor);
}

static int create_nonblocking_socket(void)
{
    int descriptor = voltex__socket_create();
    if (descriptor >= 0)
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
    return descriptor;
}

static bool remove_stale_socket(const address_lock *self, error_info *error)
{
    struct stat status;
    if (lstat(self->address.sun_path, &status) != 0)
        return true;
    if (!S_ISSOCK(status.st_mode))
        return set_listen_error(self, "it exists and is not a socket", error);

    // Other programs do not take the lock, so only ECONNREFUSED proves that the socket is stale.
    int probe = create_nonblocking_socket();
    if (probe < 0)
        return set_listen_error(self, strerror(errno), error);
    const struct sockaddr *address = (const struct sockaddr *)&self->address;
    int result_code = connect(probe, address, sizeof self->address) == 0 ? 0 : errno;
    close(probe);
    if (!result_code || result_code == EAGAIN)
        return set_address_in_use_error(self, error);
    if (result_code != ECONNREFUSED)
        return set_listen_error(self, strerror(result_code), error);
    return unlink(self->address.sun_path) == 0 || set_listen_error(self, strerror(errno), error);
}

static bool start_listening(address_lock *self, mode_t mode, error_info *error)
{
    self->socket_descriptor = create_nonblocking_socket();
    if (self->socket_descriptor < 0)
        return set_listen_error(self, strerror(errno), error);
    const struct sockaddr *address = (const struct sockaddr *)&self->address;
    bool is_bound = bind(self->socket_descriptor, address, sizeof self->address) == 0;
    // No client can connect before listen(), so chmod() after bind() has no race.
    if (is_bound && chmod(self->address.sun_path, mode) == 0 &&
        listen(self->socket_descriptor, SOMAXCONN) == 0)
        return true;
    set_listen_error(self, strerror(errno), error);
    if (is_bound)
        unlink(self->address.sun_path);
    close(self->socket_descriptor);
    return false;
}

bool address_lock_acquire(address_lock *self, const char *path, mode_t mode, error_info *error)
{
    *self = (address_lock){.address.sun_family = AF_UNIX};
    size_t length = strlen(path);
    if (length >= sizeof self->address.sun_path) {
        return set_error(error, ERROR_CODE_PARAMS,
                         "a socket path can have at most %zu bytes, but this one has %zu: %s",
                         sizeof self->address.sun_path - 1, length, path);
    }
    memcpy(self->address.sun_path, path, length + 1);
    snprintf(self->lock_path, sizeof self->lock_path, "%s.lock", self->address.sun_path);
    if (!acquire_lock_file(self, error))
        return false;
    if (remove_stale_socket(self, error) && start_listening(self, mode, error))
        return true;
    release_lock_file(self);
    return false;
}

void address_lock_release(address_lock *self)
{
    unlink(self->address.sun_path);
    close(self->socket_descriptor);
    release_lock_file(self);
}

static bool create_private_directory(const char *directory, error_info *error)
{
    struct stat status;
    if ((mkdir(directory, 0700) != 0 && errno != EEXIST) || lstat(directory, &status) != 0)
        return set_error(error, ERROR_CODE_SYSTEM, "cannot create %s: %s", directory,
                         strerror(errno));
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() ||
        (status.st_mode & (S_IWGRP | S_IWOTH))) {
        return set_error(
            error, ERROR_CODE_DENIED,
            "%s is not a directory that only this user can write to; choose a path with --pipe",
            directory);
    }
    return true;
}

bool address_lock_prepare_directory(const char *path, error_info *error)
{
    char *copy = memory_copy_string(path);
    bool ok = create_private_directory(dirname(copy), error);
    free(copy);
    return ok;
}
