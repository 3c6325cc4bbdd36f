// Parses a method's fields from command-line arguments, with the types in the schema. The caller
// owns `params`. Only the main thread calls.
#ifndef VOLTEX_CTL_INPUT_FIELDS_H
#define VOLTEX_CTL_INPUT_FIELDS_H

#include "ctl/support/value.h"
#include "protocol/message.h"
#include "protocol/support/error.h"

// Parses `text` as the field `key` of `method`, and adds the value to `params`.
[[nodiscard]] bool fields_add(cJSON *params, const msg_method *method, const char *key,
                              const char *text, error_info *error);

// As fields_add(), for a `pair` of the form KEY=VALUE.
[[nodiscard]] bool fields_add_pair(cJSON *params, const msg_method *method, const char *pair,
                                   error_info *error);

// Validates `params` against the schema of `method`, with the daemon's own parser.
[[nodiscard]] bool fields_validate(const cJSON *params, const msg_method *method,
                                   error_info *error);

// Makes the "path" member of `params` absolute, if there is one, because the daemon has a different
// working directory.
[[nodiscard]] bool fields_resolve_path(cJSON *params, error_info *error);

#endif
