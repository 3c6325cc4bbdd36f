// Converts the daemon's frames and the library's errors to the public structs, which the caller
// owns. Any thread may call.
#ifndef VOLTEX_MARSHAL_RESULT_EXPORT_H
#define VOLTEX_MARSHAL_RESULT_EXPORT_H

#include "marshal/struct_map.h"
#include "protocol/binary.h"

// Decodes `frame` as a message of `type`, and exports it to `result` through `map`.
bool voltex__result_export_frame(const binary_frame *frame, const msg_type *type,
                                 const struct_map *map, void *result, error_info *error);

// Decodes an `error` frame into `error`. Always returns false.
bool voltex__result_decode_error(const binary_frame *frame, error_info *error);

// Fills `error` from `cause`, with `function_name` before the message. `error` and `method` may be
// NULL. Always returns false.
bool voltex__result_export_error(voltex_error *error, const char *function_name,
                                 const msg_method *method, const error_info *cause);

#endif
