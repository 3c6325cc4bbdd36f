#include "tests/unit/suite.h"

#include "protocol/support/macros.h"
#include "tests/unit/client/mock_daemon.h"

#include <stdio.h>
#include <string.h>

static constexpr int MIB = 1024 * 1024;
static constexpr int SET_POSITION_BYTES = 53;
static constexpr int STOP_BYTES = 45;

static const voltex_clip clip = {900};
static const voltex_voice voice = {901};

static void stall_writer(void)
{
    mock_set_stalled(true);
    voltex_scene_set_mute(mock_client, true);
    voltex_commit(mock_client);
    mock_wait_for_blocked_writer();
}

START_TEST(a_full_send_queue_drops_position_updates_but_keeps_stops)
{
    stall_writer();
    for (int i = 0; i < 9 * MIB / SET_POSITION_BYTES; i++) {
        voltex_voice_set_position(mock_client, voice, (voltex_vec3){0, 0, 0});
        if (i % 512 == 0)
            voltex_commit(mock_client);
    }
    ck_assert(voltex_voice_play_3d(mock_client, clip, (voltex_vec3){0, 0, 0}, nullptr).id == 0);
    voltex_voice_stop(mock_client, voice, 0);
    voltex_clip_unload(mock_client, clip);
    mock_expect_error(VOLTEX_ERROR_LIMIT, "voltex_voice_set_position: more than 8 MiB of calls");
    mock_expect_no_notification();

    mock_set_stalled(false);
    ck_assert_pstr_eq(strstr(mock_take_transcript(), "voice.stop"),
                      "voice.stop{'voice':901,'fade':0}clip.unload{'clip':900}]");
    ck_assert(voltex_voice_play(mock_client, clip, nullptr).id != 0);
}

START_TEST(an_overflow_of_stops_closes_the_connection)
{
    stall_writer();
    for (int i = 0; i < 17 * MIB / STOP_BYTES; i++)
        voltex_voice_stop(mock_client, voice, 0);
    ck_assert_int_eq(mock_expect_notification(VOLTEX_NOTIFICATION_DISCONNECTED).error.code,
                     VOLTEX_ERROR_LIMIT);
}

START_TEST(a_stalled_daemon_times_out_and_can_resume)
{
    voltex_error error;
    stall_writer();
    ck_assert(!voltex_sync(mock_client, 0.02, &error));
    ck_assert_int_eq(error.code, VOLTEX_ERROR_TIMEOUT);
    ck_assert_str_eq(error.message, "voltex_sync: the daemon did not reply before the timeout");
    mock_set_stalled(false);
    ck_assert_str_eq(mock_take_transcript(), "[scene.set{'mute':true}]");
    mock_expect_no_notification();
}

START_TEST(disconnecting_times_out_on_a_stalled_daemon)
{
    stall_writer();
    voltex_disconnect(mock_client);
    mock_client = nullptr;
    ck_assert_str_eq(mock_take_transcript(), "");
}

START_TEST(a_disconnection_is_reported_once_after_the_last_notification)
{
    voltex_voice playing_voice = voltex_voice_play(mock_client, clip, nullptr);
    mock_notify(OP_ERROR, &(msg_error){MSG_ERROR_ALL_FIELDS, ERROR_CODE_LIMIT, "goodbye", ""});
    mock_disconnect();
    mock_expect_error(VOLTEX_ERROR_LIMIT, "goodbye");
    mock_expect_notification(VOLTEX_NOTIFICATION_DISCONNECTED);

    voltex_error error;
    ck_assert(voltex_voice_get_status(mock_client, playing_voice).state ==
              VOLTEX_VOICE_STATE_PLAYING);
    ck_assert(!voltex_sync(mock_client, 60, &error));
    ck_assert_int_eq(error.code, VOLTEX_ERROR_DISCONNECTED);
    mock_expect_no_notification();
}

START_TEST(an_unknown_notification_is_skipped_and_an_invalid_one_closes_the_connection)
{
    mock_send("\x0D\0\0\0\xFF\xFF\0\0\0\0\0\0?", 13);
    mock_take_transcript();
    mock_expect_no_notification();
    mock_send("\x0D\0\0\0\x04\0\0\0\0\0\0\0?", 13);
    voltex_notification notification = mock_expect_notification(VOLTEX_NOTIFICATION_DISCONNECTED);
    ck_assert_ptr_nonnull(strstr(notification.error.message, "the daemon sent an invalid frame"));
    ck_assert(!voltex_voice_play(mock_client, clip, nullptr).id);
    ck_assert(!voltex_clip_load(mock_client, "a.wav").id);
    mock_expect_no_notification();
}

