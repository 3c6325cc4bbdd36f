#include "base/files.h"

#include "protocol/support/macros.h"

#include <inttypes.h>

static constexpr int MAX_READ_BYTES = 1 << 30;

static int64_t convert_to_nanoseconds(uv_timespec_t time)
{
    return (int64_t)((uint64_t)time.tv_sec * 1'000'000'000U + (uint64_t)time.tv_nsec);
}

file_signature file_make_signature(const uv_stat_t *status)
{
    return (file_signature){.size = status->st_size,
                            .inode = status->st_ino,
                            .modified_ns = convert_to_nanoseconds(status->st_mtim),
                            .changed_ns = convert_to_nanoseconds(status->st_ctim)};
}

int64_t file_read(int descriptor, int64_t offset, void *output, size_t size)
{
    size_t total_bytes = 0;
    for (int result = 1; result > 0 && total_bytes < size; total_bytes += (size_t)result) {
        size_t requested_bytes = MIN(size - total_bytes, MAX_READ_BYTES);
        uv_buf_t buffer = uv_buf_init((char *)output + total_bytes, (unsigned)requested_bytes);
        int64_t read_offset =
            offset == FILE_CURRENT_OFFSET ? offset : offset + (int64_t)total_bytes;
        uv_fs_t request;
        result = uv_fs_read(nullptr, &request, descriptor, &buffer, 1, read_offset, nullptr);
        uv_fs_req_cleanup(&request);
        if (result < 0)
            return result;
    }
    return (int64_t)total_bytes;
}

void file_close(int descriptor)
{
    uv_fs_t request;
    uv_fs_close(nullptr, &request, descriptor, nullptr);
    uv_fs_req_cleanup(&request);
}

bool file_set_read_error(const char *path, int status, error_code code, error_info *error)
{
    set_error(error, code, "cannot read %s: %s", path, uv_strerror(status));
    if (status == UV_ENOENT) {
        peer_credentials *credentials = credentials_get_self();
        credentials_append_path_hint(credentials, path, error);
        credentials_release(credentials);
    }
    return false;
}

static bool read_into_buffer(int descriptor, const char *path, size_t size, byte_buffer *bytes,
                             error_info *error)
{
    if (!voltex__buffer_reserve(bytes, size + 1))
        return set_error(error, ERROR_CODE_LIMIT, "not enough memory to read \"%s\"", path);
    int64_t result = file_read(descriptor, 0, bytes->data, size);
    if (result < 0)
        return set_error(error, ERROR_CODE_LOAD, "cannot read \"%s\": %s", path,
                         uv_strerror((int)result));
    bytes->size = (size_t)result;
    return true;
}

bool file_read_all(const peer_credentials *credentials, const char *path, uint64_t max_bytes,
                   byte_buffer *bytes, error_info *error)
{
    int descriptor = 0;
    uint64_t size = 0;
    if (!credentials_open_file(credentials, path, &descriptor, &size, error))
        return false;
    bool ok = size <= max_bytes
                  ? read_into_buffer(descriptor, path, (size_t)size, bytes, error)
                  : set_error(error, ERROR_CODE_LIMIT, "\"%s\" is larger than %" PRIu64 " MiB",
                              path, max_bytes >> 20U);
    file_close(descriptor);
    return ok;
}
