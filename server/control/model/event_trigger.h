// Chooses an event's clips and starts its voices. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_EVENT_TRIGGER_H
#define VOLTEX_CONTROL_MODEL_EVENT_TRIGGER_H

#include "control/core/command_context.h"

// Succeeds without starting a voice if the event's cooldown or instance limit suppresses it.
[[nodiscard]] bool event_trigger(command_context *context, event_state *event,
                                 const msg_event_trigger *params);

#endif
