// The time of each thread's next command, which voltex_next_at and voltex_next_after store in the
// client. Any thread may call.
#ifndef VOLTEX_API_SCHEDULE_H
#define VOLTEX_API_SCHEDULE_H

#include "core/client_state.h"

// Returns and clears the calling thread's schedule. Its timing is MSG_NOW if none was set. The
// caller holds the client's lock.
command_schedule voltex__schedule_take(voltex_client *client);

#endif
