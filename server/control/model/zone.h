// Reverb zones, and the sends from 3D voices to the reverb buses. The scene owns its zones. Event
// loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_ZONE_H
#define VOLTEX_CONTROL_MODEL_ZONE_H

#include "control/model/shape.h"

struct zone_state {
    object_header header;
    shape_transform shape;
    float blend_distance;
    bus_state *reverb_bus; // nullptr for a zone without reverb
    float level;
    zone_state *prev;
    zone_state *next;
};

// Changes a zone, or creates one with the name in `ref` if `zone_entry` is nullptr.
[[nodiscard]] bool zone_set(command_context *context, zone_state *zone_entry, const msg_ref *ref,
                            const msg_shape *shape, const msg_zone_settings *settings);
void zone_destroy(scene_state *scene, zone_state *self);

// Sets the gain of each send to a reverb bus from the listener's position.
void zones_update(const command_context *context);

// Clears every reference to `bus` as a reverb bus.
void zones_remove_bus(scene_state *scene, const bus_state *bus);
void zones_release(scene_state *scene);

#endif
