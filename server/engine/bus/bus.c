#include "engine/bus/bus.h"

#include "engine/core/scene_state.h"

bool bus_is_silent(const mixer_context *mixer, const mixer_bus *bus)
{
    int64_t first_voice_frame = bus->scene->first_real_voice_frame;
    return !bus->had_signal &&
           (first_voice_frame < mixer->block_start || first_voice_frame >= mixer->now);
}

int64_t bus_get_fade_frames(const mixer_context *mixer, const mixer_bus *bus,
                            int64_t requested_frames)
{
    return requested_frames > mixer->ramp_frames || bus_is_silent(mixer, bus) ? requested_frames
                                                                              : mixer->ramp_frames;
}

bool bus_contains(const mixer_bus *bus, const mixer_bus *other)
{
    while (other && other != bus)
        other = other->parent;
    return other;
}

void bus_set_paused(const mixer_context *mixer, mixer_bus *bus, bool is_paused)
{
    if (is_paused == bus->is_paused)
        return;
    bus->is_paused = is_paused;
    bus->pause_frame = mixer->now;
    fader_set_suspended(&bus->volume, mixer, is_paused);
    fader_set_suspended(&bus->voices_gain, mixer, is_paused);
    for (bus_route *output = bus->outputs; output; output = output->next_out)
        fader_set_suspended(&output->gain, mixer, is_paused);
}

uint32_t bus_get_inherited_flags(const mixer_bus *bus)
{
    uint32_t flags = 0;
    for (; bus; bus = bus->parent)
        flags |= bus->flags;
    return flags;
}

// Solo silences voices and not buses, so a solo bus stays audible through its ancestors and sends.
bool bus_resolve_flags(const mixer_context *mixer, mixer_bus *buses, int64_t fade_frames)
{
    bool has_solo = false;
    for (const mixer_bus *bus = buses; bus; bus = bus->next)
        has_solo |= (bus->flags & (BUS_FLAG_SOLO | BUS_FLAG_REMOVED)) == BUS_FLAG_SOLO;
    bool has_pause_changed = false;
    for (mixer_bus *bus = buses; bus; bus = bus->next) {
        if (bus->is_voice_bus)
            continue;
        uint32_t flags = bus_get_inherited_flags(bus);
        bool is_paused = (flags & BUS_FLAG_PAUSED) && !(bus->flags & BUS_FLAG_REMOVED);
        has_pause_changed |= is_paused != bus->is_paused;
        bus_set_paused(mixer, bus, is_paused);
        bool is_silenced = has_solo && !(flags & BUS_FLAG_SOLO);
        if (is_silenced != bus->is_silenced)
            fader_set_target(&bus->voices_gain, mixer, is_silenced ? 0 : 1,
                             bus_get_fade_frames(mixer, bus, fade_frames));
        bus->is_silenced = is_silenced;
    }
    return has_pause_changed;
}
