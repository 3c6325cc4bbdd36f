// Decodes JSON objects into records of the schema.
#include "protocol/json/json_record.h"

#include "protocol/json/number_text.h"
#include "protocol/json/suggest.h"
#include "protocol/reflect.h"
#include "protocol/validate.h"

#include <b64/cdecode.h>
#include <float.h>
#include <limits.h>

static bool set_type_error(const cJSON *item, const char *expected, error_info *error)
{
    const char *actual = "null";
    if (cJSON_IsBool(item))
        actual = cJSON_IsTrue(item) ? "true" : "false";
    else if (cJSON_IsNumber(item))
        actual = "a number";
    else if (cJSON_IsString(item))
        actual = "a string";
    else if (cJSON_IsArray(item))
        actual = "an array";
    else if (cJSON_IsObject(item))
        actual = "an object";
    return set_value_error(error, "is %s; it must be %s", actual, expected);
}

static bool decode_integer(const cJSON *item, const msg_field *field, int64_t *value,
                           error_info *error)
{
    if (!cJSON_IsNumber(item))
        return set_type_error(item, "an integer", error);
    double number = item->valuedouble;
    if (number < -MSG_MAX_INTEGER || number > MSG_MAX_INTEGER)
        return voltex__validate_set_range_error(field, number, error);
    *value = (int64_t)number;
    if ((double)*value == number)
        return true;
    number_text formatted = number_text_format_double(number);
    return set_value_error(error, "is %s; it must be an integer", formatted.text);
}

static bool decode_float(const cJSON *item, const msg_field *field, float *value, error_info *error)
{
    if (!cJSON_IsNumber(item))
        return set_type_error(item, "a number", error);
    if (item->valuedouble < -FLT_MAX || item->valuedouble > FLT_MAX)
        return voltex__validate_set_range_error(field, item->valuedouble, error);
    *value = (float)item->valuedouble;
    return true;
}

static bool decode_vector(const cJSON *item, const msg_field *field, float *components,
                          error_info *error)
{
    const char *expected =
        field->field_type == MSG_FIELD_VEC3 ? "3 numbers, [x, y, z]" : "4 numbers, [x, y, z, w]";
    if (!cJSON_IsArray(item))
        return set_type_error(item, expected, error);
    int count = cJSON_GetArraySize(item);
    if (count * sizeof(float) != field->size)
        return set_value_error(error, "is an array of %d; it must be %s", count, expected);
    for (const cJSON *component = item->child; component; component = component->next) {
        if (!cJSON_IsNumber(component))
            return set_value_error(error, "is an array with a non-numeric element; it must be %s",
                                   expected);
        if (!decode_float(component, field, components++, error))
            return false;
    }
    return true;
}

static bool decode_enum(const cJSON *item, const msg_field *field, uint32_t *value,
                        error_info *error)
{
    uint32_t max_index = (uint32_t)field->max;
    for (*value = 0; cJSON_IsString(item) && *value <= max_index; ++*value) {
        if (strcmp(item->valuestring, field->choices[*value]) == 0)
            return true;
    }
    if (cJSON_IsString(item))
        set_value_error(error, "is \"%s\"; it must be one of", item->valuestring);
    else
        set_type_error(item, "one of", error);
    for (uint32_t i = 0; i <= max_index; i++)
        set_value_error(error, "%s%s \"%s\"", error->message, i ? "," : "", field->choices[i]);
    return false;
}

// The range of the ids that JSON can represent exactly.
static const msg_field ID_FIELD = {.field_type = MSG_FIELD_INT, .min = 1, .max = MSG_MAX_INTEGER};

static bool decode_ref(const cJSON *item, msg_ref *ref, error_info *error)
{
    if (cJSON_IsString(item)) {
        ref->name = item->valuestring;
        return true;
    }
    if (!cJSON_IsNumber(item))
        return set_type_error(item, "a name or an id", error);
    int64_t id = 0;
    if (!decode_integer(item, &ID_FIELD, &id, error))
        return false;
    ref->id = (uint64_t)id;
    return id > 0 || voltex__validate_set_range_error(&ID_FIELD, (double)id, error);
}

