#include "platform/process.h"

#include "platform/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum {
    MAX_STRING_LENGTH = 32768 // of a path, a variable or a command line
};

struct child_process {
    HANDLE handle, keepalive_pipe;
    HANDLE output_pipe; // the read end of the child's standard output
    wchar_t program[MAX_STRING_LENGTH];
    wchar_t command_line[MAX_STRING_LENGTH];
};

void voltex__process_make_pipe_address(char address[ADDRESS_SIZE], uint32_t nonce)
{
    snprintf(address, ADDRESS_SIZE, "\\\\.\\pipe\\" ADDRESS_PRIVATE_PREFIX "%lu-%x",
             GetCurrentProcessId(), nonce);
}

// A relative `directory` is rejected: the working directory may contain an untrusted program.
static bool find_in_directory(child_process *process, const wchar_t *directory, size_t length)
{
    static const wchar_t name[] = L"\\voltexaudiod.exe";
    if (length < 2 || length + ARRAYSIZE(name) > MAX_STRING_LENGTH)
        return false;
    bool is_absolute = directory[1] == L':'
                           ? length == 2 || directory[2] == L'\\' || directory[2] == L'/'
                           : directory[0] == L'\\' && directory[1] == L'\\';
    memcpy(process->program, directory, length * sizeof *directory);
    memcpy(process->program + length, name, sizeof name);
    // For a missing file the result is INVALID_FILE_ATTRIBUTES, which has every bit set.
    if (is_absolute && !(GetFileAttributesW(process->program) & FILE_ATTRIBUTE_DIRECTORY))
        return true;
    process->program[0] = L'\0';
    return false;
}

static bool find_beside_file(child_process *process, HMODULE module, wchar_t *scratch)
{
    const wchar_t *slash =
        GetModuleFileNameW(module, scratch, MAX_STRING_LENGTH) ? wcsrchr(scratch, L'\\') : NULL;
    return slash && find_in_directory(process, scratch, (size_t)(slash - scratch));
}

static void locate_program(child_process *process, const char *program)
{
    static const wchar_t anchor = 0;
    wchar_t *scratch = process->command_line;
    if (program && *program
            ? MultiByteToWideChar(CP_UTF8, 0, program, -1, scratch, MAX_STRING_LENGTH) > 0
            : GetEnvironmentVariableW(L"VOLTEX_DAEMON", scratch, MAX_STRING_LENGTH) > 0) {
        GetFullPathNameW(scratch, MAX_STRING_LENGTH, process->program, NULL);
        return;
    }
    HMODULE library = NULL;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                           GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       &anchor, &library);
    if (find_beside_file(process, library, scratch) || find_beside_file(process, NULL, scratch) ||
        !GetEnvironmentVariableW(L"PATH", scratch, MAX_STRING_LENGTH))
        return;
    for (const wchar_t *directories = scratch; *directories; directories += *directories != L'\0') {
        size_t length = wcscspn(directories, L";\"");
        if (find_in_directory(process, directories, length))
            return;
        directories += length;
    }
}

// Backslashes are doubled only where a quote follows them.
static bool append_quoted(byte_buffer *command_line, const char *argument)
{
    bool ok = voltex__buffer_append(command_line, " \"", 2);
    for (size_t backslash_count = 0;; argument++) {
        size_t escape_count =
            *argument == '"' ? backslash_count + 1 : (*argument ? 0 : backslash_count);
        while (escape_count-- > 0)
            ok = ok && voltex__buffer_append(command_line, "\\", 1);
        ok = ok && voltex__buffer_append(command_line, *argument ? argument : "\"", 1);
        if (!*argument)
            return ok;
        backslash_count = *argument == '\\' ? backslash_count + 1 : 0;
    }
}

child_process *voltex__process_create(const char *program, const byte_buffer *arguments)
{
    child_process *process = calloc(1, sizeof *process);
    if (!process)
        return NULL;
    locate_program(process, program);
    byte_buffer command_line = {0};
    bool ok = voltex__buffer_append(&command_line, "voltexaudiod", strlen("voltexaudiod"));
    for (size_t offset = 0; ok && offset < arguments->size;
         offset += strlen((const char *)arguments->data + offset) + 1)
        ok = append_quoted(&command_line, (const char *)arguments->data + offset);
    ok = ok && voltex__buffer_append(&command_line, "", 1) &&
         MultiByteToWideChar(CP_UTF8, 0, (const char *)command_line.data, -1, process->command_line,
                             MAX_STRING_LENGTH);
    voltex__buffer_free(&command_line);
    if (ok)
        return process;
    free(process);
    return NULL;
}

