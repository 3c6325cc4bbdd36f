// Per-frame and per-block processing of the scenes in core/scene_state.h. The control thread frees
// a scene after it is removed from the mixer's list. Mixer thread only.
#ifndef VOLTEX_ENGINE_SCENE_H
#define VOLTEX_ENGINE_SCENE_H

#include "engine/core/scene_state.h"

// Call this before a change that affects the spatial parameters of the scene's 3D voices.
void scene_begin_spatial_change(mixer_context *mixer, mixer_scene *scene);

// Applies this frame's changes of listeners, bus flags and routing to the affected voices of every
// scene.
void scene_propagate_changes(mixer_context *mixer);

// Finishes the voices of a closed scene that has faded out. Also removes it from the mixer's list,
// once no command refers to it.
void scene_destroy_if_faded(mixer_context *mixer, mixer_scene *scene);

// Processes the scene's buses, adds their output to the mixer's, and calls
// scene_destroy_if_faded().
void scene_end_block(mixer_context *mixer, mixer_scene *scene);

#endif
