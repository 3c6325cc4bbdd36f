// Scenarios for test_restore.py, in which the daemon is killed. The arguments after the scenario's
// name are "any", "shared" or "private", and then the flags of a private daemon.
#include "tests/client/game.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static voltex_clip load_samples(size_t frames,
                                double (*compute_sample)(double seconds, double parameter),
                                double parameter)
{
    float *samples = malloc(frames * sizeof *samples);
    REQUIRE(samples != nullptr);
    for (size_t i = 0; i < frames; i++)
        samples[i] = (float)compute_sample((double)i / RATE, parameter);
    voltex_clip clip = voltex_clip_load_pcm(client, samples, frames * sizeof *samples,
                                            VOLTEX_SAMPLE_FORMAT_F32, RATE, 1, nullptr);
    free(samples);
    return clip;
}

static double compute_sine(double seconds, double hz)
{
    return 0.1 * sin(2 * M_PI * hz * seconds);
}

static double compute_ramp(double seconds, double slope)
{
    return seconds * slope;
}

static voltex_clip load_tone(double hz)
{
    return load_samples(RATE / 10, compute_sine, hz);
}

static voltex_voice play_loop_on_bus(voltex_bus bus, voltex_clip clip)
{
    voltex_voice_options options = voltex_voice_options_defaults();
    options.loop = true;
    options.bus = bus;
    return voltex_voice_play(client, clip, &options);
}

static voltex_voice play_loop(voltex_clip clip)
{
    return play_loop_on_bus((voltex_bus){0}, clip);
}

static voltex_bus create_bus(voltex_bus parent, float volume)
{
    voltex_bus_options options = voltex_bus_options_defaults();
    options.parent = parent;
    options.volume = volume;
    return voltex_bus_create(client, &options);
}

// Waits for a notification of `type`, and skips others. Any error fails the test, except the one
// that says that a shared daemon ignores `daemon_flags`.
static voltex_notification wait_for_notification(voltex_notification_type type)
{
    for (voltex_notification notification;;) {
        while (!voltex_poll(client, &notification))
            end_frame();
        if (notification.type == type)
            return notification;
        if (notification.type == VOLTEX_NOTIFICATION_ERROR &&
            !strstr(notification.error.message, "daemon_flags"))
            fail_test(notification.error.message, __LINE__);
    }
}

static void survive_daemon_restart(void)
{
    sync_with_daemon();
    wait_for_test();
    REQUIRE(wait_for_notification(VOLTEX_NOTIFICATION_DISCONNECTED).error.code ==
            VOLTEX_ERROR_DISCONNECTED);
    wait_for_notification(VOLTEX_NOTIFICATION_RECONNECTED);
    sync_with_daemon();
}

static void build_voices(void)
{
    voltex_clip unloaded = load_tone(300);
    voltex_voice_set_volume(client, play_loop(unloaded), 0.3F);
    voltex_clip_unload(client, unloaded);
    voltex_voice_pause(client, play_loop(load_tone(600)));
    voltex_clip stopped = load_tone(700);
    play_loop(stopped);
    voltex_voice changed = play_loop(stopped);
    voltex_voice_set_clip(client, changed, load_tone(1000));
    voltex_voice_stop_by_clip(client, stopped, 0);
}

static void build_buses(voltex_bus master)
{
    voltex_bus child = create_bus(master, 0.5F);
    play_loop_on_bus(child, voltex_clip_load(client, "200.wav"));
    voltex_bus parent = create_bus(master, 1);
    voltex_bus_set_parent(client, child, parent);
    voltex_bus_set_volume(client, parent, 0.5F, 0.01F);
    voltex_bus removed = create_bus(parent, 0.1F);
    voltex_voice orphan = play_loop_on_bus(removed, load_tone(800));
    voltex_bus_remove(client, removed);
    voltex_voice_set_send(client, orphan, child, 1, 0);
    voltex_voice_set_send(client, orphan, master, 1, 0);
    voltex_voice_remove_send(client, orphan, master);
}

static void build_effects(voltex_bus master)
{
    voltex_bus bus = create_bus(master, 1);
    play_loop_on_bus(bus, load_tone(400));
    voltex_eq_band_options band = voltex_eq_band_options_defaults();
    band.frequency = 400;
    band.gain_db = 6;
    voltex_effect eq = voltex_bus_add_effect(client, bus, "eq", nullptr);
    voltex_effect_set_eq(client, eq, (voltex_eq_settings_options){&band, 1}, 0);
    voltex_snapshot_options snapshot_options = {.buses = &(voltex_bus_value_options){bus, 0.1F},
                                                .buses_count = 1};
    voltex_snapshot_set(client, voltex_snapshot_create(client, &snapshot_options), 0.5F, 0);
}

