// Overrides: a snapshot's values for buses and effects, and their blend with the base values. The
// snapshot owns them. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_OVERRIDE_H
#define VOLTEX_CONTROL_MODEL_OVERRIDE_H

#include "control/core/object.h"
#include "control/core/types.h"

// One snapshot's values for one bus or effect, which lists its overrides with the newest last.
struct snapshot_override {
    snapshot_state *snapshot;
    bus_state *bus;
    effect_state *effect;
    float volume;
    void *settings; // nullptr if the override has no settings
    bool has_enabled;
    bool is_enabled;
    snapshot_override *prev; // in the bus's or the effect's list
    snapshot_override *next;
    snapshot_override *prev_in_snapshot;
    snapshot_override *next_in_snapshot;
};

struct snapshot_state {
    object_header header;
    scene_state *scene;
    float weight;
    snapshot_override *overrides;
    snapshot_state *prev;
    snapshot_state *next;
};

void override_add(snapshot_state *snapshot, const snapshot_override *values);
void overrides_destroy(snapshot_override **list);

snapshot_blend overrides_blend_volumes(const snapshot_override *list);
bool overrides_blend_enabled(const snapshot_override *list, bool is_enabled);

// Returns the settings to apply after a change of `changes` or of the snapshot weights, and updates
// the effect's base settings. Release the result with free().
void *overrides_blend_settings(effect_state *effect, const void *changes, bool is_for_snapshots);

#endif
