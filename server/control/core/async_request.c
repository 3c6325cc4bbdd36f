#include "control/core/async_request.h"

#include "base/memory.h"

#include <stdlib.h>
#include <utlist.h>

// A session.sync, which waits for earlier asynchronous requests and then for the mixer.
typedef struct sync_barrier sync_barrier;

struct sync_barrier {
    pending_request request;
    int64_t due;
    uint64_t request_serial_limit;
    int64_t clock;
    sync_barrier *prev;
    sync_barrier *next;
};

static void apply_barrier(mixer_context *mixer, void *argument)
{
    sync_barrier *self = argument;
    self->clock = mixer_get_current_frame(mixer);
}

static void complete_barrier(void *argument)
{
    sync_barrier *self = argument;
    control_context *control = self->request.session->control;
    engine_dispatch_events(control->engine); // so that voice.finished precedes the reply
    request_reply(&self->request, &(msg_session_sync_result){
                                      .present = MSG_SESSION_SYNC_RESULT_ALL_FIELDS,
                                      .clock = control_frames_to_seconds(control, self->clock)});
}

static void release_barriers(session_state *self)
{
    while (self->barriers && (!self->async_requests || self->async_requests->serial >=
                                                           self->barriers->request_serial_limit)) {
        sync_barrier *barrier = self->barriers;
        DL_DELETE(self->barriers, barrier);
        *(sync_barrier *)command_queue_add(engine_get_command_queue(self->control->engine),
                                           barrier->due, apply_barrier, complete_barrier,
                                           sizeof *barrier) = *barrier;
        free(barrier);
    }
}

void sync_barrier_add(command_context *context)
{
    session_state *session = context->request.session;
    sync_barrier *barrier = memory_allocate(1, sizeof *barrier);
    barrier->request = context_defer_reply(context);
    barrier->due = context->due;
    barrier->request_serial_limit = session->next_request_serial;
    DL_APPEND(session->barriers, barrier);
    release_barriers(session);
}

void async_request_begin(async_request *self, pending_request request)
{
    self->request = request;
    self->session = session_retain(request.session);
    self->serial = self->session->next_request_serial++;
    DL_APPEND(self->session->async_requests, self);
}

void async_request_end(async_request *self)
{
    DL_DELETE(self->session->async_requests, self);
    release_barriers(self->session);
    session_release(self->session);
}
