// Scalar reference measurements of signals, independent of the code under test.
#ifndef VOLTEX_TESTS_UNIT_MEASURE_H
#define VOLTEX_TESTS_UNIT_MEASURE_H

#include <complex.h>
#include <math.h>
#include <stddef.h>

#undef I // libmysofa has a field of this name

// Returns the discrete-time Fourier transform of `samples` at one frequency.
static inline double complex compute_dtft(const float *samples, size_t frames,
                                          double cycles_per_frame)
{
    double complex twiddle = cexp(-2 * M_PI * _Complex_I * cycles_per_frame);
    double real = 0;
    double imaginary = 0;
    for (size_t frame = frames; frame-- > 0;) {
        double next_real = real * creal(twiddle) - imaginary * cimag(twiddle) + samples[frame];
        imaginary = real * cimag(twiddle) + imaginary * creal(twiddle);
        real = next_real;
    }
    return real + _Complex_I * imaginary;
}

// Fills `samples` with a sine wave of amplitude 0.5.
static inline void make_tone(float *samples, size_t frames, double cycles_per_frame)
{
    for (size_t frame = 0; frame < frames; frame++)
        samples[frame] = (float)(0.5 * sin(2 * M_PI * cycles_per_frame * (double)frame));
}

// Returns the peak level above 2 kHz in dBFS, for a sample rate of 48 kHz.
static inline double measure_click_db(const float *samples, size_t frames)
{
    constexpr int HALF_LENGTH = 100;
    double taps[HALF_LENGTH + 1];
    for (int tap = 1; tap <= HALF_LENGTH; tap++) {
        double angle = M_PI * tap / HALF_LENGTH;
        taps[tap] =
            sin(M_PI * tap / 12) / (M_PI * tap) * (0.42 + cos(angle) / 2 + 0.08 * cos(2 * angle));
    }
    double peak = 0;
    for (size_t frame = 3 * HALF_LENGTH; frame + HALF_LENGTH < frames; frame++) {
        double high_passed = samples[frame] * (1 - 1.0 / 12);
        for (size_t tap = 1; tap <= HALF_LENGTH; tap++)
            high_passed -= taps[tap] * (samples[frame - tap] + samples[frame + tap]);
        peak = fmax(peak, fabs(high_passed));
    }
    return 20 * log10(peak);
}

#endif
