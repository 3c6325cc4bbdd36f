#include "ctl/connection/scenes.h"

#include "protocol/json/suggest.h"
#include "protocol/message.h"
#include "protocol/support/macros.h"

#include <stdio.h>

static bool is_idle(const cJSON *scene)
{
    return value_get_string(scene, "scene")[0] == '#' && value_get_number(scene, "voices") == 0 &&
           value_get_number(scene, "memory_bytes") == 0;
}

bool scenes_has_name(const cJSON *scene, const char *name)
{
    return value_has_string(scene, "name", name) || value_has_string(scene, "qualified_name", name);
}

static void add_daemon_members(cJSON *scene, const daemon_entry *daemon)
{
    char qualified_name[MSG_MAX_NAME + 1 + DAEMON_LABEL_SIZE];
    const char *name = value_get_string(scene, "scene");
    snprintf(qualified_name, sizeof qualified_name, "%s@%s", name, daemon->label);
    cJSON_AddStringToObject(scene, "pipe", daemon->address);
    cJSON_AddStringToObject(scene, "name", name);
    cJSON_AddStringToObject(scene, "qualified_name", qualified_name);
}

// A daemon's names are unique, so only the rows of earlier daemons, up to `end`, are compared.
static void qualify_if_ambiguous(const cJSON *scenes, const cJSON *end, cJSON *scene)
{
    cJSON *other = scenes->child;
    while (other != end && !value_has_string(other, "name", value_get_string(scene, "name")))
        other = other->next;
    if (other == end)
        return;
    cJSON *const rows[] = {other, scene};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cJSON_ReplaceItemInObjectCaseSensitive(rows[i], "scene",
                                               value_copy(value_get(rows[i], "qualified_name")));
}

static void append_scenes(const daemon_entry *daemon, cJSON *scenes, cJSON *idle_scenes,
                          error_info *error)
{
    error_info call_error;
    cJSON *result = channel_call(daemon->connection, "scene.list", nullptr, &call_error);
    if (!result)
        set_error(error, call_error.code, "%s: %s", daemon->address, call_error.message);
    cJSON *rows = value_get(result, "scenes");
    const cJSON *first_row = nullptr;
    for (cJSON *scene = nullptr; rows && (scene = cJSON_DetachItemFromArray(rows, 0));) {
        add_daemon_members(scene, daemon);
        if (is_idle(scene)) {
            cJSON_AddItemToArray(idle_scenes, scene);
            continue;
        }
        qualify_if_ambiguous(scenes, first_row, scene);
        cJSON_AddItemToArray(scenes, scene);
        first_row = first_row ? first_row : scene;
    }
    cJSON_Delete(result);
}

cJSON *scenes_list(const daemon_list *daemons, const char *requested_name, error_info *error)
{
    cJSON *scenes = cJSON_CreateArray();
    cJSON *idle_scenes = cJSON_CreateArray();
    for (const daemon_entry *daemon = daemons->first; daemon; daemon = daemon->next)
        append_scenes(daemon, scenes, idle_scenes, error);
    if (requested_name && !scenes_find_first(scenes, requested_name)) {
        for (const cJSON *scene = idle_scenes->child; scene; scene = scene->next) {
            if (value_get_bool(scene, "current") || !scenes_has_name(scene, requested_name))
                continue;
            cJSON *copy = value_copy(scene);
            qualify_if_ambiguous(scenes, nullptr, copy);
            cJSON_AddItemToArray(scenes, copy);
        }
    }
    cJSON_Delete(idle_scenes);
    return scenes;
}

static const cJSON *find_from(const cJSON *scene, const char *name)
{
    while (scene && name && !scenes_has_name(scene, name))
        scene = scene->next;
    return scene;
}

const cJSON *scenes_find_first(const cJSON *scenes, const char *name)
{
    return find_from(scenes->child, name);
}

bool scenes_find_only(const cJSON *scenes, const char *name, const cJSON **scene, error_info *error)
{
    *scene = scenes_find_first(scenes, name);
    if (!*scene || !find_from((*scene)->next, name))
        return true;
    set_error(error, ERROR_CODE_PARAMS, "there are several scenes, so give --scene and one of");
    for (const cJSON *row = *scene; row; row = find_from(row->next, name))
        set_error(error, ERROR_CODE_PARAMS, "%s \"%s\"", error->message,
                  value_get_string(row, "scene"));
    *scene = nullptr;
    return false;
}

const cJSON *scenes_find_same(const cJSON *scenes, const cJSON *scene)
{
    const cJSON *row = scene ? scenes->child : nullptr;
    while (row && !(value_has_string(row, "name", value_get_string(scene, "name")) &&
                    value_has_string(row, "pipe", value_get_string(scene, "pipe"))))
        row = row->next;
    return row;
}

bool scenes_set_unknown_error(const cJSON *scenes, const char *name, error_info *error)
{
    suggestion hint = {.input = name};
    for (const cJSON *scene = scenes->child; scene; scene = scene->next)
        suggest_add_candidate(&hint, value_get_string(scene, "name"));
    suggest_set_error(&hint, ERROR_CODE_NOT_FOUND, "scene", error);
    if (!hint.nearest)
        set_error(error, ERROR_CODE_NOT_FOUND, "%s; `voltexctl scenes` lists them", error->message);
    return false;
}

bool scenes_join(channel *daemon, const char *name, error_info *error)
{
    return channel_execute(daemon, "scene.open", OBJECT({"scene", STRING(name)}), error);
}

bool scenes_observe(channel *daemon, const char *name, error_info *error)
{
    return channel_execute(daemon, "scene.open",
                           OBJECT({"scene", STRING(name)}, {"observe", FLAG(true)}), error);
}

bool scenes_has_only_observers(const cJSON *scene)
{
    return value_get_number(scene, "clients") <= value_get_number(scene, "observers") &&
           !value_get_bool(scene, "keep");
}
