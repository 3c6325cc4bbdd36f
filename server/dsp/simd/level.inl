// Kernels that measure a signal's level and quantize it to 16 bits.
#include "dsp/simd/lanes_filter.h"
#include "protocol/support/macros.h"

#include <math.h>

// Added to the peak, so that the scale factor of a near-silent signal cannot overflow.
static constexpr float MIN_PEAK = 1e-30F;

static float measure_energy(const float *source, size_t frames)
{
    vec_f32 sums = {0};
    size_t frame = 0;
    for (; frame + LANES <= frames; frame += LANES)
        sums += vec_load(source + frame) * vec_load(source + frame);
    float sum = 0;
    for (; frame < frames; frame++)
        sum += source[frame] * source[frame];
    for (size_t lane = 0; lane < LANES; lane++)
        sum += sums[lane];
    return sum;
}

// `frames` must be at least LANES. The last vector overlaps the previous one, which avoids a scalar
// tail loop.
INLINE vec_f32 measure_peak_vectorised(const float *source, size_t frames)
{
    const float *last = source + frames - LANES;
    vec_f32 even = vec_abs(vec_load(last));
    vec_f32 odd = vec_abs(vec_load(frames >= 2 * LANES ? last - LANES : source));
    for (; source + LANES < last; source += 2 * LANES) {
        even = vec_max(even, vec_abs(vec_load(source)));
        odd = vec_max(odd, vec_abs(vec_load(source + LANES)));
    }
    return vec_reduce_max(vec_max(even, odd));
}

INLINE float measure_peak(const float *source, size_t frames)
{
    if (frames >= LANES)
        return measure_peak_vectorised(source, frames)[0];
    float peak = 0;
    for (size_t frame = 0; frame < frames; frame++)
        peak = MAX(fabsf(source[frame]), peak);
    return peak;
}

INLINE void quantize(const float *source, size_t frames, float factor, int16_t *out)
{
    if (frames < LANES) {
        for (size_t frame = 0; frame < frames; frame++)
            out[frame] = (int16_t)lrintf(source[frame] * factor);
        return;
    }
    for (size_t frame = 0; frame + LANES < frames; frame += LANES)
        vec_store_s16(out + frame, vec_round(vec_load(source + frame) * factor));
    vec_store_s16(out + frames - LANES, vec_round(vec_load(source + frames - LANES) * factor));
}

static float quantize_to_peak(const float *source, size_t frames, int16_t *out)
{
    float peak = measure_peak(source, frames) + MIN_PEAK;
    quantize(source, frames, INT16_MAX / peak, out);
    return peak * (1.0F / INT16_MAX);
}
