// Written by scripts/generate from protocol/schema. Do not edit.
#include "api/command.h"
#include "api/stub.h"
#include "marshal/struct_map.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *device;
} voltex_device_set_args;

typedef struct {
    float volume;
    float fade;
} voltex_device_set_volume_args;

typedef struct {
    bool mute;
} voltex_device_set_mute_args;

typedef struct {
    bool mute;
    float fade;
} voltex_device_fade_mute_args;

typedef struct {
    const char *scene;
    bool keep;
} voltex_scene_open_args;

typedef struct {
    const char *scene;
} voltex_scene_open_with_args;

typedef struct {
    float volume;
    float fade;
} voltex_scene_set_volume_args;

typedef struct {
    bool mute;
} voltex_scene_set_mute_args;

typedef struct {
    bool mute;
    float fade;
} voltex_scene_fade_mute_args;

typedef struct {
    voltex_vec3 position;
} voltex_listener_set_position_args;

typedef struct {
    voltex_vec3 forward;
    voltex_vec3 up;
} voltex_listener_set_orientation_args;

typedef struct {
    voltex_quat rotation;
} voltex_listener_set_rotation_args;

typedef struct {
    voltex_sample_format format;
    int64_t rate;
    int64_t channels;
} voltex_clip_load_pcm_args;

typedef struct {
    voltex_clip clip;
} voltex_clip_unload_args;

typedef struct {
    voltex_clip clip;
} voltex_clip_query_args;

typedef struct {
    voltex_clip clip;
} voltex_clip_spectrum_args;

typedef struct {
    const char *called;
} voltex_clip_find_args;

typedef struct {
    voltex_clip clip;
} voltex_voice_play_args;

typedef struct {
    voltex_clip clip;
    voltex_vec3 position;
} voltex_voice_play_3d_args;

typedef struct {
    voltex_voice voice;
} voltex_voice_set_args;

typedef struct {
    voltex_clip clip;
} voltex_voice_set_by_clip_args;

typedef struct {
    voltex_voice voice;
    voltex_vec3 position;
} voltex_voice_set_position_args;

typedef struct {
    voltex_voice voice;
    voltex_vec3 position;
    voltex_vec3 velocity;
} voltex_voice_set_motion_args;

typedef struct {
    voltex_voice voice;
    float occlusion;
    float obstruction;
} voltex_voice_set_occlusion_args;

typedef struct {
    voltex_voice voice;
    voltex_vec3 forward;
} voltex_voice_set_forward_args;

typedef struct {
    voltex_voice voice;
    float volume;
} voltex_voice_set_volume_args;

typedef struct {
    voltex_voice voice;
    float volume;
    float fade;
} voltex_voice_fade_volume_args;

typedef struct {
    voltex_voice voice;
    float pitch;
} voltex_voice_set_pitch_args;

typedef struct {
    voltex_voice voice;
    float pitch;
    float fade;
} voltex_voice_fade_pitch_args;

typedef struct {
    voltex_voice voice;
    float pan;
} voltex_voice_set_pan_args;

typedef struct {
    voltex_voice voice;
    bool loop;
} voltex_voice_set_loop_args;

typedef struct {
    voltex_voice voice;
    int64_t priority;
} voltex_voice_set_priority_args;

typedef struct {
    voltex_voice voice;
    float min_distance;
    float max_distance;
} voltex_voice_set_distances_args;

typedef struct {
    voltex_voice voice;
    float value;
} voltex_voice_set_value_args;

typedef struct {
    voltex_voice voice;
    voltex_bus bus;
} voltex_voice_set_bus_args;

typedef struct {
    voltex_voice voice;
    voltex_clip clip;
} voltex_voice_set_clip_args;

typedef struct {
    voltex_voice voice;
    float fade;
} voltex_voice_stop_args;

typedef struct {
    voltex_clip clip;
    float fade;
} voltex_voice_stop_by_clip_args;

typedef struct {
    float fade;
    bool all;
} voltex_voice_stop_all_args;

typedef struct {
    voltex_voice voice;
} voltex_voice_pause_args;

typedef struct {
    voltex_clip clip;
} voltex_voice_pause_by_clip_args;

typedef struct {
    bool all;
} voltex_voice_pause_all_args;

typedef struct {
    voltex_voice voice;
} voltex_voice_resume_args;

typedef struct {
    voltex_clip clip;
} voltex_voice_resume_by_clip_args;

typedef struct {
    bool all;
} voltex_voice_resume_all_args;

typedef struct {
    voltex_voice voice;
    double seconds;
} voltex_voice_seek_args;

typedef struct {
    voltex_clip clip;
    double seconds;
} voltex_voice_seek_by_clip_args;

typedef struct {
    double seconds;
    bool all;
} voltex_voice_seek_all_args;

typedef struct {
    voltex_voice voice;
} voltex_voice_query_args;

typedef struct {
    voltex_sample_format format;
    int64_t rate;
    int64_t channels;
} voltex_voice_open_args;

typedef struct {
    voltex_voice voice;
} voltex_voice_explain_args;

typedef struct {
    voltex_bus bus;
    float volume;
    float fade;
} voltex_bus_set_volume_args;

typedef struct {
    voltex_bus bus;
    bool mute;
} voltex_bus_set_mute_args;

typedef struct {
    voltex_bus bus;
    bool solo;
} voltex_bus_set_solo_args;

typedef struct {
    voltex_bus bus;
    bool paused;
} voltex_bus_set_paused_args;

typedef struct {
    voltex_bus bus;
    voltex_bus parent;
} voltex_bus_set_parent_args;

typedef struct {
    voltex_bus bus;
} voltex_bus_set_args;

typedef struct {
    voltex_bus bus;
} voltex_bus_remove_args;

typedef struct {
    const char *called;
} voltex_bus_find_args;

typedef struct {
    voltex_bus bus;
    voltex_bus to;
    float volume;
    bool pre_fader;
    float fade;
} voltex_bus_set_send_args;

typedef struct {
    voltex_voice voice;
    voltex_bus to;
    float volume;
    float fade;
} voltex_voice_set_send_args;

typedef struct {
    voltex_bus to;
    float volume;
} voltex_send_set_args;

typedef struct {
    voltex_bus bus;
    voltex_bus to;
} voltex_bus_remove_send_args;

typedef struct {
    voltex_voice voice;
    voltex_bus to;
} voltex_voice_remove_send_args;

typedef struct {
    voltex_bus to;
} voltex_send_remove_args;

typedef struct {
    voltex_bus bus;
    const char *type;
} voltex_bus_add_effect_args;

typedef struct {
    voltex_voice voice;
    const char *type;
} voltex_voice_add_effect_args;

typedef struct {
    voltex_effect effect;
} voltex_effect_set_args;

typedef struct {
    voltex_effect effect;
    bool enabled;
    float fade;
} voltex_effect_set_enabled_args;

typedef struct {
    voltex_effect effect;
    voltex_eq_settings_options eq;
    float fade;
} voltex_effect_set_eq_args;

typedef struct {
    voltex_effect effect;
    voltex_compressor_settings_options compressor;
    float fade;
} voltex_effect_set_compressor_args;

typedef struct {
    voltex_effect effect;
    voltex_limiter_settings_options limiter;
    float fade;
} voltex_effect_set_limiter_args;

typedef struct {
    voltex_effect effect;
    voltex_convolver_settings_options convolver;
    float fade;
} voltex_effect_set_convolver_args;

typedef struct {
    voltex_effect effect;
    voltex_reverb_settings_options reverb;
    float fade;
} voltex_effect_set_reverb_args;

typedef struct {
    voltex_effect effect;
    voltex_analyzer_settings_options analyzer;
} voltex_effect_set_analyzer_args;

typedef struct {
    voltex_effect effect;
} voltex_effect_remove_args;

typedef struct {
    voltex_effect effect;
} voltex_effect_get_args;

typedef struct {
    voltex_effect effect;
} voltex_effect_response_args;

typedef struct {
    voltex_bus bus;
} voltex_bus_list_effects_args;

typedef struct {
    voltex_voice voice;
} voltex_voice_list_effects_args;

typedef struct {
    const char *type;
} voltex_effect_describe_args;

typedef struct {
    const char *called;
} voltex_effect_find_args;

typedef struct {
    voltex_snapshot snapshot;
    float weight;
    float fade;
} voltex_snapshot_set_args;

typedef struct {
    voltex_snapshot snapshot;
    float fade;
} voltex_snapshot_remove_args;

typedef struct {
    const char *called;
} voltex_snapshot_find_args;

typedef struct {
    voltex_meter meter;
} voltex_meter_get_args;

typedef struct {
    voltex_meter meter;
} voltex_meter_remove_args;

typedef struct {
    voltex_obstacle obstacle;
    voltex_vec3 position;
    voltex_quat rotation;
} voltex_obstacle_move_args;

typedef struct {
    voltex_obstacle obstacle;
    float transmission;
} voltex_obstacle_set_transmission_args;

typedef struct {
    voltex_obstacle obstacle;
} voltex_obstacle_set_args;

typedef struct {
    voltex_vec3 min;
    voltex_vec3 max;
    float transmission;
} voltex_obstacle_add_box_args;

typedef struct {
    voltex_obstacle obstacle;
} voltex_obstacle_remove_args;

typedef struct {
    voltex_zone zone;
    voltex_vec3 position;
    voltex_quat rotation;
} voltex_zone_move_args;

typedef struct {
    voltex_zone zone;
    float level;
} voltex_zone_set_level_args;

typedef struct {
    voltex_zone zone;
} voltex_zone_set_args;

typedef struct {
    voltex_zone zone;
} voltex_zone_remove_args;

typedef struct {
    const char *path;
} voltex_hrtf_load_args;

typedef struct {
    const void *data;
    size_t data_size;
} voltex_hrtf_load_memory_args;

typedef struct {
    const char *path;
} voltex_bank_load_args;

typedef struct {
    const char *path;
} voltex_bank_load_with_args;

typedef struct {
    voltex_bank bank;
} voltex_bank_unload_args;

typedef struct {
    voltex_event event;
    float value;
} voltex_event_trigger_args;

typedef struct {
    voltex_event event;
    float value;
    voltex_vec3 position;
} voltex_event_trigger_3d_args;

typedef struct {
    voltex_event event;
} voltex_event_trigger_with_args;

typedef struct {
    voltex_event event;
} voltex_event_destroy_args;

typedef struct {
    voltex_event event;
} voltex_event_subscribe_args;

typedef struct {
    voltex_event event;
} voltex_event_unsubscribe_args;

typedef struct {
    const char *called;
} voltex_event_find_args;

static const voltex_scene_options scene_options_defaults = {.keep = VOLTEX_UNSET,
                                                            .observe = VOLTEX_UNSET};
