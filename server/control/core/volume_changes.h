// Converts a command's volume and mute into changes for control and the mixer. Event loop thread
// only.
#ifndef VOLTEX_CONTROL_CORE_VOLUME_CHANGES_H
#define VOLTEX_CONTROL_CORE_VOLUME_CHANGES_H

#include "control/core/command_context.h"

// The field set of the VOLUME_FIELD_* bits, in every list of pending writes.
constexpr uint64_t FIELD_SET_VOLUME = 0;

typedef struct volume_request {
    const float *volume; // each pointer is nullptr if the command does not give the value
    const bool *is_muted;
    float fade_seconds;
} volume_request;

// An iterator over the changes to send to the mixer.
typedef struct volume_changes {
    audio_engine *engine;
    field_claim claim;
    volume_change change;
} volume_changes;

// Applies the request to `settings`, apart from the fields that a later write is pending for.
volume_changes volume_changes_begin(const command_context *context, pending_writes *writes,
                                    volume_settings *settings, volume_request request);

// Returns nullptr after the last change. Add the mixer command for each before the next call.
const volume_change *volume_changes_get_next(volume_changes *self);

#endif
