// Converts a voice's spatial parameters to the gains with which it is mixed. The functions are
// pure, for any thread.
#ifndef VOLTEX_ENGINE_VOICE_GAIN_MATRIX_H
#define VOLTEX_ENGINE_VOICE_GAIN_MATRIX_H

#include "engine/include/voice_commands.h"
#include "spatial/hrtf.h"
#include "spatial/panner.h"

// Indices into a voice's gains. The first two apply to its mono downmix. From GAIN_SPEAKERS on,
// there is one row for each source channel, with one gain for each speaker.
enum : uint32_t {
    GAIN_REVERB,
    GAIN_BINAURAL,
    GAIN_SPEAKERS,
    GAIN_MATRIX_MAX_SIZE = GAIN_SPEAKERS + PCM_MAX_CHANNELS * LAYOUT_MAX_CHANNELS,
};

// Returns the gain of `channel` in the mono downmix.
static inline float gain_matrix_get_downmix_gain(const pcm_data *pcm, uint32_t channel)
{
    return pcm->channels == 1 ? 1 : panner_get_mono_gain(pcm->speakers[channel]);
}

// Fills `gains`. If `binaural_target` is not nullptr, the HRTF renders the position in place of the
// panner, and `binaural_target` receives its parameters.
void gain_matrix_compute(const panner *speakers, const pcm_data *pcm, const spatial_params *params,
                         float *gains, hrtf_target *binaural_target);

#endif
