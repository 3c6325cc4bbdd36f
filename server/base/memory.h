// Allocates the daemon's small objects of bounded size, which the caller owns. These functions
// abort when memory runs out, so a size that a client chooses needs a checked malloc() instead. Any
// thread but the mixer thread may call.
#ifndef VOLTEX_BASE_MEMORY_H
#define VOLTEX_BASE_MEMORY_H

#include "protocol/support/macros.h"

#include <stddef.h>

constexpr int CACHE_LINE_BYTES = 64;

// Release the results with free(). memory_allocate() zeroes the memory.
void *memory_allocate(size_t count, size_t size);
// As memory_allocate(), for a struct whose flexible array member has `count` items.
void *memory_allocate_flexible(size_t header_size, size_t count, size_t item_size);
char *memory_copy_string(const char *string);

// Returns zeroed memory aligned to a cache line. Release it with memory_free_aligned().
void *memory_allocate_aligned(size_t count, size_t size);
void memory_free_aligned(void *memory);

[[noreturn]] void abort_out_of_memory(void);

#endif
