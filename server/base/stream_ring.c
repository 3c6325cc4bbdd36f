#include "base/stream_ring.h"

#include "base/memory.h"
#include "base/samples.h"
#include "protocol/support/macros.h"

#include <stdatomic.h>
#include <stdckdint.h>
#include <stdlib.h>
#include <string.h>

// One number determines the playback sequence of a clip: `repeat_count`, the number of jumps from
// the loop's end (a loop boundary) back to its start. To change it, the consumer posts a request
// with a `rewind_position`, the first position at which the old and new sequences differ. The
// consumer reads nothing from there on until the producer has rewound and acknowledged the request.
//
// Two loop caches keep playback from waiting for that. They hold the frames that follow a boundary
// in either sequence: the start of the loop, and the start of the part after the loop. The producer
// decodes them when it first reaches a boundary, and they are constant afterwards.
static constexpr int64_t INFINITE_REPEATS = INT64_MAX;

static constexpr int64_t MAX_LOOP_CACHE_FRAMES = 8192;
static constexpr size_t LOOP_CACHE_COUNT = 2;

typedef struct loop_cache {
    uint8_t *samples; // planar, with `frames` samples for each channel
    int64_t clip_frame;
    int64_t frames;
    int64_t written_frames;
} loop_cache;

struct stream_ring {
    uint8_t *samples;
    size_t sample_size;
    pcm_format format;
    uint32_t channels;
    uint32_t slot_count; // frames in a plane, including the history
    int64_t start_frame;
    int64_t clip_frames;
    int64_t loop_frames;    // 0 for a push stream
    int64_t first_boundary; // the position of the first loop boundary
    int64_t loop_cache_capacity;

    // Written by the consumer.
    alignas(CACHE_LINE_BYTES) _Atomic int64_t read_position;
    _Atomic int64_t repeat_count;
    _Atomic int64_t rewind_position;
    atomic_uint request_count;

    // Written by the producer.
    alignas(CACHE_LINE_BYTES) _Atomic int64_t write_position;
    _Atomic int64_t finish_position;
    atomic_uint acknowledged_count;
    int64_t producer_repeat_count;
    int64_t oldest_position; // the first position that the planes still hold
    loop_cache loop_caches[LOOP_CACHE_COUNT];
    atomic_bool has_loop_caches;
};

// MIN and MAX evaluate an argument twice, which is wrong for a load that another thread can change.
static int64_t min_int64(int64_t first, int64_t second)
{
    return MIN(first, second);
}

static int64_t max_int64(int64_t first, int64_t second)
{
    return MAX(first, second);
}

static int64_t get_slot_index(const stream_ring *ring, int64_t position)
{
    return (position + STREAM_RING_HISTORY_FRAMES) % ring->slot_count;
}

static int64_t count_frames_before_wrap(const stream_ring *ring, int64_t position)
{
    return ring->slot_count - get_slot_index(ring, position);
}

static uint8_t *get_sample_address(const stream_ring *ring, size_t channel, int64_t position)
{
    size_t index = channel * ring->slot_count + (size_t)get_slot_index(ring, position);
    return ring->samples + index * ring->sample_size;
}

static int64_t get_boundary_position(const stream_ring *ring, int64_t boundary_index)
{
    return ring->first_boundary + boundary_index * ring->loop_frames;
}

// Counts the loop boundaries at or before `position`.
static int64_t count_boundaries(const stream_ring *ring, int64_t position)
{
    if (ring->loop_frames == 0 || position < ring->first_boundary)
        return 0;
    return (position - ring->first_boundary) / ring->loop_frames + 1;
}

static int64_t get_end_for_repeats(const stream_ring *ring, int64_t repeat_count)
{
    if (repeat_count == INFINITE_REPEATS)
        return STREAM_RING_NO_END;
    return ring->clip_frames - ring->start_frame + repeat_count * ring->loop_frames;
}

static bool has_pending_request(const stream_ring *ring)
{
    return atomic_load(&ring->request_count) != atomic_load(&ring->acknowledged_count);
}

stream_ring *stream_ring_create(pcm_format format, uint32_t channels, uint32_t frames)
{
    size_t slot_count = (size_t)frames + STREAM_RING_HISTORY_FRAMES;
    size_t byte_count = 0;
    if (ckd_mul(&byte_count, slot_count, channels * pcm_get_sample_size(format)))
        return nullptr;
    uint8_t *samples = malloc(byte_count);
    if (!samples)
        return nullptr;
    stream_ring *ring = memory_allocate_aligned(1, sizeof *ring);
    ring->samples = samples;
    ring->sample_size = pcm_get_sample_size(format);
    ring->format = format;
    ring->channels = channels;
    ring->slot_count = (uint32_t)slot_count;
    atomic_init(&ring->repeat_count, INFINITE_REPEATS);
    atomic_init(&ring->finish_position, STREAM_RING_NO_END);
    return ring;
}

