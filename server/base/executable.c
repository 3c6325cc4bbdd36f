#include "base/executable.h"

#include "base/memory.h"
#include "base/paths.h"

#include <stdlib.h>
#include <uv.h>

static constexpr int MAX_PATH_BYTES = 4 * 32768; // the limit on Windows, in UTF-8

char *executable_get_path(void)
{
    size_t size = MAX_PATH_BYTES;
    char *buffer = memory_allocate(size, 1);
    char *path = uv_exepath(buffer, &size) == 0 ? memory_copy_string(buffer) : nullptr;
    free(buffer);
    return path;
}

char *executable_get_sibling_path(const char *file_name)
{
    char *program_path = executable_get_path();
    if (!program_path)
        return nullptr;
    char *directory = path_get_directory(program_path);
    char *path = path_join(directory, file_name);
    free(directory);
    free(program_path);
    return path;
}
