// Control's state of an effect. Its changes and queries run in order: a change may wait for its
// clip or for a worker thread, and the later ones wait behind it. It is reference-counted. Event
// loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_EFFECT_H
#define VOLTEX_CONTROL_MODEL_EFFECT_H

#include "control/core/command_context.h"
#include "engine/include/insert_commands.h"

typedef struct effect_job effect_job;

struct effect_state {
    object_header header;
    scene_state *scene;
    bus_state *bus; // nullptr once the effect is removed
    const effect_type *type;
    effect_instance *processor;
    bus_insert *engine_insert;
    size_t reference_count;
    uint64_t memory_bytes;

    bool is_enabled; // without snapshots
    bool is_active;  // with snapshots, as last sent to the mixer
    bool is_initialized;
    bool is_transient;
    bool is_blocked; // a replay delays the prepared change until the recorded frame
    int64_t last_due_frame;
    bus_state *sidechain;
    void *base_settings;        // the settings without snapshots; nullptr while none is active
    uint64_t overridden_fields; // the fields that snapshots have changed
    snapshot_override *overrides;
    effect_job *jobs;

    effect_state *prev; // in the bus's chain
    effect_state *next;
    effect_state *prev_sidechain_user;
    effect_state *next_sidechain_user;
};

// Inserts a disabled effect at `index`. Sets the context's error and returns nullptr on failure.
effect_state *effect_state_create(command_context *context, const msg_ref *ref,
                                  const effect_type *type, bus_state *bus, size_t index);

typedef struct effect_change_params {
    const void *settings; // the type's settings struct, which is copied; nullptr for no change
    clip_state *kernel;   // the clip in the settings, or nullptr
    bus_state *sidechain; // the side-chain in the settings; the effect's own bus removes it
    bool sets_enabled;
    bool is_enabled;
    bool is_for_snapshots;
    float fade_seconds;
} effect_change_params;

// Replies to the command, unless the change is for snapshots. If an effect's first change fails,
// the effect is removed.
void effect_state_change(command_context *context, effect_state *effect,
                         effect_change_params params);

// Receives the effect's state after all earlier changes. `report` is nullptr if it has been
// removed.
typedef void (*effect_report_callback)(pending_request *request, const effect_state *about,
                                       const insert_report *report, const void *params);
void effect_state_query(command_context *context, effect_state *effect,
                        effect_report_callback callback, const void *params, size_t params_size);

void effect_state_set_blocked(effect_state *self, bool is_blocked, int64_t due);
void effect_state_set_sidechain(effect_state *self, bus_state *sidechain);
void effect_state_remove_sidechain(effect_state *self, int64_t due);

void effect_state_remove(effect_state *self, int64_t due);

void effects_remove_transient(bus_state *bus, const session_state *session);

// Detaches the effect from its bus and its name, without a command to the mixer.
void effect_state_detach(effect_state *self);

#endif
