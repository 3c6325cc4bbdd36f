// Tests which voices are real, through queries and through the output, which is the sum of the
// volumes of the real voices.
#include "tests/unit/engine/engine_fixture.h"

#include <math.h>

static constexpr size_t MAX_VOICES = 300;

static mixer_voice *voices[MAX_VOICES];

static void on_report(void *user, const voice_report *report)
{
    *(voice_report *)user = *report;
}

static void on_stats(void *user, const engine_stats *stats)
{
    *(engine_stats *)user = *stats;
}

// Renders one block.
static voice_report query_voice(mixer_voice *voice)
{
    voice_report report = {};
    mixer_voice_query(fixture.engine, DUE_NOW, voice, on_report, &report);
    fixture_render(1);
    return report;
}

// Renders one block.
static engine_stats query_stats(void)
{
    engine_stats stats = {};
    engine_query_stats(fixture.engine, DUE_NOW, on_stats, &stats);
    fixture_render(1);
    return stats;
}

static void set_volume(mixer_voice *voice, float volume)
{
    voice_command_set(fixture_add_command(voice, VOICE_SET), VALUE_VOLUME, volume);
}

static void assert_output(float expected)
{
    float output = fixture_render(STEADY_STATE_BLOCKS);
    ck_assert_float_eq_tol(output, expected, GAIN_TOLERANCE);
}

static const struct {
    voice_params first;
    voice_params second;
    bool is_stolen;
} steal_cases[] = {
    {{.volume = 0.25F}, {.volume = 0.5F}, true},
    {{.volume = 0.5F}, {.volume = 0.25F}, false},
    {{.volume = 0.25F}, {.volume = 0.25F}, true}, // the newer voice wins a tie
    {{.volume = 0.5F}, {.volume = 0.01F, .priority = 1}, true},
    {{.volume = 0.01F}, {.volume = 0.5F, .priority = -1}, false},
    {{.volume = 0.25F}, {.volume = 0, .priority = 1}, false},
};

START_TEST(a_new_voice_steals_by_priority_then_volume_then_start_order)
{
    voice_params first = steal_cases[_i].first;
    voice_params second = steal_cases[_i].second;
    bool is_stolen = steal_cases[_i].is_stolen;
    fixture_open(1, nullptr);
    fixture_play(&voices[0], first);
    assert_output(first.volume);
    fixture_play(&voices[1], second);
    assert_output(is_stolen ? second.volume : first.volume);
    voice_report report = query_voice(voices[0]);
    ck_assert(report.is_virtual == is_stolen && report.was_stolen == is_stolen);
    ck_assert(report.was_outranked == (is_stolen && second.priority > first.priority));
    fixture_close();
}
END_TEST

static const float volume_ratios[] = {1, 1.2F, 1.3F, 2};

START_TEST(a_virtual_voice_steals_only_if_a_quarter_louder)
{
    const float real_volume = 0.25F;
    float virtual_volume = real_volume * volume_ratios[_i];
    fixture_open(1, nullptr);
    fixture_play(&voices[0], (voice_params){.volume = real_volume});
    fixture_play(&voices[1], (voice_params){.volume = 0.01F});
    assert_output(real_volume);
    set_volume(voices[1], virtual_volume);
    assert_output(volume_ratios[_i] > 1.25F ? virtual_volume : real_volume);
    ck_assert(query_voice(voices[0]).is_virtual == (volume_ratios[_i] > 1.25F));
    fixture_close();
}
END_TEST

START_TEST(an_inaudible_voice_is_virtual_even_below_the_limit)
{
    fixture_open(4, nullptr);
    fixture_play(&voices[0], (voice_params){.volume = 0.5F});
    assert_output(0.5F);
    set_volume(voices[0], 0);
    assert_output(0);
    voice_report report = query_voice(voices[0]);
    ck_assert(report.is_virtual && !report.was_stolen);
    set_volume(voices[0], 0.25F);
    assert_output(0.25F);
    fixture_close();
}
END_TEST

START_TEST(a_virtual_voice_keeps_time_and_ends_on_its_last_frame)
{
    const uint32_t block_count = 7;
    fixture_open(1, nullptr);
    fixture_play(&voices[0], (voice_params){.volume = 0.5F});
    fixture_play(&voices[1], (voice_params){.volume = 0.1F, .is_one_shot = true});
    fixture_render(block_count);
    voice_report report = query_voice(voices[1]);
    ck_assert(report.is_virtual);
    ck_assert_double_eq_tol(report.seconds, (double)block_count * BLOCK_FRAMES / SAMPLE_RATE, 1e-9);
    fixture_render(CLIP_FRAMES / BLOCK_FRAMES);
    ck_assert_uint_eq(fixture.finished_count, 1);
    ck_assert_int_eq(fixture.last_finish_frame, CLIP_FRAMES);
    fixture_close();
}
END_TEST

