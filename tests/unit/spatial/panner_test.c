#include "protocol/support/macros.h"
#include "spatial/panner.h"
#include "tests/unit/suite.h"

#define LFE NAN

static const struct {
    speaker_layout speakers;
    float azimuths[PANNER_MAX_CHANNELS]; // the top pair is at 45 degrees
} layout_cases[] = {
    {{.speakers = 0x3F, .channels = 6}, {-30, 30, 0, LFE, -110, 110}},
    {{.speakers = 0x60F, .channels = 6}, {-30, 30, 0, LFE, -110, 110}},
    {{.speakers = 0x63F, .channels = 8}, {-30, 30, 0, LFE, -150, 150, -90, 90}},
    {{.speakers = 0x503F, .channels = 8}, {-30, 30, 0, LFE, -110, 110, -45, 45}},
    {{.speakers = 0x563F, .channels = 10}, {-30, 30, 0, LFE, -150, 150, -90, 90, -45, 45}},
};

static panner test_panner;
static float gains[PANNER_MAX_CHANNELS];

static void compute_gains(vec3 offset, float spread, float *out)
{
    panner_compute_3d_gains(&test_panner, offset, vec3_length(offset), spread, out);
}

START_TEST(a_source_at_a_speaker_comes_from_it_alone)
{
    panner_init(&test_panner, &layout_cases[_i].speakers);
    for (uint32_t channel = 0; channel < test_panner.channels; channel++) {
        float degrees = layout_cases[_i].azimuths[channel];
        if (isnan(degrees))
            continue;
        float angle = degrees * (float)M_PI / 180;
        compute_gains((vec3){sinf(angle), fabsf(degrees) == 45, cosf(angle)}, 0, gains);
        for (uint32_t other = 0; other < test_panner.channels; other++)
            ck_assert_float_eq_tol(gains[other], other == channel, 1e-5F);
    }
}
END_TEST

START_TEST(surround_is_continuous_at_constant_power)
{
    panner_init(&test_panner, &layout_cases[_i].speakers);
    uint64_t seed = 1;
    for (int iteration = 0; iteration < 20000; iteration++) {
        vec3 position = {random_between(&seed, -1, 1), random_between(&seed, -1, 1),
                         random_between(&seed, -1, 1)};
        position = iteration ? vec3_normalize(position) : (vec3){0, 0, 0};
        float spread = iteration % 2 ? 0 : random_between(&seed, 0, 1);
        float nearby_gains[PANNER_MAX_CHANNELS];
        compute_gains(position, spread, gains);
        compute_gains(vec3_add(position, (vec3){0.001F, 0.001F, 0.001F}), spread, nearby_gains);
        float power = 0;
        float step = 0;
        for (uint32_t channel = 0; channel < test_panner.channels; channel++) {
            power += gains[channel] * gains[channel];
            step = fmaxf(step, fabsf(gains[channel] - nearby_gains[channel]));
        }
        ck_assert(fabsf(power - 1) < 1e-5F && step < 0.02F && gains[test_panner.lfe_channel] == 0);
    }
}
END_TEST

START_TEST(stereo_follows_the_sine_law_and_mono_is_its_mean)
{
    float side = (float)(_i - 10) / 10;
    vec3 position = {side, 0, sqrtf(1 - side * side)};
    panner_init(&test_panner, layout_find_by_name("stereo"));
    compute_gains(position, 0, gains);
    ck_assert_float_eq_tol(gains[0], cos((side + 1) * M_PI / 4), 1e-5F);
    ck_assert_float_eq_tol(gains[1], sin((side + 1) * M_PI / 4), 1e-5F);
    float mean = (gains[0] + gains[1]) / 2;
    panner_init(&test_panner, layout_find_by_name("mono"));
    compute_gains(position, 0, gains);
    ck_assert_float_eq(gains[0], mean);
    compute_gains((vec3){0, 0, 0}, 0, gains);
    ck_assert_float_eq(gains[0], 1);
}
END_TEST

static const struct {
    uint32_t speakers, channels;
    speaker position;
    float balance;
    float gains[PANNER_MAX_CHANNELS];
} routing_cases[] = {
    {0x4, 1, SPEAKER_AT_FRONT_LEFT, 0, {0.5F}},
    {0x3, 2, SPEAKER_AT_FRONT_CENTRE, 0, {0.7071F, 0.7071F}},
    {0x3, 2, SPEAKER_AT_LFE, 0, {0}},
    {0x3F, 6, SPEAKER_AT_LFE, 1, {0, 0, 0, 1}},
    {0x3F, 6, PANNER_MONO_CLIP, 0.25F, {0.75F, 1}},
    {0x3F, 6, SPEAKER_AT_SIDE_RIGHT, 0, {0, 0, 0, 0, 0, 1}},
    {0x60F, 6, SPEAKER_AT_BACK_CENTRE, -1, {0, 0, 0, 0, 0.7071F, 0}},
    {0x63F, 8, SPEAKER_AT_TOP_FRONT_LEFT, 0, {0.7071F}},
};

START_TEST(channels_map_to_their_standard_speakers)
{
    auto params = routing_cases[_i];
    panner_init(&test_panner,
                &(speaker_layout){.speakers = params.speakers, .channels = params.channels});
    panner_compute_2d_gains(&test_panner, params.position, params.balance, gains);
    for (uint32_t channel = 0; channel < test_panner.channels; channel++)
        ck_assert_float_eq_tol(gains[channel], params.gains[channel], 1e-4F);
}
END_TEST

START_TEST(masks_name_their_layouts)
{
    static const char *const names[] = {"5.1", "5.1", "7.1", "5.1.2", "7.1.2"};
    const speaker_layout *layout = layout_find_by_speakers(layout_cases[_i].speakers.speakers);
    ck_assert_ptr_eq(layout, layout_find_by_name(names[_i]));
    ck_assert_uint_eq(layout->channels, layout_cases[_i].speakers.channels);
    ck_assert(!layout_find_by_speakers(layout_find_by_name("headphones")->speakers)->is_binaural);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, masks_name_their_layouts, 0, 5);
    tcase_add_loop_test(tests, a_source_at_a_speaker_comes_from_it_alone, 0, 5);
    tcase_add_loop_test(tests, surround_is_continuous_at_constant_power, 0, 5);
    tcase_add_loop_test(tests, stereo_follows_the_sine_law_and_mono_is_its_mean, 0, 21);
    tcase_add_loop_test(tests, channels_map_to_their_standard_speakers, 0, COUNT_OF(routing_cases));
}
