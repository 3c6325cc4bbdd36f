// Designs the low-pass coefficient tables that the resampling kernels read. The caller releases
// each polyphase_filter with filter_release(). These functions allocate; call them on the control
// thread.
#ifndef VOLTEX_DSP_FILTER_DESIGN_H
#define VOLTEX_DSP_FILTER_DESIGN_H

#include "dsp/resample_kernels.h"

constexpr int FILTER_MAX_TAPS = 1024;

// Designs the filter for a full-band clip played at up to 56,000 source samples per second.
polyphase_filter filter_design_short(void);

// Designs a Kaiser-windowed sinc. `cutoff` is in cycles per sample. `phases` is a power of two from
// 4 * FILTER_SEGMENTS to FILTER_SHORT_PHASES.
polyphase_filter filter_design_kaiser(uint32_t taps, uint32_t phases, double cutoff, double beta);

// Designs the 2x upsampler. Its error is 80 dB down for frequencies up to 15/32 of the sample rate.
upsampler_2x filter_design_upsampler(void);

void filter_release(polyphase_filter *lowpass);

#endif
