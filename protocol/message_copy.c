#include "protocol/message_copy.h"

#include "protocol/reflect.h"

#include <string.h>

static void *copy_bytes(const void *data, size_t size, msg_arena *arena)
{
    void *copy = voltex__msg_arena_alloc(arena, size, 1);
    return copy && size > 0 ? memcpy(copy, data, size) : copy;
}

bool voltex__msg_copy_string(const char **string, msg_arena *arena)
{
    if (!*string)
        return true;
    const char *copy = copy_bytes(*string, strlen(*string) + 1, arena);
    if (copy)
        *string = copy;
    return copy != NULL;
}

// Replaces each pointer in `value`, which is one value of `field`, with a pointer to a copy.
static bool copy_value_data(const msg_field *field, void *value, msg_arena *arena)
{
    if (field->record_type)
        return voltex__msg_copy_record_data(field->record_type, value, arena);
    if (field->field_type == MSG_FIELD_REF)
        return voltex__msg_copy_string(&((msg_ref *)value)->name, arena);
    if (field->field_type != MSG_FIELD_BYTES)
        return voltex__msg_copy_string(value, arena);
    msg_bytes *bytes = value;
    const uint8_t *copy = copy_bytes(bytes->data, bytes->size, arena);
    if (copy)
        bytes->data = copy;
    return copy != NULL;
}

bool voltex__msg_copy_record_data(const msg_type *type, void *record, msg_arena *arena)
{
    for (uint64_t present = reflect_get_present_fields(type, record); present;) {
        const msg_field *field = reflect_pop_field(type, &present);
        msg_list values = reflect_get_values(record, field);
        if (field->max_count) {
            values.items = copy_bytes(values.items, values.count * field->size, arena);
            if (!values.items)
                return false;
            memcpy((uint8_t *)record + field->offset, &values, sizeof values);
        }
        for (size_t index = 0; field->field_type > MSG_FIELD_QUAT && index < values.count;
             index++) {
            if (!copy_value_data(field, (void *)reflect_get_item(values, field, index), arena))
                return false;
        }
    }
    return true;
}

msg_command *voltex__msg_copy_command(const msg_command *command, msg_arena *arena)
{
    msg_command *copy = copy_bytes(command, sizeof *command, arena);
    return copy && voltex__msg_copy_record_data(copy->method->params, &copy->params, arena) ? copy
                                                                                            : NULL;
}
