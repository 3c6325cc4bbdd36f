// Computes a voice's gains, position and Doppler factor relative to the listener. The functions
// keep no state. Mixer thread only.
#ifndef VOLTEX_ENGINE_VOICE_SPATIAL_PARAMS_H
#define VOLTEX_ENGINE_VOICE_SPATIAL_PARAMS_H

#include "engine/include/voice_commands.h"

// Returns the mask of FEATURE_* that a voice needs once its value at `index` is `value`.
uint32_t spatial_params_get_required_features(voice_value index, float value);

void spatial_params_compute(const mixer_voice *voice, int64_t frame, spatial_params *params);

#endif
