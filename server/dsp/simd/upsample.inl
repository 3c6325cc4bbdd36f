// The 2x upsampling kernel. A lane holds two adjacent samples, so one load serves the midpoints
// after both; the second uses taps that are shifted by one index.
#include "dsp/simd/lanes_filter.h"

static constexpr int UPSAMPLER_VECTORS = UPSAMPLER_GROUP / 2 / LANES;
// Independent accumulators hide the latency of the multiply-add.
static constexpr int UPSAMPLER_ACCUMULATORS = 4;

INLINE vec_i32 load_pairs(const int16_t *source)
{
    vec_i32 pairs;
    memcpy(&pairs, source, sizeof pairs);
    return pairs;
}

INLINE vec_i32 broadcast_pair(const int16_t *source)
{
    int32_t pair;
    memcpy(&pair, source, sizeof pair);
    return (vec_i32){0} + pair;
}

INLINE void interpolate_midpoints(const int16_t *source, const upsampler_2x *upsampler,
                                  int32_t midpoints[2][UPSAMPLER_GROUP / 2])
{
    const size_t interleave = UPSAMPLER_ACCUMULATORS / UPSAMPLER_VECTORS;
    vec_i32 sums[2][UPSAMPLER_ACCUMULATORS] = {0};
    _Pragma("GCC unroll 1") for (size_t first = 0; first < UPSAMPLER_ROW_SIZE;
                                 first += 2 * interleave)
    {
        UNROLLED for (size_t i = 0; i < UPSAMPLER_ACCUMULATORS; i++)
        {
            size_t tap = first + i / UPSAMPLER_VECTORS * 2;
            vec_i32 pairs = load_pairs(source + tap + i % UPSAMPLER_VECTORS * 2 * LANES);
            KEEP_IN_REGISTER(pairs);
            sums[0][i] =
                vec_multiply_add_pairs(sums[0][i], pairs, broadcast_pair(upsampler->rows[0] + tap));
            sums[1][i] =
                vec_multiply_add_pairs(sums[1][i], pairs, broadcast_pair(upsampler->rows[1] + tap));
        }
    }
    UNROLLED for (size_t row = 0; row < 2; row++)
    {
        UNROLLED for (size_t i = UPSAMPLER_VECTORS; i < UPSAMPLER_ACCUMULATORS; i++)
            sums[row][i % UPSAMPLER_VECTORS] += sums[row][i];
        memcpy(midpoints[row], sums[row], sizeof midpoints[row]);
    }
}

static void upsample_2x(const int16_t *source, const upsampler_2x *upsampler, size_t count,
                        float *restrict out)
{
    const float scale = upsampler->scale;
    for (size_t offset = 0; offset < count; offset += UPSAMPLER_GROUP, out += 2 * UPSAMPLER_GROUP) {
        int32_t midpoints[2][UPSAMPLER_GROUP / 2];
        int32_t original_pairs[UPSAMPLER_GROUP / 2];
        interpolate_midpoints(source + offset, upsampler, midpoints);
        memcpy(original_pairs, source + offset + UPSAMPLER_HISTORY, sizeof original_pairs);
        _Pragma("GCC unroll 1") for (size_t i = 0; i < UPSAMPLER_GROUP / 2; i++)
        {
            out[4 * i] = (float)((int32_t)((uint32_t)original_pairs[i] << 16U) >> 16);
            out[4 * i + 1] = (float)midpoints[0][i] * scale;
            out[4 * i + 2] = (float)(original_pairs[i] >> 16);
            out[4 * i + 3] = (float)midpoints[1][i] * scale;
        }
    }
}
