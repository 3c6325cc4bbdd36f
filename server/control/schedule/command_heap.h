// A min-heap of scheduled commands, ordered by due frame and then by arrival. It does not own the
// commands. Event loop thread only.
#ifndef VOLTEX_CONTROL_SCHEDULE_COMMAND_HEAP_H
#define VOLTEX_CONTROL_SCHEDULE_COMMAND_HEAP_H

#include "control/core/command_context.h"
#include "control/schedule/command_run.h"

constexpr int SCHEDULE_MAX_OPEN_RUNS = 8;

// One command, or a run of commands. A run is due when its next command is.
struct scheduled_command {
    int64_t due;
    int64_t requested_due; // for a deferred command: a frame, or DUE_NOW
    uint64_t serial;
    size_t heap_index;
    pending_request request;
    scene_state *scene;
    scheduled_command *prev; // in one of the scene's lists
    scheduled_command *next;
    name_binding *reserved_binding; // of the object that it will create, or nullptr
    scheduled_command *prev_of_name;
    scheduled_command *next_of_name;
    uint32_t reference_count;
    bool is_run;
    size_t size;
    alignas(command_run) uint8_t contents[]; // a command_run, or a binary frame
};

// A zeroed struct is an empty schedule.
struct command_schedule {
    struct heap_entry *heap;
    size_t count;
    size_t capacity;

    // The state of scheduled_command.c.
    uint64_t next_serial;
    scheduled_command *open_runs[SCHEDULE_MAX_OPEN_RUNS]; // the runs that can still be extended
    size_t opened_run_count;
    byte_buffer encoding;
    msg_arena arena;
};

void command_heap_insert(command_schedule *self, scheduled_command *scheduled);
void command_heap_remove(command_schedule *self, const scheduled_command *scheduled);

// Call it after changing the command's due frame or serial.
void command_heap_update(command_schedule *self, scheduled_command *scheduled);

// Returns the earliest command, or nullptr.
scheduled_command *command_heap_peek(const command_schedule *self);

// The heap must be empty.
void command_heap_release(command_schedule *self);

#endif
