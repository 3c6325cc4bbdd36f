// Converts effect settings from commands and to replies. JSON has one "settings" object, whose
// fields depend on the effect type; the binary encoding has a field for each type. Event loop
// thread only.
#ifndef VOLTEX_CONTROL_MODEL_EFFECT_INPUT_H
#define VOLTEX_CONTROL_MODEL_EFFECT_INPUT_H

#include "control/core/command_context.h"
#include "effects/effect.h"

#include <cjson/cJSON.h>

typedef struct effect_input {
    const void *settings; // the type's settings struct; nullptr if none were given
    clip_state *kernel;
    bus_state *sidechain;

    void *decoded;
    struct cJSON *document;
    msg_arena arena;
} effect_input;

// Validates the settings for `type` and resolves their refs. Release `input` even on failure.
[[nodiscard]] bool effect_input_read(command_context *context, const effect_type *type,
                                     const msg_effect_values *values, effect_input *input);
void effect_input_release(effect_input *input);

// Copies `settings` to the field of `values` for their type, makes it the only present field, and
// returns its address.
void *effect_values_set(const effect_type *type, const void *settings, msg_effect_values *values);

// Fills `values` in the session's encoding. Returns a string to free after the reply, or nullptr.
char *effect_values_write(const effect_state *self, const session_state *session,
                          msg_effect_values *values);

#endif
