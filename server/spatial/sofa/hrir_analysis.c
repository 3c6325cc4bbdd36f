#include "spatial/sofa/hrir_analysis.h"

#include "base/memory.h"
#include "spatial/toeplitz.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static constexpr int FIT_ITERATIONS = 4;

static constexpr float ONSET_THRESHOLD = 0.2F; // as a fraction of the peak
static constexpr float PRE_ONSET_SECONDS = 0.001F;
// Measurements contain mostly noise above this frequency.
static constexpr float MAX_FREQUENCY_HZ = 18000.0F;
// The ear is sensitive to the interaural phase up to this frequency.
static constexpr float LOW_FREQUENCY_CUTOFF_HZ = 1500.0F;
static constexpr float SMOOTHING_OCTAVES = 0.12F;
// The interaural delay is the low-frequency delay, moved toward the onset delay by at most this
// many frames.
static constexpr float MAX_ONSET_CORRECTION = 0.7F;

void hrir_analyzer_init(hrir_analyzer *self, float rate)
{
    size_t size = 2 * (size_t)lrintf(rate / HRIR_BIN_HZ / 2);
    *self = (hrir_analyzer){rate,
                            size,
                            memory_allocate(size, sizeof(float)),
                            memory_allocate(size / 2 + 1, sizeof(kiss_fft_cpx)),
                            kiss_fftr_alloc((int)size, 0, nullptr, nullptr),
                            kiss_fftr_alloc(HRIR_FFT_SIZE, 0, nullptr, nullptr),
                            kiss_fftr_alloc(HRIR_FFT_SIZE, 1, nullptr, nullptr)};
    if (!self->input_fft || !self->forward_fft || !self->inverse_fft)
        abort_out_of_memory();
}

void hrir_analyzer_free(hrir_analyzer *self)
{
    free(self->samples);
    free(self->bins);
    kiss_fftr_free(self->input_fft);
    kiss_fftr_free(self->forward_fft);
    kiss_fftr_free(self->inverse_fft);
}

static float compute_power(kiss_fft_cpx bin)
{
    return bin.r * bin.r + bin.i * bin.i;
}

static float find_onset(const float *samples, size_t frames)
{
    float threshold = 0;
    for (size_t frame = 0; frame < frames; frame++)
        threshold = fmaxf(threshold, ONSET_THRESHOLD * fabsf(samples[frame]));
    float previous_level = 0;
    for (size_t frame = 0; frame < frames; frame++) {
        float level = fabsf(samples[frame]);
        if (level > threshold)
            return (float)frame - (level - threshold) / (level - previous_level);
        previous_level = level;
    }
    return 0;
}

// Returns the lag of the peak of the low-pass filtered cross-correlation near `expected_delay`.
static float compute_low_frequency_delay(const hrir_analyzer *analyzer,
                                         kiss_fft_cpx spectra[EAR_COUNT][HRIR_BIN_COUNT],
                                         float expected_delay)
{
    kiss_fft_cpx cross[HRIR_BIN_COUNT];
    for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++) {
        kiss_fft_cpx a = spectra[0][bin];
        kiss_fft_cpx b = spectra[1][bin];
        float rolloff = powf((float)bin * HRIR_BIN_HZ / LOW_FREQUENCY_CUTOFF_HZ, 8);
        float weight = 1 / ((1 + rolloff) * (1 + rolloff));
        cross[bin] =
            (kiss_fft_cpx){(a.r * b.r + a.i * b.i) * weight, (a.i * b.r - a.r * b.i) * weight};
    }
    float correlation[HRIR_FFT_SIZE];
    kiss_fftri(analyzer->inverse_fft, cross, correlation);
    const unsigned index_mask = HRIR_FFT_SIZE - 1;
    const int max_lag = HRTF_TABLE_MAX_DELAY / 2;
    int centre = (int)lrintf(expected_delay);
    int peak_lag = centre;
    for (int lag = centre - max_lag; lag <= centre + max_lag; lag++)
        peak_lag =
            correlation[(unsigned)lag & index_mask] > correlation[(unsigned)peak_lag & index_mask]
                ? lag
                : peak_lag;
    float before = correlation[(unsigned)(peak_lag - 1) & index_mask];
    float after = correlation[(unsigned)(peak_lag + 1) & index_mask];
    float curvature = before + after - 2 * correlation[(unsigned)peak_lag & index_mask];
    return (float)peak_lag +
           (curvature < 0 ? fmaxf(-1, fminf(1, (before - after) / (2 * curvature))) : 0);
}

