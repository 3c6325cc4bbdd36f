#include "ipc/address_lock_windows.h"
#include "base/log.h"
#include "base/paths.h"
#include "base/wide_windows.h"
#include "protocol/address.h"

#include <sddl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr DWORD PIPE_BUFFER_BYTES = 64 * 1024;

static bool set_address_in_use_error(const address_lock *self, error_info *error)
{
    return set_error(error, ERROR_CODE_SYSTEM, "another daemon is already listening on %s",
                     self->address);
}

static bool create_security_descriptor(address_lock *self, const char *owner_sid,
                                       bool allows_all_users)
{
    // Administrators get full access. Authenticated users get read and write access without
    // FILE_CREATE_PIPE_INSTANCE, which would let them impersonate the daemon.
    const char *other_users_aces = allows_all_users ? "(A;;FA;;;BA)(A;;0x12019b;;;AU)" : "";
    char sddl[512];
    snprintf(sddl, sizeof sddl, "O:%sD:P(A;;FA;;;%s)%s", owner_sid, owner_sid, other_users_aces);
    return ConvertStringSecurityDescriptorToSecurityDescriptorA(sddl, SDDL_REVISION_1,
                                                                &self->security, nullptr);
}

// Wine ignores FILE_FLAG_FIRST_PIPE_INSTANCE, but does report that a named mutex already exists.
// Returns false if the mutex exists.
static bool create_mutex(address_lock *self)
{
    static const wchar_t namespace_prefix[] = L"Global\\";
    wchar_t name[MAX_PATH];
    swprintf(name, MAX_PATH, L"%ls%.250ls", namespace_prefix, self->wide_address);
    wchar_t *unqualified_name = CharLowerW(name + wcslen(namespace_prefix));
    for (wchar_t *slash = unqualified_name; (slash = wcschr(slash, L'\\')) != nullptr;)
        *slash = L'/';
    self->mutex = CreateMutexW(nullptr, FALSE, name);
    return GetLastError() != ERROR_ALREADY_EXISTS;
}

// Windows has no per-user list of pipes, so voltexctl finds a private daemon through this file. The
// system deletes the file on any exit of the daemon.
static void create_discovery_file(address_lock *self)
{
    const char *name = strrchr(self->address, '\\') + 1;
    char directory[ADDRESS_SIZE];
    if (strncmp(name, ADDRESS_PRIVATE_PREFIX, strlen(ADDRESS_PRIVATE_PREFIX)) != 0 ||
        !voltex__address_get_private_directory(directory))
        return;
    char *path = path_join(directory, name);
    wchar_t *wide_directory = wide_from_utf8(directory);
    wchar_t *wide_path = wide_from_utf8(path);
    CreateDirectoryW(wide_directory, nullptr);
    HANDLE file = CreateFileW(wide_path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                              nullptr, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (file != INVALID_HANDLE_VALUE) {
        self->discovery_file = file;
    } else {
        error_info error;
        set_windows_error(&error, GetLastError(), "cannot create %s", path);
        log_warning("%s; voltexctl needs --pipe %s", error.message, name);
    }
    free(wide_path);
    free(wide_directory);
    free(path);
}

bool address_lock_acquire(address_lock *self, const char *address, const char *owner_sid,
                          bool allows_all_users, error_info *error)
{
    *self = (address_lock){.address = address, .wide_address = wide_from_utf8(address)};
    if (!create_security_descriptor(self, owner_sid, allows_all_users))
        return set_windows_error(error, GetLastError(), "cannot listen on %s", address);
    if (!create_mutex(self))
        return set_address_in_use_error(self, error);
    create_discovery_file(self);
    return true;
}

void address_lock_release(address_lock *self)
{
    if (self->mutex)
        CloseHandle(self->mutex);
    if (self->discovery_file)
        CloseHandle(self->discovery_file);
    LocalFree(self->security);
    free(self->wide_address);
}

HANDLE address_lock_create_pipe_instance(address_lock *self, error_info *error)
{
    SECURITY_ATTRIBUTES attributes = {sizeof attributes, self->security, FALSE};
    DWORD first_instance_flag = self->has_instance ? 0 : FILE_FLAG_FIRST_PIPE_INSTANCE;
    HANDLE pipe = CreateNamedPipeW(
        self->wide_address, PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | first_instance_flag,
        PIPE_TYPE_BYTE | PIPE_READMODE_BYTE | PIPE_WAIT | PIPE_REJECT_REMOTE_CLIENTS,
        PIPE_UNLIMITED_INSTANCES, PIPE_BUFFER_BYTES, PIPE_BUFFER_BYTES, 0, &attributes);
    if (pipe != INVALID_HANDLE_VALUE) {
        self->has_instance = true;
        return pipe;
    }
    DWORD result_code = GetLastError();
    if (first_instance_flag &&
        (result_code == ERROR_ACCESS_DENIED || result_code == ERROR_PIPE_BUSY))
        set_address_in_use_error(self, error);
    else
        set_windows_error(error, result_code, "cannot listen on %s", self->address);
    return nullptr;
}
