// Binaural rendering of mono voices. An hrtf_set is an hrtf_table converted to one sample rate. The
// control thread creates and destroys it, and it is immutable in between. The mixer thread calls
// the hrtf_voice functions, on memory that the caller owns.
#ifndef VOLTEX_SPATIAL_HRTF_H
#define VOLTEX_SPATIAL_HRTF_H

#include "base/vec3.h"
#include "dsp/kernels.h"
#include "spatial/hrtf_table.h"

typedef struct hrtf_set hrtf_set;

// `rate` must be 8000 to 384000. The result keeps no pointer to `table`.
hrtf_set *hrtf_create(const hrtf_table *table, uint32_t rate, const kernels *simd);
void hrtf_destroy(hrtf_set *self);

// A voice's binaural parameters. As `spatial_blend` falls from 1 to 0, the filters and the
// interaural delay fade out, until each ear receives the unfiltered source times `dry_gain`.
typedef struct hrtf_target {
    vec3 direction; // (right, up, forward); need not be normalised
    float spatial_blend;
    float dry_gain[EAR_COUNT];
} hrtf_target;

// The state of one voice: hrtf_voice_get_size(rate) bytes with at least malloc's alignment. The
// state has no pointers, so it may be copied. It may also be used with another hrtf_set of the same
// rate; the next target then crossfades to that set.
typedef struct hrtf_voice hrtf_voice;

constexpr int HRTF_VOICE_MAX_SIZE = 6336;

size_t hrtf_voice_get_size(uint32_t rate);

// Returns the tail length after a voice's last sample: 96 frames times ceil(rate / 48000).
uint32_t hrtf_get_tail_frames(uint32_t rate);

// Clears the history and applies `target` without a ramp.
void hrtf_voice_start(const hrtf_set *hrtf, hrtf_voice *self, const hrtf_target *target);

// Ramps to `target` over `frames`, which should be at least 5 ms. A ramp in progress completes
// first. An unchanged target starts no ramp.
void hrtf_voice_set_target(const hrtf_set *hrtf, hrtf_voice *self, const hrtf_target *target,
                           uint32_t frames);

// Filters `frames` of `source` and adds them to `left` and `right`. The source's gain is applied
// before the filters.
void hrtf_voice_mix(const hrtf_set *hrtf, hrtf_voice *self, mono_run source, uint32_t frames,
                    float *left, float *right);

// Adds the hrtf_get_tail_frames() frames that follow the last sample, which clears the history.
void hrtf_voice_render_tail(const hrtf_set *hrtf, hrtf_voice *self, float *left, float *right);

#endif
