// Runs and manages the daemon as a Windows service. On other systems the commands report that
// services are unsupported. Each function that returns an int is for the main thread, prints its
// own messages and returns the exit status.
#ifndef VOLTEX_APP_SERVICE_H
#define VOLTEX_APP_SERVICE_H

// `verb` is install, uninstall, start, stop or status. `argv` points to the arguments after `verb`
// in the command line. install stores them, and Windows then runs `voltexaudiod service run FLAGS`.
int service_run_command(const char *verb, int argc, char **argv);

// Runs the daemon on a thread that Windows creates, and returns its exit status.
typedef int (*service_main_function)(void *user);

// Calls `main_function`. Meanwhile reports the state to the service manager, and redirects the log
// to the event log.
int service_run(service_main_function main_function, void *user);

// The main function calls this once it accepts clients, which reports the service as running. Any
// thread may then call `stop`, until the main function passes nullptr, which reports the service as
// stopping. Has no effect outside a service.
void service_set_stop_callback(void (*stop)(void *), void *user);

#endif
