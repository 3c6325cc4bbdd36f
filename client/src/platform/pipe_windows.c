#include "platform/pipe.h"

#include "platform/os.h"
#include "platform/pipe_owner_windows.h"
#include "protocol/address.h"
#include "protocol/support/macros.h"

#include <stdlib.h>

enum {
    BUSY_RETRY_MS = 50,
    MAX_TRANSFER_SIZE = 64 * 1024
};

// The I/O is overlapped, because on a synchronous handle a pending read would block every write.
struct daemon_pipe {
    HANDLE handle;
    HANDLE read_done, write_done, interrupted;
};

static bool set_system_error(error_info *error)
{
    error_code code = GetLastError() == ERROR_ACCESS_DENIED ? ERROR_CODE_DENIED : ERROR_CODE_SYSTEM;
    os_error_text cause = voltex__os_get_last_error();
    return set_error(error, code, "%s", cause.text);
}

static bool connect_until(daemon_pipe *pipe, const char *address, double deadline,
                          error_info *error)
{
    // GENERIC_WRITE would include the right to create pipe instances, which clients do not have.
    const DWORD rights = FILE_READ_DATA | FILE_WRITE_DATA | READ_CONTROL | SYNCHRONIZE;
    // The daemon may identify the client, but not impersonate it.
    const DWORD flags = FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION;
    wchar_t name[ADDRESS_SIZE];
    if (!MultiByteToWideChar(CP_UTF8, 0, address, -1, name, ADDRESS_SIZE))
        return set_system_error(error);
    for (;;) {
        HANDLE handle = CreateFileW(name, rights, 0, NULL, OPEN_EXISTING, flags, NULL);
        if (handle != INVALID_HANDLE_VALUE) {
            pipe->handle = handle;
            return true;
        }
        if (GetLastError() == ERROR_FILE_NOT_FOUND)
            return set_error(error, ERROR_CODE_DISCONNECTED, "voltexaudiod is not running there");
        if (GetLastError() != ERROR_PIPE_BUSY)
            return set_system_error(error);
        if (!(voltex__os_get_seconds() < deadline))
            return set_error(error, ERROR_CODE_TIMEOUT, "the daemon is busy");
        WaitNamedPipeW(name, BUSY_RETRY_MS);
    }
}

static bool create_event(HANDLE *event, error_info *error)
{
    *event = CreateEventW(NULL, TRUE, FALSE, NULL);
    return *event || set_system_error(error);
}

daemon_pipe *voltex__pipe_open(const char *address, double deadline, error_info *error)
{
    daemon_pipe *pipe = calloc(1, sizeof *pipe);
    if (!pipe) {
        set_error(error, ERROR_CODE_SYSTEM, "out of memory");
        return NULL;
    }
    if (create_event(&pipe->read_done, error) && create_event(&pipe->write_done, error) &&
        create_event(&pipe->interrupted, error) && connect_until(pipe, address, deadline, error) &&
        (voltex__pipe_owner_verify(pipe->handle) ||
         set_error(error, ERROR_CODE_DENIED, "it belongs to another user")))
        return pipe;
    voltex__pipe_close(pipe);
    return NULL;
}

void voltex__pipe_close(daemon_pipe *pipe)
{
    HANDLE handles[] = {pipe->handle, pipe->read_done, pipe->write_done, pipe->interrupted};
    for (size_t i = 0; i < ARRAYSIZE(handles); i++) {
        if (handles[i])
            CloseHandle(handles[i]);
    }
    free(pipe);
}

// Waits for a read or a write that has just been started, and returns the number of bytes
// transferred.
static DWORD wait_for_transfer(daemon_pipe *pipe, OVERLAPPED *transfer, BOOL is_done)
{
    if (!is_done && GetLastError() != ERROR_IO_PENDING)
        return 0;
    HANDLE events[] = {pipe->interrupted, transfer->hEvent};
    bool is_interrupted = WaitForMultipleObjects(2, events, FALSE, INFINITE) != WAIT_OBJECT_0 + 1;
    if (is_interrupted)
        CancelIoEx(pipe->handle, transfer);
    DWORD size = 0;
    return GetOverlappedResult(pipe->handle, transfer, &size, TRUE) && !is_interrupted ? size : 0;
}

static DWORD limit_transfer_size(size_t size)
{
    return (DWORD)MIN(size, MAX_TRANSFER_SIZE);
}

size_t voltex__pipe_read(daemon_pipe *pipe, void *data, size_t capacity)
{
    OVERLAPPED transfer = {.hEvent = pipe->read_done};
    return wait_for_transfer(
        pipe, &transfer,
        ReadFile(pipe->handle, data, limit_transfer_size(capacity), NULL, &transfer));
}

bool voltex__pipe_write(daemon_pipe *pipe, const void *data, size_t size)
{
    for (size_t sent = 0; sent < size;) {
        OVERLAPPED transfer = {.hEvent = pipe->write_done};
        DWORD transferred_size =
            wait_for_transfer(pipe, &transfer,
                              WriteFile(pipe->handle, (const char *)data + sent,
                                        limit_transfer_size(size - sent), NULL, &transfer));
        if (transferred_size == 0)
            return false;
        sent += transferred_size;
    }
    return true;
}

void voltex__pipe_interrupt(daemon_pipe *pipe)
{
    SetEvent(pipe->interrupted);
}