static const voltex_listener_options listener_options_defaults = {
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .forward = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_forward = VOLTEX_UNSET,
    .right = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_right = VOLTEX_UNSET,
    .up = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_up = VOLTEX_UNSET,
    .rotation = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_rotation = VOLTEX_UNSET,
    .velocity = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_velocity = VOLTEX_UNSET,
    .doppler_level = 0x1.5a5a5ap-100F,
    .has_doppler_level = VOLTEX_UNSET,
    .speed_of_sound = 0x1.5a5a5ap-100F,
    .has_speed_of_sound = VOLTEX_UNSET,
    .hrtf = VOLTEX_UNSET,
    .has_hrtf = VOLTEX_UNSET,
    .reverb_level = 0x1.5a5a5ap-100F,
    .has_reverb_level = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_clip_options clip_options_defaults = {.loop_start = VOLTEX_UNSET,
                                                          .has_loop_start = VOLTEX_UNSET,
                                                          .loop_end = VOLTEX_UNSET,
                                                          .has_loop_end = VOLTEX_UNSET,
                                                          .stream = VOLTEX_UNSET,
                                                          .has_stream = VOLTEX_UNSET,
                                                          .is_from_defaults = true};
static const voltex_clip_spectrum_options clip_spectrum_options_defaults = {.start = 0,
                                                                            .size = 1024};
static const voltex_curve_point_options curve_point_options_defaults = {0};
static const voltex_voice_options voice_options_defaults = {
    .fade = 0.0F,
    .volume = 1.0F,
    .pitch = 1.0F,
    .pan = 0.0F,
    .loop = false,
    .start = 0,
    .priority = 0,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .min_distance = 1.0F,
    .max_distance = 50.0F,
    .velocity = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_velocity = VOLTEX_UNSET,
    .doppler_level = 1.0F,
    .occlusion = 0.0F,
    .obstruction = 0.0F,
    .occlusion_high_db = -24.0F,
    .obstruction_high_db = -18.0F,
    .occludable = true,
    .radius = 0.5F,
    .spread = 0.0F,
    .pan_level = 1.0F,
    .forward = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_forward = VOLTEX_UNSET,
    .cone_inner = 90.0F,
    .cone_outer = 270.0F,
    .cone_gain = 0.25F,
    .rolloff = (voltex_rolloff)VOLTEX_UNSET,
    .air_absorption = 0.0F,
    .reverb_zone_mix = 1.0F,
    .lfe = 0.0F,
    .hrtf = VOLTEX_UNSET,
    .has_hrtf = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_voice_changes voice_changes_defaults = {
    .fade = 0x1.5a5a5ap-100F,
    .volume = 0x1.5a5a5ap-100F,
    .has_volume = VOLTEX_UNSET,
    .pitch = 0x1.5a5a5ap-100F,
    .has_pitch = VOLTEX_UNSET,
    .pan = 0x1.5a5a5ap-100F,
    .has_pan = VOLTEX_UNSET,
    .loop = VOLTEX_UNSET,
    .has_loop = VOLTEX_UNSET,
    .start = 0x1.5a5a5ap-100,
    .has_start = VOLTEX_UNSET,
    .priority = VOLTEX_UNSET,
    .has_priority = VOLTEX_UNSET,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .min_distance = 0x1.5a5a5ap-100F,
    .has_min_distance = VOLTEX_UNSET,
    .max_distance = 0x1.5a5a5ap-100F,
    .has_max_distance = VOLTEX_UNSET,
    .velocity = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_velocity = VOLTEX_UNSET,
    .doppler_level = 0x1.5a5a5ap-100F,
    .has_doppler_level = VOLTEX_UNSET,
    .occlusion = 0x1.5a5a5ap-100F,
    .has_occlusion = VOLTEX_UNSET,
    .obstruction = 0x1.5a5a5ap-100F,
    .has_obstruction = VOLTEX_UNSET,
    .occlusion_high_db = 0x1.5a5a5ap-100F,
    .has_occlusion_high_db = VOLTEX_UNSET,
    .obstruction_high_db = 0x1.5a5a5ap-100F,
    .has_obstruction_high_db = VOLTEX_UNSET,
    .occludable = VOLTEX_UNSET,
    .has_occludable = VOLTEX_UNSET,
    .radius = 0x1.5a5a5ap-100F,
    .has_radius = VOLTEX_UNSET,
    .spread = 0x1.5a5a5ap-100F,
    .has_spread = VOLTEX_UNSET,
    .pan_level = 0x1.5a5a5ap-100F,
    .has_pan_level = VOLTEX_UNSET,
    .forward = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_forward = VOLTEX_UNSET,
    .cone_inner = 0x1.5a5a5ap-100F,
    .has_cone_inner = VOLTEX_UNSET,
    .cone_outer = 0x1.5a5a5ap-100F,
    .has_cone_outer = VOLTEX_UNSET,
    .cone_gain = 0x1.5a5a5ap-100F,
    .has_cone_gain = VOLTEX_UNSET,
    .rolloff = (voltex_rolloff)VOLTEX_UNSET,
    .has_rolloff = VOLTEX_UNSET,
    .air_absorption = 0x1.5a5a5ap-100F,
    .has_air_absorption = VOLTEX_UNSET,
    .reverb_zone_mix = 0x1.5a5a5ap-100F,
    .has_reverb_zone_mix = VOLTEX_UNSET,
    .lfe = 0x1.5a5a5ap-100F,
    .has_lfe = VOLTEX_UNSET,
    .hrtf = VOLTEX_UNSET,
    .has_hrtf = VOLTEX_UNSET,
    .value = 0x1.5a5a5ap-100F,
    .has_value = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_live_options live_options_defaults = {
    .buffer = 1.0F,
    .latency = 0.025F,
    .volume = 1.0F,
    .pitch = 1.0F,
    .pan = 0.0F,
    .loop = false,
    .start = 0,
    .priority = 0,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .min_distance = 1.0F,
    .max_distance = 50.0F,
    .velocity = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_velocity = VOLTEX_UNSET,
    .doppler_level = 1.0F,
    .occlusion = 0.0F,
    .obstruction = 0.0F,
    .occlusion_high_db = -24.0F,
    .obstruction_high_db = -18.0F,
    .occludable = true,
    .radius = 0.5F,
    .spread = 0.0F,
    .pan_level = 1.0F,
    .forward = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_forward = VOLTEX_UNSET,
    .cone_inner = 90.0F,
    .cone_outer = 270.0F,
    .cone_gain = 0.25F,
    .rolloff = (voltex_rolloff)VOLTEX_UNSET,
    .air_absorption = 0.0F,
    .reverb_zone_mix = 1.0F,
    .lfe = 0.0F,
    .hrtf = VOLTEX_UNSET,
    .has_hrtf = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_bus_options bus_options_defaults = {
    .fade = 0.0F, .volume = 1.0F, .mute = false, .solo = false, .paused = false};
static const voltex_bus_changes bus_changes_defaults = {.fade = 0x1.5a5a5ap-100F,
                                                        .volume = 0x1.5a5a5ap-100F,
                                                        .has_volume = VOLTEX_UNSET,
                                                        .mute = VOLTEX_UNSET,
                                                        .has_mute = VOLTEX_UNSET,
                                                        .solo = VOLTEX_UNSET,
                                                        .has_solo = VOLTEX_UNSET,
                                                        .paused = VOLTEX_UNSET,
                                                        .has_paused = VOLTEX_UNSET,
                                                        .is_from_defaults = true};
static const voltex_send_options send_options_defaults = {.pre_fader = VOLTEX_UNSET,
                                                          .fade = 0x1.5a5a5ap-100F};
static const voltex_send_remove_options send_remove_options_defaults = {.fade = 0x1.5a5a5ap-100F};
static const voltex_eq_band_options eq_band_options_defaults = {.type = VOLTEX_BAND_TYPE_PEAKING,
                                                                .frequency = 1000.0F,
                                                                .gain_db = 0.0F,
                                                                .q = 1.0F,
                                                                .enabled = true};
static const voltex_eq_settings_options eq_settings_options_defaults = {0};
static const voltex_compressor_settings_options compressor_settings_options_defaults = {
    .threshold_db = -19.999921798706055F,
    .ratio = 3.999990224838257F,
    .attack_ms = 9.999960899353027F,
    .release_ms = 99.99968719482422F,
    .knee_db = 0x1.5a5a5ap-100F,
    .makeup_db = 0x1.5a5a5ap-100F};
static const voltex_limiter_settings_options limiter_settings_options_defaults = {
    .ceiling_db = -0.29999879002571106F, .release_ms = 49.99984359741211F};
static const voltex_convolver_settings_options convolver_settings_options_defaults = {
    .wet = 0.9999975562095642F, .dry = 0x1.5a5a5ap-100F, .cascade = VOLTEX_UNSET};
static const voltex_reverb_settings_options reverb_settings_options_defaults = {
    .time = 1.9999951124191284F,
    .decay = 0.6999975442886353F,
    .pre_delay_ms = 19.999921798706055F,
    .damping = 0.4999987781047821F,
    .wet = 0.29999879002571106F,
    .dry = 0.9999975562095642F,
    .preset = (voltex_reverb_preset)VOLTEX_UNSET,
    .has_preset = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_analyzer_settings_options analyzer_settings_options_defaults = {
    .size = VOLTEX_UNSET};
static const voltex_effect_options effect_options_defaults = {
    .index = VOLTEX_UNSET,
    .has_index = VOLTEX_UNSET,
    .enabled = true,
    .fade = 0.0F,
    .transient = false,
    .eq = {0},
    .has_eq = VOLTEX_UNSET,
    .compressor = {.threshold_db = -19.999921798706055F,
                   .ratio = 3.999990224838257F,
                   .attack_ms = 9.999960899353027F,
                   .release_ms = 99.99968719482422F,
                   .knee_db = 0x1.5a5a5ap-100F,
                   .makeup_db = 0x1.5a5a5ap-100F},
    .has_compressor = VOLTEX_UNSET,
    .limiter = {.ceiling_db = -0.29999879002571106F, .release_ms = 49.99984359741211F},
    .has_limiter = VOLTEX_UNSET,
    .convolver = {.wet = 0.9999975562095642F, .dry = 0x1.5a5a5ap-100F, .cascade = VOLTEX_UNSET},
    .has_convolver = VOLTEX_UNSET,
    .reverb = {.time = 1.9999951124191284F,
               .decay = 0.6999975442886353F,
               .pre_delay_ms = 19.999921798706055F,
               .damping = 0.4999987781047821F,
               .wet = 0.29999879002571106F,
               .dry = 0.9999975562095642F,
               .preset = (voltex_reverb_preset)VOLTEX_UNSET,
               .has_preset = VOLTEX_UNSET,
               .is_from_defaults = true},
    .has_reverb = VOLTEX_UNSET,
    .analyzer = {.size = VOLTEX_UNSET},
    .has_analyzer = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_effect_changes effect_changes_defaults = {
    .enabled = VOLTEX_UNSET,
    .has_enabled = VOLTEX_UNSET,
    .fade = 0x1.5a5a5ap-100F,
    .eq = {0},
    .has_eq = VOLTEX_UNSET,
    .compressor = {.threshold_db = -19.999921798706055F,
                   .ratio = 3.999990224838257F,
                   .attack_ms = 9.999960899353027F,
                   .release_ms = 99.99968719482422F,
                   .knee_db = 0x1.5a5a5ap-100F,
                   .makeup_db = 0x1.5a5a5ap-100F},
    .has_compressor = VOLTEX_UNSET,
    .limiter = {.ceiling_db = -0.29999879002571106F, .release_ms = 49.99984359741211F},
    .has_limiter = VOLTEX_UNSET,
    .convolver = {.wet = 0.9999975562095642F, .dry = 0x1.5a5a5ap-100F, .cascade = VOLTEX_UNSET},
    .has_convolver = VOLTEX_UNSET,
    .reverb = {.time = 1.9999951124191284F,
               .decay = 0.6999975442886353F,
               .pre_delay_ms = 19.999921798706055F,
               .damping = 0.4999987781047821F,
               .wet = 0.29999879002571106F,
               .dry = 0.9999975562095642F,
               .preset = (voltex_reverb_preset)VOLTEX_UNSET,
               .has_preset = VOLTEX_UNSET,
               .is_from_defaults = true},
    .has_reverb = VOLTEX_UNSET,
    .analyzer = {.size = VOLTEX_UNSET},
    .has_analyzer = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_effect_response_options effect_response_options_defaults = {
    .channel = 0, .start = 0, .count = 262144};
static const voltex_bus_value_options bus_value_options_defaults = {0};
static const voltex_effect_value_options effect_value_options_defaults = {
    .enabled = VOLTEX_UNSET,
    .has_enabled = VOLTEX_UNSET,
    .eq = {0},
    .has_eq = VOLTEX_UNSET,
    .compressor = {.threshold_db = -19.999921798706055F,
                   .ratio = 3.999990224838257F,
                   .attack_ms = 9.999960899353027F,
                   .release_ms = 99.99968719482422F,
                   .knee_db = 0x1.5a5a5ap-100F,
                   .makeup_db = 0x1.5a5a5ap-100F},
    .has_compressor = VOLTEX_UNSET,
    .limiter = {.ceiling_db = -0.29999879002571106F, .release_ms = 49.99984359741211F},
    .has_limiter = VOLTEX_UNSET,
    .convolver = {.wet = 0.9999975562095642F, .dry = 0x1.5a5a5ap-100F, .cascade = VOLTEX_UNSET},
    .has_convolver = VOLTEX_UNSET,
    .reverb = {.time = 1.9999951124191284F,
               .decay = 0.6999975442886353F,
               .pre_delay_ms = 19.999921798706055F,
               .damping = 0.4999987781047821F,
               .wet = 0.29999879002571106F,
               .dry = 0.9999975562095642F,
               .preset = (voltex_reverb_preset)VOLTEX_UNSET,
               .has_preset = VOLTEX_UNSET,
               .is_from_defaults = true},
    .has_reverb = VOLTEX_UNSET,
    .analyzer = {.size = VOLTEX_UNSET},
    .has_analyzer = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_snapshot_options snapshot_options_defaults = {0};
static const voltex_meter_options meter_options_defaults = {
    .interval = 0.05F, .subscribe = false, .transient = false};
static const voltex_obstacle_changes obstacle_changes_defaults = {
    .min = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_min = VOLTEX_UNSET,
    .max = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_max = VOLTEX_UNSET,
    .radius = 0x1.5a5a5ap-100F,
    .has_radius = VOLTEX_UNSET,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .rotation = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_rotation = VOLTEX_UNSET,
    .transmission = 0.1999993920326233F,
    .is_from_defaults = true};
static const voltex_obstacle_options obstacle_options_defaults = {
    .min = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_min = VOLTEX_UNSET,
    .max = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_max = VOLTEX_UNSET,
    .radius = 0x1.5a5a5ap-100F,
    .has_radius = VOLTEX_UNSET,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .rotation = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_rotation = VOLTEX_UNSET,
    .transmission = 0.2F,
    .is_from_defaults = true};
static const voltex_zone_changes zone_changes_defaults = {
    .min = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_min = VOLTEX_UNSET,
    .max = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_max = VOLTEX_UNSET,
    .radius = 0x1.5a5a5ap-100F,
    .has_radius = VOLTEX_UNSET,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .rotation = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_rotation = VOLTEX_UNSET,
    .level = 0.9999975562095642F,
    .blend = 1.9999951124191284F,
    .is_from_defaults = true};
static const voltex_zone_options zone_options_defaults = {
    .min = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_min = VOLTEX_UNSET,
    .max = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_max = VOLTEX_UNSET,
    .radius = 0x1.5a5a5ap-100F,
    .has_radius = VOLTEX_UNSET,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .rotation = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_rotation = VOLTEX_UNSET,
    .level = 1.0F,
    .blend = 2.0F,
    .is_from_defaults = true};
static const voltex_bank_options bank_options_defaults = {.watch = true};
static const voltex_event_clip_options event_clip_options_defaults = {.volume = 1.0F,
                                                                      .weight = 1.0F};
static const voltex_value_point_options value_point_options_defaults = {0};
static const voltex_event_options event_options_defaults = {
    .mode = VOLTEX_EVENT_MODE_RANDOM,
    .cooldown = 0.0F,
    .max_instances = 0,
    .overflow = VOLTEX_EVENT_OVERFLOW_OLDEST,
    .seed = 0,
    .id = VOLTEX_UNSET,
    .has_id = VOLTEX_UNSET,
    .volume = 1.0F,
    .pitch = 1.0F,
    .pan = 0.0F,
    .loop = false,
    .start = 0,
    .priority = 0,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .min_distance = 1.0F,
    .max_distance = 50.0F,
    .velocity = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_velocity = VOLTEX_UNSET,
    .doppler_level = 1.0F,
    .occlusion = 0.0F,
    .obstruction = 0.0F,
    .occlusion_high_db = -24.0F,
    .obstruction_high_db = -18.0F,
    .occludable = true,
    .radius = 0.5F,
    .spread = 0.0F,
    .pan_level = 1.0F,
    .forward = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_forward = VOLTEX_UNSET,
    .cone_inner = 90.0F,
    .cone_outer = 270.0F,
    .cone_gain = 0.25F,
    .rolloff = (voltex_rolloff)VOLTEX_UNSET,
    .air_absorption = 0.0F,
    .reverb_zone_mix = 1.0F,
    .lfe = 0.0F,
    .hrtf = VOLTEX_UNSET,
    .has_hrtf = VOLTEX_UNSET,
    .is_from_defaults = true};
static const voltex_event_trigger_options event_trigger_options_defaults = {
    .value = 0.0F,
    .fade = 0.0F,
    .volume = 0x1.5a5a5ap-100F,
    .has_volume = VOLTEX_UNSET,
    .pitch = 0x1.5a5a5ap-100F,
    .has_pitch = VOLTEX_UNSET,
    .pan = 0x1.5a5a5ap-100F,
    .has_pan = VOLTEX_UNSET,
    .loop = VOLTEX_UNSET,
    .has_loop = VOLTEX_UNSET,
    .start = 0x1.5a5a5ap-100,
    .has_start = VOLTEX_UNSET,
    .priority = VOLTEX_UNSET,
    .has_priority = VOLTEX_UNSET,
    .position = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_position = VOLTEX_UNSET,
    .min_distance = 0x1.5a5a5ap-100F,
    .has_min_distance = VOLTEX_UNSET,
    .max_distance = 0x1.5a5a5ap-100F,
    .has_max_distance = VOLTEX_UNSET,
    .velocity = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_velocity = VOLTEX_UNSET,
    .doppler_level = 0x1.5a5a5ap-100F,
    .has_doppler_level = VOLTEX_UNSET,
    .occlusion = 0x1.5a5a5ap-100F,
    .has_occlusion = VOLTEX_UNSET,
    .obstruction = 0x1.5a5a5ap-100F,
    .has_obstruction = VOLTEX_UNSET,
    .occlusion_high_db = 0x1.5a5a5ap-100F,
    .has_occlusion_high_db = VOLTEX_UNSET,
    .obstruction_high_db = 0x1.5a5a5ap-100F,
    .has_obstruction_high_db = VOLTEX_UNSET,
    .occludable = VOLTEX_UNSET,
    .has_occludable = VOLTEX_UNSET,
    .radius = 0x1.5a5a5ap-100F,
    .has_radius = VOLTEX_UNSET,
    .spread = 0x1.5a5a5ap-100F,
    .has_spread = VOLTEX_UNSET,
    .pan_level = 0x1.5a5a5ap-100F,
    .has_pan_level = VOLTEX_UNSET,
    .forward = {0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F, 0x1.5a5a5ap-100F},
    .has_forward = VOLTEX_UNSET,
    .cone_inner = 0x1.5a5a5ap-100F,
    .has_cone_inner = VOLTEX_UNSET,
    .cone_outer = 0x1.5a5a5ap-100F,
    .has_cone_outer = VOLTEX_UNSET,
    .cone_gain = 0x1.5a5a5ap-100F,
    .has_cone_gain = VOLTEX_UNSET,
    .rolloff = (voltex_rolloff)VOLTEX_UNSET,
    .has_rolloff = VOLTEX_UNSET,
    .air_absorption = 0x1.5a5a5ap-100F,
    .has_air_absorption = VOLTEX_UNSET,
    .reverb_zone_mix = 0x1.5a5a5ap-100F,
    .has_reverb_zone_mix = VOLTEX_UNSET,
    .lfe = 0x1.5a5a5ap-100F,
    .has_lfe = VOLTEX_UNSET,
    .hrtf = VOLTEX_UNSET,
    .has_hrtf = VOLTEX_UNSET,
    .is_from_defaults = true};

enum {
    VIEW_SCENE_OPTIONS = 1,
    VIEW_LISTENER_OPTIONS,
    VIEW_CLIP_OPTIONS,
    VIEW_CLIP_SPECTRUM_OPTIONS,
    VIEW_CURVE_POINT_OPTIONS,
    VIEW_VOICE_OPTIONS,
    VIEW_VOICE_CHANGES,
    VIEW_LIVE_OPTIONS,
    VIEW_BUS_OPTIONS,
    VIEW_BUS_CHANGES,
    VIEW_SEND_OPTIONS,
    VIEW_SEND_REMOVE_OPTIONS,
    VIEW_EQ_BAND_OPTIONS,
    VIEW_EQ_SETTINGS_OPTIONS,
    VIEW_COMPRESSOR_SETTINGS_OPTIONS,
    VIEW_LIMITER_SETTINGS_OPTIONS,
    VIEW_CONVOLVER_SETTINGS_OPTIONS,
    VIEW_REVERB_SETTINGS_OPTIONS,
    VIEW_ANALYZER_SETTINGS_OPTIONS,
    VIEW_EFFECT_OPTIONS,
    VIEW_EFFECT_CHANGES,
    VIEW_EFFECT_RESPONSE_OPTIONS,
    VIEW_BUS_VALUE_OPTIONS,
    VIEW_EFFECT_VALUE_OPTIONS,
    VIEW_SNAPSHOT_OPTIONS,
    VIEW_METER_OPTIONS,
    VIEW_OBSTACLE_CHANGES,
    VIEW_OBSTACLE_OPTIONS,
    VIEW_ZONE_CHANGES,
    VIEW_ZONE_OPTIONS,
    VIEW_BANK_OPTIONS,
    VIEW_EVENT_CLIP_OPTIONS,
    VIEW_VALUE_POINT_OPTIONS,
    VIEW_EVENT_OPTIONS,
    VIEW_EVENT_TRIGGER_OPTIONS,
    VIEW_ERROR,
    VIEW_DEVICE_CHANGED,
    VIEW_CLIP_LOADED,
    VIEW_VOICE_FINISHED,
    VIEW_METER_LEVEL,
    VIEW_BANK_LOADED,
    VIEW_EVENT_TRIGGERED,
    VIEW_STATS,
    VIEW_DEVICE,
    VIEW_DEVICES,
    VIEW_DEVICE_VOLUME,
    VIEW_SERVER_PROFILE_RESULT,
    VIEW_SCENE_INFO,
    VIEW_SCENE_LIST_RESULT,
    VIEW_LISTENER_GET_RESULT,
    VIEW_CLIP_INFO,
    VIEW_CLIP_SPECTRUM_RESULT,
    VIEW_VOICE_STATUS,
    VIEW_BUS_GAIN,
    VIEW_VOICE_EXPLANATION,
    VIEW_SEND_INFO,
    VIEW_BUS_INFO,
    VIEW_BUS_LIST_RESULT,
    VIEW_EQ_BAND,
    VIEW_EQ_SETTINGS,
    VIEW_COMPRESSOR_SETTINGS,
    VIEW_LIMITER_SETTINGS,
    VIEW_CONVOLVER_SETTINGS,
    VIEW_REVERB_SETTINGS,
    VIEW_ANALYZER_SETTINGS,
    VIEW_EFFECT_GET_RESULT,
    VIEW_EFFECT_RESPONSE_RESULT,
    VIEW_EFFECT_INFO,
    VIEW_EFFECT_LIST_RESULT,
    VIEW_SETTING_INFO,
    VIEW_EFFECT_DESCRIBE_RESULT,
    VIEW_METER_GET_RESULT,
    VIEW_EVENT_INFO,
    VIEW_EVENT_LIST_RESULT,
    VIEW_DEVICE_SET_ARGS,
    VIEW_DEVICE_SET_VOLUME_ARGS,
    VIEW_DEVICE_SET_MUTE_ARGS,
    VIEW_DEVICE_FADE_MUTE_ARGS,
    VIEW_SCENE_OPEN_ARGS,
    VIEW_SCENE_OPEN_WITH_ARGS,
    VIEW_SCENE_SET_VOLUME_ARGS,
    VIEW_SCENE_SET_MUTE_ARGS,
    VIEW_SCENE_FADE_MUTE_ARGS,
    VIEW_LISTENER_SET_POSITION_ARGS,
    VIEW_LISTENER_SET_ORIENTATION_ARGS,
    VIEW_LISTENER_SET_ROTATION_ARGS,
    VIEW_CLIP_LOAD_PCM_ARGS,
    VIEW_CLIP_UNLOAD_ARGS,
    VIEW_CLIP_QUERY_ARGS,
    VIEW_CLIP_SPECTRUM_ARGS,
    VIEW_CLIP_FIND_ARGS,
    VIEW_VOICE_PLAY_ARGS,
    VIEW_VOICE_PLAY_3D_ARGS,
    VIEW_VOICE_SET_ARGS,
    VIEW_VOICE_SET_BY_CLIP_ARGS,
    VIEW_VOICE_SET_POSITION_ARGS,
    VIEW_VOICE_SET_MOTION_ARGS,
    VIEW_VOICE_SET_OCCLUSION_ARGS,
    VIEW_VOICE_SET_FORWARD_ARGS,
    VIEW_VOICE_SET_VOLUME_ARGS,
    VIEW_VOICE_FADE_VOLUME_ARGS,
    VIEW_VOICE_SET_PITCH_ARGS,
    VIEW_VOICE_FADE_PITCH_ARGS,
    VIEW_VOICE_SET_PAN_ARGS,
    VIEW_VOICE_SET_LOOP_ARGS,
    VIEW_VOICE_SET_PRIORITY_ARGS,
    VIEW_VOICE_SET_DISTANCES_ARGS,
    VIEW_VOICE_SET_VALUE_ARGS,
    VIEW_VOICE_SET_BUS_ARGS,
    VIEW_VOICE_SET_CLIP_ARGS,
    VIEW_VOICE_STOP_ARGS,
    VIEW_VOICE_STOP_BY_CLIP_ARGS,
    VIEW_VOICE_STOP_ALL_ARGS,
    VIEW_VOICE_PAUSE_ARGS,
    VIEW_VOICE_PAUSE_BY_CLIP_ARGS,
    VIEW_VOICE_PAUSE_ALL_ARGS,
    VIEW_VOICE_RESUME_ARGS,
    VIEW_VOICE_RESUME_BY_CLIP_ARGS,
    VIEW_VOICE_RESUME_ALL_ARGS,
    VIEW_VOICE_SEEK_ARGS,
    VIEW_VOICE_SEEK_BY_CLIP_ARGS,
    VIEW_VOICE_SEEK_ALL_ARGS,
    VIEW_VOICE_QUERY_ARGS,
    VIEW_VOICE_OPEN_ARGS,
    VIEW_VOICE_EXPLAIN_ARGS,
    VIEW_BUS_SET_VOLUME_ARGS,
    VIEW_BUS_SET_MUTE_ARGS,
    VIEW_BUS_SET_SOLO_ARGS,
    VIEW_BUS_SET_PAUSED_ARGS,
    VIEW_BUS_SET_PARENT_ARGS,
    VIEW_BUS_SET_ARGS,
    VIEW_BUS_REMOVE_ARGS,
    VIEW_BUS_FIND_ARGS,
    VIEW_BUS_SET_SEND_ARGS,
    VIEW_VOICE_SET_SEND_ARGS,
    VIEW_SEND_SET_ARGS,
    VIEW_BUS_REMOVE_SEND_ARGS,
    VIEW_VOICE_REMOVE_SEND_ARGS,
    VIEW_SEND_REMOVE_ARGS,
    VIEW_BUS_ADD_EFFECT_ARGS,
    VIEW_VOICE_ADD_EFFECT_ARGS,
    VIEW_EFFECT_SET_ARGS,
    VIEW_EFFECT_SET_ENABLED_ARGS,
    VIEW_EFFECT_SET_EQ_ARGS,
    VIEW_EFFECT_SET_COMPRESSOR_ARGS,
    VIEW_EFFECT_SET_LIMITER_ARGS,
    VIEW_EFFECT_SET_CONVOLVER_ARGS,
    VIEW_EFFECT_SET_REVERB_ARGS,
    VIEW_EFFECT_SET_ANALYZER_ARGS,
    VIEW_EFFECT_REMOVE_ARGS,
    VIEW_EFFECT_GET_ARGS,
    VIEW_EFFECT_RESPONSE_ARGS,
    VIEW_BUS_LIST_EFFECTS_ARGS,
    VIEW_VOICE_LIST_EFFECTS_ARGS,
    VIEW_EFFECT_DESCRIBE_ARGS,
    VIEW_EFFECT_FIND_ARGS,
    VIEW_SNAPSHOT_SET_ARGS,
    VIEW_SNAPSHOT_REMOVE_ARGS,
    VIEW_SNAPSHOT_FIND_ARGS,
    VIEW_METER_GET_ARGS,
    VIEW_METER_REMOVE_ARGS,
    VIEW_OBSTACLE_MOVE_ARGS,
    VIEW_OBSTACLE_SET_TRANSMISSION_ARGS,
    VIEW_OBSTACLE_SET_ARGS,
    VIEW_OBSTACLE_ADD_BOX_ARGS,
    VIEW_OBSTACLE_REMOVE_ARGS,
    VIEW_ZONE_MOVE_ARGS,
    VIEW_ZONE_SET_LEVEL_ARGS,
    VIEW_ZONE_SET_ARGS,
    VIEW_ZONE_REMOVE_ARGS,
    VIEW_HRTF_LOAD_ARGS,
    VIEW_HRTF_LOAD_MEMORY_ARGS,
    VIEW_BANK_LOAD_ARGS,
    VIEW_BANK_LOAD_WITH_ARGS,
    VIEW_BANK_UNLOAD_ARGS,
    VIEW_EVENT_TRIGGER_ARGS,
    VIEW_EVENT_TRIGGER_3D_ARGS,
    VIEW_EVENT_TRIGGER_WITH_ARGS,
    VIEW_EVENT_DESTROY_ARGS,
    VIEW_EVENT_SUBSCRIBE_ARGS,
    VIEW_EVENT_UNSUBSCRIBE_ARGS,
    VIEW_EVENT_FIND_ARGS
};

const field_map voltex__view_slots[] = {
    {.offset = offsetof(voltex_scene_options, keep),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_scene_options, observe),
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_listener_options, position),
     .flag_offset = offsetof(voltex_listener_options, has_position),
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_listener_options, forward),
     .flag_offset = offsetof(voltex_listener_options, has_forward),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_listener_options, right),
     .flag_offset = offsetof(voltex_listener_options, has_right),
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_listener_options, up),
     .flag_offset = offsetof(voltex_listener_options, has_up),
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_listener_options, rotation),
     .flag_offset = offsetof(voltex_listener_options, has_rotation),
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_listener_options, velocity),
     .flag_offset = offsetof(voltex_listener_options, has_velocity),
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_listener_options, doppler_level),
     .flag_offset = offsetof(voltex_listener_options, has_doppler_level),
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_listener_options, speed_of_sound),
     .flag_offset = offsetof(voltex_listener_options, has_speed_of_sound),
     .field_index = 7,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_listener_options, hrtf),
     .flag_offset = offsetof(voltex_listener_options, has_hrtf),
     .field_index = 8,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_listener_options, reverb_bus), .field_index = 9, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_listener_options, reverb_level),
     .flag_offset = offsetof(voltex_listener_options, has_reverb_level),
     .field_index = 10,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_clip_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_clip_options, loop_start),
     .flag_offset = offsetof(voltex_clip_options, has_loop_start),
     .field_index = 7,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_clip_options, loop_end),
     .flag_offset = offsetof(voltex_clip_options, has_loop_end),
     .field_index = 8,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_clip_options, stream),
     .flag_offset = offsetof(voltex_clip_options, has_stream),
     .field_index = 9,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_clip_spectrum_options, start),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_clip_spectrum_options, size), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_curve_point_options, distance)},
    {.offset = offsetof(voltex_curve_point_options, gain), .field_index = 1},
    {.offset = offsetof(voltex_voice_options, name),
     .field_index = 1,
     .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_voice_options, fade), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, volume), .group_number = 4, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, pitch),
     .group_number = 4,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, pan),
     .group_number = 4,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, loop),
     .group_number = 4,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, start),
     .group_number = 4,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, priority),
     .group_number = 4,
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, position),
     .flag_offset = offsetof(voltex_voice_options, has_position),
     .group_number = 4,
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, min_distance),
     .group_number = 4,
     .field_index = 7,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, max_distance),
     .group_number = 4,
     .field_index = 8,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, bus), .group_number = 4, .field_index = 9, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_voice_options, velocity),
     .flag_offset = offsetof(voltex_voice_options, has_velocity),
     .group_number = 4,
     .field_index = 10,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, doppler_level),
     .group_number = 4,
     .field_index = 11,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, occlusion),
     .group_number = 4,
     .field_index = 12,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, obstruction),
     .group_number = 4,
     .field_index = 13,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, occlusion_high_db),
     .group_number = 4,
     .field_index = 14,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, obstruction_high_db),
     .group_number = 4,
     .field_index = 15,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, occludable),
     .group_number = 4,
     .field_index = 16,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, radius),
     .group_number = 4,
     .field_index = 17,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, spread),
     .group_number = 4,
     .field_index = 18,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, pan_level),
     .group_number = 4,
     .field_index = 19,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, forward),
     .flag_offset = offsetof(voltex_voice_options, has_forward),
     .group_number = 4,
     .field_index = 20,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, cone_inner),
     .group_number = 4,
     .field_index = 21,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, cone_outer),
     .group_number = 4,
     .field_index = 22,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, cone_gain),
     .group_number = 4,
     .field_index = 23,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, rolloff),
     .group_number = 4,
     .field_index = 24,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, curve),
     .group_number = 4,
     .field_index = 25,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_CURVE_POINT_OPTIONS},
    {.offset = offsetof(voltex_voice_options, air_absorption),
     .group_number = 4,
     .field_index = 26,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, reverb_zone_mix),
     .group_number = 4,
     .field_index = 27,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, lfe),
     .group_number = 4,
     .field_index = 28,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_options, hrtf),
     .flag_offset = offsetof(voltex_voice_options, has_hrtf),
     .group_number = 4,
     .field_index = 29,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_voice_changes, clip), .field_index = 1, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_voice_changes, fade), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, volume),
     .flag_offset = offsetof(voltex_voice_changes, has_volume),
     .group_number = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, pitch),
     .flag_offset = offsetof(voltex_voice_changes, has_pitch),
     .group_number = 4,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, pan),
     .flag_offset = offsetof(voltex_voice_changes, has_pan),
     .group_number = 4,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, loop),
     .flag_offset = offsetof(voltex_voice_changes, has_loop),
     .group_number = 4,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_voice_changes, start),
     .flag_offset = offsetof(voltex_voice_changes, has_start),
     .group_number = 4,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, priority),
     .flag_offset = offsetof(voltex_voice_changes, has_priority),
     .group_number = 4,
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, position),
     .flag_offset = offsetof(voltex_voice_changes, has_position),
     .group_number = 4,
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, min_distance),
     .flag_offset = offsetof(voltex_voice_changes, has_min_distance),
     .group_number = 4,
     .field_index = 7,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, max_distance),
     .flag_offset = offsetof(voltex_voice_changes, has_max_distance),
     .group_number = 4,
     .field_index = 8,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, bus), .group_number = 4, .field_index = 9, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_voice_changes, velocity),
     .flag_offset = offsetof(voltex_voice_changes, has_velocity),
     .group_number = 4,
     .field_index = 10,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, doppler_level),
     .flag_offset = offsetof(voltex_voice_changes, has_doppler_level),
     .group_number = 4,
     .field_index = 11,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, occlusion),
     .flag_offset = offsetof(voltex_voice_changes, has_occlusion),
     .group_number = 4,
     .field_index = 12,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, obstruction),
     .flag_offset = offsetof(voltex_voice_changes, has_obstruction),
     .group_number = 4,
     .field_index = 13,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, occlusion_high_db),
     .flag_offset = offsetof(voltex_voice_changes, has_occlusion_high_db),
     .group_number = 4,
     .field_index = 14,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, obstruction_high_db),
     .flag_offset = offsetof(voltex_voice_changes, has_obstruction_high_db),
     .group_number = 4,
     .field_index = 15,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, occludable),
     .flag_offset = offsetof(voltex_voice_changes, has_occludable),
     .group_number = 4,
     .field_index = 16,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_voice_changes, radius),
     .flag_offset = offsetof(voltex_voice_changes, has_radius),
     .group_number = 4,
     .field_index = 17,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, spread),
     .flag_offset = offsetof(voltex_voice_changes, has_spread),
     .group_number = 4,
     .field_index = 18,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, pan_level),
     .flag_offset = offsetof(voltex_voice_changes, has_pan_level),
     .group_number = 4,
     .field_index = 19,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, forward),
     .flag_offset = offsetof(voltex_voice_changes, has_forward),
     .group_number = 4,
     .field_index = 20,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, cone_inner),
     .flag_offset = offsetof(voltex_voice_changes, has_cone_inner),
     .group_number = 4,
     .field_index = 21,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, cone_outer),
     .flag_offset = offsetof(voltex_voice_changes, has_cone_outer),
     .group_number = 4,
     .field_index = 22,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, cone_gain),
     .flag_offset = offsetof(voltex_voice_changes, has_cone_gain),
     .group_number = 4,
     .field_index = 23,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, rolloff),
     .flag_offset = offsetof(voltex_voice_changes, has_rolloff),
     .group_number = 4,
     .field_index = 24,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, curve),
     .group_number = 4,
     .field_index = 25,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_CURVE_POINT_OPTIONS},
    {.offset = offsetof(voltex_voice_changes, air_absorption),
     .flag_offset = offsetof(voltex_voice_changes, has_air_absorption),
     .group_number = 4,
     .field_index = 26,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, reverb_zone_mix),
     .flag_offset = offsetof(voltex_voice_changes, has_reverb_zone_mix),
     .group_number = 4,
     .field_index = 27,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, lfe),
     .flag_offset = offsetof(voltex_voice_changes, has_lfe),
     .group_number = 4,
     .field_index = 28,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_voice_changes, hrtf),
     .flag_offset = offsetof(voltex_voice_changes, has_hrtf),
     .group_number = 4,
     .field_index = 29,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_voice_changes, value),
     .flag_offset = offsetof(voltex_voice_changes, has_value),
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_live_options, buffer), .field_index = 4, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, latency), .field_index = 5, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, volume), .group_number = 7, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, pitch),
     .group_number = 7,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, pan),
     .group_number = 7,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, loop),
     .group_number = 7,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, start),
     .group_number = 7,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, priority),
     .group_number = 7,
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, position),
     .flag_offset = offsetof(voltex_live_options, has_position),
     .group_number = 7,
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, min_distance),
     .group_number = 7,
     .field_index = 7,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, max_distance),
     .group_number = 7,
     .field_index = 8,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, bus), .group_number = 7, .field_index = 9, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_live_options, velocity),
     .flag_offset = offsetof(voltex_live_options, has_velocity),
     .group_number = 7,
     .field_index = 10,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, doppler_level),
     .group_number = 7,
     .field_index = 11,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, occlusion),
     .group_number = 7,
     .field_index = 12,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, obstruction),
     .group_number = 7,
     .field_index = 13,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, occlusion_high_db),
     .group_number = 7,
     .field_index = 14,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, obstruction_high_db),
     .group_number = 7,
     .field_index = 15,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, occludable),
     .group_number = 7,
     .field_index = 16,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, radius),
     .group_number = 7,
     .field_index = 17,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, spread),
     .group_number = 7,
     .field_index = 18,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, pan_level),
     .group_number = 7,
     .field_index = 19,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, forward),
     .flag_offset = offsetof(voltex_live_options, has_forward),
     .group_number = 7,
     .field_index = 20,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, cone_inner),
     .group_number = 7,
     .field_index = 21,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, cone_outer),
     .group_number = 7,
     .field_index = 22,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, cone_gain),
     .group_number = 7,
     .field_index = 23,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, rolloff),
     .group_number = 7,
     .field_index = 24,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, curve),
     .group_number = 7,
     .field_index = 25,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_CURVE_POINT_OPTIONS},
    {.offset = offsetof(voltex_live_options, air_absorption),
     .group_number = 7,
     .field_index = 26,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, reverb_zone_mix),
     .group_number = 7,
     .field_index = 27,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, lfe),
     .group_number = 7,
     .field_index = 28,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_live_options, hrtf),
     .flag_offset = offsetof(voltex_live_options, has_hrtf),
     .group_number = 7,
     .field_index = 29,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_bus_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_bus_options, fade), .field_index = 1, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bus_options, parent), .group_number = 3, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_bus_options, volume),
     .group_number = 3,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bus_options, mute),
     .group_number = 3,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bus_options, solo),
     .group_number = 3,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bus_options, paused),
     .group_number = 3,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bus_changes, fade), .field_index = 1, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bus_changes, parent), .group_number = 3, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_bus_changes, volume),
     .flag_offset = offsetof(voltex_bus_changes, has_volume),
     .group_number = 3,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bus_changes, mute),
     .flag_offset = offsetof(voltex_bus_changes, has_mute),
     .group_number = 3,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_bus_changes, solo),
     .flag_offset = offsetof(voltex_bus_changes, has_solo),
     .group_number = 3,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_bus_changes, paused),
     .flag_offset = offsetof(voltex_bus_changes, has_paused),
     .group_number = 3,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_send_options, bus), .group_number = 1, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_send_options, voice), .group_number = 1, .field_index = 1, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_send_options, pre_fader),
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_send_options, fade), .field_index = 4, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_send_remove_options, bus), .group_number = 1, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_send_remove_options, voice),
     .group_number = 1,
     .field_index = 1,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_send_remove_options, fade), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_eq_band_options, type), .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_eq_band_options, frequency), .field_index = 1, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_eq_band_options, gain_db), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_eq_band_options, q), .field_index = 3, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_eq_band_options, enabled), .field_index = 4, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_eq_settings_options, bands),
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_EQ_BAND_OPTIONS},
    {.offset = offsetof(voltex_compressor_settings_options, threshold_db),
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_compressor_settings_options, ratio),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_compressor_settings_options, attack_ms),
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_compressor_settings_options, release_ms),
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_compressor_settings_options, knee_db),
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_compressor_settings_options, makeup_db),
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_compressor_settings_options, sidechain),
     .field_index = 6,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_limiter_settings_options, ceiling_db), .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_limiter_settings_options, release_ms),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_convolver_settings_options, clip), .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_convolver_settings_options, wet),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_convolver_settings_options, dry),
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_convolver_settings_options, samples),
     .field_index = 3,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_convolver_settings_options, magnitudes),
     .field_index = 4,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_convolver_settings_options, phases),
     .field_index = 5,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_convolver_settings_options, cascade),
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_reverb_settings_options, time), .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_reverb_settings_options, decay),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_reverb_settings_options, pre_delay_ms),
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_reverb_settings_options, damping),
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_reverb_settings_options, wet),
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_reverb_settings_options, dry),
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_reverb_settings_options, preset),
     .flag_offset = offsetof(voltex_reverb_settings_options, has_preset),
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_analyzer_settings_options, size), .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_effect_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_effect_options, index),
     .flag_offset = offsetof(voltex_effect_options, has_index),
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_effect_options, enabled), .field_index = 4, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_effect_options, fade), .field_index = 5, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_effect_options, transient), .field_index = 6, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_effect_options, eq),
     .flag_offset = offsetof(voltex_effect_options, has_eq),
     .group_number = 8,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_EQ_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_options, compressor),
     .flag_offset = offsetof(voltex_effect_options, has_compressor),
     .group_number = 8,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_COMPRESSOR_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_options, limiter),
     .flag_offset = offsetof(voltex_effect_options, has_limiter),
     .group_number = 8,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_LIMITER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_options, convolver),
     .flag_offset = offsetof(voltex_effect_options, has_convolver),
     .group_number = 8,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_CONVOLVER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_options, reverb),
     .flag_offset = offsetof(voltex_effect_options, has_reverb),
     .group_number = 8,
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_REVERB_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_options, analyzer),
     .flag_offset = offsetof(voltex_effect_options, has_analyzer),
     .group_number = 8,
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_ANALYZER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_changes, enabled),
     .flag_offset = offsetof(voltex_effect_changes, has_enabled),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_effect_changes, fade), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_effect_changes, eq),
     .flag_offset = offsetof(voltex_effect_changes, has_eq),
     .group_number = 4,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_EQ_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_changes, compressor),
     .flag_offset = offsetof(voltex_effect_changes, has_compressor),
     .group_number = 4,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_COMPRESSOR_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_changes, limiter),
     .flag_offset = offsetof(voltex_effect_changes, has_limiter),
     .group_number = 4,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_LIMITER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_changes, convolver),
     .flag_offset = offsetof(voltex_effect_changes, has_convolver),
     .group_number = 4,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_CONVOLVER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_changes, reverb),
     .flag_offset = offsetof(voltex_effect_changes, has_reverb),
     .group_number = 4,
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_REVERB_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_changes, analyzer),
     .flag_offset = offsetof(voltex_effect_changes, has_analyzer),
     .group_number = 4,
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_ANALYZER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_response_options, channel),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_effect_response_options, start),
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_effect_response_options, count),
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bus_value_options, bus)},
    {.offset = offsetof(voltex_bus_value_options, volume), .field_index = 1},
    {.offset = offsetof(voltex_effect_value_options, effect)},
    {.offset = offsetof(voltex_effect_value_options, enabled),
     .flag_offset = offsetof(voltex_effect_value_options, has_enabled),
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_effect_value_options, settings), .group_number = 3, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_effect_value_options, eq),
     .flag_offset = offsetof(voltex_effect_value_options, has_eq),
     .group_number = 3,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_EQ_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_value_options, compressor),
     .flag_offset = offsetof(voltex_effect_value_options, has_compressor),
     .group_number = 3,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_COMPRESSOR_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_value_options, limiter),
     .flag_offset = offsetof(voltex_effect_value_options, has_limiter),
     .group_number = 3,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_LIMITER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_value_options, convolver),
     .flag_offset = offsetof(voltex_effect_value_options, has_convolver),
     .group_number = 3,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_CONVOLVER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_value_options, reverb),
     .flag_offset = offsetof(voltex_effect_value_options, has_reverb),
     .group_number = 3,
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_REVERB_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_value_options, analyzer),
     .flag_offset = offsetof(voltex_effect_value_options, has_analyzer),
     .group_number = 3,
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED,
     .nested_map = VIEW_ANALYZER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_snapshot_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_snapshot_options, buses),
     .field_index = 1,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_BUS_VALUE_OPTIONS},
    {.offset = offsetof(voltex_snapshot_options, effects),
     .field_index = 2,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_EFFECT_VALUE_OPTIONS},
    {.offset = offsetof(voltex_meter_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_meter_options, bus), .group_number = 2, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_meter_options, voice), .group_number = 2, .field_index = 1, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_meter_options, interval), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_meter_options, subscribe), .field_index = 3, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_meter_options, transient), .field_index = 4, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_changes, min),
     .flag_offset = offsetof(voltex_obstacle_changes, has_min),
     .group_number = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_changes, max),
     .flag_offset = offsetof(voltex_obstacle_changes, has_max),
     .group_number = 2,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_changes, radius),
     .flag_offset = offsetof(voltex_obstacle_changes, has_radius),
     .group_number = 2,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_changes, position),
     .flag_offset = offsetof(voltex_obstacle_changes, has_position),
     .group_number = 2,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_changes, rotation),
     .flag_offset = offsetof(voltex_obstacle_changes, has_rotation),
     .group_number = 2,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_changes, transmission),
     .group_number = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_changes, vertices),
     .group_number = 3,
     .field_index = 1,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_obstacle_changes, triangles),
     .group_number = 3,
     .field_index = 2,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_obstacle_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_obstacle_options, min),
     .flag_offset = offsetof(voltex_obstacle_options, has_min),
     .group_number = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_options, max),
     .flag_offset = offsetof(voltex_obstacle_options, has_max),
     .group_number = 2,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_options, radius),
     .flag_offset = offsetof(voltex_obstacle_options, has_radius),
     .group_number = 2,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_options, position),
     .flag_offset = offsetof(voltex_obstacle_options, has_position),
     .group_number = 2,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_options, rotation),
     .flag_offset = offsetof(voltex_obstacle_options, has_rotation),
     .group_number = 2,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_options, transmission),
     .group_number = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_obstacle_options, vertices),
     .group_number = 3,
     .field_index = 1,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_obstacle_options, triangles),
     .group_number = 3,
     .field_index = 2,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_zone_changes, min),
     .flag_offset = offsetof(voltex_zone_changes, has_min),
     .group_number = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_changes, max),
     .flag_offset = offsetof(voltex_zone_changes, has_max),
     .group_number = 2,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_changes, radius),
     .flag_offset = offsetof(voltex_zone_changes, has_radius),
     .group_number = 2,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_changes, position),
     .flag_offset = offsetof(voltex_zone_changes, has_position),
     .group_number = 2,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_changes, rotation),
     .flag_offset = offsetof(voltex_zone_changes, has_rotation),
     .group_number = 2,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_changes, bus), .group_number = 3, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_zone_changes, level),
     .group_number = 3,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_changes, blend),
     .group_number = 3,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_zone_options, min),
     .flag_offset = offsetof(voltex_zone_options, has_min),
     .group_number = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_options, max),
     .flag_offset = offsetof(voltex_zone_options, has_max),
     .group_number = 2,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_options, radius),
     .flag_offset = offsetof(voltex_zone_options, has_radius),
     .group_number = 2,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_options, position),
     .flag_offset = offsetof(voltex_zone_options, has_position),
     .group_number = 2,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_options, rotation),
     .flag_offset = offsetof(voltex_zone_options, has_rotation),
     .group_number = 2,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_options, bus), .group_number = 3, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_zone_options, level),
     .group_number = 3,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_zone_options, blend),
     .group_number = 3,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_bank_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_bank_options, watch), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_clip_options, clip)},
    {.offset = offsetof(voltex_event_clip_options, volume), .field_index = 1, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_clip_options, weight), .field_index = 2, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_value_point_options, value)},
    {.offset = offsetof(voltex_value_point_options, factor), .field_index = 1},
    {.offset = offsetof(voltex_event_options, name), .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_event_options, clip), .group_number = 2, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_event_options, clips),
     .group_number = 2,
     .field_index = 1,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_EVENT_CLIP_OPTIONS},
    {.offset = offsetof(voltex_event_options, mode),
     .group_number = 2,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, volume_range),
     .group_number = 2,
     .field_index = 3,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_event_options, pitch_range),
     .group_number = 2,
     .field_index = 4,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_event_options, volume_curve),
     .group_number = 2,
     .field_index = 5,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_VALUE_POINT_OPTIONS},
    {.offset = offsetof(voltex_event_options, pitch_curve),
     .group_number = 2,
     .field_index = 6,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_VALUE_POINT_OPTIONS},
    {.offset = offsetof(voltex_event_options, cooldown),
     .group_number = 2,
     .field_index = 7,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, max_instances),
     .group_number = 2,
     .field_index = 8,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, overflow),
     .group_number = 2,
     .field_index = 9,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, seed),
     .group_number = 2,
     .field_index = 10,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, id),
     .flag_offset = offsetof(voltex_event_options, has_id),
     .group_number = 2,
     .field_index = 11,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, volume), .group_number = 3, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, pitch),
     .group_number = 3,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, pan),
     .group_number = 3,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, loop),
     .group_number = 3,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, start),
     .group_number = 3,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, priority),
     .group_number = 3,
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, position),
     .flag_offset = offsetof(voltex_event_options, has_position),
     .group_number = 3,
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, min_distance),
     .group_number = 3,
     .field_index = 7,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, max_distance),
     .group_number = 3,
     .field_index = 8,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, bus), .group_number = 3, .field_index = 9, .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_event_options, velocity),
     .flag_offset = offsetof(voltex_event_options, has_velocity),
     .group_number = 3,
     .field_index = 10,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, doppler_level),
     .group_number = 3,
     .field_index = 11,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, occlusion),
     .group_number = 3,
     .field_index = 12,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, obstruction),
     .group_number = 3,
     .field_index = 13,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, occlusion_high_db),
     .group_number = 3,
     .field_index = 14,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, obstruction_high_db),
     .group_number = 3,
     .field_index = 15,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, occludable),
     .group_number = 3,
     .field_index = 16,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, radius),
     .group_number = 3,
     .field_index = 17,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, spread),
     .group_number = 3,
     .field_index = 18,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, pan_level),
     .group_number = 3,
     .field_index = 19,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, forward),
     .flag_offset = offsetof(voltex_event_options, has_forward),
     .group_number = 3,
     .field_index = 20,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, cone_inner),
     .group_number = 3,
     .field_index = 21,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, cone_outer),
     .group_number = 3,
     .field_index = 22,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, cone_gain),
     .group_number = 3,
     .field_index = 23,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, rolloff),
     .group_number = 3,
     .field_index = 24,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, curve),
     .group_number = 3,
     .field_index = 25,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_CURVE_POINT_OPTIONS},
    {.offset = offsetof(voltex_event_options, air_absorption),
     .group_number = 3,
     .field_index = 26,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, reverb_zone_mix),
     .group_number = 3,
     .field_index = 27,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, lfe),
     .group_number = 3,
     .field_index = 28,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_options, hrtf),
     .flag_offset = offsetof(voltex_event_options, has_hrtf),
     .group_number = 3,
     .field_index = 29,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_event_trigger_options, name),
     .field_index = 1,
     .flags = FIELD_MAP_IF_NOT_NULL | FIELD_MAP_BY_NAME},
    {.offset = offsetof(voltex_event_trigger_options, value),
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, fade), .field_index = 3, .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, volume),
     .flag_offset = offsetof(voltex_event_trigger_options, has_volume),
     .group_number = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, pitch),
     .flag_offset = offsetof(voltex_event_trigger_options, has_pitch),
     .group_number = 5,
     .field_index = 1,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, pan),
     .flag_offset = offsetof(voltex_event_trigger_options, has_pan),
     .group_number = 5,
     .field_index = 2,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, loop),
     .flag_offset = offsetof(voltex_event_trigger_options, has_loop),
     .group_number = 5,
     .field_index = 3,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_event_trigger_options, start),
     .flag_offset = offsetof(voltex_event_trigger_options, has_start),
     .group_number = 5,
     .field_index = 4,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, priority),
     .flag_offset = offsetof(voltex_event_trigger_options, has_priority),
     .group_number = 5,
     .field_index = 5,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, position),
     .flag_offset = offsetof(voltex_event_trigger_options, has_position),
     .group_number = 5,
     .field_index = 6,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, min_distance),
     .flag_offset = offsetof(voltex_event_trigger_options, has_min_distance),
     .group_number = 5,
     .field_index = 7,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, max_distance),
     .flag_offset = offsetof(voltex_event_trigger_options, has_max_distance),
     .group_number = 5,
     .field_index = 8,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, bus),
     .group_number = 5,
     .field_index = 9,
     .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_event_trigger_options, velocity),
     .flag_offset = offsetof(voltex_event_trigger_options, has_velocity),
     .group_number = 5,
     .field_index = 10,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, doppler_level),
     .flag_offset = offsetof(voltex_event_trigger_options, has_doppler_level),
     .group_number = 5,
     .field_index = 11,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, occlusion),
     .flag_offset = offsetof(voltex_event_trigger_options, has_occlusion),
     .group_number = 5,
     .field_index = 12,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, obstruction),
     .flag_offset = offsetof(voltex_event_trigger_options, has_obstruction),
     .group_number = 5,
     .field_index = 13,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, occlusion_high_db),
     .flag_offset = offsetof(voltex_event_trigger_options, has_occlusion_high_db),
     .group_number = 5,
     .field_index = 14,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, obstruction_high_db),
     .flag_offset = offsetof(voltex_event_trigger_options, has_obstruction_high_db),
     .group_number = 5,
     .field_index = 15,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, occludable),
     .flag_offset = offsetof(voltex_event_trigger_options, has_occludable),
     .group_number = 5,
     .field_index = 16,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_event_trigger_options, radius),
     .flag_offset = offsetof(voltex_event_trigger_options, has_radius),
     .group_number = 5,
     .field_index = 17,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, spread),
     .flag_offset = offsetof(voltex_event_trigger_options, has_spread),
     .group_number = 5,
     .field_index = 18,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, pan_level),
     .flag_offset = offsetof(voltex_event_trigger_options, has_pan_level),
     .group_number = 5,
     .field_index = 19,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, forward),
     .flag_offset = offsetof(voltex_event_trigger_options, has_forward),
     .group_number = 5,
     .field_index = 20,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, cone_inner),
     .flag_offset = offsetof(voltex_event_trigger_options, has_cone_inner),
     .group_number = 5,
     .field_index = 21,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, cone_outer),
     .flag_offset = offsetof(voltex_event_trigger_options, has_cone_outer),
     .group_number = 5,
     .field_index = 22,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, cone_gain),
     .flag_offset = offsetof(voltex_event_trigger_options, has_cone_gain),
     .group_number = 5,
     .field_index = 23,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, rolloff),
     .flag_offset = offsetof(voltex_event_trigger_options, has_rolloff),
     .group_number = 5,
     .field_index = 24,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, curve),
     .group_number = 5,
     .field_index = 25,
     .flags = FIELD_MAP_IF_NOT_NULL,
     .nested_map = VIEW_CURVE_POINT_OPTIONS},
    {.offset = offsetof(voltex_event_trigger_options, air_absorption),
     .flag_offset = offsetof(voltex_event_trigger_options, has_air_absorption),
     .group_number = 5,
     .field_index = 26,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, reverb_zone_mix),
     .flag_offset = offsetof(voltex_event_trigger_options, has_reverb_zone_mix),
     .group_number = 5,
     .field_index = 27,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, lfe),
     .flag_offset = offsetof(voltex_event_trigger_options, has_lfe),
     .group_number = 5,
     .field_index = 28,
     .flags = FIELD_MAP_IF_ASSIGNED},
    {.offset = offsetof(voltex_event_trigger_options, hrtf),
     .flag_offset = offsetof(voltex_event_trigger_options, has_hrtf),
     .group_number = 5,
     .field_index = 29,
     .flags = FIELD_MAP_IF_ASSIGNED | FIELD_MAP_OPTIONAL_BOOL},
    {.offset = offsetof(voltex_error, code)},
    {.offset = offsetof(voltex_error, message), .field_index = 1},
    {.offset = offsetof(voltex_error, method), .field_index = 2},
    {.offset = offsetof(voltex_device_changed, device)},
    {.offset = offsetof(voltex_clip_loaded, clip)},
    {.offset = offsetof(voltex_clip_loaded, state), .field_index = 1},
    {.offset = offsetof(voltex_clip_loaded, rate), .group_number = 3},
    {.offset = offsetof(voltex_clip_loaded, channels), .group_number = 3, .field_index = 1},
    {.offset = offsetof(voltex_clip_loaded, frames), .group_number = 3, .field_index = 2},
    {.offset = offsetof(voltex_clip_loaded, duration), .group_number = 3, .field_index = 3},
    {.offset = offsetof(voltex_clip_loaded, loop_start), .group_number = 3, .field_index = 4},
    {.offset = offsetof(voltex_clip_loaded, loop_end), .group_number = 3, .field_index = 5},
    {.offset = offsetof(voltex_clip_loaded, memory_bytes), .group_number = 3, .field_index = 6},
    {.offset = offsetof(voltex_clip_loaded, streamed), .group_number = 3, .field_index = 7},
    {.offset = offsetof(voltex_voice_finished, voice)},
    {.offset = offsetof(voltex_voice_finished, reason), .field_index = 1},
    {.offset = offsetof(voltex_voice_finished, clock), .field_index = 2},
    {.offset = offsetof(voltex_meter_level, meter)},
    {.offset = offsetof(voltex_meter_level, peak), .group_number = 2},
    {.offset = offsetof(voltex_meter_level, energy), .group_number = 2, .field_index = 1},
    {.offset = offsetof(voltex_meter_level, rms), .group_number = 2, .field_index = 2},
    {.offset = offsetof(voltex_meter_level, clock), .group_number = 2, .field_index = 3},
    {.offset = offsetof(voltex_bank_loaded, bank)},
    {.offset = offsetof(voltex_bank_loaded, ok), .field_index = 1},
    {.offset = offsetof(voltex_bank_loaded, clips), .group_number = 3},
    {.offset = offsetof(voltex_bank_loaded, events), .group_number = 3, .field_index = 1},
    {.offset = offsetof(voltex_event_triggered, event)},
    {.offset = offsetof(voltex_event_triggered, value), .field_index = 1},
    {.offset = offsetof(voltex_event_triggered, played), .field_index = 2},
    {.offset = offsetof(voltex_event_triggered, clock), .field_index = 3},
    {.offset = offsetof(voltex_stats, voices)},
    {.offset = offsetof(voltex_stats, virtual_voices), .field_index = 1},
    {.offset = offsetof(voltex_stats, clients), .field_index = 2},
    {.offset = offsetof(voltex_stats, memory_bytes), .field_index = 3},
    {.offset = offsetof(voltex_stats, cpu_load), .field_index = 4},
    {.offset = offsetof(voltex_stats, underruns), .field_index = 5},
    {.offset = offsetof(voltex_stats, clock), .field_index = 6},
    {.offset = offsetof(voltex_stats, scenes), .field_index = 7},
    {.offset = offsetof(voltex_stats, rate), .field_index = 8},
    {.offset = offsetof(voltex_stats, channels), .field_index = 9},
    {.offset = offsetof(voltex_stats, block), .field_index = 10},
    {.offset = offsetof(voltex_stats, simd), .field_index = 11},
    {.offset = offsetof(voltex_stats, shed_voices), .field_index = 12},
    {.offset = offsetof(voltex_stats, resting), .field_index = 13},
    {.offset = offsetof(voltex_device, id)},
    {.offset = offsetof(voltex_device, name), .field_index = 1},
    {.offset = offsetof(voltex_device, rate), .field_index = 2},
    {.offset = offsetof(voltex_device, channels), .field_index = 3},
    {.offset = offsetof(voltex_device, is_default), .field_index = 4},
    {.offset = offsetof(voltex_devices, backend)},
    {.offset = offsetof(voltex_devices, current), .field_index = 1},
    {.offset = offsetof(voltex_devices, devices), .field_index = 2, .nested_map = VIEW_DEVICE},
    {.offset = offsetof(voltex_device_volume, volume)},
    {.offset = offsetof(voltex_device_volume, mute), .field_index = 1},
    {.offset = offsetof(voltex_server_profile_result, orders)},
    {.offset = offsetof(voltex_server_profile_result, voices), .field_index = 1},
    {.offset = offsetof(voltex_server_profile_result, buses), .field_index = 2},
    {.offset = offsetof(voltex_server_profile_result, output), .field_index = 3},
    {.offset = offsetof(voltex_server_profile_result, worst_block), .field_index = 4},
    {.offset = offsetof(voltex_server_profile_result, underruns), .field_index = 5},
    {.offset = offsetof(voltex_server_profile_result, shed_voices), .field_index = 6},
    {.offset = offsetof(voltex_scene_info, scene)},
    {.offset = offsetof(voltex_scene_info, clients), .field_index = 1},
    {.offset = offsetof(voltex_scene_info, keep), .field_index = 2},
    {.offset = offsetof(voltex_scene_info, voices), .field_index = 3},
    {.offset = offsetof(voltex_scene_info, memory_bytes), .field_index = 4},
    {.offset = offsetof(voltex_scene_info, current), .field_index = 5},
    {.offset = offsetof(voltex_scene_info, observers), .field_index = 6},
    {.offset = offsetof(voltex_scene_list_result, scenes), .nested_map = VIEW_SCENE_INFO},
    {.offset = offsetof(voltex_listener_get_result, position)},
    {.offset = offsetof(voltex_listener_get_result, forward), .field_index = 1},
    {.offset = offsetof(voltex_listener_get_result, right), .field_index = 2},
    {.offset = offsetof(voltex_listener_get_result, up), .field_index = 3},
    {.offset = offsetof(voltex_listener_get_result, velocity), .field_index = 4},
    {.offset = offsetof(voltex_listener_get_result, hrtf), .field_index = 5},
    {.offset = offsetof(voltex_clip_info, state)},
    {.offset = offsetof(voltex_clip_info, rate), .group_number = 2},
    {.offset = offsetof(voltex_clip_info, channels), .group_number = 2, .field_index = 1},
    {.offset = offsetof(voltex_clip_info, frames), .group_number = 2, .field_index = 2},
    {.offset = offsetof(voltex_clip_info, duration), .group_number = 2, .field_index = 3},
    {.offset = offsetof(voltex_clip_info, loop_start), .group_number = 2, .field_index = 4},
    {.offset = offsetof(voltex_clip_info, loop_end), .group_number = 2, .field_index = 5},
    {.offset = offsetof(voltex_clip_info, memory_bytes), .group_number = 2, .field_index = 6},
    {.offset = offsetof(voltex_clip_info, streamed), .group_number = 2, .field_index = 7},
    {.offset = offsetof(voltex_clip_info, progress), .field_index = 2},
    {.offset = offsetof(voltex_clip_spectrum_result, bin_hz), .group_number = 1},
    {.offset = offsetof(voltex_clip_spectrum_result, magnitudes), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_clip_spectrum_result, phases), .group_number = 1, .field_index = 2},
    {.offset = offsetof(voltex_voice_status, state), .group_number = 1},
    {.offset = offsetof(voltex_voice_status, seconds), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_voice_status, duration), .group_number = 1, .field_index = 2},
    {.offset = offsetof(voltex_voice_status, is_virtual), .group_number = 1, .field_index = 3},
    {.offset = offsetof(voltex_bus_gain, bus)},
    {.offset = offsetof(voltex_bus_gain, gain), .field_index = 1},
    {.offset = offsetof(voltex_voice_explanation, verdict)},
    {.offset = offsetof(voltex_voice_explanation, state), .group_number = 2},
    {.offset = offsetof(voltex_voice_explanation, seconds), .group_number = 2, .field_index = 1},
    {.offset = offsetof(voltex_voice_explanation, duration), .group_number = 2, .field_index = 2},
    {.offset = offsetof(voltex_voice_explanation, is_virtual), .group_number = 2, .field_index = 3},
    {.offset = offsetof(voltex_voice_explanation, stolen), .field_index = 2},
    {.offset = offsetof(voltex_voice_explanation, gain), .field_index = 3},
    {.offset = offsetof(voltex_voice_explanation, volume), .field_index = 4},
    {.offset = offsetof(voltex_voice_explanation, distance), .field_index = 5},
    {.offset = offsetof(voltex_voice_explanation, distance_gain), .field_index = 6},
    {.offset = offsetof(voltex_voice_explanation, cone_gain), .field_index = 7},
    {.offset = offsetof(voltex_voice_explanation, occlusion_gain), .field_index = 8},
    {.offset = offsetof(voltex_voice_explanation, obstruction_gain), .field_index = 9},
    {.offset = offsetof(voltex_voice_explanation, high_gain), .field_index = 10},
    {.offset = offsetof(voltex_voice_explanation, reverb_gain), .field_index = 11},
    {.offset = offsetof(voltex_voice_explanation, doppler), .field_index = 12},
    {.offset = offsetof(voltex_voice_explanation, buses), .field_index = 13, .nested_map = VIEW_BUS_GAIN},
    {.offset = offsetof(voltex_voice_explanation, scene_gain), .field_index = 14},
    {.offset = offsetof(voltex_voice_explanation, master_gain), .field_index = 15},
    {.offset = offsetof(voltex_send_info, to)},
    {.offset = offsetof(voltex_send_info, volume), .field_index = 1},
    {.offset = offsetof(voltex_send_info, pre_fader), .field_index = 2},
    {.offset = offsetof(voltex_bus_info, bus)},
    {.offset = offsetof(voltex_bus_info, parent), .field_index = 1},
    {.offset = offsetof(voltex_bus_info, volume), .field_index = 2},
    {.offset = offsetof(voltex_bus_info, mute), .field_index = 3},
    {.offset = offsetof(voltex_bus_info, solo), .field_index = 4},
    {.offset = offsetof(voltex_bus_info, paused), .field_index = 5},
    {.offset = offsetof(voltex_bus_info, gain), .field_index = 6},
    {.offset = offsetof(voltex_bus_info, sends), .field_index = 7, .nested_map = VIEW_SEND_INFO},
    {.offset = offsetof(voltex_bus_list_result, buses), .nested_map = VIEW_BUS_INFO},
    {.offset = offsetof(voltex_eq_band, type)},
    {.offset = offsetof(voltex_eq_band, frequency), .field_index = 1},
    {.offset = offsetof(voltex_eq_band, gain_db), .field_index = 2},
    {.offset = offsetof(voltex_eq_band, q), .field_index = 3},
    {.offset = offsetof(voltex_eq_band, enabled), .field_index = 4},
    {.offset = offsetof(voltex_eq_settings, bands), .nested_map = VIEW_EQ_BAND},
    {.offset = offsetof(voltex_compressor_settings, threshold_db)},
    {.offset = offsetof(voltex_compressor_settings, ratio), .field_index = 1},
    {.offset = offsetof(voltex_compressor_settings, attack_ms), .field_index = 2},
    {.offset = offsetof(voltex_compressor_settings, release_ms), .field_index = 3},
    {.offset = offsetof(voltex_compressor_settings, knee_db), .field_index = 4},
    {.offset = offsetof(voltex_compressor_settings, makeup_db), .field_index = 5},
    {.offset = offsetof(voltex_compressor_settings, sidechain), .field_index = 6},
    {.offset = offsetof(voltex_limiter_settings, ceiling_db)},
    {.offset = offsetof(voltex_limiter_settings, release_ms), .field_index = 1},
    {.offset = offsetof(voltex_convolver_settings, clip)},
    {.offset = offsetof(voltex_convolver_settings, wet), .field_index = 1},
    {.offset = offsetof(voltex_convolver_settings, dry), .field_index = 2},
    {.offset = offsetof(voltex_convolver_settings, samples), .field_index = 3},
    {.offset = offsetof(voltex_convolver_settings, magnitudes), .field_index = 4},
    {.offset = offsetof(voltex_convolver_settings, phases), .field_index = 5},
    {.offset = offsetof(voltex_convolver_settings, cascade), .field_index = 6},
    {.offset = offsetof(voltex_reverb_settings, time)},
    {.offset = offsetof(voltex_reverb_settings, decay), .field_index = 1},
    {.offset = offsetof(voltex_reverb_settings, pre_delay_ms), .field_index = 2},
    {.offset = offsetof(voltex_reverb_settings, damping), .field_index = 3},
    {.offset = offsetof(voltex_reverb_settings, wet), .field_index = 4},
    {.offset = offsetof(voltex_reverb_settings, dry), .field_index = 5},
    {.offset = offsetof(voltex_reverb_settings, preset), .field_index = 6},
    {.offset = offsetof(voltex_analyzer_settings, size)},
    {.offset = offsetof(voltex_effect_get_result, type)},
    {.offset = offsetof(voltex_effect_get_result, enabled), .field_index = 1},
    {.offset = offsetof(voltex_effect_get_result, reduction_db), .field_index = 2},
    {.offset = offsetof(voltex_effect_get_result, latency), .field_index = 3},
    {.offset = offsetof(voltex_effect_get_result, tail), .field_index = 4},
    {.offset = offsetof(voltex_effect_get_result, settings), .group_number = 6},
    {.offset = offsetof(voltex_effect_get_result, eq),
     .group_number = 6,
     .field_index = 1,
     .nested_map = VIEW_EQ_SETTINGS},
    {.offset = offsetof(voltex_effect_get_result, compressor),
     .group_number = 6,
     .field_index = 2,
     .nested_map = VIEW_COMPRESSOR_SETTINGS},
    {.offset = offsetof(voltex_effect_get_result, limiter),
     .group_number = 6,
     .field_index = 3,
     .nested_map = VIEW_LIMITER_SETTINGS},
    {.offset = offsetof(voltex_effect_get_result, convolver),
     .group_number = 6,
     .field_index = 4,
     .nested_map = VIEW_CONVOLVER_SETTINGS},
    {.offset = offsetof(voltex_effect_get_result, reverb),
     .group_number = 6,
     .field_index = 5,
     .nested_map = VIEW_REVERB_SETTINGS},
    {.offset = offsetof(voltex_effect_get_result, analyzer),
     .group_number = 6,
     .field_index = 6,
     .nested_map = VIEW_ANALYZER_SETTINGS},
    {.offset = offsetof(voltex_effect_get_result, bin_hz), .group_number = 7},
    {.offset = offsetof(voltex_effect_get_result, magnitudes), .group_number = 7, .field_index = 1},
    {.offset = offsetof(voltex_effect_get_result, phases), .group_number = 7, .field_index = 2},
    {.offset = offsetof(voltex_effect_response_result, frames)},
    {.offset = offsetof(voltex_effect_response_result, channels), .field_index = 1},
    {.offset = offsetof(voltex_effect_response_result, samples), .field_index = 2},
    {.offset = offsetof(voltex_effect_info, effect)},
    {.offset = offsetof(voltex_effect_info, type), .field_index = 1},
    {.offset = offsetof(voltex_effect_info, enabled), .field_index = 2},
    {.offset = offsetof(voltex_effect_list_result, effects), .nested_map = VIEW_EFFECT_INFO},
    {.offset = offsetof(voltex_setting_info, name)},
    {.offset = offsetof(voltex_setting_info, type), .field_index = 1},
    {.offset = offsetof(voltex_setting_info, unit), .field_index = 2},
    {.offset = offsetof(voltex_setting_info, min), .field_index = 3},
    {.offset = offsetof(voltex_setting_info, max), .field_index = 4},
    {.offset = offsetof(voltex_setting_info, initial), .field_index = 5},
    {.offset = offsetof(voltex_setting_info, help), .field_index = 6},
    {.offset = offsetof(voltex_effect_describe_result, settings), .nested_map = VIEW_SETTING_INFO},
    {.offset = offsetof(voltex_meter_get_result, peak), .group_number = 1},
    {.offset = offsetof(voltex_meter_get_result, energy), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_meter_get_result, rms), .group_number = 1, .field_index = 2},
    {.offset = offsetof(voltex_meter_get_result, clock), .group_number = 1, .field_index = 3},
    {.offset = offsetof(voltex_meter_get_result, peaks), .field_index = 1},
    {.offset = offsetof(voltex_meter_get_result, energies), .field_index = 2},
    {.offset = offsetof(voltex_event_info, event)},
    {.offset = offsetof(voltex_event_info, id), .field_index = 1},
    {.offset = offsetof(voltex_event_info, instances), .field_index = 2},
    {.offset = offsetof(voltex_event_info, subscribers), .field_index = 3},
    {.offset = offsetof(voltex_event_list_result, events), .nested_map = VIEW_EVENT_INFO},
    {.offset = offsetof(voltex_device_set_args, device), .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_device_set_volume_args, volume)},
    {.offset = offsetof(voltex_device_set_volume_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_device_set_mute_args, mute), .field_index = 1},
    {.offset = offsetof(voltex_device_fade_mute_args, mute), .field_index = 1},
    {.offset = offsetof(voltex_device_fade_mute_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_scene_open_args, scene)},
    {.offset = offsetof(voltex_scene_open_args, keep), .field_index = 1},
    {.offset = offsetof(voltex_scene_open_with_args, scene)},
    {.offset = offsetof(voltex_scene_set_volume_args, volume)},
    {.offset = offsetof(voltex_scene_set_volume_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_scene_set_mute_args, mute), .field_index = 1},
    {.offset = offsetof(voltex_scene_fade_mute_args, mute), .field_index = 1},
    {.offset = offsetof(voltex_scene_fade_mute_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_listener_set_position_args, position)},
    {.offset = offsetof(voltex_listener_set_orientation_args, forward), .field_index = 1},
    {.offset = offsetof(voltex_listener_set_orientation_args, up), .field_index = 3},
    {.offset = offsetof(voltex_listener_set_rotation_args, rotation), .field_index = 4},
    {.offset = offsetof(voltex_clip_load_pcm_args, format), .field_index = 4},
    {.offset = offsetof(voltex_clip_load_pcm_args, rate), .field_index = 5},
    {.offset = offsetof(voltex_clip_load_pcm_args, channels), .field_index = 6},
    {.offset = offsetof(voltex_clip_unload_args, clip)},
    {.offset = offsetof(voltex_clip_query_args, clip)},
    {.offset = offsetof(voltex_clip_spectrum_args, clip)},
    {.offset = offsetof(voltex_clip_find_args, called), .field_index = 1},
    {.offset = offsetof(voltex_voice_play_args, clip)},
    {.offset = offsetof(voltex_voice_play_3d_args, clip)},
    {.offset = offsetof(voltex_voice_play_3d_args, position), .group_number = 4, .field_index = 6},
    {.offset = offsetof(voltex_voice_set_args, voice)},
    {.offset = offsetof(voltex_voice_set_by_clip_args, clip), .field_index = 1},
    {.offset = offsetof(voltex_voice_set_position_args, voice)},
    {.offset = offsetof(voltex_voice_set_position_args, position), .group_number = 4, .field_index = 6},
    {.offset = offsetof(voltex_voice_set_motion_args, voice)},
    {.offset = offsetof(voltex_voice_set_motion_args, position), .group_number = 4, .field_index = 6},
    {.offset = offsetof(voltex_voice_set_motion_args, velocity), .group_number = 4, .field_index = 10},
    {.offset = offsetof(voltex_voice_set_occlusion_args, voice)},
    {.offset = offsetof(voltex_voice_set_occlusion_args, occlusion), .group_number = 4, .field_index = 12},
    {.offset = offsetof(voltex_voice_set_occlusion_args, obstruction), .group_number = 4, .field_index = 13},
    {.offset = offsetof(voltex_voice_set_forward_args, voice)},
    {.offset = offsetof(voltex_voice_set_forward_args, forward), .group_number = 4, .field_index = 20},
    {.offset = offsetof(voltex_voice_set_volume_args, voice)},
    {.offset = offsetof(voltex_voice_set_volume_args, volume), .group_number = 4},
    {.offset = offsetof(voltex_voice_fade_volume_args, voice)},
    {.offset = offsetof(voltex_voice_fade_volume_args, volume), .group_number = 4},
    {.offset = offsetof(voltex_voice_fade_volume_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_voice_set_pitch_args, voice)},
    {.offset = offsetof(voltex_voice_set_pitch_args, pitch), .group_number = 4, .field_index = 1},
    {.offset = offsetof(voltex_voice_fade_pitch_args, voice)},
    {.offset = offsetof(voltex_voice_fade_pitch_args, pitch), .group_number = 4, .field_index = 1},
    {.offset = offsetof(voltex_voice_fade_pitch_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_voice_set_pan_args, voice)},
    {.offset = offsetof(voltex_voice_set_pan_args, pan), .group_number = 4, .field_index = 2},
    {.offset = offsetof(voltex_voice_set_loop_args, voice)},
    {.offset = offsetof(voltex_voice_set_loop_args, loop), .group_number = 4, .field_index = 3},
    {.offset = offsetof(voltex_voice_set_priority_args, voice)},
    {.offset = offsetof(voltex_voice_set_priority_args, priority), .group_number = 4, .field_index = 5},
    {.offset = offsetof(voltex_voice_set_distances_args, voice)},
    {.offset = offsetof(voltex_voice_set_distances_args, min_distance), .group_number = 4, .field_index = 7},
    {.offset = offsetof(voltex_voice_set_distances_args, max_distance), .group_number = 4, .field_index = 8},
    {.offset = offsetof(voltex_voice_set_value_args, voice)},
    {.offset = offsetof(voltex_voice_set_value_args, value), .field_index = 4},
    {.offset = offsetof(voltex_voice_set_bus_args, voice)},
    {.offset = offsetof(voltex_voice_set_bus_args, bus), .group_number = 4, .field_index = 9},
    {.offset = offsetof(voltex_voice_set_clip_args, voice)},
    {.offset = offsetof(voltex_voice_set_clip_args, clip), .field_index = 1},
    {.offset = offsetof(voltex_voice_stop_args, voice), .group_number = 1},
    {.offset = offsetof(voltex_voice_stop_args, fade), .field_index = 1},
    {.offset = offsetof(voltex_voice_stop_by_clip_args, clip), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_voice_stop_by_clip_args, fade), .field_index = 1},
    {.offset = offsetof(voltex_voice_stop_all_args, fade), .field_index = 1},
    {.offset = offsetof(voltex_voice_stop_all_args, all), .group_number = 1, .field_index = 2},
    {.offset = offsetof(voltex_voice_pause_args, voice), .group_number = 1},
    {.offset = offsetof(voltex_voice_pause_by_clip_args, clip), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_voice_pause_all_args, all), .group_number = 1, .field_index = 2},
    {.offset = offsetof(voltex_voice_resume_args, voice), .group_number = 1},
    {.offset = offsetof(voltex_voice_resume_by_clip_args, clip), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_voice_resume_all_args, all), .group_number = 1, .field_index = 2},
    {.offset = offsetof(voltex_voice_seek_args, voice), .group_number = 1},
    {.offset = offsetof(voltex_voice_seek_args, seconds), .field_index = 1},
    {.offset = offsetof(voltex_voice_seek_by_clip_args, clip), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_voice_seek_by_clip_args, seconds), .field_index = 1},
    {.offset = offsetof(voltex_voice_seek_all_args, seconds), .field_index = 1},
    {.offset = offsetof(voltex_voice_seek_all_args, all), .group_number = 1, .field_index = 2},
    {.offset = offsetof(voltex_voice_query_args, voice)},
    {.offset = offsetof(voltex_voice_open_args, format), .field_index = 1},
    {.offset = offsetof(voltex_voice_open_args, rate), .field_index = 2},
    {.offset = offsetof(voltex_voice_open_args, channels), .field_index = 3},
    {.offset = offsetof(voltex_voice_explain_args, voice)},
    {.offset = offsetof(voltex_bus_set_volume_args, bus)},
    {.offset = offsetof(voltex_bus_set_volume_args, volume), .group_number = 3, .field_index = 1},
    {.offset = offsetof(voltex_bus_set_volume_args, fade), .field_index = 1},
    {.offset = offsetof(voltex_bus_set_mute_args, bus)},
    {.offset = offsetof(voltex_bus_set_mute_args, mute), .group_number = 3, .field_index = 2},
    {.offset = offsetof(voltex_bus_set_solo_args, bus)},
    {.offset = offsetof(voltex_bus_set_solo_args, solo), .group_number = 3, .field_index = 3},
    {.offset = offsetof(voltex_bus_set_paused_args, bus)},
    {.offset = offsetof(voltex_bus_set_paused_args, paused), .group_number = 3, .field_index = 4},
    {.offset = offsetof(voltex_bus_set_parent_args, bus)},
    {.offset = offsetof(voltex_bus_set_parent_args, parent), .group_number = 3},
    {.offset = offsetof(voltex_bus_set_args, bus)},
    {.offset = offsetof(voltex_bus_remove_args, bus)},
    {.offset = offsetof(voltex_bus_find_args, called), .field_index = 1},
    {.offset = offsetof(voltex_bus_set_send_args, bus), .group_number = 1},
    {.offset = offsetof(voltex_bus_set_send_args, to), .field_index = 1},
    {.offset = offsetof(voltex_bus_set_send_args, volume), .field_index = 2},
    {.offset = offsetof(voltex_bus_set_send_args, pre_fader), .field_index = 3},
    {.offset = offsetof(voltex_bus_set_send_args, fade), .field_index = 4},
    {.offset = offsetof(voltex_voice_set_send_args, voice), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_voice_set_send_args, to), .field_index = 1},
    {.offset = offsetof(voltex_voice_set_send_args, volume), .field_index = 2},
    {.offset = offsetof(voltex_voice_set_send_args, fade), .field_index = 4},
    {.offset = offsetof(voltex_send_set_args, to), .field_index = 1},
    {.offset = offsetof(voltex_send_set_args, volume), .field_index = 2},
    {.offset = offsetof(voltex_bus_remove_send_args, bus), .group_number = 1},
    {.offset = offsetof(voltex_bus_remove_send_args, to), .field_index = 1},
    {.offset = offsetof(voltex_voice_remove_send_args, voice), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_voice_remove_send_args, to), .field_index = 1},
    {.offset = offsetof(voltex_send_remove_args, to), .field_index = 1},
    {.offset = offsetof(voltex_bus_add_effect_args, bus), .group_number = 2},
    {.offset = offsetof(voltex_bus_add_effect_args, type), .field_index = 2},
    {.offset = offsetof(voltex_voice_add_effect_args, voice), .group_number = 2, .field_index = 1},
    {.offset = offsetof(voltex_voice_add_effect_args, type), .field_index = 2},
    {.offset = offsetof(voltex_effect_set_args, effect)},
    {.offset = offsetof(voltex_effect_set_enabled_args, effect)},
    {.offset = offsetof(voltex_effect_set_enabled_args, enabled), .field_index = 1},
    {.offset = offsetof(voltex_effect_set_enabled_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_effect_set_eq_args, effect)},
    {.offset = offsetof(voltex_effect_set_eq_args, eq),
     .group_number = 4,
     .field_index = 1,
     .nested_map = VIEW_EQ_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_set_eq_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_effect_set_compressor_args, effect)},
    {.offset = offsetof(voltex_effect_set_compressor_args, compressor),
     .group_number = 4,
     .field_index = 2,
     .nested_map = VIEW_COMPRESSOR_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_set_compressor_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_effect_set_limiter_args, effect)},
    {.offset = offsetof(voltex_effect_set_limiter_args, limiter),
     .group_number = 4,
     .field_index = 3,
     .nested_map = VIEW_LIMITER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_set_limiter_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_effect_set_convolver_args, effect)},
    {.offset = offsetof(voltex_effect_set_convolver_args, convolver),
     .group_number = 4,
     .field_index = 4,
     .nested_map = VIEW_CONVOLVER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_set_convolver_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_effect_set_reverb_args, effect)},
    {.offset = offsetof(voltex_effect_set_reverb_args, reverb),
     .group_number = 4,
     .field_index = 5,
     .nested_map = VIEW_REVERB_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_set_reverb_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_effect_set_analyzer_args, effect)},
    {.offset = offsetof(voltex_effect_set_analyzer_args, analyzer),
     .group_number = 4,
     .field_index = 6,
     .nested_map = VIEW_ANALYZER_SETTINGS_OPTIONS},
    {.offset = offsetof(voltex_effect_remove_args, effect)},
    {.offset = offsetof(voltex_effect_get_args, effect)},
    {.offset = offsetof(voltex_effect_response_args, effect)},
    {.offset = offsetof(voltex_bus_list_effects_args, bus), .group_number = 1},
    {.offset = offsetof(voltex_voice_list_effects_args, voice), .group_number = 1, .field_index = 1},
    {.offset = offsetof(voltex_effect_describe_args, type)},
    {.offset = offsetof(voltex_effect_find_args, called), .field_index = 1},
    {.offset = offsetof(voltex_snapshot_set_args, snapshot)},
    {.offset = offsetof(voltex_snapshot_set_args, weight), .field_index = 1},
    {.offset = offsetof(voltex_snapshot_set_args, fade), .field_index = 2},
    {.offset = offsetof(voltex_snapshot_remove_args, snapshot)},
    {.offset = offsetof(voltex_snapshot_remove_args, fade), .field_index = 1},
    {.offset = offsetof(voltex_snapshot_find_args, called), .field_index = 1},
    {.offset = offsetof(voltex_meter_get_args, meter)},
    {.offset = offsetof(voltex_meter_remove_args, meter)},
    {.offset = offsetof(voltex_obstacle_move_args, obstacle)},
    {.offset = offsetof(voltex_obstacle_move_args, position), .group_number = 2, .field_index = 3},
    {.offset = offsetof(voltex_obstacle_move_args, rotation), .group_number = 2, .field_index = 4},
    {.offset = offsetof(voltex_obstacle_set_transmission_args, obstacle)},
    {.offset = offsetof(voltex_obstacle_set_transmission_args, transmission), .group_number = 3},
    {.offset = offsetof(voltex_obstacle_set_args, obstacle)},
    {.offset = offsetof(voltex_obstacle_add_box_args, min), .group_number = 2},
    {.offset = offsetof(voltex_obstacle_add_box_args, max), .group_number = 2, .field_index = 1},
    {.offset = offsetof(voltex_obstacle_add_box_args, transmission), .group_number = 3},
    {.offset = offsetof(voltex_obstacle_remove_args, obstacle)},
    {.offset = offsetof(voltex_zone_move_args, zone)},
    {.offset = offsetof(voltex_zone_move_args, position), .group_number = 2, .field_index = 3},
    {.offset = offsetof(voltex_zone_move_args, rotation), .group_number = 2, .field_index = 4},
    {.offset = offsetof(voltex_zone_set_level_args, zone)},
    {.offset = offsetof(voltex_zone_set_level_args, level), .group_number = 3, .field_index = 1},
    {.offset = offsetof(voltex_zone_set_args, zone)},
    {.offset = offsetof(voltex_zone_remove_args, zone)},
    {.offset = offsetof(voltex_hrtf_load_args, path), .flags = FIELD_MAP_IF_NOT_NULL},
    {.offset = offsetof(voltex_hrtf_load_memory_args, data), .field_index = 1},
    {.offset = offsetof(voltex_bank_load_args, path), .field_index = 1},
    {.offset = offsetof(voltex_bank_load_with_args, path), .field_index = 1},
    {.offset = offsetof(voltex_bank_unload_args, bank)},
    {.offset = offsetof(voltex_event_trigger_args, event)},
    {.offset = offsetof(voltex_event_trigger_args, value), .field_index = 2},
    {.offset = offsetof(voltex_event_trigger_3d_args, event)},
    {.offset = offsetof(voltex_event_trigger_3d_args, value), .field_index = 2},
    {.offset = offsetof(voltex_event_trigger_3d_args, position), .group_number = 5, .field_index = 6},
    {.offset = offsetof(voltex_event_trigger_with_args, event)},
    {.offset = offsetof(voltex_event_destroy_args, event)},
    {.offset = offsetof(voltex_event_subscribe_args, event)},
    {.offset = offsetof(voltex_event_unsubscribe_args, event)},
    {.offset = offsetof(voltex_event_find_args, called), .field_index = 1},
};

