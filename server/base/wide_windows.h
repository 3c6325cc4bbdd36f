// Converts strings between UTF-8 and the UTF-16 of the Windows API, and formats Windows errors. Any
// thread may call.
#ifndef VOLTEX_BASE_WIDE_WINDOWS_H
#define VOLTEX_BASE_WIDE_WINDOWS_H

#include "protocol/support/error.h"

#include <wchar.h>

// Release the results with free().
wchar_t *wide_from_utf8(const char *string);
char *wide_to_utf8(const wchar_t *string);

// Calls set_error(), and appends ": " and the system's message for `error_number`, a value of
// GetLastError(). Returns false.
bool set_windows_error(error_info *error, unsigned long error_number, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
