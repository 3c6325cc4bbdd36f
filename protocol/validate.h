// Validates a message against the schema: required fields, ranges, lengths and UTF-8. Both codecs
// and the client library use it, so their error messages are identical. Any thread may call.
#ifndef VOLTEX_PROTOCOL_VALIDATE_H
#define VOLTEX_PROTOCOL_VALIDATE_H

#include "protocol/message.h"
#include "protocol/support/error.h"

bool voltex__validate_record(const msg_type *type, const void *record, error_info *error);
bool voltex__validate_time(msg_timing timing, double time, error_info *error);

// Returns a field with the name and range of a command's time, or NULL for MSG_NOW.
const msg_field *voltex__validate_get_time_field(msg_timing timing);

// Checks `count` against the field's `max_count`. A decoder calls it before it allocates a list.
bool voltex__validate_count(const msg_field *field, size_t count, error_info *error);

// Sets an error with `value` and the field's range, for a value that is out of range or that the
// field's type cannot represent. Returns false.
bool voltex__validate_set_range_error(const msg_field *field, double value, error_info *error);

#endif
