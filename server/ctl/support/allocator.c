#include "ctl/support/allocator.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>

void allocator_check(bool has_succeeded)
{
    if (has_succeeded)
        return;
    fputs("voltexctl: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

// cJSON clears memory where it needs to, and calloc() is much slower for small blocks.
static void *allocate_for_cjson(size_t size)
{
    void *memory = malloc(size);
    allocator_check(memory);
    return memory;
}

void allocator_init(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate_for_cjson, free});
}

void *allocator_calloc(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    allocator_check(memory);
    return memory;
}

void allocator_append(byte_buffer *buffer, const void *data, size_t size)
{
    allocator_check(voltex__buffer_append(buffer, data, size));
}
