#include "base/standard_streams_posix.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

void standard_streams_init(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    // The next file opened would take the number of a closed stream, and receive that stream's
    // output. A read-only descriptor reserves the number, and writes to it fail.
    int descriptor = 0;
    do
        descriptor = open("/dev/null", O_RDONLY);
    while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    if (descriptor >= 0)
        close(descriptor);
}
