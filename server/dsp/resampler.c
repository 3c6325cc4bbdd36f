#include "dsp/resampler.h"

#include "base/memory.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

// At output rates of 44.1 kHz and above, frequencies up to PASSBAND_HZ pass and those above
// STOPBAND_HZ are removed. Frequencies in between may alias, but only to the upper limit of
// hearing.
static constexpr double PASSBAND_HZ = 15000.0;
static constexpr double STOPBAND_HZ = 28000.0;
static constexpr double FULL_BAND_RATE = 44100.0;

// Below this clip rate, PASSBAND_HZ is too close to the clip's Nyquist frequency for the short
// filter, so the clip is first upsampled by 2.
static constexpr int SHORT_FILTER_MIN_RATE = 44000;

// Quantizing a position to a phase adds noise. This many phases per radian per sample of the
// highest frequency keep the noise 76 dB down.
static constexpr double PHASES_PER_RADIAN = 1900.0;

// With KAISER_BETA, the response reaches -63 dB at STOPBAND_TRANSITION / taps cycles per sample
// above the cutoff, and is flat within 0.4 dB up to PASSBAND_TRANSITION / taps below it.
static constexpr double KAISER_BETA = 6.3;
static constexpr double STOPBAND_TRANSITION = 2.03;
static constexpr double PASSBAND_TRANSITION = 1.32;

// When a clip's Nyquist frequency is pitched above STOPBAND_HZ, each quarter-octave band of
// resampling ratios has its own anti-alias filter.
static constexpr int BANDS_PER_OCTAVE = 4;
static constexpr int BAND_COUNT = 23;
static constexpr int MIN_PHASES = 4 * FILTER_SEGMENTS;

struct resampler {
    uint32_t output_rate;
    int64_t band_min_steps[BAND_COUNT]; // a band is used for steps above this value
    polyphase_filter short_filter;
    polyphase_filter upsampled_filter; // shares the tables of `short_filter`
    upsampler_2x upsampler;
    polyphase_filter band_filters[BAND_COUNT];
    atomic_size_t built_band_count;
};

// Returns the source samples per second at the lower edge of `band`, for a full-band output.
static double compute_band_min_rate(size_t band)
{
    return 2 * STOPBAND_HZ * exp2((double)band / BANDS_PER_OCTAVE);
}

static polyphase_filter design_band_filter(size_t band)
{
    double passband_edge = PASSBAND_HZ / compute_band_min_rate(band);
    double stopband_edge = STOPBAND_HZ / compute_band_min_rate(band + 1);
    uint32_t taps = 2 * (uint32_t)ceil((PASSBAND_TRANSITION + STOPBAND_TRANSITION) /
                                       (stopband_edge - passband_edge) / 2);
    uint32_t phases = MIN_PHASES;
    while (phases < 2 * M_PI * passband_edge * PHASES_PER_RADIAN)
        phases *= 2;
    return filter_design_kaiser(taps, phases, stopband_edge - STOPBAND_TRANSITION / taps,
                                KAISER_BETA);
}

resampler *resampler_create(uint32_t output_rate)
{
    resampler *self = memory_allocate(1, sizeof *self);
    self->output_rate = output_rate;
    // Lower output rates scale both filter edges down in proportion.
    double full_band_rate = fmax(output_rate, FULL_BAND_RATE);
    for (size_t band = 0; band < BAND_COUNT; band++)
        self->band_min_steps[band] =
            (int64_t)ldexp(compute_band_min_rate(band) / full_band_rate, 32);
    return self;
}

void resampler_destroy(resampler *self)
{
    filter_release(&self->short_filter);
    for (size_t band = 0; band < BAND_COUNT; band++)
        filter_release(&self->band_filters[band]);
    free(self);
}

void resampler_prepare(resampler *self, uint32_t clip_rate, float max_pitch)
{
    if (!self->short_filter.rows) {
        self->upsampled_filter = self->short_filter = filter_design_short();
        self->upsampler = filter_design_upsampler();
        self->upsampled_filter.upsampler = &self->upsampler;
    }

    double step = ldexp((double)clip_rate * max_pitch / self->output_rate, 32) + 1;
    size_t built_count = atomic_load_explicit(&self->built_band_count, memory_order_relaxed);
    for (; built_count < BAND_COUNT && step > (double)self->band_min_steps[built_count];
         built_count++)
        self->band_filters[built_count] = design_band_filter(built_count);
    atomic_store_explicit(&self->built_band_count, built_count, memory_order_release);
}

const polyphase_filter *resampler_select_filter(const resampler *self, uint32_t clip_rate,
                                                int64_t step)
{
    size_t built_count = atomic_load_explicit(&self->built_band_count, memory_order_acquire);
    size_t band_count = 0;
    while (band_count < built_count && step > self->band_min_steps[band_count])
        band_count++;
    if (band_count)
        return &self->band_filters[band_count - 1];
    return clip_rate >= SHORT_FILTER_MIN_RATE ? &self->short_filter : &self->upsampled_filter;
}
