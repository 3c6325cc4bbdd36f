// Requests that block until their reply arrives. A pending query is on its caller's stack.
// Deadlines are on the clock of voltex__os_get_seconds.
#ifndef VOLTEX_API_QUERY_H
#define VOLTEX_API_QUERY_H

#include "api/command.h"
#include "marshal/struct_map.h"

// Waits until the committed uploads are sent, and then for the reply to session.sync. A game's
// thread calls it without the client's lock.
bool voltex__query_sync(voltex_client *client, double deadline, error_info *error);

// Implements a public query, and exports its reply through `result_map`. `result` is zeroed first.
// A game's thread calls it without the client's lock.
bool voltex__query_run(voltex_client *client, const client_command *request,
                       const struct_map *result_map, void *result, voltex_error *error);

// Passes a reply to its query, if that is still waiting. The reader thread calls it with the lock.
void voltex__query_handle_reply(voltex_client *client, const binary_frame *frame);

// Fails every pending query after a disconnection. The reader thread calls it with the lock.
void voltex__query_abort_all(voltex_client *client);

#endif
