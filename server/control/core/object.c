#include "control/core/object.h"

#include "base/memory.h"
#include "control/core/session_state.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

short_name short_name_from_number(uint64_t number)
{
    short_name name;
    snprintf(name.text, sizeof name.text, "%" PRIu64, number);
    return name;
}

void object_init(object_header *self, msg_object_type object_type, session_state *creator,
                 const msg_ref *ref)
{
    self->object_type = object_type;
    self->ref = (msg_ref){ref->id, ref->name ? memory_copy_string(ref->name) : nullptr};
    self->creator = creator ? session_retain(creator) : nullptr;
}

void object_release(object_header *self)
{
    free((char *)self->ref.name);
    free(self->source);
    free(self->generated_name);
    self->generated_name = nullptr;
    pending_writes_release(&self->writes);
    if (self->creator)
        session_release(self->creator);
}

object_description object_describe(const object_header *self)
{
    object_description description;
    const char *kind = voltex__msg_get_object_type_name(self->object_type);
    if (self->ref.name)
        snprintf(description.text, sizeof description.text, "the %s \"%s\"", kind, self->ref.name);
    else if (self->source)
        snprintf(description.text, sizeof description.text, "the %s from \"%s\"", kind,
                 self->source);
    else if (self->ref.id)
        snprintf(description.text, sizeof description.text, "the %s with the id %" PRIu64, kind,
                 self->ref.id);
    else
        snprintf(description.text, sizeof description.text, "an unnamed %s", kind);
    return description;
}
