// Reads the WAV files that the tests write, without libsndfile.
#ifndef VOLTEX_TESTS_UNIT_BACKEND_READ_FILE_H
#define VOLTEX_TESTS_UNIT_BACKEND_READ_FILE_H

#include "tests/unit/suite.h"

#include <string.h>
#include <uv.h>

typedef struct file_bytes {
    uint8_t data[1 << 22];
    size_t size;
} file_bytes;

// Reads the file `path` into `bytes`, and deletes the file.
static inline void read_file(const char *path, file_bytes *bytes)
{
    uv_fs_t request;
    int file = uv_fs_open(nullptr, &request, path, UV_FS_O_RDONLY, 0, nullptr);
    uv_fs_req_cleanup(&request);
    ck_assert_int_ge(file, 0);
    uv_buf_t buffer = uv_buf_init((char *)bytes->data, sizeof bytes->data);
    bytes->size = (size_t)uv_fs_read(nullptr, &request, file, &buffer, 1, 0, nullptr);
    uv_fs_close(nullptr, &request, file, nullptr);
    uv_fs_unlink(nullptr, &request, path, nullptr);
    uv_fs_req_cleanup(&request);
}

static inline uint32_t read_u32(const uint8_t *bytes)
{
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

// Returns the body of the chunk `name`, or nullptr. The four bytes before the body are its size.
static inline const uint8_t *find_chunk(const file_bytes *bytes, const char *name)
{
    for (size_t offset = 12; offset + 8 <= bytes->size;
         offset += 8 + read_u32(bytes->data + offset + 4)) {
        if (memcmp(bytes->data + offset, name, 4) == 0)
            return bytes->data + offset + 8;
    }
    return nullptr;
}

#endif
