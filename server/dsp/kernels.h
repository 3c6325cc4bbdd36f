// The mixer's inner loops, as one function table per instruction set. The tables are constant and
// the kernels are stateless, so any thread may call them. Pointers need no alignment. A kernel
// accesses no memory beyond the given counts, except for the padding that is documented.
#ifndef VOLTEX_DSP_KERNELS_H
#define VOLTEX_DSP_KERNELS_H

#include "dsp/effect_kernels.h"
#include "dsp/filter_kernels.h"
#include "dsp/resample_kernels.h"
#include "protocol/support/error.h"

#include <stddef.h>
#include <stdint.h>

// A buffer to which a signal is added, multiplied by `gain + slope * frame`.
typedef struct mix_target {
    float *samples;
    float gain;
    float slope;
} mix_target;

constexpr int MIX_PAIR = 2; // number of targets mixed in one pass

typedef struct kernels {
    const char *name;

    // Adds `source` to each of `count` targets.
    void (*mix_f32)(const float *source, size_t frames, const mix_target *targets, size_t count);
    void (*mix_s16)(const int16_t *source, size_t frames, const mix_target *targets, size_t count);
    // Mixes into a pair of targets, and prefetches `frames` samples at `prefetch_address`, which
    // need not be valid memory.
    void (*mix_with_prefetch)(const void *source, bool is_s16, size_t frames,
                              const mix_target targets[MIX_PAIR], const void *prefetch_address);

    // Multiplies `samples` in place by `gain + slope * frame`.
    void (*apply_gain)(float *samples, size_t frames, float gain, float slope);

    // Returns the sum of squares.
    float (*measure_energy)(const float *source, size_t frames);

    // Computes the tile pairs [first, end) of a radix-2 pass. A group is 2 * `span` tiles and has
    // one root r; each a in its first half and b in its second become a + rb and a - rb. The
    // inverse restores a and b, multiplied by 2.
    void (*apply_butterflies)(float *tiles, const float *roots, size_t span, size_t first,
                              size_t end, bool is_inverse);

    // Multiplies `count` tiles by `twiddles`, or by their conjugates if `is_inverse`.
    void (*apply_twiddles)(float *tiles, const float *twiddles, size_t count, bool is_inverse);

    // Writes one tile: the sum of the products of `count` tiles of `factors` with consecutive tiles
    // of `ring`, which holds `size` tiles, starting at index `first`.
    void (*sum_products)(const float *ring, size_t size, size_t first, const float *factors,
                         size_t count, float *out);

    // Filters `block_count` SIMD blocks in place, and updates the two values of `state`.
    void (*apply_block_filter)(const block_filter *matrices, float *state, float *samples,
                               size_t block_count);

    // Convert `block_count` SIMD blocks in place. A magnitude of 0 gives about -765 dB. Decibel
    // inputs must be -700 to 700.
    void (*convert_to_decibels)(float *values, size_t block_count);
    void (*convert_from_decibels)(float *values, size_t block_count);

    // Returns the maximum magnitude.
    float (*measure_peak)(const float *source, size_t frames);

    // Rounds `source * scale` to the nearest integers, which must fit 16 bits.
    void (*quantize)(const float *source, size_t frames, float scale, int16_t *out);
    // Quantizes with the peak at full scale. Returns the factor that restores the original level.
    float (*quantize_to_peak)(const float *source, size_t frames, int16_t *out);

    // For each of `count` samples from index UPSAMPLER_HISTORY, writes the sample and then the
    // value halfway to the next. `count` is rounded up to a multiple of UPSAMPLER_GROUP, and up to
    // RESAMPLE_PADDING extra samples may be read.
    void (*upsample_2x)(const int16_t *source, const upsampler_2x *upsampler, size_t count,
                        float *out);

    // Computes each output as the dot product of a filter row with `lowpass->taps` samples,
    // starting at the integer part of its position. The caller must multiply its gain by
    // `lowpass->scale`.
    void (*resample)(const int16_t *source, const polyphase_filter *lowpass,
                     const resample_cursor *cursor, float *out, size_t frames);
    // Equivalent to resample() followed by mix_with_prefetch(). Prefetches RESAMPLE_PREFETCH_BYTES
    // per frame.
    void (*resample_mix)(const int16_t *source, const polyphase_filter *lowpass,
                         const resample_cursor *cursor, const mix_target targets[MIX_PAIR],
                         size_t frames, const void *prefetch_address);

    // Applies two cascaded one-pole low-pass filters with the pole `pole + slope * frame`. `state`
    // holds the last output of each.
    void (*apply_two_pole)(const mono_run *source, size_t frames, float pole, float slope,
                           float state[2], float *out);

    // Packs `history_frames` samples of `history` (a multiple of FIR_TAP_GROUP) and then `source`
    // into `pairs`, each sample with its successor as two 16-bit values, and advances `history`.
    // Returns the factor that restores the original level.
    float (*fir_pack)(float *history, size_t history_frames, const mono_run *source, size_t frames,
                      int32_t *pairs);
    // Adds to each frame of `target` the dot product of `count` taps with the packed samples that
    // start at that frame.
    void (*fir_mix)(const int32_t *pairs, const int16_t *taps, size_t count, size_t frames,
                    const mix_target *target);
    // Computes `count` taps (a multiple of FIR_TAP_GROUP) for fir_mix(). Returns the gain of a tap
    // whose value is 1.
    float (*fir_design)(const fir_design_params *params, size_t count, int16_t *taps);
} kernels;

// Returns the fastest kernel set that the CPU supports, up to `max_set_name` (nullptr or empty for
// no limit). Returns nullptr if this build has no set of that name.
[[nodiscard]] const kernels *kernels_select(const char *max_set_name, error_info *error);

// Enumerates the kernel sets that the CPU supports, slowest first. Returns nullptr after the last.
const kernels *kernels_get_available(size_t index);

// Makes the calling thread treat denormal numbers as zero. Returns the previous mode, for
// denormals_restore().
uint64_t denormals_flush(void);
void denormals_restore(uint64_t mode);

#endif
