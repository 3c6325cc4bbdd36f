#include "base/paths.h"

#include "base/wide_windows.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

const char path_separator = '\\';
const bool path_watch_locks_ancestors = true;

// The root is "\\?\C:\" or "\\server\share\": two components after the first two backslashes. A
// share in the form "\\?\UNC\server\share\" has four.
size_t path_get_root_length(const char *path)
{
    static const char long_share_prefix[] = "\\\\?\\UNC\\";
    size_t length = strspn(path, "\\");
    if (_strnicmp(path, long_share_prefix, strlen(long_share_prefix)) == 0)
        length = strlen(long_share_prefix);
    for (int component = 0; component < 2; component++) {
        length += strcspn(path + length, "\\");
        length += path[length] != '\0';
    }
    return length;
}

char *path_make_key(const char *path)
{
    wchar_t *wide_path = wide_from_utf8(path);
    int length = (int)wcslen(wide_path);
    LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_UPPERCASE, wide_path, length, wide_path, length,
                  nullptr, nullptr, 0);
    char *key = wide_to_utf8(wide_path);
    free(wide_path);
    return key;
}
