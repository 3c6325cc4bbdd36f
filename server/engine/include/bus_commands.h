// Commands that create, change and close the mixer's buses and sends. Control thread only. The
// engine owns every bus and route, and frees it some time after it is closed, or with its scene.
#ifndef VOLTEX_ENGINE_INCLUDE_BUS_COMMANDS_H
#define VOLTEX_ENGINE_INCLUDE_BUS_COMMANDS_H

#include "engine/include/engine.h"

typedef struct mixer_scene mixer_scene;
typedef struct mixer_bus mixer_bus;
typedef struct bus_route bus_route;
typedef struct bus_insert bus_insert;
typedef struct mixer_meter mixer_meter;

// `parent` is nullptr for the scene's master bus, which must be its first bus, and for its reverb
// input bus. A voice bus is private to one voice, and holds that voice's effects, sends and meters.
mixer_bus *mixer_bus_create(audio_engine *engine, mixer_scene *scene, mixer_bus *parent,
                            bool is_voice_bus);
size_t mixer_bus_get_memory_bytes(const audio_engine *engine);

// Frees `bus` once the tails of its effects have ended. No voice, bus or send may still output to
// `bus`, and no later command may refer to it.
void mixer_bus_close(audio_engine *engine, mixer_bus *bus);

void mixer_bus_move(audio_engine *engine, int64_t due_frame, mixer_bus *bus, mixer_bus *parent);
void mixer_bus_change_volume(audio_engine *engine, int64_t due_frame, mixer_bus *bus,
                             const volume_change *change);

// Sets the gain of a new bus to 0, and fades to the gain that its settings give at `due_frame`.
void mixer_bus_fade_in(audio_engine *engine, int64_t due_frame, mixer_bus *bus,
                       int64_t fade_frames);

// The descendants of a bus inherit its solo and pause flags.
enum : uint32_t {
    BUS_FLAG_SOLO = 1U << 0U,
    BUS_FLAG_PAUSED = 1U << 1U,
    BUS_FLAG_REMOVED = 1U << 2U, // the bus's other flags are ignored
};

// Copies the bits of `flags` that `mask` selects. A change of solo fades over `fade_frames`.
void mixer_bus_change_flags(audio_engine *engine, int64_t due_frame, mixer_bus *bus, uint32_t mask,
                            uint32_t flags, int64_t fade_frames);

// Creates a send with a gain of 0.
bus_route *mixer_send_create(audio_engine *engine, mixer_bus *from, mixer_bus *to,
                             bool is_pre_fader);

// Like mixer_send_create(), from a scene's reverb input bus to one reverb bus.
bus_route *mixer_send_create_for_reverb(audio_engine *engine, mixer_bus *reverb_input_bus,
                                        mixer_bus *reverb);
void mixer_send_set_gain(audio_engine *engine, int64_t due_frame, bus_route *send, float gain,
                         int64_t fade_frames);

// Fades `send` out and frees it. No later command may refer to it.
void mixer_send_close(audio_engine *engine, int64_t due_frame, bus_route *send,
                      int64_t fade_frames);

#endif
