// A block of decoded frames in a codec's native sample format, and its conversion to planes. The
// codec owns the samples. Only the decoder process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_CORE_BLOCK_H
#define VOLTEX_ASSETS_DECODER_CORE_BLOCK_H

#include "base/pcm.h"

// Exceeds PCM_MAX_CHANNELS, to fit third-order ambisonics with a head-locked stereo pair.
constexpr int SAMPLE_BLOCK_MAX_CHANNELS = 18;

typedef enum sample_type {
    SAMPLE_FLOAT,
    SAMPLE_DOUBLE,
    SAMPLE_UINT8,
    SAMPLE_INT16,
    SAMPLE_INT32,
    SAMPLE_SILENCE, // the block has no sample memory
} sample_type;

// The sample pointers are valid until the next call to the codec.
typedef struct sample_block {
    const void *channels[SAMPLE_BLOCK_MAX_CHANNELS];
    size_t stride; // in samples, from one frame to the next
    sample_type type;
    unsigned bits; // significant bits of a SAMPLE_INT32
    int64_t start; // index of the first frame in the clip; negative within the encoder delay
    size_t frames; // 0 at the end of the clip
} sample_block;

static inline int64_t sample_block_get_end(const sample_block *block)
{
    return block->start + (int64_t)block->frames;
}

static inline sample_block sample_block_make_silence(int64_t start, size_t frames)
{
    return (sample_block){.type = SAMPLE_SILENCE, .start = start, .frames = frames};
}

// Points `block` at interleaved `samples`, and sets its `start` to 0.
void sample_block_set_interleaved(sample_block *block, const void *samples, sample_type type,
                                  size_t channels, size_t frames);

// Returns one sample, scaled so that full scale is 1.
float sample_block_get_sample(const sample_block *block, size_t channel, size_t frame);

// Converts `frames` samples of `channel` to `format`, starting at index `first_frame` of `block`.
void sample_block_copy_channel(const sample_block *block, size_t channel, size_t first_frame,
                               size_t frames, pcm_format format, void *output);

// Replaces a float block with silence if its peak is far above full scale. MP3 and AAC have no
// mandatory checksum, so a corrupt packet can decode to such a burst without an error.
void sample_block_mute_if_corrupt(sample_block *block, size_t channels);

#endif
