#include "base/credentials_windows.h"
#include "base/credentials_private.h"
#include "base/memory.h"
#include "base/wide_windows.h"
#include "protocol/support/path_hint_windows.h"

#include <aclapi.h>
#include <sddl.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

static constexpr int CONCEALED_ERROR = 1; // libuv's error codes are negative

typeof(credentials_compare_file_names) credentials_compare_file_names =
    voltex__path_hint_compare_windows_names;

// Returns the SID of the user of `token` as a string from malloc, or nullptr on failure.
static char *read_user(HANDLE token)
{
    union {
        TOKEN_USER header;
        char bytes[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    DWORD size;
    char *sid_string;
    if (!GetTokenInformation(token, TokenUser, &user, sizeof user, &size) ||
        !ConvertSidToStringSidA(user.header.User.Sid, &sid_string))
        return nullptr;
    char *copy = memory_copy_string(sid_string);
    LocalFree(sid_string);
    return copy;
}

peer_credentials *credentials_get_self(void)
{
    HANDLE token;
    char *user = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
        user = read_user(token);
        CloseHandle(token);
    }
    if (!user)
        abort_out_of_memory(); // a process always has access to its own token
    peer_credentials *credentials = credentials_create(user, true);
    free(user);
    return credentials;
}

// Aborts on failure, because the thread would otherwise do its later work with the client's rights.
static void stop_impersonating(void)
{
    if (!RevertToSelf())
        abort();
}

peer_credentials *credentials_create_from_pipe(HANDLE pipe, error_info *error)
{
    HANDLE token = nullptr;
    bool is_impersonating = ImpersonateNamedPipeClient(pipe);
    bool has_token =
        is_impersonating &&
        OpenThreadToken(GetCurrentThread(), TOKEN_QUERY | TOKEN_IMPERSONATE, TRUE, &token);
    char *user = has_token ? read_user(token) : nullptr;
    DWORD error_number = GetLastError();
    if (is_impersonating)
        stop_impersonating();
    if (!user) {
        if (has_token)
            CloseHandle(token);
        set_windows_error(error, error_number, "cannot identify the client's user");
        return nullptr;
    }
    // The peer is never `is_self`: under an elevated daemon, even the same user may have fewer
    // rights.
    peer_credentials *credentials = credentials_create(user, false);
    credentials->token = token;
    free(user);
    return credentials;
}

void credentials_close_token(peer_credentials *credentials)
{
    if (credentials->token)
        CloseHandle(credentials->token);
}

static bool starts_with_drive(const wchar_t *full_path)
{
    wchar_t drive_letter = full_path[0] | 0x20U;
    return drive_letter >= L'a' && drive_letter <= L'z' && full_path[1] == L':' &&
           full_path[2] == L'\\';
}

// Resolves dot components, forward slashes and device names such as CON. A path on a drive gets the
// prefix "\\?\", which prevents Windows from parsing it again and removes the length limit. Returns
// nullptr for a device or a pipe.
static wchar_t *resolve_path(const char *path, bool *is_on_drive)
{
    static const wchar_t long_path_prefix[] = L"\\\\?\\";
    const size_t prefix_length = COUNT_OF(long_path_prefix) - 1;
    wchar_t *wide_path = wide_from_utf8(path);
    DWORD length = GetFullPathNameW(wide_path, 0, nullptr, nullptr);
    wchar_t *resolved_path = memory_allocate(prefix_length + length + 1, sizeof *resolved_path);
    wchar_t *full_path = resolved_path + prefix_length;
    GetFullPathNameW(wide_path, length, full_path, nullptr);
    free(wide_path);

    if (wcsncmp(full_path, long_path_prefix, prefix_length) == 0 &&
        starts_with_drive(full_path + prefix_length))
        wmemmove(full_path, full_path + prefix_length, wcslen(full_path + prefix_length) + 1);
    *is_on_drive = starts_with_drive(full_path);
    if (*is_on_drive)
        return wmemcpy(resolved_path, long_path_prefix, prefix_length);
    if (wcsncmp(full_path, L"\\\\.\\", prefix_length) != 0)
        return wmemmove(resolved_path, full_path, wcslen(full_path) + 1);
    free(resolved_path);
    return nullptr;
}

static bool is_own_user(const peer_credentials *credentials)
{
    peer_credentials *own_credentials = credentials_get_self();
    bool is_same = strcmp(own_credentials->user, credentials->user) == 0;
    credentials_release(own_credentials);
    return is_same;
}

static bool start_impersonating(const peer_credentials *credentials)
{
    SECURITY_IMPERSONATION_LEVEL level;
    DWORD size;
    return GetTokenInformation(credentials->token, TokenImpersonationLevel, &level, sizeof level,
                               &size) &&
           level >= SecurityImpersonation && SetThreadToken(nullptr, credentials->token);
}

bool credentials_has_read_access(const peer_credentials *credentials, HANDLE file)
{
    const SECURITY_INFORMATION requested_information =
        OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION |
        LABEL_SECURITY_INFORMATION;
    PSECURITY_DESCRIPTOR security_descriptor = nullptr;
    if (GetSecurityInfo(file, SE_FILE_OBJECT, requested_information, nullptr, nullptr, nullptr,
                        nullptr, &security_descriptor) != ERROR_SUCCESS)
        return false;
    GENERIC_MAPPING mapping = {FILE_GENERIC_READ, FILE_GENERIC_WRITE, FILE_GENERIC_EXECUTE,
                               FILE_ALL_ACCESS};
    PRIVILEGE_SET privileges;
    DWORD size = sizeof privileges;
    DWORD granted_access;
    BOOL is_allowed = FALSE;
    bool is_checked = AccessCheck(security_descriptor, credentials->token, FILE_GENERIC_READ,
                                  &mapping, &privileges, &size, &granted_access, &is_allowed);
    LocalFree(security_descriptor);
    return is_checked && is_allowed;
}

// If the peer does not allow impersonation, both the daemon and the peer must have read access.
// Returns 0, a libuv error code, or CONCEALED_ERROR if the peer must not learn the cause.
static int open_with_credentials(const peer_credentials *credentials, const wchar_t *resolved_path,
                                 HANDLE *handle)
{
    bool is_impersonating = !credentials->is_self && start_impersonating(credentials);
    // Backup semantics allow a directory to open, so that the error can identify it as one.
    // SECURITY_ANONYMOUS hides our identity from the server if the path leads to a pipe.
    DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS;
    DWORD share_mode = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    *handle = CreateFileW(resolved_path, GENERIC_READ, share_mode, nullptr, OPEN_EXISTING, flags,
                          nullptr);
    DWORD error_number = GetLastError();
    if (is_impersonating)
        stop_impersonating();
    bool has_peer_rights = credentials->is_self || is_impersonating;
    if (*handle != INVALID_HANDLE_VALUE) {
        if (has_peer_rights || credentials_has_read_access(credentials, *handle))
            return 0;
        CloseHandle(*handle);
        error_number = ERROR_ACCESS_DENIED;
    }
    return has_peer_rights || is_own_user(credentials) ? uv_translate_sys_error((int)error_number)
                                                       : CONCEALED_ERROR;
}

// Calls resolve_path(), and rejects the locations that `credentials` must not use.
static wchar_t *resolve_permitted_path(const peer_credentials *credentials, const char *path,
                                       error_info *error)
{
    bool is_on_drive;
    wchar_t *resolved_path = resolve_path(path, &is_on_drive);
    if (!resolved_path) {
        set_error(error, ERROR_CODE_LOAD, "cannot open \"%s\": it is not a regular file", path);
    } else if (!is_on_drive && !is_own_user(credentials)) {
        // Any client could otherwise make the service authenticate to a remote host, and block on
        // it.
        set_error(error, ERROR_CODE_DENIED,
                  "cannot open \"%s\": the service reads only local drives; send the file's bytes "
                  "instead",
                  path);
        free(resolved_path);
        resolved_path = nullptr;
    }
    return resolved_path;
}

char *credentials_resolve_path(const peer_credentials *credentials, const char *path)
{
    error_info error;
    wchar_t *resolved_path = resolve_permitted_path(credentials, path, &error);
    char *absolute_path = resolved_path ? wide_to_utf8(resolved_path) : nullptr;
    free(resolved_path);
    return absolute_path;
}

bool credentials_may_read_path(const peer_credentials *credentials, const char *path)
{
    error_info error;
    HANDLE handle = INVALID_HANDLE_VALUE;
    wchar_t *resolved_path = resolve_permitted_path(credentials, path, &error);
    bool is_open = resolved_path && open_with_credentials(credentials, resolved_path, &handle) == 0;
    free(resolved_path);
    if (is_open)
        CloseHandle(handle);
    return is_open;
}

bool credentials_open_descriptor(const peer_credentials *credentials, const char *path, int *result,
                                 error_info *error)
{
    wchar_t *resolved_path = resolve_permitted_path(credentials, path, error);
    if (!resolved_path)
        return false;
    HANDLE handle = INVALID_HANDLE_VALUE;
    *result = open_with_credentials(credentials, resolved_path, &handle);
    free(resolved_path);
    if (*result == CONCEALED_ERROR) {
        // All causes share one message, so that no client learns which files the service can
        // access.
        return set_error(
            error, ERROR_CODE_DENIED,
            "cannot open \"%s\": it is missing, or is not readable by both you and the service; "
            "let all users read it, allow impersonation, or use a daemon of your own",
            path);
    }
    if (*result != 0)
        return true;

    if (GetFileType(handle) != FILE_TYPE_DISK) {
        CloseHandle(handle);
        return set_error(error, ERROR_CODE_LOAD, "cannot open \"%s\": it is not a regular file",
                         path);
    }
    *result = uv_open_osfhandle(handle);
    if (*result < 0) {
        CloseHandle(handle);
        *result = UV_EMFILE;
    }
    return true;
}
