// Rewrites the chunked variables that libmysofa cannot read. libmysofa requires them to be shuffled
// and deflated, in at most 64 chunks of fewer than 2^20 values. netCDF's defaults exceed those
// limits for dense measurements, so such variables are stored again at the end of a copy of the
// file. Any thread may call this module.
#ifndef VOLTEX_SPATIAL_SOFA_RECHUNK_H
#define VOLTEX_SPATIAL_SOFA_RECHUNK_H

#include "protocol/support/buffer.h"
#include "protocol/support/error.h"
#include "spatial/sofa/hdf5_datasets.h"

// Leaves `output` empty if the file needs no change. The caller frees `output`, and updates the
// file length in its superblock.
[[nodiscard]] bool rechunk_file(hdf5_file file, byte_buffer *output, error_info *error);

#endif
