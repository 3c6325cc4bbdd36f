// Tests the gain from a voice to the output, through trees of buses and the sends between them.
#include "engine/bus/bus.h"
#include "tests/unit/engine/engine_fixture.h"

static constexpr size_t BUS_COUNT = 12;
static constexpr float VOICE_VOLUME = 0.25F;

static mixer_voice *voices[BUS_COUNT];

static void open_engine(void)
{
    fixture_open(0, nullptr);
}

static void set_volume(mixer_bus *bus, float volume)
{
    mixer_bus_change_volume(
        fixture.engine, DUE_NOW, bus,
        &(volume_change){.fields = VOLUME_FIELD_VOLUME, .values.volume = volume});
}

static void set_flag(mixer_bus *bus, uint32_t flag, bool is_set)
{
    mixer_bus_change_flags(fixture.engine, DUE_NOW, bus, flag, is_set ? flag : 0, 0);
}

static mixer_bus *create_bus(mixer_bus *parent, float volume)
{
    mixer_bus *bus = mixer_bus_create(fixture.engine, fixture.scene, parent, false);
    set_volume(bus, volume);
    return bus;
}

static bus_route *create_send(mixer_bus *from, mixer_bus *to, bool is_pre_fader, float gain)
{
    bus_route *send = mixer_send_create(fixture.engine, from, to, is_pre_fader);
    mixer_send_set_gain(fixture.engine, DUE_NOW, send, gain, 0);
    return send;
}

static void play_voice(size_t index, mixer_bus *bus)
{
    fixture_play(&voices[index], (voice_params){.bus = bus, .volume = VOICE_VOLUME});
}

// Asserts the sum of the gains from each voice to the output.
static void assert_gain(float expected)
{
    float output = fixture_render(STEADY_STATE_BLOCKS);
    ck_assert_float_eq_tol(output, VOICE_VOLUME * expected, GAIN_TOLERANCE);
}

START_TEST(the_volumes_of_nested_buses_multiply)
{
    set_volume(fixture.master, 0.9F);
    play_voice(0, create_bus(create_bus(fixture.master, 0.5F), 0.3F));
    assert_gain(0.9F * 0.5F * 0.3F);
}
END_TEST

START_TEST(only_a_post_fader_send_has_the_volume_of_its_source)
{
    bool is_pre_fader = _i;
    mixer_bus *source = create_bus(fixture.master, 0.5F);
    create_send(source, create_bus(fixture.master, 0.3F), is_pre_fader, 0.7F);
    play_voice(0, source);
    assert_gain(0.5F + (is_pre_fader ? 1 : 0.5F) * 0.7F * 0.3F);
}
END_TEST

START_TEST(a_send_has_the_volume_of_each_ancestor_once)
{
    mixer_bus *common_ancestor = create_bus(fixture.master, 0.9F);
    mixer_bus *bypassed_ancestor = create_bus(common_ancestor, 0.5F);
    mixer_bus *source = create_bus(bypassed_ancestor, 1);
    create_send(source, create_bus(common_ancestor, 1), false, 0.7F);
    play_voice(0, source);
    assert_gain(0.9F * 0.5F * (1 + 0.7F));
}
END_TEST

START_TEST(a_send_adds_no_latency_whichever_bus_was_created_first)
{
    mixer_bus *buses[] = {create_bus(fixture.master, 1), create_bus(fixture.master, 1)};
    create_send(buses[_i], buses[1 - _i], false, 1);
    fixture_render(STEADY_STATE_BLOCKS);
    play_voice(0, buses[_i]);
    ck_assert_uint_lt(engine_get_delay_frames(fixture.engine), BLOCK_FRAMES);
    float output = fixture_render(1);
    ck_assert_float_eq_tol(output, 2 * VOICE_VOLUME, GAIN_TOLERANCE);
}
END_TEST

START_TEST(a_moved_bus_has_the_volume_of_its_new_parent)
{
    mixer_bus *bus = create_bus(create_bus(fixture.master, 0.5F), 1);
    play_voice(0, bus);
    assert_gain(0.5F);
    mixer_bus_move(fixture.engine, DUE_NOW, bus, create_bus(fixture.master, 0.3F));
    assert_gain(0.3F);
}
END_TEST

START_TEST(swapping_a_parent_and_its_child_leaves_no_cycle)
{
    mixer_bus *outer = create_bus(fixture.master, 0.5F);
    mixer_bus *inner = create_bus(outer, 0.3F);
    play_voice(0, inner);
    play_voice(1, outer);
    assert_gain(0.3F * 0.5F + 0.5F);
    mixer_bus_move(fixture.engine, DUE_NOW, inner, fixture.master);
    mixer_bus_move(fixture.engine, DUE_NOW, outer, inner);
    assert_gain(0.3F + 0.5F * 0.3F);
}
END_TEST

START_TEST(solo_silences_the_voices_outside_its_subtree)
{
    mixer_bus *parent = create_bus(fixture.master, 0.5F);
    mixer_bus *solo = create_bus(parent, 0.3F);
    play_voice(0, parent);
    play_voice(1, create_bus(solo, 0.7F));
    set_flag(solo, BUS_FLAG_SOLO, true);
    assert_gain(0.5F * 0.3F * 0.7F);
    set_flag(solo, BUS_FLAG_SOLO, false);
    assert_gain(0.5F + 0.5F * 0.3F * 0.7F);
}
END_TEST

