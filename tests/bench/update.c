// Times a position update on the game's thread, commit included, against the daemon on VOLTEX_PIPE.
// is_unthrottled=1 sends updates as fast as the daemon accepts them, and reports wall-clock time.
// is_realtime=1 sends them at the scene's frame rate, as a game would.
#include "base/memory.h"
#include "tests/bench/bench_scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>
#include <voltex/voltex.h>

static constexpr double TIMEOUT_SECONDS = 10;
static constexpr uint32_t UNTHROTTLED_COMMITS_PER_SYNC = 32;

static voltex_voice *start_voices(voltex_client *client, const bench_scene *scene)
{
    voltex_clip *clips = memory_allocate((size_t)scene->clips, sizeof *clips);
    for (uint32_t clip = 0; clip < scene->clips; clip++) {
        size_t bytes = 0;
        void *samples = bench_generate_clip(scene, clip, &bytes);
        clips[clip] = voltex_clip_load_pcm(client, samples, bytes, VOLTEX_SAMPLE_FORMAT_S16,
                                           (int64_t)scene->clip_rate, 1, nullptr);
        free(samples);
    }
    voltex_voice *voices = memory_allocate((size_t)scene->voices, sizeof *voices);
    voltex_voice_options options = voltex_voice_options_defaults();
    options.loop = true;
    options.max_distance = BENCH_MAX_DISTANCE;
    for (uint32_t voice = 0; voice < scene->voices; voice++) {
        bench_voice params = bench_get_voice(scene, voice);
        options.volume = params.volume;
        options.pitch = params.pitch;
        options.start = params.start_frame / scene->clip_rate;
        voices[voice] =
            voltex_voice_play_3d(client, clips[params.clip], (voltex_vec3){0, 0, -1}, &options);
    }
    free(clips);
    return voices;
}

// Waits between frames, so that the library's threads go to sleep as they do in a game.
static bool wait_for_frame(voltex_client *client, const bench_scene *scene, uint32_t block,
                           uint64_t wall_start_ns)
{
    if (scene->is_realtime != 0) {
        double remaining_ms =
            block * scene->block * 1e3 / BENCH_RATE - (double)(uv_hrtime() - wall_start_ns) / 1e6;
        uv_sleep(remaining_ms > 0 ? (unsigned)remaining_ms : 0);
        return true;
    }
    voltex_error error;
    return (scene->is_unthrottled != 0 &&
            block / BENCH_BLOCKS_PER_MOVE % UNTHROTTLED_COMMITS_PER_SYNC) ||
           voltex_sync(client, TIMEOUT_SECONDS, &error);
}

int main(int argc, char **argv)
{
    bench_scene scene = bench_parse_arguments(argc, argv);
    voltex_error error;
    voltex_connect_options connect_options = voltex_connect_options_defaults();
    connect_options.daemon = VOLTEX_DAEMON_SHARED;
    voltex_client *client = voltex_connect(&connect_options, &error);
    if (!client) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    voltex_voice *voices = start_voices(client, &scene);
    float (*positions)[3] = memory_allocate((size_t)scene.voices, sizeof *positions);
    voltex_sync(client, TIMEOUT_SECONDS, &error); // for the uploads
    uint64_t wall_start_ns = uv_hrtime();
    double total_ns = 0;
    double update_count = 0;
    for (uint32_t block = 0; block < bench_get_block_count(&scene);
         block += BENCH_BLOCKS_PER_MOVE) {
        if (!wait_for_frame(client, &scene, block, wall_start_ns))
            break;
        for (uint32_t voice = 0; voice < scene.voices; voice++)
            bench_get_position(&scene, voice, block, positions[voice]);
        double start_ns = bench_get_cpu_ns();
        for (uint32_t voice = 0; voice < scene.voices; voice++)
            voltex_voice_set_position(
                client, voices[voice],
                (voltex_vec3){positions[voice][0], positions[voice][1], positions[voice][2]});
        voltex_commit(client);
        total_ns += bench_get_cpu_ns() - start_ns;
        update_count += scene.voices;
    }
    if (scene.is_unthrottled != 0 && voltex_sync(client, TIMEOUT_SECONDS, &error))
        total_ns = (double)(uv_hrtime() - wall_start_ns);
    printf("{\"engine\": \"libvoltex_client\", \"ns\": %g}\n", total_ns / update_count);
    voltex_disconnect(client);
    free(positions);
    free(voices);
    return update_count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
