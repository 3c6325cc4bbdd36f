#include "engine/include/scene_commands.h"

#include "base/memory.h"
#include "engine/bus/bus.h"
#include "engine/scene.h"

#include <stdlib.h>
#include <utlist.h>

static void apply_add(mixer_context *mixer, void *argument)
{
    mixer_scene *scene = argument;
    DL_APPEND(mixer->scenes, scene);
}

static void on_scene_removed(audio_engine *engine, mixer_event *event)
{
    engine->scene_count--;
    mixer_scene *scene = CONTAINER_OF(event, mixer_scene, removal_event);
    scene->on_released(scene->user);
    engine_defer_free(engine, free, scene);
}

mixer_scene *mixer_scene_create(audio_engine *engine, void (*on_released)(void *user), void *user)
{
    mixer_scene *scene = memory_allocate(1, sizeof *scene);
    *scene = (mixer_scene){.listener = LISTENER_DEFAULTS,
                           .volume = VOLUME_SETTINGS_DEFAULTS,
                           .gain = fader_make_constant(1),
                           .first_real_voice_frame = -1,
                           .removal_event.on_dispatch = on_scene_removed,
                           .on_released = on_released,
                           .user = user};
    engine->scene_count++;
    command_queue_add_call(&engine->queue, DUE_NOW, apply_add, scene);
    return scene;
}

static void set_gain_target(const mixer_context *mixer, mixer_scene *scene, float gain,
                            int64_t fade_frames)
{
    if (!scene->is_closing)
        fader_set_target(&scene->gain, mixer, gain,
                         bus_get_fade_frames(mixer, scene->buses, fade_frames));
}

static void apply_close(mixer_context *mixer, void *argument)
{
    mixer_scene *scene = argument;
    set_gain_target(mixer, scene, 0, 0);
    scene->is_closing = true;
}

static void apply_unreference(mixer_context *, void *argument)
{
    ((mixer_scene *)argument)->is_unreferenced = true;
}

void mixer_scene_close(audio_engine *engine, mixer_scene *scene)
{
    command_queue_add_call(&engine->queue, DUE_NOW, apply_close, scene);
    command_queue_add_call(&engine->queue, command_queue_get_latest_due_frame(&engine->queue),
                           apply_unreference, scene);
}

typedef struct volume_command {
    mixer_scene *scene;
    volume_change change;
} volume_command;

static void apply_volume(mixer_context *mixer, void *argument)
{
    const volume_command *command = argument;
    mixer_scene *scene = command->scene;
    volume_settings_apply(&scene->volume, &command->change);
    set_gain_target(mixer, scene, volume_settings_get_gain(&scene->volume),
                    command->change.fade_frames);
}

void mixer_scene_change_volume(audio_engine *engine, int64_t due_frame, mixer_scene *scene,
                               const volume_change *change)
{
    volume_command *command =
        command_queue_add(&engine->queue, due_frame, apply_volume, nullptr, sizeof *command);
    *command = (volume_command){.scene = scene, .change = *change};
}

typedef struct listener_command {
    mixer_scene *scene;
    listener_state values;
    uint32_t fields;
} listener_command;

static void apply_listener(mixer_context *mixer, void *argument)
{
    const listener_command *command = argument;
    mixer_scene *scene = command->scene;
    scene_begin_spatial_change(mixer, scene);
    bool was_binaural = scene->listener.is_binaural;
    listener_apply_change(&scene->listener, &command->values, command->fields);
    scene->has_routing_changed |= scene->listener.is_binaural != was_binaural;
    scene->is_listener_moving = vec3_dot(scene->listener.velocity, scene->listener.velocity) > 0;
}

void mixer_scene_change_listener(audio_engine *engine, int64_t due_frame, mixer_scene *scene,
                                 const listener_state *values, uint32_t fields)
{
    listener_command *command =
        command_queue_add(&engine->queue, due_frame, apply_listener, nullptr, sizeof *command);
    *command = (listener_command){.scene = scene, .values = *values, .fields = fields};
}

typedef struct hrtf_command {
    mixer_scene *scene;
    const hrtf_set *hrtf;
} hrtf_command;

static void apply_hrtf(mixer_context *mixer, void *argument)
{
    const hrtf_command *command = argument;
    scene_begin_spatial_change(mixer, command->scene);
    command->scene->hrtf = command->hrtf;
    command->scene->has_routing_changed = true;
}

void mixer_scene_set_hrtf(audio_engine *engine, int64_t due_frame, mixer_scene *scene,
                          const hrtf_set *hrtf)
{
    *(hrtf_command *)command_queue_add(&engine->queue, due_frame, apply_hrtf, nullptr,
                                       sizeof(hrtf_command)) = (hrtf_command){scene, hrtf};
}

static void apply_reverb_input_bus(mixer_context *mixer, void *argument)
{
    mixer_bus *reverb_input_bus = argument;
    scene_begin_spatial_change(mixer, reverb_input_bus->scene);
    reverb_input_bus->scene->reverb_input_bus = reverb_input_bus;
}

void mixer_scene_set_reverb_input_bus(audio_engine *engine, mixer_bus *reverb_input_bus)
{
    command_queue_add_call(&engine->queue, DUE_NOW, apply_reverb_input_bus, reverb_input_bus);
}