static bool create_loop_caches(stream_ring *ring, int64_t loop_end)
{
    ring->loop_cache_capacity =
        min_int64(stream_ring_get_capacity(ring) / 4, MAX_LOOP_CACHE_FRAMES);
    ring->loop_caches[0] =
        (loop_cache){.clip_frame = loop_end,
                     .frames = min_int64(ring->clip_frames - loop_end, ring->loop_cache_capacity)};
    ring->loop_caches[1] =
        (loop_cache){.clip_frame = loop_end - ring->loop_frames,
                     .frames = min_int64(ring->loop_frames, ring->loop_cache_capacity)};
    for (loop_cache *cache = ring->loop_caches; cache < ring->loop_caches + LOOP_CACHE_COUNT;
         cache++) {
        if (cache->frames &&
            !(cache->samples = malloc((size_t)cache->frames * ring->channels * ring->sample_size)))
            return false;
    }
    return true;
}

stream_ring *stream_ring_create_for_clip(const pcm_data *pcm, uint32_t frames, uint32_t start_frame,
                                         bool is_looping)
{
    stream_ring *ring = stream_ring_create(pcm->format, pcm->channels, frames);
    if (!ring)
        return nullptr;
    int64_t loop_end = pcm->loop_end ? pcm->loop_end : pcm->frames;
    ring->start_frame = min_int64(start_frame, pcm->frames);
    ring->clip_frames = pcm->frames;
    ring->loop_frames = loop_end - (pcm->loop_end ? pcm->loop_start : 0);
    ring->first_boundary = loop_end - ring->start_frame;
    ring->producer_repeat_count = is_looping && ring->first_boundary > 0 ? INFINITE_REPEATS : 0;
    ring->oldest_position = -min_int64(ring->start_frame, STREAM_RING_HISTORY_FRAMES);
    atomic_init(&ring->repeat_count, ring->producer_repeat_count);
    atomic_init(&ring->write_position, ring->oldest_position);
    if (create_loop_caches(ring, loop_end))
        return ring;
    stream_ring_destroy(ring);
    return nullptr;
}

void stream_ring_destroy(stream_ring *ring)
{
    if (!ring)
        return;
    for (size_t index = 0; index < LOOP_CACHE_COUNT; index++)
        free(ring->loop_caches[index].samples);
    free(ring->samples);
    memory_free_aligned(ring);
}

uint32_t stream_ring_get_capacity(const stream_ring *ring)
{
    return ring->slot_count - STREAM_RING_HISTORY_FRAMES;
}

int64_t stream_ring_get_position(const stream_ring *ring)
{
    return atomic_load(&ring->read_position);
}

// Returns the position up to which the planes hold the current playback sequence.
static int64_t get_planes_end(const stream_ring *ring)
{
    int64_t limit =
        has_pending_request(ring) ? atomic_load(&ring->rewind_position) : STREAM_RING_NO_END;
    return min_int64(atomic_load(&ring->write_position), limit);
}

// Returns the position up to which the planes or the loop caches hold that sequence.
static int64_t get_readable_end(const stream_ring *ring, int64_t planes_end)
{
    if (!atomic_load(&ring->has_loop_caches))
        return planes_end;
    int64_t boundary_count =
        count_boundaries(ring, max_int64(planes_end, atomic_load(&ring->read_position)));
    int64_t last_boundary = min_int64(boundary_count - 1, atomic_load(&ring->repeat_count));
    if (last_boundary < 0)
        return planes_end;
    return max_int64(planes_end, min_int64(get_boundary_position(ring, last_boundary) +
                                               ring->loop_cache_capacity,
                                           stream_ring_get_end(ring)));
}

int64_t stream_ring_get_buffered_frames(const stream_ring *ring)
{
    return get_planes_end(ring) - atomic_load(&ring->read_position);
}

int64_t stream_ring_get_readable_end(const stream_ring *ring)
{
    return get_readable_end(ring, get_planes_end(ring));
}

int64_t stream_ring_get_end(const stream_ring *ring)
{
    return min_int64(get_end_for_repeats(ring, atomic_load(&ring->repeat_count)),
                     atomic_load(&ring->finish_position));
}

static uint8_t *get_cache_sample_address(const stream_ring *ring, const loop_cache *cache,
                                         size_t channel, int64_t offset)
{
    return cache->samples + (channel * (size_t)cache->frames + (size_t)offset) * ring->sample_size;
}

