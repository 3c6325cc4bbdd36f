// The daemons that voltexctl may use: the one that --pipe or VOLTEX_PIPE names, or else the shared
// daemon and this user's private daemons. The list owns its entries. Only the main thread calls.
#ifndef VOLTEX_CTL_CONNECTION_DAEMON_LIST_H
#define VOLTEX_CTL_CONNECTION_DAEMON_LIST_H

#include "ctl/connection/channel.h"
#include "protocol/address.h"

// A discovered daemon that does not reply within this time is skipped.
constexpr double DAEMON_REPLY_TIMEOUT_SECONDS = 5.0;

constexpr size_t DAEMON_LABEL_SIZE = 32;

typedef struct daemon_entry {
    char address[ADDRESS_SIZE];
    // "shared", or the process id of a private daemon's game. If that game has several daemons, the
    // label is "PID-NONCE".
    char label[DAEMON_LABEL_SIZE];
    char private_id[DAEMON_LABEL_SIZE]; // "PID-NONCE"; empty unless the daemon is private
    channel *connection;
    struct daemon_entry *next;
} daemon_entry;

typedef struct daemon_list {
    char shared_address[ADDRESS_SIZE];
    bool is_explicit;        // --pipe or VOLTEX_PIPE gave shared_address, so nothing is discovered
    error_info shared_error; // the error of the last failed connection to shared_address
    daemon_entry *first;
} daemon_list;

// `pipe_name` is the value of --pipe, or nullptr. No connection is opened yet.
[[nodiscard]] bool daemon_list_init(daemon_list *list, const char *pipe_name, error_info *error);

// Removes the daemons that have exited, and connects to those that are not listed yet.
void daemon_list_refresh(daemon_list *list);

// Closes every connection and removes every entry. The list can be refreshed again.
void daemon_list_clear(daemon_list *list);

// Returns nullptr if no listed daemon has this address.
daemon_entry *daemon_list_find(const daemon_list *list, const char *address);

// Returns the shared daemon, or else the only private one, or else nullptr.
daemon_entry *daemon_list_get_default(const daemon_list *list);

#endif
