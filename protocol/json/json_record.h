// Converts one JSON object to or from any record of the schema. The caller owns the records, the
// arena and the cJSON trees. Any thread may call.
#ifndef VOLTEX_PROTOCOL_JSON_JSON_RECORD_H
#define VOLTEX_PROTOCOL_JSON_JSON_RECORD_H

#include "protocol/message.h"
#include "protocol/support/error.h"

#include <cjson/cJSON.h>

// Decodes `object` into `record`, applies the defaults and validates the result. `record` points
// into `object` and `arena`. If `object` is nullptr, no field is present.
[[nodiscard]] bool json_decode_record(const cJSON *object, const msg_type *type, void *record,
                                      msg_arena *arena, error_info *error);

// Returns an object with the present fields of `record`, which the caller deletes, or nullptr if
// memory runs out. The object is empty if `type` or `record` is nullptr.
[[nodiscard]] cJSON *json_encode_record(const msg_type *type, const void *record);

#endif
