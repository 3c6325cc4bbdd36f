// Loads a scene's HRTF from a SOFA file, on a worker thread. Call it on the event loop thread.
#ifndef VOLTEX_CONTROL_MODEL_HRTF_LOAD_H
#define VOLTEX_CONTROL_MODEL_HRTF_LOAD_H

#include "control/core/command_context.h"

// `params` has a path or data. Of several loads, the one that began last takes effect.
[[nodiscard]] bool hrtf_load_begin(command_context *context, const msg_hrtf_load *params);

#endif
