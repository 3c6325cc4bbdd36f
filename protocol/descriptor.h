// The descriptors of every message, which the generator writes from the schema. The codecs and the
// validator use only these tables. They are constant, so any thread may read them.
#ifndef VOLTEX_PROTOCOL_DESCRIPTOR_H
#define VOLTEX_PROTOCOL_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The largest integer that JSON represents exactly.
#define MSG_MAX_INTEGER 9007199254740991.0

enum {
    MSG_MAX_NAME = 255, // bytes
    MSG_MAX_TEXT = 65535
};

// A reference to an object in a scene, by the id that its client chose or by name. A command that
// creates an object may give both. A ref with neither is null.
typedef struct msg_ref {
    uint64_t id;
    const char *name;
} msg_ref;

typedef struct msg_bytes {
    const uint8_t *data;
    size_t size;
} msg_bytes;

// The layout of every list, for any item type.
typedef struct msg_list {
    const void *items;
    size_t count;
} msg_list;

// The types up to MSG_FIELD_QUAT have the same bytes in memory and in a binary frame.
typedef enum msg_field_type {
    MSG_FIELD_BOOL,
    MSG_FIELD_ENUM,
    MSG_FIELD_INT,
    MSG_FIELD_DOUBLE,
    MSG_FIELD_FLOAT,
    MSG_FIELD_VEC3,
    MSG_FIELD_QUAT,
    MSG_FIELD_TEXT,
    MSG_FIELD_NAME,
    MSG_FIELD_BYTES,
    MSG_FIELD_REF,
    MSG_FIELD_RECORD,
    MSG_FIELD_GROUP // a record whose fields JSON shows in its parent
} msg_field_type;

typedef struct msg_type msg_type;

enum {
    MSG_FLAG_EXCLUSIVE = 1, // giving it clears the record's other exclusive fields
    MSG_FLAG_IMPLYING = 2,  // giving it sets the implied fields that are not given with it
    MSG_FLAG_IMPLIED = 4
};

// The schema's `role`: a meaning for which the client library converts a field's value.
typedef enum msg_role {
    MSG_ROLE_NONE,
    MSG_ROLE_CLOCK, // a time on the daemon's clock
    MSG_ROLE_PATH,  // a file that the daemon opens
    MSG_ROLE_FADE   // the duration of a fade
} msg_role;

// For a list, every member except `name`, `offset` and `max_count` describes one item.
typedef struct msg_field {
    const char *name;
    const msg_type *record_type; // of a record or a group
    const char *const *choices;  // of an enum, from 0 to `max`
    double min, max;
    uint32_t max_count; // above 0 for a list
    uint16_t offset;
    uint16_t size;
    uint8_t field_type;  // a msg_field_type
    uint8_t object_type; // the msg_object_type of a ref
    uint8_t flags;       // a mask of MSG_FLAG_*
    uint8_t role;        // a msg_role
    bool is_json_object; // whether bytes are the text of a JSON object
    bool creates;        // whether a ref names a new object
} msg_field;

// Describes a struct that starts with `uint64_t present`, in which bit N is set if field N is
// present. A group is present if any of its own fields is, so callers need not set its bit.
struct msg_type {
    const msg_field *fields;
    const void *defaults; // the struct with no field present
    uint64_t known_mask;  // the bits of all its fields
    uint64_t required_mask;
    uint64_t group_mask;
    uint64_t ref_mask; // the fields that are refs or contain refs
    uint16_t field_count;
    uint16_t size;
};

typedef struct msg_method {
    const char *name;
    const msg_type *params;
    const msg_type *result; // NULL if the method has no result
    uint16_t opcode;
    bool is_notification;
    bool is_undroppable; // it stops or frees something, so a full queue must accept it
    bool is_recorded;    // a recording stores the command itself
} msg_method;

#endif
