// The thread pool that refills the rings of stream readers. The loader owns the pool; stream.h has
// the interface for its users. The event loop's thread makes every call.
#ifndef VOLTEX_ASSETS_STREAM_POOL_H
#define VOLTEX_ASSETS_STREAM_POOL_H

#include "assets/decoder_client.h"
#include "assets/stream.h"

typedef struct stream_pool stream_pool;

// `settings` and `idle_slot` must stay valid until stream_pool_close().
stream_pool *stream_pool_create(uv_loop_t *loop, const loader_settings *settings,
                                idle_process_slot *idle_slot);

// Joins the threads. The pool is freed when the event loop runs the close callback.
void stream_pool_close(stream_pool *pool);

// Takes ownership of file->data, which must be in memory. `name` is for error messages.
stream_source *stream_pool_create_source(stream_pool *pool, audio_file *file, const char *name);

// Implements loader_fill_streams().
void stream_pool_fill_rings(stream_pool *pool);

#endif
