// The SSE2 primitives of lanes.h.
#include <emmintrin.h>

DECLARE_VECTORS(4);
typedef vec_i32 dot_sums;

INLINE vec_i32 vec_load_s16(const int16_t *source)
{
    __m128i samples = _mm_loadl_epi64((const void *)source);
    return (vec_i32)_mm_unpacklo_epi16(samples, samples) >> 16;
}

INLINE void vec_store_s16(int16_t *destination, vec_i32 value)
{
    _mm_storel_epi64((void *)destination, _mm_packs_epi32((__m128i)value, (__m128i)value));
}

INLINE vec_i32 vec_round(vec_f32 value)
{
    return (vec_i32)_mm_cvtps_epi32(value);
}

INLINE vec_f32 vec_max(vec_f32 a, vec_f32 b)
{
    return _mm_max_ps(a, b);
}

INLINE dot_sums dot_multiply_half_group(const int16_t *a, const int16_t *b)
{
    return (dot_sums)_mm_madd_epi16(_mm_loadu_si128((const void *)a),
                                    _mm_loadu_si128((const void *)b));
}

INLINE dot_sums dot_multiply_group(const int16_t *a, const int16_t *b)
{
    return dot_multiply_half_group(a, b) + dot_multiply_half_group(a + 8, b + 8);
}

INLINE vec_i32 add_adjacent_lanes(vec_i32 a, vec_i32 b)
{
    return (vec_i32)_mm_shuffle_ps((vec_f32)a, (vec_f32)b, 0x88) +
           (vec_i32)_mm_shuffle_ps((vec_f32)a, (vec_f32)b, 0xDD);
}

INLINE vec_i32 dot_reduce_sums(const dot_sums sums[LANES])
{
    return add_adjacent_lanes(add_adjacent_lanes(sums[0], sums[1]),
                              add_adjacent_lanes(sums[2], sums[3]));
}
