// Loads a version of a bank. A load reads the file, checks its sound files and loads the new clips
// without binding their names. Only then does the new version replace the old one, so a failure at
// any step changes nothing. Call these on the event loop thread.
#ifndef VOLTEX_CONTROL_BANK_LOADER_H
#define VOLTEX_CONTROL_BANK_LOADER_H

#include "control/bank/bank_state.h"
#include "control/core/command_context.h"

// Cancels any running load. Takes over `request`, and replies to it or rejects it.
void bank_begin_load(bank_state *self, pending_request request, int64_t due);
void bank_cancel_load(bank_state *self);
void bank_version_release(bank_version *self);

#endif
