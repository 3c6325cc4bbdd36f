// Finds the valid name that is nearest to a mistyped one, for "did you mean" errors. The caller
// owns the struct and the names; any thread may call.
#ifndef VOLTEX_PROTOCOL_JSON_SUGGEST_H
#define VOLTEX_PROTOCOL_JSON_SUGGEST_H

#include "protocol/support/error.h"

#include <stddef.h>

// Initialise `input`, and leave the other members 0.
typedef struct suggestion {
    const char *input;
    const char *nearest; // nullptr until a candidate is near enough
    size_t distance;     // the edit distance to `nearest`
} suggestion;

void suggest_add_candidate(suggestion *hint, const char *candidate);

// Sets `error` to `unknown CATEGORY "INPUT"`, followed by "did you mean" if a candidate was near
// enough. Returns false.
bool suggest_set_error(const suggestion *hint, error_code code, const char *category,
                       error_info *error);

#endif
