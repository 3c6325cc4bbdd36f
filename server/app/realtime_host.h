// Runs the engine and its control in real time on an output device, and handles device changes,
// suspension and the idle timeout. The host owns the engine, control and the outputs. Event loop
// thread only.
#ifndef VOLTEX_APP_REALTIME_HOST_H
#define VOLTEX_APP_REALTIME_HOST_H

#include "app/options.h"
#include "control/include/control.h"

typedef struct realtime_host realtime_host;

// Returns nullptr on failure.
[[nodiscard]] realtime_host *realtime_host_start(uv_loop_t *loop, const app_options *options,
                                                 error_info *error);
control_context *realtime_host_get_control(const realtime_host *self);

// Fades out the remaining scenes and destroys the host. Every session must already be closed, and
// the loop must run to completion afterwards. Returns false if the output file is incomplete.
bool realtime_host_stop(realtime_host *self, error_info *error);

#endif
