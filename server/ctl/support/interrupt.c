#include "ctl/support/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_bool is_interrupted;

static void on_signal(int signal_number)
{
    is_interrupted = true;
    signal(signal_number, SIG_DFL);
}

void interrupt_install_handler(void)
{
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
}

bool interrupt_was_received(void)
{
    return is_interrupted;
}
