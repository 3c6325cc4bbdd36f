#include "base/wide_windows.h"
#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

wchar_t *wide_from_utf8(const char *string)
{
    int length = MultiByteToWideChar(CP_UTF8, 0, string, -1, nullptr, 0);
    wchar_t *wide = memory_allocate((size_t)length + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, length);
    return wide;
}

char *wide_to_utf8(const wchar_t *string)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, string, -1, nullptr, 0, nullptr, nullptr);
    char *utf8 = memory_allocate((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, utf8, size, nullptr, nullptr);
    return utf8;
}

bool set_windows_error(error_info *error, unsigned long error_number, const char *format, ...)
{
    char context[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);

    wchar_t wide_message[ERROR_MESSAGE_SIZE] = L"";
    DWORD single_line_flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    FormatMessageW(single_line_flags, nullptr, error_number, 0, wide_message,
                   COUNT_OF(wide_message), nullptr);
    char *system_message = wide_to_utf8(wide_message);
    error_code code = error_number == ERROR_ACCESS_DENIED ? ERROR_CODE_DENIED : ERROR_CODE_SYSTEM;
    set_error(error, code, "%s: %s(error %lu)", context, system_message, error_number);
    free(system_message);
    return false;
}