const struct_map voltex__views[] = {
    {0},
    {.defaults = &scene_options_defaults, .size = sizeof(voltex_scene_options), .slot_count = 2},
    {.defaults = &listener_options_defaults,
     .size = sizeof(voltex_listener_options),
     .first_slot = 2,
     .slot_count = 11,
     .from_defaults_offset = offsetof(voltex_listener_options, is_from_defaults)},
    {.defaults = &clip_options_defaults,
     .size = sizeof(voltex_clip_options),
     .first_slot = 13,
     .slot_count = 4,
     .from_defaults_offset = offsetof(voltex_clip_options, is_from_defaults)},
    {.defaults = &clip_spectrum_options_defaults,
     .size = sizeof(voltex_clip_spectrum_options),
     .first_slot = 17,
     .slot_count = 2},
    {.defaults = &curve_point_options_defaults,
     .size = sizeof(voltex_curve_point_options),
     .first_slot = 19,
     .slot_count = 2},
    {.defaults = &voice_options_defaults,
     .size = sizeof(voltex_voice_options),
     .first_slot = 21,
     .slot_count = 32,
     .from_defaults_offset = offsetof(voltex_voice_options, is_from_defaults)},
    {.defaults = &voice_changes_defaults,
     .size = sizeof(voltex_voice_changes),
     .first_slot = 53,
     .slot_count = 33,
     .from_defaults_offset = offsetof(voltex_voice_changes, is_from_defaults)},
    {.defaults = &live_options_defaults,
     .size = sizeof(voltex_live_options),
     .first_slot = 86,
     .slot_count = 33,
     .from_defaults_offset = offsetof(voltex_live_options, is_from_defaults)},
    {.defaults = &bus_options_defaults,
     .size = sizeof(voltex_bus_options),
     .first_slot = 119,
     .slot_count = 7},
    {.defaults = &bus_changes_defaults,
     .size = sizeof(voltex_bus_changes),
     .first_slot = 126,
     .slot_count = 6,
     .from_defaults_offset = offsetof(voltex_bus_changes, is_from_defaults)},
    {.defaults = &send_options_defaults,
     .size = sizeof(voltex_send_options),
     .first_slot = 132,
     .slot_count = 4},
    {.defaults = &send_remove_options_defaults,
     .size = sizeof(voltex_send_remove_options),
     .first_slot = 136,
     .slot_count = 3},
    {.defaults = &eq_band_options_defaults,
     .size = sizeof(voltex_eq_band_options),
     .first_slot = 139,
     .slot_count = 5},
    {.defaults = &eq_settings_options_defaults,
     .size = sizeof(voltex_eq_settings_options),
     .first_slot = 144,
     .slot_count = 1},
    {.defaults = &compressor_settings_options_defaults,
     .size = sizeof(voltex_compressor_settings_options),
     .first_slot = 145,
     .slot_count = 7},
    {.defaults = &limiter_settings_options_defaults,
     .size = sizeof(voltex_limiter_settings_options),
     .first_slot = 152,
     .slot_count = 2},
    {.defaults = &convolver_settings_options_defaults,
     .size = sizeof(voltex_convolver_settings_options),
     .first_slot = 154,
     .slot_count = 7},
    {.defaults = &reverb_settings_options_defaults,
     .size = sizeof(voltex_reverb_settings_options),
     .first_slot = 161,
     .slot_count = 7,
     .from_defaults_offset = offsetof(voltex_reverb_settings_options, is_from_defaults)},
    {.defaults = &analyzer_settings_options_defaults,
     .size = sizeof(voltex_analyzer_settings_options),
     .first_slot = 168,
     .slot_count = 1},
    {.defaults = &effect_options_defaults,
     .size = sizeof(voltex_effect_options),
     .first_slot = 169,
     .slot_count = 11,
     .from_defaults_offset = offsetof(voltex_effect_options, is_from_defaults)},
    {.defaults = &effect_changes_defaults,
     .size = sizeof(voltex_effect_changes),
     .first_slot = 180,
     .slot_count = 8,
     .from_defaults_offset = offsetof(voltex_effect_changes, is_from_defaults)},
    {.defaults = &effect_response_options_defaults,
     .size = sizeof(voltex_effect_response_options),
     .first_slot = 188,
     .slot_count = 3},
    {.defaults = &bus_value_options_defaults,
     .size = sizeof(voltex_bus_value_options),
     .first_slot = 191,
     .slot_count = 2},
    {.defaults = &effect_value_options_defaults,
     .size = sizeof(voltex_effect_value_options),
     .first_slot = 193,
     .slot_count = 9,
     .from_defaults_offset = offsetof(voltex_effect_value_options, is_from_defaults)},
    {.defaults = &snapshot_options_defaults,
     .size = sizeof(voltex_snapshot_options),
     .first_slot = 202,
     .slot_count = 3},
    {.defaults = &meter_options_defaults,
     .size = sizeof(voltex_meter_options),
     .first_slot = 205,
     .slot_count = 6},
    {.defaults = &obstacle_changes_defaults,
     .size = sizeof(voltex_obstacle_changes),
     .first_slot = 211,
     .slot_count = 8,
     .from_defaults_offset = offsetof(voltex_obstacle_changes, is_from_defaults)},
    {.defaults = &obstacle_options_defaults,
     .size = sizeof(voltex_obstacle_options),
     .first_slot = 219,
     .slot_count = 9,
     .from_defaults_offset = offsetof(voltex_obstacle_options, is_from_defaults)},
    {.defaults = &zone_changes_defaults,
     .size = sizeof(voltex_zone_changes),
     .first_slot = 228,
     .slot_count = 8,
     .from_defaults_offset = offsetof(voltex_zone_changes, is_from_defaults)},
    {.defaults = &zone_options_defaults,
     .size = sizeof(voltex_zone_options),
     .first_slot = 236,
     .slot_count = 9,
     .from_defaults_offset = offsetof(voltex_zone_options, is_from_defaults)},
    {.defaults = &bank_options_defaults,
     .size = sizeof(voltex_bank_options),
     .first_slot = 245,
     .slot_count = 2},
    {.defaults = &event_clip_options_defaults,
     .size = sizeof(voltex_event_clip_options),
     .first_slot = 247,
     .slot_count = 3},
    {.defaults = &value_point_options_defaults,
     .size = sizeof(voltex_value_point_options),
     .first_slot = 250,
     .slot_count = 2},
    {.defaults = &event_options_defaults,
     .size = sizeof(voltex_event_options),
     .first_slot = 252,
     .slot_count = 43,
     .from_defaults_offset = offsetof(voltex_event_options, is_from_defaults)},
    {.defaults = &event_trigger_options_defaults,
     .size = sizeof(voltex_event_trigger_options),
     .first_slot = 295,
     .slot_count = 33,
     .from_defaults_offset = offsetof(voltex_event_trigger_options, is_from_defaults)},
    {.size = sizeof(voltex_error), .first_slot = 328, .slot_count = 3},
    {.size = sizeof(voltex_device_changed), .first_slot = 331, .slot_count = 1},
    {.size = sizeof(voltex_clip_loaded), .first_slot = 332, .slot_count = 10},
    {.size = sizeof(voltex_voice_finished), .first_slot = 342, .slot_count = 3},
    {.size = sizeof(voltex_meter_level), .first_slot = 345, .slot_count = 5},
    {.size = sizeof(voltex_bank_loaded), .first_slot = 350, .slot_count = 4},
    {.size = sizeof(voltex_event_triggered), .first_slot = 354, .slot_count = 4},
    {.size = sizeof(voltex_stats), .first_slot = 358, .slot_count = 14},
    {.size = sizeof(voltex_device), .first_slot = 372, .slot_count = 5},
    {.size = sizeof(voltex_devices), .first_slot = 377, .slot_count = 3},
    {.size = sizeof(voltex_device_volume), .first_slot = 380, .slot_count = 2},
    {.size = sizeof(voltex_server_profile_result), .first_slot = 382, .slot_count = 7},
    {.size = sizeof(voltex_scene_info), .first_slot = 389, .slot_count = 7},
    {.size = sizeof(voltex_scene_list_result), .first_slot = 396, .slot_count = 1},
    {.size = sizeof(voltex_listener_get_result), .first_slot = 397, .slot_count = 6},
    {.size = sizeof(voltex_clip_info), .first_slot = 403, .slot_count = 10},
    {.size = sizeof(voltex_clip_spectrum_result), .first_slot = 413, .slot_count = 3},
    {.size = sizeof(voltex_voice_status), .first_slot = 416, .slot_count = 4},
    {.size = sizeof(voltex_bus_gain), .first_slot = 420, .slot_count = 2},
    {.size = sizeof(voltex_voice_explanation), .first_slot = 422, .slot_count = 19},
    {.size = sizeof(voltex_send_info), .first_slot = 441, .slot_count = 3},
    {.size = sizeof(voltex_bus_info), .first_slot = 444, .slot_count = 8},
    {.size = sizeof(voltex_bus_list_result), .first_slot = 452, .slot_count = 1},
    {.size = sizeof(voltex_eq_band), .first_slot = 453, .slot_count = 5},
    {.size = sizeof(voltex_eq_settings), .first_slot = 458, .slot_count = 1},
    {.size = sizeof(voltex_compressor_settings), .first_slot = 459, .slot_count = 7},
    {.size = sizeof(voltex_limiter_settings), .first_slot = 466, .slot_count = 2},
    {.size = sizeof(voltex_convolver_settings), .first_slot = 468, .slot_count = 7},
    {.size = sizeof(voltex_reverb_settings), .first_slot = 475, .slot_count = 7},
    {.size = sizeof(voltex_analyzer_settings), .first_slot = 482, .slot_count = 1},
    {.size = sizeof(voltex_effect_get_result), .first_slot = 483, .slot_count = 15},
    {.size = sizeof(voltex_effect_response_result), .first_slot = 498, .slot_count = 3},
    {.size = sizeof(voltex_effect_info), .first_slot = 501, .slot_count = 3},
    {.size = sizeof(voltex_effect_list_result), .first_slot = 504, .slot_count = 1},
    {.size = sizeof(voltex_setting_info), .first_slot = 505, .slot_count = 7},
    {.size = sizeof(voltex_effect_describe_result), .first_slot = 512, .slot_count = 1},
    {.size = sizeof(voltex_meter_get_result), .first_slot = 513, .slot_count = 6},
    {.size = sizeof(voltex_event_info), .first_slot = 519, .slot_count = 4},
    {.size = sizeof(voltex_event_list_result), .first_slot = 523, .slot_count = 1},
    {.size = sizeof(voltex_device_set_args), .first_slot = 524, .slot_count = 1},
    {.size = sizeof(voltex_device_set_volume_args), .first_slot = 525, .slot_count = 2},
    {.size = sizeof(voltex_device_set_mute_args), .first_slot = 527, .slot_count = 1},
    {.size = sizeof(voltex_device_fade_mute_args), .first_slot = 528, .slot_count = 2},
    {.size = sizeof(voltex_scene_open_args), .first_slot = 530, .slot_count = 2},
    {.size = sizeof(voltex_scene_open_with_args), .first_slot = 532, .slot_count = 1},
    {.size = sizeof(voltex_scene_set_volume_args), .first_slot = 533, .slot_count = 2},
    {.size = sizeof(voltex_scene_set_mute_args), .first_slot = 535, .slot_count = 1},
    {.size = sizeof(voltex_scene_fade_mute_args), .first_slot = 536, .slot_count = 2},
    {.size = sizeof(voltex_listener_set_position_args), .first_slot = 538, .slot_count = 1},
    {.size = sizeof(voltex_listener_set_orientation_args), .first_slot = 539, .slot_count = 2},
    {.size = sizeof(voltex_listener_set_rotation_args), .first_slot = 541, .slot_count = 1},
    {.size = sizeof(voltex_clip_load_pcm_args), .first_slot = 542, .slot_count = 3},
    {.size = sizeof(voltex_clip_unload_args), .first_slot = 545, .slot_count = 1},
    {.size = sizeof(voltex_clip_query_args), .first_slot = 546, .slot_count = 1},
    {.size = sizeof(voltex_clip_spectrum_args), .first_slot = 547, .slot_count = 1},
    {.size = sizeof(voltex_clip_find_args), .first_slot = 548, .slot_count = 1},
    {.size = sizeof(voltex_voice_play_args), .first_slot = 549, .slot_count = 1},
    {.size = sizeof(voltex_voice_play_3d_args), .first_slot = 550, .slot_count = 2},
    {.size = sizeof(voltex_voice_set_args), .first_slot = 552, .slot_count = 1},
    {.size = sizeof(voltex_voice_set_by_clip_args), .first_slot = 553, .slot_count = 1},
    {.size = sizeof(voltex_voice_set_position_args), .first_slot = 554, .slot_count = 2},
    {.size = sizeof(voltex_voice_set_motion_args), .first_slot = 556, .slot_count = 3},
    {.size = sizeof(voltex_voice_set_occlusion_args), .first_slot = 559, .slot_count = 3},
    {.size = sizeof(voltex_voice_set_forward_args), .first_slot = 562, .slot_count = 2},
    {.size = sizeof(voltex_voice_set_volume_args), .first_slot = 564, .slot_count = 2},
    {.size = sizeof(voltex_voice_fade_volume_args), .first_slot = 566, .slot_count = 3},
    {.size = sizeof(voltex_voice_set_pitch_args), .first_slot = 569, .slot_count = 2},
    {.size = sizeof(voltex_voice_fade_pitch_args), .first_slot = 571, .slot_count = 3},
    {.size = sizeof(voltex_voice_set_pan_args), .first_slot = 574, .slot_count = 2},
    {.size = sizeof(voltex_voice_set_loop_args), .first_slot = 576, .slot_count = 2},
    {.size = sizeof(voltex_voice_set_priority_args), .first_slot = 578, .slot_count = 2},
    {.size = sizeof(voltex_voice_set_distances_args), .first_slot = 580, .slot_count = 3},
    {.size = sizeof(voltex_voice_set_value_args), .first_slot = 583, .slot_count = 2},
    {.size = sizeof(voltex_voice_set_bus_args), .first_slot = 585, .slot_count = 2},
    {.size = sizeof(voltex_voice_set_clip_args), .first_slot = 587, .slot_count = 2},
    {.size = sizeof(voltex_voice_stop_args), .first_slot = 589, .slot_count = 2},
    {.size = sizeof(voltex_voice_stop_by_clip_args), .first_slot = 591, .slot_count = 2},
    {.size = sizeof(voltex_voice_stop_all_args), .first_slot = 593, .slot_count = 2},
    {.size = sizeof(voltex_voice_pause_args), .first_slot = 595, .slot_count = 1},
    {.size = sizeof(voltex_voice_pause_by_clip_args), .first_slot = 596, .slot_count = 1},
    {.size = sizeof(voltex_voice_pause_all_args), .first_slot = 597, .slot_count = 1},
    {.size = sizeof(voltex_voice_resume_args), .first_slot = 598, .slot_count = 1},
    {.size = sizeof(voltex_voice_resume_by_clip_args), .first_slot = 599, .slot_count = 1},
    {.size = sizeof(voltex_voice_resume_all_args), .first_slot = 600, .slot_count = 1},
    {.size = sizeof(voltex_voice_seek_args), .first_slot = 601, .slot_count = 2},
    {.size = sizeof(voltex_voice_seek_by_clip_args), .first_slot = 603, .slot_count = 2},
    {.size = sizeof(voltex_voice_seek_all_args), .first_slot = 605, .slot_count = 2},
    {.size = sizeof(voltex_voice_query_args), .first_slot = 607, .slot_count = 1},
    {.size = sizeof(voltex_voice_open_args), .first_slot = 608, .slot_count = 3},
    {.size = sizeof(voltex_voice_explain_args), .first_slot = 611, .slot_count = 1},
    {.size = sizeof(voltex_bus_set_volume_args), .first_slot = 612, .slot_count = 3},
    {.size = sizeof(voltex_bus_set_mute_args), .first_slot = 615, .slot_count = 2},
    {.size = sizeof(voltex_bus_set_solo_args), .first_slot = 617, .slot_count = 2},
    {.size = sizeof(voltex_bus_set_paused_args), .first_slot = 619, .slot_count = 2},
    {.size = sizeof(voltex_bus_set_parent_args), .first_slot = 621, .slot_count = 2},
    {.size = sizeof(voltex_bus_set_args), .first_slot = 623, .slot_count = 1},
    {.size = sizeof(voltex_bus_remove_args), .first_slot = 624, .slot_count = 1},
    {.size = sizeof(voltex_bus_find_args), .first_slot = 625, .slot_count = 1},
    {.size = sizeof(voltex_bus_set_send_args), .first_slot = 626, .slot_count = 5},
    {.size = sizeof(voltex_voice_set_send_args), .first_slot = 631, .slot_count = 4},
    {.size = sizeof(voltex_send_set_args), .first_slot = 635, .slot_count = 2},
    {.size = sizeof(voltex_bus_remove_send_args), .first_slot = 637, .slot_count = 2},
    {.size = sizeof(voltex_voice_remove_send_args), .first_slot = 639, .slot_count = 2},
    {.size = sizeof(voltex_send_remove_args), .first_slot = 641, .slot_count = 1},
    {.size = sizeof(voltex_bus_add_effect_args), .first_slot = 642, .slot_count = 2},
    {.size = sizeof(voltex_voice_add_effect_args), .first_slot = 644, .slot_count = 2},
    {.size = sizeof(voltex_effect_set_args), .first_slot = 646, .slot_count = 1},
    {.size = sizeof(voltex_effect_set_enabled_args), .first_slot = 647, .slot_count = 3},
    {.size = sizeof(voltex_effect_set_eq_args), .first_slot = 650, .slot_count = 3},
    {.size = sizeof(voltex_effect_set_compressor_args), .first_slot = 653, .slot_count = 3},
    {.size = sizeof(voltex_effect_set_limiter_args), .first_slot = 656, .slot_count = 3},
    {.size = sizeof(voltex_effect_set_convolver_args), .first_slot = 659, .slot_count = 3},
    {.size = sizeof(voltex_effect_set_reverb_args), .first_slot = 662, .slot_count = 3},
    {.size = sizeof(voltex_effect_set_analyzer_args), .first_slot = 665, .slot_count = 2},
    {.size = sizeof(voltex_effect_remove_args), .first_slot = 667, .slot_count = 1},
    {.size = sizeof(voltex_effect_get_args), .first_slot = 668, .slot_count = 1},
    {.size = sizeof(voltex_effect_response_args), .first_slot = 669, .slot_count = 1},
    {.size = sizeof(voltex_bus_list_effects_args), .first_slot = 670, .slot_count = 1},
    {.size = sizeof(voltex_voice_list_effects_args), .first_slot = 671, .slot_count = 1},
    {.size = sizeof(voltex_effect_describe_args), .first_slot = 672, .slot_count = 1},
    {.size = sizeof(voltex_effect_find_args), .first_slot = 673, .slot_count = 1},
    {.size = sizeof(voltex_snapshot_set_args), .first_slot = 674, .slot_count = 3},
    {.size = sizeof(voltex_snapshot_remove_args), .first_slot = 677, .slot_count = 2},
    {.size = sizeof(voltex_snapshot_find_args), .first_slot = 679, .slot_count = 1},
    {.size = sizeof(voltex_meter_get_args), .first_slot = 680, .slot_count = 1},
    {.size = sizeof(voltex_meter_remove_args), .first_slot = 681, .slot_count = 1},
    {.size = sizeof(voltex_obstacle_move_args), .first_slot = 682, .slot_count = 3},
    {.size = sizeof(voltex_obstacle_set_transmission_args), .first_slot = 685, .slot_count = 2},
    {.size = sizeof(voltex_obstacle_set_args), .first_slot = 687, .slot_count = 1},
    {.size = sizeof(voltex_obstacle_add_box_args), .first_slot = 688, .slot_count = 3},
    {.size = sizeof(voltex_obstacle_remove_args), .first_slot = 691, .slot_count = 1},
    {.size = sizeof(voltex_zone_move_args), .first_slot = 692, .slot_count = 3},
    {.size = sizeof(voltex_zone_set_level_args), .first_slot = 695, .slot_count = 2},
    {.size = sizeof(voltex_zone_set_args), .first_slot = 697, .slot_count = 1},
    {.size = sizeof(voltex_zone_remove_args), .first_slot = 698, .slot_count = 1},
    {.size = sizeof(voltex_hrtf_load_args), .first_slot = 699, .slot_count = 1},
    {.size = sizeof(voltex_hrtf_load_memory_args), .first_slot = 700, .slot_count = 1},
    {.size = sizeof(voltex_bank_load_args), .first_slot = 701, .slot_count = 1},
    {.size = sizeof(voltex_bank_load_with_args), .first_slot = 702, .slot_count = 1},
    {.size = sizeof(voltex_bank_unload_args), .first_slot = 703, .slot_count = 1},
    {.size = sizeof(voltex_event_trigger_args), .first_slot = 704, .slot_count = 2},
    {.size = sizeof(voltex_event_trigger_3d_args), .first_slot = 706, .slot_count = 3},
    {.size = sizeof(voltex_event_trigger_with_args), .first_slot = 709, .slot_count = 1},
    {.size = sizeof(voltex_event_destroy_args), .first_slot = 710, .slot_count = 1},
    {.size = sizeof(voltex_event_subscribe_args), .first_slot = 711, .slot_count = 1},
    {.size = sizeof(voltex_event_unsubscribe_args), .first_slot = 712, .slot_count = 1},
    {.size = sizeof(voltex_event_find_args), .first_slot = 713, .slot_count = 1},
};

