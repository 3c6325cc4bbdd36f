// Planar samples for one block, followed by `tail_frames` for fade-outs, which are mixed in full on
// the frame where they begin. The control thread initialises and releases a buffer, and the mixer
// thread uses it.
#ifndef VOLTEX_ENGINE_CORE_BLOCK_BUFFER_H
#define VOLTEX_ENGINE_CORE_BLOCK_BUFFER_H

#include "base/layout.h"
#include "engine/core/fader.h"

#include <stddef.h>

typedef struct block_buffer {
    float *planes[LAYOUT_MAX_CHANNELS];
    uint32_t channels;
    uint32_t filled_frames; // samples from this frame on are zero
} block_buffer;

void block_buffer_init(block_buffer *self, const mixer_context *mixer, uint32_t channels);
void block_buffer_release(block_buffer *self);
size_t block_buffer_get_bytes(const mixer_context *mixer, uint32_t channels);

static inline void block_buffer_mark_filled(block_buffer *self, uint32_t frames)
{
    if (frames > self->filled_frames)
        self->filled_frames = frames;
}

// Multiplies the block by `gain`.
void block_buffer_scale(block_buffer *self, const mixer_context *mixer, const fader *gain);

// Adds the block, multiplied by `gain` and `factor`, to `destination`.
void block_buffer_mix_into(const block_buffer *self, const mixer_context *mixer,
                           block_buffer *destination, const fader *gain, float factor);

// Discards the block, and shifts the tail to the start of the buffer.
void block_buffer_advance(block_buffer *self, const mixer_context *mixer);

#endif
