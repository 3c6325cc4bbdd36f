// Workers poll the rings on their own timers, so a busy event loop causes no underrun. Worker 0
// normally refills every ring. Each later worker is a standby, which takes over the other readers
// when the worker before it stalls in one refill.
#include "assets/stream_pool.h"

#include "assets/stream_decoder.h"
#include "base/log.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <utlist.h>

static constexpr int WORKER_COUNT = 3;
static constexpr int NS_PER_MS = 1000000;
static constexpr int POLL_INTERVAL_MS = 5;
static constexpr int STANDBY_POLL_INTERVAL_MS = 25;
static constexpr int STALL_THRESHOLD_MS = 100;
static constexpr int RING_BYTES = 512 << 10;
static constexpr int RING_MAX_FRAMES = 1 << 16;
static constexpr int REFILLS_PER_RING = 4;
// One retry, because another clip may have caused the decoder process to fail.
static constexpr int MAX_ATTEMPTS = 2;

struct stream_source {
    audio_file file;
    stream_pool *pool;
    char *name;
    atomic_uint reference_count;
};

struct stream_reader {
    stream_source *source;
    stream_ring *ring;
    void *user;
    // Only the worker that set `is_busy` accesses these fields.
    decoder_slot slots[WORKER_COUNT];
    unsigned failure_count;
    error_info error;
    // The pool's lock guards the fields below.
    stream_ready_callback on_ready;
    size_t worker_index;       // the worker that refilled the ring last
    unsigned slot_holder_mask; // a bit for each worker that may have an open decoder slot
    bool is_busy;
    bool is_primed;
    bool is_closed;
    stream_reader *prev, *next;
};

typedef struct stream_worker {
    stream_pool *pool;
    size_t index;
    uv_thread_t thread;
    uv_cond_t wakeup;
    uint64_t refill_start_ns; // 0 between refills
} stream_worker;

struct stream_pool {
    const loader_settings *settings;
    idle_process_slot *idle_slot;
    uv_async_t primed_async;
    size_t pending_callback_count;
    bool has_threads;
    atomic_bool is_closing;

    uv_mutex_t lock; // guards the fields below
    uv_cond_t refill_ended;
    stream_worker workers[WORKER_COUNT];
    stream_reader *readers;
};

stream_source *stream_pool_create_source(stream_pool *pool, audio_file *file, const char *name)
{
    stream_source *source = memory_allocate(1, sizeof *source);
    source->file = *file;
    source->pool = pool;
    source->name = memory_copy_string(name);
    atomic_init(&source->reference_count, 1);
    file->data.bytes = nullptr;
    return source;
}

size_t stream_source_get_size(const stream_source *source)
{
    return source->file.data.size;
}

const uint8_t *stream_source_get_data(const stream_source *source)
{
    return source->file.data.bytes;
}

void stream_source_set_loop(stream_source *source, uint32_t loop_start, uint32_t loop_end)
{
    source->file.pcm.loop_start = loop_start;
    source->file.pcm.loop_end = loop_end;
}

void stream_source_release(stream_source *source)
{
    if (!source || atomic_fetch_sub(&source->reference_count, 1) > 1)
        return;
    encoded_data_release(&source->file.data);
    free(source->name);
    free(source);
}

static void free_reader(stream_reader *reader)
{
    stream_ring_destroy(reader->ring);
    stream_source_release(reader->source);
    free(reader);
}

static uint32_t get_refill_frames(const stream_reader *reader)
{
    return stream_ring_get_capacity(reader->ring) / REFILLS_PER_RING;
}

static bool is_stalled(const stream_worker *worker, uint64_t now_ns)
{
    return worker->refill_start_ns != 0 &&
           now_ns - worker->refill_start_ns > (uint64_t)STALL_THRESHOLD_MS * NS_PER_MS;
}

// Prefers a closed reader, whose slot must be closed, and then the one with the fewest buffered
// frames. The caller holds the lock.
static stream_reader *choose_reader(const stream_worker *worker)
{
    stream_pool *pool = worker->pool;
    uint64_t now_ns = uv_hrtime();
    stream_reader *best_reader = nullptr;
    stream_reader *reader;
    DL_FOREACH (pool->readers, reader) {
        if (reader->is_busy)
            continue;
        if (reader->is_closed) {
            if (reader->slot_holder_mask & (1U << worker->index))
                return reader;
            continue;
        }
        bool is_eligible = reader->worker_index == worker->index ||
                           (is_stalled(&pool->workers[reader->worker_index], now_ns) &&
                            (worker->index == 0 || is_stalled(worker - 1, now_ns)));
        if (is_eligible &&
            (!reader->is_primed ||
             stream_ring_needs_refill(reader->ring, get_refill_frames(reader))) &&
            (!best_reader || stream_ring_get_buffered_frames(reader->ring) <
                                 stream_ring_get_buffered_frames(best_reader->ring)))
            best_reader = reader;
    }
    return best_reader;
}

