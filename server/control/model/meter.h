// Control's state of the meters on a bus, which owns them. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_METER_H
#define VOLTEX_CONTROL_MODEL_METER_H

#include "control/core/command_context.h"
#include "engine/include/meter_commands.h"

struct meter_state {
    object_header header;
    bus_state *bus;
    mixer_meter *engine_meter;
    bool is_transient;
    meter_state *prev;
    meter_state *next;
};

[[nodiscard]] bool meter_state_create(command_context *context, bus_state *bus,
                                      const msg_meter_add *params);
void meter_state_remove(meter_state *self);

// Removes the transient meters that `session` created on `bus`.
void meters_remove_transient(bus_state *bus, const session_state *session);

// Frees control's state of a meter that the mixer frees with its bus.
void meter_state_destroy(meter_state *self);

msg_meter_levels meter_compute_levels(const control_context *control, const meter_reading *reading);

#endif
