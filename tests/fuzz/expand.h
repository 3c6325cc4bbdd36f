// Grows the lists of a generated command to the schema's limits. The caller's arena owns the lists.
#ifndef VOLTEX_TESTS_FUZZ_EXPAND_H
#define VOLTEX_TESTS_FUZZ_EXPAND_H

#include "protocol/message.h"

// Returns whether `field` is a list, or is a record or a group that contains one at any depth.
bool expand_field_has_list(const msg_field *field);

// Repeats the first item of each non-empty list up to the list's max_count. `max_values` limits the
// values in the whole command. Outer lists are expanded first, and nested lists get the remainder.
void expand_lists(msg_command *command, size_t max_values, msg_arena *arena);

#endif
