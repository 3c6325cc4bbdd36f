#include "ctl/core/connect.h"

#include "ctl/connection/scenes.h"
#include "ctl/output/print.h"

#include <string.h>

bool connect_find_daemons(ctl_context *context)
{
    daemon_list_refresh(&context->daemons);
    context->is_unreachable = !context->daemons.first;
    if (context->is_unreachable)
        context->error = context->daemons.shared_error;
    return !context->is_unreachable;
}

cJSON *connect_list_scenes(ctl_context *context)
{
    if (!connect_find_daemons(context))
        return nullptr;
    error_info error = {0};
    cJSON *scenes = scenes_list(&context->daemons, context->scene, &error);
    if (error.code && !context->daemons.first->next) {
        context->error = error;
        context->is_unreachable = true;
        value_replace(&scenes, nullptr);
    } else if (error.code == ERROR_CODE_TIMEOUT) {
        print_diagnostic("%s; its scenes are omitted", error.message);
    }
    return scenes;
}

void connect_select_daemon(ctl_context *context, const char *address)
{
    daemon_entry *entry = daemon_list_find(&context->daemons, address);
    channel_close(context->daemon);
    context->daemon = entry->connection;
    entry->connection = nullptr;
    channel_set_timeout(context->daemon, 0);
    daemon_list_clear(&context->daemons);
}

static bool select_default_daemon(ctl_context *context)
{
    const daemon_entry *selected = daemon_list_get_default(&context->daemons);
    if (selected) {
        connect_select_daemon(context, selected->address);
        return true;
    }
    context->is_usage_error = true;
    error_info *error = &context->error;
    set_error(error, ERROR_CODE_PARAMS,
              "several games run private daemons, so give --scene, or --pipe and one of");
    for (const daemon_entry *entry = context->daemons.first; entry; entry = entry->next)
        set_error(error, ERROR_CODE_PARAMS, "%s %s", error->message, entry->address);
    return false;
}

static bool join_scene(ctl_context *context, const cJSON *scenes)
{
    const cJSON *scene = nullptr;
    context->is_usage_error = !scenes_find_only(scenes, context->scene, &scene, &context->error);
    if (context->is_usage_error)
        return false;
    if (scene) {
        connect_select_daemon(context, value_get_string(scene, "pipe"));
        return scenes_join(context->daemon, value_get_string(scene, "name"), &context->error);
    }
    if (context->scene)
        return scenes_set_unknown_error(scenes, context->scene, &context->error);
    if (!select_default_daemon(context))
        return false;
    print_diagnostic("there is no scene to join, so this command has no lasting effect; "
                     "`voltexctl scene.open scene=NAME keep=true` creates one");
    return true;
}

bool connect_to_scene(ctl_context *context)
{
    cJSON *scenes = connect_list_scenes(context);
    bool is_joined = scenes && join_scene(context, scenes);
    cJSON_Delete(scenes);
    return is_joined;
}

bool connect_to_daemon(ctl_context *context)
{
    return context->scene ? connect_to_scene(context)
                          : connect_find_daemons(context) && select_default_daemon(context);
}

bool connect_for_scene_open(ctl_context *context, const char *method, const cJSON *params)
{
    if (context->scene || context->daemons.is_explicit || strcmp(method, "scene.open") != 0)
        return true;
    daemon_list_refresh(&context->daemons);
    error_info ignored;
    cJSON *scenes = scenes_list(&context->daemons, nullptr, &ignored);
    const char *name = value_get_string(params, "scene");
    const cJSON *scene = nullptr;
    context->is_usage_error = !scenes_find_only(scenes, name, &scene, &context->error);
    if (scene && !value_has_string(scene, "name", name))
        context->is_usage_error =
            !set_error(&context->error, ERROR_CODE_PARAMS,
                       "scene.open takes the plain name \"%s\"; give \"%s\" to --scene",
                       value_get_string(scene, "name"), name);
    else if (scene)
        connect_select_daemon(context, value_get_string(scene, "pipe"));
    cJSON_Delete(scenes);
    return !context->is_usage_error;
}

bool connect_or_start_daemon(ctl_context *context, bool allows_private)
{
    // --pipe and --scene refer to a daemon that is already running.
    if (context->pipe || context->scene)
        return connect_to_daemon(context);
    daemon_list_refresh(&context->daemons);
    const daemon_entry *selected = daemon_list_get_default(&context->daemons);
    if (selected && (allows_private || !*selected->private_id)) {
        connect_select_daemon(context, selected->address);
        return true;
    }
    daemon_list_clear(&context->daemons);
    context->error = context->daemons.shared_error;
    if (context->error.code == ERROR_CODE_DISCONNECTED)
        context->daemon = private_daemon_start(&context->private_daemon, &context->error);
    context->is_unreachable = !context->daemon;
    return context->daemon;
}
