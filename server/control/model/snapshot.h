// Snapshots: named sets of overrides, with a weight. The scene owns them. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_SNAPSHOT_H
#define VOLTEX_CONTROL_MODEL_SNAPSHOT_H

#include "control/core/command_context.h"

[[nodiscard]] bool snapshot_create(command_context *context, const msg_snapshot_create *params);
void snapshot_destroy(snapshot_state *self);

// Blends the snapshot's overrides into their buses and effects.
void snapshot_set_weight(command_context *context, snapshot_state *snapshot, float weight,
                         float fade_seconds);

#endif
