// Keeps the writes to an object's fields in frame order. The object owns the list. Event loop
// thread only.
//
// Live, control handles a timed command up to 0.1 s before it is due. A command that arrives in
// that interval is handled after the timed one, but takes effect before it. Each object therefore
// lists the fields that timed commands have written early. A command that would overwrite one of
// them leaves control's copy unchanged, and its mixer command expires at the timed write's frame,
// so both copies end with the value of the later frame.
#ifndef VOLTEX_CONTROL_CORE_PENDING_WRITES_H
#define VOLTEX_CONTROL_CORE_PENDING_WRITES_H

#include "engine/include/engine.h"

typedef struct pending_write pending_write;

// A zeroed struct is an empty list.
typedef struct pending_writes {
    pending_write *first;
} pending_writes;

// A command's write to one set of fields. The caller defines the meaning of the bits.
typedef struct field_write {
    uint64_t field_set; // distinguishes the sets of fields that share a list
    uint64_t fields;
    int64_t frame;       // at which the write takes effect
    int64_t clock_frame; // the earliest frame at which any command can still take effect
} field_write;

typedef struct field_claim {
    uint64_t final_fields;     // no later write is pending, so control stores these
    uint64_t transient_fields; // the others, which are valid only until a pending write
    int64_t expiry_frame;      // of the transient fields
} field_claim;

// Splits the write's fields, and records the final ones if the write is ahead of the clock.
field_claim pending_writes_claim(pending_writes *self, field_write write);
void pending_writes_release(pending_writes *self);

// Removes and returns the transient fields, then the final fields, then 0. Call it until it returns
// 0, and add the mixer commands for each result. Those for the transient fields get the expiry.
uint64_t field_claim_pop_fields(field_claim *self, audio_engine *engine);

#endif