const uint8_t voltex__notification_maps[MSG_OPCODE_LIMIT] = {
    [OP_ERROR] = VIEW_ERROR,
    [OP_DEVICE_CHANGED] = VIEW_DEVICE_CHANGED,
    [OP_CLIP_LOADED] = VIEW_CLIP_LOADED,
    [OP_VOICE_FINISHED] = VIEW_VOICE_FINISHED,
    [OP_METER_LEVEL] = VIEW_METER_LEVEL,
    [OP_BANK_LOADED] = VIEW_BANK_LOADED,
    [OP_EVENT_TRIGGERED] = VIEW_EVENT_TRIGGERED,
};

enum {
    STUB_SERVER_STATS,
    STUB_DEVICE_LIST,
    STUB_DEVICE_SET,
    STUB_DEVICE_SUSPEND,
    STUB_DEVICE_RESUME,
    STUB_DEVICE_SET_VOLUME,
    STUB_DEVICE_SET_MUTE,
    STUB_DEVICE_GET_VOLUME,
    STUB_DEVICE_FADE_MUTE,
    STUB_SERVER_PROFILE,
    STUB_SCENE_OPEN,
    STUB_SCENE_OPEN_WITH,
    STUB_SCENE_SET_VOLUME,
    STUB_SCENE_SET_MUTE,
    STUB_SCENE_FADE_MUTE,
    STUB_SCENE_CLOSE,
    STUB_SCENE_LIST,
    STUB_LISTENER_SET,
    STUB_LISTENER_SET_POSITION,
    STUB_LISTENER_SET_ORIENTATION,
    STUB_LISTENER_SET_ROTATION,
    STUB_LISTENER_GET,
    STUB_CLIP_LOAD,
    STUB_CLIP_LOAD_WITH,
    STUB_CLIP_LOAD_MEMORY,
    STUB_CLIP_LOAD_PCM,
    STUB_CLIP_UNLOAD,
    STUB_CLIP_GET_INFO,
    STUB_CLIP_QUERY,
    STUB_CLIP_SPECTRUM,
    STUB_CLIP_FIND,
    STUB_VOICE_PLAY,
    STUB_VOICE_PLAY_3D,
    STUB_VOICE_SET,
    STUB_VOICE_SET_BY_CLIP,
    STUB_VOICE_SET_POSITION,
    STUB_VOICE_SET_MOTION,
    STUB_VOICE_SET_OCCLUSION,
    STUB_VOICE_SET_FORWARD,
    STUB_VOICE_SET_VOLUME,
    STUB_VOICE_FADE_VOLUME,
    STUB_VOICE_SET_PITCH,
    STUB_VOICE_FADE_PITCH,
    STUB_VOICE_SET_PAN,
    STUB_VOICE_SET_LOOP,
    STUB_VOICE_SET_PRIORITY,
    STUB_VOICE_SET_DISTANCES,
    STUB_VOICE_SET_VALUE,
    STUB_VOICE_SET_BUS,
    STUB_VOICE_SET_CLIP,
    STUB_VOICE_STOP,
    STUB_VOICE_STOP_BY_CLIP,
    STUB_VOICE_STOP_ALL,
    STUB_VOICE_PAUSE,
    STUB_VOICE_PAUSE_BY_CLIP,
    STUB_VOICE_PAUSE_ALL,
    STUB_VOICE_RESUME,
    STUB_VOICE_RESUME_BY_CLIP,
    STUB_VOICE_RESUME_ALL,
    STUB_VOICE_SEEK,
    STUB_VOICE_SEEK_BY_CLIP,
    STUB_VOICE_SEEK_ALL,
    STUB_VOICE_GET_STATUS,
    STUB_VOICE_QUERY,
    STUB_VOICE_OPEN,
    STUB_VOICE_EXPLAIN,
    STUB_BUS_CREATE,
    STUB_BUS_SET_VOLUME,
    STUB_BUS_SET_MUTE,
    STUB_BUS_SET_SOLO,
    STUB_BUS_SET_PAUSED,
    STUB_BUS_SET_PARENT,
    STUB_BUS_SET,
    STUB_BUS_REMOVE,
    STUB_BUS_LIST,
    STUB_BUS_FIND,
    STUB_BUS_SET_SEND,
    STUB_VOICE_SET_SEND,
    STUB_SEND_SET,
    STUB_BUS_REMOVE_SEND,
    STUB_VOICE_REMOVE_SEND,
    STUB_SEND_REMOVE,
    STUB_BUS_ADD_EFFECT,
    STUB_VOICE_ADD_EFFECT,
    STUB_EFFECT_SET,
    STUB_EFFECT_SET_ENABLED,
    STUB_EFFECT_SET_EQ,
    STUB_EFFECT_SET_COMPRESSOR,
    STUB_EFFECT_SET_LIMITER,
    STUB_EFFECT_SET_CONVOLVER,
    STUB_EFFECT_SET_REVERB,
    STUB_EFFECT_SET_ANALYZER,
    STUB_EFFECT_REMOVE,
    STUB_EFFECT_GET,
    STUB_EFFECT_RESPONSE,
    STUB_BUS_LIST_EFFECTS,
    STUB_VOICE_LIST_EFFECTS,
    STUB_EFFECT_DESCRIBE,
    STUB_EFFECT_FIND,
    STUB_SNAPSHOT_CREATE,
    STUB_SNAPSHOT_SET,
    STUB_SNAPSHOT_REMOVE,
    STUB_SNAPSHOT_FIND,
    STUB_METER_ADD,
    STUB_METER_GET,
    STUB_METER_REMOVE,
    STUB_OBSTACLE_MOVE,
    STUB_OBSTACLE_SET_TRANSMISSION,
    STUB_OBSTACLE_SET,
    STUB_OBSTACLE_ADD_BOX,
    STUB_OBSTACLE_ADD,
    STUB_OBSTACLE_REMOVE,
    STUB_ZONE_MOVE,
    STUB_ZONE_SET_LEVEL,
    STUB_ZONE_SET,
    STUB_ZONE_ADD,
    STUB_ZONE_REMOVE,
    STUB_HRTF_LOAD,
    STUB_HRTF_LOAD_MEMORY,
    STUB_BANK_LOAD,
    STUB_BANK_LOAD_WITH,
    STUB_BANK_UNLOAD,
    STUB_EVENT_CREATE,
    STUB_EVENT_TRIGGER,
    STUB_EVENT_TRIGGER_3D,
    STUB_EVENT_TRIGGER_WITH,
    STUB_EVENT_DESTROY,
    STUB_EVENT_LIST,
    STUB_EVENT_SUBSCRIBE,
    STUB_EVENT_UNSUBSCRIBE,
    STUB_EVENT_FIND
};

