#include "engine/voice/voice_prefetch.h"

#include "base/memory.h"

static constexpr size_t PREFETCH_COUNT = 12;

void voice_prefetch(const mixer_voice *voice)
{
    __builtin_prefetch(voice);
    __builtin_prefetch((const char *)voice + CACHE_LINE_BYTES);
    __builtin_prefetch((const char *)voice + 2 * CACHE_LINE_BYTES);
}

void voice_prefetch_samples(const mixer_context *mixer, const mixer_voice *voice)
{
    if (voice->playhead.ring)
        return;
    size_t sample_size = playhead_get_sample_size(&voice->playhead);
    size_t bytes = ((uint64_t)voice->increment * mixer->config.block_frames >> 32U) * sample_size +
                   2 * CACHE_LINE_BYTES;
    // The count is fixed and the stride varies, because the exit of a loop over cache lines would
    // be mispredicted.
    size_t pass_count = sample_size / sizeof(int16_t);
    size_t stride = bytes / PREFETCH_COUNT >> (pass_count - 1);
    stride = MIN(stride, CACHE_LINE_BYTES);
    for (uint32_t channel = 0; channel < voice->playhead.pcm->channels; channel++) {
        const char *address = playhead_get_read_address(&voice->playhead, channel);
        for (size_t pass = 0; pass < pass_count; pass++) {
            for (size_t index = 0; index < PREFETCH_COUNT; index++, address += stride)
                __builtin_prefetch(address);
        }
    }
}
