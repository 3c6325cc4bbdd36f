#include "engine/include/insert_commands.h"

#include "base/memory.h"
#include "dsp/spectrum.h"
#include "engine/bus/insert.h"
#include "engine/core/mixer_context.h"

#include <stdlib.h>
#include <utlist.h>

effect_format engine_get_effect_format(const audio_engine *engine)
{
    const engine_config *config = &engine->mixer.config;
    return (effect_format){config->simd, config->rate, config->block_frames,
                           config->speakers->channels, config->speakers->speakers};
}

static void release_insert(void *object)
{
    bus_insert *insert = object;
    insert->on_released(insert->user);
    free(insert);
}

static void on_insert_removed(audio_engine *engine, mixer_event *event)
{
    engine_defer_free(engine, release_insert, CONTAINER_OF(event, bus_insert, removal_event));
}

static void apply_add(mixer_context *, void *argument)
{
    bus_insert *insert = argument;
    bus_insert *next = insert->next;
    if (next)
        DL_PREPEND_ELEM(insert->bus->inserts, next, insert);
    else
        DL_APPEND(insert->bus->inserts, insert);
}

bus_insert *insert_create(audio_engine *engine, mixer_bus *bus, bus_insert *next,
                          effect_instance *effect, void (*on_released)(void *user), void *user)
{
    bus_insert *insert = memory_allocate(1, sizeof *insert);
    *insert = (bus_insert){.effect = effect,
                           .bus = bus,
                           .next = next,
                           .removal_event.on_dispatch = on_insert_removed,
                           .on_released = on_released,
                           .user = user};
    command_queue_add_call(&engine->queue, DUE_NOW, apply_add, insert);
    return insert;
}

static int64_t round_up_to_block(const audio_engine *engine, int64_t due_frame)
{
    int64_t block_frames = engine->mixer.config.block_frames;
    return due_frame == DUE_NOW ? due_frame
                                : (due_frame + block_frames - 1) / block_frames * block_frames;
}

static void set_enabled(const mixer_context *mixer, bus_insert *insert, bool is_enabled,
                        float fade_seconds)
{
    if (is_enabled == insert->is_enabled)
        return;
    bool is_immediate = fade_seconds == 0 && bus_is_silent(mixer, insert->bus);
    effect_set_enabled(insert->effect, is_enabled, is_immediate ? EFFECT_NO_FADE : fade_seconds,
                       insert_get_effect_frame(mixer, insert));
    insert->is_enabled = is_enabled;
}

static void apply_close(mixer_context *mixer, void *argument)
{
    bus_insert *insert = argument;
    if (insert->bus)
        set_enabled(mixer, insert, false, 0);
    insert->is_closing = true;
}

void insert_close(audio_engine *engine, int64_t due_frame, bus_insert *insert)
{
    command_queue_add_call(&engine->queue, round_up_to_block(engine, due_frame), apply_close,
                           insert);
}

typedef struct update_command {
    insert_update update;
    bool is_applied;
} update_command;

static void apply_update(mixer_context *mixer, void *argument)
{
    update_command *command = argument;
    const insert_update *update = &command->update;
    bus_insert *insert = update->target;
    if (command->is_applied || insert->is_closing || !insert->bus)
        return;
    command->is_applied = true;
    insert->change_frame = mixer->now;
    insert->change_end_frame =
        mixer->now + (int64_t)(update->fade_seconds * (float)mixer->config.rate);
    if (update->change)
        effect_apply_change(insert->effect, update->change, insert_get_effect_frame(mixer, insert));
    insert_set_sidechain(insert, update->sidechain);
    set_enabled(mixer, insert, update->is_enabled, update->fade_seconds);
}

// Lets a voice and its effect start on the same frame within a block.
static void apply_update_if_silent(mixer_context *mixer, void *argument)
{
    const mixer_bus *bus = ((update_command *)argument)->update.target->bus;
    if (bus && bus_is_silent(mixer, bus))
        apply_update(mixer, argument);
}

static void apply_update_at_boundary(mixer_context *mixer, void *argument)
{
    apply_update(mixer, *(update_command **)argument);
}

static void complete_update(void *argument)
{
    update_command *command = *(update_command **)argument;
    command->update.on_applied(command->update.user, command->update.change);
    free(command);
}

void insert_queue_update(audio_engine *engine, int64_t due_frame, const insert_update *update)
{
    update_command *command = memory_allocate(1, sizeof *command);
    command->update = *update;
    int64_t boundary = round_up_to_block(engine, due_frame);
    if (due_frame != boundary)
        command_queue_add_call(&engine->queue, due_frame, apply_update_if_silent, command);
    *(update_command **)command_queue_add(&engine->queue, boundary, apply_update_at_boundary,
                                          complete_update, sizeof(update_command *)) = command;
}

typedef struct status_query {
    const bus_insert *insert;
    insert_report_callback callback;
    void *user;
    float *captured;
    insert_report report;
} status_query;

static void apply_query(mixer_context *mixer, void *argument)
{
    status_query *query = argument;
    const effect_instance *effect = query->insert->effect;
    query->report =
        (insert_report){effect_get_status(effect, insert_get_effect_frame(mixer, query->insert)),
                        query->captured, effect_capture_samples(effect, query->captured)};
}

static void complete_query(void *argument)
{
    const status_query *query = argument;
    query->callback(query->user, &query->report);
    free(query->captured);
}

void insert_query(audio_engine *engine, int64_t due_frame, bus_insert *insert,
                  insert_report_callback callback, void *user)
{
    status_query *query = command_queue_add(&engine->queue, round_up_to_block(engine, due_frame),
                                            apply_query, complete_query, sizeof *query);
    *query = (status_query){.insert = insert,
                            .callback = callback,
                            .user = user,
                            .captured = memory_allocate(SPECTRUM_MAX_SIZE, sizeof(float))};
}
