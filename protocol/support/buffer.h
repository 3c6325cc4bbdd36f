// A growable byte array. A zeroed struct is an empty buffer. Its owner frees it and does any
// locking.
#ifndef VOLTEX_PROTOCOL_SUPPORT_BUFFER_H
#define VOLTEX_PROTOCOL_SUPPORT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct byte_buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
} byte_buffer;

// voltex__buffer_reserve ensures capacity for `extra_size` more bytes. Both functions return false,
// and change nothing, when memory runs out.
bool voltex__buffer_reserve(byte_buffer *buffer, size_t extra_size);
bool voltex__buffer_append(byte_buffer *buffer, const void *data, size_t size);

// Removes the first `size` bytes.
void voltex__buffer_consume(byte_buffer *buffer, size_t size);
void voltex__buffer_free(byte_buffer *buffer);

#endif
