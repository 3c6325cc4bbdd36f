// Commands that create and change the mixer's voices. Control thread only. Control owns each voice,
// and frees it after it has finished.
#ifndef VOLTEX_ENGINE_INCLUDE_VOICE_COMMANDS_H
#define VOLTEX_ENGINE_INCLUDE_VOICE_COMMANDS_H

#include "base/pcm.h"
#include "base/stream_ring.h"
#include "base/vec3.h"
#include "engine/include/bus_commands.h"
#include "spatial/propagation.h"

#include <string.h>

typedef struct mixer_voice mixer_voice;

typedef enum playback_state {
    VOICE_SUSPENDED, // paused, or waiting for its start frame or its samples
    VOICE_PLAYING,
    VOICE_FINISHED,
} playback_state;

typedef enum finish_reason {
    FINISH_ENDED,
    FINISH_STOPPED,
    FINISH_FAILED,
} finish_reason;

typedef enum voice_action : uint8_t {
    VOICE_START, // a voice is silent until this action
    VOICE_SET,
    VOICE_STOP,
    VOICE_PAUSE,
    VOICE_RESUME,
    VOICE_SOURCE_READY,  // the samples of the source with this generation are ready
    VOICE_SOURCE_FAILED, // the source with this generation failed to load
    VOICE_BLOCK,         // for replays: the voice waits as if its samples were not ready
    VOICE_UNBLOCK,
} voice_action;

// Indices of a voice's numeric parameters, each of which can fade. A vector has three consecutive
// indices. The most frequently read values come first.
typedef enum voice_value : uint8_t {
    VALUE_POSITION,
    VALUE_VOLUME = VALUE_POSITION + 3,
    VALUE_FADER, // gain of the fade-in and fade-out, independent of the volume
    VALUE_PITCH,
    VALUE_VOLUME_FACTOR, // set by the voice's event
    VALUE_PITCH_FACTOR,  // set by the voice's event
    VALUE_PAN,
    VALUE_MIN_DISTANCE,
    VALUE_MAX_DISTANCE,
    VALUE_VELOCITY,
    VALUE_DOPPLER_LEVEL = VALUE_VELOCITY + 3,
    VALUE_OCCLUSION,
    VALUE_OBSTRUCTION,
    VALUE_GEOMETRY_OCCLUSION,   // 1 minus the gain through obstacles
    VALUE_GEOMETRY_OBSTRUCTION, // 1 minus the gain through obstacles
    VALUE_OCCLUSION_HIGH_DB,
    VALUE_OBSTRUCTION_HIGH_DB,
    VALUE_AIR,
    VALUE_REVERB_MIX,
    VALUE_SPREAD,
    VALUE_PAN_LEVEL,
    VALUE_LFE,
    VALUE_FACING,
    VALUE_CONE_INNER = VALUE_FACING + 3,
    VALUE_CONE_OUTER,
    VALUE_CONE_GAIN,
    VALUE_COUNT,
} voice_value;

typedef enum rolloff_model : uint8_t {
    ROLLOFF_INVERSE,
    ROLLOFF_LINEAR,
    ROLLOFF_CURVE,
} rolloff_model;

constexpr float VOICE_MIN_PITCH = 0.01F;
constexpr float VOICE_MAX_PITCH = 16;
constexpr uint8_t VOICE_MAX_CURVE_POINTS = 16;

enum : uint32_t {
    VOICE_FIELD_LOOP = 1U << 0U,
    VOICE_FIELD_PRIORITY = 1U << 1U,
    VOICE_FIELD_ROLLOFF = 1U << 2U,
    VOICE_FIELD_CURVE = 1U << 3U,
    VOICE_FIELD_HRTF = 1U << 4U,
    VOICE_FIELD_SOURCE = 1U << 5U,
    VOICE_FIELD_BUSES = 1U << 6U,
};

// The samples that a voice plays, and its start position. A seek sets a new source.
typedef struct voice_source {
    // The mixer reads `pcm` and `ring` only once `is_ready` is set. Both must stay valid while a
    // voice refers to them.
    const pcm_data *pcm;
    stream_ring *ring; // for a `pcm` without planes; its first frame is at `start_seconds`
    double start_seconds;
    uint32_t generation; // increases with each source, so a timed one cannot undo a later one
    // For a push stream, which waits after an underrun: the frames to buffer before it resumes.
    uint32_t prebuffer_frames;
    bool is_ready;
} voice_source;