void voltex__process_free(child_process *process)
{
    free(process);
}

// Without the handle list, the child would inherit every inheritable handle of the game.
static bool spawn_process(child_process *process, HANDLE input, HANDLE output, HANDLE error_output)
{
    uint64_t attribute_storage[32];
    SIZE_T size = sizeof attribute_storage;
    HANDLE inherited[] = {input, output, error_output};
    STARTUPINFOEXW startup = {
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                        .hStdInput = input,
                        .hStdOutput = output,
                        .hStdError = error_output},
        .lpAttributeList = (void *)attribute_storage};
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size))
        return false;
    PROCESS_INFORMATION process_info = {0};
    bool ok = UpdateProcThreadAttribute(startup.lpAttributeList, 0,
                                        PROC_THREAD_ATTRIBUTE_HANDLE_LIST, (void *)inherited,
                                        (error_output ? 3 : 2) * sizeof(HANDLE), NULL, NULL) &&
              CreateProcessW(process->program, process->command_line, NULL, NULL, TRUE,
                             CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                             &startup.StartupInfo, &process_info);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (ok)
        CloseHandle(process_info.hThread);
    process->handle = process_info.hProcess;
    return ok;
}

static bool spawn_with_output(child_process *process, HANDLE input, HANDLE error_output)
{
    HANDLE output = NULL;
    if (!CreatePipe(&process->output_pipe, &output, NULL, 0))
        return false;
    bool ok = SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
              spawn_process(process, input, output, error_output);
    DWORD error = GetLastError();
    CloseHandle(output);
    if (!ok)
        CloseHandle(process->output_pipe);
    SetLastError(error);
    return ok;
}

// Returns NULL unless standard error is a file or a pipe: a console handle is invalid outside its
// console.
static HANDLE duplicate_standard_error(void)
{
    HANDLE error_output = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE copy = NULL;
    DWORD type = error_output && error_output != INVALID_HANDLE_VALUE ? GetFileType(error_output)
                                                                      : FILE_TYPE_UNKNOWN;
    if (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE)
        DuplicateHandle(GetCurrentProcess(), error_output, GetCurrentProcess(), &copy, 0, TRUE,
                        DUPLICATE_SAME_ACCESS);
    return copy;
}

bool voltex__process_start(child_process *process, error_info *error)
{
    if (!process->program[0])
        return set_error(error, ERROR_CODE_SYSTEM, PROCESS_NOT_FOUND_MESSAGE);
    HANDLE input = NULL;
    HANDLE error_output = duplicate_standard_error();
    bool has_pipe = CreatePipe(&input, &process->keepalive_pipe, NULL, 0);
    bool ok = has_pipe && SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
              spawn_with_output(process, input, error_output);
    if (!ok) {
        os_error_text cause = voltex__os_get_last_error();
        char name[ERROR_MESSAGE_SIZE] = "";
        WideCharToMultiByte(CP_UTF8, 0, process->program, -1, name, sizeof name - 1, NULL, NULL);
        set_error(error, ERROR_CODE_SYSTEM, "cannot start %s: %s", name, cause.text);
    }
    if (error_output)
        CloseHandle(error_output);
    if (has_pipe)
        CloseHandle(input);
    if (has_pipe && !ok)
        CloseHandle(process->keepalive_pipe);
    return ok;
}

bool voltex__process_has_exited(child_process *process, int *status)
{
    DWORD code = 0;
    bool has_ended = WaitForSingleObject(process->handle, 0) == WAIT_OBJECT_0;
    GetExitCodeProcess(process->handle, &code);
    *status = (int)code;
    return has_ended;
}

void voltex__process_stop(child_process *process, const char *address,
                          char output[ERROR_MESSAGE_SIZE])
{
    (void)address; // The system removes a pipe when its process exits.
    CloseHandle(process->keepalive_pipe);
    if (WaitForSingleObject(process->handle, PROCESS_EXIT_TIMEOUT_MS) != WAIT_OBJECT_0 &&
        TerminateProcess(process->handle, EXIT_FAILURE))
        WaitForSingleObject(process->handle, PROCESS_EXIT_TIMEOUT_MS);
    DWORD size = 0;
    if (!PeekNamedPipe(process->output_pipe, output, ERROR_MESSAGE_SIZE - 1, &size, NULL, NULL))
        size = 0;
    output[size] = '\0';
    CloseHandle(process->output_pipe);
    CloseHandle(process->handle);
}
