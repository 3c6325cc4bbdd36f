// Decides which playing voices are real: those of the highest rank, within the voice limit and the
// cost budget. The rest are virtual, and are skipped until a command targets them, they end, or
// they become real. The state is in `mixer->voices`. Mixer thread only.
#ifndef VOLTEX_ENGINE_VOICE_ALLOCATOR_H
#define VOLTEX_ENGINE_VOICE_ALLOCATOR_H

#include "engine/core/mixer_context.h"

// Sets the maximum total cost of the real voices, for the next rebalance.
void voice_allocator_set_budget(voice_lists *lists, uint64_t budget);

// Ranks the dirty voices, and moves voices between the lists. Call it after each frame's commands.
void voice_allocator_rebalance(mixer_context *mixer);

// Mixes the real voices up to `mixer->now`, which is the end of the block.
void voice_allocator_mix_block(mixer_context *mixer);

#endif