// Copies at most `frames` samples starting at `position`, if a loop cache holds that position.
// Returns the number of positions to advance by, which is at least 1.
static int64_t read_loop_cache(const stream_ring *ring, uint32_t channel, int64_t position,
                               int64_t frames, uint8_t *samples)
{
    int64_t clip_frame = stream_ring_get_clip_frame(ring, position);
    for (const loop_cache *cache = ring->loop_caches; cache < ring->loop_caches + LOOP_CACHE_COUNT;
         cache++) {
        int64_t offset = clip_frame - cache->clip_frame;
        if (offset >= 0 && offset < cache->frames) {
            frames = min_int64(frames, cache->frames - offset);
            memcpy(samples, get_cache_sample_address(ring, cache, channel, offset),
                   (size_t)frames * ring->sample_size);
            return frames;
        }
    }
    return 1;
}

void stream_ring_read(const stream_ring *ring, uint32_t channel, int64_t position, uint32_t frames,
                      void *samples)
{
    int64_t first_readable = max_int64(
        atomic_load(&ring->read_position) - STREAM_RING_HISTORY_FRAMES, -ring->start_frame);
    int64_t copy_position = max_int64(position, first_readable);
    int64_t planes_end = get_planes_end(ring);
    int64_t copy_end = min_int64(position + frames, planes_end);
    if (copy_end - copy_position < frames)
        memset(samples, 0, frames * ring->sample_size);
    while (copy_position < copy_end) {
        int64_t run_frames =
            min_int64(copy_end - copy_position, count_frames_before_wrap(ring, copy_position));
        memcpy((uint8_t *)samples + (size_t)(copy_position - position) * ring->sample_size,
               get_sample_address(ring, channel, copy_position),
               (size_t)run_frames * ring->sample_size);
        copy_position += run_frames;
    }
    if (copy_position >= position + frames)
        return;
    copy_end = min_int64(position + frames, get_readable_end(ring, planes_end));
    while (copy_position < copy_end)
        copy_position += read_loop_cache(ring, channel, copy_position, copy_end - copy_position,
                                         (uint8_t *)samples + (size_t)(copy_position - position) *
                                                                  ring->sample_size);
}

void stream_ring_consume(stream_ring *ring, int64_t position)
{
    if (position > atomic_load(&ring->read_position))
        atomic_store_explicit(&ring->read_position, position, memory_order_release);
}

bool stream_ring_has_left_loop(const stream_ring *ring)
{
    return count_boundaries(ring, atomic_load(&ring->read_position)) >
           atomic_load(&ring->repeat_count);
}

void stream_ring_set_looping(stream_ring *ring, bool is_looping)
{
    int64_t repeat_count = atomic_load(&ring->repeat_count);
    if (is_looping == (repeat_count == INFINITE_REPEATS))
        return;
    int64_t final_repeat_count =
        is_looping ? repeat_count : count_boundaries(ring, atomic_load(&ring->read_position));
    int64_t rewind_position = get_boundary_position(ring, final_repeat_count);
    atomic_store(&ring->rewind_position,
                 has_pending_request(ring)
                     ? min_int64(rewind_position, atomic_load(&ring->rewind_position))
                     : rewind_position);
    atomic_store(&ring->repeat_count, is_looping ? INFINITE_REPEATS : final_repeat_count);
    atomic_fetch_add(&ring->request_count, 1);
}

uint32_t stream_ring_get_clip_frame(const stream_ring *ring, int64_t position)
{
    int64_t jump_count =
        min_int64(count_boundaries(ring, position), atomic_load(&ring->repeat_count));
    return (uint32_t)(ring->start_frame + position - jump_count * ring->loop_frames);
}

uint32_t stream_ring_get_writable_frames(const stream_ring *ring)
{
    int64_t limit = atomic_load(&ring->read_position) + stream_ring_get_capacity(ring);
    return (uint32_t)min_int64(limit - atomic_load(&ring->write_position), ring->slot_count);
}

// Sets `region` to at most `frames` contiguous free slots.
static void reserve_region(stream_ring *ring, int64_t frames, stream_write_region *region)
{
    int64_t write_position = atomic_load(&ring->write_position);
    frames = min_int64(min_int64(frames, stream_ring_get_writable_frames(ring)),
                       count_frames_before_wrap(ring, write_position));
    region->frames = (uint32_t)frames;
    region->is_loop_cache = false;
    for (size_t channel = 0; channel < ring->channels; channel++)
        region->planes[channel] = get_sample_address(ring, channel, write_position);
    ring->oldest_position =
        max_int64(ring->oldest_position, write_position + frames - ring->slot_count);
}

// Returns nullptr if both loop caches are complete.
static loop_cache *find_incomplete_cache(stream_ring *ring)
{
    for (loop_cache *cache = ring->loop_caches; cache < ring->loop_caches + LOOP_CACHE_COUNT;
         cache++) {
        if (cache->written_frames < cache->frames)
            return cache;
    }
    return nullptr;
}

