// A ring buffer of planar frames from one producer thread to the mixer thread, for a streamed clip
// or a push stream. The creator owns the ring. Only creation and destruction block or allocate.
//
// A position counts frames in playback order from the ring's start, with loops unrolled. The
// STREAM_RING_HISTORY_FRAMES frames before the read position stay readable. Initially those are the
// clip's frames before `start_frame`, or silence.
#ifndef VOLTEX_BASE_STREAM_RING_H
#define VOLTEX_BASE_STREAM_RING_H

#include "base/pcm.h"

constexpr int STREAM_RING_HISTORY_FRAMES = 1024;

constexpr int64_t STREAM_RING_NO_END = INT64_MAX;

typedef struct stream_ring stream_ring;

// Creates a ring for a push stream, with capacity for `frames` unread frames. Returns nullptr if
// memory runs out.
[[nodiscard]] stream_ring *stream_ring_create(pcm_format format, uint32_t channels,
                                              uint32_t frames);

// Creates a ring that plays a clip from `start_frame`. The loop lies between the loop points of
// `pcm`, or covers the clip if there are none. A `start_frame` at or after the loop's end plays to
// the end of the clip. The planes of `pcm` are unused. Returns nullptr if memory runs out.
[[nodiscard]] stream_ring *stream_ring_create_for_clip(const pcm_data *pcm, uint32_t frames,
                                                       uint32_t start_frame, bool is_looping);
void stream_ring_destroy(stream_ring *ring);

// Functions for any thread.

// Returns the maximum number of unread frames.
uint32_t stream_ring_get_capacity(const stream_ring *ring);

// Returns the read position.
int64_t stream_ring_get_position(const stream_ring *ring);

// Returns the write position minus the read position, which is negative if the consumer is ahead.
int64_t stream_ring_get_buffered_frames(const stream_ring *ring);

// Functions for the consumer.

// Returns the position after the last readable frame. A voice underruns if it needs later frames
// and this position is less than stream_ring_get_end().
int64_t stream_ring_get_readable_end(const stream_ring *ring);

// Returns the position after the last frame, or STREAM_RING_NO_END. For a clip the end is known
// from the start, and changes only when looping changes or the decoder fails.
int64_t stream_ring_get_end(const stream_ring *ring);

// Copies `frames` samples of `channel`, in the ring's format. Positions that are not yet written,
// are past the end or are older than the history read as silence.
void stream_ring_read(const stream_ring *ring, uint32_t channel, int64_t position, uint32_t frames,
                      void *samples);

// Advances the read position to `position`; it never decreases. On a clip's ring, `position` may
// exceed stream_ring_get_readable_end() to keep time during an underrun, and the producer then
// skips ahead.
void stream_ring_consume(stream_ring *ring, int64_t position);

// The change takes effect at the first loop boundary after the read position, whatever the write
// position. If playback has left the loop, enabling looping continues as if it had not.
void stream_ring_set_looping(stream_ring *ring, bool is_looping);

// Returns whether the read position is past the loop's last iteration.
bool stream_ring_has_left_loop(const stream_ring *ring);

// Returns the index of the clip's frame that plays at `position`.
uint32_t stream_ring_get_clip_frame(const stream_ring *ring, int64_t position);

// Functions for the producer.

uint32_t stream_ring_get_writable_frames(const stream_ring *ring);

// Sanitises and appends interleaved little-endian frames. Returns the number of frames that fit.
uint32_t stream_ring_push(stream_ring *ring, const void *interleaved, uint32_t frames);

// Ends the stream after the frames written so far.
void stream_ring_finish(stream_ring *ring);

// Functions for the producer of a clip's ring.

// The next range of the clip's frames that the ring needs, and the memory to write them to.
typedef struct stream_write_region {
    void *planes[PCM_MAX_CHANNELS];
    uint32_t clip_frame;
    uint32_t frames;
    bool is_loop_cache; // the range fills a loop cache, and adds no buffered frames
} stream_write_region;

// Returns whether the producer has work: the clip has unwritten frames and `frames` slots are free,
// or looping has changed, or a loop cache is incomplete.
bool stream_ring_needs_refill(const stream_ring *ring, uint32_t frames);

// Sets `region` to the next range to decode. Returns false if the ring is full or holds the last
// frame. If the loop's previous iteration is still in the ring, copies it and does not request it.
[[nodiscard]] bool stream_ring_begin_write(stream_ring *ring, stream_write_region *region);

// Publishes the first `frames` frames of `region`.
void stream_ring_commit(stream_ring *ring, const stream_write_region *region, uint32_t frames);

#endif
