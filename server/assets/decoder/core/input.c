#include "assets/decoder/core/input.h"

#include "assets/decoder/core/wire.h"
#include "base/memory.h"
#include "child/channel.h"
#include "protocol/support/macros.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int MIN_FETCH_BYTES = 4096;
static constexpr int LOOKBEHIND_BYTES = 4096;
static constexpr int MAX_STRING_BYTES = 16;

input input_open(uint64_t file_serial, uint64_t size, size_t capacity)
{
    input_cache *cache = memory_allocate(1, sizeof *cache);
    *cache = (input_cache){.bytes = malloc(LOOKBEHIND_BYTES + capacity),
                           .capacity = capacity,
                           .file_serial = file_serial,
                           .file_size = (int64_t)size};
    if (!cache->bytes)
        abort_out_of_memory();
    return (input){.cache = cache, .size = (int64_t)size};
}

void input_close(input *file)
{
    free(file->cache->bytes);
    free(file->cache);
}

input input_slice(const input *parent, int64_t start, int64_t end)
{
    return (input){.cache = parent->cache, .origin = parent->origin + start, .size = end - start};
}

// A random access fetches few bytes, because it may be for a header. Each sequential fetch is
// larger than the previous one.
static void fetch_bytes(input_cache *cache, int64_t start, size_t requested_bytes)
{
    bool is_sequential = start >= cache->start && start <= cache->start + 2 * (int64_t)cache->size;
    size_t size =
        is_sequential && cache->size >= MIN_FETCH_BYTES ? 4 * cache->size : MIN_FETCH_BYTES;
    size = MIN(MAX(size, requested_bytes), cache->capacity);
    // Retain the last bytes, for parsers that check the next header before they read a frame's
    // body.
    int64_t end = cache->start + (int64_t)cache->size;
    size_t retained_bytes = 0;
    if (start >= end && start < end + MIN_FETCH_BYTES) {
        retained_bytes = MIN(cache->size, LOOKBEHIND_BYTES);
        memmove(cache->bytes, cache->bytes + cache->size - retained_bytes, retained_bytes);
        start = end;
    }
    size = MIN(size, (size_t)(cache->file_size - start));
    cache->start = start - (int64_t)retained_bytes;
    cache->size = retained_bytes + size;
    wire_reply request = {.type = WIRE_FETCH, .count = (uint32_t)size, .offset = (uint64_t)start};
    channel_send(&request, sizeof request);
    channel_receive(cache->bytes + retained_bytes, size);
}

size_t input_read(input *self, void *output, size_t size)
{
    input_cache *cache = self->cache;
    size = self->position < self->size ? MIN(size, (size_t)(self->size - self->position)) : 0;
    for (size_t done_bytes = 0; done_bytes < size;) {
        int64_t file_offset = self->origin + self->position;
        if (file_offset < cache->start || file_offset >= cache->start + (int64_t)cache->size)
            fetch_bytes(cache, file_offset, size - done_bytes);
        size_t cache_offset = (size_t)(file_offset - cache->start);
        size_t copy_bytes = MIN(size - done_bytes, cache->size - cache_offset);
        memcpy((uint8_t *)output + done_bytes, cache->bytes + cache_offset, copy_bytes);
        self->position += (int64_t)copy_bytes;
        done_bytes += copy_bytes;
    }
    return size;
}

int64_t input_seek(input *self, int64_t offset, int whence)
{
    int64_t base = 0;
    if (whence != SEEK_SET)
        base = whence == SEEK_CUR ? self->position : self->size;
    if (offset < -base || offset > INT64_MAX - base)
        return -1;
    self->position = base + offset;
    return self->position;
}

bool input_peek(const input *self, int64_t offset, void *output, size_t size)
{
    input copy = *self;
    size_t bytes_read =
        input_seek(&copy, offset, SEEK_SET) < 0 ? 0 : input_read(&copy, output, size);
    memset((uint8_t *)output + bytes_read, 0, size - bytes_read);
    return bytes_read == size;
}

bool input_has_string(const input *self, int64_t offset, const char *expected)
{
    char actual[MAX_STRING_BYTES];
    size_t size = strnlen(expected, sizeof actual);
    return input_peek(self, offset, actual, size) && memcmp(actual, expected, size) == 0;
}

uint64_t input_peek_uint(const input *self, int64_t offset, size_t size, bool is_big_endian)
{
    uint8_t bytes[sizeof(uint64_t)];
    size = MIN(size, sizeof bytes);
    input_peek(self, offset, bytes, size);
    uint64_t value = 0;
    for (size_t index = 0; index < size; index++)
        value = value << 8U | bytes[is_big_endian ? index : size - 1 - index];
    return value;
}
