#include "control/model/zone.h"

#include "base/memory.h"
#include "control/model/bus.h"
#include "spatial/propagation.h"

#include <math.h>
#include <stdlib.h>
#include <utlist.h>

static void add_power(scene_state *scene, bus_state *reverb_bus, float power)
{
    if (!reverb_bus || power == 0)
        return;
    if (!scene->reverb_input_bus)
        scene->reverb_input_bus = bus_create_reverb_input(scene);
    reverb_bus->reverb_power += power;
    if (!send_find(scene->reverb_input_bus, reverb_bus))
        send_create_for_reverb(scene->reverb_input_bus, reverb_bus);
}

// The newest zone takes its weight first, and each older zone takes its weight of the remainder.
// Reverbs are uncorrelated, so the weights apply to power.
void zones_update(const command_context *context)
{
    scene_state *scene = context->scene;
    float remaining_weight = 1;
    for (const zone_state *zone_entry = scene->zones; zone_entry && remaining_weight > 0;
         zone_entry = zone_entry->next) {
        zone region = {shape_get_transform(&zone_entry->shape), zone_entry->shape.is_sphere,
                       zone_entry->shape.half_size, zone_entry->blend_distance};
        float weight = remaining_weight * zone_compute_weight(&region, scene->listener.position);
        add_power(scene, zone_entry->reverb_bus, weight * zone_entry->level * zone_entry->level);
        remaining_weight -= weight;
    }
    add_power(scene, scene->reverb_bus,
              remaining_weight * scene->reverb_level * scene->reverb_level);
    for (send_state *send = scene->reverb_input_bus ? scene->reverb_input_bus->sends : nullptr;
         send; send = send->next_out) {
        float volume = sqrtf(send->to->reverb_power);
        if (volume != send->volume)
            mixer_send_set_gain(context->control->engine,
                                serialize_due_frame(&scene->reverb_due_frame, context->due),
                                send->engine_route, volume, 0);
        send->volume = volume;
        send->to->reverb_power = 0;
    }
}

void zones_remove_bus(scene_state *scene, const bus_state *bus)
{
    if (scene->reverb_bus == bus)
        scene->reverb_bus = nullptr;
    for (zone_state *zone_entry = scene->zones; zone_entry; zone_entry = zone_entry->next)
        zone_entry->reverb_bus = zone_entry->reverb_bus == bus ? nullptr : zone_entry->reverb_bus;
}

void zone_destroy(scene_state *scene, zone_state *self)
{
    DL_DELETE(scene->zones, self);
    name_table_unbind(&scene->names, &self->header, false);
    quota_release(scene, RESOURCE_ZONES, 1);
    object_release(&self->header);
    free(self);
}

void zones_release(scene_state *scene)
{
    while (scene->zones)
        zone_destroy(scene, scene->zones);
}

static zone_state *create_zone(command_context *context, const msg_ref *ref)
{
    if (!quota_acquire(context->scene, RESOURCE_ZONES, 1, &context->error))
        return nullptr;
    zone_state *zone_entry = memory_allocate(1, sizeof *zone_entry);
    zone_entry->shape = SHAPE_DEFAULTS;
    object_init(&zone_entry->header, MSG_OBJECT_ZONE, context->request.session, ref);
    name_table_bind(&context->scene->names, &zone_entry->header);
    DL_PREPEND(context->scene->zones, zone_entry);
    return zone_entry;
}

bool zone_set(command_context *context, zone_state *zone_entry, const msg_ref *ref,
              const msg_shape *shape, const msg_zone_settings *settings)
{
    if (!shape_check(shape, &context->error))
        return false;
    if (!zone_entry && !(shape->present & SHAPE_SIZE_FIELDS))
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "a new zone needs \"min\" and \"max\", or \"radius\"");
    bool has_bus = settings->present & MSG_ZONE_SETTINGS_BUS;
    bus_state *reverb_bus = has_bus ? bus_find(context, &settings->bus) : nullptr;
    uint64_t fields = zone_entry ? settings->present : MSG_ZONE_SETTINGS_ALL_FIELDS;
    if ((has_bus && !reverb_bus) || (!zone_entry && !(zone_entry = create_zone(context, ref))))
        return false;

    pending_writes *writes = &zone_entry->header.writes;
    shape_update(&zone_entry->shape, shape, shape_claim_fields(context, writes, shape->present));
    fields = context_claim_fields(context, writes, FIELD_SET_SHAPE + 1, fields).final_fields;
    zone_entry->reverb_bus = fields & MSG_ZONE_SETTINGS_BUS ? reverb_bus : zone_entry->reverb_bus;
    zone_entry->level = fields & MSG_ZONE_SETTINGS_LEVEL ? settings->level : zone_entry->level;
    zone_entry->blend_distance =
        fields & MSG_ZONE_SETTINGS_BLEND ? settings->blend : zone_entry->blend_distance;
    zones_update(context);
    return true;
}
