// A benchmark scene, generated from a seed so that Voltex and the reference engine get the same
// work.
#ifndef VOLTEX_TESTS_BENCH_BENCH_SCENE_H
#define VOLTEX_TESTS_BENCH_BENCH_SCENE_H

#include <stddef.h>
#include <stdint.h>

static constexpr int BENCH_RATE = 48000;
static constexpr int BENCH_BLOCKS_PER_MOVE = 3;
static constexpr int BENCH_MAX_DISTANCE = 100;
static constexpr int BENCH_ONE_SHOT_MS = 100;

// The settings and their defaults. Each can be set on the command line as name=value.
#define BENCH_SETTINGS(X)                                                                          \
    X(seconds, 4)                                                                                  \
    X(seed, 1)                                                                                     \
    X(block, 256)                                                                                  \
    X(voices, 512)                                                                                 \
    X(max_real_voices, 16384)                                                                      \
    X(clips, 64)                                                                                   \
    X(clip_seconds, 2)                                                                             \
    X(clip_rate, 48000)                                                                            \
    X(clip_channels, 1)                                                                            \
    X(is_float, 0)                                                                                 \
    X(min_pitch, 1)                                                                                \
    X(max_pitch, 1)                                                                                \
    X(is_3d, 0)                                                                                    \
    X(is_sinc, 0)                                                                                  \
    X(is_occluded, 0)                                                                              \
    X(is_hrtf, 0)                                                                                  \
    X(is_surround, 0)                                                                              \
    X(has_doppler, 0)                                                                              \
    X(one_shot_rate, 0)                                                                            \
    X(buses, 0)                                                                                    \
    X(has_reverb, 0)                                                                               \
    X(measures_updates, 0)                                                                         \
    X(is_realtime, 0)                                                                              \
    X(is_unthrottled, 0)

typedef struct bench_scene {
#define DECLARE_SETTING(name, default_value) double name;
    BENCH_SETTINGS(DECLARE_SETTING)
#undef DECLARE_SETTING
    const char *output_directory; // out=PATH
} bench_scene;

typedef struct bench_voice {
    uint32_t clip;
    uint32_t start_frame;
    float pitch;
    float volume;
} bench_voice;

// Parses name=value arguments, and exits on an unknown name.
bench_scene bench_parse_arguments(int argc, char **argv);

// Returns interleaved noise, which the caller frees, and stores its size in `bytes`.
void *bench_generate_clip(const bench_scene *scene, uint32_t clip, size_t *bytes);
bench_voice bench_get_voice(const bench_scene *scene, uint32_t voice);
void bench_get_position(const bench_scene *scene, uint32_t voice, uint32_t block,
                        float position[3]);
void bench_get_velocity(const bench_scene *scene, uint32_t voice, uint32_t block,
                        float velocity[3]);

// Returns the number of one-shots that start before `block`. Each plays the last BENCH_ONE_SHOT_MS
// of a clip.
uint32_t bench_count_one_shots_before(const bench_scene *scene, uint32_t block);
bench_voice bench_get_one_shot(const bench_scene *scene, uint32_t one_shot);
uint32_t bench_get_block_count(const bench_scene *scene);

// Returns the CPU time of the calling thread.
double bench_get_cpu_ns(void);

// The time of each block and the energy of the output.
typedef struct bench_statistics {
    double *block_ns;
    uint32_t block_count;
    double total_ns;
    double energy;
    double sample_count;
} bench_statistics;

void bench_record_block(bench_statistics *statistics, const bench_scene *scene, double ns,
                        const float *samples, size_t count);

// Prints the statistics as one JSON object, and frees their memory.
void bench_print_statistics(bench_statistics *statistics, const bench_scene *scene,
                            const char *engine);

#endif
