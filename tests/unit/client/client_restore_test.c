// The commands that the library sends to a new daemon after the previous one has crashed.
#include "tests/unit/suite.h"

#include "protocol/support/macros.h"
#include "tests/unit/client/mock_daemon.h"

#include <stdlib.h>
#include <string.h>

static const char HANDSHAKE[] = "session.hello{'version':1}session.watch{'interval':0.02}";
static const uint8_t clip_data[1000] = {1};

static void kill_daemon(void)
{
    mock_take_transcript();
    mock_disconnect();
    mock_expect_notification(VOLTEX_NOTIFICATION_DISCONNECTED);
}

static const char *reconnect_daemon(void)
{
    voltex_commit(mock_client);
    mock_accept_connections();
    mock_expect_notification(VOLTEX_NOTIFICATION_RECONNECTED);
    const char *transcript = mock_take_transcript();
    ck_assert(strncmp(transcript, HANDSHAKE, strlen(HANDSHAKE)) == 0);
    return transcript + strlen(HANDSHAKE);
}

static const char *restart_daemon(void)
{
    kill_daemon();
    return reconnect_daemon();
}

static voltex_bus add_bus(void)
{
    return voltex_bus_create(mock_client, nullptr);
}

static voltex_clip load_clip(void)
{
    return voltex_clip_load_memory(mock_client, clip_data, sizeof clip_data, nullptr);
}

START_TEST(changes_merge_into_the_creation_and_a_later_parent_is_set_afterward)
{
    voltex_bus first = add_bus();
    voltex_bus second = add_bus();
    voltex_bus_set_parent(mock_client, second, first);
    voltex_bus_set_volume(mock_client, first, 0.25F, 9);
    voltex_bus third = add_bus();
    voltex_bus_set_parent(mock_client, first, third);
    kill_daemon();
    voltex_bus_set_mute(mock_client, second, true);
    ck_assert_str_eq(reconnect_daemon(),
                     "[bus.create{'bus':1,'fade':0,'volume':0.25}"
                     "bus.create{'bus':2,'fade':0,'parent':1,'mute':true}"
                     "bus.create{'bus':3,'fade':0}bus.set{'bus':1,'fade':0,'parent':3}]");
}

START_TEST(a_removed_object_and_its_dependents_are_not_restored)
{
    voltex_bus bus = add_bus();
    voltex_effect effect = voltex_bus_add_effect(mock_client, bus, "eq", nullptr);
    voltex_effect_set_enabled(mock_client, effect, false, 0);
    voltex_bus_set_send(mock_client, bus, add_bus(), 1, false, 0);
    voltex_bus_remove(mock_client, bus);
    voltex_clip_unload(mock_client, load_clip());
    ck_assert_str_eq(restart_daemon(), "[bus.create{'bus':3,'fade':0}"
                                       "clip.find{'clip':4,'called':'voltex.restore'}]");
}

START_TEST(each_object_is_restored_in_its_scene)
{
    voltex_scene_open(mock_client, "menu", false);
    add_bus();
    voltex_scene_open(mock_client, "level", false);
    add_bus();
    voltex_scene_close(mock_client);
    add_bus();
    voltex_scene_open(mock_client, "menu", true);
    ck_assert_str_eq(restart_daemon(),
                     "[scene.open{'scene':'menu','keep':true}bus.create{'bus':1,'fade':0}"
                     "scene.open{'scene':'voltex.restore'}scene.close{}"
                     "bus.create{'bus':3,'fade':0}scene.open{'scene':'menu','keep':true}"
                     "scene.open{'scene':'menu','keep':true}]");
}

START_TEST(times_are_converted_to_the_new_clock_and_due_commands_are_applied)
{
    static const msg_session_hello_result new_daemon_hello = {.present =
                                                                  MSG_SESSION_HELLO_RESULT_CLOCK};
    voltex_next_at(mock_client, 5100);
    voltex_scene_set_mute(mock_client, true);
    voltex_next_at(mock_client, 1000);
    voltex_scene_set_volume(mock_client, 0.5F, 0);
    mock_take_transcript();
    mock_notify(OP_SERVER_CLOCK, &(msg_server_clock){MSG_SERVER_CLOCK_CLOCK, 5000});
    kill_daemon();
    mock_set_result(OP_SESSION_HELLO, &new_daemon_hello);
    const char *start = "[scene.set{'volume':0.5,'fade':0}scene.set{'mute':true}@";
    const char *transcript = reconnect_daemon();
    ck_assert_msg(strncmp(transcript, start, strlen(start)) == 0, "got: %s", transcript);
    double at = strtod(transcript + strlen(start), nullptr);
    ck_assert(at > 40 && at <= 100 && voltex_clock(mock_client) >= 5000);

    mock_notify(OP_VOICE_FINISHED,
                &(msg_voice_finished){.present = MSG_VOICE_FINISHED_CLOCK, .clock = at});
    ck_assert_double_eq_tol(
        mock_expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED).voice_finished.clock, 5100,
        0.01);
}

