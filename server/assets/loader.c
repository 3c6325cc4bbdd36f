// The job queue and its worker threads. Each worker has its own decoder process.
#include "assets/loader.h"

#include "assets/load_job.h"
#include "assets/stream_pool.h"
#include "base/executable.h"
#include "base/memory.h"

#include <stdlib.h>
#include <utlist.h>

static constexpr int MAX_WORKERS = 8;
// Starting a process costs more than loading many short clips, so one worker starts alone. A
// second is added if jobs are still queued after this interval, and one more after each
// interval in which no job was dequeued.
static constexpr int GROW_INTERVAL_MS = 25;
static constexpr int MAX_WORKERS_WHILE_ADVANCING = 2;
static constexpr int DEFAULT_TIMEOUT_MS = 5000;
static constexpr int DEFAULT_IDLE_TIMEOUT_MS = 10000;
static constexpr int NS_PER_MS = 1000000;

typedef struct load_worker {
    clip_loader *loader;
    uv_thread_t thread;
    uv_cond_t wakeup;
} load_worker;

struct clip_loader {
    loader_settings settings;
    stream_pool *pool;
    idle_process_slot idle_slot;
    uv_async_t finished_async;
    uv_timer_t grow_timer;
    uint64_t last_serial;
    size_t pending_job_count;
    size_t thread_count;
    load_worker workers[MAX_WORKERS];

    uv_mutex_t lock; // guards the fields below
    load_job *queued_jobs;
    load_job *finished_jobs;
    size_t active_worker_count; // the number of workers that may dequeue a job
    bool has_queue_advanced;
    bool is_closing;
};

// Waits for a wakeup while the worker's process is running. Returns false after the idle timeout.
// The caller holds the lock.
static bool wait_with_process(load_worker *worker, decoder_client *client)
{
    clip_loader *loader = worker->loader;
    // Only the first worker shares its process, so that a process in the slot always has a worker
    // that will stop it.
    bool shares_process = worker == loader->workers;
    if (shares_process)
        decoder_client_swap_process(client, &loader->idle_slot);
    uint64_t timeout_ns = (uint64_t)loader->settings.idle_timeout_ms * NS_PER_MS;
    bool is_woken = uv_cond_timedwait(&worker->wakeup, &loader->lock, timeout_ns) != UV_ETIMEDOUT;
    if (shares_process)
        decoder_client_swap_process(client, &loader->idle_slot);
    return is_woken;
}

// Waits for a job. Returns nullptr when the loader closes. The caller holds the lock.
static load_job *dequeue_job(load_worker *worker, decoder_client *client)
{
    clip_loader *loader = worker->loader;
    while (!loader->queued_jobs ||
           (size_t)(worker - loader->workers) >= loader->active_worker_count) {
        if (loader->is_closing)
            return nullptr;
        if (!child_get_generation(client->process)) {
            uv_cond_wait(&worker->wakeup, &loader->lock);
        } else if (!wait_with_process(worker, client)) {
            uv_mutex_unlock(&loader->lock);
            child_stop(client->process);
            uv_mutex_lock(&loader->lock);
        }
    }
    load_job *job = loader->queued_jobs;
    DL_DELETE(loader->queued_jobs, job);
    loader->has_queue_advanced = true;
    return job;
}

static void run_worker(void *argument)
{
    load_worker *worker = argument;
    clip_loader *loader = worker->loader;
    decoder_client client;
    decoder_client_init(&client, &loader->settings);
    uv_mutex_lock(&loader->lock);
    for (load_job *job; (job = dequeue_job(worker, &client));) {
        uv_mutex_unlock(&loader->lock);
        job->is_loaded = !atomic_load(&job->is_cancelled) && load_job_run(job, &client);
        uv_mutex_lock(&loader->lock);
        DL_APPEND(loader->finished_jobs, job);
        uv_async_send(&loader->finished_async);
    }
    uv_mutex_unlock(&loader->lock);
    decoder_client_free(&client);
}

// The caller holds the lock.
static void wake_workers(clip_loader *loader)
{
    for (; loader->thread_count < loader->active_worker_count; loader->thread_count++) {
        load_worker *worker = &loader->workers[loader->thread_count];
        worker->loader = loader;
        if (uv_cond_init(&worker->wakeup) || uv_thread_create(&worker->thread, run_worker, worker))
            abort_out_of_memory();
    }
    for (size_t index = 0; index < loader->active_worker_count; index++)
        uv_cond_signal(&loader->workers[index].wakeup);
}

static void on_grow_timer(uv_timer_t *timer)
{
    clip_loader *loader = timer->data;
    uv_mutex_lock(&loader->lock);
    if (!loader->queued_jobs) {
        uv_timer_stop(timer);
    } else if (loader->active_worker_count <
               (loader->has_queue_advanced ? MAX_WORKERS_WHILE_ADVANCING : MAX_WORKERS)) {
        loader->active_worker_count++;
        wake_workers(loader);
    }
    loader->has_queue_advanced = false;
    uv_mutex_unlock(&loader->lock);
}

