// Exclusive ownership of a named pipe, and creation of its instances. libuv's listener is
// unsuitable: it accepts remote clients, and cannot grant other users write access without also
// letting them create instances. The caller owns the struct. Event loop thread only.
#ifndef VOLTEX_IPC_ADDRESS_LOCK_WINDOWS_H
#define VOLTEX_IPC_ADDRESS_LOCK_WINDOWS_H

#include "protocol/support/error.h"

#include <windows.h>

typedef struct address_lock {
    const char *address; // borrowed
    wchar_t *wide_address;
    PSECURITY_DESCRIPTOR security;
    HANDLE mutex;
    HANDLE discovery_file; // nullptr unless the pipe is a private daemon's
    bool has_instance;
} address_lock;

// `owner_sid` is the daemon's user, as a SID string. Call address_lock_release() after a failure
// too.
[[nodiscard]] bool address_lock_acquire(address_lock *self, const char *address,
                                        const char *owner_sid, bool allows_all_users,
                                        error_info *error);
void address_lock_release(address_lock *self);

// Returns a new pipe instance for overlapped I/O, or nullptr on failure.
[[nodiscard]] HANDLE address_lock_create_pipe_instance(address_lock *self, error_info *error);

#endif
