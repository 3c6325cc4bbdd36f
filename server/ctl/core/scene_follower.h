// Follows one scene until Ctrl+C or until the scene ends, for `watch` and `record`. The caller owns
// the callbacks and `user`. Only the main thread calls.
#ifndef VOLTEX_CTL_CORE_SCENE_FOLLOWER_H
#define VOLTEX_CTL_CORE_SCENE_FOLLOWER_H

#include "ctl/core/context.h"

// A callback ends the command by setting context->error and returning false.
typedef struct scene_follower_callbacks {
    // Called after context->daemon has joined the scene `name`. It is called again, after `on_end`,
    // if the scene of --scene appears in another daemon.
    bool (*on_start)(ctl_context *context, const char *name, void *user);
    // Called about every CTL_POLL_SECONDS.
    bool (*on_tick)(ctl_context *context, void *user);
    // Optional. Called after each `on_start` that succeeded, even if the daemon has exited.
    bool (*on_end)(ctl_context *context, void *user);
} scene_follower_callbacks;

// Follows the scene of --scene, or else the user's only scene, and waits for it if necessary.
[[nodiscard]] bool scene_follower_run(ctl_context *context,
                                      const scene_follower_callbacks *callbacks, void *user);

#endif
