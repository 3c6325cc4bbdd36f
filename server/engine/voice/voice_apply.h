// Applies commands to a voice, at `mixer->now`. Mixer thread only.
#ifndef VOLTEX_ENGINE_VOICE_VOICE_APPLY_H
#define VOLTEX_ENGINE_VOICE_VOICE_APPLY_H

#include "engine/voice/voice.h"

// A finished voice ignores `command`.
void voice_apply_command(mixer_context *mixer, mixer_voice *voice, const voice_command *command);

// The fast path for a VOICE_SET of only the position, with no fade.
void voice_move(mixer_context *mixer, mixer_voice *voice, vec3 position);

#endif
