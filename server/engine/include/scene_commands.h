// Commands that create, change and close the mixer's scenes. Control thread only. The engine owns
// every scene, and frees it some time after it is closed.
#ifndef VOLTEX_ENGINE_INCLUDE_SCENE_COMMANDS_H
#define VOLTEX_ENGINE_INCLUDE_SCENE_COMMANDS_H

#include "engine/include/bus_commands.h"
#include "engine/include/listener.h"
#include "spatial/hrtf.h"

// The scene's master bus must be created next. `on_released` is called once the mixer no longer
// uses the scene.
mixer_scene *mixer_scene_create(audio_engine *engine, void (*on_released)(void *user), void *user);

// Fades `scene` out, and frees it with its buses. Its voices finish with FINISH_STOPPED. Commands
// that were already added may be due later, but no new command may refer to `scene`.
void mixer_scene_close(audio_engine *engine, mixer_scene *scene);

void mixer_scene_change_volume(audio_engine *engine, int64_t due_frame, mixer_scene *scene,
                               const volume_change *change);

// `fields` is a mask of LISTENER_FIELD_*.
void mixer_scene_change_listener(audio_engine *engine, int64_t due_frame, mixer_scene *scene,
                                 const listener_state *values, uint32_t fields);

// `hrtf` must stay valid until it is replaced or the scene is released.
void mixer_scene_set_hrtf(audio_engine *engine, int64_t due_frame, mixer_scene *scene,
                          const hrtf_set *hrtf);

// Routes the reverb sends of the scene's 3D voices along the sends of `reverb_input_bus`.
void mixer_scene_set_reverb_input_bus(audio_engine *engine, mixer_bus *reverb_input_bus);

#endif
