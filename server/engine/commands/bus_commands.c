#include "engine/include/bus_commands.h"

#include "base/memory.h"
#include "engine/bus/bus.h"
#include "engine/core/scene_state.h"

#include <stdlib.h>
#include <utlist.h>

static void release_route(void *object)
{
    bus_route *route = object;
    block_buffer_release(&route->reverb_input);
    free(route);
}

static void on_route_removed(audio_engine *engine, mixer_event *event)
{
    // A command that is due later than the one that closed the route may still refer to it.
    engine_defer_free(engine, release_route, CONTAINER_OF(event, bus_route, removal_event));
}

static bus_route *create_route(mixer_bus *from, mixer_bus *to)
{
    bus_route *route = memory_allocate(1, sizeof *route);
    *route = (bus_route){.from = from,
                         .to = to,
                         .gain = fader_make_constant(0),
                         .removal_event.on_dispatch = on_route_removed};
    return route;
}

static void connect_route(bus_route *route)
{
    DL_APPEND2(route->from->outputs, route, prev_out, next_out);
    DL_APPEND2(route->to->inputs, route, prev_in, next_in);
}

static void set_route_gain(const mixer_context *mixer, bus_route *route, float gain,
                           int64_t fade_frames)
{
    if (!route->is_closing)
        fader_set_target(&route->gain, mixer, gain,
                         bus_get_fade_frames(mixer, route->from, fade_frames));
}

static void close_route(const mixer_context *mixer, bus_route *route, int64_t fade_frames)
{
    set_route_gain(mixer, route, 0, fade_frames);
    route->is_closing = true;
}

static void apply_move(mixer_context *mixer, void *argument)
{
    bus_route *route = argument;
    mixer_bus *bus = route->from;
    if (bus->scene->is_finished) {
        mixer_push_event(mixer, &route->removal_event);
        return;
    }
    for (bus_route *output = bus->outputs; output; output = output->next_out) {
        if (!output->is_send)
            close_route(mixer, output, 0);
    }
    connect_route(route);
    set_route_gain(mixer, route, 1, 0);
    bus->parent = route->to;
    if (!bus->is_voice_bus)
        scene_mark_flags_changed(mixer, bus->scene, 0);
}

void mixer_bus_move(audio_engine *engine, int64_t due_frame, mixer_bus *bus, mixer_bus *parent)
{
    command_queue_add_call(&engine->queue, due_frame, apply_move, create_route(bus, parent));
}

static void release_bus(void *object)
{
    mixer_bus *bus = object;
    block_buffer_release(&bus->buffer);
    for (aux_channel channel = 0; channel < AUX_CHANNEL_COUNT; channel++)
        block_buffer_release(&bus->aux[channel]);
    free(bus);
}

static void on_bus_removed(audio_engine *engine, mixer_event *event)
{
    engine_defer_free(engine, release_bus, CONTAINER_OF(event, mixer_bus, removal_event));
}

static void apply_add(mixer_context *, void *argument)
{
    mixer_bus *bus = argument;
    DL_APPEND(bus->scene->buses, bus);
}

mixer_bus *mixer_bus_create(audio_engine *engine, mixer_scene *scene, mixer_bus *parent,
                            bool is_voice_bus)
{
    mixer_bus *bus = memory_allocate(1, sizeof *bus);
    *bus = (mixer_bus){.scene = scene,
                       .volume = fader_make_constant(1),
                       .voices_gain = fader_make_constant(1),
                       .settings = VOLUME_SETTINGS_DEFAULTS,
                       .started_block = -1,
                       .ended_block = -1,
                       .is_voice_bus = is_voice_bus,
                       .removal_event.on_dispatch = on_bus_removed};
    block_buffer_init(&bus->buffer, &engine->mixer, engine->mixer.config.speakers->channels);
    for (aux_channel channel = 0; channel < AUX_CHANNEL_COUNT; channel++)
        block_buffer_init(&bus->aux[channel], &engine->mixer, 1);
    command_queue_add_call(&engine->queue, DUE_NOW, apply_add, bus);
    if (parent)
        mixer_bus_move(engine, DUE_NOW, bus, parent);
    return bus;
}

size_t mixer_bus_get_memory_bytes(const audio_engine *engine)
{
    return sizeof(mixer_bus) +
           block_buffer_get_bytes(&engine->mixer,
                                  engine->mixer.config.speakers->channels + AUX_CHANNEL_COUNT);
}

