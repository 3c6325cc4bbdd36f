#include "ctl/core/scene_follower.h"

#include "ctl/connection/scenes.h"
#include "ctl/core/connect.h"
#include "ctl/output/print.h"
#include "ctl/support/interrupt.h"
#include "platform/os.h"

#include <uv.h>

static constexpr double OWNER_POLL_SECONDS = 0.25;

typedef struct scene_follower {
    ctl_context *context;
    cJSON *scene;       // the selected scene's "name" and "pipe"
    bool is_private;    // the scene's daemon exits with its game
    bool has_had_owner; // a client other than an observer has been in the scene
    bool has_moved;     // the scene of --scene has appeared in another daemon
} scene_follower;

static void select_scene(scene_follower *self, const char *name, const char *address)
{
    value_replace(&self->scene, OBJECT({"name", STRING(name)}, {"pipe", STRING(address)}));
    self->is_private = *daemon_list_find(&self->context->daemons, address)->private_id;
    connect_select_daemon(self->context, address);
}

// Returns the scenes that have an owner. The other scenes exist only because observers are waiting
// in them.
static cJSON *list_owned_scenes(const ctl_context *context)
{
    error_info ignored;
    cJSON *scenes = scenes_list(&context->daemons, context->scene, &ignored);
    for (cJSON *scene = scenes->child, *next = nullptr; scene; scene = next) {
        next = scene->next;
        if (scenes_has_only_observers(scene))
            cJSON_Delete(cJSON_DetachItemViaPointer(scenes, scene));
    }
    return scenes;
}

// If no daemon has the scene of --scene, it is created, so that a game is followed from its start.
static bool try_select_scene(scene_follower *self)
{
    ctl_context *context = self->context;
    if (!connect_find_daemons(context) && context->daemons.is_explicit)
        return false;
    context->is_unreachable = false;
    cJSON *scenes = list_owned_scenes(context);
    const cJSON *scene = nullptr;
    context->is_usage_error = !scenes_find_only(scenes, context->scene, &scene, &context->error);
    const daemon_entry *daemon = daemon_list_get_default(&context->daemons);
    self->has_had_owner = scene != nullptr;
    if (scene)
        select_scene(self, value_get_string(scene, "name"), value_get_string(scene, "pipe"));
    else if (context->scene && daemon && !context->is_usage_error)
        select_scene(self, context->scene, daemon->address);
    cJSON_Delete(scenes);
    return !context->is_usage_error;
}

// Leaves self->scene nullptr after Ctrl+C.
static bool wait_for_scene(scene_follower *self)
{
    value_replace(&self->scene, nullptr);
    for (bool is_first = true; !interrupt_was_received(); is_first = false) {
        if (!try_select_scene(self))
            return false;
        if (self->scene)
            break;
        if (is_first)
            print_diagnostic("waiting for a scene");
        uv_sleep((unsigned)(1000 * CTL_POLL_SECONDS));
    }
    return true;
}

static bool is_scene_in_other_daemon(const scene_follower *self)
{
    ctl_context *context = self->context;
    if (context->daemons.is_explicit)
        return false;
    daemon_list_refresh(&context->daemons);
    cJSON *scenes = list_owned_scenes(context);
    const cJSON *scene = scenes_find_first(scenes, context->scene);
    bool is_found =
        scene && !value_has_string(scene, "pipe", value_get_string(self->scene, "pipe"));
    cJSON_Delete(scenes);
    return is_found;
}

// The scene's owner is polled for, because an observer would keep the scene playing after its game
// has left.
static bool poll_until_end(scene_follower *self, const scene_follower_callbacks *callbacks,
                           void *user)
{
    ctl_context *context = self->context;
    for (double next_check = 0; !interrupt_was_received();) {
        if (voltex__os_get_seconds() >= next_check) {
            cJSON *result = ctl_call(context, "scene.list", nullptr);
            if (!result)
                return false;
            bool has_owner = !scenes_has_only_observers(value_find(
                value_get(result, "scenes"), "scene", value_get_string(self->scene, "name")));
            cJSON_Delete(result);
            self->has_moved = !has_owner && !self->has_had_owner && is_scene_in_other_daemon(self);
            if (!has_owner && (self->has_had_owner || self->has_moved))
                return true;
            self->has_had_owner = has_owner;
            next_check =
                voltex__os_get_seconds() + (has_owner ? OWNER_POLL_SECONDS : CTL_POLL_SECONDS);
        }
        if (!callbacks->on_tick(context, user) ||
            !channel_poll(context->daemon, CTL_POLL_SECONDS, &context->error))
            return false;
    }
    return true;
}

static bool follow_selected_scene(scene_follower *self, const scene_follower_callbacks *callbacks,
                                  void *user)
{
    ctl_context *context = self->context;
    const char *name = value_get_string(self->scene, "name");
    if (!scenes_observe(context->daemon, name, &context->error) ||
        !callbacks->on_start(context, name, user))
        return false;
    bool ok = poll_until_end(self, callbacks, user);
    // A private daemon exits with its game, which is the normal end of the game's scenes.
    if (!ok && self->is_private && context->error.code == ERROR_CODE_DISCONNECTED) {
        ok = true;
        self->has_moved = !self->has_had_owner;
    }
    return (!callbacks->on_end || callbacks->on_end(context, user)) && ok;
}

bool scene_follower_run(ctl_context *context, const scene_follower_callbacks *callbacks, void *user)
{
    scene_follower self = {.context = context};
    interrupt_install_handler();
    bool ok = true;
    do {
        self.has_moved = false;
        ok =
            wait_for_scene(&self) && (!self.scene || follow_selected_scene(&self, callbacks, user));
        // Disconnecting closes a scene that was created only to wait in.
        channel_close(context->daemon);
        context->daemon = nullptr;
    } while (ok && self.has_moved);
    cJSON_Delete(self.scene);
    return ok;
}
