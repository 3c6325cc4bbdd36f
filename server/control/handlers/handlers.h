// The handler of each method. A handler changes nothing unless it returns true, and its parameters
// have already been validated against the schema. Event loop thread only.
#ifndef VOLTEX_CONTROL_HANDLERS_HANDLERS_H
#define VOLTEX_CONTROL_HANDLERS_HANDLERS_H

#include "control/core/command_context.h"

#define DECLARE_HANDLER(opcode, name, type)                                                        \
    bool handle_##name(command_context *context, const type *params);
MSG_METHODS(DECLARE_HANDLER)
#undef DECLARE_HANDLER

// Indexed by opcode. The entries of notifications are nullptr.
extern const command_handler command_handlers[MSG_OPCODE_LIMIT];

#endif
