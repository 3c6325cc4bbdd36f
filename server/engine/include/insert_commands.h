// Commands for the effects on a bus. Control thread only. A change takes effect on the first block
// boundary at or after its due frame, or on the due frame itself if the bus is silent. The engine
// owns each insert, and control owns the effect in it.
#ifndef VOLTEX_ENGINE_INCLUDE_INSERT_COMMANDS_H
#define VOLTEX_ENGINE_INCLUDE_INSERT_COMMANDS_H

#include "effects/effect.h"
#include "engine/include/bus_commands.h"

effect_format engine_get_effect_format(const audio_engine *engine);

// Inserts `effect`, disabled, before `next`, or last if `next` is nullptr. `on_released` is called
// once the mixer no longer uses `effect`, after the insert or its bus has been closed.
bus_insert *insert_create(audio_engine *engine, mixer_bus *bus, bus_insert *next,
                          effect_instance *effect, void (*on_released)(void *user), void *user);

// Fades the effect out, including its tail. No later command may refer to `insert`.
void insert_close(audio_engine *engine, int64_t due_frame, bus_insert *insert);

typedef struct insert_update {
    bus_insert *target;
    effect_change *change; // already prepared; nullptr keeps the current settings
    mixer_bus *sidechain;  // replaces the current side-chain; nullptr for none
    bool is_enabled;
    float fade_seconds;
    void (*on_applied)(void *user, effect_change *change);
    void *user;
} insert_update;

void insert_queue_update(audio_engine *engine, int64_t due_frame, const insert_update *update);

typedef struct insert_report {
    effect_status status;
    const float *captured; // an analyzer's latest frames; valid only during the callback
    uint32_t captured_frames;
} insert_report;

typedef void (*insert_report_callback)(void *user, const insert_report *report);
void insert_query(audio_engine *engine, int64_t due_frame, bus_insert *insert,
                  insert_report_callback callback, void *user);

#endif
