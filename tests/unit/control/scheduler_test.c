// Tests the scheduler, its heap and its packed runs, in a scene that has no mixer.
#include "control/schedule/command_heap.h"
#include "control/schedule/scheduled_command.h"
#include "control/schedule/scheduler.h"
#include "protocol/support/macros.h"
#include "tests/unit/suite.h"

#include <stdlib.h>

static constexpr uint64_t KNOWN_VOICE_ID = 1000;

static command_schedule schedule;
static control_context control;
static scene_state scene;
static session_state session;
static command_context context;
static msg_arena arena;
static size_t result_count;
static error_info last_error;

static void on_result(void *, void *, const msg_method *, const void *)
{
    result_count++;
}

static void on_error(void *, request_origin, const msg_method *, const error_info *error)
{
    last_error = *error;
}

static void reset_fixture(void)
{
    schedule = (command_schedule){};
    control = (control_context){.schedule = &schedule};
    scene = (scene_state){.control = &control};
    session = (session_state){.callbacks = {.send_result = on_result, .send_error = on_error},
                              .reference_count = 1,
                              .serial = 1,
                              .highest_id = KNOWN_VOICE_ID};
    result_count = 0;
    last_error = (error_info){};
}

// Every test must return its quota and its references.
static void release_fixture(void)
{
    for (scheduled_command *next; (next = command_heap_peek(&schedule));)
        scheduled_command_cancel(next, "the test ended");
    for (resource_type resource = 0; resource < RESOURCE_COUNT; resource++)
        ck_assert_uint_eq(control.usage.counts[resource], 0);
    ck_assert_uint_eq(session.reference_count, 1);
    command_heap_release(&schedule);
    name_table_release(&scene.names);
    voltex__msg_arena_free(&arena);
}

static bool add_command(msg_command command, int64_t due, uint64_t line)
{
    context = (command_context){
        .control = &control,
        .scene = &scene,
        .request = {&session, command.method, {.reply_token = &session, .line = line}}};
    return scheduler_add(&context, &command, due, DUE_NOW);
}

static msg_command make_voice_set(msg_ref voice, uint64_t field, float value)
{
    msg_command command =
        command_make(OP_VOICE_SET, msg_get_method(OP_VOICE_SET)->params->defaults);
    msg_voice_set *params = &command.params.voice_set;
    params->present = MSG_VOICE_SET_VOICE;
    params->voice = voice;
    params->voice_settings.present = field;
    *(field == MSG_VOICE_SETTINGS_PAN ? &params->voice_settings.pan
                                      : &params->voice_settings.volume) = value;
    return command;
}

static msg_command make_volume_change(float volume)
{
    return make_voice_set((msg_ref){.id = 1}, MSG_VOICE_SETTINGS_VOLUME, volume);
}

static msg_command make_bus_create(const char *name)
{
    return command_make(OP_BUS_CREATE,
                        &(msg_bus_create){.present = MSG_BUS_CREATE_BUS, .bus.name = name});
}

static msg_command make_bus_remove(const char *name)
{
    return command_make(OP_BUS_REMOVE,
                        &(msg_bus_remove){.present = MSG_BUS_REMOVE_BUS, .bus.name = name});
}

// Returns the command's script line. The names in `command` are not valid afterwards.
static uint64_t pop_command(int64_t expected_due, msg_command *command)
{
    scheduled_command *next = command_heap_peek(&schedule);
    ck_assert_ptr_nonnull(next);
    ck_assert_int_eq(next->due, expected_due);
    uint64_t line = scheduled_command_pop(next, command, &arena).origin.line;
    scheduled_command_release(next);
    return line;
}

START_TEST(an_unknown_name_is_rejected_on_arrival)
{
    ck_assert(!add_command(make_bus_remove("music"), 100, 1));
    ck_assert_str_eq(context.error.message, "this scene has no bus named \"music\"");
    ck_assert_ptr_null(command_heap_peek(&schedule));
}
END_TEST

START_TEST(a_deferred_command_may_have_an_unknown_name_and_gets_no_reply_yet)
{
    ck_assert(add_command(make_bus_remove("music"), DUE_DEFERRED, 1));
    ck_assert_ptr_eq(scene.deferred_commands, command_heap_peek(&schedule));
    ck_assert_uint_eq(result_count, 0);
}
END_TEST

START_TEST(a_scheduled_creation_reserves_its_name_until_it_is_cancelled)
{
    ck_assert(add_command(make_bus_create("music"), 100, 1));
    ck_assert(add_command(make_bus_remove("music"), 200, 2));
    scheduled_command_cancel(command_heap_peek(&schedule), "it was cancelled");
    ck_assert(!add_command(make_bus_remove("music"), 300, 3));
}
END_TEST

START_TEST(only_a_command_with_a_result_waits_for_its_reply)
{
    ck_assert(add_command(make_bus_create("music"), 200, 1));
    ck_assert_uint_eq(result_count, 1);
    ck_assert(add_command(command_make(OP_BUS_LIST, &(msg_bus_list){}), 100, 2));
    ck_assert_uint_eq(result_count, 1);
    scheduled_command_cancel(command_heap_peek(&schedule), "the scene closed");
    ck_assert_int_eq(last_error.code, ERROR_CODE_CANCELLED);
    ck_assert_str_eq(last_error.message, "bus.list: the scene closed");
}
END_TEST

