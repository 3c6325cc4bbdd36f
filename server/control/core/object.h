// The header that every nameable object starts with. The object owns it. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_OBJECT_H
#define VOLTEX_CONTROL_CORE_OBJECT_H

#include "control/core/pending_writes.h"
#include "control/include/control.h"

typedef struct short_name {
    char text[24];
} short_name;

typedef struct object_header {
    msg_object_type object_type;
    msg_ref ref;            // owns the name
    uint32_t number;        // an id from a bank, bound as a decimal name; 0 for none
    session_state *creator; // nullptr for an object that the scene creates itself
    char *generated_name;   // for an unnamed object that needs a name, or nullptr
    char *source;           // the file that a clip came from, for error messages, or nullptr
    pending_writes writes;
} object_header;

typedef struct object_description {
    char text[MSG_MAX_NAME + 128];
} object_description;

static inline bool ref_is_given(const msg_ref *ref)
{
    return ref->id || ref->name;
}

short_name short_name_from_number(uint64_t number);

void object_init(object_header *self, msg_object_type object_type, session_state *creator,
                 const msg_ref *ref);

void object_release(object_header *self);

// Describes the object for a message. In order of preference: `the clip "step"`,
// `the clip from "step.wav"`, `the clip with the id 7` or `an unnamed clip`.
object_description object_describe(const object_header *self);

#endif
