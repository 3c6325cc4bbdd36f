// Enumerates and opens WASAPI endpoints, and detects a change of the default endpoint. The caller
// owns each wasapi_device. Any thread may call.
#ifndef VOLTEX_BACKEND_WASAPI_DEVICE_H
#define VOLTEX_BACKEND_WASAPI_DEVICE_H

#include "backend/wasapi_setup.h"

typedef struct wasapi_device {
    IMMNotificationClient notification_client;
    stream_host *host; // set while notification_client is registered
    IMMDeviceEnumerator *enumerator;
    IMMDevice *endpoint;
    char *name;
} wasapi_device;

[[nodiscard]] bool wasapi_list_devices(output_device_visitor visit, void *user, error_info *error);

// If `id` is nullptr, opens the default device, and calls stream_host_report_lost() when the
// default changes. The caller must close `device` even on failure, and must not move it before
// that.
[[nodiscard]] bool wasapi_device_open(wasapi_device *device, const char *id, stream_host *host,
                                      error_info *error);
void wasapi_device_close(wasapi_device *device);

// Sets `error` to "cannot `action`" and a description of `result`. Returns false.
bool wasapi_set_error(error_info *error, const char *action, HRESULT result);

#endif
