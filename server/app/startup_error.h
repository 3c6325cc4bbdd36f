// Reports the error that terminates the daemon. Main thread only.
#ifndef VOLTEX_APP_STARTUP_ERROR_H
#define VOLTEX_APP_STARTUP_ERROR_H

#include "app/options.h"

// Logs `message`. A private daemon also writes it to standard output if that is a pipe: the client
// library reads the cause of a failed start from there.
void startup_error_report(const app_options *options, const char *message);

#endif