void hrir_smooth_powers(const float *powers, float octaves, float *smoothed)
{
    float relative_half_width = exp2f(octaves / 2) - 1;
    for (int bin = 0; bin < HRIR_BIN_COUNT; bin++) {
        float half_width = (float)bin * relative_half_width + 0.5F;
        float sum = 0;
        float total_weight = 0;
        for (int other_bin = bin - (int)(half_width + 0.5F);
             other_bin <= bin + (int)(half_width + 0.5F); other_bin++) {
            float weight = half_width + 0.5F - (float)abs(other_bin - bin);
            weight = MIN(weight, 1);
            if (other_bin >= 0 && other_bin < HRIR_BIN_COUNT) {
                sum += powers[other_bin] * weight;
                total_weight += weight;
            }
        }
        smoothed[bin] = sum / total_weight;
    }
}

void hrir_measure(hrir_analyzer *analyzer, const float *left, const float *right, size_t frames,
                  float delay, hrtf_measurement *out)
{
    const float onsets[] = {find_onset(left, frames), find_onset(right, frames)};
    size_t first =
        (size_t)fmaxf(fminf(onsets[0], onsets[1]) - PRE_ONSET_SECONDS * analyzer->rate, 0);
    size_t count = MIN(frames - first, analyzer->input_fft_size);
    size_t max_bin = (size_t)(fminf(MAX_FREQUENCY_HZ, 0.46F * analyzer->rate) / HRIR_BIN_HZ);
    kiss_fft_cpx spectra[EAR_COUNT][HRIR_BIN_COUNT] = {0};
    for (size_t ear = 0; ear < EAR_COUNT; ear++) {
        memset(analyzer->samples, 0, analyzer->input_fft_size * sizeof(float));
        memcpy(analyzer->samples, (ear ? right : left) + first, count * sizeof(float));
        kiss_fftr(analyzer->input_fft, analyzer->samples, analyzer->bins);
        memcpy(spectra[ear], analyzer->bins, (max_bin + 1) * sizeof(kiss_fft_cpx));
        float powers[HRIR_BIN_COUNT];
        // Bins above `max_bin` repeat the last 8 valid bins.
        for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++)
            powers[bin] = compute_power(analyzer->bins[bin <= max_bin ? bin : max_bin - bin % 8]);
        hrir_smooth_powers(powers, SMOOTHING_OCTAVES, out->log_powers[ear]);
        for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++)
            out->log_powers[ear][bin] = logf(out->log_powers[ear][bin] + 1e-12F);
    }
    float rate_ratio = HRTF_TABLE_RATE / analyzer->rate;
    float onset_delay = (onsets[0] - onsets[1]) * rate_ratio;
    float expected_delay =
        fabsf(onset_delay + delay * rate_ratio) < HRTF_TABLE_MAX_DELAY ? onset_delay : 0;
    out->onset_delay = onset_delay + delay * rate_ratio;
    out->low_frequency_delay =
        compute_low_frequency_delay(analyzer, spectra, expected_delay) + delay * rate_ratio;
}

void hrir_add_measurement(hrtf_measurement *sum, const hrtf_measurement *other, float weight)
{
    for (size_t ear = 0; ear < EAR_COUNT; ear++) {
        for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++)
            sum->log_powers[ear][bin] += other->log_powers[ear][bin] * weight;
    }
    sum->low_frequency_delay += other->low_frequency_delay * weight;
    sum->onset_delay += other->onset_delay * weight;
}

// Computes the minimum phase by folding the cepstrum, and stores it in `spectrum` as unit phasors.
static void compute_minimum_phase(const hrir_analyzer *analyzer, const float *log_powers,
                                  kiss_fft_cpx *spectrum)
{
    float cepstrum[HRIR_FFT_SIZE];
    for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++)
        spectrum[bin] = (kiss_fft_cpx){log_powers[bin] / HRIR_FFT_SIZE, 0};
    kiss_fftri(analyzer->inverse_fft, spectrum, cepstrum);
    memset(cepstrum + HRIR_FFT_SIZE / 2, 0, sizeof cepstrum / 2);
    kiss_fftr(analyzer->forward_fft, cepstrum, spectrum);
    for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++)
        spectrum[bin] = (kiss_fft_cpx){cosf(spectrum[bin].i), sinf(spectrum[bin].i)};
}

