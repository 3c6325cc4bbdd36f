#include "tests/fuzz/expand.h"

#include "protocol/reflect.h"
#include "protocol/support/macros.h"

bool expand_field_has_list(const msg_field *field)
{
    bool has_list = field->max_count > 0;
    for (size_t index = 0; field->record_type && index < field->record_type->field_count; index++)
        has_list |= expand_field_has_list(&field->record_type->fields[index]);
    return has_list;
}

// A curve is valid only if the first field of its points increases.
static void make_ascending(const msg_field *field, uint8_t *items, size_t count)
{
    const msg_field *key = field->record_type ? &field->record_type->fields[0] : nullptr;
    for (size_t index = 0; key && key->field_type == MSG_FIELD_FLOAT && index < count; index++)
        memcpy(items + index * field->size + key->offset, &(float){(float)index}, sizeof(float));
}

static void expand_record(const msg_type *type, void *record, size_t max_values, msg_arena *arena)
{
    for (uint64_t present = reflect_get_present_fields(type, record); present;) {
        const msg_field *field = reflect_pop_field(type, &present);
        msg_list list = reflect_get_values(record, field);
        size_t count = MIN(field->max_count, max_values);
        if (field->record_type && list.count)
            expand_record(field->record_type, (void *)list.items, max_values / (count ? count : 1),
                          arena);
        if (!list.count || count <= list.count)
            continue;
        uint8_t *items = voltex__msg_arena_alloc(arena, count, field->size);
        for (size_t index = 0; index < count; index++)
            memcpy(items + index * field->size, list.items, field->size);
        make_ascending(field, items, count);
        memcpy((uint8_t *)record + field->offset, &(msg_list){items, count}, sizeof(msg_list));
    }
}

void expand_lists(msg_command *command, size_t max_values, msg_arena *arena)
{
    expand_record(command->method->params, &command->params, max_values, arena);
}
