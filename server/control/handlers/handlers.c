#include "control/handlers/handlers.h"

#define DEFINE_ADAPTER(opcode, name, type)                                                         \
    static bool adapt_##name(command_context *context, const union msg_any *params)                \
    {                                                                                              \
        return handle_##name(context, (const type *)params);                                       \
    }
MSG_METHODS(DEFINE_ADAPTER)

#define TABLE_ENTRY(opcode, name, type) [opcode] = adapt_##name,
const command_handler command_handlers[MSG_OPCODE_LIMIT] = {MSG_METHODS(TABLE_ENTRY)};
