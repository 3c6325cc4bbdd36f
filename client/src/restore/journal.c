#include "restore/journal.h"

#include "api/upload.h"
#include "core/client_state.h"
#include "protocol/reflect.h"

#include <stdlib.h>

static const double COLLECTION_INTERVAL_SECONDS = 1;

enum {
    COLLECTION_SLACK_BYTES = 1024 * 1024 // bytes
};

static bool is_key_greater(journal_key first, journal_key second)
{
    if (first.id != second.id)
        return first.id > second.id;
    return first.opcode != second.opcode ? first.opcode > second.opcode
                                         : first.secondary_id > second.secondary_id;
}

static journal_entry **get_entries(const byte_buffer *list)
{
    return (journal_entry **)(void *)list->data;
}

journal_entry *voltex__journal_get_entry(const command_journal *journal, size_t index)
{
    size_t applied_count = journal_count_applied(journal);
    return index < applied_count ? get_entries(&journal->applied_entries)[index]
                                 : get_entries(&journal->scheduled_entries)[index - applied_count];
}

// Returns the index of the first applied entry whose key is greater than `key`.
static size_t find_upper_bound(const command_journal *journal, journal_key key)
{
    size_t low = 0;
    for (size_t high = journal_count_applied(journal); low < high;) {
        size_t middle = low + (high - low) / 2;
        if (is_key_greater(get_entries(&journal->applied_entries)[middle]->key, key))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

uint64_t voltex__journal_get_ref_id(const command_journal *journal, msg_object_type object_type,
                                    const msg_ref *ref)
{
    if (ref->id || !ref->name)
        return ref->id;
    uint64_t hash = voltex__name_table_hash_name(object_type, ref->name) ^ (uint64_t)journal->scene
                                                                               << 32U;
    return JOURNAL_NAME_BIT | (hash & UINT64_MAX >> 2U); // never JOURNAL_SCHEDULED_ID
}

journal_entry *voltex__journal_find(const command_journal *journal, journal_key key)
{
    size_t upper_bound = find_upper_bound(journal, key);
    journal_entry *last =
        upper_bound > 0 ? voltex__journal_get_entry(journal, upper_bound - 1) : NULL;
    return last && !is_key_greater(key, last->key) ? last : NULL;
}

journal_entry *voltex__journal_find_object(const command_journal *journal, uint64_t id)
{
    return voltex__journal_find(journal, (journal_key){.id = id});
}

// An entry stores its lists twice: encoded in `frame`, and decoded in `arena`.
static size_t get_memory_size(const journal_entry *entry)
{
    return sizeof *entry + entry->method->params->size + entry->frame.capacity +
           (entry->arena.current_block ? entry->frame.size + MSG_ARENA_MAX_RETAINED_SIZE : 0);
}

static void report_overflow(command_journal *journal, const msg_method *method)
{
    if (journal->has_overflowed)
        return;
    journal->has_overflowed = true;
    error_info error;
    set_error(&error, ERROR_CODE_LIMIT,
              "the scene exceeds %d MiB; if the daemon crashes, part of it is not restored",
              JOURNAL_MAX_BYTES / (1024 * 1024));
    voltex__os_lock(&journal->client->lock);
    voltex__notification_queue_push_error(&journal->client->notifications, method->name, method,
                                          &error);
    voltex__os_unlock(&journal->client->lock);
}

// Makes `entry` own all the data that its `params` point to, by encoding and decoding them. On
// failure `params` are reset to their defaults, and the entry is marked as removed.
static void take_ownership(command_journal *journal, journal_entry *entry)
{
    const msg_type *type = entry->method->params;
    byte_buffer bytes = {0};
    msg_arena arena = {0};
    binary_frame frame;
    error_info error;
    journal->memory -= get_memory_size(entry);
    if (!voltex__binary_encode_request(&bytes, entry->method, 0, MSG_NOW, 0, entry->params) ||
        journal->memory + bytes.size > JOURNAL_MAX_BYTES ||
        voltex__binary_parse_frame(bytes.data, bytes.size, &frame, &error) != BINARY_COMPLETE ||
        !voltex__binary_decode_reply(&frame, type, entry->params, &arena, &error)) {
        voltex__buffer_free(&bytes);
        memcpy(entry->params, type->defaults, type->size);
        entry->is_removed = journal->has_garbage = true;
        report_overflow(journal, entry->method);
    }
    voltex__buffer_free(&entry->frame);
    voltex__msg_arena_free(&entry->arena);
    entry->frame = bytes;
    entry->arena = arena;
    journal->memory += get_memory_size(entry);
}

// Also reserves capacity for the entry's pointer in `list`.
static journal_entry *create_entry(command_journal *journal, byte_buffer *list, journal_key key,
                                   const msg_method *method, const void *params)
{
    bool has_capacity =
        journal->memory < JOURNAL_MAX_BYTES && voltex__buffer_reserve(list, sizeof(void *));
    journal_entry *entry = has_capacity ? calloc(1, sizeof *entry + method->params->size) : NULL;
    if (!entry) {
        report_overflow(journal, method);
        return NULL;
    }
    entry->key = key;
    entry->method = method;
    entry->scene = journal->scene;
    memcpy(entry->params, params, method->params->size);
    journal->memory += get_memory_size(entry);
    take_ownership(journal, entry);
    return entry;
}

journal_entry *voltex__journal_add(command_journal *journal, journal_key key,
                                   const msg_method *method, const void *params)
{
    journal_entry *entry = create_entry(journal, &journal->applied_entries, key, method, params);
    if (!entry)
        return NULL;
    size_t index = find_upper_bound(journal, key);
    journal_entry **entry_address = get_entries(&journal->applied_entries) + index;
    memmove((void *)(entry_address + 1), (void *)entry_address,
            journal->applied_entries.size - index * sizeof *entry_address);
    *entry_address = entry;
    journal->applied_entries.size += sizeof *entry_address;
    return entry;
}

static int compare_due_times(const void *first, const void *second)
{
    const journal_entry *a = *(journal_entry *const *)first;
    const journal_entry *b = *(journal_entry *const *)second;
    if (a->due_time != b->due_time)
        return a->due_time < b->due_time ? -1 : 1;
    return (a->key.secondary_id > b->key.secondary_id) -
           (a->key.secondary_id < b->key.secondary_id);
}

// Stores `entry` at index `hole` of the heap, or at the ancestor that the heap order requires.
static void sift_up(journal_entry **heap, size_t hole, journal_entry *entry)
{
    for (; hole > 0 && compare_due_times(&entry, &heap[(hole - 1) / 2]) < 0; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

static void push_scheduled(byte_buffer *list, journal_entry *entry)
{
    sift_up(get_entries(list), list->size / sizeof entry, entry);
    list->size += sizeof entry;
}

static void pop_scheduled(byte_buffer *list)
{
    journal_entry **heap = get_entries(list);
    list->size -= sizeof *heap;
    size_t count = list->size / sizeof *heap;
    size_t hole = 0;
    for (size_t child_index = 1; child_index < count;
         hole = child_index, child_index = 2 * hole + 1) {
        child_index += child_index + 1 < count &&
                       compare_due_times(&heap[child_index + 1], &heap[child_index]) < 0;
        heap[hole] = heap[child_index];
    }
    sift_up(heap, hole, heap[count]);
}

void voltex__journal_schedule(command_journal *journal, double due_time, const msg_method *method,
                              const void *params)
{
    journal_key key = {JOURNAL_SCHEDULED_ID, journal->scheduled_total++, 0};
    journal_entry *entry = create_entry(journal, &journal->scheduled_entries, key, method, params);
    if (!entry)
        return;
    entry->due_time = due_time;
    push_scheduled(&journal->scheduled_entries, entry);
}

void voltex__journal_sort_scheduled(command_journal *journal)
{
    if (journal->scheduled_entries.size > 0)
        qsort(journal->scheduled_entries.data, journal->scheduled_entries.size / sizeof(void *),
              sizeof(void *), compare_due_times);
}

typedef struct merge_state {
    uint64_t max_ref_id;
    bool has_skipped_field, has_borrowed_data;
} merge_state;

static const msg_field *find_matching_field(const msg_type *type, const msg_field *field)
{
    for (const msg_field *candidate = type->fields; candidate < type->fields + type->field_count;
         candidate++) {
        if (candidate->field_type == field->field_type &&
            candidate->record_type == field->record_type &&
            strcmp(candidate->name, field->name) == 0)
            return candidate->creates ? NULL : candidate;
    }
    return NULL;
}

// A name may refer to a later object, so a creation keeps its earlier value for such a ref.
static bool is_deferred_name(const merge_state *self, const msg_field *field, const void *value)
{
    return field->field_type == MSG_FIELD_REF && !((const msg_ref *)value)->id &&
           self->max_ref_id != UINT64_MAX;
}

// Returns the union of the MSG_FLAG_* flags of the fields that a merge copies from `record` and its
// groups.
static unsigned collect_flags(const merge_state *self, const msg_type *type, const void *record)
{
    unsigned flags = 0;
    for (uint64_t bits = reflect_get_present_fields(type, record); bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        const void *value = reflect_get_field_address(record, field);
        if (field->field_type == MSG_FIELD_GROUP)
            flags |= collect_flags(self, field->record_type, value);
        else if (!is_deferred_name(self, field, value))
            flags |= field->flags;
    }
    return flags;
}

// Removes the fields with any of the MSG_FLAG_ `flags` from a record and its groups.
static void clear_fields(const msg_type *type, void *record, unsigned flags)
{
    for (uint64_t bits = reflect_get_present_fields(type, record); bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        if (field->field_type == MSG_FIELD_GROUP)
            clear_fields(field->record_type, (uint8_t *)record + field->offset, flags);
        else if (field->flags & flags)
            *(uint64_t *)record &= ~reflect_get_bit(type, field);
    }
}

// Clears the fields of `destination` that the fields of `source` override.
static void clear_overridden_fields(const merge_state *self, const msg_type *type,
                                    void *destination, const msg_type *source_type,
                                    const void *source)
{
    unsigned source_flags = collect_flags(self, source_type, source);
    unsigned overridden_flags = (source_flags & MSG_FLAG_EXCLUSIVE) |
                                (source_flags & MSG_FLAG_IMPLYING ? MSG_FLAG_IMPLIED : 0);
    if (overridden_flags)
        clear_fields(type, destination, overridden_flags);
}

static void merge_record(merge_state *self, const msg_type *type, void *destination,
                         const msg_type *source_type, const void *source)
{
    uint64_t *present = destination;
    for (uint64_t bits = reflect_get_present_fields(source_type, source); bits;) {
        const msg_field *source_field = reflect_pop_field(source_type, &bits);
        const msg_field *field =
            type == source_type ? source_field : find_matching_field(type, source_field);
        if (!field)
            continue;
        const void *value = reflect_get_field_address(source, source_field);
        const msg_ref *ref = field->field_type == MSG_FIELD_REF ? value : NULL;
        if (is_deferred_name(self, field, value)) {
            self->has_skipped_field = true;
            continue;
        }
        void *field_address = (uint8_t *)destination + field->offset;
        if (ref && ref->id > self->max_ref_id) {
            *present &= ~reflect_get_bit(type, field) | type->required_mask;
            self->has_skipped_field = true;
            continue;
        }
        *present |= reflect_get_bit(type, field);
        if (field->record_type && !field->max_count) {
            if (field->field_type == MSG_FIELD_RECORD)
                clear_overridden_fields(self, field->record_type, field_address, field->record_type,
                                        value);
            merge_record(self, field->record_type, field_address, field->record_type, value);
        } else {
            memcpy(field_address, value, field->max_count ? sizeof(msg_list) : field->size);
            self->has_borrowed_data |=
                ref ? ref->name != NULL : field->max_count || field->field_type > MSG_FIELD_QUAT;
        }
    }
}

bool voltex__journal_merge(command_journal *journal, journal_entry *entry, const msg_method *method,
                           const void *params)
{
    merge_state self = {.max_ref_id = journal_is_creation(entry) ? entry->key.id : UINT64_MAX};
    clear_overridden_fields(&self, entry->method->params, entry->params, method->params, params);
    merge_record(&self, entry->method->params, entry->params, method->params, params);
    if (self.has_borrowed_data)
        take_ownership(journal, entry);
    return !self.has_skipped_field;
}

static void free_entry(command_journal *journal, journal_entry *entry)
{
    journal->memory -= get_memory_size(entry);
    if (entry->job) {
        *(entry->job->path ? &journal->memory : &journal->clip_memory) -= entry->job->memory_size;
        voltex__upload_release(journal->client, entry->job);
    }
    voltex__buffer_free(&entry->frame);
    voltex__msg_arena_free(&entry->arena);
    free(entry);
}

void voltex__journal_delete(command_journal *journal, journal_entry *entry)
{
    if (entry->key.id == JOURNAL_SCHEDULED_ID) {
        pop_scheduled(&journal->scheduled_entries);
    } else {
        size_t upper_bound = find_upper_bound(journal, entry->key);
        journal_entry **rest = get_entries(&journal->applied_entries) + upper_bound;
        memmove((void *)(rest - 1), (void *)rest,
                journal->applied_entries.size - upper_bound * sizeof *rest);
        journal->applied_entries.size -= sizeof *rest;
    }
    free_entry(journal, entry);
}

static bool fits_in_budget(const command_journal *journal, const upload_job *job)
{
    return job->path || job->memory_size <= journal->clip_budget - journal->clip_memory;
}

void voltex__journal_retain_upload(command_journal *journal, upload_job *job)
{
    if (!fits_in_budget(journal, job) && journal->has_garbage)
        voltex__journal_collect_garbage(journal);
    journal_entry *entry = voltex__journal_find_object(journal, job->clip_id);
    if (!entry || !fits_in_budget(journal, job))
        return;
    entry->job = job;
    job->reference_count++; // No other thread references the job yet.
    *(job->path ? &journal->memory : &journal->clip_memory) += job->memory_size;
}

static void mark_referenced(command_journal *journal, const msg_type *type, const void *record)
{
    for (uint64_t bits = reflect_get_present_fields(type, record) & type->ref_mask; bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        msg_list values = reflect_get_values(record, field);
        for (size_t i = 0; field->record_type && i < values.count; i++)
            mark_referenced(journal, field->record_type, reflect_get_item(values, field, i));
        journal_entry *referenced =
            field->record_type
                ? NULL
                : voltex__journal_find_object(journal, ((const msg_ref *)values.items)->id);
        if (referenced && !referenced->is_live && !referenced->is_voice) {
            referenced->is_live = true;
            mark_referenced(journal, referenced->method->params, referenced->params);
        }
    }
}

// Sets `is_removed` and `is_live`. A stopped voice stays live until its voice.finished is queued.
static void mark_live(command_journal *journal, journal_entry *entry)
{
    for (size_t i = 0; i < 2 && entry->owners[i]; i++) {
        const journal_entry *owner = voltex__journal_find_object(journal, entry->owners[i]);
        entry->is_removed |= owner ? owner->is_removed : !(entry->owners[i] & JOURNAL_NAME_BIT);
    }
    entry->is_live = !entry->is_removed;
    if (entry->is_voice) {
        voltex__os_lock(&journal->client->lock);
        entry->is_live =
            voltex__status_cache_find(&journal->client->cache, MSG_OBJECT_VOICE, entry->key.id);
        voltex__os_unlock(&journal->client->lock);
        entry->is_removed |= !entry->is_live;
    }
}

static void free_dead_entries(command_journal *journal, byte_buffer *list)
{
    journal_entry **entries = get_entries(list);
    size_t count = list->size / sizeof *entries;
    list->size = 0;
    for (size_t i = 0; i < count; i++) {
        journal_entry *entry = entries[i];
        journal->has_garbage |= entry->is_live && entry->is_removed;
        if (!entry->is_live) {
            free_entry(journal, entry);
        } else if (list == &journal->scheduled_entries) {
            push_scheduled(list, entry);
        } else {
            entries[list->size / sizeof entry] = entry;
            list->size += sizeof entry;
        }
    }
}

void voltex__journal_collect_garbage(command_journal *journal)
{
    for (size_t i = 0; i < journal_count_entries(journal); i++)
        mark_live(journal, voltex__journal_get_entry(journal, i));
    for (size_t i = 0; i < journal_count_entries(journal); i++) {
        const journal_entry *entry = voltex__journal_get_entry(journal, i);
        if (!entry->is_removed)
            mark_referenced(journal, entry->method->params, entry->params);
    }
    journal->has_garbage = false;
    free_dead_entries(journal, &journal->applied_entries);
    free_dead_entries(journal, &journal->scheduled_entries);
    journal->memory_after_collection = journal->memory;
    journal->collection_time = journal->now;
}

void voltex__journal_collect_garbage_if_due(command_journal *journal)
{
    if (journal->memory > journal->memory_after_collection + journal->memory_after_collection / 2 +
                              COLLECTION_SLACK_BYTES ||
        (journal->has_garbage &&
         journal->now > journal->collection_time + COLLECTION_INTERVAL_SECONDS))
        voltex__journal_collect_garbage(journal);
}

void voltex__journal_free(command_journal *journal)
{
    for (size_t i = 0; i < journal_count_entries(journal); i++)
        free_entry(journal, voltex__journal_get_entry(journal, i));
    voltex__buffer_free(&journal->applied_entries);
    voltex__buffer_free(&journal->scheduled_entries);
    voltex__msg_arena_free(&journal->arena);
}
