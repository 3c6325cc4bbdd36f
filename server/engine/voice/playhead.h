// A playback position in a clip or a stream, and access to the samples from there at any rate. A
// playhead is a plain value that borrows its PCM data and its ring. Mixer thread only.
//
// Positions, distances and increments are in source frames, as 32.32 fixed-point numbers.
#ifndef VOLTEX_ENGINE_VOICE_PLAYHEAD_H
#define VOLTEX_ENGINE_VOICE_PLAYHEAD_H

#include "base/pcm.h"
#include "base/stream_ring.h"
#include "dsp/kernels.h"
#include "dsp/resampler.h"
#include "engine/core/mixer_context.h"

// The increment of one source frame per output frame.
constexpr int64_t UNITY_INCREMENT = INT64_C(1) << 32;

// The maximum distance of one resampled run, so that its window fits in the scratch buffers.
constexpr int64_t PLAYHEAD_MAX_DISTANCE =
    (MAX_WINDOW_FRAMES - FILTER_MAX_TAPS - RESAMPLE_PADDING - 1) * UNITY_INCREMENT;

typedef struct playhead {
    const pcm_data *pcm;
    uint64_t position;
    uint32_t end_frame; // of the loop if is_looping, and otherwise of the clip
    uint32_t loop_start;
    bool is_looping;
    bool has_wrapped; // the frames before loop_start are now the loop's end, not the clip's intro

    // PCM data without planes comes from `ring`, which unrolls its loops. `position` and
    // `end_frame` are then relative to `ring_position`, which advances so that they stay small.
    stream_ring *ring;
    int64_t ring_position;
} playhead;

// Consecutive samples of one channel, to be multiplied by `scale`. They are in the clip or in the
// scratch buffers.
typedef struct sample_run {
    const void *samples;
    pcm_format format;
    float scale;
} sample_run;

// The input of the resampling kernel: 16-bit samples, to be multiplied by `scale`.
typedef struct sample_window {
    const int16_t *samples;
    float scale;
} sample_window;

void playhead_init(playhead *self, const pcm_data *pcm, uint32_t frame, bool is_looping);
void playhead_init_ring(playhead *self, const pcm_data *pcm, stream_ring *ring, bool is_looping);

// Returns the position within the clip.
double playhead_get_seconds(const playhead *self);

// Returns false, and changes nothing, if the playhead is already past the loop and must be
// initialised again.
[[nodiscard]] bool playhead_set_looping(playhead *self, bool is_looping);

static inline bool playhead_has_ended(const playhead *self)
{
    return self->position >> 32U >= self->end_frame;
}

// Returns the output frames until the end at a constant `increment`, or INT64_MAX for a loop.
int64_t playhead_get_frames_left(const playhead *self, int64_t increment);

// For prefetching, without a ring: the size of the samples that are most likely to be read next.
static inline size_t playhead_get_sample_size(const playhead *self)
{
    return self->pcm->s16_copy->samples ? sizeof(int16_t) : pcm_get_sample_size(self->pcm->format);
}

// For prefetching, without a ring: the address of those samples.
static inline const char *playhead_get_read_address(const playhead *self, uint32_t channel)
{
    const void *s16_copy = self->pcm->s16_copy[channel].samples;
    const char *plane = s16_copy ? s16_copy : self->pcm->planes[channel];
    return plane + (self->position >> 32U) * playhead_get_sample_size(self);
}

// The slow path of playhead_read(), for a ring or for a run that crosses `end_frame`.
sample_run playhead_gather_run(const playhead *self, uint32_t channel, uint32_t frames,
                               playhead_scratch *scratch);

// Returns the next `frames` of `channel` in their stored format. The position must be an integer.
static inline sample_run playhead_read(const playhead *self, uint32_t channel, uint32_t frames,
                                       playhead_scratch *scratch)
{
    uint64_t first = self->position >> 32U;
    if (first + frames > self->end_frame || self->ring)
        return playhead_gather_run(self, channel, frames, scratch);
    const pcm_data *pcm = self->pcm;
    const char *plane = pcm->planes[channel];
    return (sample_run){plane + first * pcm_get_sample_size(pcm->format), pcm->format,
                        pcm_get_scale(pcm->format)};
}

