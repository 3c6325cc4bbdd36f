// Lists a directory, with UTF-8 paths and names, using blocking I/O. Any thread may call.
#ifndef VOLTEX_PROTOCOL_SUPPORT_DIRECTORY_LIST_H
#define VOLTEX_PROTOCOL_SUPPORT_DIRECTORY_LIST_H

#include <stdbool.h>

enum {
    DIRECTORY_MAX_NAME_BYTES = 3 * 255 // Windows allows 255 UTF-16 code units.
};

// Calls `visit` for each entry until it returns false, or never if the directory cannot be listed.
// `path` is not read after the first call.
void voltex__directory_visit_entries(const char *path,
                                     bool (*visit)(void *user_data, const char *name),
                                     void *user_data);

#endif
