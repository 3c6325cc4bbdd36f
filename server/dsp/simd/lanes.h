// The vector types of the kernels. Each lanes_<set>.h defines LANES and the primitives that vector
// extensions cannot express efficiently:
//   vec_load_s16        loads LANES 16-bit samples as 32-bit integers
//   vec_store_s16       stores LANES integers, which must fit, as 16-bit samples
//   vec_round           rounds to the nearest integers
//   vec_max             returns the maximum in each lane
//   dot_multiply_group  returns partial sums of FILTER_TAP_GROUP products of 16-bit values
//   dot_reduce_sums     returns a vector whose lane i is the total of the partial sums sums[i]
#ifndef VOLTEX_DSP_SIMD_LANES_H
#define VOLTEX_DSP_SIMD_LANES_H

#include <stdint.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
// Fully unrolls a loop whose count is constant after inlining. Given an explicit count, Clang would
// unroll before inlining.
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 32")
#endif

#define DECLARE_VECTORS(lanes)                                                                     \
    enum {                                                                                         \
        LANES = (lanes)                                                                            \
    };                                                                                             \
    typedef float vec_f32 __attribute__((vector_size(4 * (lanes))));                               \
    typedef uint32_t vec_u32 __attribute__((vector_size(4 * (lanes))));                            \
    typedef int32_t vec_i32 __attribute__((vector_size(4 * (lanes))))

#include LANES_HEADER

INLINE vec_f32 vec_load(const float *source)
{
    vec_f32 value;
    memcpy(&value, source, sizeof value);
    return value;
}

INLINE void vec_store(float *destination, vec_f32 value)
{
    memcpy(destination, &value, sizeof value);
}

// Subtracting zero compiles to a plain broadcast; adding zero would need an arithmetic instruction.
INLINE vec_f32 vec_broadcast(float value)
{
    return value - (vec_f32){0};
}

INLINE vec_f32 vec_to_float(vec_i32 value)
{
    return __builtin_convertvector(value, vec_f32);
}

INLINE vec_f32 vec_abs(vec_f32 value)
{
    return (vec_f32)((vec_i32)value & INT32_MAX);
}

// Returns {0, 1, 2, ...}.
INLINE vec_f32 vec_get_lane_offsets(void)
{
    static const float offsets[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vec_load(offsets);
}

#endif
