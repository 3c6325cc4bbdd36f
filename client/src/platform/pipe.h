// The client's end of the daemon's pipe or socket, which the caller closes. One thread may read
// while another writes, and any thread may interrupt them.
#ifndef VOLTEX_PLATFORM_PIPE_H
#define VOLTEX_PLATFORM_PIPE_H

#include "protocol/support/error.h"

#include <stddef.h>
#include <voltex/voltex.h>

// Error codes that only the client library reports.
#define ERROR_CODE_DISCONNECTED ((error_code)VOLTEX_ERROR_DISCONNECTED)
#define ERROR_CODE_TIMEOUT ((error_code)VOLTEX_ERROR_TIMEOUT)

typedef struct daemon_pipe daemon_pipe;

// Connects to `address`, and verifies that another user does not own it. Retries a busy pipe until
// `deadline`, on the clock of voltex__os_get_seconds. Returns NULL on failure, with a message that
// omits `address`.
daemon_pipe *voltex__pipe_open(const char *address, double deadline, error_info *error);
void voltex__pipe_close(daemon_pipe *pipe);

// Both functions block. They return 0 or false once the pipe is broken or interrupted.
size_t voltex__pipe_read(daemon_pipe *pipe, void *data, size_t capacity);
bool voltex__pipe_write(daemon_pipe *pipe, const void *data, size_t size);

// Aborts the read and the write in progress, and all later ones, without blocking.
void voltex__pipe_interrupt(daemon_pipe *pipe);

#endif
