// Suggests another spelling of a missing path, using only the C library. Any thread may call.
#ifndef VOLTEX_PLATFORM_FILE_HINT_POSIX_H
#define VOLTEX_PLATFORM_FILE_HINT_POSIX_H

#include "protocol/support/error.h"

// Like voltex__path_hint_append(), with this process's permissions.
void voltex__file_append_hint(const char *path, error_info *error);

#endif