// Returns the distance covered in `frames`, if `increment` changes by `increment_slope` per frame.
static inline uint64_t playhead_compute_distance(int64_t increment, int64_t increment_slope,
                                                 int64_t frames)
{
    return (uint64_t)(increment * frames + increment_slope * (frames * (frames - 1) / 2));
}

// The slow path of playhead_get_s16_window(), which copies or quantises into `scratch`.
sample_window playhead_gather_window(const playhead *self, uint32_t channel, int64_t first,
                                     int64_t count, const kernels *simd, playhead_scratch *scratch);

// Returns whether the planes hold `count` frames from `first` in playback order, followed by the
// RESAMPLE_PADDING frames that the kernel may read.
static inline bool playhead_is_contiguous(const playhead *self, int64_t first, int64_t count)
{
    return !self->ring && first >= (self->has_wrapped ? self->loop_start : 0) &&
           first + count <= self->end_frame &&
           first + count + RESAMPLE_PADDING <= self->pcm->frames;
}

static inline sample_window playhead_get_s16_window(const playhead *self, uint32_t channel,
                                                    int64_t first, int64_t count,
                                                    const kernels *simd, playhead_scratch *scratch)
{
    const pcm_data *pcm = self->pcm;
    if (playhead_is_contiguous(self, first, count)) {
        if (pcm->format == PCM_S16)
            return (sample_window){(const int16_t *)pcm->planes[channel] + first,
                                   pcm_get_scale(PCM_S16)};
        const pcm_s16_copy *copy = &pcm->s16_copy[channel];
        const pcm_scale_block *block =
            copy->blocks ? copy->blocks + (size_t)first / PCM_SCALE_BLOCK_FRAMES : nullptr;
        if (block && first + count <= block->run_end)
            return (sample_window){copy->samples + first, block->scale};
    }
    return playhead_gather_window(self, channel, first, count, simd, scratch);
}

// Returns the number of source frames that the kernel reads for `frames` of output.
static inline int64_t playhead_compute_window_frames(const resample_cursor *resampling,
                                                     uint32_t frames,
                                                     const polyphase_filter *resample_filter)
{
    uint64_t last = resampling->position +
                    playhead_compute_distance(resampling->step, resampling->step_delta, frames - 1);
    return (int64_t)(last >> 32U) + resample_filter->taps;
}

sample_window playhead_get_upsampled_window(const playhead *self, uint32_t channel, uint32_t frames,
                                            resample_cursor *resampling,
                                            const polyphase_filter *resample_filter,
                                            const kernels *simd, playhead_scratch *scratch);

// Returns the samples of `channel` for `frames` of output. `resampling` starts at the fractional
// part of the position. If the filter needs 2x upsampling, `resampling` is scaled to match.
static inline sample_window playhead_get_window(const playhead *self, uint32_t channel,
                                                uint32_t frames, resample_cursor *resampling,
                                                const polyphase_filter *resample_filter,
                                                const kernels *simd, playhead_scratch *scratch)
{
    if (resample_filter->upsampler)
        return playhead_get_upsampled_window(self, channel, frames, resampling, resample_filter,
                                             simd, scratch);
    int64_t first = (int64_t)(self->position >> 32U) - filter_get_history(resample_filter);
    return playhead_get_s16_window(
        self, channel, first, playhead_compute_window_frames(resampling, frames, resample_filter),
        simd, scratch);
}

// Moves a position that has passed the end of the loop back into the loop.
void playhead_wrap(playhead *self);

// Moves the integer part of the position into `ring_position`, and reads the ring's end again.
void playhead_sync_ring(playhead *self);

static inline void playhead_advance(playhead *self, uint64_t distance)
{
    self->position += distance;
    if (self->ring)
        playhead_sync_ring(self);
    else if (playhead_has_ended(self) && self->is_looping)
        playhead_wrap(self);
}

static inline bool playhead_is_endless(const playhead *self)
{
    return self->ring ? stream_ring_get_end(self->ring) == STREAM_RING_NO_END : self->is_looping;
}

// Returns whether the ring holds the next `frames`, or all that remain of the stream.
bool playhead_has_data(const playhead *self, int64_t frames);

#endif
