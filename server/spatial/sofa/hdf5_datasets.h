// Finds the chunked datasets of an HDF5 file, as netCDF-4 writes them, and reads their values. Like
// libmysofa, the reader supports version 2 object headers, version 3 layouts and 8-byte addresses.
// The caller owns all buffers, and any thread may call these functions.
#ifndef VOLTEX_SPATIAL_SOFA_HDF5_DATASETS_H
#define VOLTEX_SPATIAL_SOFA_HDF5_DATASETS_H

#include <stddef.h>
#include <stdint.h>

constexpr int HDF5_MAX_RANK = 3;
constexpr int HDF5_ADDRESS_BYTES = 8;
constexpr int HDF5_NODE_LEVEL_OFFSET = 5;
constexpr int HDF5_NODE_HEADER_BYTES = 24;
constexpr int HDF5_MAX_DATASET_BYTES = 256 << 20;

typedef struct hdf5_file {
    const uint8_t *bytes;
    size_t size;
} hdf5_file;

// Dimensions past `rank` have a size of 1.
typedef struct hdf5_dataset {
    size_t rank;
    uint64_t shape[HDF5_MAX_RANK];
    uint64_t chunk_shape[HDF5_MAX_RANK];
    uint64_t element_size;
    uint64_t tree_field; // offset of the chunk tree's address, which the chunk shape follows
    bool is_shuffled;
    bool is_deflated;
} hdf5_dataset;

// Reads a little-endian number of up to 8 bytes. Returns 0 past the end of the file.
uint64_t hdf5_read_number(hdf5_file file, uint64_t offset, size_t size);

// Finds the next chunked dataset at or after `*offset`, and moves `*offset` past its start.
[[nodiscard]] bool hdf5_find_dataset(hdf5_file file, size_t *offset, hdf5_dataset *dataset);

// Returns the size of an array of `shape`, saturated to just above HDF5_MAX_DATASET_BYTES.
uint64_t hdf5_count_bytes(const uint64_t shape[HDF5_MAX_RANK], uint64_t element_size);

// Fills `values`, which has the dataset's size, in row-major order. Returns false if the dataset is
// corrupt.
[[nodiscard]] bool hdf5_read_dataset(hdf5_file file, const hdf5_dataset *dataset, uint8_t *values);

#endif
