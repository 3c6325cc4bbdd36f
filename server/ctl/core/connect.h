// Selects the daemon and the scene for a command, and stores the connection in context->daemon. The
// context owns the connection. Only the main thread calls.
#ifndef VOLTEX_CTL_CORE_CONNECT_H
#define VOLTEX_CTL_CORE_CONNECT_H

#include "ctl/core/context.h"

// Refreshes context->daemons. Fails if no daemon is running.
[[nodiscard]] bool connect_find_daemons(ctl_context *context);

// As scenes_list() with context->daemons and --scene. A discovered daemon that does not reply is
// reported on standard error. Returns nullptr if no daemon is running, or if the only daemon fails.
[[nodiscard]] cJSON *connect_list_scenes(ctl_context *context);

// Moves the connection to `address` from context->daemons to context->daemon, and closes the other
// connections.
void connect_select_daemon(ctl_context *context, const char *address);

// Joins the scene of --scene, which must exist. Without --scene it selects the default daemon.
[[nodiscard]] bool connect_to_daemon(ctl_context *context);

// As connect_to_daemon(), but without --scene it joins the user's only scene, if there is one.
[[nodiscard]] bool connect_to_scene(ctl_context *context);

// Prepares for a request that may be `scene.open`. Without --scene, selects the daemon that already
// has the scene; if none has it, context->daemon stays nullptr. Fails if several have it.
[[nodiscard]] bool connect_for_scene_open(ctl_context *context, const char *method,
                                          const cJSON *params);

// As connect_to_daemon(), but starts a private daemon if there is no default daemon. A game's
// private daemon counts as the default only if `allows_private` is set.
[[nodiscard]] bool connect_or_start_daemon(ctl_context *context, bool allows_private);

#endif
