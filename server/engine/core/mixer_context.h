// The engine's state, shared by its own source files. engine_create() allocates it. A mixer_context
// belongs to the mixer thread, except that control may read the members which are constant after
// engine_create().
#ifndef VOLTEX_ENGINE_CORE_MIXER_CONTEXT_H
#define VOLTEX_ENGINE_CORE_MIXER_CONTEXT_H

#include "dsp/resampler.h"
#include "engine/core/block_buffer.h"
#include "engine/core/load_estimator.h"
#include "engine/core/mixer_event.h"
#include "engine/include/engine.h"
#include "spatial/panner.h"

typedef struct mixer_scene mixer_scene;
typedef struct mixer_voice mixer_voice;

constexpr int MAX_RUN_FRAMES = 1024;    // output frames in one read of a voice's samples
constexpr int MAX_WINDOW_FRAMES = 8192; // source frames in one read

// Temporary samples, for voice/playhead.c and voice/voice_mix.c.
typedef struct playhead_scratch {
    alignas(64) float gathered[MAX_WINDOW_FRAMES];
    alignas(64) float upsampled[2 * MAX_WINDOW_FRAMES];
    alignas(64) int16_t quantized[2 * MAX_WINDOW_FRAMES];
    alignas(64) float resampled[MAX_RUN_FRAMES];
} playhead_scratch;

// A playing voice's entry in a list. The slot caches what ranking needs, so that ranking does not
// load the voices themselves.
typedef struct voice_slot {
    uint64_t rank;      // 0 if the voice is inaudible
    int64_t wake_frame; // the earliest frame on which the voice can end or change without a command
    mixer_voice *voice;
    uint32_t cost; // from voice_estimate_cost(); 0 if the voice is inaudible
} voice_slot;

typedef struct voice_list {
    voice_slot *slots;
    uint32_t count;
    uint32_t audible_count;
    uint64_t cost;
    int64_t next_wake_frame; // a lower bound on the slots' wake frames
} voice_list;

// The playing voices. voice/voice_list.c maintains the lists, and voice_allocator.c decides which
// list each voice is in.
typedef struct voice_lists {
    voice_list real_voices;
    voice_list virtual_voices;
    uint32_t max_real_voices;
    uint64_t cost_budget;  // from load_estimator_get_budget()
    uint64_t change_count; // insertions and removals so far
    bool needs_rebalance;  // a rank has changed, or a real voice's slot is free
} voice_lists;

// The part of a query that runs after its frame's commands are applied and the voices are ranked.
typedef struct pending_query {
    void (*finalize)(mixer_context *mixer, struct pending_query *self);
    struct pending_query *next;
} pending_query;

struct mixer_context {
    engine_config config;
    uint32_t ramp_frames;       // the shortest change of gain that does not click
    uint32_t param_ramp_frames; // the length of a voice's ramps: ramp_frames, aligned further
    uint32_t crossfade_frames;  // twice ramp_frames, because two signals may be in opposite phase
    uint32_t tail_frames;       // the maximum that a voice mixes past the end of a block
    resampler *resampler;
    panner speakers;
    float lowpass_tuning;

    int64_t block_start;
    int64_t now; // the frame whose commands are being applied; after those, the end of the block
    int64_t sound_end_frame; // the frame after the last that a voice or an effect has output
    mixer_scene *scenes;
    _Atomic int64_t busy_until; // the end of the last block in which anything was active
    load_estimator load;
    voice_lists voices;
    uint32_t started_voice_count;
    uint32_t started_voice_count_before_frame;
    mixer_voice *dirty_voices; // to be ranked again after this frame's commands
    bool has_scene_changes;
    pending_query *pending_queries;
    uint64_t list_changes_after_commands; // voices.change_count after this frame's last command
    mpsc_queue events;

    block_buffer output;
    volume_settings output_volume;
    fader output_gain;
    bool had_signal;       // in the previous block
    uint64_t bus_sequence; // incremented for each processed bus and each search of the bus graph
    block_buffer scaled_block;  // scratch for bus/route_gain.c
    block_buffer gain_envelope; // scratch for bus/route_gain.c
    playhead_scratch scratch;
    alignas(64) float lowpass_output[MAX_RUN_FRAMES];
    alignas(64) float downmix_output[MAX_RUN_FRAMES];
};

struct audio_engine {
    mixer_context mixer;
    command_queue queue;
    _Atomic int64_t clock;
    _Atomic int64_t wakeup_frame;

    // Mixer thread only.
    struct limiter *master_limiter;
    uint32_t unread_frames; // of the last mixed block

    // Control thread only.
    size_t scene_count;
    // The maximum values that the resampler has been prepared for.
    uint32_t max_clip_rate;
    float max_pitch;
    float max_pitch_factor;
    bool has_doppler;
};

static inline void mixer_push_event(mixer_context *mixer, mixer_event *event)
{
    event->node.next = nullptr;
    mpsc_queue_push(&mixer->events, &event->node);
}

static inline void mixer_mark_busy(mixer_context *mixer)
{
    atomic_store_explicit(&mixer->busy_until, mixer->now, memory_order_relaxed);
}

static inline void mixer_extend_sound_end(mixer_context *mixer, int64_t end)
{
    if (end > mixer->sound_end_frame)
        mixer->sound_end_frame = end;
}

#endif
