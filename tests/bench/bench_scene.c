#include "tests/bench/bench_scene.h"

#include "base/memory.h"
#include "protocol/support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <uv.h>

static bool is_setting(const char *argument, const char *name)
{
    return strncmp(argument, name, strlen(name)) == 0 && argument[strlen(name)] == '=';
}

bench_scene bench_parse_arguments(int argc, char **argv)
{
#define DEFAULT_SETTING(name, default_value) .name = (default_value),
    bench_scene scene = {BENCH_SETTINGS(DEFAULT_SETTING)};
#define LIST_SETTING(name, default_value) {#name, &scene.name},
    const struct {
        const char *name;
        double *value;
    } settings[] = {BENCH_SETTINGS(LIST_SETTING)};

    for (int argument = 1; argument < argc; argument++) {
        size_t index = 0;
        while (index < COUNT_OF(settings) && !is_setting(argv[argument], settings[index].name))
            index++;
        if (index < COUNT_OF(settings)) {
            *settings[index].value = strtod(strchr(argv[argument], '=') + 1, nullptr);
        } else if (is_setting(argv[argument], "out")) {
            scene.output_directory = strchr(argv[argument], '=') + 1;
        } else {
            fprintf(stderr, "unknown setting \"%s\"\n", argv[argument]);
            exit(EXIT_FAILURE);
        }
    }
    return scene;
}

static uint64_t derive_seed(const bench_scene *scene, uint64_t stream, uint32_t index)
{
    uint64_t seed = (uint64_t)scene->seed << 40U | stream << 32U | index;
    return random_next(&seed);
}

static uint32_t get_clip_frames(const bench_scene *scene)
{
    return (uint32_t)(scene->clip_seconds * scene->clip_rate + 0.5);
}

void *bench_generate_clip(const bench_scene *scene, uint32_t clip, size_t *bytes)
{
    uint64_t seed = derive_seed(scene, 1, clip);
    size_t count = get_clip_frames(scene) * (size_t)scene->clip_channels;
    *bytes = count * (scene->is_float != 0 ? sizeof(float) : sizeof(int16_t));
    void *samples = memory_allocate(*bytes, 1);
    for (size_t index = 0; index < count; index++) {
        float sample = random_between(&seed, -0.5F, 0.5F);
        if (scene->is_float != 0)
            ((float *)samples)[index] = sample;
        else
            ((int16_t *)samples)[index] = (int16_t)(sample * 32768);
    }
    return samples;
}

bench_voice bench_get_voice(const bench_scene *scene, uint32_t voice)
{
    uint64_t seed = derive_seed(scene, 2, voice);
    bench_voice params = {.clip = voice % (uint32_t)scene->clips,
                          .volume = (float)(0.25 / sqrt(scene->voices))};
    params.start_frame = random_below(&seed, get_clip_frames(scene));
    params.pitch = random_between(&seed, (float)scene->min_pitch, (float)scene->max_pitch);
    return params;
}

// Each voice circles the listener at its own distance, height and speed.
void bench_get_position(const bench_scene *scene, uint32_t voice, uint32_t block, float position[3])
{
    uint64_t seed = derive_seed(scene, 3, voice);
    float radius = random_between(&seed, 1, 20);
    float angle = random_between(&seed, 0, 7);
    angle += random_between(&seed, -2, 2) * (float)(block * scene->block / BENCH_RATE);
    position[0] = radius * sinf(angle);
    position[1] = random_between(&seed, -3, 5);
    position[2] = radius * cosf(angle);
}

void bench_get_velocity(const bench_scene *scene, uint32_t voice, uint32_t block, float velocity[3])
{
    float position[3];
    bench_get_position(scene, voice, block, position);
    bench_get_position(scene, voice, block + 1, velocity);
    for (int axis = 0; axis < 3; axis++)
        velocity[axis] = (velocity[axis] - position[axis]) * (float)(BENCH_RATE / scene->block);
}

uint32_t bench_count_one_shots_before(const bench_scene *scene, uint32_t block)
{
    return (uint32_t)(scene->one_shot_rate * block * scene->block / BENCH_RATE);
}

bench_voice bench_get_one_shot(const bench_scene *scene, uint32_t one_shot)
{
    bench_voice params = bench_get_voice(scene, one_shot);
    params.start_frame =
        get_clip_frames(scene) - (uint32_t)(scene->clip_rate * BENCH_ONE_SHOT_MS / 1000);
    return params;
}

uint32_t bench_get_block_count(const bench_scene *scene)
{
    return (uint32_t)ceil(scene->seconds * BENCH_RATE / scene->block);
}

double bench_get_cpu_ns(void)
{
#ifdef _WIN32
    return (double)uv_hrtime(); // Windows thread times have scheduler-tick resolution
#else
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
#endif
}

void bench_record_block(bench_statistics *statistics, const bench_scene *scene, double ns,
                        const float *samples, size_t count)
{
    if (!statistics->block_ns)
        statistics->block_ns = memory_allocate(bench_get_block_count(scene), sizeof(double));
    statistics->block_ns[statistics->block_count++] = ns;
    statistics->total_ns += ns;
    for (size_t index = 0; index < count; index++)
        statistics->energy += samples[index] * samples[index];
    statistics->sample_count += (double)count;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void bench_print_statistics(bench_statistics *statistics, const bench_scene *scene,
                            const char *engine)
{
    qsort(statistics->block_ns, statistics->block_count, sizeof(double), compare_times);
    double mean = statistics->total_ns / statistics->block_count;
    printf("{\"engine\": \"%s\", \"ns\": %g, \"worst_block\": %g, \"rms\": %g}\n", engine,
           mean / scene->block / scene->voices,
           statistics->block_ns[(size_t)(0.999 * (statistics->block_count - 1))] / mean,
           sqrt(statistics->energy / statistics->sample_count));
    free(statistics->block_ns);
}
