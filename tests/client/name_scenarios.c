// Scenarios for test_names.py, which use the handles that the `_find` functions return.
#include "tests/client/game.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

static constexpr int MAX_NAMES = 262144;
static constexpr size_t CLICK_FRAMES = 100;

static voltex_clip load_click(void)
{
    float samples[CLICK_FRAMES];
    for (size_t index = 0; index < CLICK_FRAMES; index++)
        samples[index] = 0.25F;
    voltex_clip_options options = voltex_clip_options_defaults();
    options.name = "click";
    return voltex_clip_load_pcm(client, samples, sizeof samples, VOLTEX_SAMPLE_FORMAT_F32, RATE, 1,
                                &options);
}

static void create_step_event(void)
{
    voltex_event_options options = voltex_event_options_defaults();
    options.name = "step";
    options.clip = voltex_clip_find(client, "click");
    voltex_event_create(client, &options);
}

static void require_no_error(void)
{
    sync_with_daemon();
    for (voltex_notification notification; voltex_poll(client, &notification);)
        if (notification.type == VOLTEX_NOTIFICATION_ERROR)
            fail_test(notification.error.message, __LINE__);
}

// Plays four clicks, 0.1 s apart.
static void schedule_around_lookups(void)
{
    load_click();
    create_step_event();
    sync_with_daemon();
    expect_notification(VOLTEX_NOTIFICATION_CLIP_LOADED);
    double start = (double)(int64_t)(voltex_clock(client) * 10 + 10) / 10;
    voltex_next_at(client, start);
    voltex_event_trigger(client, voltex_event_find(client, "step"), 0);
    voltex_next_at(client, start + 0.1);
    voltex_voice_play(client, voltex_clip_find(client, "click"), nullptr);
    voltex_next_at(client, start + 0.2);
    voltex_voice_options options = voltex_voice_options_defaults();
    options.bus = voltex_bus_find(client, "master");
    voltex_effect_find(client, "unused");
    voltex_snapshot_find(client, "unused");
    voltex_voice_play(client, voltex_clip_find(client, "click"), &options);
    voltex_next_at(client, start + 0.3);
    voltex_voice_play(client, load_click(), nullptr);
    expect_notification(VOLTEX_NOTIFICATION_CLIP_LOADED);
    for (int count = 0; count < 4; count++)
        expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED);
}

static void *find_repeatedly(void *result)
{
    voltex_event *first_handle = result;
    *first_handle = voltex_event_find(client, "step");
    for (int count = 0; count < MAX_NAMES / 2; count++)
        REQUIRE(voltex_event_find(client, "step").id == first_handle->id);
    return nullptr;
}

static void find_from_threads(void)
{
    pthread_t threads[3];
    voltex_event handles[3];
    for (size_t index = 0; index < 3; index++)
        REQUIRE(pthread_create(&threads[index], nullptr, find_repeatedly, &handles[index]) == 0);
    for (size_t index = 0; index < 3; index++) {
        REQUIRE(pthread_join(threads[index], nullptr) == 0);
        REQUIRE(handles[index].id && handles[index].id == handles[0].id);
    }
    REQUIRE(voltex_clip_find(client, "step").id != handles[0].id);
    REQUIRE(voltex_event_find(client, "steps").id != handles[0].id);
    require_no_error();
}

static void exceed_the_name_limit(void)
{
    voltex_bus master = voltex_bus_find(client, "master");
    for (int count = 1; count < MAX_NAMES; count++) {
        char name[16];
        snprintf(name, sizeof name, "%d", count);
        REQUIRE(voltex_bus_find(client, name).id);
    }
    REQUIRE(!voltex_bus_find(client, "another").id && !voltex_bus_find(client, nullptr).id);
    REQUIRE(expect_notification(VOLTEX_NOTIFICATION_ERROR).error.code == VOLTEX_ERROR_LIMIT);
    REQUIRE(expect_notification(VOLTEX_NOTIFICATION_ERROR).error.code == VOLTEX_ERROR_PARAMS);
    REQUIRE(voltex_bus_find(client, "master").id == master.id);
    voltex_bus_set_volume(client, master, 0.5F, 0);
    require_no_error();
}

