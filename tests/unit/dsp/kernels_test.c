// Tests the kernels of every instruction set against scalar loops, at lengths and offsets around
// the vector sizes. Buffers have exactly the documented size, so that a sanitizer detects any
// overrun.
#include "base/memory.h"
#include "dsp/filter_design.h"
#include "dsp/kernels.h"
#include "tests/unit/dsp/kernel_sets.h"
#include "tests/unit/suite.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static constexpr int ITERATIONS = 300;
static constexpr int MAX_FRAMES = 300;
static constexpr int MAX_TARGETS = 5;

static float *make_random_floats(uint64_t *seed, size_t count)
{
    float *values = memory_allocate(count, sizeof *values);
    for (size_t i = 0; i < count; i++)
        values[i] = random_between(seed, -1, 1);
    return values;
}

static int16_t *make_random_samples(uint64_t *seed, size_t count, int bits)
{
    int16_t *values = memory_allocate(count, sizeof *values);
    for (size_t i = 0; i < count; i++)
        values[i] = (int16_t)((int)random_below(seed, 1U << bits) - (1 << (bits - 1)));
    return values;
}

// Returns each length below 70 in turn, and then random lengths.
static size_t choose_frame_count(uint64_t *seed, size_t iteration)
{
    return iteration < 70 ? iteration : random_below(seed, MAX_FRAMES);
}

static mix_target make_random_target(uint64_t *seed, size_t frames, float level, float *initial)
{
    mix_target target = {make_random_floats(seed, frames), random_between(seed, 0, level),
                         random_between(seed, -level, level) / MAX_FRAMES};
    target.slope = random_below(seed, 2) ? target.slope : 0;
    memcpy(initial, target.samples, frames * sizeof *initial);
    return target;
}

// Frees the target's samples.
static void check_added(const kernels *simd, mix_target target, const float *initial,
                        const float *source, size_t frames)
{
    double max_error = 0;
    for (size_t frame = 0; frame < frames; frame++) {
        double gain = target.gain + (double)target.slope * (double)frame;
        max_error =
            fmax(max_error, fabs(target.samples[frame] - (initial[frame] + gain * source[frame])));
    }
    ck_assert_msg(max_error < 1e-6, "%s has an error of %g over %d frames", simd->name, max_error,
                  (int)frames);
    free(target.samples);
}

static void check_mix(const kernels *simd, uint64_t *seed, size_t frames, bool is_s16)
{
    size_t count = random_below(seed, MAX_TARGETS + 1);
    float *f32 = make_random_floats(seed, frames);
    int16_t *s16 = make_random_samples(seed, frames, 16);
    mix_target targets[MAX_TARGETS];
    float initial[MAX_TARGETS][MAX_FRAMES];
    for (size_t i = 0; i < count; i++)
        targets[i] = make_random_target(seed, frames, is_s16 ? 0x1p-15F : 1, initial[i]);
    if (count == MIX_PAIR && random_below(seed, 2))
        simd->mix_with_prefetch(is_s16 ? (void *)s16 : f32, is_s16, frames, targets, initial);
    else if (is_s16)
        simd->mix_s16(s16, frames, targets, count);
    else
        simd->mix_f32(f32, frames, targets, count);

    for (size_t frame = 0; is_s16 && frame < frames; frame++)
        f32[frame] = s16[frame];
    for (size_t i = 0; i < count; i++)
        check_added(simd, targets[i], initial[i], f32, frames);
    free(f32);
    free(s16);
}

START_TEST(mixing_adds_the_source_under_a_ramp)
{
    uint64_t seed = 1;
    for (size_t iteration = 0; iteration < ITERATIONS; iteration++) {
        check_mix(kernels_get_available(_i), &seed, choose_frame_count(&seed, iteration), false);
        check_mix(kernels_get_available(_i), &seed, choose_frame_count(&seed, iteration), true);
    }
}

