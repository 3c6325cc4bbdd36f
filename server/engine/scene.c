#include "engine/scene.h"

#include "engine/bus/bus_graph.h"
#include "engine/voice/voice_advance.h"
#include "engine/voice/voice_apply.h"
#include "engine/voice/voice_lifecycle.h"

#include <utlist.h>

// Virtual voices are skipped, because their playheads do not depend on when they are advanced.
static void advance_real_voices(mixer_context *mixer, mixer_scene *scene)
{
    if (mixer->now == mixer->block_start || scene->advanced_frame == mixer->now)
        return;
    scene->advanced_frame = mixer->now;
    mixer_voice *voice = nullptr;
    mixer_voice *next = nullptr;
    DL_FOREACH_SAFE (scene->voices, voice, next) {
        if (voice->is_real)
            voice_advance(mixer, voice);
    }
}

void scene_begin_spatial_change(mixer_context *mixer, mixer_scene *scene)
{
    advance_real_voices(mixer, scene);
    scene->has_listener_changed = mixer->has_scene_changes = true;
}

static void update_voices(mixer_context *mixer, mixer_scene *scene)
{
    mixer_voice *voice = nullptr;
    mixer_voice *next = nullptr;
    DL_FOREACH_SAFE (scene->voices, voice, next) {
        if (scene->has_routing_changed && voice->bus &&
            (voice->is_spatial || voice->bus->is_paused != voice->is_paused_by_bus))
            voice_apply_command(mixer, voice, &(voice_command){.action = VOICE_SET});
        if (scene->has_listener_changed && voice->is_spatial && voice->state == VOICE_PLAYING)
            voice_mark_dirty(mixer, voice);
    }
    scene->has_listener_changed = scene->has_routing_changed = false;
}

void scene_propagate_changes(mixer_context *mixer)
{
    for (mixer_scene *scene = mixer->scenes; scene; scene = scene->next) {
        if (scene->have_flags_changed)
            scene->has_routing_changed |=
                bus_resolve_flags(mixer, scene->buses, scene->solo_fade_frames);
        scene->have_flags_changed = false;
        scene->solo_fade_frames = 0;
        if (scene->has_listener_changed || scene->has_routing_changed)
            update_voices(mixer, scene);
    }
    mixer->has_scene_changes = false;
}

static void destroy_scene(mixer_context *mixer, mixer_scene *scene)
{
    scene->is_finished = true;
    while (scene->voices)
        voice_finish(mixer, scene->voices, FINISH_STOPPED, mixer->now);
    if (!scene->is_unreferenced)
        return;
    bus_graph_remove_all(mixer, scene);
    DL_DELETE(mixer->scenes, scene);
    mixer_push_event(mixer, &scene->removal_event);
}

static void mix_buses(mixer_context *mixer, mixer_scene *scene)
{
    bus_graph_process(mixer, scene);
    block_buffer_mix_into(&scene->buses->buffer, mixer, &mixer->output, &scene->gain, 1);
    bus_graph_end_block(mixer, scene);
}

void scene_destroy_if_faded(mixer_context *mixer, mixer_scene *scene)
{
    if (scene->is_closing && fader_is_constant_at(&scene->gain, 0, mixer->now))
        destroy_scene(mixer, scene);
}

void scene_end_block(mixer_context *mixer, mixer_scene *scene)
{
    if (!scene->is_finished)
        mix_buses(mixer, scene);
    scene_destroy_if_faded(mixer, scene);
}
