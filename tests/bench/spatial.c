// Benchmarks the spatial module alone, in thread CPU time, as the best of several rounds.
#include "base/memory.h"
#include "spatial/hrtf.h"
#include "spatial/lowpass.h"
#include "spatial/obstacles.h"
#include "spatial/panner.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static constexpr int VOICE_COUNT = 512;
static constexpr int BLOCK_FRAMES = 256;
static constexpr int RAMP_FRAMES = 240;
static constexpr int ROUND_COUNT = 15;
static constexpr int TRIANGLE_COUNT = 100000;
static constexpr int BOX_COUNT = 20000;

static alignas(CACHE_LINE_BYTES) float planes[3][BLOCK_FRAMES];
static const mono_run noise = {planes[2], false, 0.1F, 0};
static vec3 vertices[3 * TRIANGLE_COUNT];
static error_info error;

static float get_random(float low, float high)
{
    return low + (high - low) * (float)drand48();
}

static double get_cpu_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void print_result(const char *name, const char *variant, double value)
{
    static const char *separator = "{";
    printf("%s\"%s.%s\": %.3f", separator, name, variant, value);
    separator = ",\n ";
}

// Each voice turns by `radians` every third block.
static double time_hrtf(const kernels *simd, float radians)
{
    hrtf_set *hrtf = hrtf_create(hrtf_table_get_default(), 48000, simd);
    size_t size = hrtf_voice_get_size(48000);
    char *states = memory_allocate_aligned(VOICE_COUNT, size);
    double best_ns = INFINITY;
    for (int round = 0; round <= ROUND_COUNT; round++) {
        hrtf_target targets[VOICE_COUNT];
        for (size_t i = 0; i < VOICE_COUNT; i++) {
            float angle = (float)i + radians * (float)round;
            targets[i] = (hrtf_target){{sinf(angle), sinf((float)i * 7), cosf(angle)}, 1, {1, 1}};
            if (!round)
                hrtf_voice_start(hrtf, (hrtf_voice *)(states + i * size), &targets[i]);
        }
        double start_ns = get_cpu_ns();
        for (size_t i = 0; i < (size_t)3 * VOICE_COUNT; i++) {
            hrtf_voice *voice = (hrtf_voice *)(states + i % VOICE_COUNT * size);
            uint32_t ramp_frames = i < VOICE_COUNT ? RAMP_FRAMES : 0;
            if (ramp_frames) {
                hrtf_voice_set_target(hrtf, voice, &targets[i], RAMP_FRAMES);
                hrtf_voice_mix(hrtf, voice, noise, ramp_frames, planes[0], planes[1]);
            }
            hrtf_voice_mix(hrtf, voice, noise, BLOCK_FRAMES - ramp_frames, planes[0] + ramp_frames,
                           planes[1] + ramp_frames);
        }
        best_ns = round ? fmin(best_ns, get_cpu_ns() - start_ns) : best_ns;
    }
    memory_free_aligned(states);
    hrtf_destroy(hrtf);
    return best_ns / (3 * VOICE_COUNT * BLOCK_FRAMES);
}

static double time_lowpass(const kernels *simd)
{
    static lowpass_filter filters[VOICE_COUNT];
    float tuning = lowpass_compute_tuning(48000);
    double best_ns = INFINITY;
    for (int round = 0; round < ROUND_COUNT; round++) {
        double start_ns = get_cpu_ns();
        for (size_t i = 0; i < (size_t)3 * VOICE_COUNT; i++) {
            if (i < VOICE_COUNT)
                lowpass_set_target(&filters[i], tuning, round % 2 ? 0.1F : 0.2F, RAMP_FRAMES);
            lowpass_apply(&filters[i % VOICE_COUNT], simd, noise, BLOCK_FRAMES, planes[0]);
        }
        best_ns = fmin(best_ns, get_cpu_ns() - start_ns);
    }
    return best_ns / (3 * VOICE_COUNT * BLOCK_FRAMES);
}

static double time_hrtf_create(uint32_t rate)
{
    double start_ns = get_cpu_ns();
    hrtf_destroy(hrtf_create(hrtf_table_get_default(), rate, kernels_select(nullptr, nullptr)));
    return (get_cpu_ns() - start_ns) / 1e6;
}

static double time_panner(uint32_t speakers, uint32_t channels)
{
    panner speaker_panner;
    panner_init(&speaker_panner, &(speaker_layout){.speakers = speakers, .channels = channels});
    for (size_t i = 0; i < TRIANGLE_COUNT; i++)
        vertices[i] =
            vec3_normalize((vec3){get_random(-1, 1), get_random(-1, 1), get_random(-1, 1)});
    double start_ns = get_cpu_ns();
    for (size_t i = 0; i < TRIANGLE_COUNT; i++)
        panner_compute_3d_gains(&speaker_panner, vertices[i], 1, 0, planes[0]);
    return (get_cpu_ns() - start_ns) / TRIANGLE_COUNT;
}

static vec3 get_terrain_point(float x, float z, float height)
{
    return (vec3){x, 4 * sinf(x / 9) * cosf(z / 13) + height, z};
}

static void make_terrain(void)
{
    for (size_t i = 0; i < (size_t)3 * TRIANGLE_COUNT; i++) {
        size_t row = i / 6 / 224 + (0x34U >> i % 6 & 1U);
        size_t column = i / 6 % 224 + (0x1AU >> i % 6 & 1U);
        vertices[i] = get_terrain_point((float)column - 112, (float)row - 112, 0);
    }
}

