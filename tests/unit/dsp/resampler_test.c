// Tests the resampling filters against their specification, by the response of their rows to a
// tone.
#include "base/memory.h"
#include "dsp/resampler.h"
#include "tests/unit/suite.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

static constexpr int OUTPUT_RATE = 48000;
static constexpr int PROBE_COUNT = 400;

static const uint32_t clip_rates[] = {8000, 22050, 32000, 44000, 44100, 48000, 96000, 192000};

typedef struct tone_response {
    double level_db;    // gain at the tone's frequency
    double residual_db; // images and noise at all other frequencies
} tone_response;

// Returns the upsampler's output halfway between samples, divided by the ideal value, for a tone.
static double complex compute_midpoint_gain(const upsampler_2x *upsampler, double cycles_per_sample)
{
    double complex sum = 0;
    for (int tap = 0; tap < UPSAMPLER_TAPS; tap++)
        sum += upsampler->rows[0][tap] *
               cexp(2 * M_PI * I * cycles_per_sample * (tap - UPSAMPLER_HISTORY - 0.5));
    return sum * upsampler->scale;
}

// Compares the filter's output with the ideal, for a complex tone at random positions.
static tone_response measure_response(const polyphase_filter *lowpass, double cycles_per_sample,
                                      uint64_t *seed)
{
    double complex midpoint_gain =
        lowpass->upsampler ? compute_midpoint_gain(lowpass->upsampler, cycles_per_sample) : 1;
    cycles_per_sample /= lowpass->upsampler ? 2 : 1;
    double complex tone[FILTER_MAX_TAPS];
    for (uint32_t tap = 0; tap < lowpass->taps; tap++)
        tone[tap] = cexp(2 * M_PI * I * cycles_per_sample * tap);
    double complex mean = 0;
    double power = 0;
    for (uint32_t probe = 0; probe < PROBE_COUNT; probe++) {
        double fraction = random_between(seed, 0, 1);
        const int16_t *row =
            lowpass->rows + (size_t)(fraction * lowpass->phases) * filter_get_row_size(lowpass);
        double complex sum = 0;
        for (uint32_t tap = 0; tap < lowpass->taps; tap++)
            sum += row[tap] * tone[tap] * ((probe + tap) % 2 ? midpoint_gain : 1);
        double position = filter_get_history(lowpass) + fraction;
        sum *= lowpass->scale * cexp(-2 * M_PI * I * cycles_per_sample * position);
        mean += sum / PROBE_COUNT;
        power += creal(sum * conj(sum)) / PROBE_COUNT;
    }
    double residual = fmax(power - creal(mean * conj(mean)), 1e-20);
    return (tone_response){20 * log10(cabs(mean)), 10 * log10(residual)};
}

static const polyphase_filter *prepare_filter(resampler *filters, uint32_t clip_rate, double pitch)
{
    resampler_prepare(filters, clip_rate, (float)pitch);
    return resampler_select_filter(filters, clip_rate,
                                   (int64_t)ldexp(clip_rate * pitch / OUTPUT_RATE, 32));
}

static void check_pitch(resampler *filters, uint32_t rate, double pitch, uint64_t *seed)
{
    const polyphase_filter *lowpass = prepare_filter(filters, rate, pitch);
    double max_hz = fmin(fmin(15000, 15000 / pitch), 0.469 * rate);
    const double fractions[] = {1, random_between(seed, 0.8F, 1), random_between(seed, 0, 0.8F)};
    for (size_t i = 0; i < COUNT_OF(fractions); i++) {
        double hz = max_hz * fractions[i];
        tone_response passband = measure_response(lowpass, hz / rate, seed);
        ck_assert_msg(fabs(passband.level_db) < 0.5 &&
                          passband.residual_db - passband.level_db < -70,
                      "%.0f Hz in %u at pitch %g: level %.2f dB, residual %.1f dB", hz, rate, pitch,
                      passband.level_db, passband.residual_db);
    }
    for (int i = 0; i < 8; i++) {
        double hz = 28000 / pitch * (1 + 0.01 * i * i);
        if (hz > rate / 2.0)
            break;
        tone_response stopband = measure_response(lowpass, hz / rate, seed);
        double total_db =
            10 * log10(pow(10, stopband.level_db / 10) + pow(10, stopband.residual_db / 10));
        ck_assert_msg(total_db < -60, "%.0f Hz in %u at pitch %g is at %.1f dB", hz, rate, pitch,
                      total_db);
    }
}

START_TEST(the_passband_is_preserved_and_aliases_are_removed)
{
    uint64_t seed = 5;
    uint32_t rate = clip_rates[_i];
    resampler *filters = resampler_create(OUTPUT_RATE);
    check_pitch(filters, rate, 0.25, &seed);
    // The worst cases are on both sides of each boundary between bands.
    for (int band = 0; band < 16; band++) {
        double pitch = 56000 * exp2(band / 4.0) / rate;
        if (pitch > 4)
            break;
        check_pitch(filters, rate, pitch * 0.9999, &seed);
        check_pitch(filters, rate, pitch * 1.0001, &seed);
    }
    check_pitch(filters, rate, 4, &seed);
    resampler_destroy(filters);
}

START_TEST(no_row_can_overflow_and_each_has_unit_gain)
{
    resampler *filters = resampler_create(OUTPUT_RATE);
    const polyphase_filter *previous = nullptr;
    for (int eighth = 0; eighth < 80; eighth++) {
        const polyphase_filter *lowpass =
            prepare_filter(filters, (uint32_t)(16000 * exp2(eighth / 8.0)), 1);
        if (lowpass == previous)
            continue;
        previous = lowpass;
        ck_assert_uint_le(lowpass->taps, FILTER_MAX_TAPS);
        long max_magnitude = 0;
        double max_gain_error = 0;
        for (size_t phase = 0; phase < lowpass->phases; phase++) {
            long magnitude = 0;
            long sum = 0;
            for (size_t tap = 0; tap < lowpass->taps; tap++) {
                magnitude += abs(lowpass->rows[phase * filter_get_row_size(lowpass) + tap]);
                sum += lowpass->rows[phase * filter_get_row_size(lowpass) + tap];
            }
            max_magnitude = MAX(magnitude, max_magnitude);
            max_gain_error = fmax(max_gain_error, fabs((double)sum * lowpass->scale - 1));
        }
        ck_assert_int_le(max_magnitude, UINT16_MAX);
        ck_assert_double_le(max_gain_error, 1e-6);
    }
    resampler_destroy(filters);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, the_passband_is_preserved_and_aliases_are_removed, 0,
                        COUNT_OF(clip_rates));
    tcase_add_test(tests, no_row_can_overflow_and_each_has_unit_gain);
}
