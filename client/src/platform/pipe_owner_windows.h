// Verifies that a pipe's owner is trusted to receive a game's audio. Any thread may call.
#ifndef VOLTEX_PLATFORM_PIPE_OWNER_WINDOWS_H
#define VOLTEX_PLATFORM_PIPE_OWNER_WINDOWS_H

#include <stdbool.h>
#include <windows.h>

// Returns true if `owner` is `user`, or an account that only an administrator can run as: SYSTEM,
// Administrators, LocalService or a service account.
bool voltex__pipe_owner_is_trusted(PSID owner, PSID user);

// Returns whether the owner of `pipe` is trusted, or false if that cannot be read. The handle needs
// READ_CONTROL.
bool voltex__pipe_owner_verify(HANDLE pipe);

#endif
