// Decoded audio: one plane of samples for each channel, at the file's sample rate. The holder of
// the struct owns the planes. A loader thread fills them before the mixer thread sees them, and
// they are constant afterwards.
#ifndef VOLTEX_BASE_PCM_H
#define VOLTEX_BASE_PCM_H

#include <stddef.h>
#include <stdint.h>

constexpr int PCM_MAX_CHANNELS = 8;
constexpr int PCM_MIN_RATE = 1000;
constexpr int PCM_MAX_RATE = 384000;
constexpr int PCM_MAX_FRAMES = 1 << 30;
// Float samples are finite and at most this in magnitude, so that mixing them cannot overflow.
constexpr int PCM_MAX_LEVEL = 32768;
constexpr int PCM_SCALE_BLOCK_FRAMES = 256;

typedef enum pcm_format {
    PCM_S16, // for sources that fit 16 bits; full scale is 32768
    PCM_F32,
} pcm_format;

// The scale of PCM_SCALE_BLOCK_FRAMES frames in a 16-bit copy. Consecutive blocks with similar
// peaks form a run, which has one scale.
typedef struct pcm_scale_block {
    float scale;      // the amplitude of a sample whose value is 1
    uint32_t run_end; // the frame after the run
} pcm_scale_block;

// A 16-bit copy of a float plane, which the resampler reads.
typedef struct pcm_s16_copy {
    int16_t *samples;
    pcm_scale_block *blocks;
} pcm_s16_copy;

typedef struct pcm_data {
    void *planes[PCM_MAX_CHANNELS]; // each with `frames` samples
    uint32_t frames;
    uint32_t rate;
    uint32_t loop_start;
    uint32_t loop_end; // exclusive; 0 if there are no loop points
    uint32_t channels;
    pcm_format format;
    uint8_t speakers[PCM_MAX_CHANNELS];      // the `speaker` of each plane
    pcm_s16_copy s16_copy[PCM_MAX_CHANNELS]; // only for float audio that is always resampled
} pcm_data;

static inline size_t pcm_get_sample_size(pcm_format format)
{
    return format == PCM_S16 ? sizeof(int16_t) : sizeof(float);
}

// Returns the amplitude of a sample whose value is 1.
static inline float pcm_get_scale(pcm_format format)
{
    return format == PCM_S16 ? 0x1p-15F : 1;
}

// Returns the frame after the last one that plays.
static inline uint32_t pcm_get_end_frame(const pcm_data *pcm, bool is_looping)
{
    return is_looping && pcm->loop_end ? pcm->loop_end : pcm->frames;
}

// Returns the frame nearest to `seconds`. A time past the end wraps into the loop if `is_looping`,
// and otherwise gives the end frame.
uint32_t pcm_get_frame_at_time(const pcm_data *pcm, double seconds, bool is_looping);

static inline uint32_t pcm_count_scale_blocks(const pcm_data *pcm)
{
    return (pcm->frames + PCM_SCALE_BLOCK_FRAMES - 1) / PCM_SCALE_BLOCK_FRAMES;
}

// Returns the size of the planes.
size_t pcm_get_data_bytes(const pcm_data *pcm);

// Returns the size of the planes and their 16-bit copies.
size_t pcm_get_memory_bytes(const pcm_data *pcm);

// Frees the planes and their 16-bit copies, which must be from large_alloc(), and zeroes `pcm`.
void pcm_release(pcm_data *pcm);

#endif
