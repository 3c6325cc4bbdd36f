#include "backend/channel_map.h"
#include "protocol/support/macros.h"
#include "tests/unit/suite.h"

#include <math.h>
#include <string.h>

// Channel masks as Windows defines them.
enum : uint32_t {
    MONO = 0x4,
    STEREO = 0x3,
    QUAD = 0x33,
    FIVE_ONE_BACK = 0x3F,
    FIVE_ONE_SIDE = 0x60F,
    SIX_ONE_BACK = 0x13F,
    SIX_ONE_SIDE = 0x70F,
    SEVEN_ONE = 0x63F,
};

static const struct {
    uint32_t mix, device, channels;
    float expected[8]; // for a mix whose channels are 1, 2, 3 and so on
} routing_cases[] = {
    {STEREO, STEREO, 2, {1, 2}},
    {MONO, MONO, 1, {1}},
    {MONO, STEREO, 2, {1, 1}},
    {STEREO, SEVEN_ONE, 8, {1, 2}},
    {STEREO, STEREO, 8, {1, 2}},
    {QUAD, FIVE_ONE_BACK, 6, {1, 2, 0, 0, 3, 4}},
    {FIVE_ONE_BACK, FIVE_ONE_SIDE, 6, {1, 2, 3, 4, 5, 6}},
    {FIVE_ONE_SIDE, FIVE_ONE_BACK, 6, {1, 2, 3, 4, 5, 6}},
    {FIVE_ONE_SIDE, SEVEN_ONE, 8, {1, 2, 3, 4, 0, 0, 5, 6}},
    {SIX_ONE_SIDE, SIX_ONE_SIDE, 7, {1, 2, 3, 4, 5, 6, 7}},
    {SIX_ONE_SIDE, SIX_ONE_BACK, 7, {1, 2, 3, 4, 6, 7, 5}},
};

START_TEST(each_channel_is_routed_to_its_speaker)
{
    channel_map map;
    device_layout device = {routing_cases[_i].device, routing_cases[_i].channels, SAMPLE_F32};
    ck_assert(channel_map_init(&map, routing_cases[_i].mix, device));
    const float mix[] = {1, 2, 3, 4, 5, 6, 7};
    float output_samples[8] = {9, 9, 9, 9, 9, 9, 9, 9};
    channel_map_apply(&map, mix, output_samples, 1);
    bool is_identity = device.channels == channel_map_count_speakers(routing_cases[_i].mix) &&
                       routing_cases[_i].device != SIX_ONE_BACK;
    for (uint32_t i = 0; i < device.channels; i++)
        ck_assert_float_eq(output_samples[i], routing_cases[_i].expected[i]);
    ck_assert(channel_map_is_identity(&map) == is_identity);
}
END_TEST

static const struct {
    uint32_t mix;
    device_layout device;
} unmappable_cases[] = {
    {STEREO, {MONO, 1, SAMPLE_F32}},
    {SEVEN_ONE, {FIVE_ONE_SIDE, 6, SAMPLE_F32}},
    {QUAD, {QUAD, 2, SAMPLE_F32}},
};

START_TEST(a_channel_without_a_speaker_is_rejected)
{
    channel_map map;
    ck_assert(!channel_map_init(&map, unmappable_cases[_i].mix, unmappable_cases[_i].device));
}
END_TEST

START_TEST(the_first_mappable_layout_is_selected)
{
    const uint32_t layouts[] = {SEVEN_ONE, FIVE_ONE_BACK, STEREO, MONO, 0};
    ck_assert_uint_eq(channel_map_choose_layout(layouts, SEVEN_ONE), SEVEN_ONE);
    ck_assert_uint_eq(channel_map_choose_layout(layouts, FIVE_ONE_SIDE), FIVE_ONE_BACK);
    ck_assert_uint_eq(channel_map_choose_layout(layouts, QUAD), STEREO);
    ck_assert_uint_eq(channel_map_choose_layout(layouts, MONO), MONO);
    ck_assert_uint_eq(channel_map_choose_layout(nullptr, QUAD), STEREO);
}
END_TEST

static double read_integer(const uint8_t *bytes, int size)
{
    double value = bytes[size - 1] - (bytes[size - 1] < 128 ? 0 : 256);
    for (int i = size - 2; i >= 0; i--)
        value = value * 256 + bytes[i];
    return value;
}

START_TEST(integer_samples_are_rounded_and_clamped)
{
    constexpr int SAMPLE_COUNT = 2000;
    const sample_type types[] = {[2] = SAMPLE_S16, [3] = SAMPLE_S24, [4] = SAMPLE_S32};
    uint64_t seed = 1;
    float mix[SAMPLE_COUNT] = {1, -1, 0, 1e9F, -1e9F};
    for (int i = 5; i < SAMPLE_COUNT; i++)
        mix[i] = random_between(&seed, -1.2F, 1.2F);
    channel_map map;
    ck_assert(channel_map_init(&map, STEREO, (device_layout){STEREO, 2, types[_i]}));
    uint8_t output_samples[SAMPLE_COUNT * 4];
    channel_map_apply(&map, mix, output_samples, SAMPLE_COUNT / 2);

    double full_scale = pow(2, 8 * _i - 1);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        double expected = mix[i] >= 1   ? full_scale - 1
                          : mix[i] < -1 ? -full_scale
                                        : mix[i] * full_scale;
        ck_assert_double_le(fabs(read_integer(output_samples + i * _i, _i) - expected), 0.5);
    }
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, each_channel_is_routed_to_its_speaker, 0, COUNT_OF(routing_cases));
    tcase_add_loop_test(tests, a_channel_without_a_speaker_is_rejected, 0,
                        COUNT_OF(unmappable_cases));
    tcase_add_test(tests, the_first_mappable_layout_is_selected);
    tcase_add_loop_test(tests, integer_samples_are_rounded_and_clamped, 2, 5);
}
