#include "base/paths.h"

#include "base/memory.h"

const char path_separator = '/';
const bool path_watch_locks_ancestors = false;

size_t path_get_root_length(const char *)
{
    return 1;
}

char *path_make_key(const char *path)
{
    return memory_copy_string(path);
}
