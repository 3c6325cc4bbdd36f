// Selects a scene's HRTF, which is the built-in one or one that the scene has loaded and owns.
// Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_HRTF_H
#define VOLTEX_CONTROL_MODEL_HRTF_H

#include "control/core/command_context.h"

// Gives the scene the built-in HRTF unless it has one. The built-in HRTF is created on first use.
void scene_ensure_hrtf(scene_state *scene);

// Takes ownership of `table`. A nullptr selects the built-in HRTF.
void scene_set_hrtf(scene_state *scene, hrtf_table *table, int64_t due);

// `bytes` holds an hrtf_table. A nullptr selects the built-in HRTF.
[[nodiscard]] bool scene_set_hrtf_from_bytes(command_context *context, const msg_bytes *bytes);

// Call it after the mixer has released the scene.
void scene_release_hrtf(scene_state *scene);
void control_release_default_hrtf(control_context *control);

#endif
