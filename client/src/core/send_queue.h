// The frames to be sent to the daemon: the open batch, and the committed frames that wait for the
// writer thread. A zeroed struct is an empty queue. The client owns it, and its lock guards it.
#ifndef VOLTEX_CORE_SEND_QUEUE_H
#define VOLTEX_CORE_SEND_QUEUE_H

#include "core/upload_queue.h"
#include "protocol/binary.h"

enum {
    // Above this size only undroppable commands (stops and unloads) are accepted, up to
    // BINARY_MAX_FRAME.
    SEND_QUEUE_MAX_BYTES = 8 * 1024 * 1024
};

typedef struct send_queue {
    byte_buffer open_batch; // empty, or a batch whose header is not filled in yet
    byte_buffer ready;
    upload_queue open_uploads, ready_uploads; // the jobs whose clip.load is in each buffer
    size_t ready_upload_bytes;                // the size of the clip.append frames in `ready`
    uint64_t committed_upload_count;
} send_queue;

static inline size_t send_queue_get_size(const send_queue *queue)
{
    return queue->open_batch.size + queue->ready.size;
}

// Returns the buffer to append a command to, or NULL when memory runs out.
byte_buffer *voltex__send_queue_get_batch(send_queue *queue);

// Both functions return false when memory runs out. voltex__send_queue_add_upload_frames empties
// `frames`.
bool voltex__send_queue_commit(send_queue *queue);
bool voltex__send_queue_add_upload_frames(send_queue *queue, byte_buffer *frames);

// Swaps the ready frames with `frames`, which must be empty. Returns the jobs whose clip.load is
// among them.
upload_queue voltex__send_queue_take(send_queue *queue, byte_buffer *frames);

void voltex__send_queue_free(send_queue *queue);

#endif
