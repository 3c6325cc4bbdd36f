// Parameter types and constants of the per-voice filter kernels in kernels.h. The caller owns all
// memory.
#ifndef VOLTEX_DSP_FILTER_KERNELS_H
#define VOLTEX_DSP_FILTER_KERNELS_H

#include <stdint.h>

// Consecutive samples of one channel, each to be multiplied by `gain + slope * frame`.
typedef struct mono_run {
    const void *samples;
    bool is_s16; // int16_t if true, float otherwise
    float gain;
    float slope;
} mono_run;

constexpr int FIR_TAP_GROUP = 48;
constexpr int FIR_MAX_TAPS = 8 * FIR_TAP_GROUP;
constexpr int FIR_MAX_HISTORY = 2 * FIR_MAX_TAPS;
constexpr int FIR_MAX_RUN = 1024;
constexpr int FIR_PADDING = 32; // elements after the packed samples that kernels may access
constexpr int FIR_MAX_ROWS = 8;
constexpr int FIR_DELAY_TAPS = 8;

// Input of fir_design(): a weighted sum of rows, plus an impulse, convolved with a short delay
// filter. The rows and the result are time-reversed. The first FIR_DELAY_TAPS values of each row
// must be 0.
typedef struct fir_design_params {
    const int16_t *rows[FIR_MAX_ROWS];
    float weights[FIR_MAX_ROWS];
    uint32_t row_count;
    float impulse_gain;
    const float *delay_taps; // FIR_DELAY_TAPS taps, not time-reversed, or nullptr
} fir_design_params;

#endif
