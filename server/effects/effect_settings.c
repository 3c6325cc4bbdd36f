#include "effects/effect_settings.h"

#include "base/memory.h"
#include "protocol/reflect.h"

static constexpr int MAX_STORED_LIST_COUNT = 64;

static size_t count_list_bytes(const msg_field *field, msg_list list)
{
    return field->max_count ? list.count * field->size : 0;
}

static size_t align_size(size_t bytes)
{
    return (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
}

// Copies each field in `field_mask` from `overrides` if it is present there, or else from `base`.
static void *merge_fields(const msg_type *type, const void *base, const void *overrides,
                          uint64_t field_mask)
{
    uint64_t overridden = reflect_get_present_fields(type, overrides);
    uint64_t present =
        (reflect_get_present_fields(type, base) | overridden) & field_mask & ~type->ref_mask;
    size_t size = type->size;
    for (uint64_t bits = present; bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        const void *source = overridden & reflect_get_bit(type, field) ? overrides : base;
        size += align_size(count_list_bytes(field, reflect_get_values(source, field)));
    }

    uint8_t *result = memcpy(memory_allocate(size, 1), type->defaults, type->size);
    memcpy(result, &present, sizeof present);
    uint8_t *list_storage = result + type->size;
    for (uint64_t bits = present; bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        msg_list values =
            reflect_get_values(overridden & reflect_get_bit(type, field) ? overrides : base, field);
        if (!field->max_count) {
            memcpy(result + field->offset, values.items, field->size);
        } else if (values.count) {
            values.items = memcpy(list_storage, values.items, count_list_bytes(field, values));
            memcpy(result + field->offset, &values, sizeof values);
            list_storage += align_size(count_list_bytes(field, values));
        }
    }
    return result;
}

static uint64_t get_stored_fields(const msg_type *type)
{
    uint64_t mask = 0;
    for (const msg_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (field->max_count <= MAX_STORED_LIST_COUNT)
            mask |= reflect_get_bit(type, field);
    }
    return mask;
}

void *effect_settings_copy(const msg_type *type, const void *settings)
{
    return merge_fields(type, type->defaults, settings, type->known_mask);
}

void *effect_settings_create_defaults(const msg_type *type)
{
    uint64_t *result = effect_settings_copy(type, type->defaults);
    *result = get_stored_fields(type) & ~type->ref_mask;
    for (const msg_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (field->field_type == MSG_FIELD_ENUM)
            *result &= ~reflect_get_bit(type, field);
    }
    return result;
}

void *effect_settings_merge(const msg_type *type, const void *base, const void *overrides)
{
    return merge_fields(type, base, overrides, get_stored_fields(type));
}
