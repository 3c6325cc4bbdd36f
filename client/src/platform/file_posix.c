#include "platform/file.h"

#include "platform/file_hint_posix.h"
#include "platform/os.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *voltex__file_open(const char *path, uint64_t *size, error_info *error)
{
    // Without O_NONBLOCK, opening a FIFO would wait for its writer.
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    struct stat status;
    bool is_open = descriptor >= 0 && fstat(descriptor, &status) == 0;
    bool is_special = is_open && !S_ISREG(status.st_mode);
    FILE *file = is_open && !is_special ? fdopen(descriptor, "rb") : NULL;
    if (file) {
        *size = (uint64_t)status.st_size;
        return file;
    }
    bool is_missing = descriptor < 0 && errno == ENOENT;
    os_error_text cause = voltex__os_get_last_error();
    set_error(error, ERROR_CODE_LOAD, "%s",
              is_special ? "the path is not a regular file" : cause.text);
    if (is_missing)
        voltex__file_append_hint(path, error);
    if (descriptor >= 0)
        close(descriptor);
    return NULL;
}

char *voltex__file_get_absolute_path(const char *path)
{
    char directory[PATH_MAX];
    if (path[0] == '/' || !path[0] || !getcwd(directory, sizeof directory))
        return strdup(path);
    size_t size = strlen(directory) + strlen(path) + sizeof "/";
    char *absolute_path = malloc(size);
    if (absolute_path)
        snprintf(absolute_path, size, "%s/%s", directory, path);
    return absolute_path;
}
