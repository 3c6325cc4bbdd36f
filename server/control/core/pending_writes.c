#include "control/core/pending_writes.h"

#include "base/memory.h"

#include <stdlib.h>
#include <utlist.h>

// The latest timed write to exactly these fields.
struct pending_write {
    uint64_t field_set;
    uint64_t fields;
    int64_t frame;
    pending_write *next;
};

static void remove_past_writes(pending_writes *self, int64_t clock_frame)
{
    for (pending_write **link = &self->first; *link;) {
        pending_write *entry = *link;
        if (entry->frame > clock_frame) {
            link = &entry->next;
        } else {
            *link = entry->next;
            free(entry);
        }
    }
}

static void record_write(pending_writes *self, field_write write)
{
    pending_write *entry = self->first;
    while (entry && (entry->field_set != write.field_set || entry->fields != write.fields))
        entry = entry->next;
    if (!entry) {
        entry = memory_allocate(1, sizeof *entry);
        *entry = (pending_write){.field_set = write.field_set, .fields = write.fields};
        LL_PREPEND(self->first, entry);
    }
    entry->frame = write.frame;
}

field_claim pending_writes_claim(pending_writes *self, field_write write)
{
    remove_past_writes(self, write.clock_frame);
    field_claim claim = {.expiry_frame = INT64_MAX};
    for (const pending_write *entry = self->first; entry; entry = entry->next) {
        uint64_t overlap = entry->field_set == write.field_set ? entry->fields & write.fields : 0;
        if (overlap && entry->frame > write.frame) {
            claim.transient_fields |= overlap;
            claim.expiry_frame = MIN(claim.expiry_frame, entry->frame);
        }
    }
    write.fields = claim.final_fields = write.fields & ~claim.transient_fields;
    if (write.fields && write.frame > write.clock_frame)
        record_write(self, write);
    return claim;
}

void pending_writes_release(pending_writes *self)
{
    remove_past_writes(self, INT64_MAX);
}

uint64_t field_claim_pop_fields(field_claim *self, audio_engine *engine)
{
    bool is_transient = self->transient_fields != 0;
    uint64_t *part = is_transient ? &self->transient_fields : &self->final_fields;
    uint64_t fields = *part;
    *part = 0;
    command_queue_set_expiry(engine_get_command_queue(engine),
                             is_transient ? self->expiry_frame : 0);
    return fields;
}
