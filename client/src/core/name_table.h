// The handles that the `_find` functions return for names. The daemon never receives such a handle:
// the command carries the name, so the handle is valid in every scene and with every daemon. A
// zeroed struct is an empty table. The client owns it, and its lock guards it.
#ifndef VOLTEX_CORE_NAME_TABLE_H
#define VOLTEX_CORE_NAME_TABLE_H

#include "protocol/message.h"
#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

enum {
    NAME_TABLE_MAX_NAMES = 262144
};

typedef struct name_table {
    byte_buffer entries; // in the order of their handles
    uint32_t *buckets;   // open addressing; each is 1 + an index in `entries`, or 0
    size_t bucket_count;
} name_table;

// Whether each object type has a `_find` function. The generator writes the table.
extern const bool voltex__findable_object_types[MSG_OBJECT_TYPE_COUNT];

uint64_t voltex__name_table_hash_name(msg_object_type object_type, const char *name);

// Returns the handle's id, which is the same for every call with this `object_type` and `name`.
// Returns 0 on failure.
uint64_t voltex__name_table_intern(name_table *table, msg_object_type object_type, const char *name,
                                   error_info *error);

// Replaces each such handle in an outgoing message with its name, which the table owns.
void voltex__name_table_expand_handles(name_table *table, const msg_type *type, void *message);

// Assigns a handle to each ref of an incoming message that has only a name, if its object type has
// a `_find` function.
void voltex__name_table_assign_handles(name_table *table, const msg_type *type, void *message);

void voltex__name_table_free(name_table *table);

#endif
