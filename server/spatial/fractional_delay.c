#include "spatial/fractional_delay.h"

#include "spatial/toeplitz.h"

#include <math.h>

static constexpr double PASSBAND_HZ = 15500.0;
static constexpr double MAX_PASSBAND_FRACTION = 0.75; // of the Nyquist frequency
// Least-squares weights, relative to the passband. The full band has just enough weight to bound
// the gain above the passband, and 0 Hz has extra weight.
static constexpr double FULL_BAND_WEIGHT = 0.002;
static constexpr double DC_WEIGHT = 10.0;

static double compute_sinc(double x)
{
    return fabs(x) < 1e-9 ? 1 : sin(M_PI * x) / (M_PI * x);
}

// Returns the correlation of two delays that differ by `lag_frames`, over the weighted band.
static double compute_correlation(double lag_frames, double passband_fraction)
{
    return passband_fraction * compute_sinc(passband_fraction * lag_frames) +
           FULL_BAND_WEIGHT * compute_sinc(lag_frames) + DC_WEIGHT;
}

void fractional_delay_design(fractional_delay *self, uint32_t rate)
{
    double passband_fraction = fmin(2 * PASSBAND_HZ / rate, MAX_PASSBAND_FRACTION);
    double autocorrelation[FIR_DELAY_TAPS];
    for (int tap = 0; tap < FIR_DELAY_TAPS; tap++)
        autocorrelation[tap] = compute_correlation(tap, passband_fraction);
    for (int row = 0; row < DELAY_ROWS; row++) {
        double cross_correlation[FIR_DELAY_TAPS];
        double taps[FIR_DELAY_TAPS];
        for (int tap = 0; tap < FIR_DELAY_TAPS; tap++)
            cross_correlation[tap] =
                compute_correlation(tap - (double)row / DELAY_PHASES, passband_fraction);
        toeplitz_solve(autocorrelation, cross_correlation, FIR_DELAY_TAPS, taps);
        for (int tap = 0; tap < FIR_DELAY_TAPS; tap++)
            self->rows[row][tap] = (float)taps[tap];
    }
}
