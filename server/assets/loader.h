// Loads files and byte buffers as pcm_data on worker threads. The creator owns the loader, and the
// loader owns its jobs. The event loop's thread makes every call and receives every callback.
#ifndef VOLTEX_ASSETS_LOADER_H
#define VOLTEX_ASSETS_LOADER_H

#include "assets/load_params.h"

#include <uv.h>

typedef struct clip_loader clip_loader;
typedef struct load_job load_job;
typedef struct stream_source stream_source;

clip_loader *loader_create(uv_loop_t *loop);
clip_loader *loader_create_with_settings(uv_loop_t *loop, const loader_settings *settings);

// Every job must be complete or cancelled, and every stream reader closed. The loader is freed
// when the event loop runs the close callbacks.
void loader_close(clip_loader *self);

// The returned job is valid until `callback` returns or the job is cancelled.
load_job *loader_start(clip_loader *self, const load_source *source, load_callback callback,
                       void *user);

// For offline rendering, between blocks. Waits until every stream reader's ring is at least half
// full or holds its last frame, then calls the pending ready callbacks. Does not run the event
// loop.
void loader_fill_streams(clip_loader *self);

// Cancels `job`, whose callback is then never called.
void load_job_cancel(load_job *job);

// Returns the completed fraction, from 0 to 1.
double load_job_get_progress(const load_job *job);

// Transfers the streamed clip (see stream.h) to the caller, or returns nullptr for a resident clip.
// Call it only from the job's callback.
stream_source *load_job_take_stream(load_job *job);

#endif
