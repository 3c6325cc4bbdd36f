// Short FIR filters in 16-bit integers, where one instruction applies two taps to LANES frames.
// Each run is normalised to its peak, so the quantization noise is relative to the signal level.
#include "dsp/simd/lanes_filter.h"

static constexpr int FIR_GROUP_VECTORS = FIR_TAP_GROUP / LANES;
static constexpr int FIR_MAX_VECTORS = 8;

static constexpr float FIR_FULL_SCALE = 32767.0F;
static constexpr float FIR_MIN_PEAK = 1e-20F;

static float fir_pack(float *history, size_t history_frames, const mono_run *source, size_t frames,
                      int32_t *pairs)
{
    alignas(64) float signal[FIR_MAX_HISTORY + FIR_MAX_RUN + FIR_PADDING];
    const mono_run run = *source;
    vec_f32 peaks = {0};
    for (size_t frame = 0; frame < history_frames; frame += LANES) {
        vec_f32 samples = vec_load(history + frame);
        peaks = vec_max(peaks, vec_abs(samples));
        vec_store(signal + frame, samples);
    }
    vec_f32 frame_offsets = vec_get_lane_offsets();
    size_t end = 0;
    for (; end < frames; end += LANES, frame_offsets += (float)LANES) {
        vec_f32 samples = end + LANES <= frames ? vec_load_run(&run, end, LANES)
                                                : vec_load_run(&run, end, frames - end);
        samples *= run.gain + run.slope * frame_offsets;
        peaks = vec_max(peaks, vec_abs(samples));
        vec_store(signal + history_frames + end, samples);
    }
    end += history_frames;
    vec_store(signal + end, (vec_f32){0});

    float peak = vec_reduce_max(peaks)[0] + FIR_MIN_PEAK;
    float scale = FIR_FULL_SCALE / peak;
    for (size_t frame = 0; frame < end; frame += LANES) {
        vec_u32 first = (vec_u32)vec_round(vec_load(signal + frame) * scale);
        vec_u32 second = (vec_u32)vec_round(vec_load(signal + frame + 1) * scale);
        vec_u32 pair = (first & 0xFFFFU) | second << 16U;
        memcpy(pairs + frame, &pair, sizeof pair);
    }
    for (size_t frame = 0; frame < history_frames; frame += LANES)
        vec_store(history + frame, vec_load(signal + frames + frame));
    return peak * (1 / FIR_FULL_SCALE);
}

// Taps that are LANES apart multiply the same samples in adjacent output vectors, so each unaligned
// load is shared by several taps.
INLINE void accumulate_fir_taps(const int32_t *pairs, const int16_t *taps, vec_i32 *sums,
                                size_t vector_count)
{
    vec_i32 weights[FIR_GROUP_VECTORS];
    UNROLLED for (size_t tap_vector = 0; tap_vector < FIR_GROUP_VECTORS; tap_vector++)
    {
        int32_t pair;
        memcpy(&pair, taps + tap_vector * LANES, sizeof pair);
        weights[tap_vector] = (vec_i32){0} + pair;
    }
    UNROLLED for (size_t load = 0; load < vector_count + FIR_GROUP_VECTORS - 1; load++)
    {
        vec_i32 samples;
        memcpy(&samples, pairs + load * LANES, sizeof samples);
        KEEP_IN_REGISTER(samples);
        UNROLLED for (size_t tap_vector = 0; tap_vector < FIR_GROUP_VECTORS; tap_vector++)
        {
            if (load < tap_vector || load - tap_vector >= vector_count)
                continue;
            sums[load - tap_vector] =
                vec_multiply_add_pairs(sums[load - tap_vector], samples, weights[tap_vector]);
            KEEP_IN_REGISTER(sums[load - tap_vector]);
        }
    }
}

