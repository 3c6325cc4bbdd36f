// A back end's output devices, as the result of device.list. The list owns its entries and their
// strings. Event loop thread only.
#ifndef VOLTEX_APP_DEVICE_LIST_H
#define VOLTEX_APP_DEVICE_LIST_H

#include "backend/backend.h"
#include "protocol/message.h"
#include "protocol/support/buffer.h"

// A zero-initialised struct is an empty list.
typedef struct device_list {
    byte_buffer entries; // an array of msg_device
} device_list;

// Replaces the entries with the devices of `current_output`'s back end. `result` points into the
// list and into `current_output`.
[[nodiscard]] bool device_list_refresh(device_list *self, output *current_output,
                                       msg_device_list_result *result, error_info *error);
void device_list_clear(device_list *self);

#endif
