// Scenarios for test_daemon.py. The argument after the scenario's name is the path of an audio
// file.
#include "tests/client/game.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static constexpr int THREAD_COUNT = 4;
static constexpr int VOICES_PER_THREAD = 300;

static const char *audio_path;

// Loads a clip whose samples are all 0.25.
static voltex_clip load_dc_clip(size_t frames)
{
    int16_t *samples = malloc(frames * sizeof *samples);
    REQUIRE(samples != nullptr);
    for (size_t i = 0; i < frames; i++)
        samples[i] = 8192;
    voltex_clip clip = voltex_clip_load_pcm(client, samples, frames * sizeof *samples,
                                            VOLTEX_SAMPLE_FORMAT_S16, RATE, 1, nullptr);
    free(samples);
    return clip;
}

static voltex_clip load_dc_clip_and_wait(size_t frames)
{
    voltex_clip clip = load_dc_clip(frames);
    REQUIRE(expect_notification(VOLTEX_NOTIFICATION_CLIP_LOADED).clip_loaded.frames ==
            (int64_t)frames);
    return clip;
}

static voltex_voice play_loop(voltex_clip clip)
{
    voltex_voice_options options = voltex_voice_options_defaults();
    options.loop = true;
    options.name = "hum";
    return voltex_voice_play(client, clip, &options);
}

static void play_file(void)
{
    voltex_clip clip = voltex_clip_load(client, audio_path);
    voltex_voice voice = voltex_voice_play(client, clip, nullptr);
    sync_with_daemon();
    REQUIRE(voltex_clip_get_info(client, clip).state == VOLTEX_CLIP_STATE_LOADED);
    expect_notification(VOLTEX_NOTIFICATION_CLIP_LOADED);
    voltex_voice_finished finished =
        expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED).voice_finished;
    REQUIRE(finished.voice.id == voice.id && finished.reason == VOLTEX_FINISH_REASON_ENDED);
}

static void fail_to_load(void)
{
    voltex_clip clip = voltex_clip_load(client, audio_path);
    voltex_voice voice = voltex_voice_play(client, clip, nullptr);
    sync_with_daemon();
    REQUIRE(voltex_clip_get_info(client, clip).state == VOLTEX_CLIP_STATE_FAILED);
    REQUIRE(voltex_voice_get_status(client, voice).state == VOLTEX_VOICE_STATE_STOPPED);
    voltex_clip_unload(client, clip);
    sync_with_daemon();
    for (voltex_notification notification; voltex_poll(client, &notification);) {
        if (notification.type == VOLTEX_NOTIFICATION_ERROR)
            puts(notification.error.message);
    }
}

static void schedule_plays(void)
{
    voltex_clip clip = load_dc_clip_and_wait(100);
    voltex_next_after(client, 0.25);
    voltex_voice_play(client, clip, nullptr);
    voltex_next_after(client, 0.5);
    voltex_voice_play(client, clip, nullptr);
    expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED);
    double end_time = expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED).voice_finished.clock;
    REQUIRE(voltex_clock(client) > end_time - 0.2);
}

static void query_state(void)
{
    voltex_clip clip = load_dc_clip_and_wait((size_t)RATE * 100);
    voltex_voice voice = play_loop(clip);
    while (voltex_voice_get_status(client, voice).seconds < 0.05)
        end_frame();
    voltex_voice_pause(client, voice);
    voltex_voice_seek(client, voice, 42);
    voltex_voice_status status;
    while ((status = voltex_voice_get_status(client, voice)).seconds != 42)
        end_frame();
    REQUIRE(status.state == VOLTEX_VOICE_STATE_PAUSED && status.duration == 100);
    REQUIRE(voltex_voice_query(client, voice, &status, nullptr) && status.seconds == 42);

    voltex_clip_info info;
    voltex_stats stats;
    voltex_devices devices;
    REQUIRE(voltex_clip_query(client, clip, &info, nullptr) && info.rate == RATE);
    REQUIRE(voltex_server_stats(client, &stats, nullptr) && stats.clients == 1 && stats.simd[0]);
    REQUIRE(voltex_device_list(client, &devices, nullptr) && strcmp(devices.backend, "wav") == 0);
    voltex_devices_free(&devices);
}

static void leave_persistent_scene(void)
{
    voltex_scene_open(client, "level", true);
    play_loop(load_dc_clip((size_t)RATE * 10));
    voltex_commit(client);
}

