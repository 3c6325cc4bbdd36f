#include "app/config.h"

#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "protocol/json/json_document.h"

#include <stdlib.h>
#include <uv.h>

static constexpr int MAX_CONFIG_BYTES = 64 * 1024;

// `text` has a capacity of MAX_CONFIG_BYTES + 1. Returns the size read, or a negative libuv error.
static int read_text(const char *path, char *text)
{
    uv_fs_t request;
    int descriptor = uv_fs_open(nullptr, &request, path, UV_FS_O_RDONLY, 0, nullptr);
    uv_fs_req_cleanup(&request);
    if (descriptor < 0)
        return descriptor;
    int size = (int)file_read(descriptor, FILE_CURRENT_OFFSET, text, MAX_CONFIG_BYTES + 1);
    file_close(descriptor);
    return size;
}

static bool visit_setting(const cJSON *root, const cJSON *setting, config_visitor visit, void *user,
                          error_info *error)
{
    const char *key = setting->string;
    if (cJSON_GetObjectItemCaseSensitive(root, key) != setting)
        return set_error(error, ERROR_CODE_PARAMS, "\"%s\" is set twice", key);
    if (cJSON_IsString(setting))
        return visit(user, key, setting->valuestring, error);
    if (!cJSON_IsNumber(setting))
        return set_error(error, ERROR_CODE_PARAMS, "\"%s\" must be a string or a number", key);
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", setting->valuedouble);
    return visit(user, key, digits, error);
}

static bool visit_settings(const char *path, const char *text, size_t size, bool skips_invalid,
                           config_visitor visit, void *user, error_info *error)
{
    cJSON *root = json_document_parse(text, size, error);
    if (!root)
        return set_error(error, ERROR_CODE_PARAMS, "%s: %s", path, error->message);
    bool is_valid = cJSON_IsObject(root) ||
                    set_error(error, ERROR_CODE_PARAMS,
                              "%s: the file must hold an object, such as {\"rate\": 48000}", path);
    for (const cJSON *setting = root->child; is_valid && setting; setting = setting->next) {
        is_valid =
            visit_setting(root, setting, visit, user, error) ||
            set_error(error, ERROR_CODE_PARAMS, "%s:%zu: %s", path,
                      json_document_get_line_number(text, size, root, setting), error->message);
        if (!is_valid && skips_invalid) {
            log_warning("ignoring a setting: %s", error->message);
            is_valid = true;
        }
    }
    cJSON_Delete(root);
    return is_valid;
}

bool config_read(const char *path, bool skips_invalid, config_visitor visit, void *user,
                 error_info *error)
{
    char *text = memory_allocate(MAX_CONFIG_BYTES + 1, 1);
    int size = read_text(path, text);
    bool is_valid = false;
    if (size < 0)
        file_set_read_error(path, size, ERROR_CODE_PARAMS, error);
    else if (size > MAX_CONFIG_BYTES)
        set_error(error, ERROR_CODE_LIMIT, "%s: a config file can be at most %d bytes", path,
                  MAX_CONFIG_BYTES);
    else
        is_valid = json_document_find_start(text, (size_t)size) == (size_t)size ||
                   visit_settings(path, text, (size_t)size, skips_invalid, visit, user, error);
    free(text);
    return is_valid;
}

bool config_exists(const char *path)
{
    uv_fs_t request;
    int status = uv_fs_stat(nullptr, &request, path, nullptr);
    uv_fs_req_cleanup(&request);
    return status == 0;
}