static void on_jobs_finished(uv_async_t *handle)
{
    clip_loader *loader = handle->data;
    uv_mutex_lock(&loader->lock);
    load_job *finished_jobs = loader->finished_jobs;
    loader->finished_jobs = nullptr;
    uv_mutex_unlock(&loader->lock);
    for (load_job *job = finished_jobs, *next; job; job = next) {
        next = job->next;
        if (!atomic_load(&job->is_cancelled))
            load_job_report(job);
        load_job_destroy(job);
        loader->pending_job_count--;
    }
    if (loader->pending_job_count == 0) {
        uv_unref((uv_handle_t *)handle);
        uv_timer_stop(&loader->grow_timer);
    }
}

static char *get_default_decoder_path(void)
{
    char *path = executable_get_sibling_path(DECODER_PROGRAM);
    // An empty path fails to spawn, whereas a bare name could run another program from PATH.
    return path ? path : memory_copy_string("");
}

clip_loader *loader_create_with_settings(uv_loop_t *loop, const loader_settings *settings)
{
    clip_loader *loader = memory_allocate(1, sizeof *loader);
    loader->settings = *settings;
    loader->settings.program =
        settings->program ? memory_copy_string(settings->program) : get_default_decoder_path();
    if (uv_mutex_init(&loader->lock) ||
        uv_async_init(loop, &loader->finished_async, on_jobs_finished))
        abort_out_of_memory();
    uv_unref((uv_handle_t *)&loader->finished_async);
    uv_timer_init(loop, &loader->grow_timer);
    loader->finished_async.data = loader->grow_timer.data = loader;
    atomic_init(&loader->idle_slot, child_create(loader->settings.program));
    loader->pool = stream_pool_create(loop, &loader->settings, &loader->idle_slot);
    return loader;
}

clip_loader *loader_create(uv_loop_t *loop)
{
    loader_settings settings = {.timeout_ms = DEFAULT_TIMEOUT_MS,
                                .idle_timeout_ms = DEFAULT_IDLE_TIMEOUT_MS};
    return loader_create_with_settings(loop, &settings);
}

static void on_async_closed(uv_handle_t *handle)
{
    clip_loader *loader = handle->data;
    for (load_job *job = loader->finished_jobs, *next; job; job = next) {
        next = job->next;
        load_job_destroy(job);
    }
    uv_mutex_destroy(&loader->lock);
    child_destroy(atomic_load(&loader->idle_slot));
    free((char *)loader->settings.program);
    free(loader);
}

static void on_timer_closed(uv_handle_t *timer)
{
    clip_loader *loader = timer->data;
    uv_close((uv_handle_t *)&loader->finished_async, on_async_closed);
}

void loader_close(clip_loader *self)
{
    stream_pool_close(self->pool);
    uv_mutex_lock(&self->lock);
    self->is_closing = true;
    self->active_worker_count = self->thread_count;
    wake_workers(self);
    uv_mutex_unlock(&self->lock);
    for (size_t index = 0; index < self->thread_count; index++) {
        uv_thread_join(&self->workers[index].thread);
        uv_cond_destroy(&self->workers[index].wakeup);
    }
    uv_close((uv_handle_t *)&self->grow_timer, on_timer_closed);
}

load_job *loader_start(clip_loader *self, const load_source *source, load_callback callback,
                       void *user)
{
    load_job *job = load_job_create(source, ++self->last_serial, callback, user);
    job->loader = self;

    uv_mutex_lock(&self->lock);
    if (self->pending_job_count++ == 0)
        self->active_worker_count = 1;
    DL_APPEND(self->queued_jobs, job);
    wake_workers(self);
    uv_mutex_unlock(&self->lock);
    uv_ref((uv_handle_t *)&self->finished_async);
    if (!uv_is_active((uv_handle_t *)&self->grow_timer)) {
        uv_update_time(self->grow_timer.loop);
        uv_timer_start(&self->grow_timer, on_grow_timer, GROW_INTERVAL_MS, GROW_INTERVAL_MS);
    }
    return job;
}

void load_job_cancel(load_job *job)
{
    atomic_store(&job->is_cancelled, true);
}

double load_job_get_progress(const load_job *job)
{
    return (double)atomic_load(&job->progress) / LOAD_JOB_MAX_PROGRESS;
}

stream_source *load_job_take_stream(load_job *job)
{
    if (!job->is_loaded || !job->is_streamed)
        return nullptr;
    job->is_streamed = false;
    return stream_pool_create_source(job->loader->pool, &job->file, job->source.name);
}

void loader_fill_streams(clip_loader *self)
{
    stream_pool_fill_rings(self->pool);
}
