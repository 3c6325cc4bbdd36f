// Computes the occlusion of a scene's voices by its obstacles. A worker thread casts the rays, at
// most 30 times a second of the engine's clock and only after a movement, so renders are
// repeatable. Call these on the event loop thread.
#ifndef VOLTEX_CONTROL_MODEL_OCCLUSION_H
#define VOLTEX_CONTROL_MODEL_OCCLUSION_H

#include "control/core/types.h"
#include "control/include/control.h"
#include "spatial/obstacles.h"

void occlusion_mark_obstacles_changed(scene_state *scene);

// Requests updates for a movement of the listener or a voice, which lasts until `end_frame`.
void occlusion_mark_moved(scene_state *scene, int64_t end_frame);

// Casts a new voice's rays immediately, so that it starts with the right occlusion.
void occlusion_on_voice_start(voice_state *voice);
void occlusion_on_voice_finish(voice_state *voice);

void occlusion_send_result(const voice_state *voice, occlusion_result result, int64_t due,
                           int64_t fade_frames);

// Starts the updates that are due, and returns the frame of the next one.
int64_t occlusion_run_updates(control_context *control);

void occlusion_release(scene_state *scene);

#endif