static void build_spatial_state(void)
{
    voltex_voice voice = play_loop(load_tone(500));
    voltex_voice_set_position(client, voice, (voltex_vec3){104, 0, 0});
    voltex_listener_set_position(client, (voltex_vec3){100, 0, 0});
    voltex_listener_set_rotation(client, (voltex_quat){0, 0, 0, 1});
    voltex_listener_set_orientation(client, (voltex_vec3){0, 0, 1}, (voltex_vec3){0, 1, 0});
    voltex_obstacle wall =
        voltex_obstacle_add_box(client, (voltex_vec3){1, -9, -9}, (voltex_vec3){2, 9, 9}, 0.5F);
    voltex_obstacle_move(client, wall, (voltex_vec3){100, 0, 0}, (voltex_quat){0, 0, 0, 1});
    voltex_zone_options zone_options = voltex_zone_options_defaults();
    zone_options.radius = 50;
    zone_options.has_radius = true;
    zone_options.bus = create_bus((voltex_bus){0}, 0.2F);
    voltex_zone zone = voltex_zone_add(client, &zone_options);
    voltex_zone_move(client, zone, (voltex_vec3){100, 0, 0}, (voltex_quat){0, 0, 0, 1});
}

// Each type of state sets the level of a tone at its own frequency.
static void restore_full_scene(void)
{
    voltex_scene_open(client, "level", false);
    voltex_scene_set_volume(client, 0.8F, 0);
    voltex_bus master = voltex_bus_find(client, "master");
    voltex_bus_set_volume(client, master, 0.9F, 0);
    build_voices();
    build_buses(master);
    build_effects(master);
    build_spatial_state();
    voltex_bank_load(client, "bank.json");
    voltex_event_trigger(client, voltex_event_find(client, "hum"), 0);
    voltex_event signal = voltex_event_find(client, "signal");
    voltex_event_subscribe(client, signal);
    voltex_meter_options meter_options = voltex_meter_options_defaults();
    meter_options.subscribe = true;
    voltex_meter meter = voltex_meter_add(client, &meter_options);
    REQUIRE(chdir("..") == 0);

    survive_daemon_restart();
    REQUIRE(wait_for_notification(VOLTEX_NOTIFICATION_METER_LEVEL).meter_level.meter.id ==
            meter.id);
    voltex_event_trigger(client, signal, 7);
    voltex_event_triggered triggered =
        wait_for_notification(VOLTEX_NOTIFICATION_EVENT_TRIGGERED).event_triggered;
    REQUIRE(triggered.event.id == signal.id && triggered.value == 7);
    voltex_event_unsubscribe(client, signal);
    sync_with_daemon();
    wait_for_test();
}

static double query_position_seconds(voltex_voice voice)
{
    voltex_voice_status status;
    REQUIRE(voltex_voice_query(client, voice, &status, nullptr));
    return status.seconds;
}

static void wait_until_clock(double clock)
{
    while (voltex_clock(client) < clock)
        end_frame();
}

