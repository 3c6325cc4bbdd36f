#include "protocol/json/json_multiline.h"

#include "protocol/json/json_document.h"

#include <string.h>

static bool is_one_of(char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

static char get_first_byte(const char *text, size_t size)
{
    size_t index = json_document_find_start(text, size);
    return index < size ? text[index] : '\0';
}

// Returns false if the line ends inside a string.
static bool scan_line(json_multiline *state, const char *text, size_t size)
{
    bool is_in_string = false;
    for (size_t index = 0; index < size; index++) {
        char byte = text[index];
        if (is_in_string) {
            is_in_string = byte != '"';
            index += byte == '\\';
            continue;
        }
        is_in_string = byte == '"';
        if (byte == '{' || byte == '[') {
            state->depth++;
            state->array_bits = state->array_bits << 1U | (byte == '[');
        } else if ((byte == '}' || byte == ']') && state->depth > 0) {
            state->depth--;
            state->array_bits >>= 1U;
        }
        if ((unsigned char)byte > ' ')
            state->last_byte = byte;
    }
    state->line_count++;
    return !is_in_string;
}

bool json_multiline_begin(json_multiline *state, const char *text, size_t size, error_info *error)
{
    *state = (json_multiline){0};
    if (error->code != ERROR_CODE_PARSE || !is_one_of(get_first_byte(text, size), "{[") ||
        !scan_line(state, text, size) || state->depth == 0) {
        state->depth = 0;
        return false;
    }
    set_error(
        error, ERROR_CODE_PARSE,
        "%s; each request or batch must be on one line, so pretty-printed (multi-line) JSON is "
        "not run; `jq -c .` converts it",
        error->message);
    return true;
}

static bool is_complete_object(const char *text, size_t size)
{
    json_multiline line = {0};
    return text[0] == '{' && scan_line(&line, text, size) && line.depth == 0 &&
           line.last_byte == '}';
}

static bool can_continue(const json_multiline *state, const char *text, size_t size)
{
    // Until a second line has continued the value, the first line may equally be a truncated
    // request.
    bool is_confirmed = state->line_count > 1;
    char first_byte = get_first_byte(text, size);
    if (!is_one_of(first_byte, "{["))
        return is_confirmed || is_one_of(first_byte, "\"}],:/") || is_one_of(text[0], " \t");
    bool expects_value =
        is_one_of(state->last_byte, "[:") || (state->last_byte == ',' && (state->array_bits & 1U));
    return expects_value && (is_confirmed || !is_complete_object(text, size));
}

bool json_multiline_continue(json_multiline *state, const char *text, size_t size)
{
    if (state->depth == 0 || !can_continue(state, text, size)) {
        state->depth = 0;
        return false;
    }
    scan_line(state, text, size);
    return true;
}
