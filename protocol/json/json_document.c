#include "protocol/json/json_document.h"

#include "protocol/support/text.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr size_t MAX_CJSON_NUMBER_LENGTH = 63;

typedef struct json_source {
    const char *start, *end;
    error_info *error;
} json_source;

static bool set_syntax_error(const json_source *source, const char *position, const char *cause)
{
    size_t line = 1;
    size_t column = 1;
    for (const char *cursor = source->start; cursor < position; cursor++) {
        column += ((unsigned char)*cursor & 0xC0U) != 0x80U;
        if (*cursor == '\n') {
            line++;
            column = 1;
        }
    }
    if (line > 1)
        return set_error(source->error, ERROR_CODE_PARSE,
                         "invalid JSON at line %zu, column %zu: %s", line, column, cause);
    return set_error(source->error, ERROR_CODE_PARSE, "invalid JSON at column %zu: %s", column,
                     cause);
}

static bool validate_encoding(const json_source *source)
{
    size_t size = (size_t)(source->end - source->start);
    if (size >= 2 &&
        (!memcmp(source->start, "\xFF\xFE", 2) || !memcmp(source->start, "\xFE\xFF", 2) ||
         !source->start[0] != !source->start[1]))
        return set_error(source->error, ERROR_CODE_PARSE, "the text is UTF-16; it must be UTF-8");
    const char *nul = memchr(source->start, '\0', size);
    if (nul)
        return set_syntax_error(source, nul, "a NUL byte");
    size_t valid_size = voltex__text_get_valid_size(source->start, size);
    return valid_size == size ||
           set_syntax_error(source, source->start + valid_size, "the text is not valid UTF-8");
}

// cJSON decodes an invalid \u escape as a NUL, which would truncate the string.
static bool validate_escape(const json_source *source, const char *backslash)
{
    size_t remaining_size = (size_t)(source->end - backslash);
    if (remaining_size >= 2 && strchr("\"\\/bfnrt", backslash[1]))
        return true;
    bool is_unicode = remaining_size >= 6 && backslash[1] == 'u';
    for (size_t i = 2; is_unicode && i < 6; i++)
        is_unicode = isxdigit((unsigned char)backslash[i]);
    if (!is_unicode)
        return set_syntax_error(source, backslash, "unknown escape; write a backslash as \\\\");
    return memcmp(backslash, "\\u0000", 6) != 0 ||
           set_syntax_error(source, backslash, "a string cannot contain \\u0000");
}

// Returns the closing quote of the string that opens at `quote`, or nullptr on failure.
static const char *skip_string(const json_source *source, const char *quote)
{
    for (const char *cursor = quote + 1; cursor < source->end; cursor++) {
        if (*cursor == '"')
            return cursor;
        if (*cursor == '\\' && !validate_escape(source, cursor))
            return nullptr;
        cursor += *cursor == '\\';
    }
    set_syntax_error(source, quote, "this string has no closing quote");
    return nullptr;
}

static bool validate_structure(const json_source *source, bool *has_open_bracket)
{
    int depth = 0;
    size_t comma_count = 0;
    size_t container_count = 0;
    for (const char *cursor = source->start; cursor < source->end; cursor++) {
        if (*cursor == '"') {
            cursor = skip_string(source, cursor);
            if (!cursor)
                return false;
        } else if (*cursor == '[' || *cursor == '{') {
            container_count++;
            if (++depth > JSON_MAX_DEPTH)
                return set_error(source->error, ERROR_CODE_LIMIT,
                                 "the JSON nests more than %d deep", JSON_MAX_DEPTH);
        } else if (*cursor == ']' || *cursor == '}') {
            depth -= depth > 0;
        } else if (*cursor == ',') {
            comma_count++;
        }
    }
    *has_open_bracket = depth > 0;
    return comma_count + container_count < JSON_MAX_VALUES ||
           set_error(source->error, ERROR_CODE_LIMIT, "the JSON has more than %d values",
                     JSON_MAX_VALUES);
}

static const char *skip_whitespace(const char *cursor, const char *end)
{
    while (cursor < end && isspace((unsigned char)*cursor))
        cursor++;
    return cursor;
}

// Returns the description of a common syntax error that starts at `cursor`, or nullptr.
static const char *find_syntax_hint(const char *cursor, const char *end)
{
    const char *next = skip_whitespace(cursor + 1, end);
    if (*cursor == ',' && next < end && (*next == ']' || *next == '}'))
        return "a trailing comma";
    if (*cursor == '/' || *cursor == '#')
        return "JSON has no comments";
    if (*cursor == '\'')
        return "strings need double quotes";
    if (*cursor == '`')
        return "a Markdown code fence is not JSON; remove it";
    if (end - cursor >= 3 && (!memcmp(cursor, "NaN", 3) || !memcmp(cursor, "Inf", 3)))
        return "numbers must be finite";
    return nullptr;
}

