#include "core/send_queue.h"

#include <string.h>

static void swap_buffers(byte_buffer *first, byte_buffer *second)
{
    byte_buffer temporary = *first;
    *first = *second;
    *second = temporary;
}

// Moves `frames` to the end of `ready`. If `ready` is empty, the buffers are swapped without a
// copy.
static bool append_to_ready(send_queue *queue, byte_buffer *frames)
{
    if (queue->ready.size == 0)
        swap_buffers(&queue->ready, frames);
    else if (!voltex__buffer_append(&queue->ready, frames->data, frames->size))
        return false;
    frames->size = 0;
    return true;
}

byte_buffer *voltex__send_queue_get_batch(send_queue *queue)
{
    static const binary_header blank_header = {0};
    bool is_open = queue->open_batch.size > 0 ||
                   voltex__buffer_append(&queue->open_batch, &blank_header, sizeof blank_header);
    return is_open ? &queue->open_batch : NULL;
}

bool voltex__send_queue_commit(send_queue *queue)
{
    binary_header header = {.size = (uint32_t)queue->open_batch.size, .opcode = BINARY_OP_BATCH};
    if (queue->open_batch.size <= sizeof header)
        return true;
    memcpy(queue->open_batch.data, &header, sizeof header);
    size_t start = queue->ready.size;
    if (!append_to_ready(queue, &queue->open_batch))
        return false;
    for (upload_job *job = NULL; (job = voltex__upload_queue_pop(&queue->open_uploads)) != NULL;) {
        job->frame_offset += start;
        voltex__upload_queue_push(&queue->ready_uploads, job);
        queue->committed_upload_count++;
    }
    return true;
}

bool voltex__send_queue_add_upload_frames(send_queue *queue, byte_buffer *frames)
{
    queue->ready_upload_bytes += frames->size;
    return append_to_ready(queue, frames);
}

upload_queue voltex__send_queue_take(send_queue *queue, byte_buffer *frames)
{
    upload_queue uploads = queue->ready_uploads;
    queue->ready_uploads = (upload_queue){0};
    queue->ready_upload_bytes = 0;
    swap_buffers(&queue->ready, frames);
    return uploads;
}

void voltex__send_queue_free(send_queue *queue)
{
    voltex__buffer_free(&queue->open_batch);
    voltex__buffer_free(&queue->ready);
    voltex__upload_queue_free(&queue->open_uploads);
    voltex__upload_queue_free(&queue->ready_uploads);
}
