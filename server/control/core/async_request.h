// Tracks requests whose work outlasts their command, such as loads, so that session.sync can wait
// for them. The job that does the work embeds the struct. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_ASYNC_REQUEST_H
#define VOLTEX_CONTROL_CORE_ASYNC_REQUEST_H

#include "control/core/command_context.h"

typedef struct async_request {
    pending_request request; // the job replies to it or rejects it
    session_state *session;  // outlives the reply
    uint64_t serial;
    struct async_request *prev; // in the session's list, oldest first
    struct async_request *next;
} async_request;

// Takes over `request`. A later session.sync of its session waits until async_request_end().
void async_request_begin(async_request *self, pending_request request);
void async_request_end(async_request *self);

// Replies to a session.sync once the session's earlier asynchronous requests have ended and the
// mixer has applied the commands before it.
void sync_barrier_add(command_context *context);

#endif