// Returns whether the reader has a result to report: frames, or a permanent failure.
static bool refill_ring(const stream_worker *worker, stream_decoder *decoder, stream_reader *reader)
{
    const stream_source *source = reader->source;
    error_info error;
    if (stream_decoder_refill(decoder, &reader->slots[worker->index], &source->file, reader->ring,
                              get_refill_frames(reader), &error)) {
        reader->failure_count = 0;
        return true;
    }
    if (error.code == ERROR_CODE_CANCELLED || ++reader->failure_count < MAX_ATTEMPTS)
        return false;
    set_error(&reader->error, error.code, "cannot stream %s: %s", source->name, error.message);
    log_warning("%s", reader->error.message);
    stream_ring_finish(reader->ring);
    return true;
}

// Refills `reader`, or closes its slot if it is closed. The caller holds the lock, which is
// released during the work.
static void service_reader(stream_worker *worker, stream_decoder *decoder, stream_reader *reader)
{
    stream_pool *pool = worker->pool;
    bool is_closed = reader->is_closed;
    reader->is_busy = true;
    reader->worker_index = worker->index;
    reader->slot_holder_mask |= 1U << worker->index;
    worker->refill_start_ns = uv_hrtime();
    uv_mutex_unlock(&pool->lock);

    bool is_primed = !is_closed && refill_ring(worker, decoder, reader);
    if (is_closed)
        stream_decoder_close_slot(decoder, &reader->slots[worker->index]);

    uv_mutex_lock(&pool->lock);
    worker->refill_start_ns = 0;
    reader->is_busy = false;
    reader->is_primed |= is_primed;
    if (reader->is_primed && reader->on_ready)
        uv_async_send(&pool->primed_async);
    if (is_closed)
        reader->slot_holder_mask &= ~(1U << worker->index);
    if (reader->slot_holder_mask == 0) {
        DL_DELETE(pool->readers, reader);
        free_reader(reader);
    }
    uv_cond_signal(&pool->refill_ended);
}

// The caller holds the lock.
static void wait_for_work(stream_worker *worker, stream_decoder *decoder)
{
    stream_pool *pool = worker->pool;
    uint64_t interval_ms = worker->index == 0 ? POLL_INTERVAL_MS : STANDBY_POLL_INTERVAL_MS;
    stream_reader *assigned_reader;
    DL_SEARCH_SCALAR(pool->readers, assigned_reader, worker_index, worker->index);
    uint64_t idle_timeout_ns = (uint64_t)pool->settings->idle_timeout_ms * NS_PER_MS;
    if (pool->readers) {
        uv_cond_timedwait(&worker->wakeup, &pool->lock,
                          (assigned_reader ? POLL_INTERVAL_MS : interval_ms) * NS_PER_MS);
    } else if (!stream_decoder_has_process(decoder)) {
        uv_cond_wait(&worker->wakeup, &pool->lock);
    } else if (uv_cond_timedwait(&worker->wakeup, &pool->lock, idle_timeout_ns) == UV_ETIMEDOUT) {
        uv_mutex_unlock(&pool->lock);
        stream_decoder_stop_process(decoder);
        uv_mutex_lock(&pool->lock);
    }
}

static void run_worker(void *argument)
{
    stream_worker *worker = argument;
    stream_pool *pool = worker->pool;
    stream_decoder *decoder =
        stream_decoder_create(pool->settings, pool->idle_slot, &pool->is_closing);
    uv_mutex_lock(&pool->lock);
    while (!atomic_load(&pool->is_closing)) {
        stream_reader *reader = choose_reader(worker);
        if (reader)
            service_reader(worker, decoder, reader);
        else
            wait_for_work(worker, decoder);
    }
    uv_mutex_unlock(&pool->lock);
    stream_decoder_destroy(decoder);
}

// The caller holds the lock.
static void wake_workers(stream_pool *pool)
{
    for (size_t index = 0; index < WORKER_COUNT; index++) {
        stream_worker *worker = &pool->workers[index];
        if (!pool->has_threads && (uv_cond_init(&worker->wakeup) ||
                                   uv_thread_create(&worker->thread, run_worker, worker)))
            abort_out_of_memory();
        uv_cond_signal(&worker->wakeup);
    }
    pool->has_threads = true;
}

// Removes and returns the reader's callback. The async handle keeps the event loop alive only while
// a callback is pending. The caller holds the lock.
static stream_ready_callback take_callback(stream_pool *pool, stream_reader *reader)
{
    stream_ready_callback on_ready = reader->on_ready;
    reader->on_ready = nullptr;
    if (on_ready && --pool->pending_callback_count == 0)
        uv_unref((uv_handle_t *)&pool->primed_async);
    return on_ready;
}

