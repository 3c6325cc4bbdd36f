#include "assets/decoder/ffmpeg/matroska_repair.h"

#include "assets/decoder/core/byte_patch.h"
#include "base/memory.h"

static constexpr int ID_SEGMENT = 0x18538067;
static constexpr int ID_CLUSTER = 0x1F43B675;
static constexpr int ID_SIMPLE_BLOCK = 0xA3;
static constexpr int ID_BLOCK_GROUP = 0xA0;
static constexpr int ID_VOID = 0xEC;
static constexpr int RESERVED_BLOCK_FLAGS = 0x70;
static constexpr int MAX_SIZE_BYTES = 8;
static constexpr int MAX_SHORT_SIZE = 126;
static constexpr int SYNC_ELEMENT_COUNT = 3;
static constexpr int MAX_PATCHES = 1024;

// The elements that a file, a segment or a cluster contains.
static const uint32_t known_ids[] = {
    ID_SIMPLE_BLOCK,
    ID_BLOCK_GROUP,
    ID_CLUSTER,
    ID_SEGMENT,
    ID_VOID,
    0xE7,       // Timestamp
    0xA7,       // Position
    0xAB,       // PrevSize
    0xBF,       // CRC-32
    0x1A45DFA3, // EBML header
    0x114D9B74, // SeekHead
    0x1549A966, // Info
    0x1654AE6B, // Tracks
    0x1C53BB6B, // Cues
    0x1043A770, // Chapters
    0x1254C367, // Tags
    0x1941A469, // Attachments
};

typedef struct ebml_element {
    uint32_t id;         // 0 if the header is invalid
    int64_t next_offset; // for a segment or cluster, the offset of its first child
} ebml_element;

static bool is_known_id(uint32_t id)
{
    for (size_t index = 0; index < COUNT_OF(known_ids); index++)
        if (known_ids[index] == id)
            return true;
    return false;
}

// A block starts with a track number, a 16-bit timestamp and flags, some of them reserved.
static bool is_valid_block_header(uint64_t header)
{
    uint64_t track_byte = header >> 24U;
    bool is_long_track_number = track_byte >> 6U == 1;
    return is_long_track_number || (track_byte > 0x80 && (header & RESERVED_BLOCK_FLAGS) == 0);
}

static ebml_element read_element(const input *file, int64_t offset)
{
    size_t id_bytes = input_peek_uint(file, offset, 1, true) & 0x80U ? 1 : 4;
    uint32_t id = (uint32_t)input_peek_uint(file, offset, id_bytes, true);
    offset += (int64_t)id_bytes;
    unsigned first_size_byte = (unsigned)input_peek_uint(file, offset, 1, true);
    if (!is_known_id(id) || first_size_byte == 0)
        return (ebml_element){};
    // The position of the first set bit gives the length of the size field.
    size_t size_bytes = (size_t)__builtin_clz(first_size_byte) - 23;
    uint64_t size = input_peek_uint(file, offset, size_bytes, true) ^ 1ULL << (7 * size_bytes);
    offset += (int64_t)size_bytes;
    if (id == ID_SIMPLE_BLOCK && !is_valid_block_header(input_peek_uint(file, offset, 4, true)))
        return (ebml_element){};
    if (id != ID_SEGMENT && id != ID_CLUSTER)
        offset += (int64_t)size;
    return offset <= file->size ? (ebml_element){.id = id, .next_offset = offset}
                                : (ebml_element){};
}

static bool is_block(uint32_t id)
{
    return id == ID_SIMPLE_BLOCK || id == ID_BLOCK_GROUP;
}

// A known four-byte id is sufficient. A block must be followed by more blocks, or by the end of its
// cluster.
static bool is_sync_point(const input *file, int64_t offset)
{
    for (int count = 0; count < SYNC_ELEMENT_COUNT && offset < file->size; count++) {
        ebml_element element = read_element(file, offset);
        if (!is_block(element.id))
            return element.id > UINT8_MAX;
        offset = element.next_offset;
    }
    return true;
}

// Returns the header of a Void element that covers [start, end), which must be at least 2 bytes.
static byte_patch make_void_patch(int64_t start, int64_t end)
{
    size_t size_bytes = end - start - 2 <= MAX_SHORT_SIZE ? 1 : MAX_SIZE_BYTES - 1;
    uint64_t size = (uint64_t)(end - start - 1) - size_bytes;
    uint64_t header = (uint64_t)ID_VOID << (8 * size_bytes) | 1ULL << (7 * size_bytes) | size;
    return byte_patch_create(start, 1 + size_bytes, header, true);
}

void matroska_repair_find_patches(const input *file, byte_buffer *patches)
{
    int64_t child_offset = 0; // the previous element's offset, if it is within a cluster
    for (int64_t offset = 0;
         offset < file->size && patches->size < MAX_PATCHES * sizeof(byte_patch);) {
        ebml_element element = read_element(file, offset);
        if (element.id != 0) {
            child_offset = element.id <= UINT8_MAX ? offset : 0;
            offset = element.next_offset;
            continue;
        }
        // The damaged field may be the previous element's size, so the search starts within that
        // element.
        int64_t end = (child_offset > 0 ? child_offset : offset) + 2;
        while (end < file->size && !is_sync_point(file, end))
            end++;
        if (end >= file->size)
            return;
        int64_t start = end < offset + 2 ? child_offset : offset;
        byte_patch patch = make_void_patch(start, end);
        if (!voltex__buffer_append(patches, &patch, sizeof patch))
            abort_out_of_memory();
        child_offset = 0;
        offset = end;
    }
}
