// Runs the daemon: serves clients on the pipe and plays their scenes, until a signal, the service
// manager or the parent's exit stops it. The calling thread becomes the event loop thread.
#ifndef VOLTEX_APP_DAEMON_H
#define VOLTEX_APP_DAEMON_H

#include "app/options.h"

// Returns the exit status.
int daemon_run(const app_options *options, bool is_service);

#endif
