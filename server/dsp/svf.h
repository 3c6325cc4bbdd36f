// A state-variable filter with trapezoidal integrators. The filter has the responses of the Audio
// EQ Cookbook's biquads, but stays precise at low frequencies and stable under modulation. The
// caller owns the two state values. Any thread may call these functions.
#ifndef VOLTEX_DSP_SVF_H
#define VOLTEX_DSP_SVF_H

#include "dsp/kernels.h"

typedef struct svf {
    double tuning;  // tan(pi * frequency / rate)
    double damping; // 1 / Q
    // The output is the sum of the input, band-pass and low-pass signals with these gains.
    double input_gain, bandpass_gain, lowpass_gain;
} svf;

// Clamps `frequency` to just below the Nyquist frequency.
double svf_compute_tuning(double frequency, double rate);

static inline double svf_process_sample(const svf *coefficients, double *state, double sample)
{
    double tuning = coefficients->tuning;
    double scale = 1 / (1 + tuning * (tuning + coefficients->damping));
    double bandpass = scale * state[0] + scale * tuning * (sample - state[1]);
    double lowpass = state[1] + tuning * bandpass;
    state[0] = 2 * bandpass - state[0];
    state[1] = 2 * lowpass - state[1];
    return coefficients->input_gain * sample + coefficients->bandpass_gain * bandpass +
           coefficients->lowpass_gain * lowpass;
}

// Filters `samples` in place, interpolating the coefficients linearly between `from` and `to`.
void svf_process_ramp(const svf *from, const svf *to, float *state, float *samples, size_t frames);

// Converts `coefficients` to the form that kernels.apply_block_filter() takes. Both use the same
// state.
void svf_make_block_filter(const svf *coefficients, block_filter *matrices);

// Returns an upper bound on the frames in which the impulse response decays by 140 dB.
double svf_compute_tail_frames(const svf *coefficients);

#endif
