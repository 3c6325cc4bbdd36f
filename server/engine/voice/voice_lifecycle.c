#include "engine/voice/voice_lifecycle.h"

#include "engine/core/scene_state.h"
#include "engine/voice/voice_list.h"

#include <utlist.h>

void voice_finish(mixer_context *mixer, mixer_voice *voice, finish_reason reason, int64_t frame)
{
    if (voice->state == VOICE_PLAYING) {
        voice_lists_remove(&mixer->voices, voice);
        mixer_extend_sound_end(mixer, frame);
    }
    voice->state = VOICE_FINISHED;
    DL_DELETE(voice->scene->voices, voice);
    voice->finish_event.reason = reason;
    voice->finish_event.frame = frame;
    mixer_push_event(mixer, &voice->removal_event);
}
