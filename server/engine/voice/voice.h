// The mixer's state for one voice. The control thread allocates and frees it, in
// commands/voice_commands.c. Only the mixer thread uses it in between.
//
// A voice has its own clock, which is advanced to the mixer's only when needed. Its gains and its
// resampling increment follow linear ramps. While any parameter changes, a new ramp begins every
// `param_ramp_frames`.
#ifndef VOLTEX_ENGINE_VOICE_VOICE_H
#define VOLTEX_ENGINE_VOICE_VOICE_H

#include "engine/bus/bus.h"
#include "engine/core/mixer_context.h"
#include "engine/include/voice_commands.h"
#include "engine/voice/gain_matrix.h"
#include "engine/voice/playhead.h"
#include "spatial/lowpass.h"

// A voice at or below this gain, -140 dB, is inaudible and stays virtual.
constexpr float VOICE_MIN_AUDIBLE_GAIN = 1e-7F;

// Optional processing. A feature is enabled once the voice gets a value that needs it.
enum : uint8_t {
    FEATURE_VELOCITY = 1U << 0U,
    FEATURE_CONE = 1U << 1U,
    FEATURE_BLEND = 1U << 2U, // spread, pan level or LFE
    FEATURE_LOWPASS = 1U << 3U,
};

// A gain at the voice's ramp_end_frame, and its slope until then.
typedef struct voice_gain {
    float target;
    float slope;
} voice_gain;

typedef struct channel_lowpasses {
    lowpass_filter shared; // before the reverb send
    lowpass_filter direct;
} channel_lowpasses;

struct mixer_voice {
    // The members that mixing reads come first, for cache locality.
    playhead playhead;
    int64_t clock;
    int64_t ramp_end_frame;
    int64_t increment; // at ramp_end_frame
    int64_t increment_slope;
    int64_t next_update_frame; // ramp_end_frame while a parameter changes; otherwise stop_frame
    const polyphase_filter *resample_filter;
    mixer_scene *scene;
    mixer_bus *output_bus; // the voice bus if there is one, and otherwise `bus`
    float loudness;        // at ramp_end_frame
    uint32_t slot_index;
    playback_state state;
    uint8_t feature_flags; // a mask of FEATURE_*
    bool is_real;
    bool was_silent; // at the end of the previous ramp
    bool is_dirty;
    bool is_spatial;
    bool is_binaural;
    bool starts_at_full_gain; // true until the first frame has played
    bool is_underrun;         // the ring has too few frames, so the voice fades out
    bool is_waiting_for_data; // a push stream has run out, so the playhead does not advance
    voice_gain gains[GAIN_MATRIX_MAX_SIZE];

    // The members that computing a ramp and ranking read come next.
    int64_t fades_end_frame; // the latest end among `values`
    int64_t stop_frame;
    int64_t full_gain_frame; // if the voice becomes real on this frame, it does not fade in
    mixer_voice *next_dirty;
    int32_t priority;
    uint32_t start_sequence; // the order in which voices first played; 0 before that
    rolloff_model rolloff;
    uint32_t param_ramp_frames; // the mixer's value, or less if the ring is too small for that
    ramp values[VALUE_COUNT];

    mixer_bus *bus;
    channel_lowpasses lowpasses[PCM_MAX_CHANNELS];
    rolloff_point curve[VOICE_MAX_CURVE_POINTS];
    uint32_t curve_count;
    uint32_t last_fade_frames; // the next fade-in matches the last fade-out, to form a cross-fade
    voice_source source;       // initialises the playhead when the voice can first play
    int64_t fade_in_frames;
    int64_t suspend_frame; // while suspended: the frame at which `values` and stop_frame froze
    bool is_due;
    bool is_paused;
    bool is_paused_by_bus;
    bool is_blocked;
    bool is_looping;
    bool has_hrtf_override; // uses_hrtf applies, and not the listener's setting
    bool uses_hrtf;
    bool was_stolen;
    bool was_outranked;

    mixer_voice *prev;
    mixer_voice *next;
    mixer_event removal_event;
    voice_finish_event finish_event;
    voice_finish_callback on_finished;
    alignas(64) char hrtf_state[];
};

static inline hrtf_voice *voice_get_hrtf_state(mixer_voice *voice)
{
    return (hrtf_voice *)voice->hrtf_state;
}

static inline uint32_t voice_get_gain_count(const mixer_context *mixer, const mixer_voice *voice)
{
    return GAIN_SPEAKERS + voice->playhead.pcm->channels * mixer->speakers.channels;
}

static inline int64_t voice_get_ramp_frames_left(const mixer_voice *voice)
{
    return voice->ramp_end_frame > voice->clock ? voice->ramp_end_frame - voice->clock : 0;
}

// Returns the frame at which `values` are read and changed. Fades advance only during playback.
static inline int64_t voice_get_fade_frame(const mixer_context *mixer, const mixer_voice *voice)
{
    return voice->state == VOICE_PLAYING ? mixer->now : voice->suspend_frame;
}

static inline bool voice_is_endless(const mixer_voice *voice)
{
    return playhead_is_endless(&voice->playhead) && voice->stop_frame == INT64_MAX;
}

// Returns the approximate time to mix a playing voice, relative to a mono voice at the output rate.
static inline uint32_t voice_estimate_cost(const mixer_voice *voice)
{
    const uint32_t taps_per_unit = 4;
    const uint32_t upsampling_units = 5;
    const uint32_t lowpass_units = 3;
    const uint32_t hrtf_units = 12;
    uint32_t channel_cost =
        1 +
        (voice->increment == UNITY_INCREMENT ? 0 : voice->resample_filter->taps / taps_per_unit) +
        (voice->increment != UNITY_INCREMENT && voice->resample_filter->upsampler ? upsampling_units
                                                                                  : 0) +
        (voice->feature_flags & FEATURE_LOWPASS ? lowpass_units : 0);
    return channel_cost * voice->playhead.pcm->channels + (voice->is_binaural ? hrtf_units : 0);
}

#endif
