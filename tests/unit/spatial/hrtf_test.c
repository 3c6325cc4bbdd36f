#include "protocol/support/macros.h"
#include "spatial/hrtf.h"
#include "spatial/propagation.h"
#include "tests/unit/measure.h"
#include "tests/unit/suite.h"

#include <string.h>

static constexpr int RATE = 48000;
static constexpr int RAMP_FRAMES = 240;
static constexpr int FRAMES = 100 * RAMP_FRAMES;

static float source[FRAMES];
static float out[EAR_COUNT][FRAMES];

// Sets a target every RAMP_FRAMES, and mixes in runs of random length up to `max_run_frames`.
static void render(uint32_t rate, hrtf_target (*make_target)(float seconds),
                   uint32_t max_run_frames)
{
    hrtf_set *hrtf = hrtf_create(hrtf_table_get_default(), rate, kernels_select(nullptr, nullptr));
    alignas(64) char state[HRTF_VOICE_MAX_SIZE];
    hrtf_voice *voice = (hrtf_voice *)state;
    hrtf_target target = make_target(0);
    hrtf_voice_start(hrtf, voice, &target);
    memset(out, 0, sizeof out);
    uint64_t seed = 1;
    for (uint32_t frame = 0, count; frame < FRAMES; frame += count) {
        if (frame % RAMP_FRAMES == 0) {
            target = make_target((float)(frame + RAMP_FRAMES) / RATE);
            hrtf_voice_set_target(hrtf, voice, &target, RAMP_FRAMES);
        }
        count = 1 + random_below(&seed, max_run_frames);
        count = MIN(count, RAMP_FRAMES - frame % RAMP_FRAMES);
        hrtf_voice_mix(hrtf, voice, (mono_run){source + frame, false, 1, 0}, count, out[0] + frame,
                       out[1] + frame);
    }
    hrtf_destroy(hrtf);
}

static hrtf_target make_dry_target(float seconds)
{
    return (hrtf_target){{1, seconds, 0}, 0, {1, 0.5F}};
}

static hrtf_target make_static_target(float seconds)
{
    (void)seconds;
    return (hrtf_target){{0.8F, 0.1F, 0.6F}, 1, {1, 1}};
}

static hrtf_target make_fly_through_target(float seconds)
{
    float x = (seconds - 0.2513F) * 60;
    return (hrtf_target){{x, 0, 0}, spatial_blend_compute(fabsf(x)), {1, 1}};
}

static hrtf_target make_orbiting_target(float seconds)
{
    float angle = (seconds - 0.25F) * 20;
    return (hrtf_target){{sinf(angle), 0, cosf(angle)}, 1, {1, 1}};
}

START_TEST(zero_spatial_blend_passes_the_source_unchanged)
{
    make_tone(source, FRAMES, 0.21);
    render(_i ? 8000 : 192000, make_dry_target, 500);
    float max_error = 0;
    for (size_t i = 0; i < FRAMES; i++)
        max_error =
            fmaxf(max_error, fabsf(out[0][i] - source[i]) + fabsf(out[1][i] - source[i] / 2));
    ck_assert_float_lt(max_error, 5e-5F);
}
END_TEST

START_TEST(noise_is_70_db_down)
{
    const double cycles = 1013.0 / 12000;
    make_tone(source, FRAMES, cycles);
    render(RATE, make_static_target, 500);
    for (size_t ear = 0; ear < EAR_COUNT; ear++) {
        const float *steady_state = out[ear] + 12000;
        double complex tone = compute_dtft(steady_state, 12000, cycles) / 6000;
        double noise = 0;
        for (int i = 0; i < 12000; i++)
            noise +=
                pow(steady_state[i] - creal(tone * cexp(2 * M_PI * _Complex_I * cycles * i)), 2) /
                6000;
        ck_assert_double_lt(10 * log10(noise) - 20 * log10(cabs(tone)), -70);
    }
}
END_TEST

START_TEST(bass_is_as_loud_as_equal_power_stereo)
{
    make_tone(source, FRAMES, 100.0 / RATE);
    render(RATE, make_static_target, 500);
    double left = cabs(compute_dtft(out[0] + 12000, 12000, 100.0 / RATE)) / 3000;
    double right = cabs(compute_dtft(out[1] + 12000, 12000, 100.0 / RATE)) / 3000;
    ck_assert_double_eq_tol(20 * log10(hypot(left, right)), 0, 1.5);
}
END_TEST

START_TEST(motion_does_not_click)
{
    make_tone(source, FRAMES, 100.0 / RATE);
    render(RATE, _i ? make_orbiting_target : make_fly_through_target, 500);
    ck_assert_double_lt(measure_click_db(out[0], FRAMES), _i ? -70 : -50);
    ck_assert_double_lt(measure_click_db(out[1], FRAMES), _i ? -70 : -50);
}
END_TEST

START_TEST(output_is_independent_of_run_length)
{
    static float unsplit[EAR_COUNT][FRAMES];
    make_tone(source, FRAMES, 0.17);
    render(RATE, make_orbiting_target, 100000);
    memcpy(unsplit, out, sizeof out);
    render(RATE, make_orbiting_target, 20);
    float max_error = 0;
    for (size_t i = 0; i < FRAMES; i++)
        max_error =
            fmaxf(max_error, fabsf(out[0][i] - unsplit[0][i]) + fabsf(out[1][i] - unsplit[1][i]));
    ck_assert_float_lt(max_error, 2e-4F);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, zero_spatial_blend_passes_the_source_unchanged, 0, 2);
    tcase_add_test(tests, noise_is_70_db_down);
    tcase_add_test(tests, bass_is_as_loud_as_equal_power_stereo);
    tcase_add_loop_test(tests, motion_does_not_click, 0, 2);
    tcase_add_test(tests, output_is_independent_of_run_length);
}
