#include "control/core/worker.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct work_item {
    uv_work_t handle;
    control_context *control;
    void (*work)(void *user);
    void (*on_complete)(void *user);
    void *user;
} work_item;

static void run_work(uv_work_t *handle)
{
    const work_item *self = CONTAINER_OF(handle, work_item, handle);
    self->work(self->user);
}

static void on_work_complete(uv_work_t *handle, int status)
{
    (void)status;
    work_item *self = CONTAINER_OF(handle, work_item, handle);
    self->control->running_job_count--;
    self->on_complete(self->user);
    self->control->needs_flush = true;
    free(self);
}

void control_queue_work(control_context *control, void (*work)(void *user),
                        void (*on_complete)(void *user), void *user)
{
    work_item *self = memory_allocate(1, sizeof *self);
    *self = (work_item){.control = control, .work = work, .on_complete = on_complete, .user = user};
    control->running_job_count++;
    uv_queue_work(control->loop, &self->handle, run_work, on_work_complete);
}

static void run_job(void *user)
{
    worker_job *job = user;
    job->ok = job->run(job);
}

static void complete_job(void *user)
{
    worker_job *job = user;
    job->complete(job);
    if (job->ok)
        request_reply(&job->async.request, nullptr);
    else
        request_reject(&job->async.request, &job->error);
    async_request_end(&job->async);
    scene_release(job->scene);
    free(job);
}

void worker_job_start(worker_job *job, command_context *context)
{
    job->scene = scene_retain(context->scene);
    async_request_begin(&job->async, context_defer_reply(context));
    control_queue_work(context->control, run_job, complete_job, job);
}
