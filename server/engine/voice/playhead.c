#include "engine/voice/playhead.h"

#include "protocol/support/macros.h"

#include <math.h>
#include <string.h>

void playhead_init(playhead *self, const pcm_data *pcm, uint32_t frame, bool is_looping)
{
    *self = (playhead){.pcm = pcm,
                       .position = (uint64_t)frame << 32U,
                       .end_frame = pcm_get_end_frame(pcm, is_looping),
                       .loop_start = pcm->loop_start,
                       .is_looping = is_looping};
}

static void set_ring_looping(playhead *self, bool is_looping)
{
    if (self->pcm->frames)
        stream_ring_set_looping(self->ring, is_looping);
    playhead_sync_ring(self);
}

void playhead_init_ring(playhead *self, const pcm_data *pcm, stream_ring *ring, bool is_looping)
{
    *self = (playhead){.pcm = pcm, .ring = ring, .ring_position = stream_ring_get_position(ring)};
    set_ring_looping(self, is_looping);
}

void playhead_sync_ring(playhead *self)
{
    self->ring_position += (int64_t)(self->position >> 32U);
    self->position = (uint32_t)self->position;
    int64_t frames_left = stream_ring_get_end(self->ring) - self->ring_position;
    self->end_frame = (uint32_t)CLAMP(frames_left, 0, PCM_MAX_FRAMES);
}

bool playhead_has_data(const playhead *self, int64_t frames)
{
    int64_t readable_end = stream_ring_get_readable_end(self->ring);
    return readable_end >= self->ring_position + frames ||
           readable_end >= stream_ring_get_end(self->ring);
}

double playhead_get_seconds(const playhead *self)
{
    double frames = ldexp((double)self->position, -32);
    if (self->ring && self->pcm->frames)
        frames += stream_ring_get_clip_frame(self->ring, self->ring_position);
    else if (self->ring)
        frames += (double)self->ring_position;
    return frames / self->pcm->rate;
}

bool playhead_set_looping(playhead *self, bool is_looping)
{
    if (self->ring) {
        if (is_looping && stream_ring_has_left_loop(self->ring))
            return false;
        set_ring_looping(self, is_looping);
        return true;
    }
    uint32_t end = pcm_get_end_frame(self->pcm, is_looping);
    if (self->position >> 32U >= end)
        return false;
    self->end_frame = end;
    self->is_looping = is_looping;
    return true;
}

void playhead_wrap(playhead *self)
{
    uint64_t start = (uint64_t)self->loop_start << 32U;
    uint64_t length = ((uint64_t)self->end_frame << 32U) - start;
    self->position = start + (self->position - start) % length;
    self->has_wrapped = true;
}

int64_t playhead_get_frames_left(const playhead *self, int64_t increment)
{
    if (self->is_looping)
        return INT64_MAX;
    if (playhead_has_ended(self))
        return 0;
    return ((int64_t)(((uint64_t)self->end_frame << 32U) - self->position) + increment - 1) /
           increment;
}

// Copies `count` samples of the infinitely repeated loop, from `frame` on. After one period it
// doubles its own output, so that a loop of a few samples costs little more than a long one.
static void copy_looped(const playhead *self, const char *plane, size_t sample_size, int64_t frame,
                        size_t count, char *output)
{
    int64_t loop_frames = pcm_get_end_frame(self->pcm, true) - self->loop_start;
    int64_t offset = (frame - self->loop_start) % loop_frames;
    size_t offset_bytes = (size_t)(offset < 0 ? offset + loop_frames : offset) * sample_size;
    const char *loop = plane + self->loop_start * sample_size;
    size_t loop_bytes = (size_t)loop_frames * sample_size;
    size_t total_bytes = count * sample_size;

    size_t copied_bytes = MIN(loop_bytes - offset_bytes, total_bytes);
    memcpy(output, loop + offset_bytes, copied_bytes);
    size_t chunk_bytes = MIN(offset_bytes, total_bytes - copied_bytes);
    memcpy(output + copied_bytes, loop, chunk_bytes);
    for (copied_bytes += chunk_bytes; copied_bytes < total_bytes; copied_bytes += chunk_bytes) {
        chunk_bytes = MIN(copied_bytes, total_bytes - copied_bytes);
        memcpy(output + copied_bytes, output, chunk_bytes);
    }
}

