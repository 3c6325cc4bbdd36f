// Starts voices, for voice.play, voice.open and event.trigger. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_VOICE_START_H
#define VOLTEX_CONTROL_MODEL_VOICE_START_H

#include "control/core/command_context.h"

typedef struct voice_start_params {
    clip_state *clip;
    bus_state *bus; // voice_start() ignores this, and uses the bus in the settings
    const msg_voice_settings *settings; // absent fields must hold their defaults
    float fade_seconds;
} voice_start_params;

// Starts a voice when the command is due, replacing any voice that has the same name.
[[nodiscard]] bool voice_start(command_context *context, const msg_ref *ref,
                               const voice_start_params *params);

// The steps of voice_start(), for an event with several layers. Find the voice that has the name,
// check the settings and the quotas, start each layer, and then replace that voice with the first.
voice_state *voice_find(const command_context *context, const msg_ref *ref);
[[nodiscard]] bool voice_check_start_settings(const msg_voice_settings *settings,
                                              error_info *error);
voice_state *voice_start_layer(command_context *context, const msg_ref *ref,
                               const voice_start_params *params);
void voice_replace(const command_context *context, voice_state *replaced, voice_state *first_layer);

// Sends voice.finished for a voice that failed to start. Returns false.
bool voice_reject_start(command_context *context, const msg_ref *ref);

// Reports the voice as stopped, for a valid command that starts nothing.
void voice_skip_start(command_context *context, const msg_ref *ref);

void voice_stop_layers(const command_context *context, voice_state *first);

#endif
