// Further vector primitives, for the filter kernels:
//   vec_multiply_add_pairs  adds to each lane the products of its two 16-bit halves
//   vec_permute             returns value[index[i]] in lane i; `index` is a compile-time constant
#ifndef VOLTEX_DSP_SIMD_LANES_FILTER_H
#define VOLTEX_DSP_SIMD_LANES_FILTER_H

#include "dsp/simd/lanes.h"

#if defined(__AVX512F__)
#define PERMUTE(value, index) _mm512_permutexvar_ps((__m512i)(index), value)
#elif defined(__AVX2__)
#define DOT_PAIRS(a, b) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#define PERMUTE(value, index) _mm256_permutevar8x32_ps(value, (__m256i)(index))
#elif defined(__SSE2__)
#define DOT_PAIRS(a, b) _mm_madd_epi16((__m128i)(a), (__m128i)(b))
#else
#define DOT_PAIRS(a, b)                                                                            \
    vpaddq_s32(vmull_s16(vget_low_s16((int16x8_t)(a)), vget_low_s16((int16x8_t)(b))),              \
               vmull_high_s16((int16x8_t)(a), (int16x8_t)(b)))
#endif

// Prevents the compiler from reloading a value, or reassociating sums so that registers spill.
#ifdef __SSE2__
#define KEEP_IN_REGISTER(value) __asm__("" : "+v"(value))
#else
#define KEEP_IN_REGISTER(value) __asm__("" : "+w"(value))
#endif

INLINE vec_i32 vec_multiply_add_pairs(vec_i32 sums, vec_i32 a, vec_i32 b)
{
#ifdef DOT_PAIRS
    return sums + (vec_i32)DOT_PAIRS(a, b);
#else
    return (vec_i32)_mm512_dpwssd_epi32((__m512i)sums, (__m512i)a, (__m512i)b);
#endif
}

INLINE vec_f32 vec_permute(vec_f32 value, vec_i32 index)
{
#ifdef PERMUTE
    return PERMUTE(value, index);
#else
    return (vec_f32){value[index[0]], value[index[1]], value[index[2]], value[index[3]]};
#endif
}

INLINE vec_i32 vec_get_lane_indices(void)
{
    return __builtin_convertvector(vec_get_lane_offsets(), vec_i32);
}

INLINE vec_f32 vec_swap_lanes(vec_f32 value, int distance)
{
    return vec_permute(value, vec_get_lane_indices() ^ distance);
}

// Returns the maximum of all lanes in every lane.
INLINE vec_f32 vec_reduce_max(vec_f32 value)
{
    UNROLLED for (int distance = 1; distance < LANES; distance *= 2)
    {
        value = vec_max(value, vec_swap_lanes(value, distance));
    }
    return value;
}

INLINE float vec_reduce_sum(vec_f32 value)
{
    UNROLLED for (int distance = 1; distance < LANES; distance *= 2)
    {
        value += vec_swap_lanes(value, distance);
    }
    return value[0];
}

// Loads `count` samples starting at `frame`. The remaining lanes are 0.
INLINE vec_f32 vec_load_run(const mono_run *run, size_t frame, size_t count)
{
    const int16_t *s16 = run->samples;
    const float *f32 = run->samples;
    if (count == LANES)
        return run->is_s16 ? vec_to_float(vec_load_s16(s16 + frame)) : vec_load(f32 + frame);
    float tail[LANES] = {0};
    for (size_t lane = 0; lane < count; lane++)
        tail[lane] = run->is_s16 ? (float)s16[frame + lane] : f32[frame + lane];
    return vec_load(tail);
}

#endif
