// Runs slow work on libuv's thread pool. A render lets no time pass while any is running. Call
// these on the event loop thread.
#ifndef VOLTEX_CONTROL_CORE_WORKER_H
#define VOLTEX_CONTROL_CORE_WORKER_H

#include "control/core/async_request.h"

// Calls `work` on a worker thread, and then `on_complete` on the event loop thread.
void control_queue_work(control_context *control, void (*work)(void *user),
                        void (*on_complete)(void *user), void *user);

// A command that consists of one step on a worker thread. This must be the first member of an
// allocation from malloc, which is freed after the reply.
typedef struct worker_job {
    bool (*run)(struct worker_job *job);      // on a worker thread; sets `error` if it fails
    void (*complete)(struct worker_job *job); // on the event loop thread, before the reply
    scene_state *scene;
    async_request async;
    bool ok; // the result of `run`
    error_info error;
} worker_job;

// Defers the command's reply until the job completes. The caller sets `run` and `complete`.
void worker_job_start(worker_job *job, command_context *context);

#endif
