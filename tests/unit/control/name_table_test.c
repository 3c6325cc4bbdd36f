// Tests the lookup of objects by name and id.
#include "control/core/name_table.h"
#include "control/core/session_state.h"
#include "protocol/support/macros.h"
#include "tests/unit/suite.h"

#include <string.h>

static constexpr size_t OBJECT_COUNT = 64;
static constexpr uint64_t TOMBSTONE_LIMIT = 65536;

static name_table names;
static session_state sessions[2];
static session_state *const game = &sessions[0];
static session_state *const tool = &sessions[1];
static object_header objects[OBJECT_COUNT];

static void reset_fixture(void)
{
    for (size_t index = 0; index < COUNT_OF(sessions); index++)
        sessions[index] = (session_state){.serial = index + 1, .reference_count = 1};
    memset(objects, 0, sizeof objects);
}

static void release_fixture(void)
{
    name_table_release(&names);
    for (size_t index = 0; index < OBJECT_COUNT; index++)
        object_release(&objects[index]);
    ck_assert_uint_eq(game->reference_count, 1);
    ck_assert_uint_eq(tool->reference_count, 1);
}

static object_header *bind_object(size_t index, msg_object_type kind, session_state *creator,
                                  msg_ref ref)
{
    object_init(&objects[index], kind, creator, &ref);
    name_table_bind(&names, &objects[index]);
    return &objects[index];
}

static void *find_by_name(msg_object_type kind, const char *name)
{
    return name_table_find_object(&names, tool, kind, &(msg_ref){.name = name});
}

static void *find_by_id(const session_state *session, msg_object_type kind, uint64_t id)
{
    return name_table_find_object(&names, session, kind, &(msg_ref){.id = id});
}

static bool is_voice_name_known(const char *name)
{
    return name_table_find(&names, tool, MSG_OBJECT_VOICE, &(msg_ref){.name = name});
}

START_TEST(a_name_is_shared_and_an_id_belongs_to_its_session)
{
    object_header *bus = bind_object(0, MSG_OBJECT_BUS, game, (msg_ref){7, "music"});
    ck_assert_ptr_eq(find_by_name(MSG_OBJECT_BUS, "music"), bus);
    ck_assert_ptr_eq(find_by_id(game, MSG_OBJECT_BUS, 7), bus);
    ck_assert_ptr_null(find_by_id(tool, MSG_OBJECT_BUS, 7));
    ck_assert_uint_eq(object_get_ref(&names, bus, game).id, 7);
    ck_assert_uint_eq(object_get_ref(&names, bus, tool).id, 0);
    ck_assert_str_eq(object_get_ref(&names, bus, tool).name, "music");
}
END_TEST

START_TEST(each_kind_has_its_own_names)
{
    object_header *bus = bind_object(0, MSG_OBJECT_BUS, game, (msg_ref){1, "door"});
    object_header *clip = bind_object(1, MSG_OBJECT_CLIP, game, (msg_ref){2, "door"});
    ck_assert_ptr_eq(find_by_name(MSG_OBJECT_BUS, "door"), bus);
    ck_assert_ptr_eq(find_by_name(MSG_OBJECT_CLIP, "door"), clip);
    ck_assert_ptr_null(find_by_name(MSG_OBJECT_EVENT, "door"));
    ck_assert_ptr_null(find_by_id(game, MSG_OBJECT_CLIP, 1));
}
END_TEST

START_TEST(unbinding_a_replaced_object_leaves_the_name_to_its_successor)
{
    object_header *old_voice = bind_object(0, MSG_OBJECT_VOICE, game, (msg_ref){.name = "car"});
    object_header *new_voice = bind_object(1, MSG_OBJECT_VOICE, game, (msg_ref){.name = "car"});
    name_table_unbind(&names, old_voice, true);
    ck_assert_ptr_eq(find_by_name(MSG_OBJECT_VOICE, "car"), new_voice);
}
END_TEST

