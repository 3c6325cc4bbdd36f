#include "engine/voice/voice_ramp.h"

#include "engine/core/scene_state.h"
#include "engine/voice/spatial_params.h"
#include "protocol/support/macros.h"

#include <string.h>

static void compute_params(const mixer_voice *voice, int64_t frame, spatial_params *params)
{
    spatial_params_compute(voice, frame, params);
    if (voice->is_underrun)
        params->volume = params->reverb_gain = 0;
}

static int64_t compute_increment(const mixer_context *mixer, const mixer_voice *voice,
                                 const spatial_params *params)
{
    double speed = (double)params->pitch * params->doppler * voice->playhead.pcm->rate;
    return (int64_t)(speed / mixer->config.rate * UNITY_INCREMENT + 0.5);
}

static void set_increment_target(const mixer_context *mixer, mixer_voice *voice, int64_t target,
                                 int64_t ramp_end_frame)
{
    int64_t current_increment =
        voice->increment - voice->increment_slope * voice_get_ramp_frames_left(voice);
    if (target == current_increment && voice->increment_slope == 0 && voice->resample_filter)
        return;
    voice->increment = target;
    voice->increment_slope = (target - current_increment) / (ramp_end_frame - voice->clock);
    voice->resample_filter = resampler_select_filter(mixer->resampler, voice->playhead.pcm->rate,
                                                     MAX(target, current_increment));
    // The filter for the higher increment serves the whole ramp, and is selected again after it.
    if (voice->increment_slope && voice->fades_end_frame <= ramp_end_frame)
        voice->fades_end_frame = ramp_end_frame + 1;
}

// Without a reverb send, the direct filter applies both high-frequency gains.
static void set_lowpass_targets(const mixer_context *mixer, mixer_voice *voice,
                                const spatial_params *params, uint32_t frames)
{
    bool is_shared = voice->scene->reverb_input_bus && voice->is_spatial;
    float shared = is_shared ? params->shared_high_gain : 1;
    float direct = params->direct_high_gain * (is_shared ? 1 : params->shared_high_gain);
    for (uint32_t channel = 0; channel < voice->playhead.pcm->channels; channel++) {
        lowpass_set_target(&voice->lowpasses[channel].shared, mixer->lowpass_tuning, shared,
                           frames);
        lowpass_set_target(&voice->lowpasses[channel].direct, mixer->lowpass_tuning, direct,
                           frames);
    }
}

static void set_gain_targets(const mixer_context *mixer, mixer_voice *voice,
                             const spatial_params *params, uint32_t frames)
{
    float targets[GAIN_MATRIX_MAX_SIZE];
    hrtf_target binaural_target;
    gain_matrix_compute(&mixer->speakers, voice->playhead.pcm, params, targets,
                        voice->is_binaural ? &binaural_target : nullptr);
    float ramp_frames_left = (float)voice_get_ramp_frames_left(voice);
    float inverse_frames = 1 / (float)frames;
    uint32_t count = voice_get_gain_count(mixer, voice);
    for (uint32_t index = 0; index < count; index++) {
        voice_gain *gain = &voice->gains[index];
        float current_gain = gain->target - gain->slope * ramp_frames_left;
        *gain = (voice_gain){targets[index], (targets[index] - current_gain) * inverse_frames};
    }
    if (voice->is_binaural)
        hrtf_voice_set_target(voice->scene->hrtf, voice_get_hrtf_state(voice), &binaural_target,
                              frames);
    if (voice->feature_flags & FEATURE_LOWPASS)
        set_lowpass_targets(mixer, voice, params, frames);
}

// Sets the gains and filters to their values at the voice's clock, without a ramp. The gains are
// multiplied by `level`.
static void reset_gains(const mixer_context *mixer, mixer_voice *voice, float level)
{
    spatial_params params;
    compute_params(voice, voice->clock, &params);
    float gains[GAIN_MATRIX_MAX_SIZE];
    hrtf_target binaural_target;
    gain_matrix_compute(&mixer->speakers, voice->playhead.pcm, &params, gains,
                        voice->is_binaural ? &binaural_target : nullptr);
    for (uint32_t index = 0; index < voice_get_gain_count(mixer, voice); index++)
        voice->gains[index] = (voice_gain){level * gains[index], 0};
    if (voice->is_binaural)
        hrtf_voice_start(voice->scene->hrtf, voice_get_hrtf_state(voice), &binaural_target);
    memset(voice->lowpasses, 0, voice->playhead.pcm->channels * sizeof *voice->lowpasses);
    if (voice->feature_flags & FEATURE_LOWPASS)
        set_lowpass_targets(mixer, voice, &params, 0);
}

static void reset_increment(const mixer_context *mixer, mixer_voice *voice)
{
    spatial_params params;
    compute_params(voice, voice->clock, &params);
    voice->increment = compute_increment(mixer, voice, &params);
    voice->increment_slope = 0;
    voice->resample_filter = nullptr;
}

