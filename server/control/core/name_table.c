#include "control/core/name_table.h"

#include "base/memory.h"
#include "control/core/session_state.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

static constexpr int MAX_TOMBSTONES = 65536;

static constexpr size_t MAX_FORMER_IDS = 4096;

typedef struct id_key {
    uint64_t session;
    uint64_t id;
} id_key;

// Clients allocate consecutive ids, which this puts in neighbouring buckets.
static unsigned hash_id(id_key key)
{
    const uint64_t multiplier = 0x9E3779B97F4A7C15U;
    return (unsigned)(key.id + (((key.id >> 16U) + key.session) * multiplier >> 32U));
}

static name_binding *find_id(const name_table *names, id_key key)
{
    name_binding *entry = nullptr;
    HASH_FIND_BYHASHVALUE(hh, names->ids, &key, sizeof key, hash_id(key), entry);
    return entry;
}

static name_binding *find_name(const name_table *names, msg_object_type object_type,
                               const char *name)
{
    name_binding *entry = nullptr;
    HASH_FIND_STR(names->names[object_type], name, entry);
    return entry;
}

static name_binding *find_binding(const name_table *names, const session_state *session,
                                  msg_object_type object_type, const msg_ref *ref)
{
    if (!ref->id)
        return ref->name ? find_name(names, object_type, ref->name) : nullptr;
    name_binding *entry = find_id(names, (id_key){session->serial, ref->id});
    if (!entry || entry->object_type != object_type) {
        if (!session->uses_json)
            return nullptr;
        short_name digits = short_name_from_number(ref->id);
        return find_name(names, object_type, digits.text);
    }
    return entry->alias ? find_name(names, object_type, entry->alias) : entry;
}

static bool is_bound_to(const name_binding *entry, const session_state *session, const msg_ref *ref)
{
    if (ref->id) {
        const id_key *key = (const id_key *)entry->key;
        return entry->is_id && !entry->alias && key->id == ref->id &&
               key->session == session->serial;
    }
    if (entry->is_id || !ref->name)
        return false;
    size_t size = 0;
    while (size < entry->hh.keylen && ref->name[size] == ((const char *)entry->key)[size])
        size++;
    return size == entry->hh.keylen && !ref->name[size];
}

// Games and scripts mostly address their voices in creation order. The successor of the last match
// can be prefetched, whereas a hash lookup costs two cache misses.
name_binding *name_table_find(name_table *names, const session_state *session,
                              msg_object_type object_type, const msg_ref *ref)
{
    name_binding *entry = names->lookup_hint;
    if (!entry || entry->object_type != object_type || !is_bound_to(entry, session, ref))
        entry = find_binding(names, session, object_type, ref);
    if (entry) {
        names->lookup_hint = entry->hh.next;
        __builtin_prefetch(names->lookup_hint);
        __builtin_prefetch(
            (const char *)((uintptr_t)names->lookup_hint + offsetof(name_binding, key)));
    }
    return entry;
}

void *name_table_find_object(name_table *names, const session_state *session,
                             msg_object_type object_type, const msg_ref *ref)
{
    const name_binding *entry = name_table_find(names, session, object_type, ref);
    return entry ? entry->target : nullptr;
}

struct former_id {
    id_key key;
    former_id *prev;
    former_id *next;
    bool is_source; // whether `name` is a clip's source file
    char name[];
};

static void remove_oldest_former_id(name_table *names)
{
    former_id *oldest = names->former_ids;
    DL_DELETE(names->former_ids, oldest);
    names->former_id_count--;
    free(oldest);
}

static void add_former_id(name_table *names, id_key key, const char *name, bool is_source)
{
    size_t name_size = strlen(name) + 1;
    former_id *entry = memory_allocate_flexible(sizeof *entry, name_size, 1);
    entry->key = key;
    entry->is_source = is_source;
    memcpy(entry->name, name, name_size);
    DL_APPEND(names->former_ids, entry);
    if (++names->former_id_count > MAX_FORMER_IDS)
        remove_oldest_former_id(names);
}

void name_table_record_former_id(name_table *names, const session_state *creator,
                                 const msg_ref *ref)
{
    if (ref->id && ref->name)
        add_former_id(names, (id_key){creator->serial, ref->id}, ref->name, false);
}

static const former_id *find_former_id(const name_table *names, id_key key)
{
    const former_id *former = names->former_ids;
    while (former && (former->key.session != key.session || former->key.id != key.id))
        former = former->next;
    return former;
}

