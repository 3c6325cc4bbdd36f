// The identity of a connection's peer, and file access with that peer's rights. The transport
// creates one object for each connection. Only the event loop's thread retains and releases it; any
// thread that holds a reference may call the other functions.
#ifndef VOLTEX_BASE_CREDENTIALS_H
#define VOLTEX_BASE_CREDENTIALS_H

#include "protocol/support/error.h"

#include <stdint.h>

typedef struct peer_credentials peer_credentials;

// Returns a new reference to the daemon's own credentials, for scripts that the daemon runs itself.
peer_credentials *credentials_get_self(void);
peer_credentials *credentials_retain(peer_credentials *credentials);
void credentials_release(peer_credentials *credentials);

// Returns the uid or SID as a string, which is equal for all connections of one user.
const char *credentials_get_user(const peer_credentials *credentials);

// Opens the regular file at the UTF-8 `path` for reading, if `credentials` permit that. Sets
// `descriptor`, for libuv's uv_fs_* functions, and the file's `size`. Blocks, so call it on a
// worker thread.
[[nodiscard]] bool credentials_open_file(const peer_credentials *credentials, const char *path,
                                         int *descriptor, uint64_t *size, error_info *error);

// Returns `path` as an absolute path with native separators, from malloc. Returns nullptr if the
// daemon must not access that location for `credentials`. Does no I/O.
char *credentials_resolve_path(const peer_credentials *credentials, const char *path);

// Returns whether `credentials` may read the file, or list the directory, at `path`. Blocks.
bool credentials_may_read_path(const peer_credentials *credentials, const char *path);

// Explains a `path` that does not exist. If `credentials` may read a file whose path differs only
// in spelling, appends that path and the difference to the message in `error`. Blocks.
void credentials_append_path_hint(const peer_credentials *credentials, const char *path,
                                  error_info *error);

#endif
