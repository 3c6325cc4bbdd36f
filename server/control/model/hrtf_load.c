#include "control/model/hrtf_load.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "control/core/worker.h"
#include "control/model/hrtf.h"
#include "control/model/sofa_process.h"

#include <stdlib.h>

static constexpr size_t MAX_SOFA_BYTES = 256 << 20;

typedef struct hrtf_load_job {
    worker_job base;
    int64_t due;
    uint64_t serial;
    char *path; // nullptr if the command gave the bytes
    byte_buffer bytes;
    hrtf_table *table;
} hrtf_load_job;

static bool read_sofa_file(worker_job *base)
{
    hrtf_load_job *job = (hrtf_load_job *)base;
    job->table = memory_allocate(1, sizeof *job->table);
    if (job->path && !file_read_all(base->async.session->credentials, job->path, MAX_SOFA_BYTES,
                                    &job->bytes, &base->error))
        return false;
    return sofa_process_run(&job->bytes, job->table, &base->error) ||
           (job->path && set_error(&base->error, base->error.code, "\"%s\": %s", job->path,
                                   base->error.message));
}

static void on_sofa_file_read(worker_job *base)
{
    hrtf_load_job *job = (hrtf_load_job *)base;
    scene_state *scene = base->scene;
    if (base->ok && scene->engine_scene && job->serial == scene->last_hrtf_serial)
        scene_set_hrtf(scene, job->table, job->due);
    else
        free(job->table);
    quota_release(scene, RESOURCE_HRTF_LOADS, 1);
    voltex__buffer_free(&job->bytes);
    free(job->path);
}

bool hrtf_load_begin(command_context *context, const msg_hrtf_load *params)
{
    if (!quota_acquire(context->scene, RESOURCE_HRTF_LOADS, 1, &context->error))
        return false;
    hrtf_load_job *job = memory_allocate(1, sizeof *job);
    *job = (hrtf_load_job){.base = {.run = read_sofa_file, .complete = on_sofa_file_read},
                           .due = context->due,
                           .serial = ++context->scene->last_hrtf_serial};
    if (params->present & MSG_HRTF_LOAD_PATH)
        job->path = path_join(context->request.session->directory, params->path);
    else if (!voltex__buffer_append(&job->bytes, params->data.data, params->data.size))
        abort_out_of_memory();
    worker_job_start(&job->base, context);
    return true;
}
