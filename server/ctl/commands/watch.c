// `voltexctl watch`: prints a scene's notifications.
#include "base/standard_streams.h"
#include "ctl/commands/commands.h"
#include "ctl/core/scene_follower.h"
#include "ctl/output/print.h"

static void print_notification(void *user, const cJSON *message)
{
    const ctl_context *context = user;
    if (context->is_json)
        print_json(message);
    else
        print_pairs(value_get_string(message, "method"), value_get(message, "params"));
    error_info ignored; // check_output() reports it
    standard_streams_flush_output(&ignored);
}

static bool start_watching(ctl_context *context, const char *name, void *user)
{
    (void)user;
    channel_set_listener(context->daemon, print_notification, context);
    if (!ctl_execute(context, "scene.follow", OBJECT({"on", FLAG(true)})))
        return false;
    print_diagnostic("watching \"%s\"; press Ctrl+C to stop", name);
    return true;
}

static bool check_output(ctl_context *context, void *user)
{
    (void)user;
    return standard_streams_flush_output(&context->error);
}

bool command_watch(ctl_context *context)
{
    static const scene_follower_callbacks callbacks = {.on_start = start_watching,
                                                       .on_tick = check_output};
    return scene_follower_run(context, &callbacks, nullptr);
}
