// Reads files through libuv descriptors, into the caller's memory. The functions block, so do not
// call them from a running event loop.
#ifndef VOLTEX_BASE_FILES_H
#define VOLTEX_BASE_FILES_H

#include "base/credentials.h"
#include "protocol/support/buffer.h"

#include <uv.h>

// The `offset` that continues from the previous read, which a pipe requires.
constexpr int FILE_CURRENT_OFFSET = -1;

// A value that differs between two versions of a file. Has no padding, so memcmp() compares it.
typedef struct file_signature {
    uint64_t size;
    uint64_t inode;
    int64_t modified_ns;
    int64_t changed_ns; // ctime, which build tools cannot restore as they do mtime
} file_signature;

file_signature file_make_signature(const uv_stat_t *status);

// Returns the number of bytes read, which is less than `size` only at the end of the file, or a
// negative libuv error code.
[[nodiscard]] int64_t file_read(int descriptor, int64_t offset, void *output, size_t size);
void file_close(int descriptor);

// Sets `error` for a file that the daemon's own user specified, such as a script. `status` is the
// libuv error code. Returns false.
bool file_set_read_error(const char *path, int status, error_code code, error_info *error);

// Reads the file at `path` with the rights of `credentials`. `bytes` must be empty, and the caller
// frees it even on failure.
[[nodiscard]] bool file_read_all(const peer_credentials *credentials, const char *path,
                                 uint64_t max_bytes, byte_buffer *bytes, error_info *error);

#endif
