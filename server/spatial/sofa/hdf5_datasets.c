#include "spatial/sofa/hdf5_datasets.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static constexpr int SIGNATURE_BYTES = 4;
static constexpr int CHECKSUM_BYTES = 4;
static constexpr int MAX_CONTINUATIONS = 64;
static constexpr int MAX_TREE_LEVEL = 8;
static constexpr int MAX_ELEMENT_BYTES = 16;

static constexpr int HEADER_HAS_CREATION_ORDER = 0x04;
static constexpr int HEADER_HAS_ATTRIBUTE_LIMITS = 0x10;
static constexpr int HEADER_HAS_TIMES = 0x20;

static constexpr int MESSAGE_DATASPACE = 0x01;
static constexpr int MESSAGE_LAYOUT = 0x08;
static constexpr int MESSAGE_FILTERS = 0x0B;
static constexpr int MESSAGE_CONTINUATION = 0x10;

static constexpr int CHUNKED_LAYOUT_VERSION_3 = 0x0203;
static constexpr int FILTER_DEFLATE = 1;
static constexpr int FILTER_SHUFFLE = 2;

typedef struct header_reader {
    hdf5_file file;
    hdf5_dataset *dataset;
    size_t message_header_size;
    size_t continuation_count;
    size_t layout_rank;
    bool has_other_filter;
} header_reader;

typedef struct chunk_reader {
    hdf5_file file;
    const hdf5_dataset *dataset;
    uint8_t *values;
    uint8_t *chunk;
    size_t chunk_size;
} chunk_reader;

static bool contains_range(hdf5_file file, uint64_t offset, uint64_t size)
{
    return offset <= file.size && size <= file.size - offset;
}

static bool has_signature(hdf5_file file, uint64_t offset, const char *signature)
{
    return contains_range(file, offset, SIGNATURE_BYTES) &&
           memcmp(file.bytes + offset, signature, SIGNATURE_BYTES) == 0;
}

uint64_t hdf5_read_number(hdf5_file file, uint64_t offset, size_t size)
{
    uint64_t number = 0;
    if (contains_range(file, offset, size))
        memcpy(&number, file.bytes + offset, size);
    return number;
}

uint64_t hdf5_count_bytes(const uint64_t shape[HDF5_MAX_RANK], uint64_t element_size)
{
    uint64_t size = element_size;
    for (size_t axis = 0; axis < HDF5_MAX_RANK; axis++)
        if (shape[axis] > HDF5_MAX_DATASET_BYTES || (size *= shape[axis]) > HDF5_MAX_DATASET_BYTES)
            return HDF5_MAX_DATASET_BYTES + 1;
    return size;
}

static void read_dataspace(header_reader *reader, uint64_t body)
{
    hdf5_dataset *dataset = reader->dataset;
    uint64_t first_size = body + (hdf5_read_number(reader->file, body, 1) == 1 ? 8 : 4);
    dataset->rank = hdf5_read_number(reader->file, body + 1, 1);
    for (size_t axis = 0; axis < dataset->rank && axis < HDF5_MAX_RANK; axis++)
        dataset->shape[axis] = hdf5_read_number(reader->file, first_size + 8 * axis, 8);
}

static void read_layout(header_reader *reader, uint64_t body)
{
    hdf5_dataset *dataset = reader->dataset;
    size_t rank = hdf5_read_number(reader->file, body + 2, 1) - 1;
    if (hdf5_read_number(reader->file, body, 2) != CHUNKED_LAYOUT_VERSION_3 || rank > HDF5_MAX_RANK)
        return;
    reader->layout_rank = rank;
    dataset->tree_field = body + 3;
    uint64_t first_size = dataset->tree_field + HDF5_ADDRESS_BYTES;
    for (size_t axis = 0; axis < rank; axis++)
        dataset->chunk_shape[axis] = hdf5_read_number(reader->file, first_size + 4 * axis, 4);
    dataset->element_size = hdf5_read_number(reader->file, first_size + 4 * rank, 4);
}

