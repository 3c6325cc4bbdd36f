// An arena allocator for the lists and bytes of decoded messages. A zeroed struct is an empty
// arena. Its owner frees it and does any locking.
#ifndef VOLTEX_PROTOCOL_ARENA_H
#define VOLTEX_PROTOCOL_ARENA_H

#include <stddef.h>

enum {
    MSG_ARENA_MAX_RETAINED_SIZE = 4096 // the largest block that a reset keeps, in bytes
};

typedef struct msg_arena {
    struct msg_arena_block *current_block;
    size_t size; // of all its blocks, in bytes
} msg_arena;

// Allocates `count` items, aligned for any message. Returns NULL when memory runs out.
void *voltex__msg_arena_alloc(msg_arena *arena, size_t count, size_t item_size);

// Both functions invalidate every allocation. A reset keeps one small block for the next message.
void voltex__msg_arena_reset(msg_arena *arena);
void voltex__msg_arena_free(msg_arena *arena);

#endif
