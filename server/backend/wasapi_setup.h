// Negotiates a format and a period with a WASAPI device, in shared, event-driven mode. The caller
// owns the wasapi_connection. Any thread may call.
#ifndef VOLTEX_BACKEND_WASAPI_SETUP_H
#define VOLTEX_BACKEND_WASAPI_SETUP_H

#include "backend/channel_map.h"
#include "backend/driver.h"

#define COBJMACROS
#include <audioclient.h>
#include <mmdeviceapi.h>

typedef struct wasapi_connection {
    IAudioClient *client; // initialised; the caller releases it
    channel_map map;      // from the mixer's frames to the client's
    uint32_t period_frames;
} wasapi_connection;

// Also resolves the format of `host`. On failure, `connection` holds nothing to release.
[[nodiscard]] HRESULT wasapi_connect(IMMDevice *device, stream_host *host, const char *name,
                                     wasapi_connection *connection);

#endif
