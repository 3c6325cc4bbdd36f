#include "marshal/struct_map.h"

#include "protocol/reflect.h"
#include "protocol/support/text.h"

#include <stdlib.h>

static const uint8_t ZEROS[sizeof(voltex_quat)] = {0}; // as large as the largest value type

// Returns the field of `mapping`. If that is in a group, sets `*type` and `*parent_offset` to the
// group's type and offset.
static const msg_field *find_field(const field_map *mapping, const msg_type **type,
                                   size_t *parent_offset)
{
    if (mapping->group_number) {
        const msg_field *group = &(*type)->fields[mapping->group_number - 1];
        *parent_offset = group->offset;
        *type = group->record_type;
    }
    return &(*type)->fields[mapping->field_index];
}

static int32_t read_int32(const uint8_t *member)
{
    int32_t value = 0;
    memcpy(&value, member, sizeof value);
    return value;
}

// A list or bytes with a nonzero count is not null, so that the validator reports its null pointer.
static bool is_null(const field_map *mapping, const msg_field *field, const uint8_t *member)
{
    if (field->field_type == MSG_FIELD_REF && !(mapping->flags & FIELD_MAP_BY_NAME))
        return *(const uint64_t *)(const void *)member == 0;
    msg_list list = {0};
    bool has_count = field->max_count || field->field_type == MSG_FIELD_BYTES;
    memcpy(&list, member, has_count ? sizeof list : sizeof list.items);
    return !list.items && list.count == 0;
}

typedef bool (*member_predicate)(const struct_map *map, const field_map *mapping,
                                 const msg_field *field, const uint8_t *options);

// Returns whether `predicate` is true for any member of the nested struct of `mapping`.
static bool test_nested_members(const field_map *mapping, const msg_field *field,
                                const uint8_t *options, member_predicate predicate)
{
    const struct_map *map = mapping->nested_map;
    for (size_t index = 0; index < map->field_count; index++) {
        const field_map *nested_mapping = &map->fields[index];
        const msg_type *parent_type = field->record_type;
        size_t parent_offset = 0;
        if (predicate(map, nested_mapping, find_field(nested_mapping, &parent_type, &parent_offset),
                      options + mapping->offset))
            return true;
    }
    return false;
}

static size_t get_value_size(const field_map *mapping, const msg_field *field)
{
    return mapping->flags & FIELD_MAP_OPTIONAL_BOOL ? sizeof(voltex_optional_bool) : field->size;
}

static bool is_nonzero(const struct_map *map, const field_map *mapping, const msg_field *field,
                       const uint8_t *options)
{
    (void)map;
    if (field->record_type && !field->max_count)
        return test_nested_members(mapping, field, options, is_nonzero);
    if (field->max_count || field->field_type > MSG_FIELD_QUAT)
        return !is_null(mapping, field, options + mapping->offset);
    return memcmp(options + mapping->offset, ZEROS, get_value_size(mapping, field)) != 0;
}

static bool is_present(const struct_map *map, const field_map *mapping, const msg_field *field,
                       const uint8_t *source)
{
    if (!(mapping->flags & FIELD_MAP_IF_ASSIGNED))
        return !(mapping->flags & FIELD_MAP_IF_NOT_NULL) ||
               !is_null(mapping, field, source + mapping->offset);
    int32_t flag = mapping->flag_offset ? read_int32(source + mapping->flag_offset) : VOLTEX_UNSET;
    if (flag && flag != VOLTEX_UNSET)
        return true;
    // A false flag shows that the game cleared it only if the struct came from `_defaults`.
    if (!flag && (source[map->from_defaults_offset] || !is_nonzero(map, mapping, field, source)))
        return false;
    if (field->record_type)
        return test_nested_members(mapping, field, source, is_present);
    return memcmp(source + mapping->offset, (const uint8_t *)map->defaults + mapping->offset,
                  get_value_size(mapping, field)) != 0;
}

// The fast path for the many flagged members that a game does not assign. A member that differs
// from the defaults only in padding is decided by is_present.
static bool is_unchanged_with_flag(const struct_map *map, const field_map *mapping,
                                   const uint8_t *source)
{
    const uint8_t *defaults = map->defaults;
    for (size_t offset = mapping->offset; offset <= mapping->flag_offset;
         offset += sizeof(int32_t)) {
        if (read_int32(source + offset) != read_int32(defaults + offset))
            return false;
    }
    return true;
}

// Replaces each sentinel in an imported value with the value that it represents. Sentinels remain
// in the unassigned components of a vector, and in a member that only its flag selects.
static void replace_sentinels(const struct_map *map, const field_map *mapping,
                              const msg_field *field, const msg_type *parent_type, uint8_t *value)
{
    const uint8_t *sentinel = (const uint8_t *)map->defaults + mapping->offset;
    const uint8_t *replacement =
        mapping->flag_offset ? ZEROS : reflect_get_field_address(parent_type->defaults, field);
    size_t component_size = field->field_type >= MSG_FIELD_FLOAT ? sizeof(float) : field->size;
    for (size_t offset = 0; offset < field->size; offset += component_size) {
        if (memcmp(value + offset, sentinel + offset, component_size) == 0)
            memcpy(value + offset, replacement + offset, component_size);
    }
}