const stub_descriptor voltex__stubs[] = {
    {.opcode = OP_SERVER_STATS, .result = VIEW_STATS},
    {.name = 20, .opcode = OP_DEVICE_LIST, .result = VIEW_DEVICES},
    {.name = 39, .opcode = OP_DEVICE_SET, .args = VIEW_DEVICE_SET_ARGS},
    {.name = 57, .opcode = OP_DEVICE_SUSPEND},
    {.name = 79, .opcode = OP_DEVICE_RESUME},
    {.name = 100, .opcode = OP_DEVICE_VOLUME, .args = VIEW_DEVICE_SET_VOLUME_ARGS},
    {.name = 125, .opcode = OP_DEVICE_VOLUME, .args = VIEW_DEVICE_SET_MUTE_ARGS},
    {.name = 148, .opcode = OP_DEVICE_VOLUME, .result = VIEW_DEVICE_VOLUME},
    {.name = 173, .opcode = OP_DEVICE_VOLUME, .args = VIEW_DEVICE_FADE_MUTE_ARGS},
    {.name = 197, .opcode = OP_SERVER_PROFILE, .result = VIEW_SERVER_PROFILE_RESULT},
    {.name = 219, .opcode = OP_SCENE_OPEN, .args = VIEW_SCENE_OPEN_ARGS},
    {.name = 237,
     .opcode = OP_SCENE_OPEN,
     .args = VIEW_SCENE_OPEN_WITH_ARGS,
     .options = VIEW_SCENE_OPTIONS},
    {.name = 260, .opcode = OP_SCENE_SET, .args = VIEW_SCENE_SET_VOLUME_ARGS},
    {.name = 284, .opcode = OP_SCENE_SET, .args = VIEW_SCENE_SET_MUTE_ARGS},
    {.name = 306, .opcode = OP_SCENE_SET, .args = VIEW_SCENE_FADE_MUTE_ARGS},
    {.name = 329, .opcode = OP_SCENE_CLOSE},
    {.name = 348, .opcode = OP_SCENE_LIST, .result = VIEW_SCENE_LIST_RESULT},
    {.name = 366, .opcode = OP_LISTENER_SET, .options = VIEW_LISTENER_OPTIONS},
    {.name = 386, .opcode = OP_LISTENER_SET, .args = VIEW_LISTENER_SET_POSITION_ARGS},
    {.name = 415, .opcode = OP_LISTENER_SET, .args = VIEW_LISTENER_SET_ORIENTATION_ARGS},
    {.name = 447, .opcode = OP_LISTENER_SET, .args = VIEW_LISTENER_SET_ROTATION_ARGS},
    {.name = 476, .opcode = OP_LISTENER_GET, .result = VIEW_LISTENER_GET_RESULT},
    {.name = 496, .opcode = OP_CLIP_LOAD},
    {.name = 513, .opcode = OP_CLIP_LOAD, .options = VIEW_CLIP_OPTIONS},
    {.name = 535, .opcode = OP_CLIP_LOAD, .options = VIEW_CLIP_OPTIONS},
    {.name = 559,
     .opcode = OP_CLIP_LOAD,
     .args = VIEW_CLIP_LOAD_PCM_ARGS,
     .options = VIEW_CLIP_OPTIONS},
    {.name = 580, .opcode = OP_CLIP_UNLOAD, .args = VIEW_CLIP_UNLOAD_ARGS},
    {.name = 599, .opcode = OP_CLIP_GET, .result = VIEW_CLIP_INFO},
    {.name = 620, .opcode = OP_CLIP_GET, .args = VIEW_CLIP_QUERY_ARGS, .result = VIEW_CLIP_INFO},
    {.name = 638,
     .opcode = OP_CLIP_SPECTRUM,
     .args = VIEW_CLIP_SPECTRUM_ARGS,
     .options = VIEW_CLIP_SPECTRUM_OPTIONS,
     .result = VIEW_CLIP_SPECTRUM_RESULT},
    {.name = 659, .opcode = OP_CLIP_FIND, .args = VIEW_CLIP_FIND_ARGS},
    {.name = 676,
     .opcode = OP_VOICE_PLAY,
     .args = VIEW_VOICE_PLAY_ARGS,
     .options = VIEW_VOICE_OPTIONS},
    {.name = 694,
     .opcode = OP_VOICE_PLAY,
     .args = VIEW_VOICE_PLAY_3D_ARGS,
     .options = VIEW_VOICE_OPTIONS},
    {.name = 715,
     .opcode = OP_VOICE_SET,
     .args = VIEW_VOICE_SET_ARGS,
     .options = VIEW_VOICE_CHANGES},
    {.name = 732,
     .opcode = OP_VOICE_SET,
     .args = VIEW_VOICE_SET_BY_CLIP_ARGS,
     .options = VIEW_VOICE_CHANGES},
    {.name = 757, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_POSITION_ARGS},
    {.name = 783, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_MOTION_ARGS},
    {.name = 807, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_OCCLUSION_ARGS},
    {.name = 834, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_FORWARD_ARGS},
    {.name = 859, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_VOLUME_ARGS},
    {.name = 883, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_FADE_VOLUME_ARGS},
    {.name = 908, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_PITCH_ARGS},
    {.name = 931, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_FADE_PITCH_ARGS},
    {.name = 955, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_PAN_ARGS},
    {.name = 976, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_LOOP_ARGS},
    {.name = 998, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_PRIORITY_ARGS},
    {.name = 1024, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_DISTANCES_ARGS},
    {.name = 1051, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_VALUE_ARGS},
    {.name = 1074, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_BUS_ARGS},
    {.name = 1095, .opcode = OP_VOICE_SET, .args = VIEW_VOICE_SET_CLIP_ARGS},
    {.name = 1117, .opcode = OP_VOICE_STOP, .args = VIEW_VOICE_STOP_ARGS},
    {.name = 1135, .opcode = OP_VOICE_STOP, .args = VIEW_VOICE_STOP_BY_CLIP_ARGS},
    {.name = 1161, .opcode = OP_VOICE_STOP, .args = VIEW_VOICE_STOP_ALL_ARGS},
    {.name = 1183, .opcode = OP_VOICE_PAUSE, .args = VIEW_VOICE_PAUSE_ARGS},
    {.name = 1202, .opcode = OP_VOICE_PAUSE, .args = VIEW_VOICE_PAUSE_BY_CLIP_ARGS},
    {.name = 1229, .opcode = OP_VOICE_PAUSE, .args = VIEW_VOICE_PAUSE_ALL_ARGS},
    {.name = 1252, .opcode = OP_VOICE_RESUME, .args = VIEW_VOICE_RESUME_ARGS},
    {.name = 1272, .opcode = OP_VOICE_RESUME, .args = VIEW_VOICE_RESUME_BY_CLIP_ARGS},
    {.name = 1300, .opcode = OP_VOICE_RESUME, .args = VIEW_VOICE_RESUME_ALL_ARGS},
    {.name = 1324, .opcode = OP_VOICE_SEEK, .args = VIEW_VOICE_SEEK_ARGS},
    {.name = 1342, .opcode = OP_VOICE_SEEK, .args = VIEW_VOICE_SEEK_BY_CLIP_ARGS},
    {.name = 1368, .opcode = OP_VOICE_SEEK, .args = VIEW_VOICE_SEEK_ALL_ARGS},
    {.name = 1390, .opcode = OP_VOICE_GET, .result = VIEW_VOICE_STATUS},
    {.name = 1414,
     .opcode = OP_VOICE_GET,
     .args = VIEW_VOICE_QUERY_ARGS,
     .result = VIEW_VOICE_STATUS},
    {.name = 1433,
     .opcode = OP_VOICE_OPEN,
     .args = VIEW_VOICE_OPEN_ARGS,
     .options = VIEW_LIVE_OPTIONS},
    {.name = 1451,
     .opcode = OP_VOICE_EXPLAIN,
     .args = VIEW_VOICE_EXPLAIN_ARGS,
     .result = VIEW_VOICE_EXPLANATION},
    {.name = 1472, .opcode = OP_BUS_CREATE, .options = VIEW_BUS_OPTIONS},
    {.name = 1490, .opcode = OP_BUS_SET, .args = VIEW_BUS_SET_VOLUME_ARGS},
    {.name = 1512, .opcode = OP_BUS_SET, .args = VIEW_BUS_SET_MUTE_ARGS},
    {.name = 1532, .opcode = OP_BUS_SET, .args = VIEW_BUS_SET_SOLO_ARGS},
    {.name = 1552, .opcode = OP_BUS_SET, .args = VIEW_BUS_SET_PAUSED_ARGS},
    {.name = 1574, .opcode = OP_BUS_SET, .args = VIEW_BUS_SET_PARENT_ARGS},
    {.name = 1596, .opcode = OP_BUS_SET, .args = VIEW_BUS_SET_ARGS, .options = VIEW_BUS_CHANGES},
    {.name = 1611, .opcode = OP_BUS_REMOVE, .args = VIEW_BUS_REMOVE_ARGS},
    {.name = 1629, .opcode = OP_BUS_LIST, .result = VIEW_BUS_LIST_RESULT},
    {.name = 1645, .opcode = OP_BUS_FIND, .args = VIEW_BUS_FIND_ARGS},
    {.name = 1661, .opcode = OP_SEND_SET, .args = VIEW_BUS_SET_SEND_ARGS},
    {.name = 1681, .opcode = OP_SEND_SET, .args = VIEW_VOICE_SET_SEND_ARGS},
    {.name = 1703, .opcode = OP_SEND_SET, .args = VIEW_SEND_SET_ARGS, .options = VIEW_SEND_OPTIONS},
    {.name = 1719, .opcode = OP_SEND_REMOVE, .args = VIEW_BUS_REMOVE_SEND_ARGS},
    {.name = 1742, .opcode = OP_SEND_REMOVE, .args = VIEW_VOICE_REMOVE_SEND_ARGS},
    {.name = 1767,
     .opcode = OP_SEND_REMOVE,
     .args = VIEW_SEND_REMOVE_ARGS,
     .options = VIEW_SEND_REMOVE_OPTIONS},
    {.name = 1786,
     .opcode = OP_EFFECT_ADD,
     .args = VIEW_BUS_ADD_EFFECT_ARGS,
     .options = VIEW_EFFECT_OPTIONS},
    {.name = 1808,
     .opcode = OP_EFFECT_ADD,
     .args = VIEW_VOICE_ADD_EFFECT_ARGS,
     .options = VIEW_EFFECT_OPTIONS},
    {.name = 1832,
     .opcode = OP_EFFECT_SET,
     .args = VIEW_EFFECT_SET_ARGS,
     .options = VIEW_EFFECT_CHANGES},
    {.name = 1850, .opcode = OP_EFFECT_SET, .args = VIEW_EFFECT_SET_ENABLED_ARGS},
    {.name = 1876, .opcode = OP_EFFECT_SET, .args = VIEW_EFFECT_SET_EQ_ARGS},
    {.name = 1897, .opcode = OP_EFFECT_SET, .args = VIEW_EFFECT_SET_COMPRESSOR_ARGS},
    {.name = 1926, .opcode = OP_EFFECT_SET, .args = VIEW_EFFECT_SET_LIMITER_ARGS},
    {.name = 1952, .opcode = OP_EFFECT_SET, .args = VIEW_EFFECT_SET_CONVOLVER_ARGS},
    {.name = 1980, .opcode = OP_EFFECT_SET, .args = VIEW_EFFECT_SET_REVERB_ARGS},
    {.name = 2005, .opcode = OP_EFFECT_SET, .args = VIEW_EFFECT_SET_ANALYZER_ARGS},
    {.name = 2032, .opcode = OP_EFFECT_REMOVE, .args = VIEW_EFFECT_REMOVE_ARGS},
    {.name = 2053,
     .opcode = OP_EFFECT_GET,
     .args = VIEW_EFFECT_GET_ARGS,
     .result = VIEW_EFFECT_GET_RESULT},
    {.name = 2071,
     .opcode = OP_EFFECT_RESPONSE,
     .args = VIEW_EFFECT_RESPONSE_ARGS,
     .options = VIEW_EFFECT_RESPONSE_OPTIONS,
     .result = VIEW_EFFECT_RESPONSE_RESULT},
    {.name = 2094,
     .opcode = OP_EFFECT_LIST,
     .args = VIEW_BUS_LIST_EFFECTS_ARGS,
     .result = VIEW_EFFECT_LIST_RESULT},
    {.name = 2118,
     .opcode = OP_EFFECT_LIST,
     .args = VIEW_VOICE_LIST_EFFECTS_ARGS,
     .result = VIEW_EFFECT_LIST_RESULT},
    {.name = 2144,
     .opcode = OP_EFFECT_DESCRIBE,
     .args = VIEW_EFFECT_DESCRIBE_ARGS,
     .result = VIEW_EFFECT_DESCRIBE_RESULT},
    {.name = 2167, .opcode = OP_EFFECT_FIND, .args = VIEW_EFFECT_FIND_ARGS},
    {.name = 2186, .opcode = OP_SNAPSHOT_CREATE, .options = VIEW_SNAPSHOT_OPTIONS},
    {.name = 2209, .opcode = OP_SNAPSHOT_SET, .args = VIEW_SNAPSHOT_SET_ARGS},
    {.name = 2229, .opcode = OP_SNAPSHOT_REMOVE, .args = VIEW_SNAPSHOT_REMOVE_ARGS},
    {.name = 2252, .opcode = OP_SNAPSHOT_FIND, .args = VIEW_SNAPSHOT_FIND_ARGS},
    {.name = 2273, .opcode = OP_METER_ADD, .options = VIEW_METER_OPTIONS},
    {.name = 2290,
     .opcode = OP_METER_GET,
     .args = VIEW_METER_GET_ARGS,
     .result = VIEW_METER_GET_RESULT},
    {.name = 2307, .opcode = OP_METER_REMOVE, .args = VIEW_METER_REMOVE_ARGS},
    {.name = 2327, .opcode = OP_OBSTACLE_SET, .args = VIEW_OBSTACLE_MOVE_ARGS},
    {.name = 2348, .opcode = OP_OBSTACLE_SET, .args = VIEW_OBSTACLE_SET_TRANSMISSION_ARGS},
    {.name = 2381,
     .opcode = OP_OBSTACLE_SET,
     .args = VIEW_OBSTACLE_SET_ARGS,
     .options = VIEW_OBSTACLE_CHANGES},
    {.name = 2401, .opcode = OP_OBSTACLE_ADD, .args = VIEW_OBSTACLE_ADD_BOX_ARGS},
    {.name = 2425, .opcode = OP_OBSTACLE_ADD, .options = VIEW_OBSTACLE_OPTIONS},
    {.name = 2445, .opcode = OP_OBSTACLE_REMOVE, .args = VIEW_OBSTACLE_REMOVE_ARGS},
    {.name = 2468, .opcode = OP_ZONE_SET, .args = VIEW_ZONE_MOVE_ARGS},
    {.name = 2485, .opcode = OP_ZONE_SET, .args = VIEW_ZONE_SET_LEVEL_ARGS},
    {.name = 2507, .opcode = OP_ZONE_SET, .args = VIEW_ZONE_SET_ARGS, .options = VIEW_ZONE_CHANGES},
    {.name = 2523, .opcode = OP_ZONE_ADD, .options = VIEW_ZONE_OPTIONS},
    {.name = 2539, .opcode = OP_ZONE_REMOVE, .args = VIEW_ZONE_REMOVE_ARGS},
    {.name = 2558, .opcode = OP_HRTF_LOAD, .args = VIEW_HRTF_LOAD_ARGS},
    {.name = 2575, .opcode = OP_HRTF_LOAD, .args = VIEW_HRTF_LOAD_MEMORY_ARGS},
    {.name = 2599, .opcode = OP_BANK_LOAD, .args = VIEW_BANK_LOAD_ARGS},
    {.name = 2616,
     .opcode = OP_BANK_LOAD,
     .args = VIEW_BANK_LOAD_WITH_ARGS,
     .options = VIEW_BANK_OPTIONS},
    {.name = 2638, .opcode = OP_BANK_UNLOAD, .args = VIEW_BANK_UNLOAD_ARGS},
    {.name = 2657, .opcode = OP_EVENT_CREATE, .options = VIEW_EVENT_OPTIONS},
    {.name = 2677, .opcode = OP_EVENT_TRIGGER, .args = VIEW_EVENT_TRIGGER_ARGS},
    {.name = 2698, .opcode = OP_EVENT_TRIGGER, .args = VIEW_EVENT_TRIGGER_3D_ARGS},
    {.name = 2722,
     .opcode = OP_EVENT_TRIGGER,
     .args = VIEW_EVENT_TRIGGER_WITH_ARGS,
     .options = VIEW_EVENT_TRIGGER_OPTIONS},
    {.name = 2748, .opcode = OP_EVENT_DESTROY, .args = VIEW_EVENT_DESTROY_ARGS},
    {.name = 2769, .opcode = OP_EVENT_LIST, .result = VIEW_EVENT_LIST_RESULT},
    {.name = 2787, .opcode = OP_EVENT_SUBSCRIBE, .args = VIEW_EVENT_SUBSCRIBE_ARGS},
    {.name = 2810, .opcode = OP_EVENT_UNSUBSCRIBE, .args = VIEW_EVENT_UNSUBSCRIBE_ARGS},
    {.name = 2835, .opcode = OP_EVENT_FIND, .args = VIEW_EVENT_FIND_ARGS},
};

