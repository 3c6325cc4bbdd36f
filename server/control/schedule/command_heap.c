#include "control/schedule/command_heap.h"

#include "base/memory.h"

#include <stdlib.h>

// The entry repeats the sort key, so that a comparison does not dereference the command.
typedef struct heap_entry {
    int64_t due;
    uint64_t serial;
    scheduled_command *scheduled;
} heap_entry;

static constexpr size_t HEAP_ARITY = 4;
static constexpr size_t INITIAL_CAPACITY = 256;

static bool is_earlier(const heap_entry *a, const heap_entry *b)
{
    return a->due < b->due + (a->serial < b->serial); // branch-free
}

static void store_entry(command_schedule *self, size_t index, const heap_entry *entry)
{
    self->heap[index] = *entry;
    entry->scheduled->heap_index = index;
}

// Stores `scheduled` at `index`, and sifts it up or down to restore the heap order.
static void sift(command_schedule *self, size_t index, scheduled_command *scheduled)
{
    const heap_entry entry = {scheduled->due, scheduled->serial, scheduled};
    while (index > 0 && is_earlier(&entry, &self->heap[(index - 1) / HEAP_ARITY])) {
        store_entry(self, index, &self->heap[(index - 1) / HEAP_ARITY]);
        index = (index - 1) / HEAP_ARITY;
    }
    for (size_t first_child = HEAP_ARITY * index + 1; first_child < self->count;
         first_child = HEAP_ARITY * index + 1) {
        size_t earliest_child = first_child;
        for (size_t child = first_child + 1;
             child < first_child + HEAP_ARITY && child < self->count; child++)
            earliest_child = is_earlier(&self->heap[child], &self->heap[earliest_child])
                                 ? child
                                 : earliest_child;
        if (!is_earlier(&self->heap[earliest_child], &entry))
            break;
        store_entry(self, index, &self->heap[earliest_child]);
        index = earliest_child;
    }
    store_entry(self, index, &entry);
}

static void resize_heap(command_schedule *self, size_t capacity)
{
    heap_entry *heap = realloc(self->heap, capacity * sizeof *heap);
    if (!heap)
        abort_out_of_memory();
    self->heap = heap;
    self->capacity = capacity;
}

void command_heap_insert(command_schedule *self, scheduled_command *scheduled)
{
    if (self->count == self->capacity)
        resize_heap(self, self->capacity ? 2 * self->capacity : INITIAL_CAPACITY);
    sift(self, self->count++, scheduled);
}

void command_heap_remove(command_schedule *self, const scheduled_command *scheduled)
{
    if (scheduled->heap_index < --self->count)
        sift(self, scheduled->heap_index, self->heap[self->count].scheduled);
    if (self->capacity > INITIAL_CAPACITY && self->count < self->capacity / 4)
        resize_heap(self, self->capacity / 2);
}

void command_heap_update(command_schedule *self, scheduled_command *scheduled)
{
    sift(self, scheduled->heap_index, scheduled);
}

scheduled_command *command_heap_peek(const command_schedule *self)
{
    return self->count ? self->heap[0].scheduled : nullptr;
}

void command_heap_release(command_schedule *self)
{
    free(self->heap);
    voltex__buffer_free(&self->encoding);
    voltex__msg_arena_free(&self->arena);
}