START_TEST(the_loudest_virtual_voice_replaces_one_that_ends)
{
    fixture_open(1, nullptr);
    fixture_play(&voices[0], (voice_params){.volume = 0.5F, .is_one_shot = true});
    fixture_play(&voices[1], (voice_params){.volume = 0.2F});
    fixture_play(&voices[2], (voice_params){.volume = 0.1F});
    assert_output(0.5F);
    fixture_render(CLIP_FRAMES / BLOCK_FRAMES);
    assert_output(0.2F);
    fixture_close();
}
END_TEST

static uint64_t clock_step_ns;

static uint64_t read_fake_clock(void)
{
    static uint64_t now_ns;
    return now_ns += clock_step_ns;
}

START_TEST(an_overloaded_mixer_sheds_the_lowest_voices_and_restores_them)
{
    // The minimum budget is a cost of 256, and each of these voices costs 1.
    const uint32_t min_real_count = 256;
    const float volume = 1.0F / 1024;
    clock_step_ns = 1'000'000'000;
    fixture_open(MAX_VOICES, read_fake_clock);
    for (size_t index = 0; index < MAX_VOICES; index++)
        fixture_play(&voices[index], (voice_params){.volume = volume, .priority = -(int32_t)index});
    fixture_render(30);
    engine_stats stats = query_stats();
    ck_assert_uint_eq(stats.real_voices, min_real_count);
    ck_assert_uint_eq(stats.shed_voices, MAX_VOICES - min_real_count);
    ck_assert(!query_voice(voices[min_real_count - 1]).is_virtual);
    ck_assert(query_voice(voices[min_real_count]).is_virtual);
    clock_step_ns = 1000;
    fixture_render(300);
    assert_output(MAX_VOICES * volume);
    fixture_close();
}
END_TEST

// Returns whether fewer than `limit` playing voices rank above the voice at `index`.
static bool is_real_in_model(const voice_params *model, size_t count, size_t index, size_t limit)
{
    size_t higher_count = 0;
    for (size_t other = 0; other < count; other++) {
        bool is_higher = model[other].priority == model[index].priority
                             ? model[other].volume > model[index].volume
                             : model[other].priority > model[index].priority;
        higher_count += voices[other] && model[other].volume > 0 && is_higher;
    }
    return model[index].volume > 0 && higher_count < limit;
}

// The volumes of different voices differ by a factor of 1.5 or more, so hysteresis has no effect.
static voice_params make_random_params(uint64_t *seed, size_t index)
{
    float volume = random_below(seed, 5) ? 0.25F / powf(1.5F, (float)index) : 0;
    return (voice_params){.volume = volume, .priority = (int32_t)random_below(seed, 3) - 1};
}

static void change_random_voice(uint64_t *seed, voice_params *model, uint32_t count)
{
    size_t index = random_below(seed, count);
    model[index] = make_random_params(seed, index);
    if (!voices[index]) {
        fixture_play(&voices[index], model[index]);
    } else if (random_below(seed, 4) == 0) {
        fixture_add_command(voices[index], VOICE_STOP);
    } else {
        voice_command *command = fixture_add_command(voices[index], VOICE_SET);
        command->fields = VOICE_FIELD_PRIORITY;
        command->priority = model[index].priority;
        voice_command_set(command, VALUE_VOLUME, model[index].volume);
    }
}

START_TEST(after_random_changes_the_real_voices_are_those_of_highest_rank)
{
    uint64_t seed = _i;
    uint32_t limit = 1 + _i % 10;
    voice_params model[20] = {};
    fixture_open(limit, nullptr);
    for (int round = 0; round < 40; round++) {
        for (uint32_t remaining = 1 + random_below(&seed, 8); remaining > 0; remaining--)
            change_random_voice(&seed, model, COUNT_OF(model));
        float output = fixture_render(STEADY_STATE_BLOCKS);
        float expected = 0;
        for (size_t index = 0; index < COUNT_OF(model); index++) {
            if (!voices[index])
                continue;
            bool is_real = is_real_in_model(model, COUNT_OF(model), index, limit);
            expected += is_real ? model[index].volume : 0;
            ck_assert_msg(query_voice(voices[index]).is_virtual != is_real,
                          "round %d: voice %zu must be %s", round, index,
                          is_real ? "real" : "virtual");
        }
        ck_assert_float_eq_tol(output, expected, GAIN_TOLERANCE);
    }
    fixture_close();
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, a_new_voice_steals_by_priority_then_volume_then_start_order, 0,
                        COUNT_OF(steal_cases));
    tcase_add_loop_test(tests, a_virtual_voice_steals_only_if_a_quarter_louder, 0,
                        COUNT_OF(volume_ratios));
    tcase_add_test(tests, an_inaudible_voice_is_virtual_even_below_the_limit);
    tcase_add_test(tests, a_virtual_voice_keeps_time_and_ends_on_its_last_frame);
    tcase_add_test(tests, the_loudest_virtual_voice_replaces_one_that_ends);
    tcase_add_test(tests, an_overloaded_mixer_sheds_the_lowest_voices_and_restores_them);
    tcase_add_loop_test(tests, after_random_changes_the_real_voices_are_those_of_highest_rank, 0,
                        20);
}
