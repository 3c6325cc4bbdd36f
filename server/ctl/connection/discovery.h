// Identifies this user's private daemons among the entries of
// voltex__address_get_private_directory(). The module has no state, and any thread may call.
#ifndef VOLTEX_CTL_CONNECTION_DISCOVERY_H
#define VOLTEX_CTL_CONNECTION_DISCOVERY_H

#include "protocol/address.h"

// Writes the daemon address of the entry `name` of `directory` to `address`. Returns false if the
// entry is not a daemon's or belongs to another user. The daemon may have exited.
[[nodiscard]] bool discovery_get_address(const char *directory, const char *name,
                                         char address[ADDRESS_SIZE]);

#endif
