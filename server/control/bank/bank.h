// Creates and destroys banks, and reloads them when their files change. Event loop thread only.
#ifndef VOLTEX_CONTROL_BANK_BANK_H
#define VOLTEX_CONTROL_BANK_BANK_H

#include "control/core/command_context.h"

// Creates the bank unless one has its name, and starts to load it. The reply is deferred.
[[nodiscard]] bool bank_open(command_context *context, const msg_bank_load *params);

// Frees the bank, and leaves the objects that it created in the scene.
void bank_destroy(bank_state *self);

#endif
