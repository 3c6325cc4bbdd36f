#include "protocol/arena.h"

#include "protocol/support/macros.h"

#include <stdint.h>
#include <stdlib.h>

// Blocks grow between these sizes, unless one allocation needs more.
enum {
    MIN_BLOCK_WORDS = 8,
    MAX_BLOCK_WORDS = MSG_ARENA_MAX_RETAINED_SIZE / sizeof(uint64_t)
};

typedef struct msg_arena_block {
    struct msg_arena_block *previous;
    size_t used, capacity; // in words
    uint64_t words[];
} arena_block;

void *voltex__msg_arena_alloc(msg_arena *arena, size_t count, size_t item_size)
{
    if (item_size > 0 && count > SIZE_MAX / 2 / item_size)
        return NULL;
    size_t word_count = (count * item_size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    arena_block *block = arena->current_block;
    if (!block || word_count > block->capacity - block->used) {
        size_t capacity = block ? MIN(4 * block->capacity, MAX_BLOCK_WORDS) : MIN_BLOCK_WORDS;
        capacity = MAX(capacity, word_count);
        block = malloc(sizeof *block + capacity * sizeof(uint64_t));
        if (!block)
            return NULL;
        block->previous = arena->current_block;
        block->used = 0;
        block->capacity = capacity;
        arena->current_block = block;
        arena->size += sizeof *block + capacity * sizeof(uint64_t);
    }
    block->used += word_count;
    return block->words + block->used - word_count;
}

void voltex__msg_arena_reset(msg_arena *arena)
{
    arena_block *block = arena->current_block;
    if (!block || block->capacity > MAX_BLOCK_WORDS) {
        voltex__msg_arena_free(arena);
        return;
    }
    msg_arena older_blocks = {.current_block = block->previous};
    voltex__msg_arena_free(&older_blocks);
    block->previous = NULL;
    block->used = 0;
    arena->size = sizeof *block + block->capacity * sizeof(uint64_t);
}

void voltex__msg_arena_free(msg_arena *arena)
{
    while (arena->current_block) {
        arena_block *block = arena->current_block;
        arena->current_block = block->previous;
        free(block);
    }
    arena->size = 0;
}
