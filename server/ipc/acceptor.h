// Listens for local clients on the daemon's pipe: a named pipe on Windows and a Unix socket
// elsewhere. The caller owns the acceptor and each accepted pipe. Event loop thread only.
#ifndef VOLTEX_IPC_ACCEPTOR_H
#define VOLTEX_IPC_ACCEPTOR_H

#include "base/credentials.h"
#include "protocol/support/error.h"

#include <uv.h>

typedef struct acceptor acceptor;

// The callback takes ownership of `pipe`, which is open and allocated with malloc(), and of one
// reference to `credentials`. The callback must not close the acceptor.
typedef void (*acceptor_callback)(void *user, uv_pipe_t *pipe, peer_credentials *credentials);

// `name` is nullptr for VOLTEX_PIPE or, if that is unset, the default pipe. Only the daemon's own
// user is accepted unless `allows_all_users` is set, as it is for the Windows service. Returns
// nullptr on failure, for example if another daemon is listening on the pipe.
[[nodiscard]] acceptor *acceptor_open(uv_loop_t *loop, const char *name, bool allows_all_users,
                                      acceptor_callback on_accepted, void *user, error_info *error);

// Windows may identify a client only after data has been read from it. During the callback, returns
// those bytes, which may be none. They precede all bytes read from `pipe`.
uv_buf_t acceptor_get_first_bytes(const acceptor *self);

// Returns the full name of the pipe, for messages.
const char *acceptor_get_address(const acceptor *self);

// The memory is freed by close callbacks, so the loop must run to completion afterwards.
void acceptor_close(acceptor *self);

#endif