// The volume of each command is its index in the order of calls. Half of the commands become due,
// and a third are in a scene that closes.
START_TEST(scheduled_commands_keep_the_order_of_their_times_and_then_of_their_calls)
{
    constexpr int COUNT = 90;
    constexpr int TIMES = 8;
    uint64_t seed = 1 + _i;
    uint32_t times[COUNT];
    for (int call = 0; call < COUNT; call++) {
        times[call] = 1000 * (1 + random_below(&seed, TIMES));
        if (call == 2 * COUNT / 3)
            voltex_scene_open(mock_client, "closed", false);
        voltex_next_at(mock_client, times[call]);
        voltex_scene_set_volume(mock_client, (float)call, 0);
    }
    voltex_scene_close(mock_client);
    mock_take_transcript();
    mock_notify(OP_SERVER_CLOCK, &(msg_server_clock){MSG_SERVER_CLOCK_CLOCK, 4500});
    kill_daemon();

    int expected[COUNT] = {0};
    int count = 1; // expected[0] is the last command that was due
    for (uint32_t time = 1000; time <= 1000 * TIMES; time += 1000) {
        for (int call = 0; call < 2 * COUNT / 3; call++) {
            if (times[call] == time)
                expected[time < 4500 ? 0 : count++] = call;
        }
    }
    const char *rest = reconnect_daemon();
    for (int i = 0; i < count; i++) {
        rest = strstr(rest, "'volume':");
        ck_assert_ptr_nonnull(rest);
        rest += strlen("'volume':");
        ck_assert_int_eq(strtol(rest, nullptr, 10), expected[i]);
    }
    ck_assert_ptr_null(strstr(rest, "'volume':"));
}

START_TEST(a_clip_over_the_budget_is_reported_and_an_unload_frees_budget)
{
    voltex_disconnect(mock_client);
    voltex_connect_options options = voltex_connect_options_defaults();
    options.daemon = VOLTEX_DAEMON_SHARED;
    options.restore_memory = 3 * sizeof clip_data / 2;
    mock_client = voltex_connect(&options, nullptr);
    voltex_clip first = load_clip();
    load_clip();
    mock_take_transcript();
    voltex_clip_unload(mock_client, first);
    load_clip();
    ck_assert_str_eq(restart_daemon(),
                     "[clip.load{'clip':2,'size':1}clip.load{'clip':3,'size':1000}]!~");
    ck_assert_uint_eq(mock_get_uploaded_bytes().size, sizeof clip_data);
    mock_expect_error(VOLTEX_ERROR_LIMIT, "restoring: clip 2 did not fit in \"restore_memory\"");
}

static void notify_position(voltex_voice voice, double seconds)
{
    msg_voice_state state = {.present = MSG_VOICE_STATE_VOICE, .voice.id = voice.id};
    state.voice_status = (msg_voice_status){.present = MSG_VOICE_STATUS_ALL_FIELDS,
                                            .state = MSG_VOICE_STATE_PLAYING,
                                            .seconds = seconds,
                                            .duration = 9000};
    mock_notify(OP_VOICE_STATE, &state);
}

START_TEST(a_voice_that_waited_for_its_clip_is_resynchronized)
{
    voltex_voice voice = voltex_voice_play(mock_client, load_clip(), nullptr);
    restart_daemon();
    mock_notify(OP_SERVER_CLOCK, &(msg_server_clock){MSG_SERVER_CLOCK_CLOCK, 5100});
    notify_position(voice, 100);
    const char *start = "[voice.seek{'voice':2,'seconds':";
    const char *transcript = "";
    while (!*transcript)
        transcript = mock_take_transcript();
    ck_assert_msg(strncmp(transcript, start, strlen(start)) == 0, "got: %s", transcript);
    ck_assert_double_eq_tol(strtod(transcript + strlen(start), nullptr), 5000, 60);
}

START_TEST(a_voice_that_is_stopped_without_a_daemon_finishes)
{
    voltex_voice voice =
        voltex_voice_play(mock_client, voltex_clip_find(mock_client, "a"), nullptr);
    kill_daemon();
    voltex_voice_stop_all(mock_client, 0);
    voltex_commit(mock_client);
    voltex_voice_finished finished =
        mock_expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED).voice_finished;
    ck_assert(finished.voice.id == voice.id && finished.reason == VOLTEX_FINISH_REASON_STOPPED);
    ck_assert_ptr_null(strstr(reconnect_daemon(), "voice.play"));
}

