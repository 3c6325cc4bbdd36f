#include "control/model/zone.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"

bool handle_zone_add(command_context *context, const msg_zone_add *params)
{
    return context_check_name_unused(context, MSG_OBJECT_ZONE, &params->zone) &&
           zone_set(context, nullptr, &params->zone, &params->shape, &params->zone_settings);
}

bool handle_zone_set(command_context *context, const msg_zone_set *params)
{
    zone_state *zone_entry = context_find_object(context, MSG_OBJECT_ZONE, &params->zone);
    return (zone_entry || !params->zone.id) &&
           zone_set(context, zone_entry, &params->zone, &params->shape, &params->zone_settings);
}

bool handle_zone_remove(command_context *context, const msg_zone_remove *params)
{
    zone_state *zone_entry = context_find_object(context, MSG_OBJECT_ZONE, &params->zone);
    if (!zone_entry)
        return false;
    zone_destroy(context->scene, zone_entry);
    zones_update(context);
    return true;
}
