// Scheduling of the mixer thread. Each function acts on the calling thread, and all state is
// thread-local.
#ifndef VOLTEX_BACKEND_REALTIME_H
#define VOLTEX_BACKEND_REALTIME_H

#include <stdint.h>

// Raises the thread's priority as far as the system permits, which may be not at all.
void realtime_enter(void);
void realtime_leave(void);

// Call only between realtime_enter() and realtime_leave(). The sleep may end early.
void realtime_sleep(uint64_t nanoseconds);

#endif
