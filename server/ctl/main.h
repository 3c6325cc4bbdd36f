// The platform-independent main function, which each platform's entry point calls once.
#ifndef VOLTEX_CTL_MAIN_H
#define VOLTEX_CTL_MAIN_H

// `argv` and the console must be UTF-8. Returns the exit status.
int ctl_main(int argc, char **argv);

#endif
