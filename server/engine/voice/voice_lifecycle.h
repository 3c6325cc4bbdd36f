// Queues a voice for ranking, and finishes it. Mixer thread only.
#ifndef VOLTEX_ENGINE_VOICE_VOICE_LIFECYCLE_H
#define VOLTEX_ENGINE_VOICE_VOICE_LIFECYCLE_H

#include "engine/voice/voice.h"

// Makes the allocator begin a new ramp for `voice` and rank it again, after this frame's commands.
static inline void voice_mark_dirty(mixer_context *mixer, mixer_voice *voice)
{
    if (voice->is_dirty)
        return;
    voice->is_dirty = true;
    voice->next_dirty = mixer->dirty_voices;
    mixer->dirty_voices = voice;
}

// Removes `voice` from its scene and its list, and returns it to the control thread.
void voice_finish(mixer_context *mixer, mixer_voice *voice, finish_reason reason, int64_t frame);

#endif
