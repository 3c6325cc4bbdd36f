// A lock-free queue for multiple producer threads and one consumer thread. Nodes are embedded in
// the caller's items, so the queue never allocates, fills up or drops an item. A zeroed struct is
// an empty queue.
#ifndef VOLTEX_BASE_MPSC_QUEUE_H
#define VOLTEX_BASE_MPSC_QUEUE_H

#include <stdatomic.h>
#include <stddef.h>

typedef struct mpsc_node {
    struct mpsc_node *next;
} mpsc_node;

typedef struct mpsc_queue {
    _Atomic(mpsc_node *) newest;
} mpsc_queue;

static inline mpsc_node *mpsc_reverse_list(mpsc_node *list)
{
    mpsc_node *reversed = nullptr;
    while (list) {
        mpsc_node *next = list->next;
        list->next = reversed;
        reversed = list;
        list = next;
    }
    return reversed;
}

// Appends the list that starts at `first_node`. The consumer sees all of its nodes or none.
static inline void mpsc_queue_push(mpsc_queue *queue, mpsc_node *first_node)
{
    mpsc_node *newest = mpsc_reverse_list(first_node);
    first_node->next = atomic_load_explicit(&queue->newest, memory_order_relaxed);
    while (!atomic_compare_exchange_weak_explicit(&queue->newest, &first_node->next, newest,
                                                  memory_order_release, memory_order_relaxed)) {
    }
}

static inline bool mpsc_queue_has_nodes(mpsc_queue *queue)
{
    return atomic_load_explicit(&queue->newest, memory_order_relaxed) != nullptr;
}

// Removes all nodes, and returns them as a list with the oldest first.
static inline mpsc_node *mpsc_queue_pop_all(mpsc_queue *queue)
{
    if (!mpsc_queue_has_nodes(queue))
        return nullptr;
    return mpsc_reverse_list(
        atomic_exchange_explicit(&queue->newest, nullptr, memory_order_acquire));
}

#endif
