// Tests the (index, value) pairs of a voice command against an array with one entry per index.
#include "engine/include/voice_commands.h"
#include "tests/unit/suite.h"

START_TEST(a_later_value_replaces_an_earlier_one)
{
    voice_command command = {};
    voice_command_set(&command, VALUE_PITCH, 2);
    voice_command_set(&command, VALUE_VOLUME, 0.5F);
    voice_command_set(&command, VALUE_PITCH, 3);
    ck_assert_uint_eq(command.value_count, 2);
    ck_assert(command.value_indices[0] == VALUE_VOLUME && command.values[0] == 0.5F);
    ck_assert(command.value_indices[1] == VALUE_PITCH && command.values[1] == 3);
}
END_TEST

START_TEST(a_command_with_every_value_is_indexed_by_voice_value)
{
    voice_command command = {};
    for (voice_value index = VALUE_COUNT; index-- > 0;)
        voice_command_set(&command, index, 100.0F + (float)index);
    ck_assert_uint_eq(command.value_count, VALUE_COUNT);
    for (voice_value index = 0; index < VALUE_COUNT; index++)
        ck_assert(command.value_indices[index] == index &&
                  command.values[index] == 100.0F + (float)index);
}
END_TEST

START_TEST(random_sets_give_sorted_pairs_with_the_last_values)
{
    uint64_t seed = _i;
    voice_command command = {};
    float expected[VALUE_COUNT] = {}; // 0 for an index that is not set
    for (int set_count = 1; set_count <= 10 * (_i + 1); set_count++) {
        voice_value index = random_below(&seed, VALUE_COUNT);
        expected[index] = (float)set_count;
        voice_command_set(&command, index, expected[index]);
    }
    size_t pair = 0;
    for (voice_value index = 0; index < VALUE_COUNT; index++) {
        if (expected[index] == 0)
            continue;
        ck_assert_uint_eq(command.value_indices[pair], index);
        ck_assert_float_eq(command.values[pair], expected[index]);
        pair++;
    }
    ck_assert_uint_eq(command.value_count, pair);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_test(tests, a_later_value_replaces_an_earlier_one);
    tcase_add_test(tests, a_command_with_every_value_is_indexed_by_voice_value);
    tcase_add_loop_test(tests, random_sets_give_sorted_pairs_with_the_last_values, 0, 20);
}
