// The code and the user-facing message of an error. The caller owns the struct, and any thread may
// fill one.
#ifndef VOLTEX_PROTOCOL_SUPPORT_ERROR_H
#define VOLTEX_PROTOCOL_SUPPORT_ERROR_H

#include <stdarg.h>
#include <stdbool.h>

// The values are the JSON-RPC error codes that clients see.
typedef enum error_code {
    ERROR_CODE_NONE = 0,
    ERROR_CODE_PARSE = -32700,
    ERROR_CODE_REQUEST = -32600,
    ERROR_CODE_METHOD = -32601,
    ERROR_CODE_PARAMS = -32602,
    ERROR_CODE_SYSTEM = -32603,
    ERROR_CODE_NOT_FOUND = -32001,
    ERROR_CODE_LOAD = -32002,
    ERROR_CODE_LIMIT = -32003,
    ERROR_CODE_DENIED = -32004,
    ERROR_CODE_VERSION = -32005,
    ERROR_CODE_DEVICE = -32006,
    ERROR_CODE_CANCELLED = -32007,
} error_code;

enum {
    ERROR_MESSAGE_SIZE = 512,
    ERROR_FIELD_SIZE = 64
};

typedef struct error_info {
    error_code code;
    char message[ERROR_MESSAGE_SIZE];
    char field[ERROR_FIELD_SIZE]; // the top-level parameter that is invalid, or empty
    bool is_value_error;          // set by set_value_error()
} error_info;

#if defined(__MINGW32__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

void voltex__set_error_va(error_info *error, error_code code, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

// Fills `error` and returns false, so that a caller can write `return set_error(...)`. The
// arguments may include error->message, to add context to it.
PRINTF_LIKE(3, 4)
static inline bool set_error(error_info *error, error_code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    voltex__set_error_va(error, code, format, arguments);
    va_end(arguments);
    return false;
}

// Like set_error() with ERROR_CODE_PARAMS, for a message about a value whose name the caller does
// not know, such as "is null". voltex__reflect_add_error_context() prepends the name.
PRINTF_LIKE(2, 3)
static inline bool set_value_error(error_info *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    voltex__set_error_va(error, ERROR_CODE_PARAMS, format, arguments);
    va_end(arguments);
    error->is_value_error = true;
    return false;
}

// Records the parameter that `error` concerns, after the call that set its message. Returns false.
bool voltex__set_error_field(error_info *error, const char *field);

#endif
