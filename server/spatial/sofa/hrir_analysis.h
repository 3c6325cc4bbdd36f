// Analysis of head-related impulse responses (HRIRs) into log powers and delays, which can be
// averaged without comb filtering, and synthesis of filters from those. An hrir_analyzer owns the
// FFT plans and scratch buffers, and is for one thread.
#ifndef VOLTEX_SPATIAL_SOFA_HRIR_ANALYSIS_H
#define VOLTEX_SPATIAL_SOFA_HRIR_ANALYSIS_H

#include "spatial/hrtf_table.h"

#include <kiss_fftr.h>

constexpr int HRIR_FFT_SIZE = 512; // at HRTF_TABLE_RATE
constexpr int HRIR_BIN_COUNT = HRIR_FFT_SIZE / 2 + 1;

constexpr float HRIR_BIN_HZ = (float)HRTF_TABLE_RATE / HRIR_FFT_SIZE;

typedef struct hrtf_measurement {
    float log_powers[EAR_COUNT][HRIR_BIN_COUNT]; // natural logarithms
    // Two estimates of how much the left ear lags the right, in frames at HRTF_TABLE_RATE.
    float low_frequency_delay;
    float onset_delay;
} hrtf_measurement;

typedef struct hrir_analyzer {
    float rate;
    size_t input_fft_size; // gives bins that are HRIR_BIN_HZ apart at `rate`
    float *samples;
    kiss_fft_cpx *bins;
    kiss_fftr_cfg input_fft;
    kiss_fftr_cfg forward_fft;
    kiss_fftr_cfg inverse_fft;
} hrir_analyzer;

void hrir_analyzer_init(hrir_analyzer *self, float rate);
void hrir_analyzer_free(hrir_analyzer *self);

// Analyses two impulse responses at the analyzer's rate. `left` has an additional `delay` in
// frames.
void hrir_measure(hrir_analyzer *analyzer, const float *left, const float *right, size_t frames,
                  float delay, hrtf_measurement *out);

void hrir_add_measurement(hrtf_measurement *sum, const hrtf_measurement *other, float weight);

// Averages `powers` over a band that is `octaves` wide around each bin.
void hrir_smooth_powers(const float *powers, float octaves, float *smoothed);

// Computes the taps and the delay of one cell of an hrtf_table.
void hrir_fit_filters(const hrir_analyzer *analyzer, const hrtf_measurement *measurement,
                      int16_t taps[EAR_COUNT][HRTF_TABLE_TAPS], float *delay);

#endif
