// A compacted log of the commands that rebuild the game's current scene: one for each object, and
// one for each setting that is not part of an object's creation. The writer thread owns it and uses
// it without the client's lock. Times are on the game's clock.
#ifndef VOLTEX_RESTORE_JOURNAL_H
#define VOLTEX_RESTORE_JOURNAL_H

#include "core/upload_queue.h"
#include "protocol/binary.h"

#include <voltex/voltex.h>

enum {
    JOURNAL_MAX_BYTES = 128 * 1024 * 1024 // excluding the bytes of clips
};

// The `id` in the key of a command that is not yet due. Its `secondary_id` is a sequence number.
#define JOURNAL_SCHEDULED_ID UINT64_MAX

// Set in an id that the journal derives from a name. Such an id has no creation entry.
#define JOURNAL_NAME_BIT (UINT64_C(1) << 63U)

// The key of a creation has only `id`. The key of a setting has its opcode and the ids of its
// targets.
typedef struct journal_key {
    uint64_t id, secondary_id;
    uint16_t opcode;
} journal_key;

// The estimated position of a voice in its clip.
typedef struct playback_position {
    uint64_t clip_id;
    double seconds, timestamp; // the position was `seconds` at `timestamp`
    double min_report_time;    // earlier reports may predate a seek
    double restored_seconds;   // the start position that was sent to a new daemon
    bool is_paused;
    bool is_suspended; // not advancing, such as when its bus is paused
    bool needs_resync; // restored, and possibly still waiting for its clip
} playback_position;

typedef struct journal_entry {
    journal_key key;
    uint64_t owners[2]; // the entry is removed with either of these objects
    const msg_method *method;
    const msg_method *remove_method; // removed the object while other entries still reference it
    uint32_t scene;                  // 0 for the connection's own scene
    double due_time;
    bool is_voice, is_removed, is_live;
    playback_position position;
    upload_job *job; // a clip's bytes or path, if retained
    byte_buffer frame;
    msg_arena arena;
    uint64_t params[]; // point into `frame` and `arena`
} journal_entry;

typedef struct command_journal {
    voltex_client *client;
    byte_buffer applied_entries;   // pointers to entries, sorted by key
    byte_buffer scheduled_entries; // a min-heap of pointers to the entries not yet due
    uint64_t scheduled_total;
    msg_arena arena;
    double now;
    uint64_t last_id;
    uint32_t scene, last_scene;
    size_t memory, clip_memory, clip_budget;
    size_t memory_after_collection;
    double collection_time;
    bool has_garbage, has_overflowed;
} command_journal;

static inline size_t journal_count_applied(const command_journal *journal)
{
    return journal->applied_entries.size / sizeof(journal_entry *);
}

static inline size_t journal_count_entries(const command_journal *journal)
{
    return journal_count_applied(journal) +
           journal->scheduled_entries.size / sizeof(journal_entry *);
}

// The scheduled entries follow the applied ones, and start with the earliest.
journal_entry *voltex__journal_get_entry(const command_journal *journal, size_t index);

// Sorts all scheduled entries by due time.
void voltex__journal_sort_scheduled(command_journal *journal);

static inline bool journal_is_creation(const journal_entry *entry)
{
    return entry->key.opcode == 0 && entry->key.id != JOURNAL_SCHEDULED_ID;
}

// Returns the id of `ref` or, if it has only a name, an id for that name in the current scene.
uint64_t voltex__journal_get_ref_id(const command_journal *journal, msg_object_type object_type,
                                    const msg_ref *ref);

journal_entry *voltex__journal_find(const command_journal *journal, journal_key key);
journal_entry *voltex__journal_find_object(const command_journal *journal, uint64_t id);

// Copies a command into the current scene. Above JOURNAL_MAX_BYTES it queues an error notification
// and returns NULL.
journal_entry *voltex__journal_add(command_journal *journal, journal_key key,
                                   const msg_method *method, const void *params);

// Like voltex__journal_add, for a command that is due later.
void voltex__journal_schedule(command_journal *journal, double due_time, const msg_method *method,
                              const void *params);

// Copies the fields of `params` that `entry` also has. A creation cannot reference a later object,
// and any name may refer to one, so such refs are skipped. Returns false if one was skipped.
bool voltex__journal_merge(command_journal *journal, journal_entry *entry, const msg_method *method,
                           const void *params);

// Deletes `entry`, which must be applied or else the earliest scheduled entry.
void voltex__journal_delete(command_journal *journal, journal_entry *entry);

// Retains `job` in its clip's entry, if it fits in `clip_budget`.
void voltex__journal_retain_upload(command_journal *journal, upload_job *job);

// Deletes the finished and removed entries that no remaining entry references.
void voltex__journal_collect_garbage(command_journal *journal);
void voltex__journal_collect_garbage_if_due(command_journal *journal);

void voltex__journal_free(command_journal *journal);

#endif
