// The portable entry point. Each platform's entry point prepares the process and calls app_main()
// on the main thread: the arguments and the console are UTF-8, the standard streams are binary, and
// a write to a closed pipe is an error rather than a signal.
#ifndef VOLTEX_APP_ENTRY_H
#define VOLTEX_APP_ENTRY_H

int app_main(int argc, char **argv);

#endif
