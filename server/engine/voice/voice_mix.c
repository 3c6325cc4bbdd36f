#include "engine/voice/voice_mix.h"

#include "engine/core/scene_state.h"
#include "engine/voice/voice_prefetch.h"
#include "protocol/support/macros.h"

#include <string.h>

// Gives voice_mix_block() its own copy of a function, specialised for mono on two speakers.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

// A run's range within the block, and the frames from its start to the end of the voice's ramp.
typedef struct run_span {
    uint32_t offset;
    uint32_t frames;
    float ramp_frames_left;
} run_span;

static inline mix_target make_target(float *plane, run_span span, voice_gain gain, float scale)
{
    float slope = span.ramp_frames_left > 0 ? gain.slope : 0;
    return (mix_target){plane + span.offset, (gain.target - slope * span.ramp_frames_left) * scale,
                        slope * scale};
}

static inline void mix_to_targets(const mixer_context *mixer, sample_run run, uint32_t frames,
                                  const mix_target *targets, size_t count)
{
    if (run.format == PCM_S16)
        mixer->config.simd->mix_s16(run.samples, frames, targets, count);
    else
        mixer->config.simd->mix_f32(run.samples, frames, targets, count);
}

// Fills `targets` and returns their count. Silent speakers are omitted unless the output is stereo.
static inline size_t make_speaker_targets(const mixer_voice *voice, uint32_t channel, run_span span,
                                          float scale, mix_target *targets)
{
    const block_buffer *output = &voice->output_bus->buffer;
    const voice_gain *gains = voice->gains + GAIN_SPEAKERS + (size_t)channel * output->channels;
    if (output->channels == MIX_PAIR) {
        targets[0] = make_target(output->planes[0], span, gains[0], scale);
        targets[1] = make_target(output->planes[1], span, gains[1], scale);
        return MIX_PAIR;
    }
    size_t count = 0;
    for (uint32_t speaker_index = 0; speaker_index < output->channels; speaker_index++) {
        targets[count] =
            make_target(output->planes[speaker_index], span, gains[speaker_index], scale);
        count += targets[count].gain != 0 || targets[count].slope != 0;
    }
    return count;
}

static void mix_to_speakers(const mixer_context *mixer, const mixer_voice *voice, uint32_t channel,
                            sample_run run, run_span span)
{
    mix_target targets[LAYOUT_MAX_CHANNELS];
    mix_to_targets(mixer, run, span.frames, targets,
                   make_speaker_targets(voice, channel, span, run.scale, targets));
}

static sample_run apply_lowpass(mixer_context *mixer, lowpass_filter *state, sample_run run,
                                uint32_t frames)
{
    if (lowpass_is_bypassed(state))
        return run;
    mono_run source = {run.samples, run.format == PCM_S16, run.scale, 0};
    lowpass_apply(state, mixer->config.simd, source, frames, mixer->lowpass_output);
    return (sample_run){mixer->lowpass_output, PCM_F32, 1};
}

static void mix_to_reverb(const mixer_context *mixer, const mixer_voice *voice, uint32_t channel,
                          sample_run run, run_span span)
{
    block_buffer *reverb_send = &voice->output_bus->aux[AUX_REVERB_SEND];
    float scale = run.scale * gain_matrix_get_downmix_gain(voice->playhead.pcm, channel);
    mix_target target = make_target(reverb_send->planes[0], span, voice->gains[GAIN_REVERB], scale);
    if (target.gain == 0 && target.slope == 0)
        return;
    mix_to_targets(mixer, run, span.frames, &target, 1);
    block_buffer_mark_filled(reverb_send, span.offset + span.frames);
}

// The HRTF takes the mono downmix, so it runs when the last channel has been added to that.
static void mix_through_hrtf(mixer_context *mixer, mixer_voice *voice, uint32_t channel,
                             sample_run run, run_span span)
{
    const pcm_data *pcm = voice->playhead.pcm;
    if (pcm->channels > 1) {
        if (channel == 0)
            memset(mixer->downmix_output, 0, span.frames * sizeof *mixer->downmix_output);
        mix_target downmix_target = {mixer->downmix_output,
                                     run.scale * gain_matrix_get_downmix_gain(pcm, channel), 0};
        mix_to_targets(mixer, run, span.frames, &downmix_target, 1);
        if (channel + 1 < pcm->channels)
            return;
        run = (sample_run){mixer->downmix_output, PCM_F32, 1};
    }
    float *const *planes = voice->output_bus->buffer.planes;
    mix_target left_target = make_target(planes[0], span, voice->gains[GAIN_BINAURAL], run.scale);
    mono_run source = {run.samples, run.format == PCM_S16, left_target.gain, left_target.slope};
    hrtf_voice_mix(voice->scene->hrtf, voice_get_hrtf_state(voice), source, span.frames,
                   left_target.samples, planes[1] + span.offset);
}

