#include "control/model/meter.h"

#include "base/memory.h"
#include "control/model/bus.h"

#include <math.h>
#include <stdlib.h>
#include <utlist.h>

msg_meter_levels meter_compute_levels(const control_context *control, const meter_reading *reading)
{
    msg_meter_levels levels = {.present = MSG_METER_LEVELS_ALL_FIELDS,
                               .clock = control_frames_to_seconds(control, reading->end_frame)};
    for (uint32_t channel = 0; channel < reading->channels; channel++) {
        levels.peak = fmaxf(levels.peak, reading->peaks[channel]);
        levels.energy += reading->energies[channel] / (float)reading->channels;
    }
    levels.rms = sqrtf(levels.energy);
    return levels;
}

static void send_levels(void *user, const meter_reading *reading)
{
    const meter_state *self = user;
    const session_state *creator = self->header.creator;
    session_notify(
        creator, OP_METER_LEVEL,
        &(msg_meter_level){.present = MSG_METER_LEVEL_ALL_FIELDS,
                           .meter = self->header.ref,
                           .meter_levels = meter_compute_levels(creator->control, reading)});
}

bool meter_state_create(command_context *context, bus_state *bus, const msg_meter_add *params)
{
    if (!quota_acquire(context->scene, RESOURCE_OBJECTS, 1, &context->error))
        return false;
    meter_state *meter = memory_allocate(1, sizeof *meter);
    object_init(&meter->header, MSG_OBJECT_METER, context->request.session, &params->meter);
    meter->bus = bus;
    meter->is_transient = params->transient;
    meter->engine_meter =
        mixer_meter_create(context->control->engine, context->due, bus->engine_bus,
                           control_seconds_to_frames(context->control, params->interval),
                           params->subscribe ? send_levels : nullptr, meter);
    name_table_bind(&context->scene->names, &meter->header);
    DL_APPEND(bus->meters, meter);
    return true;
}

void meter_state_destroy(meter_state *self)
{
    scene_state *scene = self->bus->scene;
    mixer_meter_unsubscribe(self->engine_meter);
    DL_DELETE(self->bus->meters, self);
    name_table_unbind(&scene->names, &self->header, false);
    quota_release(scene, RESOURCE_OBJECTS, 1);
    object_release(&self->header);
    free(self);
}

void meter_state_remove(meter_state *self)
{
    mixer_meter_close(self->bus->scene->control->engine, self->engine_meter);
    meter_state_destroy(self);
}

void meters_remove_transient(bus_state *bus, const session_state *session)
{
    for (meter_state *meter = bus->meters, *next = nullptr; meter; meter = next) {
        next = meter->next;
        if (meter->is_transient && meter->header.creator == session)
            meter_state_remove(meter);
    }
}