// libb64 skips invalid characters, which would turn a typo into corrupt audio.
static bool validate_base64(const char *text, size_t *digit_count, error_info *error)
{
    *digit_count = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
    size_t padding_size = strspn(text + *digit_count, "=");
    if (text[*digit_count + padding_size] != '\0')
        return set_value_error(error, "is not base64 at character %zu", *digit_count + 1);
    bool is_padding_valid = padding_size == 0 || padding_size == (4 - *digit_count % 4) % 4;
    if (*digit_count % 4 == 1 || !is_padding_valid || *digit_count > INT_MAX)
        return set_value_error(error, "is not base64: its length is invalid");
    return true;
}

static bool decode_bytes(const cJSON *item, msg_bytes *bytes, msg_arena *arena, error_info *error)
{
    size_t digit_count = 0;
    if (!cJSON_IsString(item))
        return set_type_error(item, "a base64 string", error);
    if (!validate_base64(item->valuestring, &digit_count, error))
        return false;
    char *data = voltex__msg_arena_alloc(arena, digit_count / 4 + 1, 3);
    if (!data)
        return set_error(error, ERROR_CODE_SYSTEM, "out of memory");
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes->size = (size_t)base64_decode_block(item->valuestring, (int)digit_count, data, &state);
    bytes->data = (const uint8_t *)data;
    return true;
}

// Stores a free-form object as JSON text: only the command's handler knows its fields.
static bool decode_object(const cJSON *item, msg_bytes *bytes, msg_arena *arena, error_info *error)
{
    if (!cJSON_IsObject(item))
        return set_type_error(item, "an object", error);
    char *text = cJSON_PrintUnformatted(item);
    bytes->size = text ? strlen(text) : 0;
    void *copy = text ? voltex__msg_arena_alloc(arena, bytes->size, 1) : nullptr;
    bytes->data = copy ? memcpy(copy, text, bytes->size) : nullptr;
    cJSON_free(text);
    return copy || set_error(error, ERROR_CODE_SYSTEM, "out of memory");
}

static bool decode_record(const cJSON *object, const msg_type *type, void *record, msg_arena *arena,
                          error_info *error);

static bool decode_value(const cJSON *item, const msg_field *field, void *value, msg_arena *arena,
                         error_info *error)
{
    switch ((msg_field_type)field->field_type) {
    case MSG_FIELD_BOOL:
        *(bool *)value = cJSON_IsTrue(item);
        return cJSON_IsBool(item) || set_type_error(item, "true or false", error);
    case MSG_FIELD_ENUM:
        return decode_enum(item, field, value, error);
    case MSG_FIELD_INT:
        return decode_integer(item, field, value, error);
    case MSG_FIELD_DOUBLE:
        *(double *)value = item->valuedouble;
        return cJSON_IsNumber(item) || set_type_error(item, "a number", error);
    case MSG_FIELD_FLOAT:
        return decode_float(item, field, value, error);
    case MSG_FIELD_VEC3:
    case MSG_FIELD_QUAT:
        return decode_vector(item, field, value, error);
    case MSG_FIELD_TEXT:
    case MSG_FIELD_NAME:
        *(const char **)value = item->valuestring;
        return cJSON_IsString(item) || set_type_error(item, "a string", error);
    case MSG_FIELD_BYTES:
        return (field->is_json_object ? decode_object : decode_bytes)(item, value, arena, error);
    case MSG_FIELD_REF:
        return decode_ref(item, value, error);
    case MSG_FIELD_RECORD:
    case MSG_FIELD_GROUP:
        break;
    }
    return decode_record(item, field->record_type, value, arena, error);
}

static bool decode_list(const cJSON *array, const msg_field *field, void *field_address,
                        msg_arena *arena, error_info *error)
{
    if (!cJSON_IsArray(array)) {
        set_type_error(array, "an array", error);
        return set_error(error, error->code, "\"%s\" %s", field->name, error->message);
    }
    size_t count = (size_t)cJSON_GetArraySize(array);
    if (!voltex__validate_count(field, count, error))
        return false;
    uint8_t *items = voltex__msg_arena_alloc(arena, count, field->size);
    if (!items)
        return set_error(error, ERROR_CODE_SYSTEM, "out of memory");
    memcpy(field_address, &(msg_list){items, count}, sizeof(msg_list));
    size_t index = 0;
    for (const cJSON *item = array->child; item; item = item->next, index++) {
        if (!decode_value(item, field, items + index * field->size, arena, error))
            return voltex__reflect_add_error_context(field, index, error);
    }
    return true;
}

