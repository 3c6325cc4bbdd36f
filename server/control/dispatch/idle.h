// The idle state, in which the device is closed and the event loop thread applies mixer commands
// itself. Event loop thread only.
#ifndef VOLTEX_CONTROL_DISPATCH_IDLE_H
#define VOLTEX_CONTROL_DISPATCH_IDLE_H

#include "control/include/control.h"

// Reopens the device. Does nothing unless control is idle.
void control_exit_idle(control_context *self);

#endif