// On failure the list's `items` is NULL, so the validator rejects it and reports the cause.
static void import_records(const field_map *mapping, const msg_field *field, void *field_address,
                           msg_arena *arena)
{
    msg_list list;
    memcpy(&list, field_address, sizeof list);
    const uint8_t *source_items = list.items;
    uint8_t *items = source_items && list.count <= field->max_count
                         ? voltex__msg_arena_alloc(arena, list.count, field->size)
                         : NULL;
    for (size_t i = 0; items && i < list.count; i++)
        voltex__struct_map_import(mapping->nested_map, source_items + i * mapping->nested_map->size,
                                  field->record_type,
                                  memset(items + i * field->size, 0, field->size), arena);
    list.items = items;
    memcpy(field_address, &list, sizeof list);
}

static void import_value(const field_map *mapping, const msg_field *field, const void *member,
                         void *field_address, msg_arena *arena)
{
    if (field->max_count) {
        memcpy(field_address, member, sizeof(msg_list));
        if (field->record_type)
            import_records(mapping, field, field_address, arena);
    } else if (field->record_type) {
        voltex__struct_map_import(mapping->nested_map, member, field->record_type, field_address,
                                  arena);
    } else if (mapping->flags & FIELD_MAP_BY_NAME) {
        ((msg_ref *)field_address)->name = *(const char *const *)member;
    } else if (mapping->flags & FIELD_MAP_OPTIONAL_BOOL) {
        int32_t value = read_int32(member);
        *(bool *)field_address = value && value != VOLTEX_UNSET;
    } else {
        memcpy(field_address, member,
               field->field_type == MSG_FIELD_REF ? sizeof(uint64_t) : field->size);
    }
}

void voltex__struct_map_import(const struct_map *map, const void *source, const msg_type *type,
                               void *message, msg_arena *arena)
{
    for (size_t index = 0; index < map->field_count; index++) {
        const field_map *mapping = &map->fields[index];
        if (mapping->flag_offset && is_unchanged_with_flag(map, mapping, source))
            continue;
        const msg_type *parent_type = type;
        size_t offset = 0;
        const msg_field *field = find_field(mapping, &parent_type, &offset);
        const uint8_t *member = (const uint8_t *)source + mapping->offset;
        if (mapping->flags && !is_present(map, mapping, field, source))
            continue;
        void *parent = (uint8_t *)message + offset;
        *(uint64_t *)parent |= UINT64_C(1) << mapping->field_index;
        uint8_t *value = (uint8_t *)parent + field->offset;
        import_value(mapping, field, member, value, arena);
        if ((mapping->flags & FIELD_MAP_IF_ASSIGNED) && !field->record_type &&
            field->field_type != MSG_FIELD_BOOL)
            replace_sentinels(map, mapping, field, parent_type, value);
    }
}

void voltex__struct_map_copy_text(voltex_text copy, const char *text)
{
    const char *string = text ? text : "";
    size_t size = strlen(string);
    if (size >= sizeof(voltex_text))
        size = voltex__text_get_valid_size(string, sizeof(voltex_text) - 1);
    memcpy(copy, string, size);
    copy[size] = '\0';
}

static bool is_text(const msg_field *field)
{
    return field->field_type == MSG_FIELD_TEXT || field->field_type == MSG_FIELD_NAME;
}

static size_t get_exported_size(const field_map *mapping, const msg_field *field)
{
    if (field->record_type)
        return mapping->nested_map->size;
    if (is_text(field))
        return sizeof(voltex_text);
    return field->field_type == MSG_FIELD_REF ? sizeof(uint64_t) : field->size;
}

static bool export_value(const field_map *mapping, const msg_field *field, const void *value,
                         void *destination)
{
    if (field->record_type)
        return voltex__struct_map_export(mapping->nested_map, field->record_type, value,
                                         destination);
    if (is_text(field))
        voltex__struct_map_copy_text(destination, *(const char *const *)value);
    else
        memcpy(destination, value, get_exported_size(mapping, field));
    return true;
}

// Exports a list or bytes: msg_bytes has the same layout as msg_list.
static bool export_list(const field_map *mapping, const msg_field *field, const void *field_address,
                        void *destination)
{
    msg_list list;
    memcpy(&list, field_address, sizeof list);
    size_t size = field->max_count ? get_exported_size(mapping, field) : 1;
    uint8_t *items = calloc(list.count + 1, size);
    memcpy(destination, &(msg_list){items, items ? list.count : 0}, sizeof list);
    if (items && list.count > 0 && !field->max_count)
        memcpy(items, list.items, list.count);
    bool ok = items != NULL;
    for (size_t i = 0; ok && field->max_count && i < list.count; i++)
        ok = export_value(mapping, field, reflect_get_item(list, field, i), items + i * size);
    return ok; // NOLINT(clang-analyzer-unix.Malloc): `destination` owns the items.
}

bool voltex__struct_map_export(const struct_map *map, const msg_type *type, const void *message,
                               void *destination)
{
    bool ok = true;
    for (size_t index = 0; index < map->field_count; index++) {
        const field_map *mapping = &map->fields[index];
        const msg_type *parent_type = type;
        size_t offset = 0;
        const msg_field *field = find_field(mapping, &parent_type, &offset);
        const void *parent = (const uint8_t *)message + offset;
        const void *field_address = reflect_get_field_address(parent, field);
        void *member = (uint8_t *)destination + mapping->offset;
        bool is_list = field->max_count || field->field_type == MSG_FIELD_BYTES;
        bool has_value = *(const uint64_t *)parent & reflect_get_bit(parent_type, field);
        if (field->max_count && !has_value) // NULL omits the list if the game sends it back.
            memset(member, 0, sizeof(msg_list));
        else
            ok =
                (is_list ? export_list : export_value)(mapping, field, field_address, member) && ok;
    }
    return ok;
}
