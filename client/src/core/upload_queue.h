// An upload job, which is a clip to be sent to the daemon, and a FIFO queue of jobs. A job is in at
// most one queue, and the journal may also reference it. The queue's owner does the locking.
#ifndef VOLTEX_CORE_UPLOAD_QUEUE_H
#define VOLTEX_CORE_UPLOAD_QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct upload_job {
    struct upload_job *next;
    const char *function_name; // of the public function, for errors
    const char *path; // absolute, in `data` after the original path; NULL for a clip in memory
    uint64_t clip_id;
    size_t size;             // of the clip, as declared in its clip.load
    size_t frame_offset;     // of its clip.load, in the buffer that contains that frame
    size_t memory_size;      // of this job, including `data`
    uint8_t reference_count; // guarded by the client's lock
    bool is_data_missing;    // the clip is being restored, and its bytes were not retained
    uint8_t data[];          // the clip's bytes, or its path as the game gave it
} upload_job;

// A zeroed struct is an empty queue.
typedef struct upload_queue {
    upload_job *first, *last;
} upload_queue;

void voltex__upload_queue_push(upload_queue *queue, upload_job *job);

// Returns NULL if the queue is empty.
upload_job *voltex__upload_queue_pop(upload_queue *queue);

// Frees every job in the queue, regardless of its reference count.
void voltex__upload_queue_free(upload_queue *queue);

#endif
