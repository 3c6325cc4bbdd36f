#include "control/bank/bus_order.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <uthash.h>

typedef struct bus_node {
    UT_hash_handle hh;
    const bank_entry *entry;
    struct bus_node *child; // from which the walk to the root reached it
    bool is_visited;
    bool is_ordered;
} bus_node;

// Returns nullptr if the parent is not in the bank.
static bus_node *find_parent(bus_node *table, const bus_node *node)
{
    const char *name = node->entry->command.params.bus_create.bus_settings.parent.name;
    bus_node *parent = nullptr;
    if (name)
        HASH_FIND_STR(table, name, parent);
    return parent;
}

// Appends the unordered ancestors of `node` from the top, and then `node`, at `*output`. Returns
// nullptr, or a bus in a cycle.
static const bank_entry *append_with_ancestors(bus_node *table, bus_node *node, bank_entry **output)
{
    bus_node *top = nullptr;
    for (; node && !node->is_ordered; node = find_parent(table, node)) {
        if (top && node->is_visited)
            return top->entry;
        node->is_visited = true;
        node->child = top;
        top = node;
    }
    for (; top; top = top->child) {
        top->is_ordered = true;
        *(*output)++ = *top->entry;
    }
    return nullptr;
}

const bank_entry *bank_order_buses(bank_entry *buses, size_t count)
{
    bus_node *nodes = memory_allocate(count, sizeof *nodes);
    bus_node *table = nullptr;
    for (size_t index = 0; index < count; index++) {
        nodes[index].entry = &buses[index];
        HASH_ADD_KEYPTR(hh, table, buses[index].name, strlen(buses[index].name), &nodes[index]);
    }
    bank_entry *ordered = memory_allocate(count, sizeof *ordered);
    bank_entry *output = ordered;
    const bank_entry *cyclic_bus = nullptr;
    for (size_t index = 0; index < count && !cyclic_bus; index++)
        cyclic_bus = append_with_ancestors(table, &nodes[index], &output);
    if (!cyclic_bus)
        memcpy(buses, ordered, count * sizeof *ordered);
    HASH_CLEAR(hh, table);
    free(ordered);
    free(nodes);
    return cyclic_bus;
}
