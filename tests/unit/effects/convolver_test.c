#include "protocol/support/macros.h"
#include "tests/unit/dsp/kernel_sets.h"
#include "tests/unit/effects/effect_fixture.h"

static const msg_convolver_settings defaults = {0};

static msg_convolver_settings make_sample_settings(const float *samples, size_t count)
{
    return (msg_convolver_settings){.present = MSG_CONVOLVER_SETTINGS_SAMPLES,
                                    .samples = {samples, count}};
}

static float *make_noise(uint64_t *seed, size_t count)
{
    float *samples = memory_allocate(count, sizeof *samples);
    for (size_t i = 0; i < count; i++)
        samples[i] = random_between(seed, -1, 1);
    return samples;
}

// The input has a gap longer than the kernel, so the effect also enters and leaves the idle state.
static void check_convolution(effect_format format, uint32_t kernel_frames)
{
    uint64_t seed = kernel_frames;
    pcm_data clip = {.planes = {make_noise(&seed, kernel_frames), make_noise(&seed, kernel_frames)},
                     .frames = kernel_frames,
                     .rate = 48000,
                     .channels = 2,
                     .format = PCM_F32};
    effect_fixture fixture =
        fixture_open("convolver", format, (4.0 * kernel_frames + 3000) / 48000, &defaults, &clip);
    float *inputs[2];
    for (size_t channel = 0; channel < 2; channel++) {
        inputs[channel] = make_noise(&seed, fixture.frames);
        memset(inputs[channel] + kernel_frames + 500, 0,
               (kernel_frames * 3 / 2 + 1500) * sizeof(float));
        memcpy(fixture.planes[channel], inputs[channel], fixture.frames * sizeof(float));
    }
    fixture_run(&fixture);
    double error = 0;
    double energy = 0;
    for (uint32_t frame = 0; frame < fixture.frames;
         frame += 1 + random_below(&seed, kernel_frames / 40 + 1)) {
        uint32_t channel = random_below(&seed, 2);
        double expected = 0;
        for (uint32_t tap = 0; tap < kernel_frames && tap <= frame; tap++)
            expected += (double)((float *)clip.planes[channel])[tap] * inputs[channel][frame - tap];
        error += pow(fixture.planes[channel][frame] - expected, 2);
        energy += expected * expected;
    }
    ck_assert_double_lt(10 * log10(error / energy), -120);
    for (size_t channel = 0; channel < 2; channel++) {
        free(inputs[channel]);
        free(clip.planes[channel]);
    }
    fixture_close(&fixture);
}

static const struct {
    uint32_t block_frames, kernel_frames;
} size_cases[] = {{1, 1},       {1, 5003},     {7, 20011},   {37, 36},     {256, 257},
                  {256, 96001}, {480, 100003}, {257, 50001}, {8191, 9001}, {8192, 70001}};

START_TEST(output_matches_direct_convolution)
{
    auto sizes = size_cases[_i % COUNT_OF(size_cases)];
    effect_format format = make_format(48000, sizes.block_frames, 2);
    format.simd = kernels_get_available(_i / COUNT_OF(size_cases));
    check_convolution(format, sizes.kernel_frames);
}

START_TEST(a_resampled_kernel_keeps_its_level)
{
    const uint32_t rates[] = {44100, 96000, 22050};
    int16_t samples[200] = {0};
    samples[_i % 2 * 100] = 16384;
    pcm_data clip = {.planes = {samples}, .frames = 200, .rate = rates[_i / 2], .channels = 1};
    effect_fixture fixture =
        fixture_open("convolver", make_format(48000, 256, 2), 0.1, &defaults, &clip);
    fixture.planes[1][0] = 2;
    fixture_run(&fixture);
    for (int frequency_hz = 0; frequency_hz <= 4000; frequency_hz += 1000)
        ck_assert_double_eq_tol(
            convert_to_decibels(measure_gain(fixture.planes[1], 1000, frequency_hz / 48000.0)), 0,
            0.2);
    fixture_close(&fixture);
}

START_TEST(kernels_cascade)
{
    msg_convolver_settings first = make_sample_settings((const float[]){1, 2}, 2);
    // A delay of one frame, given as a spectrum.
    msg_convolver_settings second = {
        .present = MSG_CONVOLVER_SETTINGS_MAGNITUDES | MSG_CONVOLVER_SETTINGS_PHASES |
                   MSG_CONVOLVER_SETTINGS_CASCADE,
        .magnitudes = {(const float[]){3, 3, 3}, 3},
        .phases = {(const float[]){0, (float)(-M_PI / 2), (float)-M_PI}, 3},
        .cascade = true};
    effect_fixture fixture =
        fixture_open("convolver", make_format(48000, 64, 1), 0.01, &first, nullptr);
    fixture_apply_settings(&fixture, &second, nullptr, 0);
    fixture.planes[0][0] = 1;
    fixture_run(&fixture);
    const float expected[] = {0, 3, 6, 0, 0};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ck_assert_float_eq_tol(fixture.planes[0][i], expected[i], 1e-5F);
    fixture_close(&fixture);
}

