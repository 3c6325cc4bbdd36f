#include "protocol/address.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

#define LOCAL_PREFIX "\\\\.\\pipe\\"

enum {
    PREFIX_LENGTH = sizeof LOCAL_PREFIX - 1,
    MAX_PIPE_NAME = 256 // in UTF-16 units, with the prefix
};

static bool set_name_length_error(error_info *error)
{
    return set_error(error, ERROR_CODE_PARAMS,
                     "the pipe's name is too long; Windows allows %d characters", MAX_PIPE_NAME);
}

// getenv() would return the ANSI code page instead of UTF-8.
static bool read_environment(char address[ADDRESS_SIZE], error_info *error)
{
    wchar_t wide[MAX_PIPE_NAME + 1] = {0};
    if (GetEnvironmentVariableW(L"VOLTEX_PIPE", wide, MAX_PIPE_NAME + 1) > MAX_PIPE_NAME)
        return set_name_length_error(error);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, address, ADDRESS_SIZE, NULL, NULL);
    return true;
}

bool voltex__address_get_private_directory(char address[ADDRESS_SIZE])
{
    wchar_t wide[MAX_PATH];
    char parent[3 * MAX_PATH];
    DWORD length = GetEnvironmentVariableW(L"LOCALAPPDATA", wide, MAX_PATH);
    if (length == 0 || length >= MAX_PATH ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, parent, sizeof parent, NULL, NULL))
        return false;
    snprintf(address, ADDRESS_SIZE, "%s\\Voltex", parent);
    return true;
}

bool voltex__address_resolve(const char *name, char address[ADDRESS_SIZE], error_info *error)
{
    char environment_name[ADDRESS_SIZE] = "";
    if (!name || !*name) {
        if (!read_environment(environment_name, error))
            return false;
        name = *environment_name ? environment_name : "voltexaudio";
    }
    const char *bare_name =
        _strnicmp(name, LOCAL_PREFIX, PREFIX_LENGTH) ? name : name + PREFIX_LENGTH;
    // Windows resolves ".." in a pipe's path, so a separator could lead to a file or another
    // machine.
    if (strpbrk(bare_name, "\\/") || bare_name[strspn(bare_name, ". ")] == '\0')
        return set_error(error, ERROR_CODE_PARAMS,
                         "\"%s\" is not a pipe on this machine; give NAME or " LOCAL_PREFIX "NAME",
                         name);
    if (MultiByteToWideChar(CP_UTF8, 0, bare_name, -1, NULL, 0) - 1 > MAX_PIPE_NAME - PREFIX_LENGTH)
        return set_name_length_error(error);
    snprintf(address, ADDRESS_SIZE, LOCAL_PREFIX "%.*s", 3 * MAX_PIPE_NAME, bare_name);
    return true;
}