// The total size of the commands far exceeds the journal's limit.
START_TEST(removed_objects_do_not_accumulate_in_the_journal)
{
    static const float kernel[100000] = {1};
    voltex_effect_options options = voltex_effect_options_defaults();
    options.convolver.samples = kernel;
    options.convolver.samples_count = COUNT_OF(kernel);
    voltex_bus bus = voltex_bus_find(mock_client, "master");
    kill_daemon();
    for (int i = 0; i < 200; i++) {
        voltex_effect_remove(mock_client,
                             voltex_bus_add_effect(mock_client, bus, "convolver", &options));
        voltex_commit(mock_client);
        mock_wait_for_empty_send_queue();
    }
    ck_assert_ptr_null(strstr(reconnect_daemon(), "effect.add"));
}

START_TEST(a_subscription_can_end_while_its_event_is_handled)
{
    voltex_event event = voltex_event_find(mock_client, "door");
    voltex_event_subscribe(mock_client, event);
    ck_assert_ptr_nonnull(strstr(restart_daemon(), "event.subscribe{'event':'door'}"));
    mock_notify(OP_EVENT_TRIGGERED,
                &(msg_event_triggered){.present = MSG_EVENT_TRIGGERED_EVENT, .event.name = "door"});
    voltex_event_unsubscribe(
        mock_client,
        mock_expect_notification(VOLTEX_NOTIFICATION_EVENT_TRIGGERED).event_triggered.event);
    ck_assert_str_eq(restart_daemon(), "");
}

START_TEST(changes_by_name_are_merged_for_each_scene)
{
    voltex_bus music = voltex_bus_find(mock_client, "music");
    voltex_bus_set_volume(mock_client, music, 0.25F, 0);
    voltex_bus_set_volume(mock_client, music, 0.5F, 0);
    voltex_scene_open(mock_client, "menu", false);
    voltex_bus_set_mute(mock_client, music, true);
    const char *transcript = restart_daemon();
    ck_assert_ptr_nonnull(
        strstr(transcript, "scene.close{}bus.set{'bus':'music','fade':0,'volume':0.5}"));
    ck_assert_ptr_nonnull(
        strstr(transcript, "'keep':false}bus.set{'bus':'music','fade':0,'mute':true}"));
}

START_TEST(a_removal_by_name_does_not_affect_the_next_object_with_that_name)
{
    voltex_bus named_bus = voltex_bus_find(mock_client, "music");
    voltex_bus_options options = voltex_bus_options_defaults();
    options.name = "music";
    voltex_bus_create(mock_client, &options);
    voltex_bus_set_mute(mock_client, named_bus, true);
    voltex_bus_add_effect(mock_client, named_bus, "eq", nullptr);
    voltex_bus_remove(mock_client, named_bus);
    voltex_bus_create(mock_client, &options);
    voltex_bus_set_solo(mock_client, named_bus, true);
    const char *transcript = restart_daemon();
    const char *creation = strstr(transcript, "bus.create{'bus':'music'");
    ck_assert(creation && !strstr(creation + 1, "bus.create"));
    ck_assert(!strstr(transcript, "effect.add") && !strstr(transcript, "'mute':true"));
    ck_assert_ptr_nonnull(strstr(transcript, "bus.set{'bus':'music','fade':0,'solo':true}"));
}

START_TEST(a_stop_by_clip_name_does_not_stop_the_voices_of_other_clips)
{
    voltex_voice_play(mock_client, voltex_clip_find(mock_client, "rain"), nullptr);
    voltex_voice_play(mock_client, voltex_clip_find(mock_client, "wind"), nullptr);
    kill_daemon();
    voltex_voice_stop_by_clip(mock_client, voltex_clip_find(mock_client, "rain"), 0);
    voltex_commit(mock_client);
    mock_expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED);
    const char *transcript = reconnect_daemon();
    ck_assert(!strstr(transcript, "rain") && strstr(transcript, "voice.play{'clip':'wind'"));
}

START_TEST(a_preset_overrides_earlier_room_settings_but_not_later_ones)
{
    voltex_effect_options options = voltex_effect_options_defaults();
    options.reverb.time = 9;
    options.reverb.wet = 1;
    voltex_effect effect = voltex_bus_add_effect(mock_client, add_bus(), "reverb", &options);
    voltex_reverb_settings_options change = voltex_reverb_settings_options_defaults();
    change.preset = VOLTEX_REVERB_PRESET_CAVE;
    voltex_effect_set_reverb(mock_client, effect, change, 0);
    change = voltex_reverb_settings_options_defaults();
    change.damping = 0;
    voltex_effect_set_reverb(mock_client, effect, change, 0);
    ck_assert_ptr_nonnull(
        strstr(restart_daemon(), "'reverb':{'damping':0,'wet':1,'preset':'cave'}"));
}