// cJSON reports only `stop`, the position where it stopped, which is at the error or just after it.
static void diagnose_syntax_error(const json_source *source, const char *stop,
                                  bool has_open_bracket)
{
    for (const char *cursor = source->start; cursor <= stop && cursor < source->end; cursor++) {
        const char *hint = *cursor > ' ' ? find_syntax_hint(cursor, source->end) : nullptr;
        if (hint) {
            set_syntax_error(source, cursor, hint);
            return;
        }
        if (*cursor == '"' && !(cursor = skip_string(source, cursor)))
            return;
    }
    set_syntax_error(source, stop, has_open_bracket ? "a bracket is not closed" : "a syntax error");
}

// Rewrites each number that is too long for cJSON with the precision of a double, and pads it with
// spaces so that offsets do not change. `text` is NUL-terminated and has no unclosed string.
static void shorten_long_numbers(char *text)
{
    for (bool is_in_string = false; *text; text++) {
        is_in_string ^= *text == '"';
        if (is_in_string) {
            text += *text == '\\';
            continue;
        }
        size_t length = strspn(text, "0123456789+-.eE");
        char *end = nullptr;
        double value = length > MAX_CJSON_NUMBER_LENGTH ? strtod(text, &end) : 0;
        if (end == text + length) {
            size_t written_size =
                (size_t)snprintf(text, length, "%.17g", fmax(-DBL_MAX, fmin(value, DBL_MAX)));
            memset(text + written_size, ' ', length - written_size);
        }
        text += length ? length - 1 : 0;
    }
}

// Sets `stop` to the position where cJSON stopped. A failed parse is retried with long numbers
// shortened.
static cJSON *parse_with_cjson(const json_source *source, const char **stop)
{
    size_t size = (size_t)(source->end - source->start);
    cJSON *root = cJSON_ParseWithLengthOpts(source->start, size, stop, false);
    char *copy = root ? nullptr : calloc(size + 1, 1);
    if (!copy)
        return root;
    shorten_long_numbers(memcpy(copy, source->start, size));
    const char *copy_stop = copy;
    root = cJSON_ParseWithLengthOpts(copy, size, &copy_stop, false);
    *stop = source->start + (copy_stop - copy);
    free(copy);
    return root;
}

static size_t get_bom_size(const char *text, size_t size)
{
    return size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

size_t json_document_find_start(const char *text, size_t size)
{
    size_t offset = get_bom_size(text, size);
    while (offset < size && (text[offset] == ' ' || text[offset] == '\t' || text[offset] == '\r' ||
                             text[offset] == '\n'))
        offset++;
    return offset;
}

cJSON *json_document_parse(const char *text, size_t size, error_info *error)
{
    json_source source = {
        .start = text + get_bom_size(text, size), .end = text + size, .error = error};
    bool has_open_bracket = false;
    if (!validate_encoding(&source) || !validate_structure(&source, &has_open_bracket))
        return nullptr;

    const char *stop = source.start;
    cJSON *root = parse_with_cjson(&source, &stop);
    if (!root) {
        diagnose_syntax_error(&source, stop, has_open_bracket);
        return nullptr;
    }
    stop = skip_whitespace(stop, source.end);
    if (stop == source.end)
        return root;
    cJSON_Delete(root);
    set_syntax_error(&source, stop,
                     stop[-1] == '\r' ? "a line ends with CR alone; lines must end with LF or CRLF"
                                      : "more text follows the value");
    return nullptr;
}

// Adds to `count` the keys and strings of `node` that precede `item`. Returns whether `node`
// contains `item`.
static bool count_strings(const cJSON *node, const cJSON *item, size_t *count)
{
    if (node == item)
        return true;
    *count += (node->string != nullptr) + (size_t)(cJSON_IsString(node) != 0);
    for (const cJSON *child = node->child; child; child = child->next) {
        if (count_strings(child, item, count))
            return true;
    }
    return false;
}

size_t json_document_count_strings(const cJSON *item)
{
    size_t count = 0;
    count_strings(item, nullptr, &count);
    return count;
}

size_t json_document_find_string(const char *text, size_t size, size_t index)
{
    size_t quote_count = 0;
    for (size_t offset = 0; offset < size; offset++) {
        if (text[offset] == '"' && quote_count++ == 2 * index)
            return offset;
        offset += text[offset] == '\\';
    }
    return size;
}

// cJSON stores no positions, but its tree has the strings in source order.
size_t json_document_get_offset(const char *text, size_t size, const cJSON *root, const cJSON *item)
{
    size_t string_index = 0;
    count_strings(root, item, &string_index);
    return json_document_find_string(text, size, string_index);
}

size_t json_document_get_line_number(const char *text, size_t size, const cJSON *root,
                                     const cJSON *item)
{
    size_t line = 1;
    for (size_t offset = json_document_get_offset(text, size, root, item); offset > 0; offset--)
        line += text[offset - 1] == '\n';
    return line;
}
