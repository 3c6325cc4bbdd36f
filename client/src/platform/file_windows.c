#include "platform/file.h"

#include "platform/os.h"
#include "protocol/support/path_hint.h"
#include "protocol/support/path_hint_windows.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

// Returns a string that the caller frees, or NULL on failure.
static wchar_t *convert_to_utf16(const char *path, error_info *error)
{
    int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, NULL, 0);
    wchar_t *wide = length > 0 ? calloc((size_t)length, sizeof *wide) : NULL;
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, length);
    else
        set_error(error, ERROR_CODE_LOAD, "%s",
                  length > 0 ? "out of memory" : "the path is not UTF-8");
    return wide;
}

char *voltex__file_get_absolute_path(const char *path)
{
    error_info error;
    wchar_t *wide = *path ? convert_to_utf16(path, &error) : NULL;
    wchar_t *full = wide ? _wfullpath(NULL, wide, 0) : NULL;
    int size = full ? WideCharToMultiByte(CP_UTF8, 0, full, -1, NULL, 0, NULL, NULL) : 0;
    char *absolute_path = size > 0 ? malloc((size_t)size) : _strdup(path);
    if (absolute_path && size > 0)
        WideCharToMultiByte(CP_UTF8, 0, full, -1, absolute_path, size, NULL, NULL);
    free(full);
    free(wide);
    return absolute_path;
}

static bool is_existing_path(const void *user_data, const char *path)
{
    (void)user_data;
    error_info error;
    wchar_t *wide = convert_to_utf16(path, &error);
    bool exists = wide && GetFileAttributesW(wide) != INVALID_FILE_ATTRIBUTES;
    free(wide);
    return exists;
}

static HANDLE open_handle(const char *path, error_info *error)
{
    wchar_t *wide = convert_to_utf16(path, error);
    if (!wide)
        return INVALID_HANDLE_VALUE;
    // The share flags allow for an editor that has the file open. Backup semantics let a directory
    // open, so that the error can say that it is not a regular file.
    HANDLE handle = CreateFileW(
        wide, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
        OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN | FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        DWORD code = GetLastError();
        os_error_text cause = voltex__os_get_last_error();
        set_error(error, ERROR_CODE_LOAD, "%s", cause.text);
        const path_hint_rules rules = {.compare_names = voltex__path_hint_compare_windows_names,
                                       .may_read = is_existing_path,
                                       .separator = '\\'};
        if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND)
            voltex__path_hint_append(path, &rules, error);
    }
    free(wide);
    return handle;
}

FILE *voltex__file_open(const char *path, uint64_t *size, error_info *error)
{
    HANDLE handle = open_handle(path, error);
    if (handle == INVALID_HANDLE_VALUE)
        return NULL;
    BY_HANDLE_FILE_INFORMATION status;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &status) ||
        status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) {
        CloseHandle(handle);
        set_error(error, ERROR_CODE_LOAD, "the path is not a regular file");
        return NULL;
    }
    *size = (uint64_t)status.nFileSizeHigh << 32U | status.nFileSizeLow;
    int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_NOINHERIT);
    FILE *file = descriptor >= 0 ? _fdopen(descriptor, "rb") : NULL;
    if (file)
        return file;
    if (descriptor >= 0)
        _close(descriptor);
    else
        CloseHandle(handle);
    set_error(error, ERROR_CODE_LOAD, "too many files are open");
    return NULL;
}
