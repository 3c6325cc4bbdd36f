// Mixes a real voice into its output bus, with the gains and filters of its current ramp. Mixer
// thread only.
#ifndef VOLTEX_ENGINE_VOICE_VOICE_MIX_H
#define VOLTEX_ENGINE_VOICE_VOICE_MIX_H

#include "engine/voice/voice.h"

// Mixes `frames` from the voice's clock. Neither the clock nor the playhead advances.
void voice_mix_run(mixer_context *mixer, mixer_voice *voice, uint32_t frames, int64_t increment,
                   int64_t increment_slope);

// The fast path at the end of a block. Mixes and advances `voice` in one run, if it is an
// unfiltered mono clip on two speakers and nothing happens to it within the block. Returns false if
// voice_advance() must still be called. Always prefetches the samples of `prefetch_voice`.
[[nodiscard]] bool voice_mix_block(mixer_context *mixer, mixer_voice *voice,
                                   const mixer_voice *prefetch_voice);

// Mixes the tails of the voice's low-pass and HRTF filters, after its last frame.
void voice_render_tail(mixer_context *mixer, mixer_voice *voice);

#endif
