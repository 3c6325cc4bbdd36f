// Removes buses together with everything that refers to them. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_BUS_REMOVAL_H
#define VOLTEX_CONTROL_MODEL_BUS_REMOVAL_H

#include "control/core/types.h"

#include <stdint.h>

// The bus must have no children and no voices. The tails of its effects still play.
void bus_remove(bus_state *self, int64_t due);

// Frees control's state of a tree of buses, for a scene that has closed.
void buses_release(bus_state *master);

#endif
