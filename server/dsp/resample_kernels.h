// Parameter types and constants of the resampling kernels in kernels.h. The caller owns all memory.
#ifndef VOLTEX_DSP_RESAMPLE_KERNELS_H
#define VOLTEX_DSP_RESAMPLE_KERNELS_H

#include <stdint.h>

constexpr int FILTER_TAP_GROUP = 16;
// A filter with these tap and phase counts uses the fastest code path.
constexpr int FILTER_SHORT_TAPS = 12;
constexpr int FILTER_SHORT_PHASES = 4096;
constexpr int FILTER_QUADRATIC_TAP = FILTER_SHORT_TAPS / 2 - 2;
constexpr int FILTER_SEGMENT_BITS = 5;
constexpr int FILTER_SEGMENTS = 1 << FILTER_SEGMENT_BITS;
constexpr int RESAMPLE_PREFETCH_BYTES = 3; // per output frame
constexpr int RESAMPLE_PADDING = 64;       // samples past the end that a kernel may read
constexpr int UPSAMPLER_TAPS = 80;
constexpr int UPSAMPLER_HISTORY = UPSAMPLER_TAPS / 2 - 1;
constexpr int UPSAMPLER_ROW_SIZE = UPSAMPLER_TAPS + 8;
constexpr int UPSAMPLER_GROUP = 32;

// Taps that interpolate halfway between two samples. rows[1] is rows[0] shifted by one index.
typedef struct upsampler_2x {
    int16_t rows[2][UPSAMPLER_ROW_SIZE];
    float scale; // gain of a tap whose value is 1
} upsampler_2x;

// Two adjacent taps, as linear functions over each segment of the fractional position. The values
// are cumulative (tap i plus taps i - 2, i - 4 and so on), so rounding cannot change the sum of all
// taps.
typedef struct coefficient_segments {
    int16_t midpoints[FILTER_SEGMENTS][2];
    int16_t deltas[FILTER_SEGMENTS][2]; // change from the midpoint to the end of the segment
} coefficient_segments;

// A polyphase low-pass filter in 16-bit integers. Row p holds the taps for fractional positions
// from p / phases to (p + 1) / phases, zero-padded to a multiple of FILTER_TAP_GROUP.
typedef struct polyphase_filter {
    int16_t *rows;
    coefficient_segments *segments; // evaluate to exactly the taps in `rows`
    uint32_t taps;                  // an even number
    uint32_t phases;                // a power of two
    float scale;                    // gain of a tap whose value is 1
    // Non-zero only in the short filter. The term, times the squared offset within a segment, is
    // added to the value of FILTER_QUADRATIC_TAP and subtracted from the next. This halves the
    // error of linear interpolation.
    int16_t quadratic_term;
    // The upsampler that the caller must first apply to the source, or nullptr.
    const upsampler_2x *upsampler;
} polyphase_filter;

static inline uint32_t filter_get_row_size(const polyphase_filter *lowpass)
{
    return (lowpass->taps + FILTER_TAP_GROUP - 1) / FILTER_TAP_GROUP * FILTER_TAP_GROUP;
}

static inline bool filter_is_short(const polyphase_filter *lowpass)
{
    return lowpass->taps == FILTER_SHORT_TAPS && lowpass->phases == FILTER_SHORT_PHASES;
}

// Returns a copy of the short filter whose sizes are compile-time constants.
static inline polyphase_filter filter_specialize_short(const polyphase_filter *lowpass)
{
    polyphase_filter specialized = *lowpass;
    specialized.taps = FILTER_SHORT_TAPS;
    specialized.phases = FILTER_SHORT_PHASES;
    return specialized;
}

// A read position in a source, in frames as 32.32 fixed point. After each output frame, `step` is
// added to `position`, and then `step_delta` to `step`.
typedef struct resample_cursor {
    uint64_t position;
    int64_t step;
    int64_t step_delta;
} resample_cursor;

#endif
