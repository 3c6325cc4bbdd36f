#include "dsp/filter_design.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>

static constexpr float HEADROOM = 0.97F; // margin for rounding in sums that must not overflow

static constexpr int PROTOTYPE_POINTS = 4096;

// One half of a symmetric impulse response, sampled uniformly from its centre to its end.
typedef struct prototype_filter {
    float points[PROTOTYPE_POINTS + 1];
} prototype_filter;

// Writes to `row` the taps for the fractional position `fraction`, normalised to a sum of 1.
// Returns the sum of their magnitudes.
static float compute_exact_row(const prototype_filter *prototype, uint32_t taps, float fraction,
                               float *row)
{
    const float *points = prototype->points;
    float centre = (float)taps / 2 - 1 + fraction;
    float points_per_tap = 2.0F * PROTOTYPE_POINTS / (float)taps;
    float sum = 0;
    float magnitude = 0;
    for (uint32_t tap = 0; tap < taps; tap++) {
        float position = fabsf((float)tap - centre) * points_per_tap;
        int point = position < PROTOTYPE_POINTS ? (int)position : PROTOTYPE_POINTS - 1;
        row[tap] = points[point] + (points[point + 1] - points[point]) * (position - (float)point);
        sum += row[tap];
        magnitude += fabsf(row[tap]);
    }
    for (uint32_t tap = 0; tap < taps; tap++)
        row[tap] /= sum;
    return magnitude / sum;
}

// One segment of the piecewise-linear function of every tap, as in coefficient_segments.
typedef struct fitted_segment {
    int32_t midpoints[FILTER_MAX_TAPS];
    int32_t deltas[FILTER_MAX_TAPS];
} fitted_segment;

// Fits a line through the segment's two Gauss points, which minimises the squared error over it.
static void fit_segment(const prototype_filter *prototype, uint32_t taps, float centre,
                        float half_width, float scale, fitted_segment *segment)
{
    const float gauss_point = 0.57735027F;
    float first_row[FILTER_MAX_TAPS];
    float second_row[FILTER_MAX_TAPS];
    compute_exact_row(prototype, taps, centre - gauss_point * half_width, first_row);
    compute_exact_row(prototype, taps, centre + gauss_point * half_width, second_row);
    float midpoints[2] = {0};
    float deltas[2] = {0};
    for (uint32_t tap = 0; tap < taps; tap++) {
        midpoints[tap % 2] += (second_row[tap] + first_row[tap]) * (scale / 2);
        deltas[tap % 2] += (second_row[tap] - first_row[tap]) * (scale / 2 / gauss_point);
        segment->midpoints[tap] = (int32_t)lrintf(midpoints[tap % 2]);
        segment->deltas[tap] = (int32_t)lrintf(deltas[tap % 2]);
    }
}

// Makes the last two cumulative taps sum to `scale` at every phase. Their rounding errors cancel
// unless a value is exactly halfway between integers, so such deltas are incremented.
static void balance_segment(uint32_t taps, int32_t phases, float scale, fitted_segment *segment)
{
    int32_t *delta = &segment->deltas[taps - 2];
    *delta += (*delta & (phases - 1)) == phases / 2;
    segment->deltas[taps - 1] = -*delta;
    segment->midpoints[taps - 1] = (int32_t)scale - segment->midpoints[taps - 2];
}

// Multiplies by `fraction` in Q15 format (32768 is 1), with the same rounding as the SIMD kernel.
static int32_t multiply_q15(int32_t value, int32_t fraction)
{
    return (value * fraction + 0x4000) >> 15;
}

// `offset` is the position in the segment in Q15 format: 0 at the centre and 1 at the end.
static void write_row(const fitted_segment *segment, const polyphase_filter *lowpass,
                      int32_t offset, int16_t *row)
{
    uint32_t taps = lowpass->taps;
    int32_t totals[2 + FILTER_MAX_TAPS];
    totals[0] = totals[1] = 0;
    for (uint32_t tap = 0; tap < taps; tap++)
        totals[tap + 2] = segment->midpoints[tap] + multiply_q15(segment->deltas[tap], offset);
    totals[2 + FILTER_QUADRATIC_TAP] +=
        multiply_q15(lowpass->quadratic_term, multiply_q15(offset, offset));
    totals[3 + FILTER_QUADRATIC_TAP] +=
        multiply_q15(-lowpass->quadratic_term, multiply_q15(offset, offset));
    for (uint32_t tap = 0; tap < taps; tap++)
        row[tap] = (int16_t)(totals[tap + 2] - totals[tap]);
}

