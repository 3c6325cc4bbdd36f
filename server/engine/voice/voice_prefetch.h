// Prefetches a playing voice and its samples into the cache before they are mixed. Mixer thread
// only.
#ifndef VOLTEX_ENGINE_VOICE_VOICE_PREFETCH_H
#define VOLTEX_ENGINE_VOICE_VOICE_PREFETCH_H

#include "engine/voice/voice.h"

// Prefetches the members that mixing reads.
void voice_prefetch(const mixer_voice *voice);

// Prefetches the samples for the next block.
void voice_prefetch_samples(const mixer_context *mixer, const mixer_voice *voice);

#endif
