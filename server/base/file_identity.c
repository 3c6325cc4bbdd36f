#include "base/file_identity.h"

#include <sys/stat.h>
#include <uv.h>

static file_identity finish_stat(uv_fs_t *request, int status)
{
    file_identity identity = {0};
    if (status == 0 && (request->statbuf.st_mode & S_IFMT) == S_IFREG)
        identity = (file_identity){.is_regular_file = true,
                                   .device = request->statbuf.st_dev,
                                   .inode = request->statbuf.st_ino};
    uv_fs_req_cleanup(request);
    return identity;
}

file_identity file_identity_from_path(const char *path)
{
    uv_fs_t request;
    return path ? finish_stat(&request, uv_fs_stat(nullptr, &request, path, nullptr))
                : (file_identity){0};
}

file_identity file_identity_from_descriptor(int descriptor)
{
    uv_fs_t request;
    return finish_stat(&request, uv_fs_fstat(nullptr, &request, descriptor, nullptr));
}

bool file_identity_is_same(file_identity first, file_identity second)
{
    return first.is_regular_file && second.is_regular_file && first.device == second.device &&
           first.inode == second.inode;
}
