// The interface between credentials.c and the platform files below it, credentials_posix.c and
// credentials_windows.c. Those also define credentials_get_self(), credentials_resolve_path() and
// credentials_may_read_path(). credentials.h gives the rules for ownership and threads.
#ifndef VOLTEX_BASE_CREDENTIALS_PRIVATE_H
#define VOLTEX_BASE_CREDENTIALS_PRIVATE_H

#include "base/credentials.h"
#include "base/memory.h"

struct peer_credentials {
    unsigned reference_count;
    bool is_self; // the peer has exactly the daemon's rights
    char *user;
    void *token; // Windows only: the peer's access token, or nullptr
};

static inline peer_credentials *credentials_create(const char *user, bool is_self)
{
    peer_credentials *credentials = memory_allocate(1, sizeof *credentials);
    *credentials = (peer_credentials){
        .reference_count = 1, .is_self = is_self, .user = memory_copy_string(user)};
    return credentials;
}

void credentials_close_token(peer_credentials *credentials);

// Opens `path` for reading, and sets `result` to a descriptor or to a negative libuv error code.
// Returns false, and sets `error`, if the daemon itself rejects `path` for `credentials`.
[[nodiscard]] bool credentials_open_descriptor(const peer_credentials *credentials,
                                               const char *path, int *result, error_info *error);

// The platform's value for path_hint_rules.compare_names.
extern unsigned (*const credentials_compare_file_names)(const void *user, const char *requested,
                                                        const char *existing);

#endif
