// Converts a SOFA file to an hrtf_table that the caller owns. Conversion takes up to about a
// second, and libmysofa is unsafe on untrusted files, so call it only in a sandboxed child process
// or a build tool, never in the daemon.
#ifndef VOLTEX_SPATIAL_SOFA_SOFA_H
#define VOLTEX_SPATIAL_SOFA_SOFA_H

#include "spatial/hrtf_table.h"

struct MYSOFA_HRTF;

[[nodiscard]] bool sofa_convert(const void *bytes, size_t size, hrtf_table *table,
                                error_info *error);

// Converts a file that libmysofa has loaded. Changes the positions in `file` to Cartesian.
[[nodiscard]] bool sofa_convert_loaded(struct MYSOFA_HRTF *file, hrtf_table *table,
                                       error_info *error);

#endif