static void compute_first_lags(const hrir_analyzer *analyzer, const kiss_fft_cpx *spectrum,
                               double *lags)
{
    float all_lags[HRIR_FFT_SIZE];
    kiss_fftri(analyzer->inverse_fft, spectrum, all_lags);
    for (size_t lag = 0; lag < HRTF_TABLE_TAPS; lag++)
        lags[lag] = all_lags[lag];
}

// Fits `taps` by least squares on the relative error, with equal weight per octave. Each iteration
// keeps the phases of the previous one, so that the few taps only have to match the magnitudes.
static void fit_ear(const hrir_analyzer *analyzer, const float *log_powers,
                    float taps[HRIR_FFT_SIZE], kiss_fft_cpx *spectrum)
{
    float powers[HRIR_BIN_COUNT];
    float smoothed_powers[HRIR_BIN_COUNT];
    for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++)
        powers[bin] = expf(log_powers[bin]);
    hrir_smooth_powers(powers, 1.0F / 3, smoothed_powers);
    kiss_fft_cpx weights[HRIR_BIN_COUNT];
    for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++) {
        float frequency_hz = (float)bin * HRIR_BIN_HZ;
        float importance = frequency_hz < 400 ? 0.25F : frequency_hz > 15000 ? 0.3F : 1;
        weights[bin] = (kiss_fft_cpx){
            importance / (fmaxf(frequency_hz, 400) * (smoothed_powers[bin] + 1e-4F)), 0};
    }
    double autocorrelation[HRTF_TABLE_TAPS];
    compute_first_lags(analyzer, weights, autocorrelation);
    compute_minimum_phase(analyzer, log_powers, spectrum);
    for (size_t iteration = 0; iteration < FIT_ITERATIONS; iteration++) {
        for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++) {
            float scale =
                weights[bin].r * sqrtf(powers[bin] / (compute_power(spectrum[bin]) + 1e-20F));
            spectrum[bin] = (kiss_fft_cpx){spectrum[bin].r * scale, spectrum[bin].i * scale};
        }
        double cross_correlation[HRTF_TABLE_TAPS];
        double solution[HRTF_TABLE_TAPS];
        compute_first_lags(analyzer, spectrum, cross_correlation);
        toeplitz_solve(autocorrelation, cross_correlation, HRTF_TABLE_TAPS, solution);
        for (size_t tap = 0; tap < HRIR_FFT_SIZE; tap++)
            taps[tap] = tap < HRTF_TABLE_TAPS ? (float)solution[tap] : 0;
        kiss_fftr(analyzer->forward_fft, taps, spectrum);
    }
}

static float limit_magnitude(float value, float max_magnitude)
{
    return fmaxf(-max_magnitude, fminf(value, max_magnitude));
}

void hrir_fit_filters(const hrir_analyzer *analyzer, const hrtf_measurement *measurement,
                      int16_t taps[EAR_COUNT][HRTF_TABLE_TAPS], float *delay)
{
    kiss_fft_cpx spectra[EAR_COUNT][HRIR_BIN_COUNT];
    float onsets[EAR_COUNT];
    for (size_t ear = 0; ear < EAR_COUNT; ear++) {
        float exact[HRIR_FFT_SIZE];
        fit_ear(analyzer, measurement->log_powers[ear], exact, spectra[ear]);
        onsets[ear] = find_onset(exact, HRTF_TABLE_TAPS);
        for (size_t tap = 0; tap < HRTF_TABLE_TAPS; tap++)
            taps[ear][tap] =
                (int16_t)lrintf(limit_magnitude(exact[tap] * HRTF_TABLE_UNITY_GAIN, INT16_MAX));
    }
    // Subtract the delay that the fitted filters already have.
    float low_frequency_delay =
        measurement->low_frequency_delay - compute_low_frequency_delay(analyzer, spectra, 0);
    float onset_delay = measurement->onset_delay - (onsets[0] - onsets[1]);
    *delay = limit_magnitude(
        low_frequency_delay +
            limit_magnitude((onset_delay - low_frequency_delay) / 2, MAX_ONSET_CORRECTION),
        HRTF_TABLE_MAX_DELAY);
}
