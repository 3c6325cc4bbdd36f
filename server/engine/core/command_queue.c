#include "engine/include/command_queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <utlist.h>

// Most frames with timed commands have only one or two, while a game's batch has hundreds. So the
// first block for a frame is small, and further blocks are large.
static constexpr size_t SMALL_BLOCK_BYTES = 448;
static constexpr size_t LARGE_BLOCK_BYTES = 16384;
static constexpr size_t MAX_FREE_BLOCKS = 32;

typedef struct mixer_command {
    command_apply_function apply;
    command_complete_function on_complete;
    size_t size; // including this header
    uint64_t argument[];
} mixer_command;

// Commands with the same due frame and expiry frame, stored contiguously.
struct command_block {
    mpsc_node node;
    command_block *prev;
    command_block *next;
    int64_t due_frame;
    int64_t expiry_frame; // 0 for none
    size_t used_bytes;
    size_t capacity;
    bool has_completions;
    alignas(mixer_command) char commands[];
};

static command_block *get_block(mpsc_node *node)
{
    return node ? CONTAINER_OF(node, command_block, node) : nullptr;
}

static command_block *acquire_block(command_queue *queue, size_t capacity)
{
    command_block *block = queue->free_blocks;
    if (block && capacity == LARGE_BLOCK_BYTES) {
        queue->free_blocks = block->next;
        queue->free_block_count--;
    } else {
        block = malloc(sizeof *block + capacity);
        if (!block)
            abort_out_of_memory();
    }
    *block = (command_block){.capacity = capacity};
    queue->pending_bytes += capacity;
    return block;
}

static void release_block(command_queue *queue, command_block *block)
{
    queue->pending_bytes -= block->capacity;
    if (block->capacity == LARGE_BLOCK_BYTES && queue->free_block_count < MAX_FREE_BLOCKS) {
        LL_PREPEND(queue->free_blocks, block);
        queue->free_block_count++;
    } else {
        free(block);
    }
}

static void append_blocks(command_block_list *list, command_block_list suffix)
{
    if (!suffix.first)
        return;
    if (list->last)
        list->last->node.next = &suffix.first->node;
    else
        list->first = suffix.first;
    list->last = suffix.last;
}

void *command_queue_add(command_queue *queue, int64_t due_frame, command_apply_function apply,
                        command_complete_function on_complete, size_t size)
{
    size = sizeof(mixer_command) +
           (size + alignof(mixer_command) - 1) / alignof(mixer_command) * alignof(mixer_command);
    command_block_list *list = due_frame == DUE_NOW ? &queue->immediate : &queue->timed;
    command_block *block = list->last;
    bool has_same_timing =
        block && block->due_frame == due_frame && block->expiry_frame == queue->expiry_frame;
    if (!has_same_timing || block->capacity - block->used_bytes < size) {
        size_t capacity = has_same_timing ? LARGE_BLOCK_BYTES : SMALL_BLOCK_BYTES;
        block = acquire_block(queue, MAX(size, capacity));
        block->due_frame = due_frame;
        block->expiry_frame = queue->expiry_frame;
        append_blocks(list, (command_block_list){block, block});
        if (due_frame > queue->latest_due_frame)
            queue->latest_due_frame = due_frame;
    }
    mixer_command *command = (mixer_command *)(block->commands + block->used_bytes);
    *command = (mixer_command){apply, on_complete, size};
    block->used_bytes += size;
    block->has_completions |= on_complete != nullptr;
    return command->argument;
}

typedef struct call_command {
    command_apply_function apply;
    void *object;
} call_command;

static void apply_call(mixer_context *mixer, void *argument)
{
    const call_command *call = argument;
    call->apply(mixer, call->object);
}

void command_queue_add_call(command_queue *queue, int64_t due_frame, command_apply_function apply,
                            void *object)
{
    *(call_command *)command_queue_add(queue, due_frame, apply_call, nullptr,
                                       sizeof(call_command)) = (call_command){apply, object};
}