// The members are ordered to avoid padding, because command blocks hold this struct.
typedef struct voice_command {
    voice_action action;
    rolloff_model rolloff;
    uint8_t curve_count;
    uint8_t value_count;
    bool loop;
    bool uses_hrtf;
    uint32_t fields; // a mask of VOICE_FIELD_*, which selects the members that are valid
    int32_t priority;
    int64_t fade_frames;
    // The first `value_count` elements of these arrays are (index, value) pairs, in ascending order
    // of index and without duplicates. voice_command_set() maintains them.
    voice_value value_indices[VALUE_COUNT];
    float values[VALUE_COUNT];
    const rolloff_point *curve;
    mixer_bus *bus;
    mixer_bus *output_bus; // the voice bus if there is one, and otherwise `bus`
    voice_source source;
} voice_command;

// Adds the pair (`index`, `value`) to `command`, or replaces the value if `index` is present.
static inline void voice_command_set(voice_command *command, voice_value index, float value)
{
    size_t position = command->value_count;
    while (position > 0 && command->value_indices[position - 1] >= index)
        position--;
    size_t following_count = command->value_count - position;
    if (following_count == 0 || command->value_indices[position] != index) {
        if (following_count) {
            memmove(command->value_indices + position + 1, command->value_indices + position,
                    following_count * sizeof *command->value_indices);
            memmove(command->values + position + 1, command->values + position,
                    following_count * sizeof *command->values);
        }
        command->value_indices[position] = index;
        command->value_count++;
    }
    command->values[position] = value;
}

// Selects `voice` if it is set. Otherwise it selects the voices of `scene` that play `pcm`, or all
// of them if `pcm` is nullptr.
typedef struct voice_target {
    mixer_voice *voice;
    mixer_scene *scene;
    const pcm_data *pcm;
} voice_target;

// The gains, position and pitch of a voice relative to the listener, at one frame.
typedef struct spatial_params {
    float volume;
    float pitch;
    float pan;
    float pan_level; // 0 for a voice without a position
    float spread;
    float lfe;
    vec3 offset; // along the listener's right, up and forward axes
    float distance;
    float distance_gain;
    float cone_gain;
    float doppler;
    float occlusion_gain;
    float obstruction_gain;
    float shared_high_gain; // high-frequency gain of both the direct path and the reverb send
    float direct_high_gain; // further high-frequency gain of the direct path
    float reverb_gain;
} spatial_params;

// Returns the gain of the direct path before panning.
static inline float spatial_params_get_gain(const spatial_params *params)
{
    float attenuation = 1 + (params->distance_gain * params->cone_gain - 1) * params->pan_level;
    return params->volume * params->occlusion_gain * params->obstruction_gain * attenuation;
}

typedef struct voice_report {
    bool is_finished;
    bool is_paused;
    bool is_paused_by_bus;
    bool is_silenced_by_solo;
    bool is_due;
    bool is_ready;
    bool is_underrun;
    bool is_virtual;
    bool was_stolen;
    bool was_outranked; // it was stolen by a voice of higher priority
    double seconds;
    spatial_params spatial;

    // The state that a recording needs to recreate the voice.
    bool is_spatial;
    bool is_paused_itself;
    int64_t stop_frames;    // remaining frames of the fade-out; INT64_MAX if there is none
    voice_command settings; // has every value, so `settings.values` is indexed by voice_value
    rolloff_point curve[VOICE_MAX_CURVE_POINTS];
} voice_report;

typedef struct voice_finish_event {
    void *user;
    finish_reason reason;
    int64_t frame;
} voice_finish_event;

typedef void (*voice_finish_callback)(const voice_finish_event *event);

// Adds a voice to `scene`. The voice needs a VOICE_SET of every field, and then VOICE_START. It
// finishes exactly once, and ignores commands after that. Free it through engine_defer_free().
mixer_voice *mixer_voice_create(audio_engine *engine, mixer_scene *scene,
                                voice_finish_callback on_finished, void *user);
void mixer_voice_free(mixer_voice *voice);
size_t mixer_voice_get_memory_bytes(const audio_engine *engine);

// Returns a command with `action`, no fields, no values and no fade, for the caller to fill in. A
// timed command for several voices skips those whose VOICE_START is due later.
voice_command *engine_add_voice_command(audio_engine *engine, int64_t due_frame,
                                        voice_target target, voice_action action);

// Copies `points`. `count` must not exceed VOICE_MAX_CURVE_POINTS.
void engine_set_voice_curve(audio_engine *engine, int64_t due_frame, voice_target target,
                            const rolloff_point *points, uint32_t count);

// A compact form of the most frequent command: a VOICE_SET of only the position, with no fade.
void engine_move_voice(audio_engine *engine, int64_t due_frame, mixer_voice *voice, vec3 position);

// The next four functions build resampling filters. Call them before any voice or listener gets a
// velocity, and before a voice gets that pitch factor, sample rate or pitch.
void engine_prepare_doppler(audio_engine *engine);
void engine_prepare_pitch_factor(audio_engine *engine, float factor);
void engine_prepare_rate(audio_engine *engine, uint32_t clip_rate);
void engine_prepare_pitch(audio_engine *engine, float pitch);

#endif
