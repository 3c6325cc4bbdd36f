#include "tests/unit/suite.h"

#include "tests/unit/client/mock_daemon.h"

#include <math.h>
#include <string.h>

static const voltex_clip clip = {900};
static const voltex_voice voice = {901};

START_TEST(each_commit_is_one_batch)
{
    voltex_voice first = voltex_voice_play(mock_client, clip, nullptr);
    voltex_voice_fade_volume(mock_client, first, 0.5F, 2);
    voltex_commit(mock_client);
    voltex_commit(mock_client);
    voltex_voice_play_3d(mock_client, clip, (voltex_vec3){0, 0, 0}, nullptr);
    voltex_voice_stop_all(mock_client, 0);
    ck_assert_str_eq(mock_take_transcript(),
                     "[voice.play{'clip':900,'voice':1}voice.set{'voice':1,'fade':2,'volume':0.5}]"
                     "[voice.play{'clip':900,'voice':2,'position':[0,0,0]}"
                     "voice.stop{'all':true,'fade':0}]");
}

START_TEST(only_the_assigned_options_are_sent)
{
    voltex_listener_options options = voltex_listener_options_defaults();
    options.position.x = 3;
    options.rotation.w = 1;
    voltex_listener_set(mock_client, &options);
    voltex_device_set(mock_client, nullptr);
    ck_assert_str_eq(mock_take_transcript(),
                     "[listener.set{'position':[3,0,0],'rotation':[0,0,0,1]}device.set{}]");
}

START_TEST(a_new_object_can_have_a_name)
{
    voltex_voice_options options = voltex_voice_options_defaults();
    options.name = "car";
    ck_assert(voltex_voice_play(mock_client, clip, &options).id == 1);
    ck_assert_ptr_nonnull(strstr(mock_take_transcript(), "'voice':'car'}"));
}

// The first call of a batch takes the general path, and later calls the fast path.
START_TEST(the_fast_paths_encode_the_same_commands_as_the_general_path)
{
    for (int i = 0; i < 100; i++) // The buffers grow to hold the calls below.
        voltex_scene_set_mute(mock_client, false);
    voltex_voice_set_position(mock_client, voice, (voltex_vec3){1, -2, 3.5F});
    voltex_voice_set_volume(mock_client, voice, 100);
    voltex_voice_set_pitch(mock_client, voice, 0.01F);
    voltex_next_after(mock_client, 1);
    voltex_voice_set_volume(mock_client, voice, 0);
    ck_assert_pstr_eq(strstr(mock_take_transcript(), "voice.set"),
                      "voice.set{'voice':901,'position':[1,-2,3.5]}voice.set{'voice':901,"
                      "'volume':100}voice.set{'voice':901,'pitch':0.01}voice.set{'voice':901,"
                      "'volume':0}+1]");
}

START_TEST(an_invalid_argument_is_reported_and_the_batch_is_still_sent)
{
    voltex_voice_pause(mock_client, voice);
    voltex_voice_set_position(mock_client, voice, (voltex_vec3){0, NAN, 0});
    voltex_voice_set_pitch(mock_client, voice, 0);
    voltex_voice_set_volume(mock_client, (voltex_voice){0}, 1);
    ck_assert(voltex_voice_play(mock_client, (voltex_clip){0}, nullptr).id == 0);
    voltex_scene_open(mock_client, nullptr, false);
    voltex_voice_resume(mock_client, voice);
    ck_assert_str_eq(mock_take_transcript(), "[voice.pause{'voice':901}voice.resume{'voice':901}]");
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_voice_set_position: \"position\" is not finite");
    mock_expect_error(VOLTEX_ERROR_PARAMS,
                      "voltex_voice_set_pitch: \"pitch\" is 0; it must be 0.01 to 16");
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_voice_set_volume: \"voice\" is null");
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_voice_play: \"clip\" is null");
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_scene_open: \"scene\" is null");
    mock_expect_no_notification();
}

