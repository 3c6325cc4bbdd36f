// Scenarios for test_settings.py, which pass effect and voice settings in the library's structs.
#include "tests/client/game.h"

static voltex_reverb_settings get_reverb(voltex_effect effect)
{
    voltex_effect_get_result result;
    sync_with_daemon();
    REQUIRE(voltex_effect_get(client, effect, &result, nullptr));
    voltex_reverb_settings settings = result.reverb;
    voltex_effect_get_result_free(&result);
    return settings;
}

static voltex_effect add_reverb(const voltex_effect_options *options)
{
    return voltex_bus_add_effect(client, voltex_bus_create(client, nullptr), "reverb", options);
}

static void apply_each_preset(void)
{
    // From docs/effects.md, in the order of voltex_reverb_preset.
    static const struct {
        float time, decay, pre_delay_ms, damping;
    } expected[] = {{0.5F, 0.4F, 5, 0.6F},  {1.2F, 0.6F, 12, 0.4F}, {1.8F, 1, 0, 0.1F},
                    {2.4F, 0.8F, 25, 0.5F}, {6, 0.9F, 45, 0.6F},    {4, 0.5F, 60, 0.2F}};
    for (size_t preset = 0; preset < sizeof expected / sizeof *expected; preset++) {
        voltex_effect_options options = voltex_effect_options_defaults();
        options.reverb.preset = (voltex_reverb_preset)preset;
        options.has_reverb = options.reverb.has_preset = true;
        voltex_reverb_settings reverb = get_reverb(add_reverb(&options));
        REQUIRE(reverb.time == expected[preset].time && reverb.decay == expected[preset].decay);
        REQUIRE(reverb.pre_delay_ms == expected[preset].pre_delay_ms);
        REQUIRE(reverb.damping == expected[preset].damping);
    }
}

static void change_one_setting_at_a_time(void)
{
    voltex_effect_options options = voltex_effect_options_defaults();
    options.reverb.time = 0.5F;
    voltex_effect effect = add_reverb(&options);
    voltex_reverb_settings_options change = voltex_reverb_settings_options_defaults();
    change.wet = 1;
    voltex_effect_set_reverb(client, effect, change, 0);
    voltex_reverb_settings reverb = get_reverb(effect);
    REQUIRE(reverb.time == 0.5F && reverb.wet == 1);

    change = voltex_reverb_settings_options_defaults();
    change.time = 2; // the default
    voltex_effect_set_reverb(client, effect, change, 0);
    reverb = get_reverb(effect);
    REQUIRE(reverb.time == 2 && reverb.wet == 1);
}

static void imply_the_rolloff_with_a_curve(void)
{
    static const float silence[100];
    voltex_clip clip = voltex_clip_load_pcm(client, silence, sizeof silence,
                                            VOLTEX_SAMPLE_FORMAT_F32, RATE, 1, nullptr);
    voltex_voice_options options = voltex_voice_options_defaults();
    options.loop = true;
    options.curve = (const voltex_curve_point_options[]){{.distance = 1, .gain = 0.75F}};
    options.curve_count = 1;
    voltex_voice voice = voltex_voice_play_3d(client, clip, (voltex_vec3){10, 0, 0}, &options);
    sync_with_daemon();
    voltex_voice_explanation explanation;
    REQUIRE(voltex_voice_explain(client, voice, &explanation, nullptr));
    REQUIRE(explanation.distance_gain == 0.75F);
    voltex_voice_explanation_free(&explanation);
}

int main(int argc, char **argv)
{
    static const scenario scenarios[] = {SCENARIO(apply_each_preset),
                                         SCENARIO(change_one_setting_at_a_time),
                                         SCENARIO(imply_the_rolloff_with_a_curve),
                                         {0}};
    voltex_connect_options options = voltex_connect_options_defaults();
    options.daemon = VOLTEX_DAEMON_SHARED;
    return run_scenario(scenarios, argc > 1 ? argv[1] : "", options);
}
