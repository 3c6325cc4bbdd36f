#include "assets/decoder/parsers/chunks.h"

static constexpr int ID_BYTES = 4;
static constexpr int FIRST_RIFF_CHUNK_OFFSET = 12;
static constexpr int FIRST_CAF_CHUNK_OFFSET = 8;
static constexpr int MAX_CHUNKS = 1000;

static bool is_caf(const input *file)
{
    return input_has_string(file, 0, "caff");
}

bool chunks_are_big_endian(const input *file)
{
    return input_has_string(file, 0, "RIFX") || input_has_string(file, 0, "FORM") || is_caf(file);
}

// Returns the same offset as chunks_find(), and sets `body` if the chunk exists.
static int64_t locate_chunk(const input *file, const char *id, input *body)
{
    bool is_big_endian = chunks_are_big_endian(file);
    bool is_rf64 = input_has_string(file, 0, "RF64");
    if (!is_big_endian && !is_rf64 && !input_has_string(file, 0, "RIFF"))
        return file->size;
    bool is_padded = !is_caf(file);
    size_t size_bytes = is_padded ? sizeof(uint32_t) : sizeof(uint64_t);
    int64_t offset = is_padded ? FIRST_RIFF_CHUNK_OFFSET : FIRST_CAF_CHUNK_OFFSET;
    for (size_t index = 0; index < MAX_CHUNKS; index++) {
        int64_t start = offset + ID_BYTES + (int64_t)size_bytes;
        if (start > file->size)
            break;
        uint64_t size = input_peek_uint(file, offset + ID_BYTES, size_bytes, is_big_endian);
        if (is_rf64 && size == UINT32_MAX)
            size = input_peek_uint(file, RF64_DATA_SIZE_OFFSET, sizeof(uint64_t), false);
        int64_t end = size < (uint64_t)(file->size - start) ? start + (int64_t)size : file->size;
        if (input_has_string(file, offset, id)) {
            *body = input_slice(file, start, end);
            return offset;
        }
        offset = end + (is_padded && size % 2);
    }
    return file->size;
}

int64_t chunks_find(const input *file, const char *id)
{
    input body;
    return locate_chunk(file, id, &body);
}

input chunks_get_body(const input *file, const char *id)
{
    input body = input_slice(file, 0, 0);
    locate_chunk(file, id, &body);
    return body;
}
