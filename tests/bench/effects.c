// Measures each effect on a stereo bus: ns per frame, and its p99.9 block time over the mean.
// `worst_repeated` uses each block's minimum time over the runs, which excludes interrupts.
#include "base/memory.h"
#include "base/speaker.h"
#include "effects/effect.h"
#include "tests/bench/bench_scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int RUN_COUNT = 5;
// Each run is a multiple of this length, so it starts at the same point of a convolver's schedule.
static constexpr uint32_t MAX_CYCLE_BLOCKS = 512;

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Processes `blocks` blocks, stores the time of each in `times`, and returns the mean.
static double time_blocks(effect_instance *effect, const pcm_data *noise, uint32_t frames,
                          int64_t *clock_frame, double *times, uint32_t blocks)
{
    float *left = memory_allocate_aligned(2 * (size_t)frames, sizeof *left);
    float *planes[] = {left, left + frames};
    double total = 0;
    for (uint32_t block = 0; block < blocks; block++, *clock_frame += frames) {
        const float *source =
            (const float *)noise->planes[0] + *clock_frame % (noise->frames - frames);
        for (size_t channel = 0; channel < 2; channel++)
            memcpy(planes[channel], source, frames * sizeof *source);
        double start = bench_get_cpu_ns();
        effect_process(effect, &(effect_buffers){.planes = planes}, *clock_frame);
        total += times[block] = bench_get_cpu_ns() - start;
    }
    memory_free_aligned(left);
    return total / blocks;
}

static double compute_p999(double *times, uint32_t blocks)
{
    qsort(times, blocks, sizeof *times, compare_doubles);
    return times[(size_t)(0.999 * (blocks - 1))];
}

static void measure_effect(const bench_scene *scene, const char *type, const void *settings,
                           const pcm_data *noise)
{
    error_info error;
    effect_format format = {kernels_select(getenv("VOLTEX_SIMD"), &error), BENCH_RATE,
                            (uint32_t)scene->block, 2, SPEAKERS_STEREO};
    effect_instance *effect =
        format.simd ? effect_create(effect_type_get_by_name(type), &format) : nullptr;
    effect_change *change =
        effect ? effect_begin_change(effect, settings, noise, 0, &error) : nullptr;
    double start = bench_get_cpu_ns();
    if (!change || !effect_prepare_change(change, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    double prepare_ns = bench_get_cpu_ns() - start;
    effect_apply_change(effect, change, 0);
    effect_finish_change(effect, change);
    effect_set_enabled(effect, true, EFFECT_NO_FADE, 0);

    uint32_t blocks = (bench_get_block_count(scene) / MAX_CYCLE_BLOCKS + 1) * MAX_CYCLE_BLOCKS;
    double *min_times = memory_allocate(blocks, sizeof *min_times);
    double *times = memory_allocate(blocks, sizeof *times);
    int64_t clock_frame = 0;
    double best_mean = 0;
    double p999 = 0;
    time_blocks(effect, noise, format.block_frames, &clock_frame, min_times,
                blocks); // fills the history
    for (int run_index = 0; run_index < RUN_COUNT; run_index++) {
        double mean = time_blocks(effect, noise, format.block_frames, &clock_frame, times, blocks);
        for (uint32_t block = 0; block < blocks; block++)
            min_times[block] = run_index ? fmin(min_times[block], times[block]) : times[block];
        if (run_index == 0 || mean < best_mean) {
            best_mean = mean;
            p999 = compute_p999(times, blocks);
        }
    }
    printf("\"%s\":{\"ns\":%.2f,\"worst_block\":%.2f,\"worst_repeated\":%.2f,"
           "\"prepare_ms\":%.1f,\"bytes\":%zu}",
           type, best_mean / scene->block, p999 / best_mean,
           compute_p999(min_times, blocks) / best_mean, prepare_ns / 1e6,
           effect_collect_garbage(effect));
    free(times);
    free(min_times);
    effect_destroy(effect);
}

int main(int argc, char **argv)
{
    bench_scene scene = bench_parse_arguments(argc, argv);
    scene.is_float = 1;
    pcm_data noise = {.rate = BENCH_RATE, .channels = 2, .format = PCM_F32};
    for (uint32_t channel = 0; channel < 2; channel++) {
        size_t bytes = 0;
        noise.planes[channel] = bench_generate_clip(&scene, channel, &bytes);
        noise.frames = (uint32_t)(bytes / sizeof(float));
    }
    msg_eq_band bands[10];
    for (size_t index = 0; index < COUNT_OF(bands); index++)
        bands[index] =
            (msg_eq_band){.frequency = (float)(31 << index), .gain_db = 3, .q = 1, .enabled = 1};
    msg_eq_settings eq = {MSG_EQ_SETTINGS_BANDS, {bands, COUNT_OF(bands)}};
    msg_limiter_settings limiter = {.present = MSG_LIMITER_SETTINGS_CEILING_DB, .ceiling_db = -30};

    denormals_flush();
    for (size_t index = 0; effect_type_get_by_index(index); index++) {
        const char *name = effect_type_get_name(effect_type_get_by_index(index));
        const void *settings =
            effect_type_get_settings_type(effect_type_get_by_index(index))->defaults;
        if (strcmp(name, "eq") == 0)
            settings = &eq;
        if (strcmp(name, "limiter") == 0)
            settings = &limiter;
        putchar(index ? ',' : '{');
        measure_effect(&scene, name, settings, &noise);
    }
    puts("}");
    free(noise.planes[0]);
    free(noise.planes[1]);
    return EXIT_SUCCESS;
}
