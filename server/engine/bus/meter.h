// The mixer's state for the meters on a bus. The control thread allocates and frees a meter, in
// commands/meter_commands.c. The functions are for the mixer thread.
#ifndef VOLTEX_ENGINE_BUS_METER_H
#define VOLTEX_ENGINE_BUS_METER_H

#include "engine/core/mixer_event.h"
#include "engine/include/meter_commands.h"

struct mixer_meter {
    mixer_bus *bus; // nullptr once the meter is removed
    int64_t interval_frames;
    int64_t interval_end_frame; // 0 until the meter starts
    int64_t measured_frames;
    bool has_callback;
    float peaks[LAYOUT_MAX_CHANNELS];
    double energy_sums[LAYOUT_MAX_CHANNELS];
    meter_reading last_reading;
    mixer_meter *prev;
    mixer_meter *next;
    mixer_event removal_event;

    // The control thread owns `published` while `can_publish` is false, and always owns `callback`.
    atomic_bool can_publish;
    meter_reading published;
    mixer_event reading_event;
    meter_callback callback;
    void *user;
};

// Adds the current block of `bus` to each of its meters.
void meter_process_all(mixer_context *mixer, mixer_bus *bus);

// Returns `meter` to the control thread, unless it has been removed already.
void meter_remove(mixer_context *mixer, mixer_meter *meter);
void meter_remove_all(mixer_context *mixer, mixer_bus *bus);

#endif
