// Finds a scene's objects by name or id. All sessions in the scene share the names; an id belongs
// to one session. The table owns its bindings, but not the objects. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_NAME_TABLE_H
#define VOLTEX_CONTROL_CORE_NAME_TABLE_H

#include "control/core/object.h"
#include "control/core/types.h"

#include <uthash.h>

typedef struct name_binding {
    UT_hash_handle hh;
    object_header *target;       // nullptr for a reservation, an alias or a tombstone
    char *alias;                 // the name that this id stands for, or nullptr
    scheduled_command *creators; // the scheduled commands that will create the object
    msg_object_type object_type;
    bool is_id;
    bool has_had_target;
    bool is_tombstone;
    struct name_binding *prev;
    struct name_binding *next;
    uint64_t key[];
} name_binding;

// An id whose object has been removed, and its name, for error messages.
typedef struct former_id former_id;

// A zeroed struct is an empty table.
typedef struct name_table {
    name_binding *ids;
    name_binding *names[MSG_OBJECT_TYPE_COUNT];
    name_binding *lookup_hint; // the predicted next match, or nullptr
    name_binding *tombstones;  // oldest first
    size_t tombstone_count;
    former_id *former_ids; // oldest first
    size_t former_id_count;
    uint64_t generated_name_count;
    short_name reserved_name; // empty if no name is reserved
    msg_object_type reserved_type;
} name_table;

// Returns the object's name. For an unnamed object it generates and binds one, such as "#7".
const char *object_ensure_name(name_table *names, object_header *self);

// Returns the generated name that the next unnamed object of this kind gets during this command.
short_name name_table_reserve_generated_name(name_table *names, msg_object_type object_type);

// Returns a ref that is valid for `session`. An id is valid only for the object's creator.
msg_ref object_get_ref(name_table *names, object_header *self, const session_state *session);

// These look up the id if `ref` has one, and otherwise the name. For a JSON session, an unknown id
// may be an object's number. They return nullptr if nothing matches.
name_binding *name_table_find(name_table *names, const session_state *session,
                              msg_object_type object_type, const msg_ref *ref);
void *name_table_find_object(name_table *names, const session_state *session,
                             msg_object_type object_type, const msg_ref *ref);

// Sets an error that says that `ref` was not found, and returns false.
bool name_table_set_not_found_error(const name_table *names, const session_state *session,
                                    msg_object_type object_type, const msg_ref *ref,
                                    error_info *error);

// Stores the name of a ref that has an id and a name, so that an error can give the name after the
// id is unbound. Only the most recent entries are kept.
void name_table_record_former_id(name_table *names, const session_state *creator,
                                 const msg_ref *ref);

// Binds the object's id, name and number to it, replacing any previous bindings.
void name_table_bind(name_table *names, object_header *object);

// Removes those bindings that still refer to `object`. With `keeps_tombstone`, a name stays known,
// with no object, until it is among the oldest of too many tombstones.
void name_table_unbind(name_table *names, const object_header *object, bool keeps_tombstone);

// Exchanges the names, ids and creators of two objects of one kind. Refs to `from` then resolve to
// `to`, and refs to `to` resolve to nothing.
void name_table_transfer(name_table *names, object_header *from, object_header *to);

// Returns a binding for an object that a scheduled command will create. The caller adds that
// command to its `creators`.
name_binding *name_table_reserve(name_table *names, session_state *creator,
                                 msg_object_type object_type, const msg_ref *ref);
void name_table_remove_if_unused(name_table *names, name_binding *entry, bool keeps_tombstone);

void name_table_add_alias(name_table *names, session_state *session, msg_object_type object_type,
                          uint64_t id, const char *name);

// Removes the session's aliases, and returns their count.
size_t name_table_remove_aliases(name_table *names, const session_state *session);

void name_table_release(name_table *names);

#endif
