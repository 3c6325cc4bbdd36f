// A decoded command, and lookups of methods and refs. A command's strings, bytes and lists belong
// to the buffer and the arena that it was decoded with. Any thread may call.
#ifndef VOLTEX_PROTOCOL_MESSAGE_H
#define VOLTEX_PROTOCOL_MESSAGE_H

#include "protocol/arena.h"
#include "protocol/generated/messages.h"

typedef enum msg_timing {
    MSG_NOW,
    MSG_AT,
    MSG_AFTER
} msg_timing;

// NOLINTNEXTLINE(bugprone-tagged-union-member-count): the tag is `method`, not `timing`
typedef struct msg_command {
    const msg_method *method;
    uint32_t request; // the id in a binary frame; 0 requests no reply
    msg_timing timing;
    double time;
    union msg_any params;
} msg_command;

// Both lookups cover notifications as well as methods, and return NULL for an unknown one.
const msg_method *voltex__msg_find_method(const char *name);

static inline const msg_method *msg_get_method(uint16_t opcode)
{
    return opcode < MSG_OPCODE_LIMIT ? voltex__msg_methods_by_opcode[opcode] : NULL;
}

const char *voltex__msg_get_object_type_name(msg_object_type object_type);

// Returns the parameter that identifies the object which `method` creates, or NULL.
const msg_field *voltex__msg_get_created_field(const msg_method *method);

typedef void (*msg_ref_visitor)(void *user_data, msg_object_type object_type, bool creates,
                                const msg_ref *ref);

// Calls `visit` for each ref that is present, in the schema's order.
void voltex__msg_visit_refs(const msg_command *command, msg_ref_visitor visit, void *user_data);

#endif
