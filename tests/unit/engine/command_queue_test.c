// Tests the command queue on one thread, which is both control and mixer.
#include "engine/include/command_queue.h"
#include "protocol/support/macros.h"
#include "tests/unit/suite.h"

#include <stdlib.h>
#include <string.h>

static constexpr size_t MAX_COMMANDS = 4096;
static constexpr int64_t BLOCK_FRAMES = 64;

typedef struct test_command {
    uint32_t id;
    uint32_t payload_size;
    uint8_t payload[]; // each byte is the low byte of `id`
} test_command;

typedef struct log_entry {
    uint32_t id;
    int64_t frame;
} log_entry;

static command_queue queue;
static int64_t current_frame;
static uint32_t added_count;
static log_entry applied[MAX_COMMANDS];
static size_t applied_count;
static uint32_t completion_counts[MAX_COMMANDS];

static void on_apply(mixer_context *, void *argument)
{
    const test_command *command = argument;
    applied[applied_count++] = (log_entry){command->id, current_frame};
}

static void on_complete(void *argument)
{
    const test_command *command = argument;
    bool is_intact = true;
    for (size_t index = 0; index < command->payload_size; index++)
        is_intact &= command->payload[index] == (uint8_t)command->id;
    ck_assert_msg(is_intact, "the payload of command %u was overwritten", command->id);
    completion_counts[command->id]++;
}

// Returns the command's id. Ids count up from 0.
static uint32_t add_command(int64_t due_frame, uint32_t payload_size)
{
    test_command *command =
        command_queue_add(&queue, due_frame, on_apply, on_complete, sizeof *command + payload_size);
    ck_assert_uint_eq((uintptr_t)command % alignof(uint64_t), 0);
    *command = (test_command){.id = added_count++, .payload_size = payload_size};
    memset(command->payload, (uint8_t)command->id, payload_size);
    return command->id;
}

// Does the mixer's part for the block that starts at current_frame.
static void mix_block(void)
{
    int64_t end_frame = current_frame + BLOCK_FRAMES;
    command_queue_receive(&queue, current_frame);
    for (; current_frame < end_frame; current_frame = command_queue_get_next_due_frame(&queue))
        command_queue_apply(&queue, nullptr, current_frame);
    current_frame = end_frame;
    command_queue_return_applied(&queue);
}

static void run_until_empty(void)
{
    command_queue_submit(&queue);
    do
        mix_block();
    while (command_queue_get_next_due_frame(&queue) != INT64_MAX);
    command_queue_process_completions(&queue);
}

static void assert_applied(const log_entry *expected, size_t expected_count)
{
    ck_assert_uint_eq(applied_count, expected_count);
    for (size_t index = 0; index < expected_count; index++) {
        ck_assert_uint_eq(applied[index].id, expected[index].id);
        ck_assert_int_eq(applied[index].frame, expected[index].frame);
    }
}

static void reset_queue(void)
{
    queue = (command_queue){};
    current_frame = added_count = applied_count = 0;
    memset(completion_counts, 0, sizeof completion_counts);
}

// Every test must leave each command completed exactly once, and no block pending.
static void release_queue(void)
{
    for (uint32_t id = 0; id < added_count; id++)
        ck_assert_uint_eq(completion_counts[id], 1);
    ck_assert_uint_eq(queue.pending_bytes, 0);
    command_queue_release(&queue);
}

START_TEST(a_command_reaches_the_mixer_only_when_submitted)
{
    add_command(DUE_NOW, 0);
    mix_block();
    ck_assert_uint_eq(applied_count, 0);
    run_until_empty();
    assert_applied(&(log_entry){0, BLOCK_FRAMES}, 1);
}
END_TEST

START_TEST(a_command_completes_only_after_the_mixer_returns_it)
{
    add_command(DUE_NOW, 0);
    command_queue_submit(&queue);
    command_queue_receive(&queue, 0);
    command_queue_apply(&queue, nullptr, 0);
    command_queue_process_completions(&queue);
    ck_assert(applied_count == 1 && completion_counts[0] == 0 && queue.pending_bytes > 0);
    command_queue_return_applied(&queue);
    command_queue_process_completions(&queue);
}
END_TEST

START_TEST(commands_apply_in_order_of_due_frame_and_then_of_addition)
{
    add_command(200, 0);
    add_command(7, 0);
    add_command(200, 0);
    add_command(DUE_NOW, 0);
    ck_assert_int_eq(command_queue_get_latest_due_frame(&queue), 200);
    run_until_empty();
    assert_applied((log_entry[]){{3, 0}, {1, 7}, {0, 200}, {2, 200}}, 4);
}
END_TEST

START_TEST(a_late_command_applies_at_the_start_of_the_next_block)
{
    mix_block();
    add_command(5, 0);
    run_until_empty();
    assert_applied(&(log_entry){0, BLOCK_FRAMES}, 1);
}
END_TEST