START_TEST(a_schedule_is_consumed_by_the_next_call_even_if_that_fails)
{
    voltex_next_at(mock_client, 2.5);
    voltex_voice_pause_all(mock_client);
    voltex_next_after(mock_client, 1);
    voltex_voice_pause(mock_client, (voltex_voice){0});
    voltex_next_after(mock_client, -1);
    voltex_voice_pause_all(mock_client);
    voltex_voice_resume_all(mock_client);
    ck_assert_str_eq(mock_take_transcript(),
                     "[voice.pause{'all':true}@2.5voice.resume{'all':true}]");
    mock_expect_notification(VOLTEX_NOTIFICATION_ERROR);
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_voice_pause_all: \"after\" is -1");
}

static void notify_finished(uint64_t id)
{
    mock_notify(OP_VOICE_FINISHED, &(msg_voice_finished){.present = MSG_VOICE_FINISHED_ALL_FIELDS,
                                                         .voice.id = id,
                                                         .reason = MSG_FINISH_REASON_STOPPED});
}

static void notify_paused(uint64_t id)
{
    msg_voice_state state = {.present = MSG_VOICE_STATE_VOICE, .voice.id = id};
    state.voice_status = (msg_voice_status){
        .present = MSG_VOICE_STATUS_ALL_FIELDS, .state = MSG_VOICE_STATE_PAUSED, .seconds = 1.5};
    mock_notify(OP_VOICE_STATE, &state);
}

START_TEST(the_getter_returns_the_last_reported_status)
{
    voltex_voice playing_voice = voltex_voice_play(mock_client, clip, nullptr);
    ck_assert(voltex_voice_get_status(mock_client, playing_voice).state ==
              VOLTEX_VOICE_STATE_PLAYING);
    notify_paused(playing_voice.id);
    mock_take_transcript();
    voltex_voice_status status = voltex_voice_get_status(mock_client, playing_voice);
    ck_assert(status.state == VOLTEX_VOICE_STATE_PAUSED && status.seconds == 1.5);

    notify_finished(playing_voice.id);
    notify_paused(playing_voice.id);
    mock_take_transcript();
    ck_assert(voltex_voice_get_status(mock_client, playing_voice).state ==
              VOLTEX_VOICE_STATE_STOPPED);
    voltex_voice_finished finished =
        mock_expect_notification(VOLTEX_NOTIFICATION_VOICE_FINISHED).voice_finished;
    ck_assert(finished.voice.id == playing_voice.id &&
              finished.reason == VOLTEX_FINISH_REASON_STOPPED);
    mock_expect_no_notification();
}

START_TEST(voices_finish_in_any_order)
{
    constexpr int COUNT = 500;
    bool is_finished[COUNT + 1] = {0};
    uint64_t seed = 3;
    for (int count = 1; count <= COUNT; count++) {
        voltex_voice_play(mock_client, clip, nullptr);
        for (int i = 0; i < 3; i++) {
            uint32_t id = 1 + random_below(&seed, count);
            is_finished[id] = true;
            notify_finished(id);
        }
        mock_take_transcript();
    }
    for (uint64_t id = 1; id <= COUNT; id++)
        ck_assert_int_eq(voltex_voice_get_status(mock_client, (voltex_voice){id}).state,
                         is_finished[id] ? VOLTEX_VOICE_STATE_STOPPED : VOLTEX_VOICE_STATE_PLAYING);
}

START_TEST(the_clock_follows_the_daemon_and_never_runs_backward)
{
    ck_assert(voltex_clock(mock_client) >= 100 && voltex_clock(mock_client) < 200);
    mock_notify(OP_SERVER_CLOCK, &(msg_server_clock){MSG_SERVER_CLOCK_CLOCK, 5000});
    mock_take_transcript();
    double first_reading = voltex_clock(mock_client);
    ck_assert(first_reading >= 5000 && first_reading < 5100);
    mock_notify(OP_SERVER_CLOCK, &(msg_server_clock){MSG_SERVER_CLOCK_CLOCK, 4000});
    mock_take_transcript();
    double second_reading = voltex_clock(mock_client);
    mock_take_transcript();
    ck_assert(second_reading >= first_reading && voltex_clock(mock_client) == second_reading);
}

