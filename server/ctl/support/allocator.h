// Allocation that exits the program when memory runs out. The caller frees each block with free().
// Only the main thread calls.
#ifndef VOLTEX_CTL_SUPPORT_ALLOCATOR_H
#define VOLTEX_CTL_SUPPORT_ALLOCATOR_H

#include "protocol/support/buffer.h"

#include <stddef.h>

// Makes cJSON's allocations exit on failure too.
void allocator_init(void);

// Returns `size` zeroed bytes.
[[nodiscard]] void *allocator_calloc(size_t size);
void allocator_append(byte_buffer *buffer, const void *data, size_t size);

// Exits with "out of memory" unless `has_succeeded` is true.
void allocator_check(bool has_succeeded);

#endif
