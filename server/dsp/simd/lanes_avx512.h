// The AVX-512 primitives of lanes.h.
#include "dsp/simd/dot_avx.h"

DECLARE_VECTORS(16);

INLINE vec_i32 vec_load_s16(const int16_t *source)
{
    return (vec_i32)_mm512_cvtepi16_epi32(_mm256_loadu_si256((const void *)source));
}

INLINE void vec_store_s16(int16_t *destination, vec_i32 value)
{
    _mm256_storeu_si256((void *)destination, _mm512_cvtepi32_epi16((__m512i)value));
}

INLINE vec_i32 vec_round(vec_f32 value)
{
    return (vec_i32)_mm512_cvtps_epi32(value);
}

INLINE vec_f32 vec_max(vec_f32 a, vec_f32 b)
{
    return _mm512_max_ps(a, b);
}

// Adds horizontally within each 128-bit part.
INLINE vec_i32 add_adjacent_lanes(vec_i32 a, vec_i32 b)
{
    return (vec_i32)_mm512_shuffle_ps((vec_f32)a, (vec_f32)b, 0x88) +
           (vec_i32)_mm512_shuffle_ps((vec_f32)a, (vec_f32)b, 0xDD);
}

INLINE vec_i32 concatenate_sums(const dot_sums sums[2])
{
    return (vec_i32)_mm512_inserti64x4(_mm512_castsi256_si512((__m256i)sums[0]), (__m256i)sums[1],
                                       1);
}

INLINE __m512i reduce_half(const dot_sums sums[8])
{
    return (__m512i)add_adjacent_lanes(
        add_adjacent_lanes(concatenate_sums(sums), concatenate_sums(sums + 2)),
        add_adjacent_lanes(concatenate_sums(sums + 4), concatenate_sums(sums + 6)));
}

INLINE vec_i32 dot_reduce_sums(const dot_sums sums[LANES])
{
    const vec_i32 low_indices = {0, 8, 1, 9, 2, 10, 3, 11, 16, 24, 17, 25, 18, 26, 19, 27};
    __m512i first = reduce_half(sums);
    __m512i last = reduce_half(sums + 8);
    return (vec_i32)_mm512_permutex2var_epi32(first, (__m512i)low_indices, last) +
           (vec_i32)_mm512_permutex2var_epi32(first, (__m512i)(low_indices + 4), last);
}
