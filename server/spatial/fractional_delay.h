// Short FIR filters for any non-negative delay, with no added latency. The taps are continuous in
// the delay, and integer delays are exact. The caller owns the table, and any thread may read it.
#ifndef VOLTEX_SPATIAL_FRACTIONAL_DELAY_H
#define VOLTEX_SPATIAL_FRACTIONAL_DELAY_H

#include "dsp/kernels.h"

constexpr int DELAY_PHASES = 32;
constexpr int DELAY_LEADING_TAPS =
    FIR_DELAY_TAPS / 2 - 1; // taps before the delay point, if it is long enough
constexpr int DELAY_ROWS = (DELAY_LEADING_TAPS + 1) * DELAY_PHASES + 1;

typedef struct fractional_delay {
    float rows[DELAY_ROWS][FIR_DELAY_TAPS];
} fractional_delay;

void fractional_delay_design(fractional_delay *self, uint32_t rate);

// Writes FIR_DELAY_TAPS values to `taps`. Returns the integer part of `delay_frames` that the
// caller must apply in addition.
static inline uint32_t fractional_delay_get_taps(const fractional_delay *self, float delay_frames,
                                                 float *restrict taps)
{
    uint32_t integer_delay =
        delay_frames > DELAY_LEADING_TAPS ? (uint32_t)delay_frames - DELAY_LEADING_TAPS : 0;
    float position = (delay_frames - (float)integer_delay) * DELAY_PHASES;
    uint32_t row = (uint32_t)position;
    float fraction = position - (float)row;
    for (size_t tap = 0; tap < FIR_DELAY_TAPS; tap++)
        taps[tap] = self->rows[row][tap] * (1 - fraction) + self->rows[row + 1][tap] * fraction;
    return integer_delay;
}

#endif
