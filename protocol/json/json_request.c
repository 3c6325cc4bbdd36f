// Decodes JSON-RPC requests: the envelope, the command's time and its params.
#include "protocol/json/json.h"

#include "protocol/json/json_document.h"
#include "protocol/json/json_id.h"
#include "protocol/json/json_record.h"
#include "protocol/json/suggest.h"
#include "protocol/validate.h"

#include <stdlib.h>
#include <string.h>

struct json_line {
    cJSON *root;
    cJSON *next_request; // nullptr after the last request
    msg_arena arena;
    char *id_text; // the current request's id, unless the tree holds it as raw text
};

typedef enum envelope_key : unsigned {
    KEY_METHOD,
    KEY_PARAMS,
    KEY_ID,
    KEY_JSONRPC,
    KEY_COUNT
} envelope_key;

static const char *const KEY_NAMES[KEY_COUNT] = {"method", "params", "id", "jsonrpc"};

json_line *json_parse(const char *text, size_t size, error_info *error)
{
    cJSON *root = json_document_parse(text, size, error);
    if (!root)
        return nullptr;
    cJSON *first_request = cJSON_IsArray(root) ? root->child : root;
    json_line *line = first_request && json_id_preserve_numbers(root, text, size)
                          ? malloc(sizeof *line)
                          : nullptr;
    if (!line) {
        if (first_request)
            set_error(error, ERROR_CODE_SYSTEM, "out of memory");
        else
            set_error(error, ERROR_CODE_REQUEST, "the batch is empty");
        cJSON_Delete(root);
        return nullptr;
    }
    *line = (json_line){.root = root, .next_request = first_request};
    return line;
}

void json_free(json_line *line)
{
    if (!line)
        return;
    cJSON_Delete(line->root);
    cJSON_free(line->id_text);
    voltex__msg_arena_free(&line->arena);
    free(line);
}

bool json_is_batch(const json_line *line)
{
    return cJSON_IsArray(line->root);
}

bool json_has_next(const json_line *line)
{
    return line->next_request != nullptr;
}

static bool decode_id(json_line *line, const cJSON *item, const char **id, error_info *error)
{
    if (!item)
        return true;
    if (cJSON_IsRaw(item)) {
        *id = item->valuestring;
        return true;
    }
    *id = "null";
    if (!cJSON_IsString(item) && !cJSON_IsNumber(item) && !cJSON_IsNull(item))
        return set_error(error, ERROR_CODE_REQUEST, "\"id\" must be a string or a number");
    cJSON_free(line->id_text);
    line->id_text = cJSON_PrintUnformatted(item);
    if (!line->id_text)
        return set_error(error, ERROR_CODE_SYSTEM, "out of memory");
    *id = line->id_text;
    return true;
}

// Stores the members of `request` in `members`, indexed by key. Returns the first member whose key
// is unknown or repeated, or nullptr.
static const cJSON *collect_envelope_members(const cJSON *request, cJSON *members[KEY_COUNT])
{
    const cJSON *unknown_member = nullptr;
    for (cJSON *item = request->child; item; item = item->next) {
        size_t key = 0;
        while (key < KEY_COUNT && strcmp(item->string, KEY_NAMES[key]) != 0)
            key++;
        if (key < KEY_COUNT && !members[key])
            members[key] = item;
        else if (!unknown_member)
            unknown_member = item;
    }
    return unknown_member;
}

static bool set_key_error(const char *key, error_info *error)
{
    suggestion hint = {.input = key};
    for (size_t i = 0; i < KEY_COUNT; i++) {
        if (strcmp(key, KEY_NAMES[i]) == 0)
            return set_error(error, ERROR_CODE_REQUEST, "\"%s\" is given twice", key);
        suggest_add_candidate(&hint, KEY_NAMES[i]);
    }
    suggest_set_error(&hint, ERROR_CODE_REQUEST, "key", error);
    if (!hint.nearest)
        set_error(error, error->code, "%s; the fields go in \"params\"", error->message);
    return false;
}

