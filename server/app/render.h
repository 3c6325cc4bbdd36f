// Renders a script to a WAV file, faster than real time. The calling thread acts as both the event
// loop thread and the mixer thread.
#ifndef VOLTEX_APP_RENDER_H
#define VOLTEX_APP_RENDER_H

#include "app/input_guard.h"
#include "app/options.h"

// Returns the exit status.
int render_run(const app_options *options, input_guard *guard);

#endif