INLINE void mix_fir_vectors(const int32_t *pairs, const int16_t *taps, size_t tap_count,
                            mix_target destination, size_t frame, size_t vector_count)
{
    vec_i32 sums[FIR_MAX_VECTORS];
    UNROLLED for (size_t i = 0; i < vector_count; i++) sums[i] = (vec_i32){0};
    for (size_t group = 0; group < tap_count; group += FIR_TAP_GROUP) {
        _Pragma("GCC unroll 1") for (size_t tap = group; tap < group + LANES; tap += 2)
            accumulate_fir_taps(pairs + frame + tap, taps + tap, sums, vector_count);
    }
    vec_f32 gains =
        destination.gain + destination.slope * (vec_get_lane_offsets() + (float)(int32_t)frame);
    UNROLLED for (size_t i = 0; i < vector_count; i++)
    {
        float *out = destination.samples + frame + i * LANES;
        vec_store(out, vec_load(out) + vec_to_float(sums[i]) * gains);
        gains += destination.slope * LANES;
    }
}

static void fir_mix(const int32_t *pairs, const int16_t *taps, size_t tap_count, size_t frames,
                    const mix_target *target)
{
    const mix_target destination = *target;
    size_t frame = 0;
    for (; frame + FIR_MAX_VECTORS * LANES <= frames; frame += FIR_MAX_VECTORS * LANES)
        mix_fir_vectors(pairs, taps, tap_count, destination, frame, FIR_MAX_VECTORS);
    if (frame + 4 * LANES <= frames) {
        mix_fir_vectors(pairs, taps, tap_count, destination, frame, 4);
        frame += 4 * LANES;
    }
    if (frame + 3 * LANES <= frames) {
        mix_fir_vectors(pairs, taps, tap_count, destination, frame, 3);
        frame += 3 * LANES;
    }
    for (; frame + LANES <= frames; frame += LANES)
        mix_fir_vectors(pairs, taps, tap_count, destination, frame, 1);
    if (frame < frames) {
        float tail[LANES] = {0};
        mix_target tail_target = {tail, destination.gain + destination.slope * (float)frame,
                                  destination.slope};
        mix_fir_vectors(pairs + frame, taps, tap_count, tail_target, 0, 1);
        for (size_t lane = 0; frame + lane < frames; lane++)
            destination.samples[frame + lane] += tail[lane];
    }
}

static float fir_design(const fir_design_params *params, size_t tap_count, int16_t *taps)
{
    alignas(64) float coefficients[FIR_MAX_TAPS + 2 * FIR_DELAY_TAPS];
    const vec_f32 last_lane = vec_to_float((vec_get_lane_indices() == LANES - 1) & 1);
    for (size_t tap = 0; tap < tap_count; tap += LANES) {
        vec_f32 sum = last_lane * (tap + LANES == tap_count ? params->impulse_gain : 0);
        for (size_t row = 0; row < params->row_count; row++)
            sum += vec_to_float(vec_load_s16(params->rows[row] + tap)) * params->weights[row];
        vec_store(coefficients + tap, sum);
    }
    memset(coefficients + tap_count, 0, FIR_DELAY_TAPS * sizeof *coefficients);

    vec_f32 peaks = {0};
    vec_f32 total = {0};
    for (size_t tap = 0; tap < tap_count; tap += LANES) {
        vec_f32 sum = vec_load(coefficients + tap);
        if (params->delay_taps) {
            sum *= params->delay_taps[0];
            UNROLLED for (size_t delay_tap = 1; delay_tap < FIR_DELAY_TAPS; delay_tap++)
            {
                sum += vec_load(coefficients + tap + delay_tap) * params->delay_taps[delay_tap];
            }
            vec_store(coefficients + tap, sum);
        }
        peaks = vec_max(peaks, vec_abs(sum));
        total += vec_abs(sum);
    }
    // Each tap must fit 16 bits, and the dot product with any signal must fit 32 bits.
    float peak = vec_reduce_max(vec_max(peaks, (vec_f32){0} + vec_reduce_sum(total) * 0.505F))[0];
    peak += FIR_MIN_PEAK;
    float scale = FIR_FULL_SCALE / peak;
    for (size_t tap = 0; tap < tap_count; tap += LANES)
        vec_store_s16(taps + tap, vec_round(vec_load(coefficients + tap) * scale));
    return peak * (1 / FIR_FULL_SCALE);
}
