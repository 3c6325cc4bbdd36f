// Detects and reports failed writes to standard output. Only the main thread may call.
#ifndef VOLTEX_BASE_STANDARD_STREAMS_H
#define VOLTEX_BASE_STANDARD_STREAMS_H

#include "protocol/support/error.h"

// Flushes standard output. Fails if the flush or any earlier write failed. Call it directly after
// writing, while errno still holds the cause.
bool standard_streams_flush_output(error_info *error);

#endif
