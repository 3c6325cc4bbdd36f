#include "tests/unit/dsp/kernel_sets.h"
#include "tests/unit/effects/effect_fixture.h"

static const msg_compressor_settings defaults = {0};

// Input levels from -41 dB in steps of 3 dB, each with a hard and a soft knee.
static constexpr int LEVEL_COUNT = 16;
static constexpr int CURVE_CASE_COUNT = 2 * LEVEL_COUNT;

START_TEST(the_compressor_follows_its_curve)
{
    msg_compressor_settings settings = {.present = MSG_COMPRESSOR_SETTINGS_KNEE_DB |
                                                   MSG_COMPRESSOR_SETTINGS_MAKEUP_DB,
                                        .knee_db = 10.0F * (float)(_i / LEVEL_COUNT % 2),
                                        .makeup_db = 3};
    int level_db = -41 + 3 * (_i % LEVEL_COUNT);
    effect_format format = make_format(48000, 100, 2);
    format.simd = kernels_get_available(_i / CURVE_CASE_COUNT);
    effect_fixture fixture = fixture_open("compressor", format, 0.2, &settings, nullptr);
    fixture_fill_tone(&fixture, 0, pow(10, level_db / 20.0));
    fixture_run(&fixture);
    double excess_db = level_db + 20;
    double knee = settings.knee_db;
    double expected_reduction_db =
        0.75 * (2 * fabs(excess_db) < knee ? pow(excess_db + knee / 2, 2) / (2 * knee)
                                           : fmax(excess_db, 0));
    ck_assert_double_eq_tol(convert_to_decibels(fixture.planes[1][9000]),
                            level_db - expected_reduction_db + 3, 0.001);
    ck_assert_double_eq_tol(effect_get_status(fixture.effect, fixture.now).reduction_db,
                            expected_reduction_db, 0.001);
    fixture_close(&fixture);
}

START_TEST(a_sidechain_ducks_at_the_attack_and_release_times)
{
    static float sidechain[48000 + 256];
    for (size_t frame = 0; frame < 9600; frame++)
        sidechain[frame] = 1;
    effect_fixture fixture =
        fixture_open("compressor", make_format(48000, 256, 2), 1, &defaults, nullptr);
    fixture.sidechain = sidechain;
    fixture_fill_tone(&fixture, 0, 1);
    fixture_run(&fixture);
    ck_assert_double_eq_tol(convert_to_decibels(fixture.planes[0][480]), -15 * (1 - exp(-1)), 0.05);
    // The attack stage also smooths the release.
    ck_assert_double_eq_tol(convert_to_decibels(fixture.planes[0][9600 + 4800]),
                            -15 * exp(-1) / 0.9, 0.05);
    fixture_close(&fixture);
}

START_TEST(the_limiter_holds_its_ceiling_and_only_delays_quiet_sound)
{
    msg_limiter_settings settings = {.present = MSG_LIMITER_SETTINGS_CEILING_DB, .ceiling_db = -12};
    effect_fixture fixture =
        fixture_open("limiter", make_format(48000, 37, 2), 1, &settings, nullptr);
    uint64_t seed = 1;
    fixture.planes[0][0] = 0.2F;
    for (uint32_t frame = 1000; frame < fixture.frames; frame++)
        fixture.planes[0][frame] = random_between(&seed, -8, 8);
    fixture_run(&fixture);
    effect_status status = effect_get_status(fixture.effect, fixture.now);
    ck_assert_float_eq_tol(fixture.planes[0][status.latency_frames], 0.2F, 1e-6F);
    ck_assert_float_eq_tol(status.reduction_db, 30, 0.2F);
    double peak =
        convert_to_decibels(fixture.format.simd->measure_peak(fixture.planes[0], fixture.frames));
    ck_assert(peak <= -12 && peak > -12.1);
    fixture_close(&fixture);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, the_compressor_follows_its_curve, 0,
                        count_kernel_sets() * CURVE_CASE_COUNT);
    tcase_add_test(tests, a_sidechain_ducks_at_the_attack_and_release_times);
    tcase_add_test(tests, the_limiter_holds_its_ceiling_and_only_delays_quiet_sound);
}
