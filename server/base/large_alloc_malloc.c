#include "base/large_alloc.h"

#include <stdlib.h>

void *large_alloc(size_t size)
{
    return malloc(size);
}

void large_free(void *memory)
{
    free(memory);
}
