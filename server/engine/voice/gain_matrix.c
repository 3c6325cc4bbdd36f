#include "engine/voice/gain_matrix.h"

#include "spatial/propagation.h"

static constexpr float HALF_POWER_GAIN = 0.70710678F;

// A voice is panned as two signals. Its mono downmix goes to its 2D pan with gain_2d, and to its 3D
// position with gain_3d. The residual of the downmix stays on each channel's own speakers, with
// residual_gain, which is nonzero if the voice is partly 2D or has spread.
typedef struct gain_split {
    float gain_2d;
    float gain_3d;
    float residual_gain;
} gain_split;

static gain_split compute_gain_split(const spatial_params *params)
{
    float level = params->volume * params->occlusion_gain * params->obstruction_gain;
    float gain_2d = level * (1 - params->pan_level);
    float gain_3d = level * params->pan_level * params->distance_gain * params->cone_gain;
    return (gain_split){gain_2d, gain_3d, gain_2d + gain_3d * params->spread * HALF_POWER_GAIN};
}

static void compute_hrtf_target(const spatial_params *params, gain_split split,
                                const float *gains_2d, float *gains, hrtf_target *binaural_target)
{
    float level = gains[GAIN_BINAURAL] = split.gain_2d + split.gain_3d;
    float fraction_3d = level > 0 ? split.gain_3d / level : params->pan_level;
    float distance_blend = spatial_blend_compute(params->distance);
    float diffuse_gain = 1 + (HALF_POWER_GAIN - 1) * distance_blend;
    *binaural_target =
        (hrtf_target){.direction = params->offset,
                      .spatial_blend = fraction_3d * distance_blend * (1 - params->spread)};
    for (size_t ear = 0; ear < EAR_COUNT; ear++)
        binaural_target->dry_gain[ear] =
            (1 - fraction_3d) * gains_2d[ear] + fraction_3d * diffuse_gain;
}

void gain_matrix_compute(const panner *speakers, const pcm_data *pcm, const spatial_params *params,
                         float *gains, hrtf_target *binaural_target)
{
    uint32_t speaker_count = speakers->channels;
    gain_split split = compute_gain_split(params);
    float gains_2d[PANNER_MAX_CHANNELS] = {};
    float gains_3d[PANNER_MAX_CHANNELS] = {};
    if (split.residual_gain > 0 || params->pan_level < 1)
        panner_compute_2d_gains(speakers, PANNER_MONO_CLIP, params->pan, gains_2d);
    gains[GAIN_REVERB] = params->reverb_gain;
    gains[GAIN_BINAURAL] = 0;
    if (binaural_target)
        compute_hrtf_target(params, split, gains_2d, gains, binaural_target);
    else if (split.gain_3d > 0)
        panner_compute_3d_gains(speakers, params->offset, params->distance, params->spread,
                                gains_3d);

    // The residual is a channel minus the downmix. On speakers, the 2D downmix cancels that term.
    float downmix_correction = (binaural_target ? 0 : split.gain_2d) - split.residual_gain;
    gains += GAIN_SPEAKERS;
    for (uint32_t channel = 0; channel < pcm->channels; channel++, gains += speaker_count) {
        float downmix_gain = gain_matrix_get_downmix_gain(pcm, channel);
        float channel_gains[PANNER_MAX_CHANNELS];
        const float *residual_gains = gains_2d;
        if (pcm->channels > 1 && split.residual_gain > 0) {
            panner_compute_2d_gains(speakers, pcm->speakers[channel], params->pan, channel_gains);
            residual_gains = channel_gains;
        }
        for (uint32_t speaker_index = 0; speaker_index < speaker_count; speaker_index++)
            gains[speaker_index] = (split.residual_gain * residual_gains[speaker_index] +
                                    downmix_gain * downmix_correction * gains_2d[speaker_index]) +
                                   downmix_gain * split.gain_3d * gains_3d[speaker_index];
        if (speakers->lfe_channel >= 0)
            gains[speakers->lfe_channel] +=
                downmix_gain * params->lfe * (split.gain_2d + split.gain_3d);
    }
}
