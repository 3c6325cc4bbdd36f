// Drives the render callback without a device: a real-time thread renders one block per block
// period. The caller owns the timer_driver, and calls from one thread at a time.
#ifndef VOLTEX_BACKEND_TIMER_DRIVER_H
#define VOLTEX_BACKEND_TIMER_DRIVER_H

#include "backend/driver.h"

typedef struct timer_driver timer_driver;

// Receives each rendered block, on the real-time thread.
typedef void (*timer_driver_callback)(void *user, const float *interleaved, uint32_t frames);

// The format of `host` must already be resolved. `on_block` may be nullptr.
timer_driver *timer_driver_new(stream_host *host, timer_driver_callback on_block, void *user);
void timer_driver_free(timer_driver *timer);

[[nodiscard]] bool timer_driver_start(timer_driver *timer, error_info *error);
void timer_driver_stop(timer_driver *timer); // does nothing if the timer is not running

#endif
