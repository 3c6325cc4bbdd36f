// The mixer's state for one scene: its voices, its listener and its buses. The control thread
// allocates and frees it. Only the mixer thread uses it in between.
#ifndef VOLTEX_ENGINE_CORE_SCENE_STATE_H
#define VOLTEX_ENGINE_CORE_SCENE_STATE_H

#include "engine/core/mixer_context.h"
#include "engine/include/scene_commands.h"

struct mixer_scene {
    const hrtf_set *hrtf; // nullptr until a voice needs one
    // The sends of this bus lead to the reverb buses. It carries no signal itself, and is nullptr
    // until the scene needs it.
    mixer_bus *reverb_input_bus;
    bool is_listener_moving;
    listener_state listener;
    mixer_voice *voices; // all that have not finished
    mixer_bus *buses;    // the master bus is first
    volume_settings volume;
    fader gain;
    int64_t advanced_frame;         // the last frame to which all real voices were advanced
    int64_t first_real_voice_frame; // when a voice first became real in this block, if one did

    // Changes on the current frame, for scene_propagate_changes().
    bool has_listener_changed;
    bool have_flags_changed; // a bus's solo flag, pause flag or parent
    int64_t solo_fade_frames;
    bool has_routing_changed; // whether a bus is paused, or whether the HRTF is used

    bool is_closing;      // the scene is fading out
    bool is_finished;     // the fade-out has ended and the voices have finished
    bool is_unreferenced; // no queued command refers to the scene
    mixer_scene *prev;
    mixer_scene *next;
    mixer_event removal_event;
    void (*on_released)(void *user);
    void *user;
};

// Makes scene_propagate_changes() recompute the solo and pause state of each bus, once per frame.
static inline void scene_mark_flags_changed(mixer_context *mixer, mixer_scene *scene,
                                            int64_t solo_fade_frames)
{
    scene->have_flags_changed = mixer->has_scene_changes = true;
    if (solo_fade_frames > scene->solo_fade_frames)
        scene->solo_fade_frames = solo_fade_frames;
}

#endif
