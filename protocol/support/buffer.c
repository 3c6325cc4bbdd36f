#include "protocol/support/buffer.h"

#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>

bool voltex__buffer_reserve(byte_buffer *buffer, size_t extra_size)
{
    if (extra_size <= buffer->capacity - buffer->size)
        return true;
    if (extra_size > SIZE_MAX / 2 - buffer->size)
        return false;
    size_t capacity = MAX(buffer->size + extra_size, 2 * buffer->capacity);
    uint8_t *data = realloc(buffer->data, capacity);
    if (!data)
        return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

bool voltex__buffer_append(byte_buffer *buffer, const void *data, size_t size)
{
    if (size == 0)
        return true;
    if (!voltex__buffer_reserve(buffer, size))
        return false;
    memcpy(buffer->data + buffer->size, data, size);
    buffer->size += size;
    return true;
}

void voltex__buffer_consume(byte_buffer *buffer, size_t size)
{
    buffer->size -= size;
    if (size > 0 && buffer->size > 0)
        memmove(buffer->data, buffer->data + size, buffer->size);
}

void voltex__buffer_free(byte_buffer *buffer)
{
    free(buffer->data);
    *buffer = (byte_buffer){0};
}
