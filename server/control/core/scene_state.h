// The state of a scene: its name, its members and its objects. It is reference-counted, because the
// mixer releases some of those objects after the scene has closed. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_SCENE_STATE_H
#define VOLTEX_CONTROL_CORE_SCENE_STATE_H

#include "control/core/name_table.h"
#include "control/core/quota.h"
#include "engine/include/bus_commands.h"
#include "engine/include/listener.h"
#include "spatial/hrtf.h"

// A connection's private scene is named with this prefix and the session's serial.
#define PRIVATE_SCENE_PREFIX "#"

struct scene_state {
    control_context *control;
    mixer_scene *engine_scene; // nullptr once the scene is closed
    char *name;
    char *user;
    bool is_persistent;
    size_t member_count;
    size_t observer_count; // a subset of the members
    size_t reference_count;
    resource_usage usage;

    name_table names;
    clip_state *clips; // the clips that are not unloaded
    voice_state *voices;
    bus_state *master;
    uint64_t last_visit_serial;
    uint64_t last_bus_serial;
    snapshot_state *snapshots;
    scheduled_command *scheduled_plays;
    scheduled_command *other_scheduled_commands;
    scheduled_command *deferred_commands; // waiting for a bank to load
    int64_t latest_early_frame;           // of the commands handled before they were due
    scene_recorder *recorder;
    bank_state *banks;
    size_t loading_bank_count;
    event_state *events;
    size_t counted_instance_count; // instances that count against their event's limit
    struct scene_subscriber *subscribers;

    listener_state listener;
    bool has_hrtf;
    int64_t hrtf_due_frame;
    uint64_t last_hrtf_serial;
    hrtf_table *custom_hrtf_table; // the source of `custom_hrtf`
    hrtf_set *custom_hrtf;         // nullptr unless hrtf.load has loaded one
    bus_state *reverb_input_bus;   // nullptr until the scene has a reverb bus
    bus_state *reverb_bus;
    float reverb_level;
    int64_t reverb_due_frame; // of the last timed change to the reverb sends
    zone_state *zones;        // newest first
    obstacle_state *obstacles;
    occlusion_updater *occlusion; // nullptr until the scene has an obstacle

    volume_settings volume;
    pending_writes writes; // to the volume and the listener

    scene_state *prev;
    scene_state *next;
};

scene_state *scene_find(const control_context *control, const char *user, const char *name);

scene_state *scene_retain(scene_state *self);
void scene_release(scene_state *self);

void scene_set_subscribed(scene_state *self, session_state *session, bool is_subscribed);
bool scene_has_subscriber(const scene_state *self, const session_state *session);
void scene_notify_subscribers(const scene_state *self, const session_state *excluded_session,
                              uint16_t opcode, const void *params);

// Sends a notification to `creator` and to the scene's subscribers.
void scene_notify(const scene_state *self, const session_state *creator, uint16_t opcode,
                  const void *params);

#endif
