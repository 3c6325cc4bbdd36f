// Text and JSON output. Strings from the daemon are escaped, so that they cannot inject terminal
// control sequences. Arguments are borrowed. Only the main thread calls.
#ifndef VOLTEX_CTL_OUTPUT_PRINT_H
#define VOLTEX_CTL_OUTPUT_PRINT_H

#include "ctl/support/value.h"
#include "protocol/support/error.h"

// Both functions return a string that is escaped by voltex__text_escape(). The caller frees it.
[[nodiscard]] char *print_escape(const char *text);
[[nodiscard]] char *print_format_value(const cJSON *value); // one line, with numbers rounded

void print_json(const cJSON *value);
void print_result(const cJSON *result); // one line per field; an array of objects as a table
void print_pairs(const char *label, const cJSON *object); // on one line, as key=value

// Prints "voltexctl: " and the message to standard error.
void print_diagnostic(const char *format, ...) PRINTF_LIKE(1, 2);

// Overwrites the progress line on standard error. Prints nothing unless standard error is a
// terminal.
void print_progress(const char *format, ...) PRINTF_LIKE(1, 2);
void print_clear_progress(void);

#endif
