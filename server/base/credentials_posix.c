#include "base/credentials_posix.h"
#include "base/credentials_private.h"
#include "base/name_compare_posix.h"
#include "base/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

typeof(credentials_compare_file_names) credentials_compare_file_names = name_compare_spellings;

peer_credentials *credentials_create_from_uid(uid_t uid)
{
    char user[24];
    snprintf(user, sizeof user, "%ju", (uintmax_t)uid);
    return credentials_create(user, uid == geteuid());
}

peer_credentials *credentials_get_self(void)
{
    return credentials_create_from_uid(geteuid());
}

void credentials_close_token(peer_credentials *)
{
}

bool credentials_open_descriptor(const peer_credentials *credentials, const char *path, int *result,
                                 error_info *error)
{
    if (!credentials->is_self) {
        return set_error(error, ERROR_CODE_DENIED,
                         "cannot open \"%s\" for another user; send the file's bytes instead",
                         path);
    }
    // Without O_NONBLOCK, opening a FIFO waits for a writer. The flag does not affect regular
    // files.
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    *result = descriptor < 0 ? uv_translate_sys_error(errno) : descriptor;
    return true;
}

char *credentials_resolve_path(const peer_credentials *credentials, const char *path)
{
    char *working_directory = path_is_absolute(path) ? nullptr : getcwd(nullptr, 0);
    bool is_permitted = credentials->is_self && (working_directory || path_is_absolute(path));
    char *absolute_path = is_permitted ? path_join(working_directory, path) : nullptr;
    free(working_directory);
    return absolute_path;
}

bool credentials_may_read_path(const peer_credentials *credentials, const char *path)
{
    return credentials->is_self && faccessat(AT_FDCWD, path, R_OK, AT_EACCESS) == 0;
}