static void mix_through_filters(mixer_context *mixer, mixer_voice *voice, uint32_t channel,
                                sample_run run, run_span span)
{
    bool has_lowpass = voice->feature_flags & FEATURE_LOWPASS;
    if (has_lowpass)
        run = apply_lowpass(mixer, &voice->lowpasses[channel].shared, run, span.frames);
    mix_to_reverb(mixer, voice, channel, run, span);
    if (has_lowpass)
        run = apply_lowpass(mixer, &voice->lowpasses[channel].direct, run, span.frames);
    if (voice->is_binaural)
        mix_through_hrtf(mixer, voice, channel, run, span);
    if (!voice->is_binaural || voice->playhead.pcm->channels > 1 ||
        (voice->feature_flags & FEATURE_BLEND))
        mix_to_speakers(mixer, voice, channel, run, span);
}

ALWAYS_INLINE void mix_resampled(mixer_context *mixer, mixer_voice *voice, uint32_t channel,
                                 resample_cursor *resampling, bool is_direct, run_span span,
                                 const void *prefetch_address)
{
    const kernels *simd = mixer->config.simd;
    sample_window source = playhead_get_window(&voice->playhead, channel, span.frames, resampling,
                                               voice->resample_filter, simd, &mixer->scratch);
    sample_run run = {mixer->scratch.resampled, PCM_F32,
                      source.scale * voice->resample_filter->scale};
    mix_target targets[LAYOUT_MAX_CHANNELS];
    size_t count = is_direct ? make_speaker_targets(voice, channel, span, run.scale, targets) : 0;
    if (count == MIX_PAIR) {
        simd->resample_mix(source.samples, voice->resample_filter, resampling, targets, span.frames,
                           prefetch_address ? prefetch_address : source.samples);
        return;
    }
    simd->resample(source.samples, voice->resample_filter, resampling, mixer->scratch.resampled,
                   span.frames);
    if (is_direct)
        mix_to_targets(mixer, run, span.frames, targets, count);
    else
        mix_through_filters(mixer, voice, channel, run, span);
}

static inline bool is_unfiltered(const mixer_voice *voice)
{
    return !voice->is_binaural && !(voice->feature_flags & FEATURE_LOWPASS) &&
           !voice->scene->reverb_input_bus;
}

static inline bool is_unresampled(const resample_cursor *resampling)
{
    return resampling->step == UNITY_INCREMENT && resampling->step_delta == 0 &&
           resampling->position == 0;
}

void voice_mix_run(mixer_context *mixer, mixer_voice *voice, uint32_t frames, int64_t increment,
                   int64_t increment_slope)
{
    const playhead *cursor = &voice->playhead;
    run_span span = {(uint32_t)(voice->clock - mixer->block_start), frames,
                     (float)voice_get_ramp_frames_left(voice)};
    for (uint32_t channel = 0; channel < cursor->pcm->channels; channel++) {
        resample_cursor resampling = {(uint32_t)cursor->position, increment, increment_slope};
        if (!is_unresampled(&resampling)) {
            mix_resampled(mixer, voice, channel, &resampling, is_unfiltered(voice), span, nullptr);
            continue;
        }
        sample_run run = playhead_read(cursor, channel, frames, &mixer->scratch);
        if (is_unfiltered(voice))
            mix_to_speakers(mixer, voice, channel, run, span);
        else
            mix_through_filters(mixer, voice, channel, run, span);
    }
    block_buffer_mark_filled(&voice->output_bus->buffer, span.offset + frames);
}

static inline bool has_fast_path(const mixer_voice *voice)
{
    return !voice->playhead.ring && voice->playhead.pcm->channels == 1 &&
           voice->output_bus->buffer.channels == MIX_PAIR && is_unfiltered(voice);
}

// A kernel can prefetch for a later voice while it mixes, if that voice reads at most
// `max_bytes_per_frame`. Returns the address for the kernel. Otherwise it prefetches the samples
// itself and returns nullptr.
static inline const void *prepare_prefetch(const mixer_context *mixer,
                                           const mixer_voice *prefetch_voice,
                                           size_t max_bytes_per_frame)
{
    const playhead *cursor = &prefetch_voice->playhead;
    if (!cursor->ring && cursor->pcm->channels == 1 &&
        (uint64_t)prefetch_voice->increment * playhead_get_sample_size(cursor) <=
            max_bytes_per_frame * UNITY_INCREMENT)
        return playhead_get_read_address(cursor, 0);
    voice_prefetch_samples(mixer, prefetch_voice);
    return nullptr;
}