START_TEST(a_bank_id_is_found_only_by_a_json_session)
{
    object_init(&objects[0], MSG_OBJECT_EVENT, game, &(msg_ref){.name = "step"});
    objects[0].number = 42;
    name_table_bind(&names, &objects[0]);
    ck_assert_ptr_null(find_by_id(tool, MSG_OBJECT_EVENT, 42));
    tool->uses_json = true;
    ck_assert_ptr_eq(find_by_id(tool, MSG_OBJECT_EVENT, 42), &objects[0]);
}
END_TEST

START_TEST(an_alias_follows_its_name_until_its_session_leaves)
{
    name_table_add_alias(&names, game, MSG_OBJECT_CLIP, 5, "step");
    ck_assert_ptr_null(find_by_id(game, MSG_OBJECT_CLIP, 5));
    for (size_t index = 0; index < 2; index++) {
        object_header *clip = bind_object(index, MSG_OBJECT_CLIP, tool, (msg_ref){.name = "step"});
        ck_assert_ptr_eq(find_by_id(game, MSG_OBJECT_CLIP, 5), clip);
    }
    ck_assert_uint_eq(name_table_remove_aliases(&names, tool), 0);
    ck_assert_uint_eq(name_table_remove_aliases(&names, game), 1);
    ck_assert_ptr_null(find_by_id(game, MSG_OBJECT_CLIP, 5));
}
END_TEST

START_TEST(a_generated_name_skips_names_in_use)
{
    bind_object(0, MSG_OBJECT_VOICE, game, (msg_ref){.name = "#1"});
    object_header *voice = bind_object(1, MSG_OBJECT_VOICE, game, (msg_ref){});
    ck_assert_str_eq(object_ensure_name(&names, voice), "#2");
    ck_assert_str_eq(object_ensure_name(&names, voice), "#2");
    ck_assert_ptr_eq(find_by_name(MSG_OBJECT_VOICE, "#2"), voice);
}
END_TEST

START_TEST(a_reserved_name_goes_to_the_next_unnamed_object_of_its_kind)
{
    short_name name = name_table_reserve_generated_name(&names, MSG_OBJECT_VOICE);
    bind_object(0, MSG_OBJECT_BUS, game, (msg_ref){});
    object_header *voice = bind_object(1, MSG_OBJECT_VOICE, game, (msg_ref){});
    ck_assert_ptr_eq(find_by_name(MSG_OBJECT_VOICE, name.text), voice);
    ck_assert_ptr_null(find_by_name(MSG_OBJECT_BUS, name.text));
}
END_TEST

START_TEST(a_transfer_moves_the_name_and_the_id)
{
    object_header *first_layer = bind_object(0, MSG_OBJECT_VOICE, game, (msg_ref){3, "shot"});
    object_header *second_layer = bind_object(1, MSG_OBJECT_VOICE, game, (msg_ref){});
    ck_assert_str_eq(object_ensure_name(&names, second_layer), "#1");
    name_table_transfer(&names, first_layer, second_layer);
    name_table_unbind(&names, first_layer, true);
    ck_assert_ptr_eq(find_by_name(MSG_OBJECT_VOICE, "shot"), second_layer);
    ck_assert_ptr_eq(find_by_id(game, MSG_OBJECT_VOICE, 3), second_layer);
    ck_assert_ptr_null(find_by_name(MSG_OBJECT_VOICE, "#1"));
}
END_TEST

START_TEST(only_the_newest_tombstones_are_kept)
{
    for (uint64_t number = 0; number <= TOMBSTONE_LIMIT; number++) {
        short_name name = short_name_from_number(number);
        name_table_unbind(
            &names, bind_object(0, MSG_OBJECT_VOICE, game, (msg_ref){.name = name.text}), true);
        object_release(&objects[0]);
    }
    objects[0] = (object_header){};
    ck_assert(!is_voice_name_known("0"));
    ck_assert(is_voice_name_known("1"));
    ck_assert_ptr_null(find_by_name(MSG_OBJECT_VOICE, "1"));
}
END_TEST

