// Encodes records and JSON-RPC messages. Each make_ function returns nullptr if memory runs out.
#include "protocol/json/json.h"

#include "protocol/json/json_record.h"
#include "protocol/json/number_text.h"
#include "protocol/reflect.h"
#include "protocol/support/macros.h"
#include "protocol/support/text.h"
#include "protocol/validate.h"

#include <b64/cencode.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// Takes ownership of `item`, also on failure. `key` is nullptr if `parent` is an array.
static bool add_item(cJSON *parent, const char *key, cJSON *item)
{
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item))
        return true;
    cJSON_Delete(item);
    return false;
}

static cJSON *delete_unless(bool ok, cJSON *item)
{
    if (ok)
        return item;
    cJSON_Delete(item);
    return nullptr;
}

static cJSON *make_integer(int64_t value)
{
    char text[24];
    snprintf(text, sizeof text, "%lld", (long long)value);
    return cJSON_CreateRaw(text);
}

static cJSON *make_number(double value, bool is_float)
{
    if (!isfinite(value))
        return cJSON_CreateNull();
    number_text number =
        is_float ? number_text_format_float((float)value) : number_text_format_double(value);
    return cJSON_CreateRaw(number.text);
}

// Replaces each byte that is not valid UTF-8, as a path or a device name may have, with "?".
static cJSON *make_string(const char *text)
{
    cJSON *item = cJSON_CreateString(text ? text : "");
    if (!item)
        return nullptr;
    char *copy = item->valuestring;
    size_t size = strlen(copy);
    for (size_t offset = 0;
         (offset += voltex__text_get_valid_size(copy + offset, size - offset)) < size;)
        copy[offset] = '?';
    return item;
}

static cJSON *make_bytes(const msg_bytes *bytes)
{
    char *text = bytes->size < INT_MAX / 2 ? malloc(2 * bytes->size + 8) : nullptr;
    if (!text)
        return nullptr;
    base64_encodestate state;
    base64_init_encodestate(&state);
    const char *data = bytes->data ? (const char *)bytes->data : "";
    size_t size = (size_t)base64_encode_block(data, (int)bytes->size, text, &state);
    size += (size_t)base64_encode_blockend(text + size, &state);
    size_t unwrapped_size = 0;
    for (size_t i = 0; i < size; i++) {
        if (text[i] != '\n') // libb64 wraps its lines
            text[unwrapped_size++] = text[i];
    }
    text[unwrapped_size] = '\0';
    cJSON *item = cJSON_CreateString(text);
    free(text);
    return item;
}

// Replaces tabs and line breaks between tokens with spaces, which append_message() does not escape.
static cJSON *make_object(const msg_bytes *text)
{
    char *copy = calloc(text->size + 1, 1);
    if (!copy)
        return nullptr;
    bool is_in_string = false;
    bool is_escaped = false;
    for (size_t i = 0; i < text->size; i++) {
        uint8_t byte = text->data[i];
        copy[i] = (char)(byte < ' ' && !is_in_string ? ' ' : byte);
        is_in_string ^= byte == '"' && !is_escaped;
        is_escaped = byte == '\\' && !is_escaped;
    }
    cJSON *item = cJSON_CreateRaw(copy);
    free(copy);
    return item;
}

static cJSON *make_vector(const float *components, size_t count)
{
    cJSON *array = cJSON_CreateArray();
    bool ok = array != nullptr;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_item(array, nullptr, make_number(components[i], true));
    return delete_unless(ok, array);
}

static cJSON *make_value(const msg_field *field, const void *value)
{
    switch ((msg_field_type)field->field_type) {
    case MSG_FIELD_BOOL:
        return cJSON_CreateBool(*(const bool *)value);
    case MSG_FIELD_ENUM: {
        uint32_t choice = *(const uint32_t *)value;
        return choice <= field->max ? make_string(field->choices[choice]) : cJSON_CreateNull();
    }
    case MSG_FIELD_INT:
        return make_integer(*(const int64_t *)value);
    case MSG_FIELD_DOUBLE:
        return make_number(*(const double *)value, false);
    case MSG_FIELD_FLOAT:
        return make_number(*(const float *)value, true);
    case MSG_FIELD_VEC3:
    case MSG_FIELD_QUAT:
        return make_vector(value, field->size / sizeof(float));
    case MSG_FIELD_TEXT:
    case MSG_FIELD_NAME:
        return make_string(*(const char *const *)value);
    case MSG_FIELD_BYTES:
        return field->is_json_object ? make_object(value) : make_bytes(value);
    case MSG_FIELD_REF: {
        const msg_ref *ref = value;
        return ref->name ? make_string(ref->name) : make_integer((int64_t)ref->id);
    }
    case MSG_FIELD_RECORD:
    case MSG_FIELD_GROUP:
        break;
    }
    return json_encode_record(field->record_type, value);
}

