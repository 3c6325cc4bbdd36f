#include "engine/core/block_buffer.h"

#include "base/memory.h"
#include "engine/core/mixer_context.h"

#include <string.h>

static size_t compute_plane_stride(const mixer_context *mixer)
{
    const size_t floats_per_line = CACHE_LINE_BYTES / sizeof(float);
    return (mixer->config.block_frames + mixer->tail_frames + floats_per_line - 1) /
           floats_per_line * floats_per_line;
}

size_t block_buffer_get_bytes(const mixer_context *mixer, uint32_t channels)
{
    return channels * compute_plane_stride(mixer) * sizeof(float);
}

void block_buffer_init(block_buffer *self, const mixer_context *mixer, uint32_t channels)
{
    float *samples = memory_allocate_aligned(block_buffer_get_bytes(mixer, channels), 1);
    *self = (block_buffer){.channels = channels};
    for (uint32_t channel = 0; channel < channels; channel++)
        self->planes[channel] = samples + channel * compute_plane_stride(mixer);
}

void block_buffer_release(block_buffer *self)
{
    memory_free_aligned(self->planes[0]);
}

void block_buffer_scale(block_buffer *self, const mixer_context *mixer, const fader *gain)
{
    if (!self->filled_frames || fader_is_constant_at(gain, 1, mixer->block_start))
        return;
    for (gain_span span = {}; fader_get_next_span(gain, mixer, &span);) {
        for (uint32_t channel = 0; channel < self->channels; channel++)
            mixer->config.simd->apply_gain(self->planes[channel] + span.offset, span.frames,
                                           span.gain, span.slope);
    }
}

void block_buffer_mix_into(const block_buffer *self, const mixer_context *mixer,
                           block_buffer *destination, const fader *gain, float factor)
{
    if (!self->filled_frames || fader_is_constant_at(gain, 0, mixer->block_start) || factor == 0)
        return;
    for (gain_span span = {}; fader_get_next_span(gain, mixer, &span);) {
        mix_target target = {.gain = span.gain * factor, .slope = span.slope * factor};
        for (uint32_t channel = 0; channel < self->channels; channel++) {
            target.samples = destination->planes[channel] + span.offset;
            mixer->config.simd->mix_f32(self->planes[channel] + span.offset, span.frames, &target,
                                        1);
        }
    }
    block_buffer_mark_filled(destination, mixer->config.block_frames);
}

void block_buffer_advance(block_buffer *self, const mixer_context *mixer)
{
    uint32_t block_frames = mixer->config.block_frames;
    uint32_t tail_frames =
        self->filled_frames > block_frames ? self->filled_frames - block_frames : 0;
    for (uint32_t channel = 0; self->filled_frames && channel < self->channels; channel++) {
        float *samples = self->planes[channel];
        memmove(samples, samples + block_frames, tail_frames * sizeof *samples);
        memset(samples + tail_frames, 0, (self->filled_frames - tail_frames) * sizeof *samples);
    }
    self->filled_frames = tail_frames;
}
