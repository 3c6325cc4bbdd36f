#include "control/model/snapshot.h"

#include "base/memory.h"
#include "control/core/lookup.h"
#include "control/model/bus.h"
#include "control/model/effect.h"
#include "control/model/effect_input.h"
#include "control/model/override.h"
#include "effects/effect_settings.h"
#include "protocol/reflect.h"

#include <stdlib.h>
#include <utlist.h>

void snapshot_destroy(snapshot_state *self)
{
    overrides_destroy(&self->overrides);
    name_table_unbind(&self->scene->names, &self->header, false);
    DL_DELETE(self->scene->snapshots, self);
    quota_release(self->scene, RESOURCE_OBJECTS, 1);
    object_release(&self->header);
    free(self);
}

static bool add_bus(command_context *context, snapshot_state *snapshot, const msg_bus_value *value)
{
    bus_state *bus = bus_find(context, &value->bus);
    if (!bus || !quota_acquire(context->scene, RESOURCE_OBJECTS, 1, &context->error))
        return false;
    override_add(snapshot, &(snapshot_override){.bus = bus, .volume = value->volume});
    return true;
}

// A snapshot may hold only what can be blended back, so no kernels or presets.
static bool check_reversible(const effect_state *effect, const void *settings, error_info *error)
{
    const msg_type *type = effect_type_get_settings_type(effect->type);
    void *defaults = effect_settings_create_defaults(type);
    uint64_t invalid_fields = *(const uint64_t *)settings & ~*(const uint64_t *)defaults;
    free(defaults);
    return !invalid_fields || set_error(error, ERROR_CODE_PARAMS, "a snapshot cannot hold \"%s\"",
                                        reflect_pop_field(type, &invalid_fields)->name);
}

static bool add_effect(command_context *context, snapshot_state *snapshot,
                       const msg_effect_value *value)
{
    effect_state *effect = context_find_object(context, MSG_OBJECT_EFFECT, &value->effect);
    if (!effect)
        return false;
    effect_input input;
    bool is_valid =
        effect_input_read(context, effect->type, &value->effect_values, &input) &&
        (!input.settings || check_reversible(effect, input.settings, &context->error)) &&
        quota_acquire(context->scene, RESOURCE_OBJECTS, 1, &context->error);
    if (is_valid) {
        const msg_type *type = effect_type_get_settings_type(effect->type);
        override_add(
            snapshot,
            &(snapshot_override){
                .effect = effect,
                .settings = input.settings ? effect_settings_copy(type, input.settings) : nullptr,
                .has_enabled = value->present & MSG_EFFECT_VALUE_ENABLED,
                .is_enabled = value->enabled});
    }
    effect_input_release(&input);
    return is_valid;
}

bool snapshot_create(command_context *context, const msg_snapshot_create *params)
{
    if (!context_check_name_unused(context, MSG_OBJECT_SNAPSHOT, &params->snapshot) ||
        !quota_acquire(context->scene, RESOURCE_OBJECTS, 1, &context->error))
        return false;
    snapshot_state *snapshot = memory_allocate(1, sizeof *snapshot);
    object_init(&snapshot->header, MSG_OBJECT_SNAPSHOT, context->request.session,
                &params->snapshot);
    snapshot->scene = context->scene;
    DL_APPEND(context->scene->snapshots, snapshot);
    bool ok = true;
    for (size_t index = 0; ok && index < params->buses.count; index++)
        ok = add_bus(context, snapshot, &params->buses.items[index]);
    for (size_t index = 0; ok && index < params->effects.count; index++)
        ok = add_effect(context, snapshot, &params->effects.items[index]);
    if (ok)
        name_table_bind(&context->scene->names, &snapshot->header);
    else
        snapshot_destroy(snapshot);
    return ok;
}

void snapshot_set_weight(command_context *context, snapshot_state *snapshot, float weight,
                         float fade_seconds)
{
    if (weight == snapshot->weight)
        return;
    snapshot->weight = weight;
    for (const snapshot_override *override = snapshot->overrides; override;
         override = override->next_in_snapshot) {
        if (override->bus)
            bus_update_snapshots(override->bus, context->due,
                                 control_seconds_to_frames(context->control, fade_seconds));
        else
            effect_state_change(context, override->effect,
                                (effect_change_params){.settings = override->settings,
                                                       .is_for_snapshots = true,
                                                       .fade_seconds = fade_seconds});
    }
}
