// A packed run of scheduled commands with the same method and fields and non-decreasing times, such
// as a script's moves. Each entry stores only its sort key and its values. The caller owns the
// memory.
#ifndef VOLTEX_CONTROL_SCHEDULE_COMMAND_RUN_H
#define VOLTEX_CONTROL_SCHEDULE_COMMAND_RUN_H

#include "protocol/message.h"

constexpr int RUN_MAX_MARKS = 6;
constexpr int RUN_MAX_WORDS = 24;
constexpr int RUN_MAX_NAMES = 3;

// The offsets of the parameters that are constant in a run, and of those that vary.
typedef struct run_layout {
    const msg_method *method;
    uint64_t constant_values[RUN_MAX_MARKS];
    uint16_t constant_offsets[RUN_MAX_MARKS]; // 8 bytes each, such as presence masks
    uint16_t word_offsets[RUN_MAX_WORDS];     // 4 bytes each
    uint16_t name_offsets[RUN_MAX_NAMES];
    uint8_t constant_count;
    uint8_t word_count;
    uint8_t name_count;
} run_layout;

// A command's due frame, its order of arrival, and its script line.
typedef struct run_sort_key {
    int64_t due;
    uint64_t serial;
    uint64_t line;
} run_sort_key;

typedef struct command_run {
    run_layout layout;
    run_sort_key first_key;
    int64_t last_due_frame;
    uint32_t count; // of the entries that have not been popped
    uint32_t read_offset;
    uint32_t used_bytes;
    uint32_t capacity_bytes;
    uint8_t *entries;
} command_run;

// Returns false for a command that has lists, bytes or too many fields.
[[nodiscard]] bool command_run_compute_layout(const msg_command *command, run_layout *layout);
bool command_run_matches_layout(const command_run *self, const msg_command *command);

// Returns the bytes that the entry for `command` needs.
size_t command_run_get_entry_size(const run_layout *layout, const msg_command *command);

// `command` must match the run's layout. Returns false if the run is full, or if `sort_key` is
// earlier than the last or too far from the first.
[[nodiscard]] bool command_run_append(command_run *self, const msg_command *command,
                                      const run_sort_key *sort_key);

// The run must not be empty. The names in a popped command point into the run's entries.
run_sort_key command_run_peek_key(const command_run *self);
void command_run_pop(command_run *self, msg_command *command);

#endif
