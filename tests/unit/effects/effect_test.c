// Tests the behaviour that all effect types share, and the analyzer.
#include "dsp/spectrum.h"
#include "protocol/support/macros.h"
#include "tests/unit/effects/effect_fixture.h"

static void check_changes(const char *type, const void *first, const void *second)
{
    effect_fixture fixture = fixture_open(type, make_format(48000, 100, 2), 1.3, first, nullptr);
    fixture_fill_tone(&fixture, 100, 0.5);
    const double change_times[] = {0.301, 0.403, 0.505, 0.511, 0.514, 0.519};
    for (size_t i = 0; i < COUNT_OF(change_times); i++) {
        fixture_run_until(&fixture, change_times[i]);
        fixture_apply_settings(&fixture, i % 2 ? first : second, nullptr, 0);
    }
    const double toggle_times[] = {0.7, 0.803, 0.9, 0.911, 1.1};
    for (size_t i = 0; i < COUNT_OF(toggle_times); i++) {
        fixture_run_until(&fixture, toggle_times[i]);
        effect_set_enabled(fixture.effect, i % 2, 0, fixture.now);
    }
    fixture_run(&fixture);
    const uint32_t start_frame = 9700; // after the tone's onset transient
    ck_assert_double_lt(
        measure_click_db(fixture.planes[0] + start_frame, fixture.frames - start_frame), -50);
    ck_assert(effect_is_bypassed(fixture.effect, fixture.now));
    ck_assert_float_eq(fixture.planes[0][57600], 0.5F);
    fixture_close(&fixture);
}

START_TEST(bands_change_without_a_click)
{
    msg_eq_band first = {0, _i / 8, 120, 12, 2, true};
    msg_eq_band second = {0, _i % 8 % 7, _i % 3 ? 9000 : 30, -12, 0.7F, _i % 8 < 7};
    check_changes("eq", &BANDS(&first, 1), &BANDS(&second, 1));
}

START_TEST(a_compressor_changes_without_a_click)
{
    uint64_t fields = MSG_COMPRESSOR_SETTINGS_ALL_FIELDS & ~MSG_COMPRESSOR_SETTINGS_SIDECHAIN;
    check_changes("compressor", &(msg_compressor_settings){fields, -30, 8, 1, 200, 0, 12, {0}},
                  &(msg_compressor_settings){fields, 0, 2, 20, 50, 6, 0, {0}});
}

START_TEST(a_limiter_changes_without_a_click)
{
    check_changes("limiter", &(msg_limiter_settings){MSG_LIMITER_SETTINGS_ALL_FIELDS, 0, 50},
                  &(msg_limiter_settings){MSG_LIMITER_SETTINGS_ALL_FIELDS, -24, 10});
}

START_TEST(a_convolver_changes_without_a_click)
{
    static const float echo[3000] = {[2999] = -1};
    msg_convolver_settings short_kernel = {.present = MSG_CONVOLVER_SETTINGS_SAMPLES,
                                           .samples = {echo + 2999, 1}};
    msg_convolver_settings long_kernel = {.present = short_kernel.present, .samples = {echo, 3000}};
    check_changes("convolver", &long_kernel, &short_kernel);
}

START_TEST(a_reverb_changes_without_a_click)
{
    uint64_t fields = MSG_REVERB_SETTINGS_ALL_FIELDS & ~MSG_REVERB_SETTINGS_PRESET;
    check_changes("reverb", &(msg_reverb_settings){fields, 0.15F, 0.7F, 0, 0.5F, 1, 0, 0},
                  &(msg_reverb_settings){fields, 1, 0.2F, 40, 0, 0.3F, 1, 0});
}

START_TEST(an_effect_is_idle_after_its_tail)
{
    effect_fixture fixture =
        fixture_open("reverb", make_format(48000, 256, 2), 3, &(msg_reverb_settings){0}, nullptr);
    ck_assert(effect_is_idle(fixture.effect, 0));
    fixture.planes[0][0] = 1;
    fixture_run_until(&fixture, 2);
    ck_assert(effect_has_tail(fixture.effect, fixture.now));
    ck_assert_float_gt(fixture.format.simd->measure_peak(fixture.planes[0] + 90000, 1000), 1e-7F);
    fixture_run(&fixture);
    ck_assert(effect_is_idle(fixture.effect, fixture.now) &&
              !effect_has_tail(fixture.effect, fixture.now));
    ck_assert_float_eq(fixture.format.simd->measure_peak(fixture.planes[0] + 120000, 20000), 0);
    fixture_close(&fixture);
}

START_TEST(the_analyzer_reads_a_tone)
{
    static float captured[SPECTRUM_MAX_SIZE];
    float magnitudes[513];
    float phases[513];
    effect_fixture fixture = fixture_open("analyzer", make_format(48000, 37, 2), 1,
                                          &(msg_analyzer_settings){0}, nullptr);
    fixture_fill_tone(&fixture, 3000, 0.25);
    fixture_run_until(&fixture, 0.69); // the ring buffer has just wrapped
    ck_assert_uint_eq(effect_capture_samples(fixture.effect, captured), 1024);
    spectrum_measure(captured, 1024, magnitudes, phases);
    ck_assert_float_eq_tol(magnitudes[64], 0.25F, 1e-5F);
    ck_assert_float_lt(magnitudes[70], 1e-6F);
    ck_assert_double_eq_tol(remainder(phases[64] - 2 * M_PI * (double)fixture.now / 16, 2 * M_PI),
                            0, 1e-4);
    pcm_data clip = {
        .planes = {fixture.planes[0]}, .frames = 4000, .channels = 1, .format = PCM_F32};
    spectrum_measure_clip(&clip, 4, 1024, magnitudes, phases);
    ck_assert_float_eq_tol(magnitudes[64], 0.25F, 1e-5F);
    ck_assert_double_eq_tol(phases[64], M_PI / 2, 1e-4);

    error_info error;
    msg_analyzer_settings invalid_settings = {MSG_ANALYZER_SETTINGS_SIZE, 1000};
    ck_assert(!effect_begin_change(fixture.effect, &invalid_settings, nullptr, 0, &error) &&
              strstr(error.message, "power of two"));
    fixture_close(&fixture);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, bands_change_without_a_click, 0, 56);
    tcase_add_test(tests, a_compressor_changes_without_a_click);
    tcase_add_test(tests, a_limiter_changes_without_a_click);
    tcase_add_test(tests, a_convolver_changes_without_a_click);
    tcase_add_test(tests, a_reverb_changes_without_a_click);
    tcase_add_test(tests, an_effect_is_idle_after_its_tail);
    tcase_add_test(tests, the_analyzer_reads_a_tone);
}
