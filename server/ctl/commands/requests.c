// The commands that send a request to the daemon and print its result.
#include "ctl/commands/commands.h"
#include "ctl/connection/scenes.h"
#include "ctl/core/connect.h"
#include "ctl/core/loader.h"
#include "ctl/input/fields.h"
#include "ctl/output/print.h"
#include "protocol/support/macros.h"

#include <stdio.h>
#include <string.h>

static bool stop_voices(ctl_context *context)
{
    cJSON *params = value_copy(context->params);
    if (!value_get(params, "voice") && !value_get(params, "clip") && !value_get(params, "all"))
        cJSON_AddTrueToObject(params, "all");
    return ctl_execute(context, "voice.stop", params);
}

// Each scene is joined on a new connection, because a connection can join only a limited number. A
// scene that has closed since it was listed counts as stopped.
static bool stop_scene(ctl_context *context, const cJSON *scene)
{
    channel_close(context->daemon);
    context->daemon = channel_open(value_get_string(scene, "pipe"), &context->error);
    if (!context->daemon ||
        !scenes_join(context->daemon, value_get_string(scene, "name"), &context->error))
        return context->error.code == ERROR_CODE_DISCONNECTED ||
               context->error.code == ERROR_CODE_NOT_FOUND;
    return stop_voices(context);
}

bool command_stop(ctl_context *context)
{
    if (!value_get(context->params, "fade"))
        cJSON_AddNumberToObject(context->params, "fade", CTL_STOP_FADE_SECONDS);
    if (context->scene)
        return connect_to_scene(context) && stop_voices(context);
    cJSON *scenes = connect_list_scenes(context);
    bool ok = scenes;
    for (const cJSON *scene = scenes ? scenes->child : nullptr; ok && scene; scene = scene->next)
        ok = stop_scene(context, scene);
    cJSON_Delete(scenes);
    return ok;
}

bool command_devices(ctl_context *context)
{
    return connect_or_start_daemon(context, true) &&
           ctl_print_result(context, ctl_call(context, "device.list", nullptr));
}

bool command_device(ctl_context *context)
{
    const char *name = context->arguments[0];
    cJSON *device = strcmp(name, "default") == 0 ? nullptr : STRING(name);
    cJSON_AddItemToObject(context->params, "device", device);
    return connect_to_daemon(context) &&
           ctl_print_result(context, ctl_call(context, "device.set", value_copy(context->params)));
}

static bool parse_volume_argument(ctl_context *context, const msg_method *method,
                                  const char *argument)
{
    bool is_mute = strcmp(argument, "mute") == 0;
    if (is_mute || strcmp(argument, "unmute") == 0)
        return cJSON_AddBoolToObject(context->params, "mute", is_mute);
    return fields_add(context->params, method, "volume", argument, &context->error) &&
           fields_validate(context->params, method, &context->error);
}

bool command_volume(ctl_context *context)
{
    const msg_method *method =
        voltex__msg_find_method(context->scene ? "scene.set" : "device.volume");
    if (context->argument_count)
        context->is_usage_error = !parse_volume_argument(context, method, context->arguments[0]);
    else if (context->scene)
        context->is_usage_error =
            !set_error(&context->error, ERROR_CODE_PARAMS, "volume needs a level with --scene");
    return !context->is_usage_error && connect_to_daemon(context) &&
           ctl_print_result(context, ctl_call(context, method->name, value_copy(context->params)));
}

bool command_stats(ctl_context *context)
{
    return connect_to_daemon(context) &&
           ctl_print_result(context, ctl_call(context, "server.stats", nullptr));
}

bool command_scenes(ctl_context *context)
{
    cJSON *scenes = connect_list_scenes(context);
    if (!scenes)
        return false;
    for (cJSON *scene = scenes->child; scene; scene = scene->next) {
        cJSON_DeleteItemFromObjectCaseSensitive(scene, "current");
        cJSON_DeleteItemFromObjectCaseSensitive(scene, "name");
        cJSON_DeleteItemFromObjectCaseSensitive(scene, "qualified_name");
    }
    if (scenes->child || context->is_json)
        return ctl_print_result(context, OBJECT({"scenes", scenes}));
    puts("There are no scenes.");
    cJSON_Delete(scenes);
    return true;
}

static bool is_scene_method(const char *method)
{
    static const char *const global_prefixes[] = {"server.",    "device.",    "session.",
                                                  "scene.open", "scene.list", "effect.describe"};
    for (size_t i = 0; i < COUNT_OF(global_prefixes); i++) {
        if (strncmp(method, global_prefixes[i], strlen(global_prefixes[i])) == 0)
            return false;
    }
    return true;
}

static bool connect_for_method(ctl_context *context)
{
    if (is_scene_method(context->command))
        return connect_to_scene(context);
    return connect_for_scene_open(context, context->command, context->params) &&
           (context->daemon || connect_to_daemon(context));
}

bool command_method(ctl_context *context)
{
    const msg_method *method = voltex__msg_find_method(context->command);
    context->is_usage_error = !fields_validate(context->params, method, &context->error);
    return !context->is_usage_error && connect_for_method(context) &&
           ctl_print_result(context,
                            loader_call(context, method->name, value_copy(context->params)));
}
