// Adds a client's command to its scene's recording, before its handler runs. Event loop thread
// only.
#ifndef VOLTEX_CONTROL_DISPATCH_COMMAND_RECORDING_H
#define VOLTEX_CONTROL_DISPATCH_COMMAND_RECORDING_H

#include "control/core/command_context.h"

void record_command(command_context *context, const msg_command *original);

#endif
