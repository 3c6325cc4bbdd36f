// Changes a scene from one version of a bank to another, and leaves unchanged entries alone. Event
// loop thread only.
#ifndef VOLTEX_CONTROL_BANK_APPLY_H
#define VOLTEX_CONTROL_BANK_APPLY_H

#include "control/bank/bank_state.h"

// Replaces the current version with `next`, which may be empty. On failure the scene is rolled
// back.
bool bank_apply(bank_state *self, const bank_version *next, int64_t due, error_info *error);

#endif
