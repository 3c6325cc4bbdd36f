// The two socket calls that differ between Linux and the BSDs. Any thread may call.
#ifndef VOLTEX_PROTOCOL_SUPPORT_SOCKET_POSIX_H
#define VOLTEX_PROTOCOL_SUPPORT_SOCKET_POSIX_H

#include <stdbool.h>
#include <sys/types.h>

// Returns a Unix stream socket that closes on exec, or -1.
int voltex__socket_create(void);
bool voltex__socket_get_peer_uid(int descriptor, uid_t *uid);

#endif