START_TEST(scaling_follows_its_ramp_and_energy_is_the_sum_of_squares)
{
    uint64_t seed = 6;
    for (size_t iteration = 0; iteration < ITERATIONS; iteration++) {
        size_t frames = choose_frame_count(&seed, iteration);
        float *samples = make_random_floats(&seed, frames);
        float initial[MAX_FRAMES];
        memcpy(initial, samples, frames * sizeof *samples);
        kernels_get_available(_i)->apply_gain(samples, frames, 0.25F, 0.002F);
        double max_error = 0;
        double energy = 0;
        for (size_t frame = 0; frame < frames; frame++) {
            double expected = initial[frame] * (0.25 + 0.002 * (double)frame);
            max_error = fmax(max_error, fabs(samples[frame] - expected));
            energy += expected * expected;
        }
        ck_assert_double_le(max_error, 1e-6);
        ck_assert_double_eq_tol(kernels_get_available(_i)->measure_energy(samples, frames), energy,
                                1e-4);
        free(samples);
    }
}

START_TEST(peak_is_the_largest_magnitude)
{
    uint64_t seed = 2;
    for (size_t iteration = 0; iteration < ITERATIONS; iteration++) {
        size_t frames = choose_frame_count(&seed, iteration);
        float *source = make_random_floats(&seed, frames);
        float expected = 0;
        for (size_t frame = 0; frame < frames; frame++)
            expected = fmaxf(expected, fabsf(source[frame]));
        ck_assert_float_eq(kernels_get_available(_i)->measure_peak(source, frames), expected);
        free(source);
    }
}

START_TEST(quantization_rounds_to_the_nearest_integer)
{
    uint64_t seed = 3;
    for (size_t iteration = 0; iteration < ITERATIONS; iteration++) {
        size_t frames = choose_frame_count(&seed, iteration);
        float *source = make_random_floats(&seed, frames);
        int16_t *out = memory_allocate(frames, sizeof *out);
        kernels_get_available(_i)->quantize(source, frames, INT16_MAX, out);
        size_t mismatch_count = 0;
        for (size_t frame = 0; frame < frames; frame++)
            mismatch_count += out[frame] != lrintf(source[frame] * INT16_MAX);
        ck_assert_uint_eq(mismatch_count, 0);

        float scale = kernels_get_available(_i)->quantize_to_peak(source, frames, out);
        int peak = frames ? 0 : INT16_MAX;
        for (size_t frame = 0; frame < frames; frame++) {
            mismatch_count += fabs(out[frame] - (double)source[frame] / scale) > 0.51;
            peak = MAX(abs(out[frame]), peak);
        }
        ck_assert_uint_eq(mismatch_count, 0);
        ck_assert_int_eq(peak, INT16_MAX);
        free(source);
        free(out);
    }
}

static void check_resample(const kernels *simd, uint64_t *seed, const polyphase_filter *lowpass,
                           size_t frames)
{
    resample_cursor cursor = {
        random_next(seed) >> 30U,
        (int64_t)(random_next(seed) >> (30U + random_below(seed, 3))) + (1LL << 30), 0};
    if (random_below(seed, 2))
        cursor.step_delta = (int64_t)random_below(seed, 1U << 22U) - (1 << 21);
    uint64_t positions[MAX_FRAMES] = {cursor.position};
    for (size_t frame = 1; frame < frames; frame++)
        positions[frame] =
            positions[frame - 1] + cursor.step + cursor.step_delta * ((int64_t)frame - 1);

    size_t length = (positions[frames ? frames - 1 : 0] >> 32U) + lowpass->taps + RESAMPLE_PADDING;
    int16_t *source = make_random_samples(seed, length, 16);
    float *out = memory_allocate(frames, sizeof *out);
    simd->resample(source, lowpass, &cursor, out, frames);

    size_t mismatch_count = 0;
    for (size_t frame = 0; frame < frames; frame++) {
        double fraction = ldexp((uint32_t)positions[frame], -32);
        const int16_t *row =
            lowpass->rows + (size_t)(fraction * lowpass->phases) * filter_get_row_size(lowpass);
        int64_t sum = 0;
        for (size_t tap = 0; tap < lowpass->taps; tap++)
            sum += (int64_t)row[tap] * source[(positions[frame] >> 32U) + tap];
        mismatch_count += out[frame] != (float)sum;
    }
    ck_assert_msg(mismatch_count == 0, "%s differs with %u taps", simd->name, lowpass->taps);

    mix_target pair[MIX_PAIR];
    float initial[MIX_PAIR][MAX_FRAMES];
    for (size_t i = 0; i < MIX_PAIR; i++)
        pair[i] = make_random_target(seed, frames, 0x1p-31F, initial[i]);
    simd->resample_mix(source, lowpass, &cursor, pair, frames, source);
    for (size_t i = 0; i < MIX_PAIR; i++)
        check_added(simd, pair[i], initial[i], out, frames);
    free(source);
    free(out);
}

