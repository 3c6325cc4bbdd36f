// Path helpers. The module has no state, and any thread may call.
#ifndef VOLTEX_CTL_SUPPORT_PATH_H
#define VOLTEX_CTL_SUPPORT_PATH_H

#include <string.h>

// Returns the part of `path` after its last slash or backslash.
static inline const char *path_get_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1]))
        name--;
    return name;
}

#endif
