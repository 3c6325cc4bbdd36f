// The cubeb functions that the driver uses. cubeb is loaded on first use because it depends on
// about thirty libraries, which take longer to load than the rest of an offline render takes to
// start. The function table is static, and any thread may call.
#ifndef VOLTEX_BACKEND_CUBEB_LIBRARY_H
#define VOLTEX_BACKEND_CUBEB_LIBRARY_H

#include "backend/dynamic_library.h"

#include <cubeb/cubeb.h>

#define CUBEB_FUNCTIONS(EACH)                                                                      \
    EACH(int, cubeb_init, (cubeb **, const char *, const char *))                                  \
    EACH(void, cubeb_destroy, (cubeb *))                                                           \
    EACH(const char *, cubeb_get_backend_id, (cubeb *))                                            \
    EACH(int, cubeb_get_min_latency, (cubeb *, cubeb_stream_params *, uint32_t *))                 \
    EACH(int, cubeb_enumerate_devices, (cubeb *, cubeb_device_type, cubeb_device_collection *))    \
    EACH(int, cubeb_device_collection_destroy, (cubeb *, cubeb_device_collection *))               \
    EACH(int, cubeb_stream_init,                                                                   \
         (cubeb *, cubeb_stream **, const char *, cubeb_devid, cubeb_stream_params *, cubeb_devid, \
          cubeb_stream_params *, uint32_t, cubeb_data_callback, cubeb_state_callback, void *))     \
    EACH(void, cubeb_stream_destroy, (cubeb_stream *))                                             \
    EACH(int, cubeb_stream_start, (cubeb_stream *))                                                \
    EACH(int, cubeb_stream_stop, (cubeb_stream *))

typedef struct cubeb_library {
    CUBEB_FUNCTIONS(DYNAMIC_FUNCTION_MEMBER)
} cubeb_library;

// The function pointers are valid after cubeb_library_load() has succeeded.
extern const cubeb_library *const libcubeb;

[[nodiscard]] bool cubeb_library_load(error_info *error);

#endif
