// The AVX2 primitives of lanes.h.
#include "dsp/simd/dot_avx.h"

DECLARE_VECTORS(8);

INLINE vec_i32 vec_load_s16(const int16_t *source)
{
    return (vec_i32)_mm256_cvtepi16_epi32(_mm_loadu_si128((const void *)source));
}

INLINE void vec_store_s16(int16_t *destination, vec_i32 value)
{
    _mm_storeu_si128((void *)destination,
                     _mm_packs_epi32(_mm256_castsi256_si128((__m256i)value),
                                     _mm256_extracti128_si256((__m256i)value, 1)));
}

INLINE vec_i32 vec_round(vec_f32 value)
{
    return (vec_i32)_mm256_cvtps_epi32(value);
}

INLINE vec_f32 vec_max(vec_f32 a, vec_f32 b)
{
    return _mm256_max_ps(a, b);
}

// Adds horizontally within each 128-bit part.
INLINE vec_i32 add_adjacent_lanes(vec_i32 a, vec_i32 b)
{
    return (vec_i32)_mm256_shuffle_ps((vec_f32)a, (vec_f32)b, 0x88) +
           (vec_i32)_mm256_shuffle_ps((vec_f32)a, (vec_f32)b, 0xDD);
}

INLINE __m256i reduce_half(const dot_sums sums[4])
{
    return (__m256i)add_adjacent_lanes(add_adjacent_lanes(sums[0], sums[1]),
                                       add_adjacent_lanes(sums[2], sums[3]));
}

INLINE vec_i32 dot_reduce_sums(const dot_sums sums[LANES])
{
    __m256i first = reduce_half(sums);
    __m256i last = reduce_half(sums + 4);
    return (vec_i32)_mm256_permute2x128_si256(first, last, 0x21) +
           (vec_i32)_mm256_blend_epi32(first, last, 0xF0);
}
