// A private daemon that voltexctl starts when no daemon is running. The daemon exits with
// voltexctl, even after a crash. The caller owns the private_daemon and the channel. Only the main
// thread calls.
#ifndef VOLTEX_CTL_CONNECTION_PRIVATE_DAEMON_H
#define VOLTEX_CTL_CONNECTION_PRIVATE_DAEMON_H

#include "ctl/connection/channel.h"

typedef struct private_daemon private_daemon;

// Starts the daemon with the client library's connector, and returns a connection to it, or
// nullptr. Even on failure, the caller must pass `*daemon` to private_daemon_stop().
[[nodiscard]] channel *private_daemon_start(private_daemon **daemon, error_info *error);

// Waits until the daemon has played its remaining output, and frees `self`, which may be nullptr.
void private_daemon_stop(private_daemon *self);

#endif
