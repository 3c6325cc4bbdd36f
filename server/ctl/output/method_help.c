#include "ctl/output/method_help.h"

#include "protocol/json/help.h"
#include "protocol/json/number_text.h"

#include <stdio.h>
#include <string.h>

static constexpr int LINE_WIDTH = 79;
static constexpr int NAME_WIDTH = 22;
static constexpr int HELP_INDENT = 6;

// Prints `text`, wrapped, with every line starting at `column`, and a final newline. The cursor
// must already be at `column`.
static void print_wrapped(const char *text, size_t size, int column)
{
    size_t available_width = (size_t)(LINE_WIDTH - column);
    while (size > available_width) {
        size_t line_size = available_width;
        while (line_size && text[line_size] != ' ')
            line_size--;
        if (!line_size)
            break;
        printf("%.*s\n%*s", (int)line_size, text, column, "");
        text += line_size + 1;
        size -= line_size + 1;
    }
    printf("%.*s\n", (int)size, text);
}

bool method_help_list(const char *noun)
{
    bool has_any = false;
    size_t noun_size = noun ? strlen(noun) : 0;
    for (const msg_method *method = voltex__msg_methods;
         method < voltex__msg_methods + MSG_METHOD_COUNT; method++) {
        if (method->is_notification || (noun && (strncmp(method->name, noun, noun_size) != 0 ||
                                                 method->name[noun_size] != '.')))
            continue;
        const char *help = help_by_opcode[method->opcode];
        const char *sentence_end = strstr(help, ". ");
        printf("%-*s", NAME_WIDTH, method->name);
        print_wrapped(help, sentence_end ? (size_t)(sentence_end - help) + 1 : strlen(help),
                      NAME_WIDTH);
        has_any = true;
    }
    return has_any;
}

static void describe_field(const msg_field *field, const help_field *help, bool is_required)
{
    printf("%s: %s", field->name, help->type);
    bool is_number = field->field_type >= MSG_FIELD_INT && field->field_type <= MSG_FIELD_FLOAT;
    if (is_number && field->min > -1e9 && field->max < 1e9)
        printf(", %s to %s", number_text_format_float((float)field->min).text,
               number_text_format_float((float)field->max).text);
    if (*help->unit)
        printf(" (%s)", help->unit);
    if (*help->default_value)
        printf(", default %s", help->default_value);
    puts(is_required ? ", required" : "");
}

static void describe_fields(const msg_type *type, int indent)
{
    for (size_t i = 0; i < type->field_count; i++) {
        const msg_field *field = &type->fields[i];
        if (field->field_type == MSG_FIELD_GROUP) {
            describe_fields(field->record_type, indent);
            continue;
        }
        const help_field *help = &help_find_type(type)->fields[i];
        printf("%*s", indent, "");
        describe_field(field, help, type->required_mask >> i & 1);
        printf("%*s", indent + HELP_INDENT, "");
        print_wrapped(help->text, strlen(help->text), indent + HELP_INDENT);
        if (field->field_type == MSG_FIELD_RECORD)
            describe_fields(field->record_type, indent + 4);
    }
}

void method_help_describe(const msg_method *method)
{
    const char *help = help_by_opcode[method->opcode];
    if (method->is_notification)
        printf("%s is a notification.\n\n", method->name);
    else
        printf("Usage: voltexctl %s%s\n\n", method->name,
               method->params->field_count ? " FIELD=VALUE..." : "");
    print_wrapped(help, strlen(help), 0);
    if (method->params->field_count) {
        puts("\nFields:");
        describe_fields(method->params, 2);
    }
    if (method->result) {
        puts("\nResult:");
        describe_fields(method->result, 2);
    }
}