static void require_master_volume(voltex_bus master, float expected)
{
    voltex_bus_list_result list;
    require_no_error();
    REQUIRE(voltex_bus_find(client, "master").id == master.id);
    REQUIRE(voltex_bus_list(client, &list, nullptr));
    REQUIRE(list.buses[0].bus.id == master.id && list.buses[0].volume == expected);
    voltex_bus_list_result_free(&list);
}

static void change_scenes_and_restart(void)
{
    voltex_bus master = voltex_bus_find(client, "master");
    voltex_bus_set_volume(client, master, 0.5F, 0);
    voltex_scene_open(client, "menu", false);
    require_master_volume(master, 1);
    voltex_bus_set_volume(client, master, 0.25F, 0);
    require_master_volume(master, 0.25F);

    wait_for_test();
    expect_notification(VOLTEX_NOTIFICATION_DISCONNECTED);
    expect_notification(VOLTEX_NOTIFICATION_RECONNECTED);
    require_master_volume(master, 0.25F);
    voltex_scene_close(client);
    require_master_volume(master, 0.5F);
    voltex_scene_open(client, "menu", false);
    voltex_bus_set_volume(client, master, 2, 0);
    require_master_volume(master, 2);
}

static void recreate_a_subscribed_event(void)
{
    voltex_event step = voltex_event_find(client, "step");
    voltex_event_options options = voltex_event_options_defaults();
    options.name = "step";
    for (int round = 0; round < 2; round++) {
        voltex_event_create(client, &options);
        voltex_event_subscribe(client, step);
        voltex_event_trigger(client, step, 0);
        expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED);
        REQUIRE(expect_notification(VOLTEX_NOTIFICATION_EVENT_TRIGGERED).event_triggered.event.id ==
                step.id);
        voltex_event_destroy(client, step);
    }
    voltex_event_subscribe(client, step);
    REQUIRE(strstr(expect_notification(VOLTEX_NOTIFICATION_ERROR).error.message, "\"step\""));
}

static void require_error(const char *expected_message)
{
    sync_with_daemon();
    voltex_notification notification;
    do
        REQUIRE(voltex_poll(client, &notification));
    while (notification.type != VOLTEX_NOTIFICATION_ERROR);
    if (!strstr(notification.error.message, expected_message))
        fail_test(notification.error.message, __LINE__);
}

// The working directory holds "click.wav", and "text.wav", which is not audio.
static void use_invalid_handles(void)
{
    voltex_clip invalid_clip = voltex_clip_load(client, "text.wav");
    require_error("cannot load text.wav");
    voltex_voice_play(client, invalid_clip, nullptr);
    require_error("the clip from \"text.wav\" did not load");

    voltex_clip click = voltex_clip_load(client, "click.wav");
    require_no_error();
    voltex_clip_unload(client, click);
    voltex_voice_play(client, click, nullptr);
    require_error("the clip from \"click.wav\" was unloaded");

    voltex_bus_options options = voltex_bus_options_defaults();
    options.name = "music";
    voltex_bus music = voltex_bus_create(client, &options);
    voltex_bus_remove(client, music);
    voltex_bus_set_mute(client, music, true);
    require_error("no bus named \"music\"");
}

int main(int argc, char **argv)
{
    static const scenario scenarios[] = {SCENARIO(schedule_around_lookups),
                                         SCENARIO(find_from_threads),
                                         SCENARIO(exceed_the_name_limit),
                                         SCENARIO(change_scenes_and_restart),
                                         SCENARIO(recreate_a_subscribed_event),
                                         SCENARIO(use_invalid_handles),
                                         {0}};
    voltex_connect_options options = voltex_connect_options_defaults();
    options.daemon = VOLTEX_DAEMON_SHARED;
    return run_scenario(scenarios, argc > 1 ? argv[1] : "", options);
}
