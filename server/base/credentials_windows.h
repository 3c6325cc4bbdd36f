// Creates the credentials of a named pipe's client. The acceptor calls this on the event loop's
// thread, and owns the returned reference.
#ifndef VOLTEX_BASE_CREDENTIALS_WINDOWS_H
#define VOLTEX_BASE_CREDENTIALS_WINDOWS_H

#include "base/credentials.h"

#include <windows.h>

// Returns nullptr if the client of `pipe` is anonymous. For most clients, also fails until the
// daemon has read from `pipe`.
[[nodiscard]] peer_credentials *credentials_create_from_pipe(HANDLE pipe, error_info *error);

// Checks the access control list of `file`, which needs only an identification-level token.
bool credentials_has_read_access(const peer_credentials *credentials, HANDLE file);

#endif