bool name_table_set_not_found_error(const name_table *names, const session_state *session,
                                    msg_object_type object_type, const msg_ref *ref,
                                    error_info *error)
{
    const char *name = ref->name;
    if (ref->id) {
        id_key key = {session->serial, ref->id};
        const name_binding *entry = find_id(names, key);
        const former_id *former = find_former_id(names, key);
        if (former && former->is_source)
            return set_error(error, ERROR_CODE_NOT_FOUND, "the %s from \"%s\" was unloaded",
                             voltex__msg_get_object_type_name(object_type), former->name);
        if (entry && entry->alias)
            name = entry->alias;
        else if (former)
            name = former->name;
    }
    if (!name)
        return set_error(error, ERROR_CODE_NOT_FOUND, "this scene has no %s with the id %" PRIu64,
                         voltex__msg_get_object_type_name(object_type), ref->id);
    if (ref->id && find_name(names, object_type, name))
        return set_error(error, ERROR_CODE_NOT_FOUND,
                         "the %s \"%s\" with the id %" PRIu64
                         " does not exist; another has that name",
                         voltex__msg_get_object_type_name(object_type), name, ref->id);
    return set_error(error, ERROR_CODE_NOT_FOUND, "this scene has no %s named \"%s\"",
                     voltex__msg_get_object_type_name(object_type), name);
}

static name_binding *create_binding(const void *key, size_t size)
{
    name_binding *entry = memory_allocate_flexible(sizeof *entry, size, 1);
    memcpy(entry->key, key, size);
    return entry;
}

static void clear_tombstone(name_table *names, name_binding *entry)
{
    if (!entry->is_tombstone)
        return;
    entry->is_tombstone = false;
    DL_DELETE(names->tombstones, entry);
    names->tombstone_count--;
}

// By default uthash lets chains grow to ten entries, and each is a cache miss.
static void limit_load_factor(UT_hash_table *table)
{
    if (table->num_items > table->num_buckets)
        HASH_EXPAND_BUCKETS(hh, table, unused);
}

static name_binding *ensure_id(name_table *names, session_state *creator,
                               msg_object_type object_type, uint64_t id)
{
    id_key key = {creator->serial, id};
    name_binding *entry = find_id(names, key);
    if (!entry) {
        entry = create_binding(&key, sizeof key);
        entry->is_id = true;
        entry->object_type = object_type;
        HASH_ADD_KEYPTR_BYHASHVALUE(hh, names->ids, entry->key, sizeof key, hash_id(key), entry);
        limit_load_factor(entry->hh.tbl);
    }
    return entry;
}

static name_binding *ensure_name(name_table *names, msg_object_type object_type, const char *name)
{
    name_binding *entry = find_name(names, object_type, name);
    if (!entry) {
        entry = create_binding(name, strlen(name));
        entry->object_type = object_type;
        HASH_ADD_KEYPTR(hh, names->names[object_type], entry->key, strlen(name), entry);
        limit_load_factor(entry->hh.tbl);
    }
    clear_tombstone(names, entry);
    return entry;
}

static short_name find_unused_generated_name(name_table *names, msg_object_type object_type)
{
    for (;; names->generated_name_count++) {
        short_name name;
        snprintf(name.text, sizeof name.text, "#%" PRIu64, names->generated_name_count + 1);
        if (!find_name(names, object_type, name.text))
            return name;
    }
}

const char *object_ensure_name(name_table *names, object_header *self)
{
    if (!self->ref.name && !self->generated_name) {
        self->generated_name =
            memory_copy_string(find_unused_generated_name(names, self->object_type).text);
        ensure_name(names, self->object_type, self->generated_name)->target = self;
        names->generated_name_count++;
    }
    return self->ref.name ? self->ref.name : self->generated_name;
}

short_name name_table_reserve_generated_name(name_table *names, msg_object_type object_type)
{
    short_name name = find_unused_generated_name(names, object_type);
    names->generated_name_count++;
    names->reserved_name = name;
    names->reserved_type = object_type;
    return name;
}

msg_ref object_get_ref(name_table *names, object_header *self, const session_state *session)
{
    if (self->creator == session && self->ref.id)
        return self->ref;
    return (msg_ref){.name = object_ensure_name(names, self)};
}

void name_table_bind(name_table *names, object_header *object)
{
    if (*names->reserved_name.text && object->object_type == names->reserved_type &&
        !object->ref.name && !object->generated_name) {
        object->generated_name = memory_copy_string(names->reserved_name.text);
        names->reserved_name.text[0] = '\0';
    }
    if (object->generated_name)
        ensure_name(names, object->object_type, object->generated_name)->target = object;
    if (object->ref.id) {
        name_binding *entry =
            ensure_id(names, object->creator, object->object_type, object->ref.id);
        entry->object_type = object->object_type;
        entry->target = object;
    }
    if (object->ref.name)
        ensure_name(names, object->object_type, object->ref.name)->target = object;
    short_name digits = object->number ? short_name_from_number(object->number) : (short_name){};
    if (object->number)
        ensure_name(names, object->object_type, digits.text)->target = object;
}