// A callback may open and close readers, so the search restarts after each one.
static void on_reader_primed(uv_async_t *handle)
{
    stream_pool *pool = handle->data;
    while (pool->pending_callback_count > 0) {
        uv_mutex_lock(&pool->lock);
        stream_reader *reader = pool->readers;
        while (reader && !(reader->on_ready && reader->is_primed))
            reader = reader->next;
        stream_ready_callback on_ready = reader ? take_callback(pool, reader) : nullptr;
        error_info error = {0};
        if (reader && !reader->is_busy)
            error = reader->error;
        uv_mutex_unlock(&pool->lock);
        if (!on_ready)
            return;
        on_ready(reader->user, error.code ? &error : nullptr);
    }
}

stream_pool *stream_pool_create(uv_loop_t *loop, const loader_settings *settings,
                                idle_process_slot *idle_slot)
{
    stream_pool *pool = memory_allocate(1, sizeof *pool);
    pool->settings = settings;
    pool->idle_slot = idle_slot;
    if (uv_mutex_init(&pool->lock) || uv_cond_init(&pool->refill_ended) ||
        uv_async_init(loop, &pool->primed_async, on_reader_primed))
        abort_out_of_memory();
    pool->primed_async.data = pool;
    uv_unref((uv_handle_t *)&pool->primed_async);
    for (size_t index = 0; index < WORKER_COUNT; index++)
        pool->workers[index] = (stream_worker){.pool = pool, .index = index};
    return pool;
}

static void on_async_closed(uv_handle_t *handle)
{
    stream_pool *pool = handle->data;
    for (stream_reader *reader = pool->readers, *next; reader; reader = next) {
        next = reader->next;
        free_reader(reader);
    }
    uv_cond_destroy(&pool->refill_ended);
    uv_mutex_destroy(&pool->lock);
    free(pool);
}

void stream_pool_close(stream_pool *pool)
{
    atomic_store(&pool->is_closing, true);
    if (pool->has_threads) {
        uv_mutex_lock(&pool->lock);
        wake_workers(pool);
        uv_mutex_unlock(&pool->lock);
        for (size_t index = 0; index < WORKER_COUNT; index++) {
            uv_thread_join(&pool->workers[index].thread);
            uv_cond_destroy(&pool->workers[index].wakeup);
        }
    }
    uv_close((uv_handle_t *)&pool->primed_async, on_async_closed);
}

// Returns a reader whose ring is less than half full, or nullptr. The caller holds the lock.
static const stream_reader *find_underfilled_reader(const stream_pool *pool)
{
    const stream_reader *reader;
    DL_FOREACH (pool->readers, reader) {
        uint32_t half_capacity = stream_ring_get_capacity(reader->ring) / 2;
        if (!reader->is_closed &&
            (!reader->is_primed || stream_ring_needs_refill(reader->ring, half_capacity)))
            break;
    }
    return reader;
}

void stream_pool_fill_rings(stream_pool *pool)
{
    uv_mutex_lock(&pool->lock);
    for (const stream_reader *reader; (reader = find_underfilled_reader(pool));) {
        uv_cond_signal(&pool->workers[reader->worker_index].wakeup);
        uv_cond_wait(&pool->refill_ended, &pool->lock);
    }
    uv_mutex_unlock(&pool->lock);
    on_reader_primed(&pool->primed_async);
}

stream_reader *stream_reader_open(stream_source *source, uint32_t start_frame, bool is_looping,
                                  stream_ready_callback on_ready, void *user)
{
    const pcm_data *pcm = &source->file.pcm;
    size_t frames = RING_BYTES / (pcm->channels * pcm_get_sample_size(pcm->format));
    stream_ring *ring = stream_ring_create_for_clip(pcm, (uint32_t)MIN(frames, RING_MAX_FRAMES),
                                                    start_frame, is_looping);
    if (!ring)
        return nullptr;
    stream_reader *reader = memory_allocate(1, sizeof *reader);
    *reader = (stream_reader){.source = source, .ring = ring, .on_ready = on_ready, .user = user};
    atomic_fetch_add(&source->reference_count, 1);

    stream_pool *pool = source->pool;
    if (on_ready && pool->pending_callback_count++ == 0)
        uv_ref((uv_handle_t *)&pool->primed_async);
    uv_mutex_lock(&pool->lock);
    DL_APPEND(pool->readers, reader);
    wake_workers(pool);
    uv_mutex_unlock(&pool->lock);
    return reader;
}

stream_ring *stream_reader_get_ring(const stream_reader *reader)
{
    return reader->ring;
}

void stream_reader_close(stream_reader *reader)
{
    stream_pool *pool = reader->source->pool;
    uv_mutex_lock(&pool->lock);
    take_callback(pool, reader);
    reader->is_closed = true;
    if (reader->slot_holder_mask == 0) {
        DL_DELETE(pool->readers, reader);
        free_reader(reader);
    }
    uv_mutex_unlock(&pool->lock);
}
