#include "base/pcm.h"

#include "base/large_alloc.h"

uint32_t pcm_get_frame_at_time(const pcm_data *pcm, double seconds, bool is_looping)
{
    uint64_t frame = (uint64_t)(seconds * pcm->rate + 0.5);
    uint32_t end_frame = pcm_get_end_frame(pcm, is_looping);
    if (frame < end_frame)
        return (uint32_t)frame;
    return is_looping ? pcm->loop_start + (frame - pcm->loop_start) % (end_frame - pcm->loop_start)
                      : end_frame;
}

size_t pcm_get_data_bytes(const pcm_data *pcm)
{
    return (size_t)pcm->frames * pcm->channels * pcm_get_sample_size(pcm->format);
}

size_t pcm_get_memory_bytes(const pcm_data *pcm)
{
    size_t copy_bytes =
        pcm->frames * sizeof(int16_t) + pcm_count_scale_blocks(pcm) * sizeof(pcm_scale_block);
    return pcm_get_data_bytes(pcm) + (pcm->s16_copy->samples ? pcm->channels * copy_bytes : 0);
}

void pcm_release(pcm_data *pcm)
{
    for (size_t channel = 0; channel < PCM_MAX_CHANNELS; channel++) {
        large_free(pcm->planes[channel]);
        large_free(pcm->s16_copy[channel].samples);
        large_free(pcm->s16_copy[channel].blocks);
    }
    *pcm = (pcm_data){0};
}
