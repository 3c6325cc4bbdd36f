// The interface to an effect of any type. effect_type.h is the interface that a type implements.
//
// The control thread owns an effect: it creates, changes and destroys it. The mixer thread
// processes it. A change has four steps:
//   1. effect_begin_change()    control thread
//   2. effect_prepare_change()  any thread except the mixer
//   3. effect_apply_change()    mixer thread
//   4. effect_finish_change()   control thread
// Finishing a change before step 3 cancels it. An effect's changes must be prepared one at a time,
// in the order in which they began. `now` is always the first frame of the next block.
#ifndef VOLTEX_EFFECTS_EFFECT_H
#define VOLTEX_EFFECTS_EFFECT_H

#include "base/pcm.h"
#include "dsp/kernels.h"
#include "protocol/generated/messages.h"

// A `fade_seconds` value that also skips the minimum anti-click fade, for use on silence.
constexpr float EFFECT_NO_FADE = -1.0F;

typedef struct effect_instance effect_instance;
typedef struct effect_type effect_type;
typedef struct effect_change effect_change;

typedef struct effect_format {
    const kernels *simd;
    uint32_t rate;
    uint32_t block_frames;
    uint32_t channels;
    uint32_t speakers; // mask of SPEAKER_BIT values, with one bit per channel
} effect_format;

// Mono signals that pass through an effect beside its output channels. The effect filters and
// scales them as it does those channels, but they drive no level detector and feed no output
// channel.
typedef enum aux_channel {
    // The signal that 3D voices send to the listener's reverb.
    AUX_REVERB_SEND,
    // The part of the output channels that is the input of the listener's reverb. An effect with a
    // wet path applies only its dry gain to this, so that the caller can subtract the dry copy.
    AUX_REVERB_INPUT,
    AUX_CHANNEL_COUNT,
} aux_channel;

typedef struct effect_buffers {
    float *const *planes;          // one for each output channel, processed in place
    const float *const *sidechain; // the same channels, or nullptr
    float *aux_planes[AUX_CHANNEL_COUNT];
    // False for a plane that holds only zeros. effect_process() sets the flag during a tail.
    bool has_aux_signal[AUX_CHANNEL_COUNT];
} effect_buffers;

typedef struct effect_status {
    uint32_t latency_frames;
    uint32_t tail_frames;     // output duration after the input ends, including the latency
    uint32_t settling_frames; // further frames to process until the state has decayed
    float reduction_db;       // gain reduction of a compressor or limiter; at least 0
} effect_status;

// An impulse response at the output rate.
typedef struct impulse_response {
    float *samples; // planar, with `frames` samples per channel
    uint32_t frames;
    uint32_t channels;
} impulse_response;

// Any thread may call these functions. The two look-ups return nullptr if there is no such type.
const effect_type *effect_type_get_by_index(size_t index);
const effect_type *effect_type_get_by_name(const char *name);
const char *effect_type_get_name(const effect_type *type);
const msg_type *effect_type_get_settings_type(const effect_type *type);

// Makes the implicit parts of `settings` explicit, such as the values of a preset. Returns the mask
// of the fields that applying the settings would overwrite.
uint64_t effect_type_expand_settings(const effect_type *type, void *settings);

// Control thread.

// The effect starts bypassed. A first change, which may be empty, must be applied before enabling
// it.
effect_instance *effect_create(const effect_type *type, const effect_format *format);

// The mixer must have released the effect, and all of its changes must be finished.
void effect_destroy(effect_instance *self);

// Begins a change of the fields that are present in `settings`, a validated struct of the effect's
// type, which is copied. The caller resolves references: `clip` is the clip that `settings` names,
// or nullptr, and must stay valid until the change is prepared. Returns nullptr if the change is
// rejected.
[[nodiscard]] effect_change *effect_begin_change(effect_instance *self, const void *settings,
                                                 const pcm_data *clip, float fade_seconds,
                                                 error_info *error);

// Returns the memory that preparing `change` adds to the effect. If 0, preparing is a no-op.
size_t effect_change_get_bytes(const effect_change *change);

// Frees `change`, whether or not it was applied, and calls effect_collect_garbage().
void effect_finish_change(effect_instance *self, effect_change *change);

// Frees replaced kernels whose tails have ended. Returns the bytes that the effect holds, including
// those of pending changes.
size_t effect_collect_garbage(effect_instance *self);

// The results reflect the last finished change, and are valid until the next. The settings contain
// no references and no kernel. The impulse response is nullptr except for a convolver or a reverb.
const void *effect_get_settings(const effect_instance *self);
const void *effect_get_pending_settings(const effect_instance *self); // includes pending changes
const impulse_response *effect_get_impulse_response(const effect_instance *self);

// Any thread except the mixer may call this. Fails if out of memory, or if the kernel to cascade
// with was not prepared; the caller must then cancel the change.
[[nodiscard]] bool effect_prepare_change(effect_change *change, error_info *error);

// Mixer thread.

// Ramps to the new settings over the change's fade time, which is at least 30 ms unless the effect
// is idle. The first change applies immediately.
void effect_apply_change(effect_instance *self, effect_change *change, int64_t now);

// Fades the effect in or out over at least 30 ms, to insert, enable, bypass or remove it.
void effect_set_enabled(effect_instance *self, bool is_enabled, float fade_seconds, int64_t now);

// Processes one block. Returns false if the output channels are known to be silent.
bool effect_process(effect_instance *self, effect_buffers *buffers, int64_t now);

// Returns whether the effect mixes a wet signal with a dry one, as a reverb and a convolver do.
bool effect_has_wet_path(const effect_instance *self);

// Returns whether the effect has fully faded out, so that it can be removed from its chain.
bool effect_is_bypassed(const effect_instance *self, int64_t now);

// Returns whether the effect would still produce output from silent input.
bool effect_has_tail(const effect_instance *self, int64_t now);

// Returns whether the caller may skip blocks in which the input and the sidechain are silent.
bool effect_is_idle(const effect_instance *self, int64_t now);

effect_status effect_get_status(const effect_instance *self, int64_t now);

// Copies an analyzer's latest frames, at most SPECTRUM_MAX_SIZE, for spectrum_measure() on another
// thread. Returns the frame count, which is 0 for other types.
uint32_t effect_capture_samples(const effect_instance *self, float *samples);

#endif
