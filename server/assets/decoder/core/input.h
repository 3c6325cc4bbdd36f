// A view of the file being decoded, or of a range of it. Bytes are fetched from the daemon on
// demand. The view from input_open() owns the cache, and must outlive its slices. Only the decoder
// process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_CORE_INPUT_H
#define VOLTEX_ASSETS_DECODER_CORE_INPUT_H

#include <stddef.h>
#include <stdint.h>

// The most recently fetched bytes, shared by all slices of one file.
typedef struct input_cache {
    uint8_t *bytes;
    size_t capacity;
    uint64_t file_serial; // as in wire_request
    int64_t file_size;
    int64_t start;
    size_t size;
} input_cache;

typedef struct input {
    input_cache *cache;
    int64_t origin; // the view's offset in the file
    int64_t size;
    int64_t position;
} input;

// Opens a view of an entire file. One fetch transfers at most `capacity` bytes.
input input_open(uint64_t file_serial, uint64_t size, size_t capacity);
void input_close(input *file);

// Returns a view of the bytes [start, end) of `parent`.
input input_slice(const input *parent, int64_t start, int64_t end);

// Reads at the position and advances it. Returns the number of bytes read.
size_t input_read(input *self, void *output, size_t size);

// Seeks as fseek() does. Returns the new position, or -1.
int64_t input_seek(input *self, int64_t offset, int whence);

// Reads at `offset` and leaves the position unchanged. If the range passes the end, zeroes the
// missing bytes and returns false.
bool input_peek(const input *self, int64_t offset, void *output, size_t size);

// Returns whether the bytes at `offset` equal `expected`, of which at most 16 are compared.
bool input_has_string(const input *self, int64_t offset, const char *expected);

// Returns the unsigned integer of `size` bytes, at most 8, at `offset`.
uint64_t input_peek_uint(const input *self, int64_t offset, size_t size, bool is_big_endian);

#endif
