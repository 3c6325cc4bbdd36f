// Allocates buffers that may be large and that the caller is about to fill completely. The caller
// owns the memory. Any thread but the mixer thread may call.
#ifndef VOLTEX_BASE_LARGE_ALLOC_H
#define VOLTEX_BASE_LARGE_ALLOC_H

#include <stddef.h>

// Equivalents of malloc() and free() that avoid page faults where the system allows, because the
// faults cost more than filling the buffer.
[[nodiscard]] void *large_alloc(size_t size);
void large_free(void *memory);

#endif
