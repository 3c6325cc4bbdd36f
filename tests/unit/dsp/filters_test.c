// Tests the per-voice filter kernels of every instruction set against scalar loops.
#include "dsp/kernels.h"
#include "tests/unit/dsp/kernel_sets.h"
#include "tests/unit/suite.h"

#include <math.h>
#include <string.h>

static constexpr int ITERATIONS = 200;
static constexpr int MAX_FRAMES = 400;
static constexpr int TAPS = 2 * FIR_TAP_GROUP;

typedef struct test_input {
    int16_t s16[MAX_FRAMES];
    float f32[MAX_FRAMES];
    double values[MAX_FRAMES];
    mono_run run;
    size_t frames;
} test_input;

static void make_input(test_input *input, uint64_t *seed, size_t iteration)
{
    bool is_s16 = random_below(seed, 2);
    input->frames = iteration < 70 ? iteration + 1 : 1 + random_below(seed, MAX_FRAMES);
    input->run = (mono_run){is_s16 ? (void *)input->s16 : input->f32, is_s16, 2e-5F, 2e-8F};
    for (size_t i = 0; i < input->frames; i++) {
        input->f32[i] = input->s16[i] = (int16_t)random_between(seed, -32768, 32767);
        input->values[i] = input->f32[i] * (input->run.gain + input->run.slope * (double)i);
    }
}

static void check_two_pole(const kernels *simd, uint64_t *seed, size_t iteration)
{
    test_input input;
    make_input(&input, seed, iteration);
    float pole = random_between(seed, 0, 0.99F);
    float slope = iteration % 2 ? 0 : (random_between(seed, 0, 0.99F) - pole) / (float)input.frames;
    float state[] = {0.5F, -0.25F};
    double first = state[0];
    double second = state[1];
    float out[MAX_FRAMES];
    simd->apply_two_pole(&input.run, input.frames, pole, slope, state, out);
    double max_error = 0;
    for (size_t i = 0; i < input.frames; i++) {
        first += (1 - pole - slope * (double)i) * (input.values[i] - first);
        second += (1 - pole - slope * (double)i) * (first - second);
        max_error = fmax(max_error, fabs(out[i] - second));
    }
    ck_assert_double_lt(max_error + fabs(state[0] - first) + fabs(state[1] - second), 1e-5);
}

static float design_and_check_filter(const kernels *simd, uint64_t *seed, size_t tap_count,
                                     int16_t *taps)
{
    int16_t rows[2][TAPS] = {0};
    float delay[FIR_DELAY_TAPS];
    double coefficients[TAPS + FIR_DELAY_TAPS] = {0};
    for (size_t i = FIR_DELAY_TAPS; i < tap_count; i++) {
        rows[0][i] = (int16_t)random_between(seed, -999, 999);
        rows[1][i] = (int16_t)random_between(seed, -999, 999);
        coefficients[i] = rows[0][i] * 1e-4 + rows[1][i] * 2e-4 + (i == tap_count - 1 ? 0.5 : 0);
    }
    for (size_t i = 0; i < FIR_DELAY_TAPS; i++)
        delay[i] = random_between(seed, -0.5F, 0.5F);
    fir_design_params params = {{rows[0], rows[1]}, {1e-4F, 2e-4F}, 2, 0.5F, delay};
    float tap_scale = simd->fir_design(&params, tap_count, taps);
    double max_error = 0;
    for (size_t i = 0; i < tap_count; i++) {
        double expected = 0;
        for (size_t delay_tap = 0; delay_tap < FIR_DELAY_TAPS; delay_tap++)
            expected += coefficients[i + delay_tap] * delay[delay_tap];
        max_error = fmax(max_error, fabs(taps[i] * tap_scale - expected));
    }
    ck_assert_double_lt(max_error, 2e-4);
    return tap_scale;
}

static void check_fir(const kernels *simd, uint64_t *seed, size_t iteration)
{
    test_input input;
    make_input(&input, seed, iteration);
    size_t tap_count = iteration % 2 ? TAPS : FIR_TAP_GROUP;
    int16_t taps[TAPS];
    float tap_scale = design_and_check_filter(simd, seed, tap_count, taps);
    float history[TAPS];
    double signal[TAPS + MAX_FRAMES];
    for (size_t i = 0; i < TAPS; i++)
        signal[i] = history[i] = random_between(seed, -1, 1);
    memcpy(signal + TAPS, input.values, input.frames * sizeof *signal);

    int32_t pairs[TAPS + MAX_FRAMES + FIR_PADDING];
    float scale = tap_scale * simd->fir_pack(history, TAPS, &input.run, input.frames, pairs);
    float out[MAX_FRAMES + 1];
    for (size_t i = 0; i <= input.frames; i++)
        out[i] = 1;
    simd->fir_mix(pairs + 1, taps, tap_count, input.frames,
                  &(mix_target){out, scale, -scale / 512});
    double max_error = 0;
    for (size_t i = 0; i < input.frames; i++) {
        double sum = 0;
        for (size_t tap = 0; tap < tap_count; tap++)
            sum += signal[1 + i + tap] * taps[tap] * tap_scale;
        max_error = fmax(max_error, fabs(1 + sum * (1 - (double)i / 512) - out[i]));
    }
    for (size_t i = 0; i < TAPS; i++)
        max_error = fmax(max_error, fabs(history[i] - signal[input.frames + i]));
    ck_assert_double_lt(max_error, 1e-4);
    ck_assert_float_eq(out[input.frames], 1);
}

START_TEST(filters_match_scalar_loops)
{
    uint64_t seed = 1;
    for (size_t iteration = 0; iteration < ITERATIONS; iteration++) {
        check_two_pole(kernels_get_available(_i), &seed, iteration);
        check_fir(kernels_get_available(_i), &seed, iteration);
    }
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, filters_match_scalar_loops, 0, count_kernel_sets());
}
