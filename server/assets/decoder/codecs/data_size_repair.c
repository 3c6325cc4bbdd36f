#include "assets/decoder/codecs/data_size_repair.h"

#include "assets/decoder/parsers/chunks.h"

static constexpr int ID_BYTES = 4;
static constexpr int CHUNK_HEADER_BYTES = 8;

// Distinguishes a chunk that follows an empty recording from the samples of an unfinished one.
static bool is_chunk(const input *file, int64_t chunk_offset, bool is_big_endian)
{
    uint8_t id[ID_BYTES];
    input_peek(file, chunk_offset, id, sizeof id);
    for (size_t index = 0; index < sizeof id; index++)
        if (id[index] < ' ' || id[index] > '~')
            return false;
    int64_t size = (int64_t)input_peek_uint(file, chunk_offset + ID_BYTES, 4, is_big_endian);
    return chunk_offset + CHUNK_HEADER_BYTES + size <= file->size;
}

// CAF stores an unknown size as -1. libsndfile rejects that, and any size that passes the end.
static byte_patch make_caf_patch(const input *file)
{
    return byte_patch_create(chunks_find(file, "data") + ID_BYTES, sizeof(uint64_t),
                             (uint64_t)chunks_get_body(file, "data").size, true);
}

byte_patch data_size_repair_make_patch(const input *file)
{
    if (input_has_string(file, 0, "caff"))
        return make_caf_patch(file);
    bool is_big_endian = chunks_are_big_endian(file);
    int64_t chunk_offset = chunks_find(file, input_has_string(file, 0, "FORM") ? "SSND" : "data");
    int64_t body_offset = chunk_offset + CHUNK_HEADER_BYTES;
    if (body_offset > file->size || is_chunk(file, body_offset, is_big_endian))
        return (byte_patch){};
    bool is_rf64 = input_has_string(file, 0, "RF64");
    int64_t field_offset = is_rf64 ? RF64_DATA_SIZE_OFFSET : chunk_offset + ID_BYTES;
    size_t field_size = is_rf64 ? sizeof(uint64_t) : sizeof(uint32_t);
    if (input_peek_uint(file, field_offset, field_size, is_big_endian) != 0)
        return (byte_patch){};
    uint64_t size = (uint64_t)(file->size - body_offset);
    return byte_patch_create(field_offset, field_size,
                             is_rf64 || size < UINT32_MAX ? size : UINT32_MAX, is_big_endian);
}
