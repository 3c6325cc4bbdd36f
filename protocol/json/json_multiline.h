// Detects a JSON value that spans several lines of a JSON Lines stream, so that the value causes
// one error and none of its lines runs as a request. The caller owns the state; any thread may
// call.
#ifndef VOLTEX_PROTOCOL_JSON_JSON_MULTILINE_H
#define VOLTEX_PROTOCOL_JSON_JSON_MULTILINE_H

#include "protocol/support/error.h"

#include <stddef.h>
#include <stdint.h>

// A zero-initialised struct tracks no value.
typedef struct json_multiline {
    size_t depth;        // the number of open brackets
    uint64_t array_bits; // a stack with a set bit for each open array; bit 0 is the innermost
    char last_byte;      // the last byte outside strings that is not white space
    size_t line_count;
} json_multiline;

// Handles a line that failed to parse with `error`. If the line opens a value and does not close
// it, starts tracking the value, appends the one-line rule to `error` and returns true.
bool json_multiline_begin(json_multiline *state, const char *text, size_t size, error_info *error);

// Handles each later non-blank line. Returns whether the line belongs to the tracked value. A line
// that cannot continue the value ends the tracking, so a truncated request affects no other line.
bool json_multiline_continue(json_multiline *state, const char *text, size_t size);

#endif
