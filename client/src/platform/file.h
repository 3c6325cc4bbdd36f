// Opens a game's audio files. Any thread may call.
#ifndef VOLTEX_PLATFORM_FILE_H
#define VOLTEX_PLATFORM_FILE_H

#include "protocol/support/error.h"

#include <stdint.h>
#include <stdio.h>

// Opens the regular file at the UTF-8 `path` for reading. Child processes do not inherit it, and
// the caller closes it. Returns NULL on failure, with a message that gives the cause but not
// `path`. For a missing file, the message names any file whose path differs only in spelling.
FILE *voltex__file_open(const char *path, uint64_t *size, error_info *error);

// Returns the absolute form of `path`, which stays valid if the working directory changes, or a
// plain copy if that cannot be determined. The caller frees it. Returns NULL when memory runs out.
char *voltex__file_get_absolute_path(const char *path);

#endif
