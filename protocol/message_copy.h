// Deep copies of messages. Unlike a binary frame, a copy has no size limit and is not validated.
// The arena owns every copy, including a partial one. Any thread may call.
#ifndef VOLTEX_PROTOCOL_MESSAGE_COPY_H
#define VOLTEX_PROTOCOL_MESSAGE_COPY_H

#include "protocol/message.h"

// Returns a copy of `command` with all its strings, bytes and lists, or NULL when memory runs out.
msg_command *voltex__msg_copy_command(const msg_command *command, msg_arena *arena);

// Replaces each pointer in the present fields of `record` with a pointer to a copy. Returns false
// when memory runs out; `record` is then still valid, but may point to some of the original data.
bool voltex__msg_copy_record_data(const msg_type *type, void *record, msg_arena *arena);

// Replaces `*string` with a copy, unless it is NULL. Returns false, and changes nothing, when
// memory runs out.
bool voltex__msg_copy_string(const char **string, msg_arena *arena);

#endif
