#include "child/resource_limits.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

static constexpr int BUSY_TIMEOUT_SECONDS = 120;
// The buffer holds several replies, so that decoding continues while the daemon reads them.
static constexpr int PIPE_BUFFER_BYTES = 512 << 10;

static void lower_limit(int resource, rlim_t max_value)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur > max_value)
        setrlimit(resource, &(struct rlimit){.rlim_cur = max_value, .rlim_max = max_value});
}

void resource_limits_apply(void)
{
    lower_limit(RLIMIT_CORE, 0);
    if (!SANITIZED) // sanitizers reserve terabytes of address space
        lower_limit(RLIMIT_DATA, CHILD_MAX_MEMORY_BYTES);
    // Ctrl+C signals the whole process group, but only the daemon should terminate its decoders.
    (void)signal(SIGINT, SIG_IGN);
    int buffer_bytes = PIPE_BUFFER_BYTES;
    setsockopt(STDIN_FILENO, SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);
}

void resource_limits_set_busy(bool is_busy)
{
    alarm(is_busy ? BUSY_TIMEOUT_SECONDS : 0);
}
