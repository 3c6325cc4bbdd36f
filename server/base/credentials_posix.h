// Creates the credentials of a Unix socket's peer. The acceptor calls this on the event loop's
// thread, and owns the returned reference.
#ifndef VOLTEX_BASE_CREDENTIALS_POSIX_H
#define VOLTEX_BASE_CREDENTIALS_POSIX_H

#include "base/credentials.h"

#include <sys/types.h>

peer_credentials *credentials_create_from_uid(uid_t uid);

#endif
