// The state that the convolver and the reverb share: a wet gain, a dry gain and a list of impulse
// response instances. When the kernel changes, the input crossfades from the old instance to the
// new one, and the old one plays its tail. The stage owns its instances. The functions implement
// the effect_type hooks of the same names, and run on the same threads.
#ifndef VOLTEX_EFFECTS_CONVOLUTION_STAGE_H
#define VOLTEX_EFFECTS_CONVOLUTION_STAGE_H

#include "dsp/convolution.h"
#include "effects/effect_type.h"

#include <stdatomic.h>

// Limit on a kernel's frames times the output's channels: 174 s of stereo at 48 kHz.
constexpr int CONVOLUTION_STAGE_MAX_SAMPLES = 1 << 24;

// The behaviour that differs between the convolver and the reverb.
typedef struct convolution_stage_type {
    bool is_diffuse;  // the sum of all channels except LFE feeds every output
    uint64_t wet_bit; // bits in the settings' `present` mask
    uint64_t dry_bit;
    // Writes the zero-initialised kernel of the change's instance. Returns false if out of memory.
    bool (*fill_kernel)(const effect_change *change);
} convolution_stage_type;

typedef struct ir_instance ir_instance;

struct ir_instance {
    const convolution_stage_type *type;
    impulse_response kernel;
    convolution_shape shape;
    convolution *convolver;
    convolution *send_convolver;         // mono, for AUX_REVERB_SEND; nullptr if `is_diffuse`
    msg_reverb_settings reverb_settings; // parameters of a reverb's kernel

    // Control thread only. An instance is freed when it has no references and is not playing.
    ir_instance *next_owned;
    ir_instance *base; // instance to cascade with; held until the change is finished
    size_t reference_count;
    size_t bytes;
    atomic_bool is_playing;

    // Mixer thread only.
    ir_instance *next_playing;
    smoothed_value input_gain;
    smoothed_value output_gain;
    bool has_run;
};

typedef struct convolution_stage {
    const convolution_stage_type *type;

    // Control thread only.
    ir_instance *owned;   // all instances, newest first
    ir_instance *pending; // newest instance whose change was not cancelled
    ir_instance *current;

    // Mixer thread only.
    ir_instance *playing;
    smoothed_value wet;
    smoothed_value dry;
    float *input, *faded_input, *output; // one block per channel
    float *send_input;                   // one block of AUX_REVERB_SEND
} convolution_stage;

// Returns the bytes allocated.
size_t convolution_stage_init(convolution_stage *self, const convolution_stage_type *type,
                              const effect_format *format);

// Allocates an instance with a kernel of `frames` as the change's `prepared_data`. `base` may be
// nullptr. Returns nullptr if `frames` exceeds the limit.
[[nodiscard]] ir_instance *convolution_stage_begin_change(convolution_stage *self,
                                                          effect_change *change, uint64_t frames,
                                                          ir_instance *base, error_info *error);

void convolution_stage_destroy(void *state);
void convolution_stage_finish_change(void *state, const effect_change *change);
size_t convolution_stage_collect_garbage(void *state);
const impulse_response *convolution_stage_get_impulse_response(const void *state);
[[nodiscard]] bool convolution_stage_prepare_change(const effect_change *change, error_info *error);
void convolution_stage_apply_change(void *state, const effect_change *change, ramp_time ramp);
void convolution_stage_process(void *state, const effect_block *block);
void convolution_stage_reset(void *state, int64_t now);
effect_status convolution_stage_get_status(const void *state);

// Initialisers for every effect_type member except `name`, `settings_type`, `expand_settings`,
// `create` and `begin_change`.
#define CONVOLUTION_STAGE_HOOKS                                                                    \
    .state_size = sizeof(convolution_stage), .destroy = convolution_stage_destroy,                 \
    .finish_change = convolution_stage_finish_change,                                              \
    .collect_garbage = convolution_stage_collect_garbage,                                          \
    .get_impulse_response = convolution_stage_get_impulse_response,                                \
    .prepare_change = convolution_stage_prepare_change,                                            \
    .apply_change = convolution_stage_apply_change, .process = convolution_stage_process,          \
    .reset = convolution_stage_reset, .get_status = convolution_stage_get_status,                  \
    .has_wet_path = true

#endif