int64_t command_queue_get_latest_due_frame(const command_queue *queue)
{
    return MAX(queue->latest_due_frame, queue->min_due_frame);
}

void command_queue_delay_until(command_queue *queue, int64_t frame)
{
    if (frame > queue->min_due_frame)
        queue->min_due_frame = frame;
}

void command_queue_set_expiry(command_queue *queue, int64_t frame)
{
    queue->expiry_frame = frame;
}

void command_queue_submit(command_queue *queue)
{
    command_block_list batch = queue->immediate;
    append_blocks(&batch, queue->timed);
    queue->immediate = queue->timed = (command_block_list){};
    // A timed command may depend on an earlier DUE_NOW command, so min_due_frame delays both.
    for (command_block *block = batch.first; block; block = get_block(block->node.next)) {
        if (block->due_frame < queue->min_due_frame)
            block->due_frame = queue->min_due_frame;
    }
    if (batch.first)
        mpsc_queue_push(&queue->to_mixer, &batch.first->node);
}

void command_queue_process_completions(command_queue *queue)
{
    command_block *next = get_block(mpsc_queue_pop_all(&queue->to_control));
    for (command_block *block = next; block; block = next) {
        next = get_block(block->node.next);
        for (size_t offset = 0; block->has_completions && offset < block->used_bytes;) {
            mixer_command *command = (mixer_command *)(block->commands + offset);
            if (command->on_complete)
                command->on_complete(command->argument);
            offset += command->size;
        }
        release_block(queue, block);
    }
}

void command_queue_release(command_queue *queue)
{
    while (queue->free_blocks) {
        command_block *block = queue->free_blocks;
        queue->free_blocks = block->next;
        free(block);
    }
}

// `hint` is the previously inserted block, which nearly always precedes `block` directly.
static void insert_by_due_frame(command_queue *queue, command_block *block, command_block *hint)
{
    if (!hint || hint->due_frame > block->due_frame)
        hint = nullptr;
    if (queue->scheduled && queue->scheduled->prev->due_frame <= block->due_frame)
        hint = queue->scheduled->prev;
    command_block *successor = hint ? hint->next : queue->scheduled;
    while (successor && successor->due_frame <= block->due_frame)
        successor = successor->next;
    if (successor)
        DL_PREPEND_ELEM(queue->scheduled, successor, block);
    else
        DL_APPEND(queue->scheduled, block);
}

void command_queue_receive(command_queue *queue, int64_t now)
{
    command_block *previous = nullptr;
    for (command_block *block = get_block(mpsc_queue_pop_all(&queue->to_mixer)); block;
         block = get_block(block->node.next)) {
        if (block->due_frame < now)
            block->due_frame = now;
        insert_by_due_frame(queue, block, previous);
        previous = block;
    }
}

int64_t command_queue_get_next_due_frame(const command_queue *queue)
{
    return queue->scheduled ? queue->scheduled->due_frame : INT64_MAX;
}

void command_queue_apply(command_queue *queue, mixer_context *mixer, int64_t now)
{
    while (queue->scheduled && queue->scheduled->due_frame <= now) {
        command_block *block = queue->scheduled;
        DL_DELETE(queue->scheduled, block);
        bool is_expired = block->expiry_frame && now >= block->expiry_frame;
        for (size_t offset = 0; !is_expired && offset < block->used_bytes;) {
            mixer_command *command = (mixer_command *)(block->commands + offset);
            if (command->apply)
                command->apply(mixer, command->argument);
            offset += command->size;
        }
        block->node.next = nullptr;
        append_blocks(&queue->applied, (command_block_list){block, block});
    }
}

void command_queue_return_applied(command_queue *queue)
{
    if (queue->applied.first)
        mpsc_queue_push(&queue->to_control, &queue->applied.first->node);
    queue->applied = (command_block_list){};
}
