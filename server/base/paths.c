#include "base/paths.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

#ifdef _WIN32
static constexpr bool IS_WINDOWS = true;
#else
static constexpr bool IS_WINDOWS = false;
#endif

static bool is_separator(char character)
{
    return character == '/' || (IS_WINDOWS && character == '\\');
}

bool path_is_absolute(const char *path)
{
    return is_separator(path[0]) || (IS_WINDOWS && path[0] && path[1] == ':');
}

char *path_join(const char *directory, const char *path)
{
    if (!directory || !*directory || path_is_absolute(path))
        return memory_copy_string(path);
    size_t length = strlen(directory);
    size_t size = length + 1 + strlen(path) + 1;
    char *joined_path = memory_allocate(size, 1);
    snprintf(joined_path, size, "%s%s%s", directory, is_separator(directory[length - 1]) ? "" : "/",
             path);
    return joined_path;
}

char *path_get_directory(const char *path)
{
    char *directory = memory_copy_string(path);
    size_t length = strlen(directory);
    while (length > 0 && !is_separator(directory[length - 1]))
        length--;
    directory[length] = '\0';
    return directory;
}

bool path_is_contained(const char *path)
{
    if (path[0] == '/' || strchr(path, ':'))
        return false;
    for (size_t depth = 0; *path; path += *path == '/') {
        size_t length = strcspn(path, "/");
        // Windows strips trailing spaces and dots from a component.
        bool is_only_dots = strspn(path, ". ") >= length;
        bool is_parent = is_only_dots && length >= 2 && path[0] == '.' && path[1] == '.';
        if (is_parent && depth-- == 0)
            return false;
        depth += !is_only_dots;
        path += length;
    }
    return true;
}

bool path_resolves_outside(const char *directory, const char *path)
{
    uv_fs_t directory_request;
    uv_fs_t path_request;
    bool is_directory_resolved =
        uv_fs_realpath(nullptr, &directory_request, *directory ? directory : ".", nullptr) == 0;
    bool is_path_resolved = uv_fs_realpath(nullptr, &path_request, path, nullptr) == 0;
    bool is_outside = false;
    if (is_directory_resolved && is_path_resolved) {
        const char *real_path = path_request.ptr;
        size_t length = strlen(directory_request.ptr);
        is_outside = strncmp(directory_request.ptr, real_path, length) != 0 ||
                     !(is_separator(real_path[length]) || is_separator(real_path[length - 1]));
    }
    uv_fs_req_cleanup(&directory_request);
    uv_fs_req_cleanup(&path_request);
    return is_outside;
}
