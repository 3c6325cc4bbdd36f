#include "engine/include/meter_commands.h"

#include "base/memory.h"
#include "engine/bus/bus.h"
#include "engine/bus/meter.h"
#include "engine/core/mixer_context.h"

#include <stdlib.h>
#include <utlist.h>

static void on_reading(audio_engine *, mixer_event *event)
{
    mixer_meter *meter = CONTAINER_OF(event, mixer_meter, reading_event);
    if (meter->callback) {
        meter->callback(meter->user, &meter->published);
        atomic_store(&meter->can_publish, true);
    }
}

static void on_meter_removed(audio_engine *engine, mixer_event *event)
{
    engine_defer_free(engine, free, CONTAINER_OF(event, mixer_meter, removal_event));
}

static void apply_add(mixer_context *, void *argument)
{
    mixer_meter *meter = argument;
    DL_APPEND(meter->bus->meters, meter);
}

static void apply_start(mixer_context *mixer, void *argument)
{
    mixer_meter *meter = argument;
    meter->interval_end_frame = mixer->now + meter->interval_frames;
}

mixer_meter *mixer_meter_create(audio_engine *engine, int64_t due_frame, mixer_bus *bus,
                                int64_t interval_frames, meter_callback callback, void *user)
{
    mixer_meter *meter = memory_allocate(1, sizeof *meter);
    meter->bus = bus;
    meter->interval_frames = interval_frames;
    meter->last_reading.channels = engine->mixer.config.speakers->channels;
    meter->removal_event.on_dispatch = on_meter_removed;
    meter->reading_event.on_dispatch = on_reading;
    meter->callback = callback;
    meter->user = user;
    meter->has_callback = callback != nullptr;
    atomic_init(&meter->can_publish, callback != nullptr);
    command_queue_add_call(&engine->queue, DUE_NOW, apply_add, meter);
    command_queue_add_call(&engine->queue, due_frame, apply_start, meter);
    return meter;
}

void mixer_meter_unsubscribe(mixer_meter *meter)
{
    meter->callback = nullptr;
}

static void apply_close(mixer_context *mixer, void *argument)
{
    meter_remove(mixer, argument);
}

void mixer_meter_close(audio_engine *engine, mixer_meter *meter)
{
    mixer_meter_unsubscribe(meter);
    command_queue_add_call(&engine->queue, command_queue_get_latest_due_frame(&engine->queue),
                           apply_close, meter);
}

typedef struct reading_query {
    const mixer_meter *meter;
    meter_callback callback;
    void *user;
    meter_reading reading;
} reading_query;

static void apply_query(mixer_context *, void *argument)
{
    reading_query *query = argument;
    query->reading = query->meter->last_reading;
}

static void complete_query(void *argument)
{
    const reading_query *query = argument;
    query->callback(query->user, &query->reading);
}

void mixer_meter_query(audio_engine *engine, int64_t due_frame, mixer_meter *meter,
                       meter_callback callback, void *user)
{
    reading_query *query =
        command_queue_add(&engine->queue, due_frame, apply_query, complete_query, sizeof *query);
    *query = (reading_query){.meter = meter, .callback = callback, .user = user};
}
