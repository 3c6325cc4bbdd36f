#include "base/credentials_private.h"
#include "base/paths.h"
#include "protocol/support/path_hint.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <uv.h>

peer_credentials *credentials_retain(peer_credentials *credentials)
{
    credentials->reference_count++;
    return credentials;
}

void credentials_release(peer_credentials *credentials)
{
    if (!credentials || --credentials->reference_count > 0)
        return;
    credentials_close_token(credentials);
    free(credentials->user);
    free(credentials);
}

const char *credentials_get_user(const peer_credentials *credentials)
{
    return credentials->user;
}

static bool is_path_readable(const void *credentials, const char *path)
{
    return credentials_may_read_path(credentials, path);
}

void credentials_append_path_hint(const peer_credentials *credentials, const char *path,
                                  error_info *error)
{
    const path_hint_rules rules = {.compare_names = credentials_compare_file_names,
                                   .may_read = is_path_readable,
                                   .user_data = credentials,
                                   .separator = path_separator};
    voltex__path_hint_append(path, &rules, error);
}

// `status` is the libuv error code of the failed open. Returns false.
static bool set_open_error(const peer_credentials *credentials, const char *path, int status,
                           error_info *error)
{
    error_code code =
        status == UV_EACCES || status == UV_EPERM ? ERROR_CODE_DENIED : ERROR_CODE_LOAD;
    set_error(error, code, "cannot open \"%s\": %s", path, uv_strerror(status));
    if (status == UV_ENOENT)
        credentials_append_path_hint(credentials, path, error);
    return false;
}

bool credentials_open_file(const peer_credentials *credentials, const char *path, int *descriptor,
                           uint64_t *size, error_info *error)
{
    int result = 0;
    if (!credentials_open_descriptor(credentials, path, &result, error))
        return false;
    if (result < 0)
        return set_open_error(credentials, path, result, error);
    uv_fs_t request;
    uint64_t file_type =
        uv_fs_fstat(nullptr, &request, result, nullptr) ? 0 : request.statbuf.st_mode & S_IFMT;
    if (file_type == S_IFREG) {
        *descriptor = result;
        *size = request.statbuf.st_size;
        return true;
    }
    uv_fs_close(nullptr, &request, result, nullptr);
    return set_error(error, ERROR_CODE_LOAD, "cannot open \"%s\": it is %s", path,
                     file_type == S_IFDIR ? "a directory" : "not a regular file");
}
