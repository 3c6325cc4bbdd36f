// Replacement bytes that correct a header field before a library parses it. A patch is a plain
// value, and leaves the file unchanged.
#ifndef VOLTEX_ASSETS_DECODER_CORE_BYTE_PATCH_H
#define VOLTEX_ASSETS_DECODER_CORE_BYTE_PATCH_H

#include <stddef.h>
#include <stdint.h>

// A zeroed patch has no effect.
typedef struct byte_patch {
    int64_t offset;
    size_t size;
    uint8_t bytes[sizeof(uint64_t)];
} byte_patch;

// Returns a patch that stores `value` as an integer of `size` bytes at `offset`.
static inline byte_patch byte_patch_create(int64_t offset, size_t size, uint64_t value,
                                           bool is_big_endian)
{
    byte_patch patch = {.offset = offset, .size = size};
    for (size_t index = 0; index < size; index++)
        patch.bytes[is_big_endian ? size - 1 - index : index] = (uint8_t)(value >> (8 * index));
    return patch;
}

// Applies `patch` to the `size` `bytes` that were read from `offset`.
static inline void byte_patch_apply(const byte_patch *patch, int64_t offset, uint8_t *bytes,
                                    size_t size)
{
    for (size_t index = 0; index < patch->size; index++) {
        int64_t position = patch->offset + (int64_t)index - offset;
        if (position >= 0 && position < (int64_t)size)
            bytes[position] = patch->bytes[index];
    }
}

#endif
