// Resolves the "bus" or "voice" parameter of effects, sends and meters. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_BUS_SELECTION_H
#define VOLTEX_CONTROL_MODEL_BUS_SELECTION_H

#include "control/core/command_context.h"

// Finds the bus that a command names, or the strip of its voice. `*result` is nullptr if the voice
// has finished, if the command was postponed until the voice starts, or if the voice has no strip
// and `creates` is false.
[[nodiscard]] bool bus_resolve_choice(command_context *context, const msg_bus_choice *choice,
                                      bool creates, bus_state **result);

#endif
