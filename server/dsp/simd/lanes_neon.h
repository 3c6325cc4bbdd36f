// The NEON primitives of lanes.h.
#include <arm_neon.h>

DECLARE_VECTORS(4);
typedef int32x4_t dot_sums;

INLINE vec_i32 vec_load_s16(const int16_t *source)
{
    return (vec_i32)vmovl_s16(vld1_s16(source));
}

INLINE void vec_store_s16(int16_t *destination, vec_i32 value)
{
    vst1_s16(destination, vmovn_s32((int32x4_t)value));
}

INLINE vec_i32 vec_round(vec_f32 value)
{
    return (vec_i32)vcvtnq_s32_f32((float32x4_t)value);
}

INLINE vec_f32 vec_max(vec_f32 a, vec_f32 b)
{
    return (vec_f32)vmaxq_f32((float32x4_t)a, (float32x4_t)b);
}

INLINE dot_sums dot_multiply_half_group(const int16_t *a, const int16_t *b)
{
    int16x8_t x = vld1q_s16(a);
    int16x8_t y = vld1q_s16(b);
    return vmlal_high_s16(vmull_s16(vget_low_s16(x), vget_low_s16(y)), x, y);
}

INLINE dot_sums dot_multiply_group(const int16_t *a, const int16_t *b)
{
    return dot_multiply_half_group(a, b) + dot_multiply_half_group(a + 8, b + 8);
}

INLINE vec_i32 dot_reduce_sums(const dot_sums sums[LANES])
{
    return (vec_i32)vpaddq_s32(vpaddq_s32(sums[0], sums[1]), vpaddq_s32(sums[2], sums[3]));
}
