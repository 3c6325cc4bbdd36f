// Handles Ctrl+C (SIGINT) and SIGTERM, so that a command can finish cleanly. The state is one
// static flag. Only the main thread calls.
#ifndef VOLTEX_CTL_SUPPORT_INTERRUPT_H
#define VOLTEX_CTL_SUPPORT_INTERRUPT_H

// After this call, the first signal only sets the flag. A second one ends the program.
void interrupt_install_handler(void);
bool interrupt_was_received(void);

#endif