static cJSON *make_list(const msg_field *field, msg_list list)
{
    cJSON *array = cJSON_CreateArray();
    bool ok = array != nullptr;
    for (size_t i = 0; ok && i < list.count; i++)
        ok = add_item(array, nullptr, make_value(field, reflect_get_item(list, field, i)));
    return delete_unless(ok, array);
}

static bool add_fields(cJSON *object, const msg_type *type, const void *record)
{
    bool ok = true;
    for (uint64_t present = reflect_get_present_fields(type, record); ok && present;) {
        const msg_field *field = reflect_pop_field(type, &present);
        if (field->field_type == MSG_FIELD_GROUP)
            ok = add_fields(object, field->record_type, reflect_get_field_address(record, field));
        else if (field->max_count)
            ok = add_item(object, field->name, make_list(field, reflect_get_values(record, field)));
        else
            ok = add_item(object, field->name,
                          make_value(field, reflect_get_field_address(record, field)));
    }
    return ok;
}

cJSON *json_encode_record(const msg_type *type, const void *record)
{
    cJSON *object = cJSON_CreateObject();
    return delete_unless(object && (!type || !record || add_fields(object, type, record)), object);
}

// Escapes more characters than JSON requires, because replies and recordings are shown in
// terminals.
static bool append_escaped(byte_buffer *output, const char *json)
{
    for (size_t capacity = strlen(json) + 1; voltex__buffer_reserve(output, capacity);) {
        size_t length = voltex__text_escape((char *)output->data + output->size, capacity, json);
        if (length < capacity) {
            output->size += length;
            return true;
        }
        capacity = length + 1;
    }
    return false;
}

// Appends a message made of `prefix`, `value` and `separator`, which are JSON text, followed by
// `body`. Takes ownership of `body`.
static bool append_message(byte_buffer *output, const char *prefix, const char *value,
                           const char *separator, cJSON *body)
{
    char *text = body ? cJSON_PrintUnformatted(body) : nullptr;
    const char *fragments[] = {
        "{\"jsonrpc\":\"2.0\",", prefix, value ? value : "null", separator, text, "}"};
    size_t initial_size = output->size;
    bool ok = text != nullptr;
    for (size_t i = 0; ok && i < COUNT_OF(fragments); i++)
        ok = append_escaped(output, fragments[i]);
    output->size = ok ? output->size : initial_size;
    cJSON_free(text);
    cJSON_Delete(body);
    return ok;
}

bool json_encode_result(byte_buffer *output, const char *id, const msg_method *method,
                        const void *result)
{
    return append_message(output, "\"id\":", id,
                          ",\"result\":", json_encode_record(method->result, result));
}

bool json_encode_error(byte_buffer *output, const char *id, const error_info *error)
{
    msg_error body = {.present = MSG_ERROR_CODE | MSG_ERROR_MESSAGE,
                      .code = error->code,
                      .message = error->message};
    return append_message(output, "\"id\":", id,
                          ",\"error\":", json_encode_record(&voltex__msg_error_type, &body));
}

bool json_encode_request(byte_buffer *output, const msg_method *method, msg_timing timing,
                         double time, const void *params)
{
    cJSON *fields = json_encode_record(method->params, params);
    const msg_field *time_field = voltex__validate_get_time_field(timing);
    if (fields && time_field)
        fields = delete_unless(add_item(fields, time_field->name, make_value(time_field, &time)),
                               fields);
    return append_message(output, "\"method\":\"", method->name, "\",\"params\":", fields);
}

bool json_encode_notification(byte_buffer *output, const msg_method *method, const void *params)
{
    return json_encode_request(output, method, MSG_NOW, 0, params);
}
