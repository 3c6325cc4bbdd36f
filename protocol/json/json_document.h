// Parses JSON text with cJSON, after rejecting input that cJSON would misread or need too much
// memory for, and maps parsed items back to text positions. The caller owns the text and the tree.
// cJSON stores its last error in a global, so only one thread may parse.
#ifndef VOLTEX_PROTOCOL_JSON_JSON_DOCUMENT_H
#define VOLTEX_PROTOCOL_JSON_JSON_DOCUMENT_H

#include "protocol/support/error.h"

#include <cjson/cJSON.h>

constexpr int JSON_MAX_DEPTH = 32;
constexpr int JSON_MAX_VALUES = 2'000'000;

// `text` needs no NUL terminator, and may start with a byte order mark. The caller deletes the
// tree. Returns nullptr on failure; the message gives the column, and the line if it is not line 1.
[[nodiscard]] cJSON *json_document_parse(const char *text, size_t size, error_info *error);

// Returns the offset of the first byte after any byte order mark and white space, which is `size`
// if `text` is blank.
size_t json_document_find_start(const char *text, size_t size);

// Return the position of `item`'s key, or of its first string if it has no key, in the `text` that
// `root` was parsed from. Line numbers start at 1.
size_t json_document_get_offset(const char *text, size_t size, const cJSON *root,
                                const cJSON *item);
size_t json_document_get_line_number(const char *text, size_t size, const cJSON *root,
                                     const cJSON *item);

// Counts the keys and strings in `item`, including its own key.
size_t json_document_count_strings(const cJSON *item);

// Returns the offset of the opening quote of the key or string with the zero-based `index`. `text`
// must start outside a string.
size_t json_document_find_string(const char *text, size_t size, size_t index);

#endif
