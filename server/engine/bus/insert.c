#include "engine/bus/insert.h"

#include "engine/bus/route_gain.h"
#include "engine/core/mixer_context.h"

#include <utlist.h>

void insert_set_sidechain(bus_insert *insert, mixer_bus *sidechain)
{
    if (insert->sidechain)
        insert->sidechain->sidechain_user_count--;
    if (sidechain)
        sidechain->sidechain_user_count++;
    insert->sidechain = sidechain;
}

static void remove_insert(mixer_context *mixer, bus_insert *insert)
{
    insert_set_sidechain(insert, nullptr);
    DL_DELETE(insert->bus->inserts, insert);
    insert->bus = nullptr;
    mixer_push_event(mixer, &insert->removal_event);
}

void insert_chain_remove_all(mixer_context *mixer, mixer_bus *bus)
{
    while (bus->inserts)
        remove_insert(mixer, bus->inserts);
}

int64_t insert_get_effect_frame(const mixer_context *mixer, const bus_insert *insert)
{
    return mixer->block_start - insert->paused_frames;
}

static void process_effect(mixer_context *mixer, bus_insert *insert)
{
    mixer_bus *bus = insert->bus;
    uint32_t frames = mixer->config.block_frames;
    effect_buffers buffers = {.planes = bus->buffer.planes};
    if (insert->sidechain) {
        route_gain gain = ROUTE_GAIN_UNITY;
        if (insert->sidechain->buffer.filled_frames)
            gain = route_gain_compute_bypassed(mixer, insert->sidechain, bus,
                                               &insert->sidechain_history);
        buffers.sidechain = route_gain_scale(gain, mixer, &insert->sidechain->buffer);
    }
    for (aux_channel channel = 0; channel < AUX_CHANNEL_COUNT; channel++) {
        buffers.aux_planes[channel] = bus->aux[channel].planes[0];
        buffers.has_aux_signal[channel] = bus->aux[channel].filled_frames;
    }
    if (effect_process(insert->effect, &buffers, insert_get_effect_frame(mixer, insert)))
        block_buffer_mark_filled(&bus->buffer, frames);
    for (aux_channel channel = 0; channel < AUX_CHANNEL_COUNT; channel++)
        block_buffer_mark_filled(&bus->aux[channel], buffers.has_aux_signal[channel] ? frames : 0);
}

static void process_insert(mixer_context *mixer, bus_insert *insert)
{
    mixer_bus *bus = insert->bus;
    uint32_t frames = mixer->config.block_frames;
    int64_t start = insert_get_effect_frame(mixer, insert);
    bool has_input =
        bus->buffer.filled_frames || (insert->sidechain && insert->sidechain->buffer.filled_frames);
    if (!has_input && effect_is_idle(insert->effect, start)) {
        bool is_changing = insert->change_frame >= bus->pause_frame &&
                           mixer->block_start < insert->change_end_frame;
        if (bus->is_paused && !is_changing && !insert->is_closing)
            insert->paused_frames += frames;
        return;
    }
    process_effect(mixer, insert);
    if (effect_has_tail(insert->effect, start + frames)) {
        bus->has_tail = true;
        mixer_extend_sound_end(mixer, mixer->now + frames);
    }
}

void insert_chain_process(mixer_context *mixer, mixer_bus *bus)
{
    bus_insert *insert = nullptr;
    bus_insert *next = nullptr;
    DL_FOREACH_SAFE (bus->inserts, insert, next) {
        process_insert(mixer, insert);
        int64_t end = insert_get_effect_frame(mixer, insert) + mixer->config.block_frames;
        if (insert->is_closing && effect_is_bypassed(insert->effect, end))
            remove_insert(mixer, insert);
    }
}

bool insert_chain_has_wet_path(const mixer_bus *bus)
{
    const bus_insert *insert = bus->inserts;
    while (insert && !effect_has_wet_path(insert->effect))
        insert = insert->next;
    return insert;
}