// Parameters of filter_design_kaiser(). A tap count of 0 selects filter_design_short().
static const struct {
    uint32_t taps, phases;
    double cutoff, beta;
} filter_cases[] = {
    {}, {16, 128, 0.5, 7}, {22, 4096, 0.3, 6}, {38, 2048, 0.2, 6}, {90, 128, 0.1, 6}};

START_TEST(resampling_is_a_dot_product_at_each_position)
{
    const kernels *simd = kernels_get_available(_i / COUNT_OF(filter_cases));
    size_t index = _i % COUNT_OF(filter_cases);
    auto design = filter_cases[index];
    uint64_t seed = 4 + index;
    polyphase_filter lowpass =
        design.taps ? filter_design_kaiser(design.taps, design.phases, design.cutoff, design.beta)
                    : filter_design_short();
    for (size_t iteration = 0; iteration < ITERATIONS; iteration++)
        check_resample(simd, &seed, &lowpass, choose_frame_count(&seed, iteration));
    filter_release(&lowpass);
}

START_TEST(upsampling_interleaves_samples_and_dot_products)
{
    uint64_t seed = 7;
    const upsampler_2x taps = filter_design_upsampler();
    for (size_t iteration = 0; iteration < ITERATIONS; iteration++) {
        size_t count = choose_frame_count(&seed, iteration);
        int16_t *source =
            make_random_samples(&seed, count + UPSAMPLER_TAPS - 1 + RESAMPLE_PADDING, 16);
        float *out = memory_allocate(count + UPSAMPLER_GROUP - 1, sizeof(float[2]));
        kernels_get_available(_i)->upsample_2x(source, &taps, count, out);
        size_t mismatch_count = 0;
        for (size_t i = 0; i < count; i++) {
            int64_t sum = 0;
            for (size_t tap = 0; tap < UPSAMPLER_TAPS; tap++)
                sum += (int64_t)taps.rows[0][tap] * source[i + tap];
            mismatch_count += out[2 * i] != (float)source[i + UPSAMPLER_HISTORY] ||
                              out[2 * i + 1] != (float)sum * taps.scale;
        }
        ck_assert_uint_eq(mismatch_count, 0);
        free(source);
        free(out);
    }
}

START_TEST(a_set_is_selected_by_its_name)
{
    error_info error;
    ck_assert_ptr_eq(kernels_select(kernels_get_available(_i)->name, &error),
                     kernels_get_available(_i));
}

START_TEST(an_unknown_set_name_is_reported)
{
    error_info error;
    ck_assert_ptr_null(kernels_select("mmx", &error));
    ck_assert_ptr_nonnull(strstr(error.message, "\"mmx\""));
    ck_assert_ptr_nonnull(strstr(error.message, kernels_get_available(0)->name));
}

START_TEST(denormals_are_zero_while_flushed)
{
    volatile float min_normal = FLT_MIN;
    uint64_t mode = denormals_flush();
    volatile float flushed = min_normal / 2;
    denormals_restore(mode);
    volatile float denormal = min_normal / 2;
    ck_assert(flushed == 0);
    ck_assert(denormal > 0);
}

void test_suite(TCase *tests)
{
    int set_count = count_kernel_sets();
    tcase_add_loop_test(tests, mixing_adds_the_source_under_a_ramp, 0, set_count);
    tcase_add_loop_test(tests, scaling_follows_its_ramp_and_energy_is_the_sum_of_squares, 0,
                        set_count);
    tcase_add_loop_test(tests, peak_is_the_largest_magnitude, 0, set_count);
    tcase_add_loop_test(tests, quantization_rounds_to_the_nearest_integer, 0, set_count);
    tcase_add_loop_test(tests, resampling_is_a_dot_product_at_each_position, 0,
                        set_count * COUNT_OF(filter_cases));
    tcase_add_loop_test(tests, upsampling_interleaves_samples_and_dot_products, 0, set_count);
    tcase_add_loop_test(tests, a_set_is_selected_by_its_name, 0, set_count);
    tcase_add_test(tests, an_unknown_set_name_is_reported);
    tcase_add_test(tests, denormals_are_zero_while_flushed);
}