// Version 1 of the message gives each filter a name, and pads its parameters to 8 bytes.
static void read_filters(header_reader *reader, uint64_t body)
{
    hdf5_file file = reader->file;
    bool is_version_1 = hdf5_read_number(file, body, 1) == 1;
    uint64_t offset = body + (is_version_1 ? 8 : 2);
    for (uint64_t remaining = hdf5_read_number(file, body + 1, 1); remaining > 0; remaining--) {
        uint64_t id = hdf5_read_number(file, offset, 2);
        reader->dataset->is_deflated |= id == FILTER_DEFLATE;
        reader->dataset->is_shuffled |= id == FILTER_SHUFFLE;
        reader->has_other_filter |= id != FILTER_DEFLATE && id != FILTER_SHUFFLE;
        uint64_t parameter_count = hdf5_read_number(file, offset + (is_version_1 ? 6 : 4), 2);
        offset += 4 * parameter_count + (is_version_1 ? 8 + hdf5_read_number(file, offset + 2, 2) +
                                                            parameter_count % 2 * 4
                                                      : 6);
    }
}

static void read_messages(header_reader *reader, uint64_t offset, uint64_t size)
{
    hdf5_file file = reader->file;
    if (!contains_range(file, offset, size))
        return;
    for (uint64_t end = offset + size; offset + reader->message_header_size < end;) {
        uint64_t type = hdf5_read_number(file, offset, 1);
        uint64_t body = offset + reader->message_header_size;
        offset = body + hdf5_read_number(file, offset + 1, 2);
        if (type == MESSAGE_DATASPACE)
            read_dataspace(reader, body);
        else if (type == MESSAGE_LAYOUT)
            read_layout(reader, body);
        else if (type == MESSAGE_FILTERS)
            read_filters(reader, body);
        else if (type == MESSAGE_CONTINUATION && reader->continuation_count++ < MAX_CONTINUATIONS)
            read_messages(reader, hdf5_read_number(file, body, 8) + SIGNATURE_BYTES,
                          hdf5_read_number(file, body + 8, 8) - SIGNATURE_BYTES - CHECKSUM_BYTES);
    }
}

static bool read_object_header(hdf5_file file, uint64_t offset, hdf5_dataset *dataset)
{
    *dataset = (hdf5_dataset){.shape = {1, 1, 1}, .chunk_shape = {1, 1, 1}};
    uint64_t flags = hdf5_read_number(file, offset + SIGNATURE_BYTES + 1, 1);
    header_reader reader = {.file = file,
                            .dataset = dataset,
                            .message_header_size = flags & HEADER_HAS_CREATION_ORDER ? 6 : 4};
    offset += SIGNATURE_BYTES + 2 + (flags & HEADER_HAS_TIMES ? 16 : 0) +
              (flags & HEADER_HAS_ATTRIBUTE_LIMITS ? 4 : 0);
    size_t size_bytes = 1U << (flags & 3U);
    read_messages(&reader, offset + size_bytes, hdf5_read_number(file, offset, size_bytes));
    return dataset->rank > 0 && dataset->rank == reader.layout_rank && !reader.has_other_filter &&
           dataset->element_size <= MAX_ELEMENT_BYTES &&
           hdf5_count_bytes(dataset->shape, dataset->element_size) > 0 &&
           hdf5_count_bytes(dataset->chunk_shape, dataset->element_size) > 0 &&
           has_signature(file, hdf5_read_number(file, dataset->tree_field, 8), "TREE");
}

// Scanning for the object header signature avoids parsing the group structure.
bool hdf5_find_dataset(hdf5_file file, size_t *offset, hdf5_dataset *dataset)
{
    while (*offset < file.size) {
        size_t start = (*offset)++;
        if (has_signature(file, start, "OHDR") && read_object_header(file, start, dataset))
            return true;
    }
    return false;
}

