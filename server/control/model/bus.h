// Control's state of a scene's tree of buses and the sends between them. A voice with effects,
// sends or meters gets a private, unnamed bus for them, called its strip. The scene owns its buses.
// Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_BUS_H
#define VOLTEX_CONTROL_MODEL_BUS_H

#include "control/core/volume_changes.h"

#define MASTER_BUS "master"

// The sets of fields in a bus's pending writes.
enum : uint64_t {
    FIELD_SET_FLAGS = FIELD_SET_VOLUME + 1,
    FIELD_SET_PARENT,
    FIELD_SET_SENDS, // plus the serial of the send's destination
};

typedef struct send_state {
    bus_route *engine_route;
    bus_state *from;
    bus_state *to;
    float volume;
    bool is_pre_fader;
    struct send_state *prev_out;
    struct send_state *next_out;
    struct send_state *prev_in;
    struct send_state *next_in;
} send_state;

struct bus_state {
    object_header header;
    scene_state *scene;
    mixer_bus *engine_bus;
    bus_state *parent;
    bus_state *children;
    bus_state *prev; // in the parent's `children`
    bus_state *next;
    int64_t route_due_frame;     // of the last timed change of parent
    int64_t snapshots_due_frame; // of the last timed change to the snapshot blend
    uint64_t serial;             // unique in the scene, from 1
    bool is_strip;
    voice_state *strip_voice;

    volume_settings volume;
    uint32_t flags; // a mask of BUS_FLAG_*
    snapshot_override *overrides;

    send_state *sends;
    send_state *returns;
    effect_state *effects;
    effect_state *sidechain_users; // the effects that use this bus as their side-chain
    meter_state *meters;
    uint64_t visit_serial;
    float reverb_power; // an accumulator for zones_update()
};

bus_state *bus_create_master(scene_state *scene);

// Creates the bus, outside the tree, whose sends carry the 3D voices to the reverb buses.
bus_state *bus_create_reverb_input(scene_state *scene);

// On failure these set the context's error, and return nullptr or false. `ref` is nullptr for a
// strip.
bus_state *bus_create(command_context *context, const msg_ref *ref, bus_state *parent);
bus_state *bus_find(command_context *context, const msg_ref *ref);
[[nodiscard]] bool bus_check_connection(command_context *context, const bus_state *from,
                                        bus_state *to);
[[nodiscard]] bool bus_check_move(command_context *context, bus_state *bus, bus_state *parent);

// Closes `bus` if it is a strip with no effects, sends or meters. Call it when a command is
// rejected after bus_resolve_choice().
void bus_close_if_unused_strip(bus_state *bus);

void bus_move(bus_state *self, bus_state *parent, int64_t due);

// Recomputes the snapshot blend after a snapshot's weight has changed.
void bus_update_snapshots(bus_state *self, int64_t due, int64_t fade_frames);

// Describes a bus for a message. A strip is described as its voice.
object_description bus_describe(const bus_state *self);

// Returns whether the bus or one of its ancestors is paused.
bool bus_is_paused(const bus_state *self);

// Returns the next bus in pre-order, or nullptr after the last descendant of `root`.
bus_state *bus_get_next(const bus_state *self, const bus_state *root);

send_state *send_find(const bus_state *from, const bus_state *to);
[[nodiscard]] bool send_check_create(command_context *context, const bus_state *from,
                                     bus_state *to);

// Call it only after send_check_create(), or to replace a send.
send_state *send_create(bus_state *from, bus_state *to, bool is_pre_fader);

// A scene has at most one such send for each bus, so these count against no quota.
void send_create_for_reverb(bus_state *reverb_input_bus, bus_state *reverb_bus);
void send_close(send_state *self, int64_t due, int64_t fade_frames);

// Routes a voice to `bus`, through its strip if it has one. The move must have been checked.
void voice_route(voice_state *self, bus_state *bus, int64_t due);

// Frees control's state of a send whose route the mixer frees with its bus.
void send_destroy(send_state *self);

// Frees control's state of a bus that nothing refers to any more.
void bus_free(bus_state *self);

#endif