// `curvature` times the four samples from FILTER_QUADRATIC_TAP, with signs + - - +, approximates
// the signal's second derivative.
static polyphase_filter design_polyphase(const prototype_filter *prototype, uint32_t taps,
                                         uint32_t phases, float curvature)
{
    assert(taps >= FILTER_SHORT_TAPS && taps <= FILTER_MAX_TAPS);
    // Use the largest scale at which each tap fits 16 bits and any dot product fits 32 bits.
    float exact[FILTER_MAX_TAPS];
    float magnitude = compute_exact_row(prototype, taps, 0.5F, exact);
    magnitude = fmaxf(magnitude, compute_exact_row(prototype, taps, 0, exact));
    float scale = floorf(HEADROOM * fminf(INT16_MAX / exact[taps / 2 - 1], UINT16_MAX / magnitude));

    polyphase_filter lowpass = {.taps = taps, .phases = phases, .scale = 1 / scale};
    int16_t *row = lowpass.rows =
        memory_allocate_aligned(phases, filter_get_row_size(&lowpass) * sizeof *row);
    lowpass.segments = memory_allocate_aligned(taps / 2, sizeof(coefficient_segments));
    int32_t phases_per_segment = (int32_t)(phases / FILTER_SEGMENTS);
    float half_width = 0.5F / FILTER_SEGMENTS;
    lowpass.quadratic_term = (int16_t)lrintf(curvature * half_width * half_width / 2 * scale);
    for (uint32_t segment_index = 0; segment_index < FILTER_SEGMENTS; segment_index++) {
        fitted_segment segment;
        fit_segment(prototype, taps, (float)(2 * segment_index + 1) * half_width, half_width, scale,
                    &segment);
        balance_segment(taps, phases_per_segment, scale, &segment);
        segment.midpoints[FILTER_QUADRATIC_TAP] -=
            (lowpass.quadratic_term + 1) / 3; // 1/3 is the mean of offset^2
        segment.midpoints[FILTER_QUADRATIC_TAP + 1] += (lowpass.quadratic_term + 1) / 3;
        for (int32_t phase = 0; phase < phases_per_segment;
             phase++, row += filter_get_row_size(&lowpass))
            write_row(&segment, &lowpass,
                      (2 * phase + 1 - phases_per_segment) * (0x8000 / phases_per_segment), row);
        for (uint32_t tap = 0; tap < taps; tap++) {
            lowpass.segments[tap / 2].midpoints[segment_index][tap % 2] =
                (int16_t)segment.midpoints[tap];
            lowpass.segments[tap / 2].deltas[segment_index][tap % 2] = (int16_t)segment.deltas[tap];
        }
    }
    return lowpass;
}

// `gains` is the frequency response at multiples of 1 / FILTER_SHORT_TAPS cycles per sample; higher
// multiples are 0. The values are a minimax fit for frequencies up to 15 kHz at 44 kHz, with 0.11
// dB of passband ripple and 78 dB of image rejection. A Kaiser window needs 16 taps for the same.
polyphase_filter filter_design_short(void)
{
    static const double gains[] = {1,         1.0004133, 0.9923393, 0.9956354,
                                   0.9975144, 0.7210354, 0.2550120, 0.0272699};
    prototype_filter prototype;
    for (int point = 0; point <= PROTOTYPE_POINTS; point++) {
        double cosine = cos(M_PI * point / PROTOTYPE_POINTS);
        double cosines[2] = {1, cosine};
        double sum = gains[0];
        for (size_t i = 1; i < COUNT_OF(gains); i++) {
            sum += 2 * gains[i] * cosines[i % 2];
            cosines[(i + 1) % 2] = 2 * cosine * cosines[i % 2] - cosines[(i + 1) % 2];
        }
        prototype.points[point] = (float)sum;
    }
    const float curvature_at_15_khz = 1.27F;
    return design_polyphase(&prototype, FILTER_SHORT_TAPS, FILTER_SHORT_PHASES,
                            curvature_at_15_khz);
}

static double compute_bessel_i0(double x)
{
    double sum = 1;
    double term = 1;
    for (int k = 1; term > 1e-9 * sum; k++) {
        term *= x * x / (4.0 * k * k);
        sum += term;
    }
    return sum;
}

// `offset` is 0 at the centre of the window and 1 at its end. It must not be 0.
static float compute_kaiser_sinc(uint32_t taps, double cutoff, double beta, double offset)
{
    double time = offset * taps / 2;
    double window = compute_bessel_i0(beta * sqrt(1 - offset * offset));
    return (float)(window * sin(2 * M_PI * cutoff * time) / (M_PI * time));
}

polyphase_filter filter_design_kaiser(uint32_t taps, uint32_t phases, double cutoff, double beta)
{
    prototype_filter prototype;
    prototype.points[0] = (float)(2 * cutoff * compute_bessel_i0(beta));
    for (int point = 1; point <= PROTOTYPE_POINTS; point++)
        prototype.points[point] =
            compute_kaiser_sinc(taps, cutoff, beta, (double)point / PROTOTYPE_POINTS);
    return design_polyphase(&prototype, taps, phases, 0);
}

upsampler_2x filter_design_upsampler(void)
{
    const double beta = 7.86;
    float exact[UPSAMPLER_TAPS];
    float sum = 0;
    float magnitude = 0;
    for (int tap = 0; tap < UPSAMPLER_TAPS; tap++) {
        exact[tap] =
            compute_kaiser_sinc(UPSAMPLER_TAPS, 0.5, beta, (2.0 * tap + 1) / UPSAMPLER_TAPS - 1);
        sum += exact[tap];
        magnitude += fabsf(exact[tap]);
    }
    float scale = floorf(HEADROOM * UINT16_MAX * sum / magnitude);
    upsampler_2x upsampler = {.scale = 1 / scale};
    // Rounding the running sum shapes the quantization error away from low frequencies.
    float total = 0;
    for (int tap = 0; tap < UPSAMPLER_TAPS; tap++) {
        long previous_total = lrintf(total);
        total += exact[tap] * scale / sum;
        upsampler.rows[0][tap] = upsampler.rows[1][tap + 1] =
            (int16_t)(lrintf(total) - previous_total);
    }
    return upsampler;
}

void filter_release(polyphase_filter *lowpass)
{
    memory_free_aligned(lowpass->rows);
    memory_free_aligned(lowpass->segments);
}
