// Chooses and connects to a daemon: the shared one, or a private one that it starts. The caller
// owns the struct, and one thread at a time may use it. Times are from voltex__os_get_seconds.
#ifndef VOLTEX_THREADS_CONNECTOR_H
#define VOLTEX_THREADS_CONNECTOR_H

#include "platform/pipe.h"
#include "platform/process.h"

typedef struct daemon_connector {
    char shared_address[ADDRESS_SIZE], private_address[ADDRESS_SIZE];
    voltex_daemon_use daemon_use;
    child_process *process;              // NULL with VOLTEX_DAEMON_SHARED
    bool is_running;                     // whether a private daemon is running
    bool has_flags;                      // the game set `daemon_flags`
    bool was_shared;                     // at the last voltex__connector_check_flags()
    char exit_cause[ERROR_MESSAGE_SIZE]; // the error that ended the last private daemon, if any
    double start_time, next_start_time, backoff_seconds;
} daemon_connector;

bool voltex__connector_init(daemon_connector *self, const voltex_connect_options *options,
                            error_info *error);
void voltex__connector_free(daemon_connector *self);

// Makes one connection attempt, which blocks only for a busy pipe. A private daemon needs several
// attempts while it starts, and `is_running` is true during those.
daemon_pipe *voltex__connector_open(daemon_connector *self, double deadline, error_info *error);

// Releases the current daemon, and stops it if it is private.
void voltex__connector_release(daemon_connector *self);

// Appends the error that ended the last private daemon, if it reported one.
void voltex__connector_add_exit_cause(const daemon_connector *self, error_info *error);

// Must be called for each new connection. Fails if the game has just switched to the shared daemon,
// to which its `daemon_flags` do not apply.
bool voltex__connector_check_flags(daemon_connector *self, error_info *error);

#endif
