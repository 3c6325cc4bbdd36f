// Orders a bank's buses for creation, since tools that write JSON may sort or reorder its keys.
#ifndef VOLTEX_CONTROL_BANK_BUS_ORDER_H
#define VOLTEX_CONTROL_BANK_BUS_ORDER_H

#include "control/bank/parser.h"

// Moves each parent before its first child, and otherwise keeps the order. Names must be unique.
// Returns nullptr, or else a bus whose parent makes a cycle, and then changes nothing.
const bank_entry *bank_order_buses(bank_entry *buses, size_t count);

#endif
