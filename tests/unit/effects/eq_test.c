#include "protocol/support/macros.h"
#include "tests/unit/dsp/kernel_sets.h"
#include "tests/unit/effects/effect_fixture.h"

static double compute_cookbook_gain(const msg_eq_band *band, double rate, double frequency_hz)
{
    double a = pow(10, band->gain_db / 40.0);
    double c = cos(2 * M_PI * band->frequency / rate);
    double alpha = sin(2 * M_PI * band->frequency / rate) / (2 * band->q);
    double s = 2 * sqrt(a) * alpha;
    const double rows[][6] = {
        {1 + alpha * a, -2 * c, 1 - alpha * a, 1 + alpha / a, -2 * c, 1 - alpha / a},
        {(1 - c) / 2, 1 - c, (1 - c) / 2, 1 + alpha, -2 * c, 1 - alpha},
        {(1 + c) / 2, -1 - c, (1 + c) / 2, 1 + alpha, -2 * c, 1 - alpha},
        {alpha, 0, -alpha, 1 + alpha, -2 * c, 1 - alpha},
        {1, -2 * c, 1, 1 + alpha, -2 * c, 1 - alpha},
        {a * (a + 1 - (a - 1) * c + s), 2 * a * (a - 1 - (a + 1) * c),
         a * (a + 1 - (a - 1) * c - s), a + 1 + (a - 1) * c + s, -2 * (a - 1 + (a + 1) * c),
         a + 1 + (a - 1) * c - s},
        {a * (a + 1 + (a - 1) * c + s), -2 * a * (a - 1 + (a + 1) * c),
         a * (a + 1 + (a - 1) * c - s), a + 1 - (a - 1) * c + s, 2 * (a - 1 - (a + 1) * c),
         a + 1 - (a - 1) * c - s},
    };
    const double *k = rows[band->type];
    double complex z = cexp(-2 * M_PI * _Complex_I * frequency_hz / rate);
    return cabs((k[0] + z * (k[1] + z * k[2])) / (k[3] + z * (k[4] + z * k[5])));
}

static constexpr int BAND_TYPE_COUNT = 7;
static const struct {
    uint32_t rate, block_frames;
    float frequency;
} format_cases[] = {{48000, 256, 1000}, {192000, 480, 20}, {8000, 37, 2000}};
static constexpr int RESPONSE_CASE_COUNT = BAND_TYPE_COUNT * COUNT_OF(format_cases);

START_TEST(bands_have_the_cookbook_responses)
{
    auto params = format_cases[_i % RESPONSE_CASE_COUNT / BAND_TYPE_COUNT];
    effect_format format = make_format(params.rate, params.block_frames, 2);
    format.simd = kernels_get_available(_i / RESPONSE_CASE_COUNT);
    msg_eq_band band = {
        MSG_EQ_BAND_ALL_FIELDS, _i % BAND_TYPE_COUNT, params.frequency, 9, 1.5F, true};
    effect_fixture fixture =
        fixture_open("eq", format, 20.0 / band.frequency, &BANDS(&band, 1), nullptr);
    fixture.planes[1][0] = 1;
    fixture_run(&fixture);
    for (int step = 0; step < 4; step++) {
        double frequency_hz = band.frequency * (0.3 + 0.4 * step);
        ck_assert_double_eq_tol(
            convert_to_decibels(
                measure_gain(fixture.planes[1], fixture.frames, frequency_hz / format.rate)),
            convert_to_decibels(compute_cookbook_gain(&band, format.rate, frequency_hz)), 0.01);
    }
    fixture_close(&fixture);
}

static float choose_extreme_value(uint64_t *seed, float low, float high)
{
    uint32_t choice = random_below(seed, 3);
    return choice == 0 ? low : choice == 1 ? high : random_between(seed, low, high / 20);
}

START_TEST(output_is_finite_for_any_settings_and_ramps)
{
    uint64_t seed = (uint64_t)_i;
    effect_format format = make_format(_i % 2 ? 8000 : 384000, 1 + random_below(&seed, 300), 1);
    effect_fixture fixture =
        fixture_open("eq", format, 60000.0 / format.rate, &BANDS(nullptr, 0), nullptr);
    for (uint32_t frame = 0; frame < fixture.frames; frame++)
        fixture.planes[0][frame] = random_between(&seed, -1, 1);
    while (fixture.now < fixture.frames) {
        msg_eq_band bands[10];
        for (size_t i = 0; i < COUNT_OF(bands); i++) {
            bands[i] = (msg_eq_band){.type = random_below(&seed, 7), .enabled = true};
            bands[i].frequency = choose_extreme_value(&seed, 10, 192000);
            bands[i].gain_db = choose_extreme_value(&seed, -60, 40);
            bands[i].q = choose_extreme_value(&seed, 0.025F, 100);
        }
        fixture_apply_settings(&fixture, &BANDS(bands, random_below(&seed, 11)), nullptr, 0);
        fixture_run_until(&fixture,
                          (double)(fixture.now + 1 + random_below(&seed, 12000)) / format.rate);
    }
    // An overflowed filter state would make the output silent.
    double energy = 0;
    for (uint32_t frame = 0; frame < fixture.frames; frame++)
        energy += fabsf(fixture.planes[0][frame]);
    ck_assert(isfinite(energy) && energy > 0);
    fixture_close(&fixture);
}

START_TEST(bands_with_maximum_q_decay)
{
    int corner = _i / BAND_TYPE_COUNT;
    msg_eq_band band = {
        0, _i % BAND_TYPE_COUNT, corner % 2 ? 192000 : 40, corner / 2 ? 6 : -60, 100, true};
    effect_fixture fixture =
        fixture_open("eq", make_format(8000, 256, 1), 80, &BANDS(&band, 1), nullptr);
    for (uint32_t frame = 0; frame < fixture.frames; frame += 200)
        fixture.planes[0][frame] = frame ? 1e-20F : 1; // negligible, but prevents the idle state
    fixture_run(&fixture);
    ck_assert_float_lt(
        fixture.format.simd->measure_peak(fixture.planes[0] + fixture.frames - 8000, 8000), 1e-5F);
    fixture_close(&fixture);
}

START_TEST(gain_ramps_linearly_in_decibels)
{
    msg_eq_band band = {0, MSG_BAND_TYPE_PEAKING, 1000, 0, 1, true};
    effect_fixture fixture =
        fixture_open("eq", make_format(48000, 480, 1), 1, &BANDS(&band, 1), nullptr);
    fixture_fill_tone(&fixture, 1000, 1);
    band.gain_db = -20;
    fixture_apply_settings(&fixture, &BANDS(&band, 1), nullptr, 1);
    fixture_run(&fixture);
    ck_assert_double_eq_tol(convert_to_decibels(fixture.planes[0][12000]), -5, 0.1);
    fixture_close(&fixture);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, bands_have_the_cookbook_responses, 0,
                        count_kernel_sets() * RESPONSE_CASE_COUNT);
    tcase_add_loop_test(tests, output_is_finite_for_any_settings_and_ramps, 0, 20);
    tcase_add_loop_test(tests, bands_with_maximum_q_decay, 0, 4 * BAND_TYPE_COUNT);
    tcase_add_test(tests, gain_ramps_linearly_in_decibels);
}
