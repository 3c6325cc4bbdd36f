// The mixer's state for the effects on a bus. The control thread allocates and frees an insert, in
// commands/insert_commands.c. Only the mixer thread uses it in between.
#ifndef VOLTEX_ENGINE_BUS_INSERT_H
#define VOLTEX_ENGINE_BUS_INSERT_H

#include "engine/bus/bus.h"
#include "engine/include/insert_commands.h"

struct bus_insert {
    effect_instance *effect;
    mixer_bus *bus; // nullptr once the insert is removed
    mixer_bus *sidechain;
    route_gain_history sidechain_history;
    int64_t paused_frames; // how far the effect's clock is behind the mixer's
    int64_t change_frame;  // start of the fade of the last change
    int64_t change_end_frame;
    bool is_enabled;
    bool is_closing;
    bus_insert *prev;
    bus_insert *next;
    mixer_event removal_event;
    void (*on_released)(void *user);
    void *user;
};

// Returns the start of the current block on the effect's clock, which stops while the bus is paused
// and silent. A fade that began before the pause therefore resumes where it stopped.
int64_t insert_get_effect_frame(const mixer_context *mixer, const bus_insert *insert);

// `sidechain` may be nullptr. A bus is not removed while it is a side-chain, even if it is closed.
void insert_set_sidechain(bus_insert *insert, mixer_bus *sidechain);

// Runs the block of `bus` through its effects, and skips idle ones. Their side-chains must already
// have been processed.
void insert_chain_process(mixer_context *mixer, mixer_bus *bus);

// Returns every insert of `bus` to the control thread.
void insert_chain_remove_all(mixer_context *mixer, mixer_bus *bus);

// Returns whether `bus` has a reverb or a convolver, enabled or not.
bool insert_chain_has_wet_path(const mixer_bus *bus);

#endif
