// Peak and RMS meters, which measure a bus over consecutive intervals. Control thread only. The
// engine owns every meter, and frees it after it is closed, or with its bus.
#ifndef VOLTEX_ENGINE_INCLUDE_METER_COMMANDS_H
#define VOLTEX_ENGINE_INCLUDE_METER_COMMANDS_H

#include "engine/include/bus_commands.h"

typedef struct meter_reading {
    int64_t end_frame;
    uint32_t channels;
    float peaks[LAYOUT_MAX_CHANNELS];
    float energies[LAYOUT_MAX_CHANNELS]; // mean squares
} meter_reading;

typedef void (*meter_callback)(void *user, const meter_reading *reading);

// Intervals end on block boundaries. `callback` may be nullptr. It receives each reading, except
// those that end before control has dispatched the previous one.
mixer_meter *mixer_meter_create(audio_engine *engine, int64_t due_frame, mixer_bus *bus,
                                int64_t interval_frames, meter_callback callback, void *user);

// Stops all further calls of the meter's callback.
void mixer_meter_unsubscribe(mixer_meter *meter);
void mixer_meter_close(audio_engine *engine, mixer_meter *meter);

// Passes the reading of the last complete interval to `callback`.
void mixer_meter_query(audio_engine *engine, int64_t due_frame, mixer_meter *meter,
                       meter_callback callback, void *user);

#endif
