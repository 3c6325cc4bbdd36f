#include "control/core/lookup.h"

#include "protocol/reflect.h"

#include <string.h>

bool scene_is_ref_known(scene_state *self, const session_state *session,
                        msg_object_type object_type, const msg_ref *ref)
{
    if (name_table_find(&self->names, session, object_type, ref))
        return true;
    if (object_type == MSG_OBJECT_OBSTACLE ||
        object_type == MSG_OBJECT_ZONE) // obstacle.set and zone.set create an unknown name
        return !ref->id;
    return object_type == MSG_OBJECT_VOICE && ref->id && ref->id <= session->highest_id;
}

// Returns the name of the field of `record` that holds `address`, or "" if there is none.
static const char *find_field_name(const msg_type *type, const void *record, const void *address)
{
    for (size_t index = 0; index < type->field_count; index++) {
        const msg_field *field = &type->fields[index];
        const void *start = reflect_get_field_address(record, field);
        if (field->max_count || (uintptr_t)address - (uintptr_t)start >= field->size)
            continue;
        return field->field_type == MSG_FIELD_GROUP
                   ? find_field_name(field->record_type, start, address)
                   : field->name;
    }
    return "";
}

bool context_reject_unknown(command_context *context, msg_object_type object_type,
                            const msg_ref *ref)
{
    name_table_set_not_found_error(&context->scene->names, context->request.session, object_type,
                                   ref, &context->error);
    const msg_command *command = context->command;
    return command &&
           voltex__set_error_field(&context->error,
                                   find_field_name(command->method->params, &command->params, ref));
}

void *context_find_object(command_context *context, msg_object_type object_type, const msg_ref *ref)
{
    void *object =
        name_table_find_object(&context->scene->names, context->request.session, object_type, ref);
    if (!object)
        context_reject_unknown(context, object_type, ref);
    return object;
}

bool context_check_name_unused(command_context *context, msg_object_type object_type,
                               const msg_ref *ref)
{
    name_table *names = &context->scene->names;
    if (name_table_find_object(names, context->request.session, object_type,
                               &(msg_ref){.name = ref->name}))
        return set_error(
            &context->error, ERROR_CODE_PARAMS, "this scene already has %s %s named \"%s\"",
            strchr("aeiou", *voltex__msg_get_object_type_name(object_type)) ? "an" : "a",
            voltex__msg_get_object_type_name(object_type), ref->name);
    return true;
}
