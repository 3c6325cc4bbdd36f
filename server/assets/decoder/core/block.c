#include "assets/decoder/core/block.h"

#include <math.h>
#include <string.h>

static constexpr float MAX_VALID_PEAK = 8; // +18 dBFS

void sample_block_set_interleaved(sample_block *block, const void *samples, sample_type type,
                                  size_t channels, size_t frames)
{
    size_t sample_size = type == SAMPLE_INT16 ? sizeof(int16_t) : sizeof(float);
    *block = (sample_block){.stride = channels, .type = type, .frames = frames};
    for (size_t channel = 0; channel < channels; channel++)
        block->channels[channel] = (const uint8_t *)samples + channel * sample_size;
}

static float get_integer_scale(const sample_block *block)
{
    return 1.0F / (float)(1ULL << (block->bits - 1));
}

float sample_block_get_sample(const sample_block *block, size_t channel, size_t frame)
{
    const void *samples = block->channels[channel];
    size_t index = frame * block->stride;
    switch (block->type) {
    case SAMPLE_FLOAT:
        return ((const float *)samples)[index];
    case SAMPLE_DOUBLE:
        return (float)((const double *)samples)[index];
    case SAMPLE_UINT8:
        return (float)(((const uint8_t *)samples)[index] - 128) * 0x1p-7F;
    case SAMPLE_INT16:
        return (float)((const int16_t *)samples)[index] * 0x1p-15F;
    case SAMPLE_INT32:
        return (float)((const int32_t *)samples)[index] * get_integer_scale(block);
    default:
        return 0;
    }
}

static inline void gather_floats(float *restrict output, const float *restrict samples,
                                 size_t stride, size_t frames)
{
    for (size_t frame = 0; frame < frames; frame++)
        output[frame] = samples[frame * stride];
}

static void convert_to_float(float *output, const sample_block *block, size_t channel,
                             size_t first_frame, size_t frames)
{
    size_t stride = block->stride;
    if (block->type == SAMPLE_FLOAT) {
        const float *samples = (const float *)block->channels[channel] + first_frame * stride;
        if (stride == 1)
            memcpy(output, samples, frames * sizeof *output);
        else if (stride == 2) // a constant stride vectorises
            gather_floats(output, samples, 2, frames);
        else
            gather_floats(output, samples, stride, frames);
    } else if (block->type == SAMPLE_INT32) {
        const int32_t *samples = (const int32_t *)block->channels[channel] + first_frame * stride;
        float scale = get_integer_scale(block);
        for (size_t frame = 0; frame < frames; frame++)
            output[frame] = (float)samples[frame * stride] * scale;
    } else {
        for (size_t frame = 0; frame < frames; frame++)
            output[frame] = sample_block_get_sample(block, channel, first_frame + frame);
    }
}

static void convert_to_s16(int16_t *output, const sample_block *block, size_t channel,
                           size_t first_frame, size_t frames)
{
    size_t stride = block->stride;
    if (block->type == SAMPLE_INT16) {
        const int16_t *samples = (const int16_t *)block->channels[channel] + first_frame * stride;
        for (size_t frame = 0; frame < frames; frame++)
            output[frame] = samples[frame * stride];
    } else if (block->type == SAMPLE_INT32) {
        const int32_t *samples = (const int32_t *)block->channels[channel] + first_frame * stride;
        for (size_t frame = 0; frame < frames; frame++)
            output[frame] = (int16_t)((uint32_t)samples[frame * stride] << (16 - block->bits));
    } else {
        for (size_t frame = 0; frame < frames; frame++)
            output[frame] =
                (int16_t)(sample_block_get_sample(block, channel, first_frame + frame) * 0x1p15F);
    }
}

void sample_block_copy_channel(const sample_block *block, size_t channel, size_t first_frame,
                               size_t frames, pcm_format format, void *output)
{
    if (format == PCM_S16)
        convert_to_s16(output, block, channel, first_frame, frames);
    else
        convert_to_float(output, block, channel, first_frame, frames);
}

static bool exceeds_valid_peak(const float *samples, size_t count)
{
    unsigned outlier_count = 0;
    for (size_t index = 0; index < count; index++)
        outlier_count += !(fabsf(samples[index]) <= MAX_VALID_PEAK);
    return outlier_count > 0;
}

void sample_block_mute_if_corrupt(sample_block *block, size_t channels)
{
    size_t plane_count = block->stride == 1 ? channels : 1;
    for (size_t plane = 0; plane < plane_count && block->type == SAMPLE_FLOAT; plane++)
        if (exceeds_valid_peak(block->channels[plane], block->frames * block->stride))
            block->type = SAMPLE_SILENCE;
}
