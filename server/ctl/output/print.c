#include "ctl/output/print.h"

#include "base/standard_streams.h"
#include "ctl/support/allocator.h"
#include "protocol/support/buffer.h"
#include "protocol/support/macros.h"
#include "protocol/support/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

static constexpr size_t MAX_MESSAGE_SIZE = 2048;
static constexpr size_t MAX_COLUMNS = 64;
static constexpr int PROGRESS_WIDTH = 60;

static bool is_showing_progress;

char *print_escape(const char *text)
{
    size_t capacity = voltex__text_escape(nullptr, 0, text) + 1;
    char *escaped = allocator_calloc(capacity);
    voltex__text_escape(escaped, capacity, text);
    return escaped;
}

static void append_text(byte_buffer *buffer, const char *text)
{
    allocator_append(buffer, text, strlen(text));
}

static void append_number(byte_buffer *buffer, double number)
{
    char text[32];
    bool is_integer = fabs(number) < 1e16 && (number == floor(number) || fabs(number) >= 1e6);
    snprintf(text, sizeof text, is_integer ? "%.0f" : "%.6g", number);
    append_text(buffer, text);
}

static void append_value(byte_buffer *buffer, const cJSON *value)
{
    if (!value || cJSON_IsNull(value)) {
        append_text(buffer, "-");
    } else if (cJSON_IsString(value) || cJSON_IsRaw(value)) {
        append_text(buffer, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        append_number(buffer, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        append_text(buffer, cJSON_IsTrue(value) ? "yes" : "no");
    } else {
        bool is_array = cJSON_IsArray(value);
        append_text(buffer, is_array ? "[" : "{");
        for (const cJSON *item = value->child; item; item = item->next) {
            if (!is_array) {
                append_text(buffer, item->string);
                append_text(buffer, "=");
            }
            append_value(buffer, item);
            append_text(buffer, item->next ? ", " : "");
        }
        append_text(buffer, is_array ? "]" : "}");
    }
}

char *print_format_value(const cJSON *value)
{
    byte_buffer unescaped = {0};
    append_value(&unescaped, value);
    allocator_append(&unescaped, "", 1);
    char *escaped = print_escape((const char *)unescaped.data);
    voltex__buffer_free(&unescaped);
    return escaped;
}

void print_json(const cJSON *value)
{
    char *text = cJSON_PrintUnformatted(value);
    char *escaped = print_escape(text);
    puts(escaped);
    free(escaped);
    free(text);
}

// Returns the number of code points in `text`, and frees `text`.
static int measure_and_free(char *text)
{
    int characters = 0;
    for (const char *byte = text; *byte; byte++)
        characters += (*byte & 0xC0) != 0x80;
    free(text);
    return characters;
}

// Prints `text`, padded to `width` or followed by a newline, and frees `text`.
static void print_cell(char *text, int width, bool is_last)
{
    fputs(text, stdout);
    int padding = width - measure_and_free(text) + 2;
    if (is_last)
        putchar('\n');
    else
        printf("%*s", padding, "");
}

typedef struct table_column {
    const char *key;
    int width;
} table_column;

static size_t find_columns(const cJSON *rows, table_column columns[MAX_COLUMNS])
{
    size_t count = 0;
    for (const cJSON *row = rows->child; row; row = row->next) {
        for (const cJSON *cell = row->child; cell && cell->string; cell = cell->next) {
            size_t i = 0;
            while (i < count && strcmp(columns[i].key, cell->string) != 0)
                i++;
            if (i == MAX_COLUMNS)
                continue;
            if (i == count)
                columns[count++] =
                    (table_column){cell->string, measure_and_free(print_escape(cell->string))};
            int width = measure_and_free(print_format_value(cell));
            columns[i].width = MAX(width, columns[i].width);
        }
    }
    return count;
}

static void print_table(const cJSON *rows)
{
    table_column columns[MAX_COLUMNS];
    size_t count = find_columns(rows, columns);
    for (size_t i = 0; i < count; i++)
        print_cell(print_escape(columns[i].key), columns[i].width, i + 1 == count);
    for (const cJSON *row = rows->child; row; row = row->next) {
        for (size_t i = 0; i < count; i++)
            print_cell(print_format_value(value_get(row, columns[i].key)), columns[i].width,
                       i + 1 == count);
    }
}

static bool is_table(const cJSON *value)
{
    return cJSON_IsArray(value) && cJSON_IsObject(value->child);
}

void print_result(const cJSON *result)
{
    if (!cJSON_IsObject(result))
        return;
    int width = 0;
    for (const cJSON *member = result->child; member; member = member->next) {
        int key_width = measure_and_free(print_escape(member->string));
        width = MAX(key_width, width);
    }
    for (const cJSON *member = result->child; member; member = member->next) {
        if (is_table(member))
            continue;
        print_cell(print_escape(member->string), width, false);
        print_cell(print_format_value(member), 0, true);
    }
    for (const cJSON *member = result->child; member; member = member->next) {
        if (!is_table(member))
            continue;
        if (result->child->next)
            putchar('\n');
        print_table(member);
    }
}

void print_pairs(const char *label, const cJSON *object)
{
    const cJSON *first = cJSON_IsObject(object) ? object->child : nullptr;
    print_cell(print_escape(label), (int)strlen(label), !first);
    for (const cJSON *member = first; member; member = member->next) {
        char *key = print_escape(member->string);
        char *value = print_format_value(member);
        printf("%s=%s%c", key, value, member->next ? ' ' : '\n');
        free(key);
        free(value);
    }
}

static char *format_escaped(const char *format, va_list arguments)
{
    char text[MAX_MESSAGE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    return print_escape(text);
}

void print_diagnostic(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = format_escaped(format, arguments);
    va_end(arguments);
    print_clear_progress();
    error_info ignored; // reported when the command ends
    standard_streams_flush_output(&ignored);
    fprintf(stderr, "voltexctl: %s\n", text);
    fflush(stderr);
    free(text);
}

void print_progress(const char *format, ...)
{
    if (uv_guess_handle(2) != UV_TTY)
        return;
    va_list arguments;
    va_start(arguments, format);
    char *text = format_escaped(format, arguments);
    va_end(arguments);
    int size = (int)voltex__text_get_valid_size(text, strnlen(text, PROGRESS_WIDTH));
    fprintf(stderr, "\r%-*.*s", PROGRESS_WIDTH, size, text);
    is_showing_progress = true;
    free(text);
}

void print_clear_progress(void)
{
    if (is_showing_progress)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    is_showing_progress = false;
}
