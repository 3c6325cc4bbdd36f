#include "core/name_table.h"

#include "protocol/reflect.h"

#include <stdlib.h>

// FIRST_ID is above every id that a client allocates, and exact in a double, as script bindings
// need.
static const uint64_t FIRST_ID = UINT64_C(1) << 52U;

enum {
    INITIAL_BUCKET_COUNT = 64
};

typedef struct name_entry {
    msg_object_type object_type;
    char *name;
} name_entry;

static name_entry *get_entries(const name_table *table)
{
    return (name_entry *)(void *)table->entries.data;
}

static size_t count_entries(const name_table *table)
{
    return table->entries.size / sizeof(name_entry);
}

// FNV-1a.
uint64_t voltex__name_table_hash_name(msg_object_type object_type, const char *name)
{
    const uint64_t prime = 0x100000001B3;
    uint64_t hash = (0xCBF29CE484222325 ^ (uint64_t)object_type) * prime;
    for (; *name; name++)
        hash = (hash ^ (uint8_t)*name) * prime;
    return hash;
}

// Returns the bucket that holds the name, or else the empty bucket where it belongs.
static uint32_t *find_bucket(const name_table *table, msg_object_type object_type, const char *name)
{
    for (size_t index = (size_t)voltex__name_table_hash_name(object_type, name);; index++) {
        uint32_t *bucket = &table->buckets[index & (table->bucket_count - 1)];
        const name_entry *entry = *bucket ? &get_entries(table)[*bucket - 1] : NULL;
        if (!entry || (entry->object_type == object_type && strcmp(entry->name, name) == 0))
            return bucket;
    }
}

// Keeps at least half of the buckets empty after one more insertion.
static bool reserve_bucket(name_table *table)
{
    if (count_entries(table) < table->bucket_count / 2)
        return true;
    size_t bucket_count = table->bucket_count ? 2 * table->bucket_count : INITIAL_BUCKET_COUNT;
    uint32_t *buckets = calloc(bucket_count, sizeof *buckets);
    if (!buckets)
        return false;
    free(table->buckets);
    table->buckets = buckets;
    table->bucket_count = bucket_count;
    for (uint32_t index = 0; index < count_entries(table); index++) {
        const name_entry *entry = &get_entries(table)[index];
        *find_bucket(table, entry->object_type, entry->name) = index + 1;
    }
    return true;
}

static bool add_entry(name_table *table, msg_object_type object_type, const char *name,
                      error_info *error)
{
    if (count_entries(table) == NAME_TABLE_MAX_NAMES)
        return set_error(error, ERROR_CODE_LIMIT,
                         "the client has handles for %d different names already",
                         NAME_TABLE_MAX_NAMES);
    size_t size = strlen(name) + 1;
    name_entry entry = {.object_type = object_type, .name = malloc(size)};
    if (!entry.name || !reserve_bucket(table) ||
        !voltex__buffer_append(&table->entries, &entry, sizeof entry)) {
        free(entry.name);
        return set_error(error, ERROR_CODE_SYSTEM, "out of memory");
    }
    memcpy(entry.name, name, size);
    *find_bucket(table, object_type, name) = (uint32_t)count_entries(table);
    return true; // NOLINT(clang-analyzer-unix.Malloc): `entries` owns the name.
}

uint64_t voltex__name_table_intern(name_table *table, msg_object_type object_type, const char *name,
                                   error_info *error)
{
    uint32_t bucket = table->buckets ? *find_bucket(table, object_type, name) : 0;
    if (bucket)
        return FIRST_ID + bucket - 1;
    return add_entry(table, object_type, name, error) ? FIRST_ID + count_entries(table) - 1 : 0;
}

typedef void (*ref_converter)(name_table *table, msg_object_type object_type, msg_ref *ref);

static void convert_refs(name_table *table, const msg_type *type, void *record,
                         ref_converter convert)
{
    // Every group is entered, which is faster than finding those that are present.
    for (uint64_t bits = (*(uint64_t *)record | type->group_mask) & type->ref_mask; bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        if (!field->record_type) { // The schema has no lists of refs.
            convert(table, field->object_type, (void *)reflect_get_field_address(record, field));
            continue;
        }
        msg_list values = reflect_get_values(record, field);
        for (size_t index = 0; index < values.count; index++)
            convert_refs(table, field->record_type, (void *)reflect_get_item(values, field, index),
                         convert);
    }
}

static void expand_handle(name_table *table, msg_object_type object_type, msg_ref *ref)
{
    uint64_t index = ref->id - FIRST_ID;
    if (index < count_entries(table) && get_entries(table)[index].object_type == object_type)
        *ref = (msg_ref){.name = get_entries(table)[index].name};
}

void voltex__name_table_expand_handles(name_table *table, const msg_type *type, void *message)
{
    if (count_entries(table) > 0 && message)
        convert_refs(table, type, message, expand_handle);
}

// The handle stays null if the table is full.
static void assign_handle(name_table *table, msg_object_type object_type, msg_ref *ref)
{
    error_info error;
    if (!ref->id && ref->name && voltex__findable_object_types[object_type])
        ref->id = voltex__name_table_intern(table, object_type, ref->name, &error);
}

void voltex__name_table_assign_handles(name_table *table, const msg_type *type, void *message)
{
    convert_refs(table, type, message, assign_handle);
}

void voltex__name_table_free(name_table *table)
{
    for (size_t index = 0; index < count_entries(table); index++)
        free(get_entries(table)[index].name);
    voltex__buffer_free(&table->entries);
    free(table->buckets);
    *table = (name_table){0};
}