const char voltex__stub_names[] = "voltex_server_stats\0"
                                  "voltex_device_list\0"
                                  "voltex_device_set\0"
                                  "voltex_device_suspend\0"
                                  "voltex_device_resume\0"
                                  "voltex_device_set_volume\0"
                                  "voltex_device_set_mute\0"
                                  "voltex_device_get_volume\0"
                                  "voltex_device_fade_mute\0"
                                  "voltex_server_profile\0"
                                  "voltex_scene_open\0"
                                  "voltex_scene_open_with\0"
                                  "voltex_scene_set_volume\0"
                                  "voltex_scene_set_mute\0"
                                  "voltex_scene_fade_mute\0"
                                  "voltex_scene_close\0"
                                  "voltex_scene_list\0"
                                  "voltex_listener_set\0"
                                  "voltex_listener_set_position\0"
                                  "voltex_listener_set_orientation\0"
                                  "voltex_listener_set_rotation\0"
                                  "voltex_listener_get\0"
                                  "voltex_clip_load\0"
                                  "voltex_clip_load_with\0"
                                  "voltex_clip_load_memory\0"
                                  "voltex_clip_load_pcm\0"
                                  "voltex_clip_unload\0"
                                  "voltex_clip_get_info\0"
                                  "voltex_clip_query\0"
                                  "voltex_clip_spectrum\0"
                                  "voltex_clip_find\0"
                                  "voltex_voice_play\0"
                                  "voltex_voice_play_3d\0"
                                  "voltex_voice_set\0"
                                  "voltex_voice_set_by_clip\0"
                                  "voltex_voice_set_position\0"
                                  "voltex_voice_set_motion\0"
                                  "voltex_voice_set_occlusion\0"
                                  "voltex_voice_set_forward\0"
                                  "voltex_voice_set_volume\0"
                                  "voltex_voice_fade_volume\0"
                                  "voltex_voice_set_pitch\0"
                                  "voltex_voice_fade_pitch\0"
                                  "voltex_voice_set_pan\0"
                                  "voltex_voice_set_loop\0"
                                  "voltex_voice_set_priority\0"
                                  "voltex_voice_set_distances\0"
                                  "voltex_voice_set_value\0"
                                  "voltex_voice_set_bus\0"
                                  "voltex_voice_set_clip\0"
                                  "voltex_voice_stop\0"
                                  "voltex_voice_stop_by_clip\0"
                                  "voltex_voice_stop_all\0"
                                  "voltex_voice_pause\0"
                                  "voltex_voice_pause_by_clip\0"
                                  "voltex_voice_pause_all\0"
                                  "voltex_voice_resume\0"
                                  "voltex_voice_resume_by_clip\0"
                                  "voltex_voice_resume_all\0"
                                  "voltex_voice_seek\0"
                                  "voltex_voice_seek_by_clip\0"
                                  "voltex_voice_seek_all\0"
                                  "voltex_voice_get_status\0"
                                  "voltex_voice_query\0"
                                  "voltex_voice_open\0"
                                  "voltex_voice_explain\0"
                                  "voltex_bus_create\0"
                                  "voltex_bus_set_volume\0"
                                  "voltex_bus_set_mute\0"
                                  "voltex_bus_set_solo\0"
                                  "voltex_bus_set_paused\0"
                                  "voltex_bus_set_parent\0"
                                  "voltex_bus_set\0"
                                  "voltex_bus_remove\0"
                                  "voltex_bus_list\0"
                                  "voltex_bus_find\0"
                                  "voltex_bus_set_send\0"
                                  "voltex_voice_set_send\0"
                                  "voltex_send_set\0"
                                  "voltex_bus_remove_send\0"
                                  "voltex_voice_remove_send\0"
                                  "voltex_send_remove\0"
                                  "voltex_bus_add_effect\0"
                                  "voltex_voice_add_effect\0"
                                  "voltex_effect_set\0"
                                  "voltex_effect_set_enabled\0"
                                  "voltex_effect_set_eq\0"
                                  "voltex_effect_set_compressor\0"
                                  "voltex_effect_set_limiter\0"
                                  "voltex_effect_set_convolver\0"
                                  "voltex_effect_set_reverb\0"
                                  "voltex_effect_set_analyzer\0"
                                  "voltex_effect_remove\0"
                                  "voltex_effect_get\0"
                                  "voltex_effect_response\0"
                                  "voltex_bus_list_effects\0"
                                  "voltex_voice_list_effects\0"
                                  "voltex_effect_describe\0"
                                  "voltex_effect_find\0"
                                  "voltex_snapshot_create\0"
                                  "voltex_snapshot_set\0"
                                  "voltex_snapshot_remove\0"
                                  "voltex_snapshot_find\0"
                                  "voltex_meter_add\0"
                                  "voltex_meter_get\0"
                                  "voltex_meter_remove\0"
                                  "voltex_obstacle_move\0"
                                  "voltex_obstacle_set_transmission\0"
                                  "voltex_obstacle_set\0"
                                  "voltex_obstacle_add_box\0"
                                  "voltex_obstacle_add\0"
                                  "voltex_obstacle_remove\0"
                                  "voltex_zone_move\0"
                                  "voltex_zone_set_level\0"
                                  "voltex_zone_set\0"
                                  "voltex_zone_add\0"
                                  "voltex_zone_remove\0"
                                  "voltex_hrtf_load\0"
                                  "voltex_hrtf_load_memory\0"
                                  "voltex_bank_load\0"
                                  "voltex_bank_load_with\0"
                                  "voltex_bank_unload\0"
                                  "voltex_event_create\0"
                                  "voltex_event_trigger\0"
                                  "voltex_event_trigger_3d\0"
                                  "voltex_event_trigger_with\0"
                                  "voltex_event_destroy\0"
                                  "voltex_event_list\0"
                                  "voltex_event_subscribe\0"
                                  "voltex_event_unsubscribe\0"
                                  "voltex_event_find\0";

