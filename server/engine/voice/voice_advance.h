// Advances a playing voice's clock and playhead, in runs over which its ramps are linear. Mixer
// thread only.
#ifndef VOLTEX_ENGINE_VOICE_VOICE_ADVANCE_H
#define VOLTEX_ENGINE_VOICE_VOICE_ADVANCE_H

#include "engine/voice/voice.h"

// Advances `voice` to `mixer->now`, and mixes it if it is real. Returns false if it has finished.
bool voice_advance(mixer_context *mixer, mixer_voice *voice);

// Stores the playhead that voice_advance() would produce, and changes nothing else. Returns false
// if the voice would finish.
[[nodiscard]] bool voice_predict_playhead(mixer_context *mixer, const mixer_voice *voice,
                                          playhead *predicted);

// Mixes a fade-out over the next `frames` at once, and leaves the voice silent with its clock and
// playhead unchanged. A voice can therefore stop, seek or become virtual on any frame without a
// click.
void voice_fade_out(mixer_context *mixer, mixer_voice *voice, uint32_t frames);

// Returns the earliest frame on which `voice` can end or change without a command.
int64_t voice_get_wake_frame(const mixer_voice *voice);

#endif
