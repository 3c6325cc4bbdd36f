// Compares rendered impulse responses with those of their SOFA files, at measured directions.
#include "spatial/hrtf.h"
#include "spatial/sofa/sofa.h"
#include "tests/unit/measure.h"
#include "tests/unit/suite.h"

#include <mysofa.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int BAND_COUNT = 15; // third octaves from 500 Hz to 12.5 kHz
static constexpr int POINTS_PER_BAND = 12;
static constexpr int BASS_BINS = 40;
static constexpr int DIRECTION_COUNT = 150;

typedef struct hrir_metrics {
    double levels[EAR_COUNT][BAND_COUNT];
    double bass_delay; // microseconds
    double onset_delay;
} hrir_metrics;

static double find_onset(const float *samples, size_t frames)
{
    float peak = 0;
    for (size_t i = 0; i < frames; i++)
        peak = fmaxf(peak, fabsf(samples[i]));
    size_t first = 0;
    while (fabsf(samples[first]) < 0.2F * peak)
        first++;
    return (double)first;
}

static hrir_metrics measure_hrir(const float *pair, size_t frames, double rate)
{
    hrir_metrics result = {
        .onset_delay = (find_onset(pair, frames) - find_onset(pair + frames, frames)) / rate * 1e6};
    for (size_t i = 0; i < (size_t)EAR_COUNT * BAND_COUNT; i++) {
        double power = 0;
        for (int point = 0; point < POINTS_PER_BAND; point++) {
            double frequency_hz = 500 * exp2(((double)(i % BAND_COUNT) - 0.5) / 3) *
                                  (1 + (cbrt(2) - 1) * (point + 0.5) / POINTS_PER_BAND);
            power += pow(
                cabs(compute_dtft(pair + i / BAND_COUNT * frames, frames, frequency_hz / rate)), 2);
        }
        result.levels[i / BAND_COUNT][i % BAND_COUNT] = 10 * log10(power / POINTS_PER_BAND);
    }
    double complex cross[BASS_BINS]; // every 50 Hz, through a fourth-order low-pass at 1.5 kHz
    for (int bin = 0; bin < BASS_BINS; bin++) {
        double cycles = 50 * (bin + 1) / rate;
        cross[bin] = compute_dtft(pair, frames, cycles) *
                     conj(compute_dtft(pair + frames, frames, cycles)) /
                     (1 + pow((bin + 1) / 30.0, 8));
    }
    double max_correlation = -INFINITY;
    for (int lag = -1000; lag <= 1000; lag += 4) {
        double complex phasor = cexp(2 * M_PI * _Complex_I * 50e-6 * lag);
        double complex sum = 0;
        for (int bin = BASS_BINS; bin-- > 0;)
            sum = (sum + cross[bin]) * phasor;
        if (creal(sum) > max_correlation) {
            max_correlation = creal(sum);
            result.bass_delay = lag;
        }
    }
    return result;
}

static hrir_metrics render_hrir(const hrtf_set *hrtf, uint32_t rate, const float *position)
{
    alignas(64) char state[HRTF_VOICE_MAX_SIZE];
    hrtf_voice *voice = (hrtf_voice *)state;
    hrtf_voice_start(hrtf, voice,
                     &(hrtf_target){{-position[1], position[2], position[0]}, 1, {1, 1}});
    size_t frames = 1 + hrtf_get_tail_frames(rate);
    float pair[EAR_COUNT * (1 + FIR_MAX_HISTORY)] = {0};
    hrtf_voice_mix(hrtf, voice, (mono_run){&(float){1}, false, 1, 0}, 1, pair, pair + frames);
    hrtf_voice_render_tail(hrtf, voice, pair + 1, pair + frames + 1);
    return measure_hrir(pair, frames, rate);
}

static void check_table_matches_file(const struct MYSOFA_HRTF *file, const hrtf_table *table,
                                     uint32_t rate)
{
    static double errors[DIRECTION_COUNT][EAR_COUNT][BAND_COUNT];
    double mean_errors[EAR_COUNT][BAND_COUNT] = {0};
    double interaural_error = 0, directional_error = 0, bass_delay_error = 0,
           max_bass_delay_error = 0, onset_delay_error = 0;
    hrtf_set *hrtf = hrtf_create(table, rate, kernels_select(nullptr, nullptr));
    uint64_t seed = 1;
    for (size_t i = 0; i < DIRECTION_COUNT; i++) {
        size_t measurement = random_below(&seed, file->M);
        hrir_metrics expected =
            measure_hrir(file->DataIR.values + measurement * EAR_COUNT * file->N, file->N,
                         file->DataSamplingRate.values[0]);
        hrir_metrics actual =
            render_hrir(hrtf, rate, file->SourcePosition.values + 3 * measurement);
        for (size_t band = 0; band < BAND_COUNT; band++) {
            for (size_t ear = 0; ear < EAR_COUNT; ear++) {
                errors[i][ear][band] = actual.levels[ear][band] - expected.levels[ear][band];
                mean_errors[ear][band] += errors[i][ear][band] / DIRECTION_COUNT;
            }
            interaural_error +=
                fabs(errors[i][0][band] - errors[i][1][band]) / (DIRECTION_COUNT * BAND_COUNT);
        }
        bass_delay_error += fabs(actual.bass_delay - expected.bass_delay) / DIRECTION_COUNT;
        max_bass_delay_error =
            fmax(max_bass_delay_error, fabs(actual.bass_delay - expected.bass_delay));
        onset_delay_error += fabs(actual.onset_delay - expected.onset_delay) / DIRECTION_COUNT;
    }
    for (size_t i = 0; i < (size_t)DIRECTION_COUNT * EAR_COUNT; i++) {
        for (size_t band = 0; band < BAND_COUNT; band++)
            directional_error +=
                fabs(errors[i / EAR_COUNT][i % EAR_COUNT][band] - mean_errors[i % EAR_COUNT][band]);
    }
    directional_error /= DIRECTION_COUNT * EAR_COUNT * BAND_COUNT;
    hrtf_destroy(hrtf);
    printf("%u directions, %u Hz: ears %.2f dB, direction %.2f dB, bass %.0f us (worst %.0f), "
           "onsets %.0f us\n",
           file->M, (unsigned)rate, interaural_error, directional_error, bass_delay_error,
           max_bass_delay_error, onset_delay_error);
    fflush(stdout);
    ck_assert(interaural_error <= 1 && directional_error <= 1 && bass_delay_error <= 50 &&
              onset_delay_error <= 50);
}

