#include "protocol/message.h"

#include "protocol/reflect.h"

#include <stdlib.h>

static int compare_name(const void *name, const void *method)
{
    return strcmp(name, ((const msg_method *)method)->name);
}

const msg_method *voltex__msg_find_method(const char *name)
{
    return bsearch(name, voltex__msg_methods, MSG_METHOD_COUNT, sizeof *voltex__msg_methods,
                   compare_name);
}

const char *voltex__msg_get_object_type_name(msg_object_type object_type)
{
    return voltex__msg_object_type_names[object_type];
}

const msg_field *voltex__msg_get_created_field(const msg_method *method)
{
    for (size_t i = 0; i < method->params->field_count; i++) {
        if (method->params->fields[i].creates)
            return &method->params->fields[i];
    }
    return NULL;
}

static void visit_record(const msg_type *type, const void *record, msg_ref_visitor visit,
                         void *user_data)
{
    uint64_t bits = (*(const uint64_t *)record | type->group_mask) & type->ref_mask;
    while (bits) {
        const msg_field *field = reflect_pop_field(type, &bits);
        if (field->field_type == MSG_FIELD_REF) {
            visit(user_data, (msg_object_type)field->object_type, field->creates,
                  reflect_get_field_address(record, field));
            continue;
        }
        msg_list values = reflect_get_values(record, field);
        for (size_t i = 0; i < values.count; i++)
            visit_record(field->record_type, reflect_get_item(values, field, i), visit, user_data);
    }
}

void voltex__msg_visit_refs(const msg_command *command, msg_ref_visitor visit, void *user_data)
{
    visit_record(command->method->params, &command->params, visit, user_data);
}