START_TEST(magnitudes_alone_give_minimum_phase)
{
    const float taps[] = {1, 0.5F};
    float magnitudes[33];
    for (int bin = 0; bin < 33; bin++)
        magnitudes[bin] = (float)measure_gain(taps, 2, bin / 64.0);
    msg_convolver_settings settings = {.present = MSG_CONVOLVER_SETTINGS_MAGNITUDES,
                                       .magnitudes = {magnitudes, 33}};
    effect_fixture fixture =
        fixture_open("convolver", make_format(48000, 64, 1), 0.01, &settings, nullptr);
    for (size_t i = 0; i < 64; i++)
        ck_assert_float_eq_tol(effect_get_impulse_response(fixture.effect)->samples[i],
                               i < 2 ? taps[i] : 0, 1e-5F);

    error_info error;
    settings.magnitudes.count = 32;
    ck_assert(!effect_begin_change(fixture.effect, &settings, nullptr, 0, &error));
    ck_assert(strstr(error.message, "\"magnitudes\" has 32 items"));
    pcm_data oversized_clip = {.frames = PCM_MAX_FRAMES, .rate = 48000, .channels = 1};
    ck_assert(!effect_begin_change(fixture.effect, &defaults, &oversized_clip, 0, &error) &&
              error.code == ERROR_CODE_LIMIT);
    fixture_close(&fixture);
}

// Measures RT60 as twice the time in which the Schroeder integral falls from -5 to -35 dB.
static double measure_rt60_seconds(const float *impulse, uint32_t frames, double rate)
{
    double total = 0;
    for (uint32_t frame = 0; frame < frames; frame++)
        total += (double)impulse[frame] * impulse[frame];
    double remaining_energy = total;
    uint32_t span = 0;
    for (uint32_t frame = 0; frame < frames; frame++) {
        remaining_energy -= (double)impulse[frame] * impulse[frame];
        span +=
            remaining_energy < total * pow(10, -0.5) && remaining_energy > total * pow(10, -3.5);
    }
    return 2 * span / rate;
}

START_TEST(reverb_matches_its_decay_time_and_is_decorrelated)
{
    const float times[] = {0.1F, 0.7F, 2};
    const float dampings[] = {0, 0.15F, 0.5F, 1};
    const uint32_t rates[] = {48000, 8000, 96000};
    msg_reverb_settings settings = {.present = MSG_REVERB_SETTINGS_ALL_FIELDS &
                                               ~MSG_REVERB_SETTINGS_PRESET,
                                    .time = times[_i % 3],
                                    .damping = dampings[_i % 4],
                                    .decay = (float)(_i / 12 % 2),
                                    .pre_delay_ms = 10,
                                    .wet = 1};
    uint32_t rate = rates[_i / 24];
    effect_fixture fixture =
        fixture_open("reverb", make_format(rate, 256, 6), settings.time * 1.3, &settings, nullptr);
    fixture.planes[0][0] = 1;
    fixture_run(&fixture);
    ck_assert_double_eq_tol(
        measure_rt60_seconds(fixture.planes[1], fixture.frames, rate) / settings.time, 1, 0.1);
    ck_assert_float_lt(fixture.format.simd->measure_peak(fixture.planes[1], rate / 100), 1e-6F);
    ck_assert_float_eq(fixture.format.simd->measure_peak(fixture.planes[3], fixture.frames), 0);
    double correlation = 0;
    double energy = 0;
    for (uint32_t frame = 0; frame < fixture.frames; frame++) {
        correlation += fixture.planes[0][frame] * fixture.planes[1][frame];
        energy += fixture.planes[0][frame] * fixture.planes[0][frame];
    }
    ck_assert_double_lt(fabs(correlation / energy),
                        4 / sqrt(settings.time * fmin(rate, 20000) / 40));
    fixture_close(&fixture);
}

START_TEST(reverb_has_unity_gain_and_frees_finished_kernels)
{
    msg_reverb_settings settings = {.present = MSG_REVERB_SETTINGS_PRESET};
    effect_fixture fixture =
        fixture_open("reverb", make_format(48000, 256, 2), 2, &settings, nullptr);
    const impulse_response *kernel = effect_get_impulse_response(fixture.effect);
    double power = 0;
    for (int i = 0; i < 100; i++)
        power +=
            pow(measure_gain(kernel->samples, kernel->frames, (100 + 19.0 * i) / 48000), 2) / 100;
    ck_assert_double_eq_tol(10 * log10(power), 0, 1.5);
    size_t bytes = effect_collect_garbage(fixture.effect);
    fixture_fill_tone(&fixture, 100, 0.5);
    for (int i = 1; i <= 20; i++) {
        fixture_run_until(&fixture, i * 0.01);
        settings =
            (msg_reverb_settings){.present = MSG_REVERB_SETTINGS_DECAY, .decay = (float)i / 20};
        fixture_apply_settings(&fixture, &settings, nullptr, 0);
    }
    ck_assert_uint_gt(effect_collect_garbage(fixture.effect), 2 * bytes);
    fixture_run(&fixture);
    ck_assert_uint_eq(effect_collect_garbage(fixture.effect), bytes);
    fixture_close(&fixture);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, output_matches_direct_convolution, 0,
                        count_kernel_sets() * COUNT_OF(size_cases));
    tcase_add_loop_test(tests, a_resampled_kernel_keeps_its_level, 0, 6);
    tcase_add_test(tests, kernels_cascade);
    tcase_add_test(tests, magnitudes_alone_give_minimum_phase);
    tcase_add_loop_test(tests, reverb_matches_its_decay_time_and_is_decorrelated, 0, 72);
    tcase_add_test(tests, reverb_has_unity_gain_and_frees_finished_kernels);
}
