// Control's copy of a voice's position, for occlusion and voice.list. As in the mixer, a fade of
// the position is suspended while the voice or one of its buses is paused. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_VOICE_POSITION_H
#define VOLTEX_CONTROL_MODEL_VOICE_POSITION_H

#include "control/core/command_context.h"

void voice_position_set(const command_context *context, voice_state *self, const float position[3],
                        int64_t fade_frames);

// Call it after a command that may have paused or resumed the voice at `frame`.
void voice_position_update_pause(voice_state *self, int64_t frame);

// Calls voice_position_update_pause() for each voice of a scene's list.
void voice_positions_update_pauses(voice_state *voices, int64_t frame);

#endif
