// Copies between the public structs and messages. A struct map gives the message field that
// corresponds to each member of a struct. The generator writes the maps, which are constant. Any
// thread may call.
#ifndef VOLTEX_MARSHAL_STRUCT_MAP_H
#define VOLTEX_MARSHAL_STRUCT_MAP_H

#include "protocol/message.h"

#include <voltex/voltex.h>

enum {
    FIELD_MAP_IF_ASSIGNED = 1,  // sent if it differs from `defaults`, or if its flag is true
    FIELD_MAP_IF_NOT_NULL = 2,  // sent unless it is null
    FIELD_MAP_BY_NAME = 4,      // a string that becomes the name of a ref
    FIELD_MAP_OPTIONAL_BOOL = 8 // a voltex_optional_bool
};

typedef struct struct_map struct_map;

// One member of a struct. The count of a list, or the size of bytes, is in the following member.
typedef struct field_map {
    const struct_map *nested_map; // for a record
    uint16_t offset;
    uint16_t flag_offset; // of the member's `has_` flag, or 0
    uint8_t group_number; // 1 + the index of the group that contains the field, or 0
    uint8_t field_index;  // in that group, or else in the message
    uint8_t flags;        // a mask of FIELD_MAP_*
} field_map;

struct struct_map {
    const field_map *fields;
    const void *defaults; // for an options struct: the result of its `_defaults` function
    uint16_t field_count;
    uint16_t size;
    uint16_t from_defaults_offset; // of `is_from_defaults`, if the struct has `has_` flags
};

// Adds the members of `source` to `message`, which then points into `source` and `arena`.
void voltex__struct_map_import(const struct_map *map, const void *source, const msg_type *type,
                               void *message, msg_arena *arena);

// Fills `destination` from `message`. The game frees its lists. Returns false when memory runs out.
bool voltex__struct_map_export(const struct_map *map, const msg_type *type, const void *message,
                               void *destination);

// Copies `text`, truncated at a character boundary. NULL is copied as an empty string.
void voltex__struct_map_copy_text(voltex_text copy, const char *text);

#endif