static const msg_method *decode_method(const cJSON *item, error_info *error)
{
    if (!item || !cJSON_IsString(item)) {
        set_error(error, ERROR_CODE_REQUEST, "a request needs a \"method\", as a string");
        return nullptr;
    }
    const msg_method *method = voltex__msg_find_method(item->valuestring);
    if (method && !method->is_notification)
        return method;
    suggestion hint = {.input = item->valuestring};
    for (size_t i = 0; i < MSG_METHOD_COUNT; i++) {
        if (!voltex__msg_methods[i].is_notification)
            suggest_add_candidate(&hint, voltex__msg_methods[i].name);
    }
    suggest_set_error(&hint, ERROR_CODE_METHOD, "method", error);
    return nullptr;
}

static bool decode_time(const cJSON *item, msg_timing timing, msg_command *command,
                        error_info *error)
{
    if (command->timing == timing)
        return set_error(error, ERROR_CODE_PARAMS, "\"%s\" is given twice", item->string);
    if (command->timing != MSG_NOW)
        return set_error(error, ERROR_CODE_PARAMS, "give \"at\" or \"after\", not both");
    if (!cJSON_IsNumber(item))
        return set_error(error, ERROR_CODE_PARAMS, "\"%s\" must be a number of seconds",
                         item->string);
    command->timing = timing;
    command->time = item->valuedouble;
    return voltex__validate_time(timing, command->time, error);
}

// Decodes and removes "at" and "after", so that `params` has only the method's own fields.
static bool extract_time(cJSON *params, msg_command *command, error_info *error)
{
    for (cJSON *item = params->child, *next = nullptr; item; item = next) {
        next = item->next;
        bool is_at = strcmp(item->string, "at") == 0;
        if (!is_at && strcmp(item->string, "after") != 0)
            continue;
        if (!decode_time(item, is_at ? MSG_AT : MSG_AFTER, command, error))
            return false;
        cJSON_Delete(cJSON_DetachItemViaPointer(params, item));
    }
    return true;
}

static bool decode_params(json_line *line, cJSON *params, msg_command *command, error_info *error)
{
    // JSON-RPC libraries encode "no parameters" as null or as an empty array.
    if (params && (cJSON_IsNull(params) || (cJSON_IsArray(params) && !params->child)))
        params = nullptr;
    if (params && !cJSON_IsObject(params))
        return set_error(error, ERROR_CODE_PARAMS, "\"params\" must be an object of named fields");
    return (!params || extract_time(params, command, error)) &&
           json_decode_record(params, command->method->params, &command->params, &line->arena,
                              error);
}

static bool validate_version(const cJSON *item, error_info *error)
{
    return !item || (cJSON_IsString(item) && strcmp(item->valuestring, "2.0") == 0) ||
           set_error(error, ERROR_CODE_REQUEST, "\"jsonrpc\" must be \"2.0\"");
}

bool json_decode_next_command(json_line *line, msg_command *command, const char **id,
                              error_info *error)
{
    const cJSON *request = line->next_request;
    line->next_request = request->next;
    *id = nullptr;
    command->method = nullptr;
    command->request = 0;
    command->timing = MSG_NOW;
    command->time = 0;
    if (!cJSON_IsObject(request))
        return set_error(error, ERROR_CODE_REQUEST,
                         "a request must be an object with a \"method\"");

    cJSON *members[KEY_COUNT] = {0};
    const cJSON *unknown_member = collect_envelope_members(request, members);
    command->method = decode_method(members[KEY_METHOD], error);
    if (decode_id(line, members[KEY_ID], id, error) &&
        (!unknown_member || set_key_error(unknown_member->string, error)) &&
        validate_version(members[KEY_JSONRPC], error) && command->method &&
        decode_params(line, members[KEY_PARAMS], command, error))
        return true;
    if (command->method)
        set_error(error, error->code, "%s: %s", command->method->name, error->message);
    return false;
}