// Each sample of the music is its position in seconds divided by 50.
static void restore_positions(void)
{
    voltex_clip ramp = load_samples((size_t)RATE * 20, compute_ramp, 0.02);
    voltex_clip silence = load_samples((size_t)RATE * 3 / 2, compute_ramp, 0);
    sync_with_daemon();
    voltex_voice_options options = voltex_voice_options_defaults();
    options.start = 5;
    voltex_voice music = voltex_voice_play(client, ramp, &options);
    voltex_voice paused_voice = voltex_voice_play(client, ramp, &options);
    voltex_voice_pause(client, paused_voice);
    voltex_voice one_shot = voltex_voice_play(client, silence, nullptr);
    double start_time = voltex_clock(client);
    voltex_next_at(client, start_time + 3600);
    voltex_voice scheduled_voice = voltex_voice_play(client, ramp, nullptr);
    wait_until_clock(start_time + 0.2);
    wait_for_test();
    wait_for_notification(VOLTEX_NOTIFICATION_DISCONNECTED);
    while (voltex_voice_get_status(client, one_shot).state != VOLTEX_VOICE_STATE_STOPPED)
        end_frame();

    voltex_voice_seek(client, paused_voice, 7);
    voltex_voice offline_voice = play_loop(silence);
    wait_until_clock(voltex_clock(client) + 0.5);
    REQUIRE(voltex_voice_get_status(client, music).seconds > 5.5);
    REQUIRE(!voltex_sync(client, TIMEOUT_SECONDS, nullptr));
    wait_for_test();
    wait_for_notification(VOLTEX_NOTIFICATION_RECONNECTED);
    sync_with_daemon();
    double stop_time = voltex_clock(client) + 0.8;
    voltex_next_at(client, stop_time);
    voltex_voice_stop(client, offline_voice, 0);
    voltex_voice_finished finished =
        wait_for_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED).voice_finished;
    REQUIRE(finished.voice.id == offline_voice.id && fabs(finished.clock - stop_time) < 0.1);
    REQUIRE(fabs(query_position_seconds(music) - (5 + voltex_clock(client) - start_time)) < 0.2);
    REQUIRE(query_position_seconds(paused_voice) == 7 &&
            query_position_seconds(scheduled_voice) == 0);
}

// Pushes 1 s of a tone, as fast as the library accepts it, through a buffer of 0.5 s.
static void push_tone(voltex_voice voice)
{
    static float samples[RATE];
    for (size_t i = 0; i < RATE; i++)
        samples[i] = (float)compute_sine((double)i / RATE, 400);
    for (size_t sent_frames = 0; sent_frames < RATE; end_frame()) {
        size_t writable_frames = voltex_voice_room(client, voice);
        size_t accepted_frames =
            voltex_voice_push(client, voice, samples + sent_frames, RATE - sent_frames);
        REQUIRE(accepted_frames <= RATE / 2 &&
                (accepted_frames >= writable_frames || accepted_frames == RATE - sent_frames));
        sent_frames += accepted_frames;
    }
}

static void restore_push_stream(void)
{
    voltex_live_options options = voltex_live_options_defaults();
    options.buffer = 0.5F;
    voltex_voice voice = voltex_voice_open(client, VOLTEX_SAMPLE_FORMAT_F32, RATE, 1, &options);
    REQUIRE(voltex_voice_room(client, voice) == RATE / 2);
    push_tone(voice);
    survive_daemon_restart();
    push_tone(voice);
    voltex_voice_end(client, voice);
    REQUIRE(voltex_voice_room(client, voice) == 0);
    REQUIRE(wait_for_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED).voice_finished.reason ==
            VOLTEX_FINISH_REASON_ENDED);
}

// Plays a tone, creates and removes other objects, and waits for a reconnection for each "k" on
// standard input.
static void survive_repeated_restarts(void)
{
    voltex_voice voice = play_loop(load_tone(400));
    for (bool is_killed = true; is_killed;) {
        voltex_bus bus = create_bus((voltex_bus){0}, 0);
        voltex_clip clip = load_tone(500);
        voltex_voice temporary_voice = play_loop_on_bus(bus, clip);
        sync_with_daemon();
        puts("waiting");
        fflush(stdout);
        is_killed = getchar() == 'k';
        voltex_voice_stop(client, temporary_voice, 0);
        voltex_bus_remove(client, bus);
        voltex_clip_unload(client, clip);
        if (is_killed)
            wait_for_notification(VOLTEX_NOTIFICATION_RECONNECTED);
    }
    voltex_voice_status status;
    REQUIRE(voltex_voice_query(client, voice, &status, nullptr) &&
            status.state == VOLTEX_VOICE_STATE_PLAYING);
    wait_until_clock(voltex_clock(client) + 0.4);
}

static const scenario scenarios[] = {
    SCENARIO(restore_full_scene),
    SCENARIO(restore_positions),
    SCENARIO(restore_push_stream),
    SCENARIO(survive_repeated_restarts),
    {0},
};

int main(int argc, char **argv)
{
    REQUIRE(argc >= 3);
    voltex_connect_options options = voltex_connect_options_defaults();
    if (strcmp(argv[2], "any") != 0)
        options.daemon = strcmp(argv[2], "shared") ? VOLTEX_DAEMON_PRIVATE : VOLTEX_DAEMON_SHARED;
    options.daemon_flags = (const char *const *)argv + 3;
    return run_scenario(scenarios, argv[1], options);
}
