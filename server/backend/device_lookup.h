// Resolves a device's id or name to its id. The module has no state, and any thread may call.
#ifndef VOLTEX_BACKEND_DEVICE_LOOKUP_H
#define VOLTEX_BACKEND_DEVICE_LOOKUP_H

#include "backend/driver.h"

// Returns the id of the device whose id, or else whose name, is `id_or_name`. The caller frees it.
// If there is no such device, returns nullptr and lists the available devices in `error`.
[[nodiscard]] char *device_lookup_find_id(const driver *backend, const char *id_or_name,
                                          error_info *error);

#endif