ALWAYS_INLINE void mix_unresampled_block(mixer_context *mixer, mixer_voice *voice,
                                         const mixer_voice *prefetch_voice, run_span span)
{
    sample_run run = playhead_read(&voice->playhead, 0, span.frames, &mixer->scratch);
    const void *prefetch_address =
        prepare_prefetch(mixer, prefetch_voice, pcm_get_sample_size(run.format));
    mix_target pair[LAYOUT_MAX_CHANNELS];
    make_speaker_targets(voice, 0, span, run.scale, pair);
    mixer->config.simd->mix_with_prefetch(run.samples, run.format == PCM_S16, span.frames, pair,
                                          prefetch_address ? prefetch_address : run.samples);
}

bool voice_mix_block(mixer_context *mixer, mixer_voice *voice, const mixer_voice *prefetch_voice)
{
    playhead *cursor = &voice->playhead;
    uint32_t frames = mixer->config.block_frames;
    int64_t ramp_frames_left = voice_get_ramp_frames_left(voice);
    int64_t increment_slope = ramp_frames_left ? voice->increment_slope : 0;
    resample_cursor resampling = {(uint32_t)cursor->position,
                                  voice->increment - increment_slope * ramp_frames_left,
                                  increment_slope};
    uint64_t distance = playhead_compute_distance(resampling.step, increment_slope, frames);
    bool is_single_run = voice->clock == mixer->block_start &&
                         voice->next_update_frame >= mixer->now &&
                         (!ramp_frames_left || ramp_frames_left >= frames) &&
                         (cursor->position + distance) >> 32U < cursor->end_frame &&
                         frames <= MAX_RUN_FRAMES && distance <= PLAYHEAD_MAX_DISTANCE;
    if (!is_single_run || !has_fast_path(voice)) {
        voice_prefetch_samples(mixer, prefetch_voice);
        return false;
    }
    run_span span = {0, frames, (float)ramp_frames_left};
    if (is_unresampled(&resampling))
        mix_unresampled_block(mixer, voice, prefetch_voice, span);
    else
        mix_resampled(mixer, voice, 0, &resampling, true, span,
                      prepare_prefetch(mixer, prefetch_voice, RESAMPLE_PREFETCH_BYTES));
    block_buffer_mark_filled(&voice->output_bus->buffer, frames);
    cursor->position += distance;
    voice->clock = mixer->now;
    voice->starts_at_full_gain = false;
    return voice->next_update_frame > mixer->now;
}

static void render_lowpass_tail(mixer_context *mixer, mixer_voice *voice)
{
    static const int16_t silence[MAX_RUN_FRAMES];
    run_span span = {.offset = (uint32_t)(voice->clock - mixer->block_start),
                     .frames = MIN(mixer->ramp_frames, MAX_RUN_FRAMES)};
    for (uint32_t channel = 0; channel < voice->playhead.pcm->channels; channel++)
        mix_through_filters(mixer, voice, channel, (sample_run){silence, PCM_S16, 1}, span);
    voice->clock += span.frames;
}

void voice_render_tail(mixer_context *mixer, mixer_voice *voice)
{
    int64_t saved_clock = voice->clock;
    bool has_lowpass = (voice->feature_flags & FEATURE_LOWPASS) &&
                       !(lowpass_is_bypassed(&voice->lowpasses->shared) &&
                         lowpass_is_bypassed(&voice->lowpasses->direct));
    if (has_lowpass && playhead_has_ended(&voice->playhead))
        render_lowpass_tail(mixer, voice);
    if (voice->is_binaural) {
        float *const *planes = voice->output_bus->buffer.planes;
        int64_t offset = voice->clock - mixer->block_start;
        hrtf_voice_render_tail(voice->scene->hrtf, voice_get_hrtf_state(voice), planes[0] + offset,
                               planes[1] + offset);
        voice->clock += hrtf_get_tail_frames(mixer->config.rate);
    }
    block_buffer_mark_filled(&voice->output_bus->buffer,
                             (uint32_t)(voice->clock - mixer->block_start));
    mixer_extend_sound_end(mixer, voice->clock);
    voice->clock = saved_clock;
}
