// The wav driver, which mixes in real time to a file. The mixer thread fills a ring buffer, and a
// writer thread drains it.
#include "backend/channel_map.h"
#include "backend/timer_driver.h"
#include "backend/wav_file.h"
#include "base/log.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static constexpr size_t RING_SECONDS = 4;
static constexpr int WRITE_INTERVAL_MS = 10;

typedef struct wav_stream {
    stream_host *host;
    wav_file *file;
    timer_driver *timer;
    float *ring;
    size_t ring_blocks;
    size_t block_samples;
    atomic_size_t blocks_mixed;
    atomic_size_t blocks_written;
    uv_thread_t writer;
    atomic_bool is_running;
} wav_stream;

static float *get_ring_block(const wav_stream *stream, size_t block_index)
{
    return stream->ring + block_index % stream->ring_blocks * stream->block_samples;
}

static void queue_block(void *user, const float *interleaved, uint32_t frames)
{
    (void)frames;
    wav_stream *stream = user;
    size_t blocks_mixed = atomic_load(&stream->blocks_mixed);
    if (blocks_mixed - atomic_load(&stream->blocks_written) == stream->ring_blocks) {
        stream_host_count_underrun(stream->host);
        return;
    }
    memcpy(get_ring_block(stream, blocks_mixed), interleaved,
           stream->block_samples * sizeof(float));
    atomic_store(&stream->blocks_mixed, blocks_mixed + 1);
}

// After a write error, blocks are discarded and the daemon continues as with the null driver.
static void write_queued_blocks(wav_stream *stream)
{
    error_info *error = &stream->host->write_error;
    uint32_t frames = stream->host->request.format.block_frames;
    size_t blocks_mixed = atomic_load(&stream->blocks_mixed);
    for (size_t block_index = atomic_load(&stream->blocks_written); block_index != blocks_mixed;
         block_index++) {
        if (!error->code &&
            !wav_file_write(stream->file, get_ring_block(stream, block_index), frames, error))
            log_error("%s", error->message);
        atomic_store(&stream->blocks_written, block_index + 1);
    }
    wav_file_update_header(stream->file);
}

static void run_writer(void *argument)
{
    wav_stream *stream = argument;
    while (atomic_load(&stream->is_running)) {
        uv_sleep(WRITE_INTERVAL_MS);
        write_queued_blocks(stream);
    }
}

static void *wav_open(stream_host *host, const char *id, error_info *error)
{
    (void)id;
    const char *path = host->request.path;
    if (!path) {
        set_error(error, ERROR_CODE_PARAMS,
                  "the wav back end needs a file to write: give --output FILE");
        return nullptr;
    }
    output_format format = stream_host_resolve_format(host, fallback_format, path);
    wav_file *file = wav_file_create(path, format.rate, format.speakers, error);
    if (!file)
        return nullptr;
    wav_stream *stream = memory_allocate(1, sizeof *stream);
    stream->host = host;
    stream->file = file;
    stream->timer = timer_driver_new(host, queue_block, stream);
    stream->ring_blocks = (size_t)RING_SECONDS * format.rate / format.block_frames + 2;
    stream->block_samples =
        (size_t)format.block_frames * channel_map_count_speakers(format.speakers);
    stream->ring = memory_allocate(stream->ring_blocks, stream->block_samples * sizeof(float));
    return stream;
}

static void wav_stop(void *driver_stream)
{
    wav_stream *stream = driver_stream;
    timer_driver_stop(stream->timer);
    if (atomic_exchange(&stream->is_running, false))
        uv_thread_join(&stream->writer);
    write_queued_blocks(stream);
}

static bool wav_start(void *driver_stream, error_info *error)
{
    wav_stream *stream = driver_stream;
    atomic_store(&stream->is_running, true);
    int result_code = uv_thread_create(&stream->writer, run_writer, stream);
    if (result_code) {
        atomic_store(&stream->is_running, false);
        return set_error(error, ERROR_CODE_SYSTEM, "cannot start a thread: %s",
                         uv_strerror(result_code));
    }
    if (timer_driver_start(stream->timer, error))
        return true;
    wav_stop(stream);
    return false;
}

static void wav_close(void *driver_stream)
{
    wav_stream *stream = driver_stream;
    error_info error;
    if (!wav_file_close(stream->file, &error) && !stream->host->write_error.code) {
        stream->host->write_error = error;
        log_error("%s", error.message);
    }
    timer_driver_free(stream->timer);
    free(stream->ring);
    free(stream);
}

const driver wav_driver = {
    .name = "wav",
    .open = wav_open,
    .start = wav_start,
    .stop = wav_stop,
    .close = wav_close,
};
