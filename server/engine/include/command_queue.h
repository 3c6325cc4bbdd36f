// Passes commands from the control thread to the mixer thread and back, without locks. A command is
// two functions and their argument. Control fills in the argument, the mixer calls `apply` on the
// due frame, and control then calls `on_complete`, which reads results and frees memory.
//
// The queue owns the arguments, and allocates and frees only on the control thread. Functions are
// for the control thread unless they are marked otherwise.
#ifndef VOLTEX_ENGINE_INCLUDE_COMMAND_QUEUE_H
#define VOLTEX_ENGINE_INCLUDE_COMMAND_QUEUE_H

#include "base/mpsc_queue.h"

#include <stdint.h>

typedef struct mixer_context mixer_context;
typedef struct command_block command_block;

typedef void (*command_apply_function)(mixer_context *mixer, void *argument);
typedef void (*command_complete_function)(void *argument);

// A due frame that means the next block boundary. Any other is a frame of the engine's clock.
constexpr int64_t DUE_NOW = -1;

typedef struct command_block_list {
    command_block *first;
    command_block *last;
} command_block_list;

// A zero-initialised queue is empty.
typedef struct command_queue {
    // Control thread only.
    command_block_list immediate; // added with DUE_NOW, and not yet submitted
    command_block_list timed;     // added with a due frame, and not yet submitted
    int64_t min_due_frame;
    int64_t latest_due_frame;
    int64_t expiry_frame;
    size_t pending_bytes; // capacity of the blocks that have not completed
    command_block *free_blocks;
    size_t free_block_count;

    mpsc_queue to_mixer;
    mpsc_queue to_control;

    // Mixer thread only.
    command_block *scheduled; // sorted by due frame
    command_block_list applied;
} command_queue;

// Returns the uninitialised argument, of `size` bytes. Either function may be nullptr.
void *command_queue_add(command_queue *queue, int64_t due_frame, command_apply_function apply,
                        command_complete_function on_complete, size_t size);

// Adds a command whose argument is `object`.
void command_queue_add_call(command_queue *queue, int64_t due_frame, command_apply_function apply,
                            void *object);

// Returns a frame by which every command added so far is due.
int64_t command_queue_get_latest_due_frame(const command_queue *queue);

// Makes commands due no earlier than `frame`, including those with DUE_NOW, so that other commands
// can be timed exactly relative to them.
void command_queue_delay_until(command_queue *queue, int64_t frame);

// Makes the mixer skip the commands that are added from now on, if it reaches them on or after
// `frame`. A skipped command still completes. A `frame` of 0 disables expiry.
void command_queue_set_expiry(command_queue *queue, int64_t frame);

// Passes all added commands to the mixer, which receives them atomically.
void command_queue_submit(command_queue *queue);

// Calls `on_complete` for the commands that the mixer has returned, and frees their arguments.
void command_queue_process_completions(command_queue *queue);

// Every command must have completed.
void command_queue_release(command_queue *queue);

// Mixer thread. Schedules the submitted commands. Those that are late become due at `now`.
void command_queue_receive(command_queue *queue, int64_t now);

// Mixer thread. Returns INT64_MAX if no command is scheduled.
int64_t command_queue_get_next_due_frame(const command_queue *queue);

// Mixer thread. Applies the commands that are due by `now`, in order of due frame and then of
// submission. Within one submission, DUE_NOW commands precede timed ones, and each group keeps the
// order in which it was added.
void command_queue_apply(command_queue *queue, mixer_context *mixer, int64_t now);

// Mixer thread. Returns the applied commands to control, which may then read their arguments.
void command_queue_return_applied(command_queue *queue);

#endif