voltex_scene_options voltex_scene_options_defaults(void)
{
    return scene_options_defaults;
}

voltex_listener_options voltex_listener_options_defaults(void)
{
    return listener_options_defaults;
}

voltex_clip_options voltex_clip_options_defaults(void)
{
    return clip_options_defaults;
}

voltex_clip_spectrum_options voltex_clip_spectrum_options_defaults(void)
{
    return clip_spectrum_options_defaults;
}

voltex_curve_point_options voltex_curve_point_options_defaults(void)
{
    return curve_point_options_defaults;
}

voltex_voice_options voltex_voice_options_defaults(void)
{
    return voice_options_defaults;
}

voltex_voice_changes voltex_voice_changes_defaults(void)
{
    return voice_changes_defaults;
}

voltex_live_options voltex_live_options_defaults(void)
{
    return live_options_defaults;
}

voltex_bus_options voltex_bus_options_defaults(void)
{
    return bus_options_defaults;
}

voltex_bus_changes voltex_bus_changes_defaults(void)
{
    return bus_changes_defaults;
}

voltex_send_options voltex_send_options_defaults(void)
{
    return send_options_defaults;
}

voltex_send_remove_options voltex_send_remove_options_defaults(void)
{
    return send_remove_options_defaults;
}

voltex_eq_band_options voltex_eq_band_options_defaults(void)
{
    return eq_band_options_defaults;
}

voltex_eq_settings_options voltex_eq_settings_options_defaults(void)
{
    return eq_settings_options_defaults;
}

voltex_compressor_settings_options voltex_compressor_settings_options_defaults(void)
{
    return compressor_settings_options_defaults;
}

voltex_limiter_settings_options voltex_limiter_settings_options_defaults(void)
{
    return limiter_settings_options_defaults;
}

voltex_convolver_settings_options voltex_convolver_settings_options_defaults(void)
{
    return convolver_settings_options_defaults;
}

voltex_reverb_settings_options voltex_reverb_settings_options_defaults(void)
{
    return reverb_settings_options_defaults;
}

voltex_analyzer_settings_options voltex_analyzer_settings_options_defaults(void)
{
    return analyzer_settings_options_defaults;
}

voltex_effect_options voltex_effect_options_defaults(void)
{
    return effect_options_defaults;
}

voltex_effect_changes voltex_effect_changes_defaults(void)
{
    return effect_changes_defaults;
}

voltex_effect_response_options voltex_effect_response_options_defaults(void)
{
    return effect_response_options_defaults;
}

voltex_bus_value_options voltex_bus_value_options_defaults(void)
{
    return bus_value_options_defaults;
}

voltex_effect_value_options voltex_effect_value_options_defaults(void)
{
    return effect_value_options_defaults;
}

voltex_snapshot_options voltex_snapshot_options_defaults(void)
{
    return snapshot_options_defaults;
}

voltex_meter_options voltex_meter_options_defaults(void)
{
    return meter_options_defaults;
}

voltex_obstacle_changes voltex_obstacle_changes_defaults(void)
{
    return obstacle_changes_defaults;
}

voltex_obstacle_options voltex_obstacle_options_defaults(void)
{
    return obstacle_options_defaults;
}

voltex_zone_changes voltex_zone_changes_defaults(void)
{
    return zone_changes_defaults;
}

voltex_zone_options voltex_zone_options_defaults(void)
{
    return zone_options_defaults;
}

voltex_bank_options voltex_bank_options_defaults(void)
{
    return bank_options_defaults;
}

voltex_event_clip_options voltex_event_clip_options_defaults(void)
{
    return event_clip_options_defaults;
}

voltex_value_point_options voltex_value_point_options_defaults(void)
{
    return value_point_options_defaults;
}

voltex_event_options voltex_event_options_defaults(void)
{
    return event_options_defaults;
}

voltex_event_trigger_options voltex_event_trigger_options_defaults(void)
{
    return event_trigger_options_defaults;
}

voltex_eq_settings_options voltex_eq_settings_to_options(const voltex_eq_settings *settings)
{
    voltex_eq_settings_options options = eq_settings_options_defaults;
    options.bands = (const voltex_eq_band_options *)settings->bands;
    options.bands_count = settings->bands_count;
    return options;
}

voltex_compressor_settings_options
voltex_compressor_settings_to_options(const voltex_compressor_settings *settings)
{
    voltex_compressor_settings_options options = compressor_settings_options_defaults;
    options.threshold_db = settings->threshold_db;
    options.ratio = settings->ratio;
    options.attack_ms = settings->attack_ms;
    options.release_ms = settings->release_ms;
    options.knee_db = settings->knee_db;
    options.makeup_db = settings->makeup_db;
    options.sidechain = settings->sidechain;
    return options;
}

voltex_limiter_settings_options
voltex_limiter_settings_to_options(const voltex_limiter_settings *settings)
{
    voltex_limiter_settings_options options = limiter_settings_options_defaults;
    options.ceiling_db = settings->ceiling_db;
    options.release_ms = settings->release_ms;
    return options;
}

voltex_convolver_settings_options
voltex_convolver_settings_to_options(const voltex_convolver_settings *settings)
{
    voltex_convolver_settings_options options = convolver_settings_options_defaults;
    options.clip = settings->clip;
    options.wet = settings->wet;
    options.dry = settings->dry;
    options.samples = settings->samples;
    options.samples_count = settings->samples_count;
    options.magnitudes = settings->magnitudes;
    options.magnitudes_count = settings->magnitudes_count;
    options.phases = settings->phases;
    options.phases_count = settings->phases_count;
    options.cascade = settings->cascade;
    return options;
}

voltex_reverb_settings_options
voltex_reverb_settings_to_options(const voltex_reverb_settings *settings)
{
    voltex_reverb_settings_options options = reverb_settings_options_defaults;
    options.time = settings->time;
    options.decay = settings->decay;
    options.pre_delay_ms = settings->pre_delay_ms;
    options.damping = settings->damping;
    options.wet = settings->wet;
    options.dry = settings->dry;
    if (settings->preset)
        options.preset = settings->preset;
    return options;
}

voltex_analyzer_settings_options
voltex_analyzer_settings_to_options(const voltex_analyzer_settings *settings)
{
    voltex_analyzer_settings_options options = analyzer_settings_options_defaults;
    options.size = settings->size;
    return options;
}

void voltex_devices_free(voltex_devices *value)
{
    free(value->devices);
    memset(value, 0, sizeof *value);
}

void voltex_scene_list_result_free(voltex_scene_list_result *value)
{
    free(value->scenes);
    memset(value, 0, sizeof *value);
}

void voltex_clip_spectrum_result_free(voltex_clip_spectrum_result *value)
{
    free(value->magnitudes);
    free(value->phases);
    memset(value, 0, sizeof *value);
}

void voltex_voice_explanation_free(voltex_voice_explanation *value)
{
    free(value->buses);
    memset(value, 0, sizeof *value);
}

void voltex_bus_info_free(voltex_bus_info *value)
{
    free(value->sends);
    memset(value, 0, sizeof *value);
}

void voltex_bus_list_result_free(voltex_bus_list_result *value)
{
    for (size_t i = 0; i < value->buses_count; i++)
        voltex_bus_info_free(&value->buses[i]);
    free(value->buses);
    memset(value, 0, sizeof *value);
}

void voltex_eq_settings_free(voltex_eq_settings *value)
{
    free(value->bands);
    memset(value, 0, sizeof *value);
}

void voltex_convolver_settings_free(voltex_convolver_settings *value)
{
    free(value->samples);
    free(value->magnitudes);
    free(value->phases);
    memset(value, 0, sizeof *value);
}

void voltex_effect_get_result_free(voltex_effect_get_result *value)
{
    free(value->settings);
    voltex_eq_settings_free(&value->eq);
    voltex_convolver_settings_free(&value->convolver);
    free(value->magnitudes);
    free(value->phases);
    memset(value, 0, sizeof *value);
}

void voltex_effect_response_result_free(voltex_effect_response_result *value)
{
    free(value->samples);
    memset(value, 0, sizeof *value);
}

void voltex_effect_list_result_free(voltex_effect_list_result *value)
{
    free(value->effects);
    memset(value, 0, sizeof *value);
}

void voltex_effect_describe_result_free(voltex_effect_describe_result *value)
{
    free(value->settings);
    memset(value, 0, sizeof *value);
}

void voltex_meter_get_result_free(voltex_meter_get_result *value)
{
    free(value->peaks);
    free(value->energies);
    memset(value, 0, sizeof *value);
}

void voltex_event_list_result_free(voltex_event_list_result *value)
{
    free(value->events);
    memset(value, 0, sizeof *value);
}

bool voltex_server_stats(voltex_client *client, voltex_stats *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_SERVER_STATS, NULL, NULL, result, error);
}

bool voltex_device_list(voltex_client *client, voltex_devices *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_DEVICE_LIST, NULL, NULL, result, error);
}

void voltex_device_set(voltex_client *client, const char *device)
{
    voltex__stub_send(client, STUB_DEVICE_SET, &(voltex_device_set_args){device}, NULL);
}

void voltex_device_suspend(voltex_client *client)
{
    voltex__stub_send(client, STUB_DEVICE_SUSPEND, NULL, NULL);
}

void voltex_device_resume(voltex_client *client)
{
    voltex__stub_send(client, STUB_DEVICE_RESUME, NULL, NULL);
}

void voltex_device_set_volume(voltex_client *client, float volume, float fade)
{
    voltex__stub_send(client, STUB_DEVICE_SET_VOLUME,
                      &(voltex_device_set_volume_args){volume, fade}, NULL);
}

void voltex_device_set_mute(voltex_client *client, bool mute)
{
    voltex__stub_send(client, STUB_DEVICE_SET_MUTE, &(voltex_device_set_mute_args){mute}, NULL);
}

bool voltex_device_get_volume(voltex_client *client, voltex_device_volume *result,
                              voltex_error *error)
{
    return voltex__stub_query(client, STUB_DEVICE_GET_VOLUME, NULL, NULL, result, error);
}

void voltex_device_fade_mute(voltex_client *client, bool mute, float fade)
{
    voltex__stub_send(client, STUB_DEVICE_FADE_MUTE, &(voltex_device_fade_mute_args){mute, fade},
                      NULL);
}

bool voltex_server_profile(voltex_client *client, voltex_server_profile_result *result,
                           voltex_error *error)
{
    return voltex__stub_query(client, STUB_SERVER_PROFILE, NULL, NULL, result, error);
}

void voltex_scene_open(voltex_client *client, const char *scene, bool keep)
{
    voltex__stub_send(client, STUB_SCENE_OPEN, &(voltex_scene_open_args){scene, keep}, NULL);
}

void voltex_scene_open_with(voltex_client *client, const char *scene,
                            const voltex_scene_options *options)
{
    voltex__stub_send(client, STUB_SCENE_OPEN_WITH, &(voltex_scene_open_with_args){scene}, options);
}

void voltex_scene_set_volume(voltex_client *client, float volume, float fade)
{
    voltex__stub_send(client, STUB_SCENE_SET_VOLUME, &(voltex_scene_set_volume_args){volume, fade},
                      NULL);
}

void voltex_scene_set_mute(voltex_client *client, bool mute)
{
    voltex__stub_send(client, STUB_SCENE_SET_MUTE, &(voltex_scene_set_mute_args){mute}, NULL);
}

void voltex_scene_fade_mute(voltex_client *client, bool mute, float fade)
{
    voltex__stub_send(client, STUB_SCENE_FADE_MUTE, &(voltex_scene_fade_mute_args){mute, fade},
                      NULL);
}

void voltex_scene_close(voltex_client *client)
{
    voltex__stub_send(client, STUB_SCENE_CLOSE, NULL, NULL);
}

bool voltex_scene_list(voltex_client *client, voltex_scene_list_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_SCENE_LIST, NULL, NULL, result, error);
}

void voltex_listener_set(voltex_client *client, const voltex_listener_options *options)
{
    voltex__stub_send(client, STUB_LISTENER_SET, NULL, options);
}

void voltex_listener_set_position(voltex_client *client, voltex_vec3 position)
{
    voltex__stub_send(client, STUB_LISTENER_SET_POSITION,
                      &(voltex_listener_set_position_args){position}, NULL);
}

void voltex_listener_set_orientation(voltex_client *client, voltex_vec3 forward, voltex_vec3 up)
{
    voltex__stub_send(client, STUB_LISTENER_SET_ORIENTATION,
                      &(voltex_listener_set_orientation_args){forward, up}, NULL);
}

void voltex_listener_set_rotation(voltex_client *client, voltex_quat rotation)
{
    voltex__stub_send(client, STUB_LISTENER_SET_ROTATION,
                      &(voltex_listener_set_rotation_args){rotation}, NULL);
}

bool voltex_listener_get(voltex_client *client, voltex_listener_get_result *result,
                         voltex_error *error)
{
    return voltex__stub_query(client, STUB_LISTENER_GET, NULL, NULL, result, error);
}

voltex_clip voltex_clip_load(voltex_client *client, const char *path)
{
    return (voltex_clip){voltex__stub_upload_file(client, STUB_CLIP_LOAD, NULL, NULL, path)};
}

voltex_clip voltex_clip_load_with(voltex_client *client, const char *path,
                                  const voltex_clip_options *options)
{
    return (voltex_clip){
        voltex__stub_upload_file(client, STUB_CLIP_LOAD_WITH, NULL, options, path)};
}

voltex_clip voltex_clip_load_memory(voltex_client *client, const void *data, size_t data_size,
                                    const voltex_clip_options *options)
{
    return (voltex_clip){
        voltex__stub_upload_memory(client, STUB_CLIP_LOAD_MEMORY, NULL, options, data, data_size)};
}

voltex_clip voltex_clip_load_pcm(voltex_client *client, const void *data, size_t data_size,
                                 voltex_sample_format format, int64_t rate, int64_t channels,
                                 const voltex_clip_options *options)
{
    return (voltex_clip){voltex__stub_upload_memory(
        client, STUB_CLIP_LOAD_PCM, &(voltex_clip_load_pcm_args){format, rate, channels}, options,
        data, data_size)};
}

void voltex_clip_unload(voltex_client *client, voltex_clip clip)
{
    voltex__stub_send(client, STUB_CLIP_UNLOAD, &(voltex_clip_unload_args){clip}, NULL);
}

voltex_clip_info voltex_clip_get_info(voltex_client *client, voltex_clip clip)
{
    voltex_clip_info result;
    voltex__stub_read_cache(client, STUB_CLIP_GET_INFO, clip.id, &result);
    return result;
}

bool voltex_clip_query(voltex_client *client, voltex_clip clip, voltex_clip_info *result,
                       voltex_error *error)
{
    return voltex__stub_query(client, STUB_CLIP_QUERY, &(voltex_clip_query_args){clip}, NULL,
                              result, error);
}

bool voltex_clip_spectrum(voltex_client *client, voltex_clip clip,
                          const voltex_clip_spectrum_options *options,
                          voltex_clip_spectrum_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_CLIP_SPECTRUM, &(voltex_clip_spectrum_args){clip},
                              options, result, error);
}

voltex_clip voltex_clip_find(voltex_client *client, const char *called)
{
    return (voltex_clip){voltex__stub_find_name(client, STUB_CLIP_FIND,
                                                &(voltex_clip_find_args){called}, NULL, called)};
}

voltex_voice voltex_voice_play(voltex_client *client, voltex_clip clip,
                               const voltex_voice_options *options)
{
    return (voltex_voice){
        voltex__stub_send(client, STUB_VOICE_PLAY, &(voltex_voice_play_args){clip}, options)};
}

voltex_voice voltex_voice_play_3d(voltex_client *client, voltex_clip clip, voltex_vec3 position,
                                  const voltex_voice_options *options)
{
    return (voltex_voice){voltex__stub_send(client, STUB_VOICE_PLAY_3D,
                                            &(voltex_voice_play_3d_args){clip, position}, options)};
}

void voltex_voice_set(voltex_client *client, voltex_voice voice,
                      const voltex_voice_changes *options)
{
    voltex__stub_send(client, STUB_VOICE_SET, &(voltex_voice_set_args){voice}, options);
}

void voltex_voice_set_by_clip(voltex_client *client, voltex_clip clip,
                              const voltex_voice_changes *options)
{
    voltex__stub_send(client, STUB_VOICE_SET_BY_CLIP, &(voltex_voice_set_by_clip_args){clip},
                      options);
}

void voltex_voice_set_position(voltex_client *client, voltex_voice voice, voltex_vec3 position)
{
    static const uint8_t pattern[53] = {[0] = 53, [4] = 65, [12] = 9, [29] = 20, [33] = 64};
    bool is_valid = voice.id && position.x >= -1000000000.0F && position.x <= 1000000000.0F &&
                    position.y >= -1000000000.0F && position.y <= 1000000000.0F &&
                    position.z >= -1000000000.0F && position.z <= 1000000000.0F;
    uint8_t *frame = is_valid ? voltex__command_begin_frame(client, pattern, sizeof pattern) : NULL;
    if (frame) {
        memcpy(frame + 20, &voice, sizeof voice);
        memcpy(frame + 41, &position, sizeof position);
        voltex__command_end_frame(client);
        return;
    }
    voltex__stub_send(client, STUB_VOICE_SET_POSITION,
                      &(voltex_voice_set_position_args){voice, position}, NULL);
}

void voltex_voice_set_motion(voltex_client *client, voltex_voice voice, voltex_vec3 position,
                             voltex_vec3 velocity)
{
    static const uint8_t pattern[65] = {[0] = 65,  [4] = 65,  [12] = 9,
                                        [29] = 32, [33] = 64, [34] = 4};
    bool is_valid = voice.id && position.x >= -1000000000.0F && position.x <= 1000000000.0F &&
                    position.y >= -1000000000.0F && position.y <= 1000000000.0F &&
                    position.z >= -1000000000.0F && position.z <= 1000000000.0F &&
                    velocity.x >= -1000000000.0F && velocity.x <= 1000000000.0F &&
                    velocity.y >= -1000000000.0F && velocity.y <= 1000000000.0F &&
                    velocity.z >= -1000000000.0F && velocity.z <= 1000000000.0F;
    uint8_t *frame = is_valid ? voltex__command_begin_frame(client, pattern, sizeof pattern) : NULL;
    if (frame) {
        memcpy(frame + 20, &voice, sizeof voice);
        memcpy(frame + 41, &position, sizeof position);
        memcpy(frame + 53, &velocity, sizeof velocity);
        voltex__command_end_frame(client);
        return;
    }
    voltex__stub_send(client, STUB_VOICE_SET_MOTION,
                      &(voltex_voice_set_motion_args){voice, position, velocity}, NULL);
}