START_TEST(a_query_returns_lists_and_truncates_text_at_a_character_boundary)
{
    char long_name[601] = "";
    for (size_t i = 0; i < 600; i++)
        long_name[i] = "\xC3\xA9"[i % 2];
    msg_device device_messages[] = {{.present = MSG_DEVICE_RATE, .rate = 44100},
                                    {.present = MSG_DEVICE_NAME, .name = long_name}};
    msg_device_list_result list = {.present = MSG_DEVICE_LIST_RESULT_DEVICES,
                                   .devices = {device_messages, 2}};
    mock_set_result(OP_DEVICE_LIST, &list);
    voltex_devices devices;
    ck_assert(voltex_device_list(mock_client, &devices, nullptr));
    ck_assert(devices.devices_count == 2 && devices.devices[0].rate == 44100);
    ck_assert_str_eq(devices.devices[0].name, "");
    ck_assert_uint_eq(strlen(devices.devices[1].name), 510);
    voltex_devices_free(&devices);
}

START_TEST(only_a_query_with_a_handle_commits)
{
    voltex_stats stats;
    voltex_voice_status status;
    voltex_voice_pause_all(mock_client);
    ck_assert(voltex_server_stats(mock_client, &stats, nullptr));
    ck_assert(voltex_voice_query(mock_client, voice, &status, nullptr));
    ck_assert_str_eq(mock_take_transcript(),
                     "server.stats{}[voice.pause{'all':true}]voice.get{'voice':901}");
}

START_TEST(disconnecting_sends_what_was_committed)
{
    voltex_voice_pause_all(mock_client);
    voltex_commit(mock_client);
    voltex_voice_resume_all(mock_client);
    voltex_disconnect(mock_client);
    mock_client = nullptr;
    ck_assert_str_eq(mock_take_transcript(), "[voice.pause{'all':true}]");
}

START_TEST(a_null_client_does_nothing)
{
    voltex_error error;
    voltex_stats stats;
    voltex_next_at(nullptr, 1);
    voltex_voice_set_volume(nullptr, voice, 1);
    voltex_commit(nullptr);
    ck_assert(!voltex_clip_load(nullptr, "a.wav").id &&
              !voltex_voice_play(nullptr, clip, nullptr).id);
    ck_assert(voltex_clip_get_info(nullptr, clip).state == VOLTEX_CLIP_STATE_UNLOADED);
    ck_assert(!voltex_poll(nullptr, &(voltex_notification){0}) && voltex_clock(nullptr) == 0);
    ck_assert(!voltex_sync(nullptr, 1, nullptr) && !voltex_server_stats(nullptr, &stats, &error));
    ck_assert_str_eq(error.message, "voltex_server_stats: the client is null");
}

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, mock_set_up, mock_tear_down);
    tcase_add_test(tests, each_commit_is_one_batch);
    tcase_add_test(tests, only_the_assigned_options_are_sent);
    tcase_add_test(tests, a_new_object_can_have_a_name);
    tcase_add_test(tests, the_fast_paths_encode_the_same_commands_as_the_general_path);
    tcase_add_test(tests, an_invalid_argument_is_reported_and_the_batch_is_still_sent);
    tcase_add_test(tests, a_schedule_is_consumed_by_the_next_call_even_if_that_fails);
    tcase_add_test(tests, the_getter_returns_the_last_reported_status);
    tcase_add_test(tests, voices_finish_in_any_order);
    tcase_add_test(tests, the_clock_follows_the_daemon_and_never_runs_backward);
    tcase_add_test(tests, a_query_returns_lists_and_truncates_text_at_a_character_boundary);
    tcase_add_test(tests, only_a_query_with_a_handle_commits);
    tcase_add_test(tests, disconnecting_sends_what_was_committed);
    tcase_add_test(tests, a_null_client_does_nothing);
}
