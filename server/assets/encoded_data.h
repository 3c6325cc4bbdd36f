// The bytes of an audio file, either in memory or in an open file. The struct owns both. One thread
// uses it at a time, except that any number may read bytes that are in memory.
#ifndef VOLTEX_ASSETS_ENCODED_DATA_H
#define VOLTEX_ASSETS_ENCODED_DATA_H

#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

constexpr int ENCODED_DATA_NO_FILE = -1;

typedef struct encoded_data {
    uint8_t *bytes;
    bool is_large_alloc; // `bytes` is from large_alloc(), not from a byte_buffer
    int descriptor;      // ENCODED_DATA_NO_FILE if the bytes are in memory
    uint64_t size;
} encoded_data;

// Takes ownership of the memory of `buffer`.
encoded_data encoded_data_from_buffer(byte_buffer buffer);

// Copies `size` bytes at `offset` to `output`. The range must lie within the data.
[[nodiscard]] bool encoded_data_read(const encoded_data *self, uint64_t offset, size_t size,
                                     void *output, error_info *error);

// Returns the address of a range: in place if the data is in memory, and otherwise in `scratch`.
// Returns nullptr on failure.
[[nodiscard]] const void *encoded_data_get_range(const encoded_data *self, uint64_t offset,
                                                 size_t size, void *scratch, error_info *error);

// Reads the file into memory and closes it, so that later changes to the file have no effect.
[[nodiscard]] bool encoded_data_load_into_memory(encoded_data *self, error_info *error);
void encoded_data_release(encoded_data *self);

#endif