static void *play_and_stop_voices(void *)
{
    voltex_clip clip = load_dc_clip(RATE);
    voltex_voice_options options = voltex_voice_options_defaults();
    options.loop = true;
    for (int i = 0; i < VOICES_PER_THREAD; i++) {
        voltex_voice voice = voltex_voice_play(client, clip, &options);
        voltex_voice_set_position(client, voice, (voltex_vec3){(float)i, 0, 0});
        voltex_commit(client);
        // The delay is per thread. If it applied to another thread's call, that call would wait an
        // hour.
        voltex_next_after(client, 3600);
        voltex_scene_set_mute(client, true);
        REQUIRE(voltex_voice_get_status(client, voice).state == VOLTEX_VOICE_STATE_PLAYING);
        voltex_voice_stop(client, voice, 0);
        if (i % 100 == 0)
            sync_with_daemon();
    }
    voltex_clip_unload(client, clip);
    return nullptr;
}

static void call_from_threads(void)
{
    pthread_t workers[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++)
        REQUIRE(pthread_create(&workers[i], nullptr, play_and_stop_voices, nullptr) == 0);
    for (int finished_count = 0; finished_count < THREAD_COUNT * VOICES_PER_THREAD; end_frame()) {
        for (voltex_notification notification; voltex_poll(client, &notification);) {
            REQUIRE(notification.type == VOLTEX_NOTIFICATION_VOICE_FINISHED ||
                    notification.type == VOLTEX_NOTIFICATION_CLIP_LOADED);
            finished_count += notification.type == VOLTEX_NOTIFICATION_VOICE_FINISHED;
        }
    }
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_join(workers[i], nullptr);
}

static void move_for_1000_frames(voltex_voice voice)
{
    for (int frame = 0; frame < 1000; frame++) {
        for (int i = 0; i < 512; i++)
            voltex_voice_set_position(client, voice, (voltex_vec3){1, 0, (float)i});
        voltex_commit(client);
    }
}

static void survive_suspended_daemon(void)
{
    voltex_voice voice = play_loop(load_dc_clip_and_wait(RATE));
    wait_for_test();
    move_for_1000_frames(voice);
    voltex_voice_stop(client, voice, 0);
    voltex_error error;
    REQUIRE(!voltex_sync(client, 0.05, &error) && error.code == VOLTEX_ERROR_TIMEOUT);
    REQUIRE(expect_notification(VOLTEX_NOTIFICATION_ERROR).error.code == VOLTEX_ERROR_LIMIT);
    wait_for_test();
    sync_with_daemon();
    voltex_notification notification;
    do { // The send queue may have overflowed twice, if the writer drained part of it late.
        while (!voltex_poll(client, &notification))
            end_frame();
    } while (notification.type == VOLTEX_NOTIFICATION_ERROR &&
             notification.error.code == VOLTEX_ERROR_LIMIT);
    REQUIRE(notification.type == VOLTEX_NOTIFICATION_VOICE_FINISHED);
}

static void survive_killed_daemon(void)
{
    voltex_voice voice = play_loop(load_dc_clip_and_wait(RATE));
    wait_for_test();
    load_dc_clip((size_t)RATE * 100);
    voltex_commit(client);
    wait_for_test();
    expect_notification(VOLTEX_NOTIFICATION_DISCONNECTED);
    move_for_1000_frames(voice);
    REQUIRE(voltex_voice_get_status(client, voice).state == VOLTEX_VOICE_STATE_PLAYING);
    REQUIRE(!voltex_sync(client, TIMEOUT_SECONDS, nullptr));
}

// The daemon is suspended while both commands are committed, so this thread's timing is irrelevant.
static void play_during_an_upload(void)
{
    voltex_clip click = load_dc_clip_and_wait(10);
    wait_for_test();
    load_dc_clip((size_t)RATE * 1000);
    voltex_commit(client);
    voltex_voice_play(client, click, nullptr);
    voltex_commit(client);
    wait_for_test();
    expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED);
    expect_notification(VOLTEX_NOTIFICATION_CLIP_LOADED);
}

static void check_close_on_exec(void)
{
    int socket_count = 0;
    for (int descriptor = 3; descriptor < 64; descriptor++) {
        struct stat status;
        if (fstat(descriptor, &status) == 0 && S_ISSOCK(status.st_mode)) {
            REQUIRE(fcntl(descriptor, F_GETFD) & FD_CLOEXEC);
            socket_count++;
        }
    }
    REQUIRE(socket_count == 1);
}

static const scenario scenarios[] = {
    SCENARIO(play_file),
    SCENARIO(fail_to_load),
    SCENARIO(schedule_plays),
    SCENARIO(query_state),
    SCENARIO(leave_persistent_scene),
    SCENARIO(call_from_threads),
    SCENARIO(survive_suspended_daemon),
    SCENARIO(survive_killed_daemon),
    SCENARIO(play_during_an_upload),
    SCENARIO(check_close_on_exec),
    {0},
};

int main(int argc, char **argv)
{
    REQUIRE(argc >= 2);
    audio_path = argv[2];
    voltex_connect_options options = voltex_connect_options_defaults();
    options.daemon = VOLTEX_DAEMON_SHARED;
    return run_scenario(scenarios, argv[1], options);
}
