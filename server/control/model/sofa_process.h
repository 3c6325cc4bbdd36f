// Reads a SOFA file in a child process, because libmysofa is not safe on untrusted files. The call
// blocks, so make it on a worker thread.
#ifndef VOLTEX_CONTROL_MODEL_SOFA_PROCESS_H
#define VOLTEX_CONTROL_MODEL_SOFA_PROCESS_H

#include "protocol/support/buffer.h"
#include "spatial/hrtf_table.h"

[[nodiscard]] bool sofa_process_run(const byte_buffer *file, hrtf_table *table, error_info *error);

#endif