START_TEST(notifications_that_are_not_polled_are_counted_when_dropped)
{
    constexpr int COUNT = 40000;
    for (int i = 0; i < COUNT; i++)
        mock_notify(
            OP_VOICE_FINISHED,
            &(msg_voice_finished){.present = MSG_VOICE_FINISHED_ALL_FIELDS, .voice.id = 1 + i});
    mock_take_transcript();
    voltex_notification notification;
    unsigned received_count = 0;
    while (voltex_poll(mock_client, &notification) &&
           notification.type == VOLTEX_NOTIFICATION_VOICE_FINISHED &&
           notification.voice_finished.voice.id == received_count + 1)
        received_count++;
    char expected[100];
    snprintf(expected, sizeof expected,
             "voltex_poll: %u notifications were dropped; poll more often", COUNT - received_count);
    ck_assert_uint_gt(received_count, 20000);
    ck_assert_str_eq(notification.error.message, expected);
    mock_expect_no_notification();
}

START_TEST(a_rejected_query_or_handshake_reports_the_cause)
{
    static const error_info error_reply = {.code = ERROR_CODE_VERSION, .message = "too old"};
    voltex_error error;
    voltex_stats stats;
    mock_set_error(OP_SERVER_STATS, &error_reply);
    ck_assert(!voltex_server_stats(mock_client, &stats, &error));
    ck_assert_str_eq(error.message, "voltex_server_stats: too old");
    ck_assert_str_eq(error.method, "server.stats");

    voltex_disconnect(mock_client);
    mock_set_error(OP_SESSION_HELLO, &error_reply);
    mock_client = voltex_connect(
        &(voltex_connect_options){.pipe = "mock", .timeout = 60, .daemon = VOLTEX_DAEMON_SHARED},
        &error);
    ck_assert(!mock_client && error.code == VOLTEX_ERROR_VERSION);
    ck_assert_ptr_nonnull(strstr(error.message, "mock: too old"));
}

static const struct {
    int public_code, protocol_code;
} error_codes[] = {
    {VOLTEX_ERROR_PARSE, ERROR_CODE_PARSE},   {VOLTEX_ERROR_REQUEST, ERROR_CODE_REQUEST},
    {VOLTEX_ERROR_METHOD, ERROR_CODE_METHOD}, {VOLTEX_ERROR_PARAMS, ERROR_CODE_PARAMS},
    {VOLTEX_ERROR_SYSTEM, ERROR_CODE_SYSTEM}, {VOLTEX_ERROR_NOT_FOUND, ERROR_CODE_NOT_FOUND},
    {VOLTEX_ERROR_LOAD, ERROR_CODE_LOAD},     {VOLTEX_ERROR_LIMIT, ERROR_CODE_LIMIT},
    {VOLTEX_ERROR_DENIED, ERROR_CODE_DENIED}, {VOLTEX_ERROR_VERSION, ERROR_CODE_VERSION},
    {VOLTEX_ERROR_DEVICE, ERROR_CODE_DEVICE}, {VOLTEX_ERROR_CANCELLED, ERROR_CODE_CANCELLED},
};

START_TEST(the_public_codes_are_those_of_the_protocol)
{
    ck_assert_int_eq(error_codes[_i].public_code, error_codes[_i].protocol_code);
}

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, mock_set_up, mock_tear_down);
    tcase_add_test(tests, a_full_send_queue_drops_position_updates_but_keeps_stops);
    tcase_add_test(tests, an_overflow_of_stops_closes_the_connection);
    tcase_add_test(tests, a_stalled_daemon_times_out_and_can_resume);
    tcase_add_test(tests, disconnecting_times_out_on_a_stalled_daemon);
    tcase_add_test(tests, a_disconnection_is_reported_once_after_the_last_notification);
    tcase_add_test(tests,
                   an_unknown_notification_is_skipped_and_an_invalid_one_closes_the_connection);
    tcase_add_test(tests, notifications_that_are_not_polled_are_counted_when_dropped);
    tcase_add_test(tests, a_rejected_query_or_handshake_reports_the_cause);
    tcase_add_loop_test(tests, the_public_codes_are_those_of_the_protocol, 0,
                        COUNT_OF(error_codes));
}
