// Computes a playing voice's next ramp: its end frame, and the gains, filters and resampling
// increment at that frame. Mixer thread only.
#ifndef VOLTEX_ENGINE_VOICE_VOICE_RAMP_H
#define VOLTEX_ENGINE_VOICE_VOICE_RAMP_H

#include "engine/voice/voice.h"

// Begins a ramp at the voice's clock, toward the values that commands have set.
void voice_begin_ramp(const mixer_context *mixer, mixer_voice *voice);

// Begins the first ramp of a voice that has just become real. The voice fades in unless this is its
// first frame.
void voice_begin_real_ramp(const mixer_context *mixer, mixer_voice *voice);

#endif
