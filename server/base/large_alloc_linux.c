// A bump allocator over a region of huge pages. Freeing unmaps the allocation, so the kernel tracks
// the memory and no address range is reused here.
#include "base/large_alloc.h"

#include "protocol/support/macros.h"

#include <pthread.h>
#include <stdckdint.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static constexpr int MIN_MAPPED_BYTES = 32 << 10;
static constexpr int REGION_BYTES = 32 << 20;
static constexpr int POPULATE_WRITE = 23; // MADV_POPULATE_WRITE, missing from older C libraries

typedef struct allocation_header {
    alignas(max_align_t) size_t mapped_bytes; // 0 if the allocation is from malloc
} allocation_header;

static pthread_mutex_t region_lock = PTHREAD_MUTEX_INITIALIZER; // guards free_start and free_bytes
static uint8_t *free_start;
static size_t free_bytes;

static void map_region(size_t size)
{
    void *region = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (region == MAP_FAILED)
        return;
    madvise(region, size, MADV_HUGEPAGE);
    if (free_bytes)
        munmap(free_start, free_bytes);
    free_start = region;
    free_bytes = size;
}

static void *allocate_from_region(size_t size)
{
    uint8_t *memory = nullptr;
    pthread_mutex_lock(&region_lock);
    if (size > free_bytes)
        map_region(MAX(size, REGION_BYTES));
    if (size <= free_bytes) {
        memory = free_start;
        free_start += size;
        free_bytes -= size;
    }
    pthread_mutex_unlock(&region_lock);
    if (memory)
        madvise(memory, size, POPULATE_WRITE); // a hint; older kernels reject it harmlessly
    return memory;
}

void *large_alloc(size_t size)
{
    size_t total_bytes = 0;
    if (ckd_add(&total_bytes, size, sizeof(allocation_header)))
        return nullptr;
    size_t mapped_bytes = 0;
    if (size >= MIN_MAPPED_BYTES) {
        size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
        if (ckd_mul(&mapped_bytes, (total_bytes - 1) / page_size + 1, page_size))
            return nullptr;
    }
    allocation_header *header =
        mapped_bytes ? allocate_from_region(mapped_bytes) : malloc(total_bytes);
    if (!header)
        return nullptr;
    header->mapped_bytes = mapped_bytes;
    return header + 1;
}

void large_free(void *memory)
{
    if (!memory)
        return;
    allocation_header *header = (allocation_header *)memory - 1;
    if (header->mapped_bytes)
        munmap(header, header->mapped_bytes);
    else
        free(header);
}
