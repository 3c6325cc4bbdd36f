#include "control/model/bus.h"
#include "base/memory.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"
#include "control/model/bus_removal.h"
#include "control/model/voice.h"
#include "control/model/voice_position.h"

#include <stdlib.h>

static bus_state *find_parent(command_context *context, const msg_bus_settings *settings,
                              bus_state *default_parent)
{
    return settings->present & MSG_BUS_SETTINGS_PARENT ? bus_find(context, &settings->parent)
                                                       : default_parent;
}

static void change_volume(command_context *context, bus_state *bus,
                          const msg_bus_settings *settings, float fade_seconds)
{
    volume_request request = {
        .volume = settings->present & MSG_BUS_SETTINGS_VOLUME ? &settings->volume : nullptr,
        .is_muted = settings->present & MSG_BUS_SETTINGS_MUTE ? &settings->mute : nullptr,
        .fade_seconds = fade_seconds};
    volume_changes changes =
        volume_changes_begin(context, &bus->header.writes, &bus->volume, request);
    for (const volume_change *change; (change = volume_changes_get_next(&changes));)
        mixer_bus_change_volume(context->control->engine, context->due, bus->engine_bus, change);
}

static void change_flags(command_context *context, bus_state *bus, const msg_bus_settings *settings,
                         float fade_seconds)
{
    uint32_t mask = (settings->present & MSG_BUS_SETTINGS_SOLO ? BUS_FLAG_SOLO : 0) |
                    (settings->present & MSG_BUS_SETTINGS_PAUSED ? BUS_FLAG_PAUSED : 0);
    uint32_t flags =
        (settings->solo ? BUS_FLAG_SOLO : 0) | (settings->paused ? BUS_FLAG_PAUSED : 0);
    field_claim claim = context_claim_fields(context, &bus->header.writes, FIELD_SET_FLAGS, mask);
    bus->flags = (bus->flags & ~claim.final_fields) | (flags & claim.final_fields);
    while ((mask = (uint32_t)field_claim_pop_fields(&claim, context->control->engine)))
        mixer_bus_change_flags(context->control->engine, context->due, bus->engine_bus, mask, flags,
                               control_seconds_to_frames(context->control, fade_seconds));
}

bool handle_bus_create(command_context *context, const msg_bus_create *params)
{
    bus_state *parent = find_parent(context, &params->bus_settings, context->scene->master);
    if (!parent || !context_check_name_unused(context, MSG_OBJECT_BUS, &params->bus))
        return false;
    bus_state *bus = bus_create(context, &params->bus, parent);
    if (!bus)
        return false;
    change_volume(context, bus, &params->bus_settings, 0);
    change_flags(context, bus, &params->bus_settings, params->fade);
    if (params->fade > 0)
        mixer_bus_fade_in(context->control->engine, context->due, bus->engine_bus,
                          control_seconds_to_frames(context->control, params->fade));
    return true;
}

bool handle_bus_set(command_context *context, const msg_bus_set *params)
{
    const msg_bus_settings *settings = &params->bus_settings;
    bus_state *bus = bus_find(context, &params->bus);
    if (!bus)
        return false;
    if (settings->present & MSG_BUS_SETTINGS_PARENT) {
        bus_state *parent = bus_find(context, &settings->parent);
        if (!parent || !bus_check_move(context, bus, parent))
            return false;
        if (context_claim_fields(context, &bus->header.writes, FIELD_SET_PARENT, 1).final_fields) {
            bus_move(bus, parent, context->due);
            // An empty change, which gives the fade to any change of solo that the move causes.
            mixer_bus_change_flags(context->control->engine, context->due, bus->engine_bus, 0, 0,
                                   control_seconds_to_frames(context->control, params->fade));
        }
    }
    change_volume(context, bus, settings, params->fade);
    change_flags(context, bus, settings, params->fade);
    if (settings->present & (MSG_BUS_SETTINGS_PARENT | MSG_BUS_SETTINGS_PAUSED))
        voice_positions_update_pauses(context->scene->voices, context->frame);
    return true;
}

bool handle_bus_remove(command_context *context, const msg_bus_remove *params)
{
    bus_state *bus = bus_find(context, &params->bus);
    if (!bus)
        return false;
    if (!bus->parent)
        return set_error(&context->error, ERROR_CODE_PARAMS, "the master bus cannot be removed");
    for (voice_state *voice = context->scene->voices; voice; voice = voice->next) {
        if (voice->bus == bus)
            voice_route(voice, bus->parent, context->due);
    }
    while (bus->children)
        bus_move(bus->children, bus->parent, context->due);
    bus_remove(bus, context->due);
    voice_positions_update_pauses(context->scene->voices, context->frame);
    return true;
}

static msg_bus_info get_bus_info(bus_state *self, const session_state *session,
                                 msg_send_info *sends)
{
    msg_bus_info info = {.present = MSG_BUS_INFO_ALL_FIELDS,
                         .bus = object_get_ref(&self->scene->names, &self->header, session),
                         .volume = self->volume.volume,
                         .mute = self->volume.is_muted,
                         .solo = self->flags & BUS_FLAG_SOLO,
                         .paused = self->flags & BUS_FLAG_PAUSED,
                         .gain = volume_settings_get_gain(&self->volume),
                         .sends.items = sends};
    if (self->parent)
        info.parent = object_get_ref(&self->scene->names, &self->parent->header, session);
    else
        info.present &= ~MSG_BUS_INFO_PARENT;
    for (const send_state *send = self->sends; send; send = send->next_out)
        sends[info.sends.count++] =
            (msg_send_info){MSG_SEND_INFO_ALL_FIELDS,
                            object_get_ref(&self->scene->names, &send->to->header, session),
                            send->volume, send->is_pre_fader};
    return info;
}

bool handle_bus_list(command_context *context, const msg_bus_list *params)
{
    (void)params;
    const resource_usage *used = &context->scene->usage;
    msg_bus_info *buses = memory_allocate(used->counts[RESOURCE_BUSES] + 1, sizeof *buses);
    msg_send_info *sends = memory_allocate(used->counts[RESOURCE_OBJECTS], sizeof *sends);
    msg_bus_list_result result = {.present = MSG_BUS_LIST_RESULT_ALL_FIELDS, .buses.items = buses};
    size_t send_count = 0;
    bus_state *master = context->scene->master;
    for (bus_state *bus = master; bus; bus = bus_get_next(bus, master)) {
        if (bus->is_strip)
            continue;
        buses[result.buses.count] = get_bus_info(bus, context->request.session, sends + send_count);
        send_count += buses[result.buses.count++].sends.count;
    }
    context_reply(context, &result);
    free(buses);
    free(sends);
    return true;
}