START_TEST(pause_applies_to_the_whole_subtree)
{
    mixer_bus *paused = create_bus(fixture.master, 0.5F);
    play_voice(0, fixture.master);
    play_voice(1, create_bus(paused, 1));
    set_flag(paused, BUS_FLAG_PAUSED, true);
    assert_gain(1);
    set_flag(paused, BUS_FLAG_PAUSED, false);
    assert_gain(1.5F);
}
END_TEST

START_TEST(closed_sends_and_buses_are_removed_from_the_graph)
{
    mixer_bus *destination = create_bus(fixture.master, 1);
    mixer_bus *source = create_bus(fixture.master, 1);
    bus_route *send = create_send(source, destination, false, 0.5F);
    play_voice(0, source);
    assert_gain(1.5F);
    mixer_send_close(fixture.engine, DUE_NOW, send, 0);
    mixer_bus_close(fixture.engine, destination);
    assert_gain(1);
    ck_assert_ptr_eq(fixture.master->next, source);
    ck_assert(source->outputs->to == fixture.master && !source->outputs->next_out);
}
END_TEST

// A bus in the reference model. Bus 0 is the master. Every route leads to a lower index, so the
// graph is acyclic and descending order is a topological order.
typedef struct model_bus {
    mixer_bus *bus;
    size_t parent;
    float volume;
    size_t send_destination;
    float send_gain;
    bool is_pre_fader;
} model_bus;

static bool is_in_subtree(const model_bus *model, size_t root, size_t index)
{
    while (index > root)
        index = model[index].parent;
    return index == root;
}

// Returns the output for an input of `voice_volume` on every bus.
static float compute_model_output(const model_bus *model, float voice_volume)
{
    double inputs[BUS_COUNT] = {};
    for (size_t index = BUS_COUNT - 1; index > 0; index--) {
        const model_bus *source = &model[index];
        double level = inputs[index] + voice_volume;
        inputs[source->parent] += level * source->volume;
        double send_level = level * source->send_gain * (source->is_pre_fader ? 1 : source->volume);
        for (size_t ancestor = source->parent;
             !is_in_subtree(model, ancestor, source->send_destination);
             ancestor = model[ancestor].parent)
            send_level *= model[ancestor].volume;
        inputs[source->send_destination] += send_level;
    }
    return (float)((inputs[0] + voice_volume) * model[0].volume);
}

static float choose_gain(uint64_t *seed)
{
    return (float)(1 + random_below(seed, 10)) / 10;
}

START_TEST(a_random_graph_has_the_gain_of_a_scalar_model)
{
    const float voice_volume = 0.005F; // keeps the output below the master limiter's ceiling
    uint64_t seed = _i;
    model_bus model[BUS_COUNT] = {{.bus = fixture.master, .volume = 1}};
    for (uint32_t index = 1; index < BUS_COUNT; index++) {
        model_bus *source = &model[index];
        source->parent = random_below(&seed, index);
        source->volume = choose_gain(&seed);
        source->send_destination = random_below(&seed, index);
        source->send_gain = choose_gain(&seed);
        source->is_pre_fader = random_below(&seed, 2);
        source->bus = create_bus(model[source->parent].bus, source->volume);
        create_send(source->bus, model[source->send_destination].bus, source->is_pre_fader,
                    source->send_gain);
    }
    for (size_t index = 0; index < BUS_COUNT; index++)
        fixture_play(&voices[index],
                     (voice_params){.bus = model[index].bus, .volume = voice_volume});
    for (int round = 0; round < 20; round++) {
        float output = fixture_render(STEADY_STATE_BLOCKS);
        ck_assert_float_eq_tol(output, compute_model_output(model, voice_volume), GAIN_TOLERANCE);
        uint32_t index = 1 + random_below(&seed, BUS_COUNT - 1);
        model[index].parent = random_below(&seed, index);
        model[index].volume = choose_gain(&seed);
        mixer_bus_move(fixture.engine, DUE_NOW, model[index].bus, model[model[index].parent].bus);
        set_volume(model[index].bus, model[index].volume);
    }
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, open_engine, fixture_close);
    tcase_add_test(tests, the_volumes_of_nested_buses_multiply);
    tcase_add_loop_test(tests, only_a_post_fader_send_has_the_volume_of_its_source, 0, 2);
    tcase_add_test(tests, a_send_has_the_volume_of_each_ancestor_once);
    tcase_add_loop_test(tests, a_send_adds_no_latency_whichever_bus_was_created_first, 0, 2);
    tcase_add_test(tests, a_moved_bus_has_the_volume_of_its_new_parent);
    tcase_add_test(tests, swapping_a_parent_and_its_child_leaves_no_cycle);
    tcase_add_test(tests, solo_silences_the_voices_outside_its_subtree);
    tcase_add_test(tests, pause_applies_to_the_whole_subtree);
    tcase_add_test(tests, closed_sends_and_buses_are_removed_from_the_graph);
    tcase_add_loop_test(tests, a_random_graph_has_the_gain_of_a_scalar_model, 0, 20);
}
