// Writes a scene's current state at the start of a recording, as the commands that would build it.
// Event loop thread only.
#ifndef VOLTEX_CONTROL_DISPATCH_STATE_DUMP_H
#define VOLTEX_CONTROL_DISPATCH_STATE_DUMP_H

#include "control/core/command_context.h"

void state_dump_write(command_context *context);

#endif
