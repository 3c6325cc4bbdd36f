// Conversion between samples and spectra. `size` frames, a power of two, have size / 2 + 1 bins
// from 0 Hz to the Nyquist frequency. The caller owns all buffers. These functions allocate, so the
// mixer thread must not call them.
#ifndef VOLTEX_DSP_SPECTRUM_H
#define VOLTEX_DSP_SPECTRUM_H

#include "base/pcm.h"
#include "protocol/support/error.h"

constexpr int SPECTRUM_MIN_SIZE = 32;
constexpr int SPECTRUM_MAX_SIZE = 32768;

[[nodiscard]] bool spectrum_check_size(int64_t size, error_info *error);

// Applies a Hann window. A cosine centred on a bin gives its amplitude, and its phase at frame 0.
void spectrum_measure(const float *samples, uint32_t size, float *magnitudes, float *phases);

// Like spectrum_measure(), for the mean of the clip's channels from frame `start`, zero-padded.
void spectrum_measure_clip(const pcm_data *clip, uint32_t start, uint32_t size, float *magnitudes,
                           float *phases);

// Computes the impulse response of a spectrum, with minimum phase if `phases` is nullptr.
void spectrum_to_impulse(const float *magnitudes, const float *phases, uint32_t size,
                         float *samples);

#endif
