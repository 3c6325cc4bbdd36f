#include "spatial/lowpass.h"
#include "tests/unit/measure.h"
#include "tests/unit/suite.h"

#include <string.h>

static constexpr int FRAMES = 24000;

START_TEST(the_gain_is_as_set_at_5_khz_and_1_at_0_hz)
{
    static const uint32_t rates[] = {8000, 44100, 384000};
    static const float gains[] = {1, 0.7F, 0.1F, 0.01F};
    static float response[FRAMES];
    uint32_t rate = rates[_i / 4];
    memset(response, 0, sizeof response);
    response[0] = 1;
    lowpass_filter lowpass = {0};
    lowpass_set_target(&lowpass, lowpass_compute_tuning(rate), gains[_i % 4], 0);
    lowpass_apply(&lowpass, kernels_select(nullptr, nullptr), (mono_run){response, false, 1, 0},
                  FRAMES, response);
    double gain_hf = cabs(compute_dtft(response, FRAMES, fmin(5000.0 / rate, 0.4)));
    ck_assert_double_eq_tol(gain_hf / gains[_i % 4], 1, 1e-3);
    ck_assert_double_eq_tol(cabs(compute_dtft(response, FRAMES, 0)), 1, 1e-4);
}
END_TEST

START_TEST(entering_and_leaving_bypass_does_not_click)
{
    static float tone[FRAMES];
    static float out[FRAMES];
    make_tone(tone, FRAMES, 100.0 / 48000);
    memcpy(out, tone, sizeof out);
    lowpass_filter lowpass = {0};
    for (size_t frame = 0; frame < FRAMES; frame += 100) {
        if (frame % 500 == 0)
            lowpass_set_target(&lowpass, lowpass_compute_tuning(48000), frame % 1000 ? 1 : 0.01F,
                               240);
        if (!lowpass_is_bypassed(&lowpass))
            lowpass_apply(&lowpass, kernels_select(nullptr, nullptr),
                          (mono_run){tone + frame, false, 1, 0}, 100, out + frame);
    }
    ck_assert(lowpass_is_bypassed(&lowpass));
    ck_assert_double_lt(measure_click_db(out, FRAMES), -50);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, the_gain_is_as_set_at_5_khz_and_1_at_0_hz, 0, 12);
    tcase_add_test(tests, entering_and_leaving_bypass_does_not_click);
}