// Returns `count` samples from `first` in playback order: wrapped at loop boundaries, and zero
// outside the clip.
static const void *gather_samples(const playhead *self, uint32_t channel, int64_t first,
                                  int64_t count, playhead_scratch *scratch)
{
    if (self->ring) {
        stream_ring_read(self->ring, channel, self->ring_position + first, (uint32_t)count,
                         scratch->gathered);
        return scratch->gathered;
    }
    const char *plane = self->pcm->planes[channel];
    size_t sample_size = pcm_get_sample_size(self->pcm->format);
    int64_t start = self->has_wrapped ? self->loop_start : 0;
    if (playhead_is_contiguous(self, first, count))
        return plane + (size_t)first * sample_size;

    char *output = (char *)scratch->gathered;
    size_t prefix_count = (size_t)CLAMP(start - first, 0, count);
    size_t body_end = (size_t)CLAMP(self->end_frame - first, 0, count);
    size_t suffix_count = (size_t)count - body_end;
    if (self->has_wrapped && prefix_count)
        copy_looped(self, plane, sample_size, first, prefix_count, output);
    else
        memset(output, 0, prefix_count * sample_size);
    if (body_end > prefix_count)
        memcpy(output + prefix_count * sample_size,
               plane + ((size_t)first + prefix_count) * sample_size,
               (body_end - prefix_count) * sample_size);
    if (self->is_looping && suffix_count)
        copy_looped(self, plane, sample_size, first + (int64_t)body_end, suffix_count,
                    output + body_end * sample_size);
    else
        memset(output + body_end * sample_size, 0, suffix_count * sample_size);
    return output;
}

sample_run playhead_gather_run(const playhead *self, uint32_t channel, uint32_t frames,
                               playhead_scratch *scratch)
{
    pcm_format format = self->pcm->format;
    return (sample_run){
        gather_samples(self, channel, (int64_t)(self->position >> 32U), frames, scratch), format,
        pcm_get_scale(format)};
}

sample_window playhead_gather_window(const playhead *self, uint32_t channel, int64_t first,
                                     int64_t count, const kernels *simd, playhead_scratch *scratch)
{
    const void *window = gather_samples(self, channel, first, count, scratch);
    if (self->pcm->format == PCM_S16)
        return (sample_window){window, pcm_get_scale(PCM_S16)};
    // Scaling to the window's own peak keeps 16 bits of precision in quiet passages.
    float scale = simd->quantize_to_peak(window, (size_t)count, scratch->quantized);
    return (sample_window){scratch->quantized, scale};
}

sample_window playhead_get_upsampled_window(const playhead *self, uint32_t channel, uint32_t frames,
                                            resample_cursor *resampling,
                                            const polyphase_filter *resample_filter,
                                            const kernels *simd, playhead_scratch *scratch)
{
    // The filter's history length is odd, so the upsampled window starts one sample before it.
    int64_t history = (filter_get_history(resample_filter) + 1) / 2;
    *resampling = (resample_cursor){2 * resampling->position + UNITY_INCREMENT,
                                    2 * resampling->step, 2 * resampling->step_delta};
    int64_t count = (playhead_compute_window_frames(resampling, frames, resample_filter) + 1) / 2;
    int64_t first = (int64_t)(self->position >> 32U) - history - UPSAMPLER_HISTORY;
    sample_window source =
        playhead_get_s16_window(self, channel, first, count + UPSAMPLER_TAPS - 1, simd, scratch);
    simd->upsample_2x(source.samples, resample_filter->upsampler, (size_t)count,
                      scratch->upsampled);
    float scale = simd->quantize_to_peak(scratch->upsampled, 2 * (size_t)count, scratch->quantized);
    return (sample_window){scratch->quantized, source.scale * scale};
}
