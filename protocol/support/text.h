// Checks and escapes UTF-8. Any thread may call.
#ifndef VOLTEX_PROTOCOL_SUPPORT_TEXT_H
#define VOLTEX_PROTOCOL_SUPPORT_TEXT_H

#include <stddef.h>

// Returns the size of the longest prefix of `text` that is valid UTF-8.
size_t voltex__text_get_valid_size(const char *text, size_t size);

enum {
    TEXT_ESCAPE_LENGTH = 6 // the maximum output for one input byte
};

// Copies `text` for a terminal or a log. Control characters (C0, DEL, C1), bidirectional controls,
// line and paragraph separators and invalid bytes become \uXXXX, so JSON without white space
// between its tokens keeps its value. As with snprintf(), the copy is truncated to `capacity`,
// including a NUL, and the full length is returned. `output` may be NULL if `capacity` is 0.
size_t voltex__text_escape(char *output, size_t capacity, const char *text);

#endif
