#include "base/memory.h"

#include "base/log.h"

#include <stdckdint.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void abort_out_of_memory(void)
{
    log_error("out of memory");
    abort();
}

void *memory_allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        abort_out_of_memory();
    return memory;
}

void *memory_allocate_flexible(size_t header_size, size_t count, size_t item_size)
{
    size_t total_bytes = 0;
    if (ckd_mul(&total_bytes, count, item_size) || ckd_add(&total_bytes, total_bytes, header_size))
        abort_out_of_memory();
    return memory_allocate(1, total_bytes);
}

char *memory_copy_string(const char *string)
{
    size_t size = strlen(string) + 1;
    return memcpy(memory_allocate(size, 1), string, size);
}

// Windows lacks aligned_alloc(), so the byte before the result stores its offset in the block.
void *memory_allocate_aligned(size_t count, size_t size)
{
    size_t total_bytes = 0;
    if (ckd_mul(&total_bytes, count, size) || ckd_add(&total_bytes, total_bytes, CACHE_LINE_BYTES))
        abort_out_of_memory();
    uint8_t *block = memory_allocate(total_bytes, 1);
    uint8_t offset = (uint8_t)(CACHE_LINE_BYTES - (uintptr_t)block % CACHE_LINE_BYTES);
    block[offset - 1] = offset;
    return block + offset;
}

void memory_free_aligned(void *memory)
{
    uint8_t *aligned = memory;
    if (aligned)
        free(aligned - aligned[-1]);
}