static const struct {
    msg_ref ref;
    const char *expected_message;
} not_found_cases[] = {
    {{.name = "sfx"}, "this scene has no bus named \"sfx\""},
    {{.id = 9}, "this scene has no bus with the id 9"},
    {{.id = 1}, "this scene has no bus named \"music\""},
    {{.id = 2}, "this scene has no bus named \"dialogue\""},
};

START_TEST(an_error_gives_the_name_where_one_is_known)
{
    name_table_unbind(&names, bind_object(0, MSG_OBJECT_BUS, game, (msg_ref){1, "music"}), false);
    name_table_add_alias(&names, game, MSG_OBJECT_BUS, 2, "dialogue");
    error_info error;
    name_table_set_not_found_error(&names, game, MSG_OBJECT_BUS, &not_found_cases[_i].ref, &error);
    ck_assert_int_eq(error.code, ERROR_CODE_NOT_FOUND);
    ck_assert_str_eq(error.message, not_found_cases[_i].expected_message);
}
END_TEST

// The names "1" and "10" share a prefix, and sequential lookups exercise the lookup hint.
START_TEST(random_operations_match_an_array_model)
{
    uint64_t seed = (uint64_t)_i;
    uint64_t bound_ids[OBJECT_COUNT] = {};
    uint64_t last_id = 0;
    size_t index = 0;
    for (size_t step = 0; step < 4000; step++) {
        index =
            random_below(&seed, 2) ? (index + 1) % OBJECT_COUNT : random_below(&seed, OBJECT_COUNT);
        short_name name = short_name_from_number(index);
        session_state *creator = &sessions[index % 2];
        if (random_below(&seed, 4)) {
            void *expected = bound_ids[index] ? &objects[index] : nullptr;
            ck_assert_ptr_eq(find_by_name(MSG_OBJECT_VOICE, name.text), expected);
            ck_assert_ptr_eq(find_by_id(creator, MSG_OBJECT_VOICE, bound_ids[index]), expected);
            ck_assert_ptr_null(
                find_by_id(&sessions[1 - index % 2], MSG_OBJECT_VOICE, bound_ids[index]));
        } else if (bound_ids[index]) {
            name_table_unbind(&names, &objects[index], random_below(&seed, 2));
            ck_assert_ptr_null(find_by_id(creator, MSG_OBJECT_VOICE, bound_ids[index]));
            object_release(&objects[index]);
            objects[index] = (object_header){};
            bound_ids[index] = 0;
        } else {
            bound_ids[index] = ++last_id;
            bind_object(index, MSG_OBJECT_VOICE, creator, (msg_ref){last_id, name.text});
        }
    }
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, reset_fixture, release_fixture);
    tcase_add_test(tests, a_name_is_shared_and_an_id_belongs_to_its_session);
    tcase_add_test(tests, each_kind_has_its_own_names);
    tcase_add_test(tests, unbinding_a_replaced_object_leaves_the_name_to_its_successor);
    tcase_add_test(tests, a_bank_id_is_found_only_by_a_json_session);
    tcase_add_test(tests, an_alias_follows_its_name_until_its_session_leaves);
    tcase_add_test(tests, a_generated_name_skips_names_in_use);
    tcase_add_test(tests, a_reserved_name_goes_to_the_next_unnamed_object_of_its_kind);
    tcase_add_test(tests, a_transfer_moves_the_name_and_the_id);
    tcase_add_test(tests, only_the_newest_tombstones_are_kept);
    tcase_add_loop_test(tests, an_error_gives_the_name_where_one_is_known, 0,
                        COUNT_OF(not_found_cases));
    tcase_add_loop_test(tests, random_operations_match_an_array_model, 0, 10);
}