void voltex_voice_set_occlusion(voltex_client *client, voltex_voice voice, float occlusion,
                                float obstruction)
{
    voltex__stub_send(client, STUB_VOICE_SET_OCCLUSION,
                      &(voltex_voice_set_occlusion_args){voice, occlusion, obstruction}, NULL);
}

void voltex_voice_set_forward(voltex_client *client, voltex_voice voice, voltex_vec3 forward)
{
    voltex__stub_send(client, STUB_VOICE_SET_FORWARD,
                      &(voltex_voice_set_forward_args){voice, forward}, NULL);
}

void voltex_voice_set_volume(voltex_client *client, voltex_voice voice, float volume)
{
    static const uint8_t pattern[45] = {[0] = 45, [4] = 65, [12] = 9, [29] = 12, [33] = 1};
    bool is_valid = voice.id && volume >= 0.0F && volume <= 100.0F;
    uint8_t *frame = is_valid ? voltex__command_begin_frame(client, pattern, sizeof pattern) : NULL;
    if (frame) {
        memcpy(frame + 20, &voice, sizeof voice);
        memcpy(frame + 41, &volume, sizeof volume);
        voltex__command_end_frame(client);
        return;
    }
    voltex__stub_send(client, STUB_VOICE_SET_VOLUME, &(voltex_voice_set_volume_args){voice, volume},
                      NULL);
}

void voltex_voice_fade_volume(voltex_client *client, voltex_voice voice, float volume, float fade)
{
    voltex__stub_send(client, STUB_VOICE_FADE_VOLUME,
                      &(voltex_voice_fade_volume_args){voice, volume, fade}, NULL);
}

void voltex_voice_set_pitch(voltex_client *client, voltex_voice voice, float pitch)
{
    static const uint8_t pattern[45] = {[0] = 45, [4] = 65, [12] = 9, [29] = 12, [33] = 2};
    bool is_valid = voice.id && pitch >= 0.01F && pitch <= 16.0F;
    uint8_t *frame = is_valid ? voltex__command_begin_frame(client, pattern, sizeof pattern) : NULL;
    if (frame) {
        memcpy(frame + 20, &voice, sizeof voice);
        memcpy(frame + 41, &pitch, sizeof pitch);
        voltex__command_end_frame(client);
        return;
    }
    voltex__stub_send(client, STUB_VOICE_SET_PITCH, &(voltex_voice_set_pitch_args){voice, pitch},
                      NULL);
}

void voltex_voice_fade_pitch(voltex_client *client, voltex_voice voice, float pitch, float fade)
{
    voltex__stub_send(client, STUB_VOICE_FADE_PITCH,
                      &(voltex_voice_fade_pitch_args){voice, pitch, fade}, NULL);
}

void voltex_voice_set_pan(voltex_client *client, voltex_voice voice, float pan)
{
    voltex__stub_send(client, STUB_VOICE_SET_PAN, &(voltex_voice_set_pan_args){voice, pan}, NULL);
}

void voltex_voice_set_loop(voltex_client *client, voltex_voice voice, bool loop)
{
    voltex__stub_send(client, STUB_VOICE_SET_LOOP, &(voltex_voice_set_loop_args){voice, loop},
                      NULL);
}

void voltex_voice_set_priority(voltex_client *client, voltex_voice voice, int64_t priority)
{
    voltex__stub_send(client, STUB_VOICE_SET_PRIORITY,
                      &(voltex_voice_set_priority_args){voice, priority}, NULL);
}

void voltex_voice_set_distances(voltex_client *client, voltex_voice voice, float min_distance,
                                float max_distance)
{
    voltex__stub_send(client, STUB_VOICE_SET_DISTANCES,
                      &(voltex_voice_set_distances_args){voice, min_distance, max_distance}, NULL);
}

void voltex_voice_set_value(voltex_client *client, voltex_voice voice, float value)
{
    voltex__stub_send(client, STUB_VOICE_SET_VALUE, &(voltex_voice_set_value_args){voice, value},
                      NULL);
}

void voltex_voice_set_bus(voltex_client *client, voltex_voice voice, voltex_bus bus)
{
    voltex__stub_send(client, STUB_VOICE_SET_BUS, &(voltex_voice_set_bus_args){voice, bus}, NULL);
}

void voltex_voice_set_clip(voltex_client *client, voltex_voice voice, voltex_clip clip)
{
    voltex__stub_send(client, STUB_VOICE_SET_CLIP, &(voltex_voice_set_clip_args){voice, clip},
                      NULL);
}

void voltex_voice_stop(voltex_client *client, voltex_voice voice, float fade)
{
    voltex__stub_send(client, STUB_VOICE_STOP, &(voltex_voice_stop_args){voice, fade}, NULL);
}

void voltex_voice_stop_by_clip(voltex_client *client, voltex_clip clip, float fade)
{
    voltex__stub_send(client, STUB_VOICE_STOP_BY_CLIP,
                      &(voltex_voice_stop_by_clip_args){clip, fade}, NULL);
}

void voltex_voice_stop_all(voltex_client *client, float fade)
{
    voltex__stub_send(client, STUB_VOICE_STOP_ALL, &(voltex_voice_stop_all_args){fade, true}, NULL);
}

void voltex_voice_pause(voltex_client *client, voltex_voice voice)
{
    voltex__stub_send(client, STUB_VOICE_PAUSE, &(voltex_voice_pause_args){voice}, NULL);
}

void voltex_voice_pause_by_clip(voltex_client *client, voltex_clip clip)
{
    voltex__stub_send(client, STUB_VOICE_PAUSE_BY_CLIP, &(voltex_voice_pause_by_clip_args){clip},
                      NULL);
}

void voltex_voice_pause_all(voltex_client *client)
{
    voltex__stub_send(client, STUB_VOICE_PAUSE_ALL, &(voltex_voice_pause_all_args){true}, NULL);
}

void voltex_voice_resume(voltex_client *client, voltex_voice voice)
{
    voltex__stub_send(client, STUB_VOICE_RESUME, &(voltex_voice_resume_args){voice}, NULL);
}

void voltex_voice_resume_by_clip(voltex_client *client, voltex_clip clip)
{
    voltex__stub_send(client, STUB_VOICE_RESUME_BY_CLIP, &(voltex_voice_resume_by_clip_args){clip},
                      NULL);
}

void voltex_voice_resume_all(voltex_client *client)
{
    voltex__stub_send(client, STUB_VOICE_RESUME_ALL, &(voltex_voice_resume_all_args){true}, NULL);
}

void voltex_voice_seek(voltex_client *client, voltex_voice voice, double seconds)
{
    voltex__stub_send(client, STUB_VOICE_SEEK, &(voltex_voice_seek_args){voice, seconds}, NULL);
}

void voltex_voice_seek_by_clip(voltex_client *client, voltex_clip clip, double seconds)
{
    voltex__stub_send(client, STUB_VOICE_SEEK_BY_CLIP,
                      &(voltex_voice_seek_by_clip_args){clip, seconds}, NULL);
}

void voltex_voice_seek_all(voltex_client *client, double seconds)
{
    voltex__stub_send(client, STUB_VOICE_SEEK_ALL, &(voltex_voice_seek_all_args){seconds, true},
                      NULL);
}

voltex_voice_status voltex_voice_get_status(voltex_client *client, voltex_voice voice)
{
    voltex_voice_status result;
    voltex__stub_read_cache(client, STUB_VOICE_GET_STATUS, voice.id, &result);
    return result;
}

bool voltex_voice_query(voltex_client *client, voltex_voice voice, voltex_voice_status *result,
                        voltex_error *error)
{
    return voltex__stub_query(client, STUB_VOICE_QUERY, &(voltex_voice_query_args){voice}, NULL,
                              result, error);
}

voltex_voice voltex_voice_open(voltex_client *client, voltex_sample_format format, int64_t rate,
                               int64_t channels, const voltex_live_options *options)
{
    return (voltex_voice){voltex__stub_send(
        client, STUB_VOICE_OPEN, &(voltex_voice_open_args){format, rate, channels}, options)};
}

bool voltex_voice_explain(voltex_client *client, voltex_voice voice,
                          voltex_voice_explanation *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_VOICE_EXPLAIN, &(voltex_voice_explain_args){voice}, NULL,
                              result, error);
}

voltex_bus voltex_bus_create(voltex_client *client, const voltex_bus_options *options)
{
    return (voltex_bus){voltex__stub_send(client, STUB_BUS_CREATE, NULL, options)};
}

void voltex_bus_set_volume(voltex_client *client, voltex_bus bus, float volume, float fade)
{
    voltex__stub_send(client, STUB_BUS_SET_VOLUME, &(voltex_bus_set_volume_args){bus, volume, fade},
                      NULL);
}

void voltex_bus_set_mute(voltex_client *client, voltex_bus bus, bool mute)
{
    voltex__stub_send(client, STUB_BUS_SET_MUTE, &(voltex_bus_set_mute_args){bus, mute}, NULL);
}

void voltex_bus_set_solo(voltex_client *client, voltex_bus bus, bool solo)
{
    voltex__stub_send(client, STUB_BUS_SET_SOLO, &(voltex_bus_set_solo_args){bus, solo}, NULL);
}

void voltex_bus_set_paused(voltex_client *client, voltex_bus bus, bool paused)
{
    voltex__stub_send(client, STUB_BUS_SET_PAUSED, &(voltex_bus_set_paused_args){bus, paused},
                      NULL);
}

void voltex_bus_set_parent(voltex_client *client, voltex_bus bus, voltex_bus parent)
{
    voltex__stub_send(client, STUB_BUS_SET_PARENT, &(voltex_bus_set_parent_args){bus, parent},
                      NULL);
}

void voltex_bus_set(voltex_client *client, voltex_bus bus, const voltex_bus_changes *options)
{
    voltex__stub_send(client, STUB_BUS_SET, &(voltex_bus_set_args){bus}, options);
}

void voltex_bus_remove(voltex_client *client, voltex_bus bus)
{
    voltex__stub_send(client, STUB_BUS_REMOVE, &(voltex_bus_remove_args){bus}, NULL);
}

bool voltex_bus_list(voltex_client *client, voltex_bus_list_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_BUS_LIST, NULL, NULL, result, error);
}

voltex_bus voltex_bus_find(voltex_client *client, const char *called)
{
    return (voltex_bus){voltex__stub_find_name(client, STUB_BUS_FIND,
                                               &(voltex_bus_find_args){called}, NULL, called)};
}

void voltex_bus_set_send(voltex_client *client, voltex_bus bus, voltex_bus to, float volume,
                         bool pre_fader, float fade)
{
    voltex__stub_send(client, STUB_BUS_SET_SEND,
                      &(voltex_bus_set_send_args){bus, to, volume, pre_fader, fade}, NULL);
}

void voltex_voice_set_send(voltex_client *client, voltex_voice voice, voltex_bus to, float volume,
                           float fade)
{
    voltex__stub_send(client, STUB_VOICE_SET_SEND,
                      &(voltex_voice_set_send_args){voice, to, volume, fade}, NULL);
}

void voltex_send_set(voltex_client *client, voltex_bus to, float volume,
                     const voltex_send_options *options)
{
    voltex__stub_send(client, STUB_SEND_SET, &(voltex_send_set_args){to, volume}, options);
}

void voltex_bus_remove_send(voltex_client *client, voltex_bus bus, voltex_bus to)
{
    voltex__stub_send(client, STUB_BUS_REMOVE_SEND, &(voltex_bus_remove_send_args){bus, to}, NULL);
}

void voltex_voice_remove_send(voltex_client *client, voltex_voice voice, voltex_bus to)
{
    voltex__stub_send(client, STUB_VOICE_REMOVE_SEND, &(voltex_voice_remove_send_args){voice, to},
                      NULL);
}

void voltex_send_remove(voltex_client *client, voltex_bus to,
                        const voltex_send_remove_options *options)
{
    voltex__stub_send(client, STUB_SEND_REMOVE, &(voltex_send_remove_args){to}, options);
}

voltex_effect voltex_bus_add_effect(voltex_client *client, voltex_bus bus, const char *type,
                                    const voltex_effect_options *options)
{
    return (voltex_effect){voltex__stub_send(client, STUB_BUS_ADD_EFFECT,
                                             &(voltex_bus_add_effect_args){bus, type}, options)};
}

voltex_effect voltex_voice_add_effect(voltex_client *client, voltex_voice voice, const char *type,
                                      const voltex_effect_options *options)
{
    return (voltex_effect){voltex__stub_send(
        client, STUB_VOICE_ADD_EFFECT, &(voltex_voice_add_effect_args){voice, type}, options)};
}

void voltex_effect_set(voltex_client *client, voltex_effect effect,
                       const voltex_effect_changes *options)
{
    voltex__stub_send(client, STUB_EFFECT_SET, &(voltex_effect_set_args){effect}, options);
}

void voltex_effect_set_enabled(voltex_client *client, voltex_effect effect, bool enabled,
                               float fade)
{
    voltex__stub_send(client, STUB_EFFECT_SET_ENABLED,
                      &(voltex_effect_set_enabled_args){effect, enabled, fade}, NULL);
}

void voltex_effect_set_eq(voltex_client *client, voltex_effect effect,
                          voltex_eq_settings_options eq, float fade)
{
    voltex__stub_send(client, STUB_EFFECT_SET_EQ, &(voltex_effect_set_eq_args){effect, eq, fade},
                      NULL);
}

void voltex_effect_set_compressor(voltex_client *client, voltex_effect effect,
                                  voltex_compressor_settings_options compressor, float fade)
{
    voltex__stub_send(client, STUB_EFFECT_SET_COMPRESSOR,
                      &(voltex_effect_set_compressor_args){effect, compressor, fade}, NULL);
}

void voltex_effect_set_limiter(voltex_client *client, voltex_effect effect,
                               voltex_limiter_settings_options limiter, float fade)
{
    voltex__stub_send(client, STUB_EFFECT_SET_LIMITER,
                      &(voltex_effect_set_limiter_args){effect, limiter, fade}, NULL);
}

void voltex_effect_set_convolver(voltex_client *client, voltex_effect effect,
                                 voltex_convolver_settings_options convolver, float fade)
{
    voltex__stub_send(client, STUB_EFFECT_SET_CONVOLVER,
                      &(voltex_effect_set_convolver_args){effect, convolver, fade}, NULL);
}

void voltex_effect_set_reverb(voltex_client *client, voltex_effect effect,
                              voltex_reverb_settings_options reverb, float fade)
{
    voltex__stub_send(client, STUB_EFFECT_SET_REVERB,
                      &(voltex_effect_set_reverb_args){effect, reverb, fade}, NULL);
}

void voltex_effect_set_analyzer(voltex_client *client, voltex_effect effect,
                                voltex_analyzer_settings_options analyzer)
{
    voltex__stub_send(client, STUB_EFFECT_SET_ANALYZER,
                      &(voltex_effect_set_analyzer_args){effect, analyzer}, NULL);
}

void voltex_effect_remove(voltex_client *client, voltex_effect effect)
{
    voltex__stub_send(client, STUB_EFFECT_REMOVE, &(voltex_effect_remove_args){effect}, NULL);
}

bool voltex_effect_get(voltex_client *client, voltex_effect effect,
                       voltex_effect_get_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_EFFECT_GET, &(voltex_effect_get_args){effect}, NULL,
                              result, error);
}

bool voltex_effect_response(voltex_client *client, voltex_effect effect,
                            const voltex_effect_response_options *options,
                            voltex_effect_response_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_EFFECT_RESPONSE, &(voltex_effect_response_args){effect},
                              options, result, error);
}

bool voltex_bus_list_effects(voltex_client *client, voltex_bus bus,
                             voltex_effect_list_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_BUS_LIST_EFFECTS, &(voltex_bus_list_effects_args){bus},
                              NULL, result, error);
}

bool voltex_voice_list_effects(voltex_client *client, voltex_voice voice,
                               voltex_effect_list_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_VOICE_LIST_EFFECTS,
                              &(voltex_voice_list_effects_args){voice}, NULL, result, error);
}

bool voltex_effect_describe(voltex_client *client, const char *type,
                            voltex_effect_describe_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_EFFECT_DESCRIBE, &(voltex_effect_describe_args){type},
                              NULL, result, error);
}

voltex_effect voltex_effect_find(voltex_client *client, const char *called)
{
    return (voltex_effect){voltex__stub_find_name(
        client, STUB_EFFECT_FIND, &(voltex_effect_find_args){called}, NULL, called)};
}

voltex_snapshot voltex_snapshot_create(voltex_client *client,
                                       const voltex_snapshot_options *options)
{
    return (voltex_snapshot){voltex__stub_send(client, STUB_SNAPSHOT_CREATE, NULL, options)};
}

void voltex_snapshot_set(voltex_client *client, voltex_snapshot snapshot, float weight, float fade)
{
    voltex__stub_send(client, STUB_SNAPSHOT_SET,
                      &(voltex_snapshot_set_args){snapshot, weight, fade}, NULL);
}

void voltex_snapshot_remove(voltex_client *client, voltex_snapshot snapshot, float fade)
{
    voltex__stub_send(client, STUB_SNAPSHOT_REMOVE, &(voltex_snapshot_remove_args){snapshot, fade},
                      NULL);
}

voltex_snapshot voltex_snapshot_find(voltex_client *client, const char *called)
{
    return (voltex_snapshot){voltex__stub_find_name(
        client, STUB_SNAPSHOT_FIND, &(voltex_snapshot_find_args){called}, NULL, called)};
}

voltex_meter voltex_meter_add(voltex_client *client, const voltex_meter_options *options)
{
    return (voltex_meter){voltex__stub_send(client, STUB_METER_ADD, NULL, options)};
}

bool voltex_meter_get(voltex_client *client, voltex_meter meter, voltex_meter_get_result *result,
                      voltex_error *error)
{
    return voltex__stub_query(client, STUB_METER_GET, &(voltex_meter_get_args){meter}, NULL, result,
                              error);
}

void voltex_meter_remove(voltex_client *client, voltex_meter meter)
{
    voltex__stub_send(client, STUB_METER_REMOVE, &(voltex_meter_remove_args){meter}, NULL);
}

void voltex_obstacle_move(voltex_client *client, voltex_obstacle obstacle, voltex_vec3 position,
                          voltex_quat rotation)
{
    voltex__stub_send(client, STUB_OBSTACLE_MOVE,
                      &(voltex_obstacle_move_args){obstacle, position, rotation}, NULL);
}

void voltex_obstacle_set_transmission(voltex_client *client, voltex_obstacle obstacle,
                                      float transmission)
{
    voltex__stub_send(client, STUB_OBSTACLE_SET_TRANSMISSION,
                      &(voltex_obstacle_set_transmission_args){obstacle, transmission}, NULL);
}

void voltex_obstacle_set(voltex_client *client, voltex_obstacle obstacle,
                         const voltex_obstacle_changes *options)
{
    voltex__stub_send(client, STUB_OBSTACLE_SET, &(voltex_obstacle_set_args){obstacle}, options);
}

voltex_obstacle voltex_obstacle_add_box(voltex_client *client, voltex_vec3 min, voltex_vec3 max,
                                        float transmission)
{
    return (voltex_obstacle){
        voltex__stub_send(client, STUB_OBSTACLE_ADD_BOX,
                          &(voltex_obstacle_add_box_args){min, max, transmission}, NULL)};
}

voltex_obstacle voltex_obstacle_add(voltex_client *client, const voltex_obstacle_options *options)
{
    return (voltex_obstacle){voltex__stub_send(client, STUB_OBSTACLE_ADD, NULL, options)};
}

void voltex_obstacle_remove(voltex_client *client, voltex_obstacle obstacle)
{
    voltex__stub_send(client, STUB_OBSTACLE_REMOVE, &(voltex_obstacle_remove_args){obstacle}, NULL);
}

void voltex_zone_move(voltex_client *client, voltex_zone zone, voltex_vec3 position,
                      voltex_quat rotation)
{
    voltex__stub_send(client, STUB_ZONE_MOVE, &(voltex_zone_move_args){zone, position, rotation},
                      NULL);
}

void voltex_zone_set_level(voltex_client *client, voltex_zone zone, float level)
{
    voltex__stub_send(client, STUB_ZONE_SET_LEVEL, &(voltex_zone_set_level_args){zone, level},
                      NULL);
}

void voltex_zone_set(voltex_client *client, voltex_zone zone, const voltex_zone_changes *options)
{
    voltex__stub_send(client, STUB_ZONE_SET, &(voltex_zone_set_args){zone}, options);
}

voltex_zone voltex_zone_add(voltex_client *client, const voltex_zone_options *options)
{
    return (voltex_zone){voltex__stub_send(client, STUB_ZONE_ADD, NULL, options)};
}

void voltex_zone_remove(voltex_client *client, voltex_zone zone)
{
    voltex__stub_send(client, STUB_ZONE_REMOVE, &(voltex_zone_remove_args){zone}, NULL);
}

void voltex_hrtf_load(voltex_client *client, const char *path)
{
    voltex__stub_send(client, STUB_HRTF_LOAD, &(voltex_hrtf_load_args){path}, NULL);
}

void voltex_hrtf_load_memory(voltex_client *client, const void *data, size_t data_size)
{
    voltex__stub_send(client, STUB_HRTF_LOAD_MEMORY,
                      &(voltex_hrtf_load_memory_args){data, data_size}, NULL);
}

voltex_bank voltex_bank_load(voltex_client *client, const char *path)
{
    return (voltex_bank){
        voltex__stub_send(client, STUB_BANK_LOAD, &(voltex_bank_load_args){path}, NULL)};
}

voltex_bank voltex_bank_load_with(voltex_client *client, const char *path,
                                  const voltex_bank_options *options)
{
    return (voltex_bank){voltex__stub_send(client, STUB_BANK_LOAD_WITH,
                                           &(voltex_bank_load_with_args){path}, options)};
}

void voltex_bank_unload(voltex_client *client, voltex_bank bank)
{
    voltex__stub_send(client, STUB_BANK_UNLOAD, &(voltex_bank_unload_args){bank}, NULL);
}

voltex_event voltex_event_create(voltex_client *client, const voltex_event_options *options)
{
    return (voltex_event){voltex__stub_send(client, STUB_EVENT_CREATE, NULL, options)};
}

voltex_voice voltex_event_trigger(voltex_client *client, voltex_event event, float value)
{
    return (voltex_voice){voltex__stub_send(client, STUB_EVENT_TRIGGER,
                                            &(voltex_event_trigger_args){event, value}, NULL)};
}

voltex_voice voltex_event_trigger_3d(voltex_client *client, voltex_event event, float value,
                                     voltex_vec3 position)
{
    return (voltex_voice){voltex__stub_send(client, STUB_EVENT_TRIGGER_3D,
                                            &(voltex_event_trigger_3d_args){event, value, position},
                                            NULL)};
}

voltex_voice voltex_event_trigger_with(voltex_client *client, voltex_event event,
                                       const voltex_event_trigger_options *options)
{
    return (voltex_voice){voltex__stub_send(client, STUB_EVENT_TRIGGER_WITH,
                                            &(voltex_event_trigger_with_args){event}, options)};
}

void voltex_event_destroy(voltex_client *client, voltex_event event)
{
    voltex__stub_send(client, STUB_EVENT_DESTROY, &(voltex_event_destroy_args){event}, NULL);
}

bool voltex_event_list(voltex_client *client, voltex_event_list_result *result, voltex_error *error)
{
    return voltex__stub_query(client, STUB_EVENT_LIST, NULL, NULL, result, error);
}

void voltex_event_subscribe(voltex_client *client, voltex_event event)
{
    voltex__stub_send(client, STUB_EVENT_SUBSCRIBE, &(voltex_event_subscribe_args){event}, NULL);
}

void voltex_event_unsubscribe(voltex_client *client, voltex_event event)
{
    voltex__stub_send(client, STUB_EVENT_UNSUBSCRIBE, &(voltex_event_unsubscribe_args){event},
                      NULL);
}

voltex_event voltex_event_find(voltex_client *client, const char *called)
{
    return (voltex_event){voltex__stub_find_name(client, STUB_EVENT_FIND,
                                                 &(voltex_event_find_args){called}, NULL, called)};
}
