// Runs a private daemon as a child process of the game. The child inherits only standard error. It
// exits when its standard input closes, which the system guarantees however the game exits. The
// caller frees the struct, and one thread at a time may use it.
#ifndef VOLTEX_PLATFORM_PROCESS_H
#define VOLTEX_PLATFORM_PROCESS_H

#include "protocol/address.h"
#include "protocol/support/buffer.h"

#define PROCESS_NOT_FOUND_MESSAGE                                                                  \
    "voltexaudiod is not beside the library, beside the game or on the PATH"

enum {
    PROCESS_EXIT_TIMEOUT_MS = 2000
};

typedef struct child_process child_process;

// Writes a pipe address that no other client uses.
void voltex__process_make_pipe_address(char address[ADDRESS_SIZE], uint32_t nonce);

// Searches for the program, unless `program` or VOLTEX_DAEMON gives its path, but does not start
// it. Copies `arguments`, a sequence of NUL-terminated strings. Returns NULL when memory runs out.
child_process *voltex__process_create(const char *program, const byte_buffer *arguments);
void voltex__process_free(child_process *process);

bool voltex__process_start(child_process *process, error_info *error);
bool voltex__process_has_exited(child_process *process, int *status);

// Closes the child's standard input, kills it if it has not exited after PROCESS_EXIT_TIMEOUT_MS,
// and releases its resources. `output` receives its standard output: its fatal error, or an empty
// string.
void voltex__process_stop(child_process *process, const char *address,
                          char output[ERROR_MESSAGE_SIZE]);

#endif