// A shuffled chunk holds the first byte of every element, then every second byte, and so on.
static void scatter_chunk(const chunk_reader *reader, const uint64_t origin[HDF5_MAX_RANK])
{
    const hdf5_dataset *dataset = reader->dataset;
    size_t size = dataset->element_size;
    size_t count = reader->chunk_size / size;
    for (size_t element = 0; element < count; element++) {
        uint64_t z = origin[2] + element % dataset->chunk_shape[2];
        uint64_t y = origin[1] + element / dataset->chunk_shape[2] % dataset->chunk_shape[1];
        uint64_t x = origin[0] + element / dataset->chunk_shape[2] / dataset->chunk_shape[1];
        if (x >= dataset->shape[0] || y >= dataset->shape[1] || z >= dataset->shape[2])
            continue;
        uint8_t *value =
            reader->values + ((x * dataset->shape[1] + y) * dataset->shape[2] + z) * size;
        for (size_t byte = 0; byte < size; byte++)
            value[byte] =
                reader
                    ->chunk[dataset->is_shuffled ? byte * count + element : element * size + byte];
    }
}

// A key holds the stored size, a mask of skipped filters and the chunk's coordinates.
static bool read_chunk(const chunk_reader *reader, uint64_t key, uint64_t address)
{
    hdf5_file file = reader->file;
    uint64_t stored_size = hdf5_read_number(file, key, 4);
    if (hdf5_read_number(file, key + 4, 4) != 0 || !contains_range(file, address, stored_size))
        return false;
    uLongf size = (uLongf)reader->chunk_size;
    if (!reader->dataset->is_deflated && stored_size == size)
        memcpy(reader->chunk, file.bytes + address, size);
    else if (uncompress(reader->chunk, &size, file.bytes + address, (uLong)stored_size) != Z_OK ||
             size != reader->chunk_size)
        return false;
    uint64_t origin[HDF5_MAX_RANK] = {};
    for (size_t axis = 0; axis < reader->dataset->rank && axis < HDF5_MAX_RANK; axis++)
        origin[axis] = hdf5_read_number(file, key + 8 + 8 * axis, 8);
    scatter_chunk(reader, origin);
    return true;
}

static bool read_tree(const chunk_reader *reader, uint64_t node, uint64_t parent_level)
{
    hdf5_file file = reader->file;
    uint64_t level = hdf5_read_number(file, node + HDF5_NODE_LEVEL_OFFSET, 1);
    if (!has_signature(file, node, "TREE") || level >= parent_level)
        return false;
    uint64_t entry_count = hdf5_read_number(file, node + HDF5_NODE_LEVEL_OFFSET + 1, 2);
    uint64_t key_size = 8 + 8 * (reader->dataset->rank + 1);
    for (uint64_t entry = 0; entry < entry_count; entry++) {
        uint64_t key = node + HDF5_NODE_HEADER_BYTES + entry * (key_size + HDF5_ADDRESS_BYTES);
        uint64_t child = hdf5_read_number(file, key + key_size, HDF5_ADDRESS_BYTES);
        if (!(level > 0 ? read_tree(reader, child, level) : read_chunk(reader, key, child)))
            return false;
    }
    return true;
}

bool hdf5_read_dataset(hdf5_file file, const hdf5_dataset *dataset, uint8_t *values)
{
    chunk_reader reader = {.file = file,
                           .dataset = dataset,
                           .values = values,
                           .chunk_size =
                               hdf5_count_bytes(dataset->chunk_shape, dataset->element_size)};
    if (reader.chunk_size > HDF5_MAX_DATASET_BYTES)
        return false;
    reader.chunk = memory_allocate(reader.chunk_size, 1);
    bool ok = read_tree(&reader, hdf5_read_number(file, dataset->tree_field, 8), MAX_TREE_LEVEL);
    free(reader.chunk);
    return ok;
}
