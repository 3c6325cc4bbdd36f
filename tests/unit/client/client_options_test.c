// Which members of an options struct are sent, for each way in which a game can fill one.
#include "tests/unit/suite.h"

#include "tests/unit/client/mock_daemon.h"

#include <stdlib.h>
#include <string.h>

static const voltex_voice voice = {901};
static const voltex_effect effect = {902};

START_TEST(an_assigned_zero_or_false_is_sent_without_its_flag)
{
    voltex_voice_changes changes = voltex_voice_changes_defaults();
    changes.volume = 0;
    changes.loop = false;
    changes.priority = 0;
    changes.rolloff = VOLTEX_ROLLOFF_INVERSE;
    voltex_voice_set(mock_client, voice, &changes);
    ck_assert_str_eq(mock_take_transcript(), "[voice.set{'voice':901,'volume':0,'loop':false,"
                                             "'priority':0,'rolloff':'inverse'}]");
}

START_TEST(a_flag_alone_sends_zero_and_a_cleared_flag_omits_its_member)
{
    voltex_voice_changes changes = voltex_voice_changes_defaults();
    changes.has_loop = changes.has_priority = changes.has_velocity = changes.has_rolloff = true;
    changes.pitch = 2;
    changes.has_pitch = false;
    voltex_voice_set(mock_client, voice, &changes);
    ck_assert_str_eq(mock_take_transcript(), "[voice.set{'voice':901,'loop':false,'priority':0,"
                                             "'velocity':[0,0,0],'rolloff':'inverse'}]");
}

START_TEST(any_nonzero_value_is_true)
{
    voltex_voice_changes changes = voltex_voice_changes_defaults();
    changes.loop = changes.has_loop = 0x100;
    voltex_voice_set(mock_client, voice, &changes);
    ck_assert_str_eq(mock_take_transcript(), "[voice.set{'voice':901,'loop':true}]");
}

START_TEST(a_zeroed_struct_sends_the_members_that_are_nonzero_or_flagged)
{
    voltex_voice_set(mock_client, voice, &(voltex_voice_changes){.pitch = 2, .has_pan = true});
    ck_assert_str_eq(mock_take_transcript(), "[voice.set{'voice':901,'fade':0,'pitch':2,'pan':0}]");
}

START_TEST(a_zeroed_list_item_sends_only_the_nested_settings_that_it_was_given)
{
    voltex_effect_value_options value = {.effect = effect,
                                         .reverb = voltex_reverb_settings_options_defaults()};
    value.reverb.dry = 0;
    voltex_snapshot_create(mock_client,
                           &(voltex_snapshot_options){.effects = &value, .effects_count = 1});
    ck_assert_str_eq(
        mock_take_transcript(),
        "[snapshot.create{'snapshot':1,'effects':[{'effect':902,'reverb':{'dry':0}}]}]");
}

START_TEST(arithmetic_on_a_setting_starts_from_its_default)
{
    voltex_compressor_settings_options settings = voltex_compressor_settings_options_defaults();
    settings.ratio *= 2;
    settings.makeup_db += 3;
    voltex_effect_set_compressor(mock_client, effect, settings, 0);
    const char *prefix = "[effect.set{'effect':902,'fade':0,'compressor':{'ratio':";
    const char *transcript = mock_take_transcript();
    ck_assert(strncmp(transcript, prefix, strlen(prefix)) == 0);
    char *rest = nullptr;
    ck_assert_double_eq_tol(strtod(transcript + strlen(prefix), &rest), 8, 8 * 5e-6);
    ck_assert_str_eq(rest, ",'makeup_db':3}}]");
}

START_TEST(a_count_without_its_list_is_an_error)
{
    voltex_voice_changes changes = voltex_voice_changes_defaults();
    changes.curve_count = 2;
    voltex_voice_set(mock_client, voice, &changes);
    ck_assert_str_eq(mock_take_transcript(), "");
    mock_expect_error(VOLTEX_ERROR_PARAMS, "voltex_voice_set: \"curve\" is null");
}

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, mock_set_up, mock_tear_down);
    tcase_add_test(tests, an_assigned_zero_or_false_is_sent_without_its_flag);
    tcase_add_test(tests, a_flag_alone_sends_zero_and_a_cleared_flag_omits_its_member);
    tcase_add_test(tests, any_nonzero_value_is_true);
    tcase_add_test(tests, a_zeroed_struct_sends_the_members_that_are_nonzero_or_flagged);
    tcase_add_test(tests, a_zeroed_list_item_sends_only_the_nested_settings_that_it_was_given);
    tcase_add_test(tests, arithmetic_on_a_setting_starts_from_its_default);
    tcase_add_test(tests, a_count_without_its_list_is_an_error);
}
