#include "control/model/effect_input.h"

#include "base/memory.h"
#include "control/core/lookup.h"
#include "control/model/bus.h"
#include "control/model/effect.h"
#include "protocol/json/json_document.h"
#include "protocol/json/json_record.h"
#include "protocol/reflect.h"

#include <stdlib.h>
#include <string.h>

static const msg_field *get_values_field(const effect_type *type)
{
    const msg_field *field = voltex__msg_effect_values_type.fields;
    while (field->record_type != effect_type_get_settings_type(type))
        field++;
    return field;
}

static bool decode_settings(const msg_type *type, msg_bytes text, effect_input *input,
                            error_info *error)
{
    input->document = json_document_parse((const char *)text.data, text.size, error);
    input->settings = input->decoded = memory_allocate(1, type->size);
    return (input->document &&
            json_decode_record(input->document, type, input->decoded, &input->arena, error)) ||
           set_param_error(error, "settings", "\"settings\": %s", error->message);
}

// The settings of any effect type have at most one clip and one bus.
static bool resolve_refs(command_context *context, const msg_type *type, effect_input *input)
{
    for (uint64_t refs = reflect_get_present_fields(type, input->settings) & type->ref_mask;
         refs;) {
        const msg_field *field = reflect_pop_field(type, &refs);
        void *object = context_find_object(context, field->object_type,
                                           reflect_get_field_address(input->settings, field));
        if (!object)
            return false;
        if (field->object_type == MSG_OBJECT_CLIP)
            input->kernel = object;
        else
            input->sidechain = object;
    }
    return true;
}

bool effect_input_read(command_context *context, const effect_type *type,
                       const msg_effect_values *values, effect_input *input)
{
    *input = (effect_input){};
    const msg_field *values_field = get_values_field(type);
    if (!values->present)
        return true;
    if (values->present == reflect_get_bit(&voltex__msg_effect_values_type, values_field))
        input->settings = reflect_get_field_address(values, values_field);
    else if (values->present != MSG_EFFECT_VALUES_SETTINGS)
        return set_param_error(&context->error, "settings",
                               "this effect takes either \"settings\" or \"%s\"",
                               values_field->name);
    else if (!decode_settings(values_field->record_type, values->settings, input, &context->error))
        return false;
    return resolve_refs(context, values_field->record_type, input);
}

void effect_input_release(effect_input *input)
{
    cJSON_Delete(input->document);
    voltex__msg_arena_free(&input->arena);
    free(input->decoded);
}

void *effect_values_set(const effect_type *type, const void *settings, msg_effect_values *values)
{
    const msg_field *values_field = get_values_field(type);
    values->present = reflect_get_bit(&voltex__msg_effect_values_type, values_field);
    return memmove((void *)reflect_get_field_address(values, values_field), settings,
                   values_field->record_type->size);
}

char *effect_values_write(const effect_state *self, const session_state *session,
                          msg_effect_values *values)
{
    const msg_field *values_field = get_values_field(self->type);
    void *settings = effect_values_set(self->type, effect_get_settings(self->processor), values);
    for (uint64_t refs = values_field->record_type->ref_mask; self->sidechain && refs;) {
        const msg_field *field = reflect_pop_field(values_field->record_type, &refs);
        *(msg_ref *)reflect_get_field_address(settings, field) =
            object_get_ref(&self->scene->names, &self->sidechain->header, session);
        *(uint64_t *)settings |= reflect_get_bit(values_field->record_type, field);
    }
    if (!session->uses_json)
        return nullptr;

    cJSON *tree = json_encode_record(values_field->record_type, settings);
    char *text = tree ? cJSON_PrintUnformatted(tree) : nullptr;
    cJSON_Delete(tree);
    if (!text)
        abort_out_of_memory();
    values->present = MSG_EFFECT_VALUES_SETTINGS;
    values->settings = (msg_bytes){(const uint8_t *)text, strlen(text)};
    return text;
}
