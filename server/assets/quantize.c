#include "assets/quantize.h"

#include "base/large_alloc.h"
#include "protocol/support/macros.h"

#include <string.h>

// The maximum ratio between the peaks of non-silent blocks in a run. The limit keeps the rounding
// error 86 dB below each block's peak.
static constexpr float MAX_PEAK_RATIO = 4.0F;
// A block with a lower peak counts as silent, because its scale factor could overflow.
static constexpr float SILENT_PEAK = 1e-30F;

static uint32_t get_block_end(const pcm_data *pcm, uint32_t block_index)
{
    return MIN((block_index + 1) * PCM_SCALE_BLOCK_FRAMES, pcm->frames);
}

// Compares magnitudes by their bits, which have the same order, because an integer maximum
// vectorises.
static float find_peak(const float *samples, size_t count)
{
    int32_t max_bits = 0;
    for (size_t index = 0; index < count; index++) {
        int32_t bits = 0;
        memcpy(&bits, &samples[index], sizeof bits);
        bits &= INT32_MAX;
        max_bits = MAX(bits, max_bits);
    }
    float peak = 0;
    memcpy(&peak, &max_bits, sizeof peak);
    return peak;
}

static void round_samples(const float *samples, size_t count, float factor, int16_t *output)
{
    for (size_t index = 0; index < count; index++)
        output[index] = (int16_t)((int32_t)(samples[index] * factor + 32768.5F) - 32768);
}

// Quantises the run that starts at `first_block`. Returns the index of the block after the run.
static uint32_t quantize_run(const pcm_data *pcm, const float *plane, uint32_t first_block,
                             const pcm_s16_copy *copy)
{
    float max_peak = SILENT_PEAK;
    float min_peak = PCM_MAX_LEVEL;
    uint32_t end_block = first_block;
    for (; end_block < pcm_count_scale_blocks(pcm); end_block++) {
        uint32_t start_frame = end_block * PCM_SCALE_BLOCK_FRAMES;
        float peak = find_peak(plane + start_frame, get_block_end(pcm, end_block) - start_frame);
        if (peak < SILENT_PEAK)
            continue;
        if (peak > min_peak * MAX_PEAK_RATIO || peak * MAX_PEAK_RATIO < max_peak)
            break;
        max_peak = MAX(peak, max_peak);
        min_peak = MIN(peak, min_peak);
    }
    uint32_t start_frame = first_block * PCM_SCALE_BLOCK_FRAMES;
    pcm_scale_block block = {.scale = max_peak / INT16_MAX,
                             .run_end = get_block_end(pcm, end_block - 1)};
    round_samples(plane + start_frame, block.run_end - start_frame, 1 / block.scale,
                  copy->samples + start_frame);
    for (uint32_t block_index = first_block; block_index < end_block; block_index++)
        copy->blocks[block_index] = block;
    return end_block;
}

bool quantize_create_s16_copy(pcm_data *pcm)
{
    for (size_t channel = 0; channel < pcm->channels; channel++) {
        pcm_s16_copy *copy = &pcm->s16_copy[channel];
        copy->samples = large_alloc(pcm->frames * sizeof *copy->samples);
        copy->blocks = large_alloc(pcm_count_scale_blocks(pcm) * sizeof *copy->blocks);
        if (!copy->samples || !copy->blocks)
            return false;
        for (uint32_t block_index = 0; block_index < pcm_count_scale_blocks(pcm);)
            block_index = quantize_run(pcm, pcm->planes[channel], block_index, copy);
    }
    return true;
}
