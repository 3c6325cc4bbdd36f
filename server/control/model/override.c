#include "control/model/override.h"

#include "base/memory.h"
#include "control/model/bus.h"
#include "control/model/effect.h"
#include "effects/effect_settings.h"
#include "protocol/reflect.h"

#include <math.h>
#include <stdlib.h>
#include <utlist.h>

// A value that cannot be interpolated switches at this weight.
static constexpr float SWITCH_WEIGHT = 0.5F;

static snapshot_override **get_target_list(const snapshot_override *self)
{
    return self->bus ? &self->bus->overrides : &self->effect->overrides;
}

void override_add(snapshot_state *snapshot, const snapshot_override *values)
{
    snapshot_override *override = memory_allocate(1, sizeof *override);
    *override = *values;
    override->snapshot = snapshot;
    DL_APPEND(*get_target_list(override), override);
    DL_APPEND2(snapshot->overrides, override, prev_in_snapshot, next_in_snapshot);
}

static void destroy_override(snapshot_override *self)
{
    DL_DELETE(*get_target_list(self), self);
    DL_DELETE2(self->snapshot->overrides, self, prev_in_snapshot, next_in_snapshot);
    quota_release(self->snapshot->scene, RESOURCE_OBJECTS, 1);
    free(self->settings);
    free(self);
}

void overrides_destroy(snapshot_override **list)
{
    while (*list)
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): each call takes the head off the list
        destroy_override(*list);
}

static float interpolate(float from, float to, float weight)
{
    return weight == 1 ? to : from + (to - from) * weight;
}

snapshot_blend overrides_blend_volumes(const snapshot_override *list)
{
    snapshot_blend blend = VOLUME_SETTINGS_DEFAULTS.snapshots;
    for (; list; list = list->next) {
        blend.scale = interpolate(blend.scale, 0, list->snapshot->weight);
        blend.offset = interpolate(blend.offset, list->volume, list->snapshot->weight);
    }
    return blend;
}

bool overrides_blend_enabled(const snapshot_override *list, bool is_enabled)
{
    for (; list; list = list->next) {
        if (list->has_enabled && list->snapshot->weight >= SWITCH_WEIGHT)
            is_enabled = list->is_enabled;
    }
    return is_enabled;
}

static void blend_record(const msg_type *type, void *destination, const void *target,
                         uint64_t fields, float weight);

static void blend_list(const msg_field *field, const msg_list *destination, msg_list target,
                       float weight)
{
    for (size_t index = 0; index < target.count; index++)
        blend_record(field->record_type, (void *)reflect_get_item(*destination, field, index),
                     reflect_get_item(target, field, index), field->record_type->known_mask,
                     weight);
}

static void blend_record(const msg_type *type, void *destination, const void *target,
                         uint64_t fields, float weight)
{
    *(uint64_t *)destination |= fields;
    while (fields) {
        const msg_field *field = reflect_pop_field(type, &fields);
        void *address = (void *)reflect_get_field_address(destination, field);
        const void *target_address = reflect_get_field_address(target, field);
        msg_list target_values = reflect_get_values(target, field);
        if (field->max_count && field->record_type &&
            reflect_get_values(destination, field).count == target_values.count) {
            blend_list(field, address, target_values, weight);
        } else if (field->field_type == MSG_FIELD_FLOAT && !field->max_count) {
            float *value = address;
            // A wide positive range, such as a frequency's, is interpolated logarithmically.
            bool is_ratio = field->min > 0 && field->max >= 1000 * field->min && weight < 1;
            float to = *(const float *)target_address;
            *value =
                is_ratio ? *value * powf(to / *value, weight) : interpolate(*value, to, weight);
        } else if (weight >= SWITCH_WEIGHT) {
            reflect_copy_field(destination, target, field);
        }
    }
}

static void *blend_all(const effect_state *effect, const msg_type *type)
{
    void *blended = effect_settings_copy(type, effect->base_settings);
    for (const snapshot_override *override = effect->overrides; override;
         override = override->next) {
        if (!override->settings || override->snapshot->weight == 0)
            continue;
        blend_record(type, blended, override->settings, *(const uint64_t *) override->settings,
                     override->snapshot->weight);
        // The blend may now point to the snapshot's lists, so it needs a deep copy.
        void *copy = effect_settings_copy(type, blended);
        free(blended);
        blended = copy;
    }
    return blended;
}

static uint64_t get_overridden_fields(const effect_state *effect)
{
    uint64_t fields = 0;
    for (const snapshot_override *override = effect->overrides; override; override = override->next)
        fields |= override->settings && override->snapshot->weight > 0
                      ? *(const uint64_t *) override->settings
                      : 0;
    return fields;
}

void *overrides_blend_settings(effect_state *effect, const void *changes, bool is_for_snapshots)
{
    const msg_type *type = effect_type_get_settings_type(effect->type);
    uint64_t overridden = get_overridden_fields(effect);
    if (!effect->base_settings && !overridden && !is_for_snapshots)
        return effect_settings_copy(type, changes);
    if (!effect->base_settings)
        effect->base_settings =
            effect_settings_copy(type, effect_get_pending_settings(effect->processor));
    if (!is_for_snapshots) {
        void *merged = effect_settings_merge(type, effect->base_settings, changes);
        free(effect->base_settings);
        effect->base_settings = merged;
    }

    // The result has the given fields, with blended values in those that a snapshot overrides.
    void *blended = blend_all(effect, type);
    void *result = effect_settings_copy(type, changes);
    effect->overridden_fields |= overridden;
    if (is_for_snapshots)
        *(uint64_t *)result = effect->overridden_fields;
    for (uint64_t fields = *(uint64_t *)result & effect->overridden_fields; fields;)
        reflect_copy_field(result, blended, reflect_pop_field(type, &fields));
    void *copy = effect_settings_copy(type, result);
    free(result);
    free(blended);
    if (!overridden && is_for_snapshots) { // no snapshot is active any more
        effect->overridden_fields = 0;
        free(effect->base_settings);
        effect->base_settings = nullptr;
    }
    return copy;
}
