#include "core/notification_queue.h"

#include <string.h>

static void report_dropped_count(notification_queue *queue)
{
    error_info error;
    set_error(&error, ERROR_CODE_LIMIT,
              "voltex_poll: %zu notifications were dropped; poll more often", queue->dropped_count);
    if (voltex__binary_encode_error(&queue->frames, 0, NULL, &error))
        queue->dropped_count = 0;
}

// Discards polled frames and reports dropped ones. Returns whether another notification fits.
static bool prepare_push(notification_queue *queue)
{
    if (queue->read_offset >= queue->frames.size / 2) {
        voltex__buffer_consume(&queue->frames, queue->read_offset);
        queue->read_offset = 0;
    }
    if (queue->frames.size - queue->read_offset >= NOTIFICATION_QUEUE_MAX_BYTES)
        return false;
    if (queue->dropped_count > 0)
        report_dropped_count(queue);
    return true;
}

void voltex__notification_queue_push(notification_queue *queue, const msg_method *method,
                                     const void *params)
{
    if (!prepare_push(queue) || !voltex__binary_encode_notification(&queue->frames, method, params))
        queue->dropped_count++;
}

void voltex__notification_queue_push_error(notification_queue *queue, const char *function_name,
                                           const msg_method *method, const error_info *error)
{
    error_info prefixed_error;
    set_error(&prefixed_error, error->code, "%s: %s", function_name, error->message);
    if (!prepare_push(queue) ||
        !voltex__binary_encode_error(&queue->frames, 0, method, &prefixed_error))
        queue->dropped_count++;
}

void voltex__notification_queue_push_connection_change(notification_queue *queue, uint16_t type,
                                                       const error_info *error)
{
    prepare_push(queue);
    size_t start = queue->frames.size;
    if (start - queue->read_offset < (size_t)2 * NOTIFICATION_QUEUE_MAX_BYTES &&
        voltex__binary_encode_error(&queue->frames, 0, NULL, error))
        memcpy(queue->frames.data + start + offsetof(binary_header, opcode), &type, sizeof type);
    else
        queue->dropped_count++;
}

bool voltex__notification_queue_pop(notification_queue *queue, binary_frame *frame)
{
    prepare_push(queue);
    error_info error;
    if (queue->read_offset == queue->frames.size ||
        voltex__binary_parse_frame(queue->frames.data + queue->read_offset,
                                   queue->frames.size - queue->read_offset, frame,
                                   &error) != BINARY_COMPLETE)
        return false;
    queue->read_offset += frame->size;
    return true;
}
