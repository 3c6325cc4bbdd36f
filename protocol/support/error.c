#include "protocol/support/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void voltex__set_error_va(error_info *error, error_code code, const char *format, va_list arguments)
{
    char text[ERROR_MESSAGE_SIZE + 1];
    vsnprintf(text, sizeof text, format, arguments);

    size_t length = strlen(text);
    if (length == ERROR_MESSAGE_SIZE) {
        // Truncate at a character boundary: the message goes into JSON, which must be valid UTF-8.
        do {
            length--;
        } while (length > 0 && ((unsigned char)text[length] & 0xC0U) == 0x80U);
    }
    memcpy(error->message, text, length);
    error->message[length] = '\0';
    error->code = code;
    error->field[0] = '\0';
    error->is_value_error = false;
}

bool voltex__set_error_field(error_info *error, const char *field)
{
    snprintf(error->field, sizeof error->field, "%s", field);
    return false;
}
