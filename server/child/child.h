// The daemon's handle to a decoder process, with blocking transfers over its pipe. The creator owns
// the handle, which has a private event loop. One worker thread uses it at a time.
#ifndef VOLTEX_CHILD_CHILD_H
#define VOLTEX_CHILD_CHILD_H

#include "protocol/support/error.h"

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

// The only argument that a child process receives.
constexpr char CHILD_FLAG[] = "--serve";

typedef struct child_process child_process;

// Creates a handle without starting a process. `program` must outlive the handle.
child_process *child_create(const char *program);
void child_destroy(child_process *self);

// Starts the process, unless it is already running.
[[nodiscard]] bool child_start(child_process *self, error_info *error);
void child_stop(child_process *self);

// Returns a number that is unique to the running process, or 0 if none is running.
uint64_t child_get_generation(const child_process *self);

// Makes later transfers fail once `timeout_ms` have elapsed or `*cancel_flag` is set. `cancel_flag`
// may be nullptr.
void child_set_deadline(child_process *self, uint64_t timeout_ms, const atomic_bool *cancel_flag);

// A failed transfer stops the process.
[[nodiscard]] bool child_send(child_process *self, const void *data, size_t size,
                              error_info *error);
[[nodiscard]] bool child_receive(child_process *self, void *data, size_t size, error_info *error);

// Returns whether the most recent process exited unexpectedly.
bool child_has_crashed(const child_process *self);

// Makes the calling thread's writes to an exited process fail without raising SIGPIPE.
void child_block_sigpipe(void);

#endif
