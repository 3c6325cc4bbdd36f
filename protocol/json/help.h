// The schema's help text for methods and fields. The tables are generated and constant, so any
// thread may read them.
#ifndef VOLTEX_PROTOCOL_JSON_HELP_H
#define VOLTEX_PROTOCOL_JSON_HELP_H

#include "protocol/message.h"

// A member that the schema does not give is an empty string.
typedef struct help_field {
    const char *type;
    const char *unit;
    const char *default_value; // the default value, as JSON text
    const char *text;
} help_field;

typedef struct help_type {
    const msg_type *type;
    const help_field *fields; // parallel to type->fields
} help_type;

extern const help_type help_types[];
extern const char *const help_by_opcode[MSG_OPCODE_LIMIT];

// `type` must have at least one field: other types have no entry.
static inline const help_type *help_find_type(const msg_type *type)
{
    const help_type *entry = help_types;
    while (entry->type != type)
        entry++;
    return entry;
}

#endif