static void apply_close(mixer_context *, void *argument)
{
    ((mixer_bus *)argument)->is_closing = true;
}

void mixer_bus_close(audio_engine *engine, mixer_bus *bus)
{
    command_queue_add_call(&engine->queue, command_queue_get_latest_due_frame(&engine->queue),
                           apply_close, bus);
}

typedef struct volume_command {
    mixer_bus *bus;
    volume_change change;
    bool is_fade_in;
} volume_command;

static void apply_volume(mixer_context *mixer, void *argument)
{
    const volume_command *command = argument;
    mixer_bus *bus = command->bus;
    float previous_gain = volume_settings_get_gain(&bus->settings);
    volume_settings_apply(&bus->settings, &command->change);
    float gain = volume_settings_get_gain(&bus->settings);
    if (command->is_fade_in)
        fader_set_target(&bus->volume, mixer, 0, bus_get_fade_frames(mixer, bus, 0));
    if (command->is_fade_in || gain != previous_gain)
        fader_set_target(&bus->volume, mixer, gain,
                         bus_get_fade_frames(mixer, bus, command->change.fade_frames));
}

static void add_volume_command(audio_engine *engine, int64_t due_frame, volume_command command)
{
    *(volume_command *)command_queue_add(&engine->queue, due_frame, apply_volume, nullptr,
                                         sizeof command) = command;
}

void mixer_bus_change_volume(audio_engine *engine, int64_t due_frame, mixer_bus *bus,
                             const volume_change *change)
{
    add_volume_command(engine, due_frame, (volume_command){.bus = bus, .change = *change});
}

void mixer_bus_fade_in(audio_engine *engine, int64_t due_frame, mixer_bus *bus, int64_t fade_frames)
{
    add_volume_command(
        engine, due_frame,
        (volume_command){.bus = bus, .change.fade_frames = fade_frames, .is_fade_in = true});
}

typedef struct flags_command {
    mixer_bus *bus;
    uint32_t mask;
    uint32_t flags;
    int64_t fade_frames;
} flags_command;

static void apply_flags(mixer_context *mixer, void *argument)
{
    const flags_command *command = argument;
    mixer_bus *bus = command->bus;
    bus->flags = (bus->flags & ~command->mask) | (command->flags & command->mask);
    scene_mark_flags_changed(mixer, bus->scene, command->fade_frames);
}

void mixer_bus_change_flags(audio_engine *engine, int64_t due_frame, mixer_bus *bus, uint32_t mask,
                            uint32_t flags, int64_t fade_frames)
{
    flags_command *command =
        command_queue_add(&engine->queue, due_frame, apply_flags, nullptr, sizeof *command);
    *command =
        (flags_command){.bus = bus, .mask = mask, .flags = flags, .fade_frames = fade_frames};
}

static void apply_add_send(mixer_context *, void *argument)
{
    connect_route(argument);
}

bus_route *mixer_send_create(audio_engine *engine, mixer_bus *from, mixer_bus *to,
                             bool is_pre_fader)
{
    bus_route *route = create_route(from, to);
    route->is_send = true;
    route->is_pre_fader = is_pre_fader;
    command_queue_add_call(&engine->queue, DUE_NOW, apply_add_send, route);
    return route;
}

bus_route *mixer_send_create_for_reverb(audio_engine *engine, mixer_bus *reverb_input_bus,
                                        mixer_bus *reverb)
{
    bus_route *send = mixer_send_create(engine, reverb_input_bus, reverb, false);
    block_buffer_init(&send->reverb_input, &engine->mixer, 1);
    return send;
}

typedef struct send_command {
    bus_route *send;
    float gain; // a negative gain closes the send
    int64_t fade_frames;
} send_command;

static void apply_send_gain(mixer_context *mixer, void *argument)
{
    const send_command *command = argument;
    if (command->gain < 0)
        close_route(mixer, command->send, command->fade_frames);
    else
        set_route_gain(mixer, command->send, command->gain, command->fade_frames);
}

void mixer_send_set_gain(audio_engine *engine, int64_t due_frame, bus_route *send, float gain,
                         int64_t fade_frames)
{
    send_command *command =
        command_queue_add(&engine->queue, due_frame, apply_send_gain, nullptr, sizeof *command);
    *command = (send_command){send, gain, fade_frames};
}

void mixer_send_close(audio_engine *engine, int64_t due_frame, bus_route *send, int64_t fade_frames)
{
    mixer_send_set_gain(engine, due_frame, send, -1, fade_frames);
}
