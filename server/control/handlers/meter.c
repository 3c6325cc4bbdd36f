#include "control/model/meter.h"
#include "base/memory.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"
#include "control/model/bus.h"
#include "control/model/bus_selection.h"

#include <stdlib.h>

bool handle_meter_add(command_context *context, const msg_meter_add *params)
{
    bus_state *bus = context->scene->master;
    if (!context_check_name_unused(context, MSG_OBJECT_METER, &params->meter) ||
        (params->bus_choice.present &&
         !bus_resolve_choice(context, &params->bus_choice, true, &bus)))
        return false;
    if (!bus)
        return true;
    if (meter_state_create(context, bus, params))
        return true;
    bus_close_if_unused_strip(bus);
    return false;
}

bool handle_meter_remove(command_context *context, const msg_meter_remove *params)
{
    meter_state *meter = context_find_object(context, MSG_OBJECT_METER, &params->meter);
    if (meter)
        meter_state_remove(meter);
    return meter;
}

static void reply_with_levels(void *user, const meter_reading *reading)
{
    pending_request *request = user;
    request_reply(request,
                  &(msg_meter_get_result){
                      .present = MSG_METER_GET_RESULT_ALL_FIELDS,
                      .meter_levels = meter_compute_levels(request->session->control, reading),
                      .peaks = {reading->peaks, reading->channels},
                      .energies = {reading->energies, reading->channels}});
    free(request);
}

bool handle_meter_get(command_context *context, const msg_meter_get *params)
{
    const meter_state *meter = context_find_object(context, MSG_OBJECT_METER, &params->meter);
    if (!meter)
        return false;
    pending_request *request = memory_allocate(1, sizeof *request);
    *request = context_defer_reply(context);
    mixer_meter_query(context->control->engine, context->due, meter->engine_meter,
                      reply_with_levels, request);
    return true;
}
