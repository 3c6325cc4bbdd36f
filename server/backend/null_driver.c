// The null driver, which mixes in real time and discards the output.
#include "backend/timer_driver.h"

static void *null_open(stream_host *host, const char *id, error_info *error)
{
    (void)id;
    (void)error;
    stream_host_resolve_format(host, fallback_format, "no device");
    return timer_driver_new(host, nullptr, nullptr);
}

static bool null_start(void *stream, error_info *error)
{
    return timer_driver_start(stream, error);
}

static void null_stop(void *stream)
{
    timer_driver_stop(stream);
}

static void null_close(void *stream)
{
    timer_driver_free(stream);
}

const driver null_driver = {
    .name = "null",
    .open = null_open,
    .start = null_start,
    .stop = null_stop,
    .close = null_close,
};