static void begin_ramp_to(const mixer_context *mixer, mixer_voice *voice, int64_t ramp_end_frame)
{
    spatial_params params;
    compute_params(voice, ramp_end_frame, &params);
    float level = spatial_params_get_gain(&params);
    float loudness = MAX(level, params.reverb_gain);
    voice->was_silent = voice->loudness == 0;
    voice->loudness = loudness > VOICE_MIN_AUDIBLE_GAIN ? loudness : 0;
    if (voice->is_real)
        set_gain_targets(mixer, voice, &params, (uint32_t)(ramp_end_frame - voice->clock));
    set_increment_target(mixer, voice, compute_increment(mixer, voice, &params), ramp_end_frame);
    voice->ramp_end_frame = ramp_end_frame;
    bool is_changing = (voice->fades_end_frame > ramp_end_frame || voice->playhead.ring) &&
                       ramp_end_frame < voice->stop_frame;
    voice->next_update_frame = is_changing ? ramp_end_frame : voice->stop_frame;
}

// The last ramp of a fade ends exactly where the fade does, so the target is reached on time.
static int64_t choose_ramp_end(const mixer_voice *voice)
{
    int64_t ramp_end_frame = voice->clock + voice->param_ramp_frames;
    bool is_last_ramp = voice->fades_end_frame > ramp_end_frame &&
                        voice->fades_end_frame < ramp_end_frame + voice->param_ramp_frames;
    return is_last_ramp ? voice->fades_end_frame : ramp_end_frame;
}

// Returns the frames that the ring must hold for the voice's next two ramps. That is at most half
// of the ring, which a producer can always supply: if the increment is too large for that, the
// ramps are shortened.
static int64_t fit_ramps_to_ring(const mixer_context *mixer, mixer_voice *voice)
{
    spatial_params params;
    compute_params(voice, voice->clock + mixer->param_ramp_frames, &params);
    int64_t next_increment = compute_increment(mixer, voice, &params);
    int64_t increment = MAX(voice->increment, next_increment);
    int64_t max_frames = stream_ring_get_capacity(voice->playhead.ring) / 2;
    int64_t filter_frames = voice->resample_filter ? filter_get_span(voice->resample_filter) : 0;
    filter_frames = MIN(filter_frames, max_frames / 2);
    int64_t max_ramp_frames = (max_frames - filter_frames) * UNITY_INCREMENT / (2 * increment);
    voice->param_ramp_frames = (uint32_t)MAX(1, MIN(max_ramp_frames, mixer->param_ramp_frames));
    int64_t frames = (increment * 2 * voice->param_ramp_frames >> 32U) + filter_frames;
    return MIN(frames, max_frames);
}

// A voice fades out while its ring still holds enough frames for the fade, and fades in once the
// ring holds more than that. A clip's playhead keeps advancing meanwhile, so that stems stay
// synchronised. A push stream's playhead waits.
static void update_underrun_state(const mixer_context *mixer, mixer_voice *voice)
{
    int64_t required_frames = fit_ramps_to_ring(mixer, voice);
    if (voice->is_underrun && required_frames < voice->source.prebuffer_frames)
        required_frames = voice->source.prebuffer_frames;
    bool was_underrun = voice->is_underrun;
    voice->is_underrun = !playhead_has_data(&voice->playhead, required_frames);
    if (voice->is_waiting_for_data && !voice->is_underrun && voice->starts_at_full_gain)
        voice->full_gain_frame = voice->clock;
    voice->is_waiting_for_data =
        voice->source.prebuffer_frames && was_underrun && voice->is_underrun &&
        (voice->is_waiting_for_data || voice->ramp_end_frame <= voice->clock);
}

void voice_begin_ramp(const mixer_context *mixer, mixer_voice *voice)
{
    if (voice->starts_at_full_gain || voice->increment == 0)
        reset_increment(mixer, voice);
    if (voice->playhead.ring)
        update_underrun_state(mixer, voice);
    if (voice->starts_at_full_gain && voice->is_real && voice->full_gain_frame == voice->clock)
        reset_gains(mixer, voice, 1);
    begin_ramp_to(mixer, voice, choose_ramp_end(voice));
}

void voice_begin_real_ramp(const mixer_context *mixer, mixer_voice *voice)
{
    if (voice->scene->first_real_voice_frame < mixer->block_start)
        voice->scene->first_real_voice_frame = mixer->now;
    bool is_full_gain_start = voice->starts_at_full_gain && voice->full_gain_frame == voice->clock;
    reset_gains(mixer, voice, is_full_gain_start ? 1 : 0);
    begin_ramp_to(mixer, voice,
                  is_full_gain_start
                      ? choose_ramp_end(voice)
                      : voice->clock + MIN(voice->last_fade_frames, 2 * voice->param_ramp_frames));
}
