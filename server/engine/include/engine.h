// The mixer. The engine knows no device: real-time output, offline rendering and the benchmark all
// pull samples from engine_render(), whose caller is the mixer thread. Other functions are for the
// control thread unless they are marked otherwise, and reach the mixer as commands that are due on
// a frame or DUE_NOW. The caller of engine_create() owns the engine.
#ifndef VOLTEX_ENGINE_INCLUDE_ENGINE_H
#define VOLTEX_ENGINE_INCLUDE_ENGINE_H

#include "base/layout.h"
#include "dsp/kernels.h"
#include "engine/include/command_queue.h"
#include "engine/include/volume_settings.h"

constexpr int ENGINE_MIN_RATE = 8000;
constexpr int ENGINE_MAX_RATE = 384000;
constexpr int ENGINE_MIN_BLOCK = 1;
constexpr int ENGINE_MAX_BLOCK = 8192;
constexpr int ENGINE_DEFAULT_REAL_VOICES = 1024;
constexpr int ENGINE_MAX_REAL_VOICES = 16384;
constexpr int ENGINE_MAX_VOICES = 131072; // in any state

typedef struct audio_engine audio_engine;

typedef struct engine_config {
    uint32_t rate;
    uint32_t block_frames;
    uint32_t max_voices; // limit on real voices; 0 for ENGINE_DEFAULT_REAL_VOICES
    const speaker_layout *speakers;
    const kernels *simd;
    uint64_t (*clock_ns)(void); // enables load shedding; nullptr for offline rendering
} engine_config;

typedef enum mix_stage {
    STAGE_COMMANDS,
    STAGE_VOICES,
    STAGE_BUSES,
    STAGE_OUTPUT,
    STAGE_COUNT,
} mix_stage;

// Processing times, as fractions of real time.
typedef struct mixer_profile {
    float stage_loads[STAGE_COUNT];
    float worst_block_load;
} mixer_profile;

[[nodiscard]] audio_engine *engine_create(const engine_config *config);

// The mixer thread must have stopped, and engine_is_empty() must be true.
void engine_destroy(audio_engine *engine);

const engine_config *engine_get_config(const audio_engine *engine);

// Returns the latency of the output relative to the engine's clock.
uint32_t engine_get_delay_frames(const audio_engine *engine);

// Mixer thread. Returns true if control has work: commands to complete, events to dispatch, or a
// wake-up frame that has been reached.
bool engine_render(audio_engine *engine, float *interleaved, uint32_t frames);

// Returns the frames since a voice, an effect's tail or a meter with a callback was last active.
int64_t engine_get_silent_frames(const audio_engine *engine);

// Advances the clock to the last block boundary up to `frame`. Only for an idle engine, which is
// silent and has no mixer thread.
void engine_skip_to(audio_engine *engine, int64_t frame);

// Applies due commands to an idle engine, in place of engine_render(). Returns true if the mixer
// thread must run again.
bool engine_apply_commands(audio_engine *engine);

// Resets the count of silent frames. Call it before the mixer thread restarts.
void engine_exit_idle(audio_engine *engine);

// Returns the first frame on which a command that is submitted now can be applied.
int64_t engine_get_clock(const audio_engine *engine);

// Makes engine_render() return true once the clock has reached `frame`.
void engine_set_wakeup_frame(audio_engine *engine, int64_t frame);

command_queue *engine_get_command_queue(audio_engine *engine);

// Runs the callbacks for the mixer's events, such as finished voices and meter readings.
void engine_dispatch_events(audio_engine *engine);

// Returns whether every scene has been released and every command has completed.
bool engine_is_empty(const audio_engine *engine);

// Changes the gain on the sum of all scenes, before the master limiter.
void engine_change_volume(audio_engine *engine, int64_t due_frame, const volume_change *change);

// Calls `release` on the control thread once the mixer has applied every command added so far.
void engine_defer_free(audio_engine *engine, void (*release)(void *object), void *object);

// Mixer thread, from a command's `apply` function.
int64_t mixer_get_current_frame(const mixer_context *mixer);

// The next two functions are for a thread that is both control and mixer. They assume that no more
// commands will be added.

// Returns the frame after the last audible one, or INT64_MAX while that is unknown.
int64_t engine_get_sound_end_frame(const audio_engine *engine);
bool engine_has_endless_voice(const audio_engine *engine);

#endif
