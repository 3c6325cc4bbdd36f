// Streamed clips. A stream_source holds a clip's encoded bytes, and is reference-counted. A
// stream_reader owns one voice's ring, which the stream pool's threads keep filled. The event
// loop's thread makes every call and receives every callback.
#ifndef VOLTEX_ASSETS_STREAM_H
#define VOLTEX_ASSETS_STREAM_H

#include "assets/loader.h"
#include "base/stream_ring.h"

typedef struct stream_reader stream_reader;

// Returns the size in bytes of the encoded data, which excludes the readers' memory.
size_t stream_source_get_size(const stream_source *source);

// Returns the encoded data, whose size is stream_source_get_size().
const uint8_t *stream_source_get_data(const stream_source *source);

// Sets the loop points for readers opened later. Requires loop_start < loop_end <= frame count.
void stream_source_set_loop(stream_source *source, uint32_t loop_start, uint32_t loop_end);

// Releases the caller's reference. Each open reader holds another.
void stream_source_release(stream_source *source);

// Reports that the ring holds enough frames to start: once, and never from within
// stream_reader_open(). `error` is nullptr on success. A later failure is logged, and ends the ring
// early.
typedef void (*stream_ready_callback)(void *user, const error_info *error);

// The reader's ring may be passed to the mixer immediately. `on_ready` may be nullptr. Returns
// nullptr if memory runs out.
[[nodiscard]] stream_reader *stream_reader_open(stream_source *source, uint32_t start_frame,
                                                bool is_looping, stream_ready_callback on_ready,
                                                void *user);
stream_ring *stream_reader_get_ring(const stream_reader *reader);

// Frees the ring, which the mixer must no longer use, and cancels a pending ready callback.
void stream_reader_close(stream_reader *reader);

#endif
