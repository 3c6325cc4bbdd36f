#include "core/status_cache.h"

#include <stdlib.h>

typedef struct cache_entry {
    uint64_t id;
    bool is_dead;
    cached_status status;
} cache_entry;

static size_t count_entries(const status_table *table)
{
    return table->entries.size / sizeof(cache_entry);
}

bool voltex__status_cache_add(status_cache *cache, msg_object_type object_type, uint64_t id,
                              error_info *error)
{
    cache_entry entry = {.id = id};
    if (object_type == MSG_OBJECT_VOICE)
        entry.status.voice = (msg_voice_get_result){.voice_status.state = MSG_VOICE_STATE_PLAYING};
    else if (object_type == MSG_OBJECT_CLIP)
        entry.status.clip = (msg_clip_get_result){.state = MSG_CLIP_STATE_LOADING};
    else
        return true;
    status_table *table = &cache->tables[object_type];
    if (count_entries(table) - table->dead_count >= STATUS_CACHE_MAX_OBJECTS)
        return set_error(error, ERROR_CODE_LIMIT, "the client already has the maximum of %d %ss",
                         STATUS_CACHE_MAX_OBJECTS, voltex__msg_get_object_type_name(object_type));
    return voltex__buffer_append(&table->entries, &entry, sizeof entry) ||
           set_error(error, ERROR_CODE_SYSTEM, "out of memory");
}

static int compare_id(const void *id, const void *item)
{
    uint64_t key_id = *(const uint64_t *)id;
    uint64_t entry_id = ((const cache_entry *)item)->id;
    return (key_id > entry_id) - (key_id < entry_id);
}

static cache_entry *find_entry(status_table *table, uint64_t id)
{
    if (count_entries(table) == 0)
        return NULL;
    cache_entry *entry =
        bsearch(&id, table->entries.data, count_entries(table), sizeof(cache_entry), compare_id);
    return entry && !entry->is_dead ? entry : NULL;
}

cached_status *voltex__status_cache_find(status_cache *cache, msg_object_type object_type,
                                         uint64_t id)
{
    cache_entry *entry = find_entry(&cache->tables[object_type], id);
    return entry ? &entry->status : NULL;
}

static void remove_dead_entries(status_table *table)
{
    cache_entry *entries = (cache_entry *)(void *)table->entries.data;
    size_t live_count = 0;
    for (size_t i = 0; i < count_entries(table); i++) {
        if (!entries[i].is_dead)
            entries[live_count++] = entries[i];
    }
    table->entries.size = live_count * sizeof(cache_entry);
    table->dead_count = 0;
}

void voltex__status_cache_remove(status_cache *cache, msg_object_type object_type, uint64_t id)
{
    status_table *table = &cache->tables[object_type];
    cache_entry *entry = find_entry(table, id);
    if (!entry)
        return;
    entry->is_dead = true;
    if (++table->dead_count > count_entries(table) / 2)
        remove_dead_entries(table);
}

void voltex__status_cache_free(status_cache *cache)
{
    for (size_t object_type = 0; object_type < MSG_OBJECT_TYPE_COUNT; object_type++)
        voltex__buffer_free(&cache->tables[object_type].entries);
    *cache = (status_cache){0};
}
