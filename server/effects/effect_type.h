// The interface that an effect type implements. A new type needs a file that defines an
// effect_type, its settings in protocol/schema/effect_types.toml, and an entry in effect_types.c.
// effect.c owns the state and the settings, fades the effect in and out, and skips it while it is
// idle.
#ifndef VOLTEX_EFFECTS_EFFECT_TYPE_H
#define VOLTEX_EFFECTS_EFFECT_TYPE_H

#include "base/layout.h"
#include "effects/effect.h"
#include "effects/smoothed_value.h"

constexpr uint32_t EFFECT_MAX_PLANES = LAYOUT_MAX_CHANNELS + AUX_CHANNEL_COUNT;

struct effect_change {
    const effect_type *type;
    effect_format format;
    void *settings;                // the fields to change
    const void *previous_settings; // with all earlier changes; valid only in begin_change()
    const pcm_data *clip;
    float fade_seconds;
    bool is_applied;

    // Set by begin_change().
    void *prepared_data;
    size_t bytes;
};

typedef struct effect_block {
    const effect_format *format;
    // The output channels, then the auxiliary channels. A silent auxiliary channel is nullptr.
    float *const *planes;
    uint32_t plane_count;
    const float *const *sidechain; // nullptr if there is none
    int64_t now;
} effect_block;

// Only apply_change(), process() and reset() are required.
struct effect_type {
    const char *name;
    const msg_type *settings_type;
    size_t state_size; // the state is zero-initialised
    bool has_wet_path;

    // Any thread. See effect_type_expand_settings().
    uint64_t (*expand_settings)(void *settings);

    // Control thread. create() returns the bytes of fixed allocations, and collect_garbage() the
    // bytes of variable ones.
    size_t (*create)(void *state, const effect_format *format);
    void (*destroy)(void *state);
    bool (*begin_change)(void *state, effect_change *change, error_info *error);
    void (*finish_change)(void *state, const effect_change *change);
    size_t (*collect_garbage)(void *state);
    const impulse_response *(*get_impulse_response)(const void *state);

    // Any thread. Called only for a change with `prepared_data`.
    bool (*prepare_change)(const effect_change *change, error_info *error);

    // Mixer thread. apply_change() is also called once with the defaults, by effect_create().
    void (*apply_change)(void *state, const effect_change *change, ramp_time ramp);
    void (*process)(void *state, const effect_block *block);
    void (*reset)(void *state, int64_t now); // clears all signal state
    effect_status (*get_status)(const void *state);
    uint32_t (*capture_samples)(const void *state, float *samples);
};

extern const effect_type analyzer_effect, compressor_effect, convolver_effect, eq_effect,
    limiter_effect, reverb_effect;

// Clamps the block's samples to PCM_MAX_LEVEL, so that cascaded gains cannot overflow.
void effect_clamp_block(const effect_block *block);

#endif
