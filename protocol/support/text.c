#include "protocol/support/text.h"

#include "protocol/support/macros.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// Decodes the non-ASCII character at `bytes`. Returns its size, or 0 if it is invalid.
static size_t decode_character(const uint8_t *bytes, size_t available, uint32_t *code_point)
{
    static const uint32_t min_code_points[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 0;
    size_t size = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    if (size > available)
        return 0;
    uint32_t code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0U) != 0x80U)
            return 0;
        code = code << 6U | (bytes[i] & 0x3FU);
    }
    *code_point = code;
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < min_code_points[size] || code > 0x10FFFF || is_surrogate ? 0 : size;
}

size_t voltex__text_get_valid_size(const char *text, size_t size)
{
    const uint8_t *bytes = (const uint8_t *)text;
    size_t valid_size = 0;
    while (valid_size < size) {
        uint32_t code_point = 0;
        size_t step = bytes[valid_size] < 0x80
                          ? 1
                          : decode_character(bytes + valid_size, size - valid_size, &code_point);
        if (step == 0)
            break;
        valid_size += step;
    }
    return valid_size;
}

static bool needs_escape(uint32_t code_point)
{
    static const uint32_t ranges[][2] = {
        {0x0000, 0x001F}, // C0
        {0x007F, 0x009F}, // DEL and C1
        {0x061C, 0x061C}, // Arabic letter mark
        {0x200E, 0x200F}, // left-to-right and right-to-left marks
        {0x2028, 0x202E}, // line and paragraph separators, embeddings and overrides
        {0x2066, 0x2069}, // isolates
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (code_point >= ranges[i][0] && code_point <= ranges[i][1])
            return true;
    }
    return false;
}

// Returns the size of the next segment of `text`: a run of printable ASCII, one other character, or
// an invalid byte. If the segment needs an escape, fills `escape`, which must be empty.
static size_t read_segment(const uint8_t *text, size_t available,
                           char escape[TEXT_ESCAPE_LENGTH + 1])
{
    size_t size = 0;
    while (text[size] >= 0x20 && text[size] < 0x7F)
        size++;
    if (size > 0)
        return size;
    uint32_t code_point = text[0];
    size = text[0] < 0x80 ? 1 : decode_character(text, available, &code_point);
    if (size == 0 || needs_escape(code_point))
        snprintf(escape, TEXT_ESCAPE_LENGTH + 1, "\\u%04x",
                 (uint16_t)(size ? code_point : text[0]));
    return size ? size : 1;
}

size_t voltex__text_escape(char *output, size_t capacity, const char *text)
{
    size_t length = 0;
    for (const char *end = text + strlen(text); text < end;) {
        char escape[TEXT_ESCAPE_LENGTH + 1] = "";
        size_t text_size = read_segment((const uint8_t *)text, (size_t)(end - text), escape);
        size_t size = *escape ? TEXT_ESCAPE_LENGTH : text_size;
        if (length < capacity)
            memcpy(output + length, *escape ? escape : text, MIN(size, capacity - length));
        length += size;
        text += text_size;
    }
    if (length < capacity)
        output[length] = '\0';
    else if (capacity > 0)
        output[voltex__text_get_valid_size(output, capacity - 1)] = '\0';
    return length;
}