void stream_ring_commit(stream_ring *ring, const stream_write_region *region, uint32_t frames)
{
    if (region->is_loop_cache) {
        find_incomplete_cache(ring)->written_frames += frames;
        atomic_store(&ring->has_loop_caches, !find_incomplete_cache(ring));
    } else {
        atomic_fetch_add(&ring->write_position, frames);
    }
}

uint32_t stream_ring_push(stream_ring *ring, const void *interleaved, uint32_t frames)
{
    size_t frame_size = ring->channels * ring->sample_size;
    uint32_t pushed_frames = 0;
    for (;;) {
        stream_write_region region;
        reserve_region(ring, frames - pushed_frames, &region);
        if (region.frames == 0)
            return pushed_frames;
        samples_deinterleave(region.planes, 0,
                             (const uint8_t *)interleaved + pushed_frames * frame_size,
                             region.frames, ring->channels, ring->format);
        stream_ring_commit(ring, &region, region.frames);
        pushed_frames += region.frames;
    }
}

void stream_ring_finish(stream_ring *ring)
{
    atomic_store(&ring->finish_position, max_int64(get_planes_end(ring), 0));
}

static bool needs_loop_caches(const stream_ring *ring)
{
    return ring->loop_caches[1].frames && !atomic_load(&ring->has_loop_caches) &&
           atomic_load(&ring->write_position) >= ring->first_boundary;
}

bool stream_ring_needs_refill(const stream_ring *ring, uint32_t frames)
{
    if (atomic_load(&ring->finish_position) != STREAM_RING_NO_END)
        return false;
    return has_pending_request(ring) || needs_loop_caches(ring) ||
           (atomic_load(&ring->write_position) < stream_ring_get_end(ring) &&
            stream_ring_get_writable_frames(ring) >= frames);
}

// Moves the write position back after a change of looping, or forward if the consumer has passed
// it.
static void sync_with_consumer(stream_ring *ring)
{
    unsigned request_count = atomic_load(&ring->request_count);
    if (request_count != atomic_load(&ring->acknowledged_count)) {
        ring->producer_repeat_count = atomic_load(&ring->repeat_count);
        atomic_store(&ring->write_position, min_int64(atomic_load(&ring->write_position),
                                                      atomic_load(&ring->rewind_position)));
        atomic_store(&ring->acknowledged_count, request_count);
    }
    int64_t first_needed = min_int64(atomic_load(&ring->read_position) - STREAM_RING_HISTORY_FRAMES,
                                     get_end_for_repeats(ring, ring->producer_repeat_count));
    if (first_needed > atomic_load(&ring->write_position)) {
        ring->oldest_position = first_needed;
        atomic_store(&ring->write_position, first_needed);
    }
}

// Fills the start of `region` from the loop's previous iteration, at `source_position`.
static void copy_previous_iteration(stream_ring *ring, const stream_write_region *region,
                                    int64_t source_position)
{
    int64_t frames = min_int64(region->frames, count_frames_before_wrap(ring, source_position));
    for (size_t channel = 0; channel < ring->channels; channel++)
        memcpy(region->planes[channel], get_sample_address(ring, channel, source_position),
               (size_t)frames * ring->sample_size);
    stream_ring_commit(ring, region, (uint32_t)frames);
}

static void reserve_loop_cache(stream_ring *ring, stream_write_region *region)
{
    const loop_cache *cache = find_incomplete_cache(ring);
    *region =
        (stream_write_region){.clip_frame = (uint32_t)(cache->clip_frame + cache->written_frames),
                              .frames = (uint32_t)(cache->frames - cache->written_frames),
                              .is_loop_cache = true};
    for (size_t channel = 0; channel < ring->channels; channel++)
        region->planes[channel] =
            get_cache_sample_address(ring, cache, channel, cache->written_frames);
}

bool stream_ring_begin_write(stream_ring *ring, stream_write_region *region)
{
    sync_with_consumer(ring);
    if (needs_loop_caches(ring)) {
        reserve_loop_cache(ring, region);
        return true;
    }
    for (;;) {
        int64_t write_position = atomic_load(&ring->write_position);
        int64_t boundary_count = count_boundaries(ring, write_position);
        int64_t jump_count = min_int64(boundary_count, ring->producer_repeat_count);
        bool is_in_loop = boundary_count == jump_count;
        int64_t end_position = is_in_loop ? get_boundary_position(ring, boundary_count)
                                          : get_end_for_repeats(ring, jump_count);
        reserve_region(ring, end_position - write_position, region);
        if (region->frames == 0)
            return false;
        region->clip_frame =
            (uint32_t)(ring->start_frame + write_position - jump_count * ring->loop_frames);
        int64_t source_position = write_position - ring->loop_frames;
        if (!is_in_loop || jump_count == 0 || source_position < ring->oldest_position)
            return true;
        copy_previous_iteration(ring, region, source_position);
    }
}
