// Opens and closes scenes. Event loop thread only.
#ifndef VOLTEX_CONTROL_LIFECYCLE_SCENE_LIFECYCLE_H
#define VOLTEX_CONTROL_LIFECYCLE_SCENE_LIFECYCLE_H

#include "control/core/types.h"
#include "control/include/control.h"

scene_state *scene_open(control_context *control, const char *user, const char *name);

// Closes the scene if it has no members and is not persistent.
void scene_close_if_unused(scene_state *self);

void scenes_close_all(control_context *control);

// Removes the session's aliases, subscriptions, recording and transient objects.
void scene_remove_session(scene_state *self, session_state *session);

#endif
