// The child process's end of its pipe to the daemon. Each call blocks until all `size` bytes of the
// caller's `data` are transferred, and exits the process if the pipe closes. The child has one
// thread.
#ifndef VOLTEX_CHILD_CHANNEL_H
#define VOLTEX_CHILD_CHANNEL_H

#include <stddef.h>

void channel_receive(void *data, size_t size);
void channel_send(const void *data, size_t size);

#endif