static struct MYSOFA_HRTF *load_sofa(const char *path)
{
    int error;
    struct MYSOFA_HRTF *file = mysofa_load(path, &error);
    ck_assert_msg(file != nullptr, "%s cannot be read", path);
    mysofa_tocartesian(file);
    return file;
}

static hrtf_table converted_table;

START_TEST(the_default_hrtf_matches_kemar_at_any_rate)
{
    static const uint32_t rates[] = {48000, 44100, 32000, 96000, 384000};
    struct MYSOFA_HRTF *file = load_sofa(KEMAR_PATH);
    check_table_matches_file(file, hrtf_table_get_default(), rates[_i]);
    mysofa_free(file);
}
END_TEST

START_TEST(converted_hrtfs_match_their_files)
{
    static const char *const names[] = {"CIPIC_subject_003_hrir_final",
                                        "LISTEN_1002_IRC_1002_C_HRIR"};
    const char *corpus = getenv("VOLTEX_CORPUS");
    if (!corpus) {
        puts("skipped: VOLTEX_CORPUS is not set");
        return;
    }
    char path[1024];
    snprintf(path, sizeof path, "%s/libmysofa-%s.sofa", corpus, names[_i]);
    static char bytes[1 << 22];
    FILE *stream = fopen(path, "rb");
    ck_assert_ptr_nonnull(stream);
    size_t size = fread(bytes, 1, sizeof bytes, stream);
    fclose(stream);
    error_info error;
    ck_assert_msg(sofa_convert(bytes, size, &converted_table, &error), "%s", error.message);
    struct MYSOFA_HRTF *file = load_sofa(path);
    check_table_matches_file(file, &converted_table, 48000);
    mysofa_free(file);
}
END_TEST

START_TEST(data_delays_and_the_most_common_distance_are_used)
{
    float positions[] = {2, 0, 0, 0, 2, 0, -2, 0, 0, 0, -2, 0, 0, 0.5F, 0};
    float delays[] = {0, 0, 0, 48, 0, 0, 48, 0, 0, 9};
    float responses[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    struct MYSOFA_HRTF file = {.R = 2,
                               .N = 1,
                               .M = 5,
                               .SourcePosition = {positions, 15, nullptr},
                               .DataIR = {responses, 10, nullptr},
                               .DataDelay = {delays, 10, nullptr},
                               .DataSamplingRate = {&(float){96000}, 1, nullptr}};
    error_info error;
    ck_assert(sofa_convert_loaded(&file, &converted_table, &error));
    hrtf_set *hrtf = hrtf_create(&converted_table, 48000, kernels_select(nullptr, nullptr));
    hrir_metrics left = render_hrir(hrtf, 48000, positions + 3);
    hrtf_destroy(hrtf);
    ck_assert_double_eq_tol(left.bass_delay, -500, 5);
    ck_assert_double_eq_tol(left.levels[1][7], -3.01, 0.1);

    responses[3] = NAN;
    ck_assert(!sofa_convert_loaded(&file, &converted_table, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "not a number"));
    ck_assert(!sofa_convert("RIFF....WAVEfmt ", 16, &converted_table, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "not a SOFA file"));
}
END_TEST

START_TEST(a_corrupt_table_is_rejected)
{
    error_info error;
    converted_table = *hrtf_table_get_default();
    ck_assert_ptr_nonnull(hrtf_table_check(&converted_table, sizeof converted_table, &error));
    ck_assert_ptr_null(hrtf_table_check(&converted_table, sizeof converted_table - 1, &error));
    converted_table.delays[7] = NAN;
    ck_assert_ptr_null(hrtf_table_check(&converted_table, sizeof converted_table, &error));
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, the_default_hrtf_matches_kemar_at_any_rate, 0, 5);
    tcase_add_loop_test(tests, converted_hrtfs_match_their_files, 0, 2);
    tcase_add_test(tests, data_delays_and_the_most_common_distance_are_used);
    tcase_add_test(tests, a_corrupt_table_is_rejected);
}
