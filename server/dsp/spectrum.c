#include "dsp/spectrum.h"

#include "base/memory.h"
#include "dsp/pcm_sample.h"

#include <kiss_fftr.h>
#include <math.h>
#include <stdlib.h>

// Lower limit on a magnitude, to keep its logarithm finite.
static constexpr float MIN_GAIN = 1e-6F;

static kiss_fftr_cfg create_plan(uint32_t size, bool is_inverse)
{
    kiss_fftr_cfg plan = kiss_fftr_alloc((int)size, is_inverse, nullptr, nullptr);
    if (!plan)
        abort_out_of_memory();
    return plan;
}

static void compute_fft(const float *samples, uint32_t size, kiss_fft_cpx *bins)
{
    kiss_fftr_cfg plan = create_plan(size, false);
    kiss_fftr(plan, samples, bins);
    kiss_fftr_free(plan);
}

static void compute_inverse_fft(const kiss_fft_cpx *bins, uint32_t size, float *samples)
{
    kiss_fftr_cfg plan = create_plan(size, true);
    kiss_fftri(plan, bins, samples);
    kiss_fftr_free(plan);
    for (uint32_t frame = 0; frame < size; frame++)
        samples[frame] /= (float)size;
}

bool spectrum_check_size(int64_t size, error_info *error)
{
    if (size >= SPECTRUM_MIN_SIZE && size <= SPECTRUM_MAX_SIZE && (size & (size - 1)) == 0)
        return true;
    return set_error(error, ERROR_CODE_PARAMS,
                     "\"size\" is %lld; it must be a power of two from %d to %d", (long long)size,
                     SPECTRUM_MIN_SIZE, SPECTRUM_MAX_SIZE);
}

void spectrum_measure(const float *samples, uint32_t size, float *magnitudes, float *phases)
{
    float *windowed = memory_allocate(size, sizeof *windowed);
    kiss_fft_cpx *bins = memory_allocate(size / 2 + 1, sizeof *bins);
    for (uint32_t frame = 0; frame < size; frame++)
        windowed[frame] = samples[frame] * (float)((1 - cos(2 * M_PI * frame / size)) / size);
    compute_fft(windowed, size, bins);
    for (uint32_t bin = 0; bin <= size / 2; bin++) {
        float one_sided_factor = bin == 0 || bin == size / 2 ? 1 : 2;
        magnitudes[bin] = one_sided_factor * hypotf(bins[bin].r, bins[bin].i);
        phases[bin] = atan2f(bins[bin].i, bins[bin].r);
    }
    free(windowed);
    free(bins);
}

void spectrum_measure_clip(const pcm_data *clip, uint32_t start, uint32_t size, float *magnitudes,
                           float *phases)
{
    float *mean = memory_allocate(size, sizeof *mean);
    for (uint32_t channel = 0; channel < clip->channels; channel++) {
        for (size_t frame = 0; frame < size && start + frame < clip->frames; frame++)
            mean[frame] += pcm_get_sample(clip, channel, start + frame) / (float)clip->channels;
    }
    spectrum_measure(mean, size, magnitudes, phases);
    free(mean);
}

// Computes minimum phases by making the cepstrum causal, and stores each in the imaginary part of
// its bin.
static void compute_minimum_phases(const float *magnitudes, uint32_t size, kiss_fft_cpx *bins,
                                   float *cepstrum)
{
    for (uint32_t bin = 0; bin <= size / 2; bin++)
        bins[bin] = (kiss_fft_cpx){logf(fmaxf(magnitudes[bin], MIN_GAIN)), 0};
    compute_inverse_fft(bins, size, cepstrum);
    for (uint32_t frame = 1; frame < size / 2; frame++) {
        cepstrum[frame] *= 2;
        cepstrum[size - frame] = 0;
    }
    compute_fft(cepstrum, size, bins);
}

void spectrum_to_impulse(const float *magnitudes, const float *phases, uint32_t size,
                         float *samples)
{
    kiss_fft_cpx *bins = memory_allocate(size / 2 + 1, sizeof *bins);
    if (!phases)
        compute_minimum_phases(magnitudes, size, bins, samples);
    for (uint32_t bin = 0; bin <= size / 2; bin++) {
        float phase = phases ? phases[bin] : bins[bin].i;
        bins[bin] = (kiss_fft_cpx){magnitudes[bin] * cosf(phase), magnitudes[bin] * sinf(phase)};
    }
    compute_inverse_fft(bins, size, samples);
    free(bins);
}
