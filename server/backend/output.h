// Opens an output on a driver that the caller supplies, such as a test's fake device. Ownership and
// threads are as in backend.h.
#ifndef VOLTEX_BACKEND_OUTPUT_H
#define VOLTEX_BACKEND_OUTPUT_H

#include "backend/driver.h"

// As output_open(), but ignores request->backend. If `may_wait_for_device` is set, a missing device
// is not an error.
[[nodiscard]] output *output_open_driver(const driver *backend, const output_request *request,
                                         bool may_wait_for_device, error_info *error);

#endif
