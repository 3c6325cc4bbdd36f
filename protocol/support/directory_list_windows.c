#include "protocol/support/directory_list.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

static HANDLE find_first_entry(const char *path, WIN32_FIND_DATAW *entry)
{
    static const wchar_t wildcard[] = L"\\*";
    int capacity = (int)strlen(path) + 1;
    wchar_t *pattern = malloc((size_t)capacity * sizeof *pattern + sizeof wildcard);
    int size = pattern ? MultiByteToWideChar(CP_UTF8, 0, path, -1, pattern, capacity) : 0;
    HANDLE search = INVALID_HANDLE_VALUE;
    if (size > 1) {
        int length = pattern[size - 2] == L'\\' ? size - 2 : size - 1;
        memcpy(pattern + length, wildcard, sizeof wildcard);
        search = FindFirstFileW(pattern, entry);
    }
    free(pattern);
    return search;
}

void voltex__directory_visit_entries(const char *path,
                                     bool (*visit)(void *user_data, const char *name),
                                     void *user_data)
{
    WIN32_FIND_DATAW entry;
    HANDLE search = find_first_entry(path, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return;
    char name[DIRECTORY_MAX_NAME_BYTES + 1];
    while (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL) &&
           visit(user_data, name) && FindNextFileW(search, &entry)) {
    }
    FindClose(search);
}