START_TEST(a_new_shape_overrides_the_old_one)
{
    voltex_obstacle obstacle =
        voltex_obstacle_add_box(mock_client, (voltex_vec3){0, 0, 0}, (voltex_vec3){1, 1, 1}, 0.5F);
    voltex_obstacle_changes change = voltex_obstacle_changes_defaults();
    change.vertices = (const voltex_vec3[]){{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    change.vertices_count = 3;
    voltex_obstacle_set(mock_client, obstacle, &change);
    ck_assert_str_eq(restart_daemon(), "[obstacle.add{'obstacle':1,'transmission':0.5,"
                                       "'vertices':[[0,0,0],[1,0,0],[0,1,0]]}]");
    change = voltex_obstacle_changes_defaults();
    change.radius = 2;
    voltex_obstacle_set(mock_client, obstacle, &change);
    ck_assert_str_eq(restart_daemon(),
                     "[obstacle.add{'obstacle':1,'radius':2,'transmission':0.5}]");
}

START_TEST(a_kernel_given_by_name_follows_the_creation_of_its_convolver)
{
    voltex_effect_options options = voltex_effect_options_defaults();
    options.convolver.samples = (const float[]){1};
    options.convolver.samples_count = 1;
    voltex_effect effect = voltex_bus_add_effect(mock_client, add_bus(), "convolver", &options);
    voltex_convolver_settings_options change = voltex_convolver_settings_options_defaults();
    change.clip = voltex_clip_find(mock_client, "hall");
    voltex_effect_set_convolver(mock_client, effect, change, 0);
    ck_assert_ptr_nonnull(strstr(restart_daemon(),
                                 "'convolver':{'samples':[1]}}effect.set{'effect':2,"
                                 "'fade':0,'convolver':{'clip':'hall'}}"));
}

START_TEST(a_push_accepts_only_the_known_writable_frames)
{
    static const int16_t samples[2000];
    static const msg_voice_push_result reply = {.present = MSG_VOICE_PUSH_RESULT_ROOM, .room = 700};
    mock_set_result(OP_VOICE_PUSH, &reply);
    voltex_voice voice = voltex_voice_open(mock_client, VOLTEX_SAMPLE_FORMAT_S16, 1000, 1, nullptr);
    ck_assert_uint_eq(voltex_voice_push(mock_client, voice, samples, 600), 600);
    ck_assert_uint_eq(voltex_voice_push(mock_client, voice, samples, 600), 400);
    mock_take_transcript();
    ck_assert_uint_eq(voltex_voice_room(mock_client, voice), 300);
    ck_assert_uint_eq(voltex_voice_push(mock_client, voice, nullptr, 1), 0);
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_voice_push: \"data\" is null");
    kill_daemon();
    ck_assert_uint_eq(voltex_voice_push(mock_client, voice, samples, 1), 0);
}

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, mock_set_up, mock_tear_down);
    tcase_add_test(tests, changes_merge_into_the_creation_and_a_later_parent_is_set_afterward);
    tcase_add_test(tests, a_removed_object_and_its_dependents_are_not_restored);
    tcase_add_test(tests, each_object_is_restored_in_its_scene);
    tcase_add_test(tests, times_are_converted_to_the_new_clock_and_due_commands_are_applied);
    tcase_add_loop_test(
        tests, scheduled_commands_keep_the_order_of_their_times_and_then_of_their_calls, 0, 8);
    tcase_add_test(tests, a_clip_over_the_budget_is_reported_and_an_unload_frees_budget);
    tcase_add_test(tests, a_voice_that_waited_for_its_clip_is_resynchronized);
    tcase_add_test(tests, a_voice_that_is_stopped_without_a_daemon_finishes);
    tcase_add_test(tests, removed_objects_do_not_accumulate_in_the_journal);
    tcase_add_test(tests, a_subscription_can_end_while_its_event_is_handled);
    tcase_add_test(tests, changes_by_name_are_merged_for_each_scene);
    tcase_add_test(tests, a_removal_by_name_does_not_affect_the_next_object_with_that_name);
    tcase_add_test(tests, a_stop_by_clip_name_does_not_stop_the_voices_of_other_clips);
    tcase_add_test(tests, a_preset_overrides_earlier_room_settings_but_not_later_ones);
    tcase_add_test(tests, a_new_shape_overrides_the_old_one);
    tcase_add_test(tests, a_kernel_given_by_name_follows_the_creation_of_its_convolver);
    tcase_add_test(tests, a_push_accepts_only_the_known_writable_frames);
}
