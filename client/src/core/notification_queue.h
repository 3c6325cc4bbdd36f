// The notifications that wait for voltex_poll, stored as frames. A full queue drops new
// notifications, and later queues an error with their count. A zeroed struct is an empty queue. The
// client owns it, and its lock guards it.
#ifndef VOLTEX_CORE_NOTIFICATION_QUEUE_H
#define VOLTEX_CORE_NOTIFICATION_QUEUE_H

#include "protocol/binary.h"

enum {
    NOTIFICATION_QUEUE_MAX_BYTES = 1024 * 1024
};

typedef struct notification_queue {
    byte_buffer frames;
    size_t read_offset; // of the first frame that has not been polled
    size_t dropped_count;
} notification_queue;

void voltex__notification_queue_push(notification_queue *queue, const msg_method *method,
                                     const void *params);

// Queues `error`, with the public function's name before its message. `method` may be NULL.
void voltex__notification_queue_push_error(notification_queue *queue, const char *function_name,
                                           const msg_method *method, const error_info *error);

// Queues a disconnection or a reconnection, as an error frame with `type` as its opcode. These may
// fill the queue to twice its limit.
void voltex__notification_queue_push_connection_change(notification_queue *queue, uint16_t type,
                                                       const error_info *error);

// Returns false if the queue is empty. `frame` is valid until the next call on the queue.
bool voltex__notification_queue_pop(notification_queue *queue, binary_frame *frame);

#endif
