#include "engine/voice/voice_advance.h"

#include "engine/voice/voice_lifecycle.h"
#include "engine/voice/voice_mix.h"
#include "engine/voice/voice_ramp.h"
#include "protocol/support/macros.h"

#include <math.h>

// A virtual voice is advanced at least this often, so that its distance cannot overflow.
static constexpr int64_t MAX_SLEEP_FRAMES = 1 << 18;

// Advances by one run: as far toward `end_frame` as the ramp's end, the clip's end and the scratch
// buffers allow.
static void advance_run(mixer_context *mixer, mixer_voice *voice, int64_t end_frame)
{
    int64_t ramp_frames_left = voice_get_ramp_frames_left(voice);
    int64_t max_frames = ramp_frames_left ? ramp_frames_left : MAX_SLEEP_FRAMES;
    int64_t frames = MIN(end_frame - voice->clock, max_frames);
    int64_t increment_slope = ramp_frames_left ? voice->increment_slope : 0;
    int64_t increment = voice->increment - increment_slope * ramp_frames_left;
    int64_t max_increment = increment_slope > 0 ? voice->increment : increment;

    playhead *cursor = &voice->playhead;
    if (!cursor->is_looping &&
        (cursor->position + (uint64_t)(max_increment * frames)) >> 32U >= cursor->end_frame) {
        int64_t frames_left = playhead_get_frames_left(cursor, max_increment);
        frames = MIN(frames, frames_left);
    }
    if (voice->is_real) {
        frames = MIN(frames, MAX_RUN_FRAMES);
        if (max_increment * frames > PLAYHEAD_MAX_DISTANCE)
            frames = PLAYHEAD_MAX_DISTANCE / max_increment;
        voice_mix_run(mixer, voice, (uint32_t)frames, increment, increment_slope);
    }
    playhead_advance(cursor, playhead_compute_distance(increment, increment_slope, frames));
    voice->clock += frames;
    voice->starts_at_full_gain = false;
}

typedef enum advance_result {
    ADVANCE_PLAYING,
    ADVANCE_STOPPED, // its fade-out has ended
    ADVANCE_ENDED,
} advance_result;

// For a virtual voice, this modifies only `voice`.
static advance_result advance_clock(mixer_context *mixer, mixer_voice *voice)
{
    if (voice->is_waiting_for_data) {
        voice->clock = voice->next_update_frame = MIN(mixer->now, voice->stop_frame);
        playhead_sync_ring(&voice->playhead);
    }
    while (!playhead_has_ended(&voice->playhead)) {
        if (voice->clock >= voice->next_update_frame) {
            if (voice->clock >= voice->stop_frame)
                return ADVANCE_STOPPED;
            voice_begin_ramp(mixer, voice);
        }
        if (voice->is_waiting_for_data)
            voice->clock = mixer->now;
        if (voice->clock >= mixer->now)
            return ADVANCE_PLAYING;
        advance_run(mixer, voice, MIN(mixer->now, voice->next_update_frame));
    }
    return ADVANCE_ENDED;
}

bool voice_advance(mixer_context *mixer, mixer_voice *voice)
{
    advance_result result = advance_clock(mixer, voice);
    if (result == ADVANCE_PLAYING) {
        if (voice->playhead.ring)
            stream_ring_consume(voice->playhead.ring, voice->playhead.ring_position);
        return true;
    }
    if (result == ADVANCE_STOPPED)
        voice_fade_out(mixer, voice, mixer->ramp_frames);
    else if (voice->is_real && !voice->starts_at_full_gain)
        voice_render_tail(mixer, voice);
    voice_finish(mixer, voice, result == ADVANCE_STOPPED ? FINISH_STOPPED : FINISH_ENDED,
                 voice->clock);
    return false;
}

bool voice_predict_playhead(mixer_context *mixer, const mixer_voice *voice, playhead *predicted)
{
    mixer_voice copy = *voice;
    copy.is_real = false;
    bool is_playing = advance_clock(mixer, &copy) == ADVANCE_PLAYING;
    *predicted = copy.playhead;
    return is_playing;
}

void voice_fade_out(mixer_context *mixer, mixer_voice *voice, uint32_t frames)
{
    voice->last_fade_frames = frames;
    if (!voice->is_real || voice->is_waiting_for_data)
        return;
    int64_t ramp_frames_left = voice_get_ramp_frames_left(voice);
    bool is_audible = false;
    for (uint32_t index = 0; index < voice_get_gain_count(mixer, voice); index++) {
        float current_gain =
            voice->gains[index].target - voice->gains[index].slope * (float)ramp_frames_left;
        voice->gains[index] = (voice_gain){0, -current_gain / (float)frames};
        is_audible |= fabsf(current_gain) > VOICE_MIN_AUDIBLE_GAIN;
    }
    voice->increment -= voice->increment_slope * ramp_frames_left;
    voice->increment_slope = 0;

    playhead saved_playhead = voice->playhead;
    int64_t saved_clock = voice->clock;
    voice->ramp_end_frame = saved_clock + frames;
    // A voice that has not played its first frame needs no fade-out.
    if (!voice->starts_at_full_gain) {
        while (is_audible && voice->clock < voice->ramp_end_frame &&
               !playhead_has_ended(&voice->playhead))
            advance_run(mixer, voice, voice->ramp_end_frame);
        voice_render_tail(mixer, voice);
    }
    voice->playhead = saved_playhead;
    voice->clock = voice->ramp_end_frame = saved_clock;
    voice->next_update_frame = saved_clock; // recomputes an interrupted ramp of the increment
}

int64_t voice_get_wake_frame(const mixer_voice *voice)
{
    if (voice->playhead.ring)
        return voice->clock + 1;
    int64_t max_increment =
        voice->increment_slope < 0
            ? voice->increment - voice->increment_slope * voice_get_ramp_frames_left(voice)
            : voice->increment;
    int64_t frames_left = playhead_get_frames_left(&voice->playhead, max_increment);
    int64_t frames = MIN(frames_left, MAX_SLEEP_FRAMES);
    return MIN(voice->clock + frames, voice->next_update_frame);
}
