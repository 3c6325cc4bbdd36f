// Loads a clip and shows the progress. voltexctl reads the file and uploads it in chunks, so the
// daemon needs no access to it. Each function takes ownership of `params`, and the caller deletes
// the result. Only the main thread calls.
#ifndef VOLTEX_CTL_CORE_LOADER_H
#define VOLTEX_CTL_CORE_LOADER_H

#include "ctl/core/context.h"

// As ctl_call() for clip.load. Replaces the listener of context->daemon.
[[nodiscard]] cJSON *loader_load_clip(ctl_context *context, cJSON *params);

// As ctl_call() for any method. A "path" in `params` is relative to voltexctl's working directory.
[[nodiscard]] cJSON *loader_call(ctl_context *context, const char *method, cJSON *params);

#endif