// Generates 100 buildings of 12 m, whose walls and roofs are tessellated into squares of 1.2 m.
static void make_town(void)
{
    for (size_t i = 0; i < (size_t)3 * TRIANGLE_COUNT; i++) {
        size_t square = i / 6;
        size_t row = square / 10 % 10 + (0x34U >> i % 6 & 1U);
        size_t column = square % 10 + (0x1AU >> i % 6 & 1U);
        float u = 1.2F * (float)column;
        float v = 1.2F * (float)row;
        const vec3 faces[] = {{u, v, 0}, {u, v, 12}, {0, v, u}, {12, v, u}, {u, 12, v}};
        size_t building_row = square / 5000;
        vec3 origin = {(float)(square / 500 % 10) * 22 - 105, -4, (float)building_row * 22 - 105};
        vertices[i] = vec3_add(origin, faces[square / 100 % 5]);
    }
}

static void make_random_triangles(void)
{
    for (size_t i = 0; i < (size_t)3 * TRIANGLE_COUNT; i += 3) {
        vertices[i] = (vec3){get_random(-100, 100), get_random(-10, 30), get_random(-100, 100)};
        for (size_t other = 1; other < 3; other++)
            vertices[i + other] = vec3_add(
                vertices[i], (vec3){get_random(-1, 1), get_random(-1, 1), get_random(-1, 1)});
    }
}

static double time_queries(const obstacle_set *set)
{
    double best_ns = INFINITY;
    for (int round = 0; round < 3; round++) {
        srand48(1);
        double start_ns = get_cpu_ns();
        for (int listener_index = 0; listener_index < 16; listener_index++) {
            vec3 listener = get_terrain_point(get_random(-50, 50), get_random(-50, 50), 1.7F);
            for (size_t i = 0; i < VOICE_COUNT; i++) {
                vec3 source = get_terrain_point(listener.x + get_random(-50, 50),
                                                listener.z + get_random(-50, 50), 1);
                planes[0][0] += obstacle_set_query(set, listener, source, 0.5F).direct;
            }
        }
        best_ns = fmin(best_ns, get_cpu_ns() - start_ns);
    }
    return best_ns / (16 * VOICE_COUNT) / 1e3;
}

static void time_mesh(const char *name, void (*generate_mesh)(void))
{
    static uint32_t indices[3 * TRIANGLE_COUNT];
    for (uint32_t i = 0; i < 3 * TRIANGLE_COUNT; i++)
        indices[i] = i;
    generate_mesh();
    double start_ns = get_cpu_ns();
    triangle_mesh *mesh =
        mesh_create((float *)vertices, (size_t)3 * TRIANGLE_COUNT, indices, TRIANGLE_COUNT, &error);
    print_result("build_ms", name, (get_cpu_ns() - start_ns) / 1e6);
    obstacle_instance obstacle = {
        OBSTACLE_MESH, 0.2F, rigid_transform_make_translation((vec3){0, 0, 0}), {0, 0, 0}, mesh};
    obstacle_set *set = obstacle_set_create(&obstacle, 1, nullptr, &error);
    print_result("query_us", name, time_queries(set));
    obstacle_set_destroy(set);
    mesh_destroy(mesh);
}

static void time_boxes(void)
{
    static obstacle_instance boxes[BOX_COUNT];
    for (size_t i = 0; i < BOX_COUNT; i++) {
        vec3 position = get_terrain_point(get_random(-500, 500), get_random(-500, 500), 1);
        boxes[i] = (obstacle_instance){
            OBSTACLE_BOX, 0.2F, rigid_transform_make_translation(position), {1, 1, 1}, nullptr};
    }
    double start_ns = get_cpu_ns();
    obstacle_set *initial_set = obstacle_set_create(boxes, BOX_COUNT, nullptr, &error);
    double built_ns = get_cpu_ns();
    obstacle_set *moved_set = obstacle_set_create(boxes, BOX_COUNT, initial_set, &error);
    print_result("move_ms", "boxes", (get_cpu_ns() - built_ns) / 1e6);
    print_result("build_ms", "boxes", (built_ns - start_ns) / 1e6);
    print_result("query_us", "boxes", time_queries(moved_set));
    obstacle_set_destroy(initial_set);
    obstacle_set_destroy(moved_set);
}

int main(void)
{
    denormals_flush();
    for (size_t frame = 0; frame < BLOCK_FRAMES; frame++)
        planes[2][frame] = get_random(-1, 1);
    for (size_t set = 0; kernels_get_available(set); set++) {
        const kernels *simd = kernels_get_available(set);
        print_result("hrtf_ns", simd->name, time_hrtf(simd, 0.03F));
        print_result("hrtf_jumping_ns", simd->name, time_hrtf(simd, 2));
        print_result("lowpass_ns", simd->name, time_lowpass(simd));
    }
    print_result("hrtf_create_ms", "48000", time_hrtf_create(48000));
    print_result("hrtf_create_ms", "44100", time_hrtf_create(44100));
    print_result("hrtf_create_ms", "384000", time_hrtf_create(384000));
    print_result("panner_ns", "stereo", time_panner(0x3, 2));
    print_result("panner_ns", "5.1", time_panner(0x3F, 6));
    print_result("panner_ns", "7.1.2", time_panner(0x563F, 10));
    time_mesh("town", make_town);
    time_mesh("terrain", make_terrain);
    time_mesh("random", make_random_triangles);
    time_boxes();
    puts("}");
    return 0;
}
