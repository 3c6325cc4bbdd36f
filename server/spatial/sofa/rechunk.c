#include "spatial/sofa/rechunk.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static constexpr int MAX_CHUNK_ELEMENTS = (1 << 20) - 1;
static constexpr int NODE_TYPE_CHUNKS = 1;

static bool needs_rechunking(hdf5_file file, const hdf5_dataset *dataset)
{
    uint64_t tree = hdf5_read_number(file, dataset->tree_field, HDF5_ADDRESS_BYTES);
    return !dataset->is_shuffled || !dataset->is_deflated ||
           hdf5_read_number(file, tree + HDF5_NODE_LEVEL_OFFSET, 1) > 0 ||
           hdf5_count_bytes(dataset->chunk_shape, 1) > MAX_CHUNK_ELEMENTS;
}

static void append_bytes(byte_buffer *output, const void *bytes, size_t size)
{
    if (!voltex__buffer_append(output, bytes, size))
        abort_out_of_memory();
}

static void append_number(byte_buffer *output, uint64_t number, size_t size)
{
    append_bytes(output, &number, size);
}

// The last coordinate is 0 except in the key that ends a node.
static void append_key(byte_buffer *node, size_t rank, uint64_t stored_size, uint64_t first_row,
                       uint64_t last_coordinate)
{
    append_number(node, stored_size, 8); // 4 bytes of size, then an empty filter mask
    append_number(node, first_row, 8);
    for (size_t axis = 1; axis < rank; axis++)
        append_number(node, 0, 8);
    append_number(node, last_coordinate, 8);
}

// Appends `count` elements, shuffled and deflated, padded to `chunk_elements`.
static void append_chunk(byte_buffer *output, const uint8_t *values, size_t count,
                         size_t chunk_elements, size_t element_size)
{
    uLong size = (uLong)(chunk_elements * element_size);
    uint8_t *shuffled = memory_allocate(size, 1);
    for (size_t element = 0; element < count; element++)
        for (size_t byte = 0; byte < element_size; byte++)
            shuffled[byte * chunk_elements + element] = values[element * element_size + byte];
    uLongf stored_size = compressBound(size);
    if (!voltex__buffer_reserve(output, stored_size) ||
        compress2(output->data + output->size, &stored_size, shuffled, size, Z_BEST_SPEED) != Z_OK)
        abort_out_of_memory();
    output->size += stored_size;
    free(shuffled);
}

// Appends chunks of complete rows and one tree node for them, and updates the layout message to
// refer to that node.
static void append_dataset(byte_buffer *output, const hdf5_dataset *dataset, const uint8_t *values)
{
    size_t row_count = dataset->shape[0];
    size_t row_elements = dataset->shape[1] * dataset->shape[2];
    size_t chunk_rows = MAX_CHUNK_ELEMENTS / row_elements;
    chunk_rows = MIN(chunk_rows, row_count);
    byte_buffer node = {};
    append_bytes(&node, "TREE", 4);
    append_number(&node, NODE_TYPE_CHUNKS, 2); // 1 byte of type, then level 0
    append_number(&node, (row_count + chunk_rows - 1) / chunk_rows, 2);
    append_number(&node, UINT64_MAX, HDF5_ADDRESS_BYTES); // no siblings
    append_number(&node, UINT64_MAX, HDF5_ADDRESS_BYTES);
    for (size_t row = 0; row < row_count; row += chunk_rows) {
        size_t address = output->size;
        size_t rows = MIN(row_count - row, chunk_rows);
        append_chunk(output, values + row * row_elements * dataset->element_size,
                     rows * row_elements, chunk_rows * row_elements, dataset->element_size);
        append_key(&node, dataset->rank, output->size - address, row, 0);
        append_number(&node, address, HDF5_ADDRESS_BYTES);
    }
    append_key(&node, dataset->rank, 0, row_count, dataset->element_size);

    uint64_t tree = output->size;
    uint32_t chunk_shape[] = {(uint32_t)chunk_rows, (uint32_t)dataset->shape[1],
                              (uint32_t)dataset->shape[2]};
    uint8_t *field = output->data + dataset->tree_field;
    memcpy(field, &tree, sizeof tree);
    memcpy(field + sizeof tree, chunk_shape, dataset->rank * sizeof *chunk_shape);
    append_bytes(output, node.data, node.size);
    voltex__buffer_free(&node);
}

bool rechunk_file(hdf5_file file, byte_buffer *output, error_info *error)
{
    hdf5_dataset dataset;
    for (size_t offset = 0; hdf5_find_dataset(file, &offset, &dataset);) {
        uint64_t size = hdf5_count_bytes(dataset.shape, dataset.element_size);
        if (size > HDF5_MAX_DATASET_BYTES)
            return set_error(error, ERROR_CODE_LIMIT,
                             "the SOFA file has a variable that is larger than the limit of %d MiB "
                             "when it is decompressed",
                             HDF5_MAX_DATASET_BYTES >> 20);
        if (!needs_rechunking(file, &dataset))
            continue;
        if (dataset.shape[1] * dataset.shape[2] > MAX_CHUNK_ELEMENTS)
            return set_error(
                error, ERROR_CODE_LIMIT,
                "the SOFA file has more than the limit of %d values for one measurement",
                MAX_CHUNK_ELEMENTS);
        uint8_t *values = memory_allocate(size, 1);
        bool ok = hdf5_read_dataset(file, &dataset, values);
        if (ok && output->size == 0)
            append_bytes(output, file.bytes, file.size);
        if (ok)
            append_dataset(output, &dataset, values);
        free(values);
        if (!ok)
            return set_error(error, ERROR_CODE_LOAD, "the SOFA file has a corrupt chunk");
    }
    return true;
}