START_TEST(a_timed_command_does_not_overtake_a_delayed_immediate_one)
{
    command_queue_delay_until(&queue, 100);
    add_command(DUE_NOW, 0);
    add_command(30, 0);
    ck_assert_int_eq(command_queue_get_latest_due_frame(&queue), 100);
    add_command(101, 0);
    run_until_empty();
    assert_applied((log_entry[]){{0, 100}, {1, 100}, {2, 101}}, 3);
}
END_TEST

START_TEST(an_expired_command_is_skipped_and_still_completes)
{
    command_queue_set_expiry(&queue, 50);
    add_command(49, 0);
    add_command(50, 0);
    command_queue_set_expiry(&queue, 0);
    add_command(50, 0);
    run_until_empty();
    assert_applied((log_entry[]){{0, 49}, {2, 50}}, 2);
}
END_TEST

START_TEST(a_call_receives_its_object)
{
    test_command object = {.id = 77};
    command_queue_add_call(&queue, 9, on_apply, &object);
    run_until_empty();
    assert_applied(&(log_entry){77, 9}, 1);
}
END_TEST

// These sizes straddle the capacities of a small block and of a large one.
static const uint32_t payload_sizes[] = {0, 1, 415, 416, 417, 16351, 16352, 16353, 100'000};

START_TEST(an_argument_of_any_size_stays_intact)
{
    log_entry expected[40];
    for (size_t index = 0; index < COUNT_OF(expected); index++)
        expected[index] = (log_entry){add_command(DUE_NOW, payload_sizes[_i]), 0};
    run_until_empty();
    assert_applied(expected, COUNT_OF(expected));
}
END_TEST

// A command in the reference model, which sorts all commands once.
typedef struct model_command {
    log_entry entry;
    int64_t group; // increases with each batch, and from its DUE_NOW commands to its timed ones
} model_command;

static int compare_commands(const void *left_pointer, const void *right_pointer)
{
    const model_command *left = left_pointer;
    const model_command *right = right_pointer;
    if (left->entry.frame != right->entry.frame)
        return left->entry.frame < right->entry.frame ? -1 : 1;
    if (left->group != right->group)
        return left->group < right->group ? -1 : 1;
    return (int)left->entry.id - (int)right->entry.id;
}

START_TEST(random_batches_apply_in_the_order_of_a_sorted_model)
{
    static model_command model[MAX_COMMANDS];
    static log_entry expected[MAX_COMMANDS];
    uint64_t seed = _i;
    size_t model_count = 0;
    int64_t min_due_frame = 0;
    for (int64_t batch = 0; batch < 60; batch++) {
        if (random_below(&seed, 8) == 0) {
            int64_t delay_frame = current_frame + random_below(&seed, 150);
            command_queue_delay_until(&queue, delay_frame);
            min_due_frame = MAX(min_due_frame, delay_frame);
        }
        for (uint32_t remaining = random_below(&seed, 40); remaining > 0; remaining--) {
            // Multiples of 16 make equal due frames common. Some are in the past.
            int64_t timed_frame = current_frame + 16 * ((int64_t)random_below(&seed, 20) - 3);
            int64_t due_frame = random_below(&seed, 2) ? DUE_NOW : MAX(timed_frame, 0);
            int64_t expiry_frame = random_below(&seed, 5) ? 0 : current_frame + 100;
            command_queue_set_expiry(&queue, expiry_frame);
            uint32_t id = add_command(due_frame, random_below(&seed, 300));
            int64_t frame = MAX(due_frame, MAX(min_due_frame, current_frame));
            if (!expiry_frame || frame < expiry_frame)
                model[model_count++] =
                    (model_command){{id, frame}, 2 * batch + (due_frame != DUE_NOW)};
        }
        command_queue_submit(&queue);
        if (random_below(&seed, 3))
            mix_block();
        if (random_below(&seed, 2))
            command_queue_process_completions(&queue);
    }
    run_until_empty();
    qsort(model, model_count, sizeof *model, compare_commands);
    for (size_t index = 0; index < model_count; index++)
        expected[index] = model[index].entry;
    assert_applied(expected, model_count);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, reset_queue, release_queue);
    tcase_add_test(tests, a_command_reaches_the_mixer_only_when_submitted);
    tcase_add_test(tests, a_command_completes_only_after_the_mixer_returns_it);
    tcase_add_test(tests, commands_apply_in_order_of_due_frame_and_then_of_addition);
    tcase_add_test(tests, a_late_command_applies_at_the_start_of_the_next_block);
    tcase_add_test(tests, a_timed_command_does_not_overtake_a_delayed_immediate_one);
    tcase_add_test(tests, an_expired_command_is_skipped_and_still_completes);
    tcase_add_test(tests, a_call_receives_its_object);
    tcase_add_loop_test(tests, an_argument_of_any_size_stays_intact, 0, COUNT_OF(payload_sizes));
    tcase_add_loop_test(tests, random_batches_apply_in_the_order_of_a_sorted_model, 0, 20);
}