name_binding *name_table_reserve(name_table *names, session_state *creator,
                                 msg_object_type object_type, const msg_ref *ref)
{
    return ref->id ? ensure_id(names, creator, object_type, ref->id)
                   : ensure_name(names, object_type, ref->name);
}

static void remove_binding(name_table *names, name_binding *entry)
{
    clear_tombstone(names, entry);
    names->lookup_hint = nullptr;
    name_binding **table = entry->is_id ? &names->ids : &names->names[entry->object_type];
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the table goes only with its last entry
    HASH_DELETE(hh, *table, entry);
    free(entry->alias);
    free(entry);
}

void name_table_remove_if_unused(name_table *names, name_binding *entry, bool keeps_tombstone)
{
    if (entry->target || entry->creators || entry->alias || entry->is_tombstone)
        return;
    if (!keeps_tombstone || entry->is_id) {
        remove_binding(names, entry);
        return;
    }
    entry->is_tombstone = true;
    DL_APPEND(names->tombstones, entry);
    if (++names->tombstone_count > MAX_TOMBSTONES)
        remove_binding(names, names->tombstones);
}

static void unbind_entry(name_table *names, name_binding *entry, const object_header *object,
                         bool keeps_tombstone)
{
    if (entry && entry->target == object) {
        entry->target = nullptr;
        entry->has_had_target = true;
        name_table_remove_if_unused(names, entry, keeps_tombstone);
    }
}

void name_table_unbind(name_table *names, const object_header *object, bool keeps_tombstone)
{
    if (!keeps_tombstone)
        name_table_record_former_id(names, object->creator, &object->ref);
    if (object->source && object->ref.id && !object->ref.name)
        add_former_id(names, (id_key){object->creator->serial, object->ref.id}, object->source,
                      true);
    if (object->ref.id)
        unbind_entry(names, find_id(names, (id_key){object->creator->serial, object->ref.id}),
                     object, keeps_tombstone);
    if (object->ref.name)
        unbind_entry(names, find_name(names, object->object_type, object->ref.name), object,
                     keeps_tombstone);
    if (object->generated_name)
        unbind_entry(names, find_name(names, object->object_type, object->generated_name), object,
                     keeps_tombstone);
    if (object->number) {
        short_name digits = short_name_from_number(object->number);
        unbind_entry(names, find_name(names, object->object_type, digits.text), object, false);
    }
}

static void retarget_entry(name_binding *entry, const object_header *from, object_header *to)
{
    if (entry && entry->target == from)
        entry->target = to;
}

void name_table_transfer(name_table *names, object_header *from, object_header *to)
{
    name_table_unbind(names, to, true);
    if (from->ref.id)
        retarget_entry(find_id(names, (id_key){from->creator->serial, from->ref.id}), from, to);
    if (from->ref.name)
        retarget_entry(find_name(names, from->object_type, from->ref.name), from, to);
    if (from->generated_name)
        retarget_entry(find_name(names, from->object_type, from->generated_name), from, to);
    object_header previous = *to;
    *to = *from;
    to->writes = previous.writes;
    previous.writes = from->writes;
    *from = previous;
}

void name_table_add_alias(name_table *names, session_state *session, msg_object_type object_type,
                          uint64_t id, const char *name)
{
    name_binding *entry = ensure_id(names, session, object_type, id);
    free(entry->alias);
    entry->alias = memory_copy_string(name);
}

size_t name_table_remove_aliases(name_table *names, const session_state *session)
{
    size_t count = 0;
    name_binding *entry = nullptr;
    name_binding *next = nullptr;
    HASH_ITER (hh, names->ids, entry, next) {
        if (entry->alias && !entry->creators &&
            ((const id_key *)entry->key)->session == session->serial) {
            remove_binding(names, entry);
            count++;
        }
    }
    return count;
}

static void clear_table(name_binding **table)
{
    name_binding *entry = *table;
    HASH_CLEAR(hh, *table);
    while (entry) {
        name_binding *next = entry->hh.next;
        free(entry->alias);
        free(entry);
        entry = next;
    }
}

void name_table_release(name_table *names)
{
    while (names->former_ids)
        remove_oldest_former_id(names);
    clear_table(&names->ids);
    for (size_t kind = 0; kind < MSG_OBJECT_TYPE_COUNT; kind++)
        clear_table(&names->names[kind]);
    *names = (name_table){};
}
