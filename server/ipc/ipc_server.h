// Manages the daemon's connections: accepts clients on the pipe, and transfers bytes between each
// pipe and its protocol_session. A client that floods or never reads is throttled without delaying
// the others. The server owns its connections. Event loop thread only.
#ifndef VOLTEX_IPC_IPC_SERVER_H
#define VOLTEX_IPC_IPC_SERVER_H

#include "control/include/control.h"

typedef struct ipc_server ipc_server;

// `pipe_name` and `allows_all_users` are as for acceptor_open(). Returns nullptr on failure. Call
// ipc_server_start() before the loop runs.
[[nodiscard]] ipc_server *ipc_server_open(uv_loop_t *loop, const char *pipe_name,
                                          bool allows_all_users, error_info *error);
void ipc_server_start(ipc_server *self, control_context *control);
const char *ipc_server_get_address(const ipc_server *self);

// Closes every connection. The memory is freed by close callbacks, so the loop must run to
// completion afterwards.
void ipc_server_close(ipc_server *self);

#endif
