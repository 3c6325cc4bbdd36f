// The state of a clip, which model/clip.h manages and the recorder reads. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_CLIP_STATE_H
#define VOLTEX_CONTROL_CORE_CLIP_STATE_H

#include "base/stream_ring.h"
#include "control/core/async_request.h"

// A callback for the end of a clip's load, whether it succeeds or fails. The waiting object embeds
// it.
typedef struct clip_waiter {
    void (*on_load_complete)(struct clip_waiter *self);
    struct clip_waiter *prev;
    struct clip_waiter *next;
} clip_waiter;

typedef enum clip_stage {
    CLIP_LAZY, // loads when the first waiter is added
    CLIP_UPLOADING,
    CLIP_DECODING,
    CLIP_READY,
    CLIP_FAILED,
} clip_stage;

struct clip_state {
    object_header header;
    scene_state *scene;
    size_t reference_count;
    bool is_unloaded;
    clip_stage stage;
    pcm_data pcm;
    stream_source *stream;  // nullptr for a resident clip
    stream_ring *push_ring; // for a push stream, which has no stored frames and one voice
    uint32_t prebuffer_frames;
    uint64_t memory_bytes; // counted against the scene's quota
    uint64_t serial;
    uint64_t recording_serial; // of the last recording that contains the clip
    bool is_raw;
    char *error_message;
    char *path;        // of a lazy clip
    size_t bank_index; // in its bank version's `clips`

    // The state of the load.
    async_request async;
    load_source source;
    size_t upload_size;
    load_job *job;
    int64_t loop_start; // negative unless the command gave it
    int64_t loop_end;
    clip_state *replaced; // gets its name back if this load fails
    clip_waiter *waiters;

    clip_state *prev; // in the scene's list
    clip_state *next;
    clip_state *prev_loading; // in the session's list
    clip_state *next_loading;
};

#endif