START_TEST(commands_with_one_layout_and_rising_times_share_few_heap_entries)
{
    constexpr size_t command_count = 10000;
    for (size_t index = 0; index < command_count; index++)
        ck_assert(add_command(make_volume_change(1), 1 + (int64_t)index, index));
    ck_assert_uint_eq(scene.usage.counts[RESOURCE_SCHEDULED_COMMANDS], command_count);
    ck_assert_uint_lt(schedule.count, 20); // each run doubles the capacity
}
END_TEST

static const int64_t frame_gaps[] = {0, 1, UINT32_MAX, INT64_C(1) << 32, INT64_C(1) << 40};

START_TEST(a_due_frame_is_exact_after_any_gap)
{
    ck_assert(add_command(make_volume_change(1), 5, 1));
    ck_assert(add_command(make_volume_change(2), 5 + frame_gaps[_i], 2));
    msg_command command;
    ck_assert_uint_eq(pop_command(5, &command), 1);
    ck_assert_uint_eq(pop_command(5 + frame_gaps[_i], &command), 2);
    ck_assert_float_eq(command.params.voice_set.voice_settings.volume, 2);
}
END_TEST

START_TEST(a_full_quota_rejects_the_command)
{
    uint64_t remaining = quota_get_remaining(&scene, RESOURCE_SCHEDULED_COMMANDS);
    quota_add(&scene, RESOURCE_SCHEDULED_COMMANDS, remaining - 1);
    ck_assert(add_command(make_volume_change(1), 1, 1));
    ck_assert(!add_command(make_volume_change(1), 2, 2));
    ck_assert_int_eq(context.error.code, ERROR_CODE_LIMIT);
    quota_release(&scene, RESOURCE_SCHEDULED_COMMANDS, remaining - 1);
}
END_TEST

typedef struct model_entry {
    int64_t due;
    uint64_t line;
    msg_command command;
} model_entry;

static size_t find_earliest(const model_entry *model, size_t count)
{
    size_t earliest = 0;
    for (size_t index = 1; index < count; index++) {
        if (model[index].due < model[earliest].due ||
            (model[index].due == model[earliest].due && model[index].line < model[earliest].line))
            earliest = index;
    }
    return earliest;
}

static msg_command make_random_command(uint64_t *seed)
{
    if (random_below(seed, 8) == 0)
        return command_make(OP_BUS_LIST, &(msg_bus_list){});
    return make_voice_set((msg_ref){.id = 1 + random_below(seed, KNOWN_VOICE_ID)},
                          random_below(seed, 2) ? MSG_VOICE_SETTINGS_PAN
                                                : MSG_VOICE_SETTINGS_VOLUME,
                          random_between(seed, 0, 1));
}

static void assert_pops(const model_entry *expected)
{
    msg_command command;
    ck_assert_uint_eq(pop_command(expected->due, &command), expected->line);
    ck_assert_ptr_eq(command.method, expected->command.method);
    if (command.method->opcode != OP_VOICE_SET)
        return;
    const msg_voice_set *params = &command.params.voice_set;
    const msg_voice_set *expected_params = &expected->command.params.voice_set;
    ck_assert_uint_eq(params->voice.id, expected_params->voice.id);
    ck_assert_uint_eq(params->voice_settings.present, expected_params->voice_settings.present);
    ck_assert_float_eq(params->voice_settings.volume, expected_params->voice_settings.volume);
    ck_assert_float_eq(params->voice_settings.pan, expected_params->voice_settings.pan);
}

// Mostly rising times form runs, and the jumps back start new ones that interleave with them.
START_TEST(random_commands_pop_by_due_frame_and_then_by_arrival)
{
    constexpr size_t command_count = 2000;
    model_entry *model = calloc(command_count, sizeof *model);
    ck_assert_ptr_nonnull(model);
    size_t count = 0;
    uint64_t seed = (uint64_t)_i;
    int64_t due = 1;
    for (uint64_t line = 0; line < command_count || count;) {
        if (line < command_count && (!count || random_below(&seed, 4))) {
            due = random_below(&seed, 10) ? due + random_below(&seed, 3)
                                          : 1 + random_below(&seed, 200);
            model[count] = (model_entry){due, line, make_random_command(&seed)};
            ck_assert(add_command(model[count++].command, due, line++));
        } else {
            size_t earliest = find_earliest(model, count);
            assert_pops(&model[earliest]);
            model[earliest] = model[--count];
        }
    }
    ck_assert_ptr_null(command_heap_peek(&schedule));
    free(model);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, reset_fixture, release_fixture);
    tcase_add_test(tests, an_unknown_name_is_rejected_on_arrival);
    tcase_add_test(tests, a_deferred_command_may_have_an_unknown_name_and_gets_no_reply_yet);
    tcase_add_test(tests, a_scheduled_creation_reserves_its_name_until_it_is_cancelled);
    tcase_add_test(tests, only_a_command_with_a_result_waits_for_its_reply);
    tcase_add_test(tests, commands_with_one_layout_and_rising_times_share_few_heap_entries);
    tcase_add_loop_test(tests, a_due_frame_is_exact_after_any_gap, 0, COUNT_OF(frame_gaps));
    tcase_add_test(tests, a_full_quota_rejects_the_command);
    tcase_add_loop_test(tests, random_commands_pop_by_due_frame_and_then_by_arrival, 0, 10);
}
