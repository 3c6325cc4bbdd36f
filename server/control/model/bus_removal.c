#include "control/model/bus_removal.h"

#include "control/model/bus.h"
#include "control/model/effect.h"
#include "control/model/meter.h"
#include "control/model/override.h"
#include "control/model/zone.h"

// Frees control's state of the bus and of everything on it. The mixer frees its own objects.
static void destroy_bus(bus_state *self)
{
    // NOLINTBEGIN(clang-analyzer-unix.Malloc): each call takes the head off the list
    while (self->sends)
        send_destroy(self->sends);
    while (self->returns)
        send_destroy(self->returns);
    // NOLINTEND(clang-analyzer-unix.Malloc)
    while (self->sidechain_users)
        effect_state_set_sidechain(self->sidechain_users, nullptr);
    while (self->effects)
        effect_state_detach(self->effects);
    while (self->meters)
        meter_state_destroy(self->meters);
    overrides_destroy(&self->overrides);
    if (!self->is_strip)
        zones_remove_bus(self->scene, self);
    bus_free(self);
}

void bus_remove(bus_state *self, int64_t due)
{
    while (self->returns)
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): each call takes the head off the list
        send_close(self->returns, due, 0);
    while (self->sidechain_users)
        effect_state_remove_sidechain(self->sidechain_users, due);
    if (!self->is_strip)
        mixer_bus_change_flags(self->scene->control->engine, due, self->engine_bus,
                               BUS_FLAG_REMOVED, BUS_FLAG_REMOVED, 0);
    mixer_bus_close(self->scene->control->engine, self->engine_bus);
    destroy_bus(self);
}

void buses_release(bus_state *master)
{
    for (bus_state *bus = master; bus;) {
        bus_state *parent = bus->parent;
        if (bus->children) {
            bus = bus->children;
        } else {
            destroy_bus(bus);
            bus = parent;
        }
    }
}
