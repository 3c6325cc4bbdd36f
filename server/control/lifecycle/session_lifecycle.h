// Opens and closes sessions, and moves them between scenes. Event loop thread only.
#ifndef VOLTEX_CONTROL_LIFECYCLE_SESSION_LIFECYCLE_H
#define VOLTEX_CONTROL_LIFECYCLE_SESSION_LIFECYCLE_H

#include "control/core/types.h"
#include "control/include/control.h"

// Makes `scene` the current scene. The session stays in its other scenes until it leaves them.
[[nodiscard]] bool session_join(session_state *self, scene_state *scene, error_info *error);

void session_observe(session_state *self, scene_state *scene);

void session_leave(session_state *self, scene_state *scene);

#endif