// A field, and the record or group that contains it.
typedef struct field_location {
    const msg_field *field; // nullptr if no field has the name
    uint64_t *parent;       // starts with its mask of present fields
    uint64_t bit;           // the field's bit in that mask
} field_location;

// Also searches the groups of `type`, and marks the group that has the field as present.
static field_location find_field(const msg_type *type, void *record, const char *name)
{
    for (size_t i = 0; i < type->field_count; i++) {
        const msg_field *field = &type->fields[i];
        if (field->field_type == MSG_FIELD_GROUP) {
            field_location nested =
                find_field(field->record_type, (uint8_t *)record + field->offset, name);
            if (!nested.field)
                continue;
            *(uint64_t *)record |= reflect_get_bit(type, field);
            return nested;
        }
        if (field->name[0] == name[0] && strcmp(field->name, name) == 0)
            return (field_location){field, record, reflect_get_bit(type, field)};
    }
    return (field_location){0};
}

static void add_field_candidates(suggestion *hint, const msg_type *type)
{
    for (size_t i = 0; i < type->field_count; i++) {
        if (type->fields[i].field_type == MSG_FIELD_GROUP)
            add_field_candidates(hint, type->fields[i].record_type);
        else
            suggest_add_candidate(hint, type->fields[i].name);
    }
}

static bool decode_member(const cJSON *item, const msg_type *type, void *record, msg_arena *arena,
                          error_info *error)
{
    field_location location = find_field(type, record, item->string);
    if (!location.field) {
        suggestion hint = {.input = item->string};
        add_field_candidates(&hint, type);
        suggest_set_error(&hint, ERROR_CODE_PARAMS, "field", error);
        return voltex__set_error_field(error, item->string);
    }
    if (*location.parent & location.bit) {
        set_error(error, ERROR_CODE_PARAMS, "\"%s\" is given twice", item->string);
        return voltex__set_error_field(error, item->string);
    }
    *location.parent |= location.bit;
    void *field_address = (uint8_t *)location.parent + location.field->offset;
    if (location.field->max_count)
        return decode_list(item, location.field, field_address, arena, error);
    return decode_value(item, location.field, field_address, arena, error) ||
           voltex__reflect_add_error_context(location.field, 0, error);
}

// Decodes the short forms for hand-written JSON: a string for a record that requires only its first
// field, and a two-element array for a record of two required fields.
static bool decode_short_form(const cJSON *source, const msg_type *type, void *record,
                              msg_arena *arena, error_info *error)
{
    bool is_single = cJSON_IsString(source) && type->required_mask == 1;
    bool is_pair = cJSON_IsArray(source) && cJSON_GetArraySize(source) == 2 &&
                   type->field_count == 2 && type->required_mask == 3;
    if (!is_single && !is_pair)
        return set_type_error(source, "an object", error);
    *(uint64_t *)record = type->required_mask;
    const cJSON *item = is_single ? source : source->child;
    for (const msg_field *field = type->fields; field <= type->fields + is_pair;
         field++, item = item->next) {
        if (!decode_value(item, field, (uint8_t *)record + field->offset, arena, error))
            return voltex__reflect_add_error_context(field, 0, error);
    }
    return true;
}

static bool decode_record(const cJSON *object, const msg_type *type, void *record, msg_arena *arena,
                          error_info *error)
{
    memcpy(record, type->defaults, type->size);
    if (object && !cJSON_IsObject(object))
        return decode_short_form(object, type, record, arena, error);
    for (const cJSON *item = object ? object->child : nullptr; item; item = item->next) {
        if (!decode_member(item, type, record, arena, error))
            return false;
    }
    return true;
}

bool json_decode_record(const cJSON *object, const msg_type *type, void *record, msg_arena *arena,
                        error_info *error)
{
    return decode_record(object, type, record, arena, error) &&
           voltex__validate_record(type, record, error);
}
