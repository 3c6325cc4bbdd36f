#include "ctl/input/fields.h"

#include "ctl/support/allocator.h"
#include "protocol/json/json.h"
#include "protocol/json/json_document.h"
#include "protocol/json/suggest.h"
#include "protocol/support/macros.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

static constexpr size_t KEY_SIZE = 64;

static const msg_field timing_fields[] = {{.name = "at", .field_type = MSG_FIELD_DOUBLE},
                                          {.name = "after", .field_type = MSG_FIELD_DOUBLE}};
static const msg_type timing_type = {.fields = timing_fields, .field_count = 2};

static const msg_field *find_field(const msg_type *type, suggestion *hint)
{
    for (size_t i = 0; i < type->field_count; i++) {
        const msg_field *field = &type->fields[i];
        if (field->field_type == MSG_FIELD_GROUP) {
            const msg_field *inner = find_field(field->record_type, hint);
            if (inner)
                return inner;
        } else if (strcmp(field->name, hint->input) == 0) {
            return field;
        } else {
            suggest_add_candidate(hint, field->name);
        }
    }
    return nullptr;
}

static cJSON *parse_bool(const char *text, error_info *error)
{
    static const char *const literals[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(literals); i++) {
        if (strcmp(text, literals[i]) == 0)
            return FLAG(i % 2);
    }
    set_error(error, ERROR_CODE_PARAMS, "it must be true or false");
    return nullptr;
}

static cJSON *parse_number(const char *text, error_info *error)
{
    char *end = nullptr;
    double number = strtod(text, &end);
    if (end != text && !*end && isfinite(number))
        return NUMBER(number);
    set_error(error, ERROR_CODE_PARAMS, "it must be a number");
    return nullptr;
}

// The brackets are optional, because they are special characters in shells.
static cJSON *parse_list(const char *text, error_info *error)
{
    size_t size = strlen(text) + sizeof "[]";
    char *bracketed = allocator_calloc(size);
    snprintf(bracketed, size, text[0] == '[' ? "%s" : "[%s]", text);
    cJSON *list = json_document_parse(bracketed, strlen(bracketed), error);
    free(bracketed);
    if (!list)
        set_error(error, ERROR_CODE_PARAMS, "it must be a list, such as 1,0,-2");
    return list;
}

static cJSON *parse_value(const msg_field *field, const char *text, error_info *error)
{
    if (field->max_count || field->field_type == MSG_FIELD_VEC3 ||
        field->field_type == MSG_FIELD_QUAT)
        return parse_list(text, error);
    if (field->is_json_object || field->field_type == MSG_FIELD_RECORD)
        return json_document_parse(text, strlen(text), error);
    switch (field->field_type) {
    case MSG_FIELD_BOOL:
        return parse_bool(text, error);
    case MSG_FIELD_INT:
    case MSG_FIELD_FLOAT:
    case MSG_FIELD_DOUBLE:
        return parse_number(text, error);
    default:
        return STRING(text);
    }
}

bool fields_add(cJSON *params, const msg_method *method, const char *key, const char *text,
                error_info *error)
{
    suggestion hint = {.input = key};
    const msg_field *field = find_field(method->params, &hint);
    field = field ? field : find_field(&timing_type, &hint);
    if (!field) {
        suggest_set_error(&hint, ERROR_CODE_PARAMS, "field", error);
        return set_error(error, ERROR_CODE_PARAMS, "%s: %s", method->name, error->message);
    }
    cJSON *value = parse_value(field, text, error);
    if (!value)
        return set_error(error, ERROR_CODE_PARAMS, "%s: \"%s\" is \"%.100s\"; %s", method->name,
                         key, text, error->message);
    cJSON_AddItemToObject(params, key, value);
    return true;
}

bool fields_add_pair(cJSON *params, const msg_method *method, const char *pair, error_info *error)
{
    const char *equals = strchr(pair, '=');
    if (!equals)
        return set_error(error, ERROR_CODE_PARAMS,
                         "\"%.100s\" is not FIELD=VALUE; `voltexctl help %s` lists the fields",
                         pair, method->name);
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "%.*s", (int)(equals - pair), pair);
    return fields_add(params, method, key, equals + 1, error);
}

bool fields_validate(const cJSON *params, const msg_method *method, error_info *error)
{
    cJSON *request = OBJECT({"method", STRING(method->name)}, {"params", value_copy(params)});
    char *text = cJSON_PrintUnformatted(request);
    json_line *line = json_parse(text, strlen(text), error);
    msg_command command;
    const char *id = nullptr;
    bool is_valid = line && json_decode_next_command(line, &command, &id, error);
    json_free(line);
    free(text);
    cJSON_Delete(request);
    return is_valid;
}

bool fields_resolve_path(cJSON *params, error_info *error)
{
    const char *path = value_get_string(params, "path");
    if (!*path)
        return true;
    uv_fs_t request;
    int status = uv_fs_realpath(nullptr, &request, path, nullptr);
    if (status < 0)
        set_error(error, ERROR_CODE_LOAD, "cannot read %s: %s", path, uv_strerror(status));
    else
        cJSON_ReplaceItemInObjectCaseSensitive(params, "path", STRING(request.ptr));
    uv_fs_req_cleanup(&request);
    return status >= 0;
}
