// Written by scripts/generate from protocol/schema. Do not edit.
#ifndef VOLTEX_MESSAGES_H
#define VOLTEX_MESSAGES_H

#include "protocol/descriptor.h"

#define PROTOCOL_VERSION 1

enum {
    OP_SESSION_HELLO = 1,
    OP_SESSION_SYNC = 2,
    OP_SESSION_WATCH = 3,
    OP_ERROR = 4,
    OP_SERVER_STATS = 16,
    OP_SERVER_CLOCK = 17,
    OP_DEVICE_LIST = 18,
    OP_DEVICE_SET = 19,
    OP_DEVICE_SUSPEND = 20,
    OP_DEVICE_RESUME = 21,
    OP_DEVICE_VOLUME = 22,
    OP_SERVER_PROFILE = 23,
    OP_DEVICE_CHANGED = 24,
    OP_SCENE_OPEN = 32,
    OP_SCENE_SET = 33,
    OP_SCENE_CLOSE = 34,
    OP_SCENE_LIST = 35,
    OP_SCENE_FOLLOW = 36,
    OP_SCENE_RECORD = 37,
    OP_SCENE_RECORDED = 38,
    OP_LISTENER_SET = 40,
    OP_LISTENER_GET = 41,
    OP_CLIP_LOAD = 48,
    OP_CLIP_APPEND = 49,
    OP_CLIP_UNLOAD = 50,
    OP_CLIP_GET = 51,
    OP_CLIP_LOADED = 52,
    OP_CLIP_SPECTRUM = 53,
    OP_CLIP_FIND = 54,
    OP_VOICE_PLAY = 64,
    OP_VOICE_SET = 65,
    OP_VOICE_STOP = 66,
    OP_VOICE_PAUSE = 67,
    OP_VOICE_RESUME = 68,
    OP_VOICE_SEEK = 69,
    OP_VOICE_GET = 70,
    OP_VOICE_FINISHED = 71,
    OP_VOICE_STATE = 72,
    OP_VOICE_OPEN = 73,
    OP_VOICE_PUSH = 74,
    OP_VOICE_EXPLAIN = 75,
    OP_VOICE_LIST = 76,
    OP_BUS_CREATE = 80,
    OP_BUS_SET = 81,
    OP_BUS_REMOVE = 82,
    OP_BUS_LIST = 83,
    OP_BUS_FIND = 84,
    OP_SEND_SET = 88,
    OP_SEND_REMOVE = 89,
    OP_EFFECT_ADD = 96,
    OP_EFFECT_SET = 97,
    OP_EFFECT_REMOVE = 98,
    OP_EFFECT_GET = 99,
    OP_EFFECT_RESPONSE = 100,
    OP_EFFECT_LIST = 101,
    OP_EFFECT_DESCRIBE = 102,
    OP_EFFECT_FIND = 103,
    OP_SNAPSHOT_CREATE = 112,
    OP_SNAPSHOT_SET = 113,
    OP_SNAPSHOT_REMOVE = 114,
    OP_SNAPSHOT_FIND = 115,
    OP_METER_ADD = 120,
    OP_METER_GET = 121,
    OP_METER_REMOVE = 122,
    OP_METER_LEVEL = 123,
    OP_OBSTACLE_SET = 128,
    OP_OBSTACLE_ADD = 129,
    OP_OBSTACLE_REMOVE = 130,
    OP_ZONE_SET = 132,
    OP_ZONE_ADD = 133,
    OP_ZONE_REMOVE = 134,
    OP_HRTF_LOAD = 136,
    OP_BANK_LOAD = 144,
    OP_BANK_UNLOAD = 145,
    OP_BANK_LOADED = 146,
    OP_EVENT_CREATE = 152,
    OP_EVENT_TRIGGER = 153,
    OP_EVENT_DESTROY = 154,
    OP_EVENT_LIST = 155,
    OP_EVENT_SUBSCRIBE = 156,
    OP_EVENT_UNSUBSCRIBE = 157,
    OP_EVENT_TRIGGERED = 158,
    OP_EVENT_FIND = 159,
    OP_RECORDING_BEGIN = 160,
    OP_RECORDING_HOLD = 161,
    OP_RECORDING_SHADOW = 162,
    OP_RECORDING_HEAD = 163,
    OP_RECORDING_AHEAD = 164,
    OP_RECORDING_LAG = 165,
};

enum {
    MSG_METHOD_COUNT = 89, // with the notifications
    MSG_OPCODE_LIMIT = 166,
};

typedef enum msg_kind {
    MSG_KIND_BANK,
    MSG_KIND_BUS,
    MSG_KIND_CLIP,
    MSG_KIND_EFFECT,
    MSG_KIND_EVENT,
    MSG_KIND_METER,
    MSG_KIND_OBSTACLE,
    MSG_KIND_SNAPSHOT,
    MSG_KIND_VOICE,
    MSG_KIND_ZONE,
    MSG_KIND_COUNT
} msg_kind;

enum {
    MSG_SAMPLE_FORMAT_S16,
    MSG_SAMPLE_FORMAT_F32
};

enum {
    MSG_CLIP_STATE_UNLOADED,
    MSG_CLIP_STATE_LOADING,
    MSG_CLIP_STATE_LOADED,
    MSG_CLIP_STATE_FAILED
};

enum {
    MSG_BAND_TYPE_PEAKING,
    MSG_BAND_TYPE_LOWPASS,
    MSG_BAND_TYPE_HIGHPASS,
    MSG_BAND_TYPE_BANDPASS,
    MSG_BAND_TYPE_NOTCH,
    MSG_BAND_TYPE_LOWSHELF,
    MSG_BAND_TYPE_HIGHSHELF
};

enum {
    MSG_REVERB_PRESET_ROOM,
    MSG_REVERB_PRESET_CHAMBER,
    MSG_REVERB_PRESET_PLATE,
    MSG_REVERB_PRESET_HALL,
    MSG_REVERB_PRESET_CATHEDRAL,
    MSG_REVERB_PRESET_CAVE
};

enum {
    MSG_EVENT_MODE_RANDOM,
    MSG_EVENT_MODE_SHUFFLE,
    MSG_EVENT_MODE_SEQUENCE,
    MSG_EVENT_MODE_LAYERS
};

enum {
    MSG_EVENT_OVERFLOW_OLDEST,
    MSG_EVENT_OVERFLOW_NEWEST
};

enum {
    MSG_VOICE_STATE_STOPPED,
    MSG_VOICE_STATE_PLAYING,
    MSG_VOICE_STATE_PAUSED
};

enum {
    MSG_ROLLOFF_INVERSE,
    MSG_ROLLOFF_LINEAR,
    MSG_ROLLOFF_CURVE
};

enum {
    MSG_FINISH_REASON_ENDED,
    MSG_FINISH_REASON_STOPPED,
    MSG_FINISH_REASON_FAILED
};

typedef struct msg_bank_clip {
    uint64_t present;
    const char *path;
    int64_t id;
    bool stream;
    bool lazy;
    int64_t loop_start;
    int64_t loop_end;
} msg_bank_clip;
#define MSG_BANK_CLIP_PATH UINT64_C(0x1)
#define MSG_BANK_CLIP_ID UINT64_C(0x2)
#define MSG_BANK_CLIP_STREAM UINT64_C(0x4)
#define MSG_BANK_CLIP_LAZY UINT64_C(0x8)
#define MSG_BANK_CLIP_LOOP_START UINT64_C(0x10)
#define MSG_BANK_CLIP_LOOP_END UINT64_C(0x20)
#define MSG_BANK_CLIP_ALL_FIELDS UINT64_C(0x3f)
extern const msg_type voltex__msg_bank_clip_type;

typedef struct msg_send_info {
    uint64_t present;
    msg_ref to;
    float volume;
    bool pre_fader;
} msg_send_info;
#define MSG_SEND_INFO_TO UINT64_C(0x1)
#define MSG_SEND_INFO_VOLUME UINT64_C(0x2)
#define MSG_SEND_INFO_PRE_FADER UINT64_C(0x4)
#define MSG_SEND_INFO_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_send_info_type;

typedef struct msg_bus_info {
    uint64_t present;
    msg_ref bus;
    msg_ref parent;
    float volume;
    bool mute;
    bool solo;
    bool paused;
    float gain;
    struct {
        const msg_send_info *items;
        size_t count;
    } sends;
} msg_bus_info;
#define MSG_BUS_INFO_BUS UINT64_C(0x1)
#define MSG_BUS_INFO_PARENT UINT64_C(0x2)
#define MSG_BUS_INFO_VOLUME UINT64_C(0x4)
#define MSG_BUS_INFO_MUTE UINT64_C(0x8)
#define MSG_BUS_INFO_SOLO UINT64_C(0x10)
#define MSG_BUS_INFO_PAUSED UINT64_C(0x20)
#define MSG_BUS_INFO_GAIN UINT64_C(0x40)
#define MSG_BUS_INFO_SENDS UINT64_C(0x80)
#define MSG_BUS_INFO_ALL_FIELDS UINT64_C(0xff)
extern const msg_type voltex__msg_bus_info_type;

typedef struct msg_effect_info {
    uint64_t present;
    msg_ref effect;
    const char *type;
    bool enabled;
} msg_effect_info;
#define MSG_EFFECT_INFO_EFFECT UINT64_C(0x1)
#define MSG_EFFECT_INFO_TYPE UINT64_C(0x2)
#define MSG_EFFECT_INFO_ENABLED UINT64_C(0x4)
#define MSG_EFFECT_INFO_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_effect_info_type;

typedef struct msg_setting_info {
    uint64_t present;
    const char *name;
    const char *type;
    const char *unit;
    double min;
    double max;
    const char *initial;
    const char *help;
} msg_setting_info;
#define MSG_SETTING_INFO_NAME UINT64_C(0x1)
#define MSG_SETTING_INFO_TYPE UINT64_C(0x2)
#define MSG_SETTING_INFO_UNIT UINT64_C(0x4)
#define MSG_SETTING_INFO_MIN UINT64_C(0x8)
#define MSG_SETTING_INFO_MAX UINT64_C(0x10)
#define MSG_SETTING_INFO_INITIAL UINT64_C(0x20)
#define MSG_SETTING_INFO_HELP UINT64_C(0x40)
#define MSG_SETTING_INFO_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_setting_info_type;

typedef struct msg_eq_band {
    uint64_t present;
    uint32_t type;
    float frequency;
    float gain_db;
    float q;
    bool enabled;
} msg_eq_band;
#define MSG_EQ_BAND_TYPE UINT64_C(0x1)
#define MSG_EQ_BAND_FREQUENCY UINT64_C(0x2)
#define MSG_EQ_BAND_GAIN_DB UINT64_C(0x4)
#define MSG_EQ_BAND_Q UINT64_C(0x8)
#define MSG_EQ_BAND_ENABLED UINT64_C(0x10)
#define MSG_EQ_BAND_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_eq_band_type;

typedef struct msg_eq_settings {
    uint64_t present;
    struct {
        const msg_eq_band *items;
        size_t count;
    } bands;
} msg_eq_settings;
#define MSG_EQ_SETTINGS_BANDS UINT64_C(0x1)
#define MSG_EQ_SETTINGS_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_eq_settings_type;

typedef struct msg_compressor_settings {
    uint64_t present;
    float threshold_db;
    float ratio;
    float attack_ms;
    float release_ms;
    float knee_db;
    float makeup_db;
    msg_ref sidechain;
} msg_compressor_settings;
#define MSG_COMPRESSOR_SETTINGS_THRESHOLD_DB UINT64_C(0x1)
#define MSG_COMPRESSOR_SETTINGS_RATIO UINT64_C(0x2)
#define MSG_COMPRESSOR_SETTINGS_ATTACK_MS UINT64_C(0x4)
#define MSG_COMPRESSOR_SETTINGS_RELEASE_MS UINT64_C(0x8)
#define MSG_COMPRESSOR_SETTINGS_KNEE_DB UINT64_C(0x10)
#define MSG_COMPRESSOR_SETTINGS_MAKEUP_DB UINT64_C(0x20)
#define MSG_COMPRESSOR_SETTINGS_SIDECHAIN UINT64_C(0x40)
#define MSG_COMPRESSOR_SETTINGS_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_compressor_settings_type;

typedef struct msg_limiter_settings {
    uint64_t present;
    float ceiling_db;
    float release_ms;
} msg_limiter_settings;
#define MSG_LIMITER_SETTINGS_CEILING_DB UINT64_C(0x1)
#define MSG_LIMITER_SETTINGS_RELEASE_MS UINT64_C(0x2)
#define MSG_LIMITER_SETTINGS_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_limiter_settings_type;

typedef struct msg_convolver_settings {
    uint64_t present;
    msg_ref clip;
    float wet;
    float dry;
    struct {
        const float *items;
        size_t count;
    } samples;
    struct {
        const float *items;
        size_t count;
    } magnitudes;
    struct {
        const float *items;
        size_t count;
    } phases;
    bool cascade;
} msg_convolver_settings;
#define MSG_CONVOLVER_SETTINGS_CLIP UINT64_C(0x1)
#define MSG_CONVOLVER_SETTINGS_WET UINT64_C(0x2)
#define MSG_CONVOLVER_SETTINGS_DRY UINT64_C(0x4)
#define MSG_CONVOLVER_SETTINGS_SAMPLES UINT64_C(0x8)
#define MSG_CONVOLVER_SETTINGS_MAGNITUDES UINT64_C(0x10)
#define MSG_CONVOLVER_SETTINGS_PHASES UINT64_C(0x20)
#define MSG_CONVOLVER_SETTINGS_CASCADE UINT64_C(0x40)
#define MSG_CONVOLVER_SETTINGS_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_convolver_settings_type;

typedef struct msg_reverb_settings {
    uint64_t present;
    float time;
    float decay;
    float pre_delay_ms;
    float damping;
    float wet;
    float dry;
    uint32_t preset;
} msg_reverb_settings;
#define MSG_REVERB_SETTINGS_TIME UINT64_C(0x1)
#define MSG_REVERB_SETTINGS_DECAY UINT64_C(0x2)
#define MSG_REVERB_SETTINGS_PRE_DELAY_MS UINT64_C(0x4)
#define MSG_REVERB_SETTINGS_DAMPING UINT64_C(0x8)
#define MSG_REVERB_SETTINGS_WET UINT64_C(0x10)
#define MSG_REVERB_SETTINGS_DRY UINT64_C(0x20)
#define MSG_REVERB_SETTINGS_PRESET UINT64_C(0x40)
#define MSG_REVERB_SETTINGS_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_reverb_settings_type;

typedef struct msg_analyzer_settings {
    uint64_t present;
    int64_t size;
} msg_analyzer_settings;
#define MSG_ANALYZER_SETTINGS_SIZE UINT64_C(0x1)
#define MSG_ANALYZER_SETTINGS_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_analyzer_settings_type;

typedef struct msg_value_point {
    uint64_t present;
    float value;
    float factor;
} msg_value_point;
#define MSG_VALUE_POINT_VALUE UINT64_C(0x1)
#define MSG_VALUE_POINT_FACTOR UINT64_C(0x2)
#define MSG_VALUE_POINT_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_value_point_type;

typedef struct msg_event_clip {
    uint64_t present;
    msg_ref clip;
    float volume;
    float weight;
} msg_event_clip;
#define MSG_EVENT_CLIP_CLIP UINT64_C(0x1)
#define MSG_EVENT_CLIP_VOLUME UINT64_C(0x2)
#define MSG_EVENT_CLIP_WEIGHT UINT64_C(0x4)
#define MSG_EVENT_CLIP_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_event_clip_type;

typedef struct msg_event_info {
    uint64_t present;
    msg_ref event;
    int64_t id;
    int64_t instances;
    int64_t subscribers;
} msg_event_info;
#define MSG_EVENT_INFO_EVENT UINT64_C(0x1)
#define MSG_EVENT_INFO_ID UINT64_C(0x2)
#define MSG_EVENT_INFO_INSTANCES UINT64_C(0x4)
#define MSG_EVENT_INFO_SUBSCRIBERS UINT64_C(0x8)
#define MSG_EVENT_INFO_ALL_FIELDS UINT64_C(0xf)
extern const msg_type voltex__msg_event_info_type;

typedef struct msg_scene_info {
    uint64_t present;
    const char *scene;
    int64_t clients;
    bool keep;
    int64_t voices;
    int64_t memory_bytes;
    bool current;
    int64_t observers;
} msg_scene_info;
#define MSG_SCENE_INFO_SCENE UINT64_C(0x1)
#define MSG_SCENE_INFO_CLIENTS UINT64_C(0x2)
#define MSG_SCENE_INFO_KEEP UINT64_C(0x4)
#define MSG_SCENE_INFO_VOICES UINT64_C(0x8)
#define MSG_SCENE_INFO_MEMORY_BYTES UINT64_C(0x10)
#define MSG_SCENE_INFO_CURRENT UINT64_C(0x20)
#define MSG_SCENE_INFO_OBSERVERS UINT64_C(0x40)
#define MSG_SCENE_INFO_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_scene_info_type;

typedef struct msg_voice_status {
    uint64_t present;
    uint32_t state;
    double seconds;
    double duration;
    bool is_virtual;
} msg_voice_status;
#define MSG_VOICE_STATUS_STATE UINT64_C(0x1)
#define MSG_VOICE_STATUS_SECONDS UINT64_C(0x2)
#define MSG_VOICE_STATUS_DURATION UINT64_C(0x4)
#define MSG_VOICE_STATUS_VIRTUAL UINT64_C(0x8)
#define MSG_VOICE_STATUS_ALL_FIELDS UINT64_C(0xf)
extern const msg_type voltex__msg_voice_status_type;

typedef struct msg_voice_info {
    uint64_t present;
    msg_ref voice;
    msg_ref clip;
    msg_ref bus;
    msg_voice_status voice_status;
    float gain;
    float position[3];
    float offset[3];
} msg_voice_info;
#define MSG_VOICE_INFO_VOICE UINT64_C(0x1)
#define MSG_VOICE_INFO_CLIP UINT64_C(0x2)
#define MSG_VOICE_INFO_BUS UINT64_C(0x4)
#define MSG_VOICE_INFO_VOICE_STATUS UINT64_C(0x8)
#define MSG_VOICE_INFO_GAIN UINT64_C(0x10)
#define MSG_VOICE_INFO_POSITION UINT64_C(0x20)
#define MSG_VOICE_INFO_OFFSET UINT64_C(0x40)
#define MSG_VOICE_INFO_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_voice_info_type;

typedef struct msg_device {
    uint64_t present;
    const char *id;
    const char *name;
    int64_t rate;
    int64_t channels;
    bool is_default;
} msg_device;
#define MSG_DEVICE_ID UINT64_C(0x1)
#define MSG_DEVICE_NAME UINT64_C(0x2)
#define MSG_DEVICE_RATE UINT64_C(0x4)
#define MSG_DEVICE_CHANNELS UINT64_C(0x8)
#define MSG_DEVICE_IS_DEFAULT UINT64_C(0x10)
#define MSG_DEVICE_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_device_type;

typedef struct msg_bus_value {
    uint64_t present;
    msg_ref bus;
    float volume;
} msg_bus_value;
#define MSG_BUS_VALUE_BUS UINT64_C(0x1)
#define MSG_BUS_VALUE_VOLUME UINT64_C(0x2)
#define MSG_BUS_VALUE_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_bus_value_type;

typedef struct msg_effect_values {
    uint64_t present;
    msg_bytes settings;
    msg_eq_settings eq;
    msg_compressor_settings compressor;
    msg_limiter_settings limiter;
    msg_convolver_settings convolver;
    msg_reverb_settings reverb;
    msg_analyzer_settings analyzer;
} msg_effect_values;
#define MSG_EFFECT_VALUES_SETTINGS UINT64_C(0x1)
#define MSG_EFFECT_VALUES_EQ UINT64_C(0x2)
#define MSG_EFFECT_VALUES_COMPRESSOR UINT64_C(0x4)
#define MSG_EFFECT_VALUES_LIMITER UINT64_C(0x8)
#define MSG_EFFECT_VALUES_CONVOLVER UINT64_C(0x10)
#define MSG_EFFECT_VALUES_REVERB UINT64_C(0x20)
#define MSG_EFFECT_VALUES_ANALYZER UINT64_C(0x40)
#define MSG_EFFECT_VALUES_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_effect_values_type;

typedef struct msg_effect_value {
    uint64_t present;
    msg_ref effect;
    bool enabled;
    msg_effect_values effect_values;
} msg_effect_value;
#define MSG_EFFECT_VALUE_EFFECT UINT64_C(0x1)
#define MSG_EFFECT_VALUE_ENABLED UINT64_C(0x2)
#define MSG_EFFECT_VALUE_EFFECT_VALUES UINT64_C(0x4)
#define MSG_EFFECT_VALUE_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_effect_value_type;

typedef struct msg_bus_gain {
    uint64_t present;
    msg_ref bus;
    float gain;
} msg_bus_gain;
#define MSG_BUS_GAIN_BUS UINT64_C(0x1)
#define MSG_BUS_GAIN_GAIN UINT64_C(0x2)
#define MSG_BUS_GAIN_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_bus_gain_type;

typedef struct msg_curve_point {
    uint64_t present;
    float distance;
    float gain;
} msg_curve_point;
#define MSG_CURVE_POINT_DISTANCE UINT64_C(0x1)
#define MSG_CURVE_POINT_GAIN UINT64_C(0x2)
#define MSG_CURVE_POINT_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_curve_point_type;

typedef struct msg_bank_info {
    uint64_t present;
    int64_t clips;
    int64_t events;
} msg_bank_info;
#define MSG_BANK_INFO_CLIPS UINT64_C(0x1)
#define MSG_BANK_INFO_EVENTS UINT64_C(0x2)
#define MSG_BANK_INFO_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_bank_info_type;

typedef struct msg_bus_settings {
    uint64_t present;
    msg_ref parent;
    float volume;
    bool mute;
    bool solo;
    bool paused;
} msg_bus_settings;
#define MSG_BUS_SETTINGS_PARENT UINT64_C(0x1)
#define MSG_BUS_SETTINGS_VOLUME UINT64_C(0x2)
#define MSG_BUS_SETTINGS_MUTE UINT64_C(0x4)
#define MSG_BUS_SETTINGS_SOLO UINT64_C(0x8)
#define MSG_BUS_SETTINGS_PAUSED UINT64_C(0x10)
#define MSG_BUS_SETTINGS_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_bus_settings_type;

typedef struct msg_bus_choice {
    uint64_t present;
    msg_ref bus;
    msg_ref voice;
} msg_bus_choice;
#define MSG_BUS_CHOICE_BUS UINT64_C(0x1)
#define MSG_BUS_CHOICE_VOICE UINT64_C(0x2)
#define MSG_BUS_CHOICE_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_bus_choice_type;

typedef struct msg_clip_info {
    uint64_t present;
    int64_t rate;
    int64_t channels;
    int64_t frames;
    double duration;
    int64_t loop_start;
    int64_t loop_end;
    int64_t memory_bytes;
    bool streamed;
} msg_clip_info;
#define MSG_CLIP_INFO_RATE UINT64_C(0x1)
#define MSG_CLIP_INFO_CHANNELS UINT64_C(0x2)
#define MSG_CLIP_INFO_FRAMES UINT64_C(0x4)
#define MSG_CLIP_INFO_DURATION UINT64_C(0x8)
#define MSG_CLIP_INFO_LOOP_START UINT64_C(0x10)
#define MSG_CLIP_INFO_LOOP_END UINT64_C(0x20)
#define MSG_CLIP_INFO_MEMORY_BYTES UINT64_C(0x40)
#define MSG_CLIP_INFO_STREAMED UINT64_C(0x80)
#define MSG_CLIP_INFO_ALL_FIELDS UINT64_C(0xff)
extern const msg_type voltex__msg_clip_info_type;

typedef struct msg_spectrum {
    uint64_t present;
    double bin_hz;
    struct {
        const float *items;
        size_t count;
    } magnitudes;
    struct {
        const float *items;
        size_t count;
    } phases;
} msg_spectrum;
#define MSG_SPECTRUM_BIN_HZ UINT64_C(0x1)
#define MSG_SPECTRUM_MAGNITUDES UINT64_C(0x2)
#define MSG_SPECTRUM_PHASES UINT64_C(0x4)
#define MSG_SPECTRUM_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_spectrum_type;

typedef struct msg_event_settings {
    uint64_t present;
    msg_ref clip;
    struct {
        const msg_event_clip *items;
        size_t count;
    } clips;
    uint32_t mode;
    struct {
        const float *items;
        size_t count;
    } volume_range;
    struct {
        const float *items;
        size_t count;
    } pitch_range;
    struct {
        const msg_value_point *items;
        size_t count;
    } volume_curve;
    struct {
        const msg_value_point *items;
        size_t count;
    } pitch_curve;
    float cooldown;
    int64_t max_instances;
    uint32_t overflow;
    int64_t seed;
    int64_t id;
} msg_event_settings;
#define MSG_EVENT_SETTINGS_CLIP UINT64_C(0x1)
#define MSG_EVENT_SETTINGS_CLIPS UINT64_C(0x2)
#define MSG_EVENT_SETTINGS_MODE UINT64_C(0x4)
#define MSG_EVENT_SETTINGS_VOLUME_RANGE UINT64_C(0x8)
#define MSG_EVENT_SETTINGS_PITCH_RANGE UINT64_C(0x10)
#define MSG_EVENT_SETTINGS_VOLUME_CURVE UINT64_C(0x20)
#define MSG_EVENT_SETTINGS_PITCH_CURVE UINT64_C(0x40)
#define MSG_EVENT_SETTINGS_COOLDOWN UINT64_C(0x80)
#define MSG_EVENT_SETTINGS_MAX_INSTANCES UINT64_C(0x100)
#define MSG_EVENT_SETTINGS_OVERFLOW UINT64_C(0x200)
#define MSG_EVENT_SETTINGS_SEED UINT64_C(0x400)
#define MSG_EVENT_SETTINGS_ID UINT64_C(0x800)
#define MSG_EVENT_SETTINGS_ALL_FIELDS UINT64_C(0xfff)
extern const msg_type voltex__msg_event_settings_type;

typedef struct msg_meter_levels {
    uint64_t present;
    float peak;
    float energy;
    float rms;
    double clock;
} msg_meter_levels;
#define MSG_METER_LEVELS_PEAK UINT64_C(0x1)
#define MSG_METER_LEVELS_ENERGY UINT64_C(0x2)
#define MSG_METER_LEVELS_RMS UINT64_C(0x4)
#define MSG_METER_LEVELS_CLOCK UINT64_C(0x8)
#define MSG_METER_LEVELS_ALL_FIELDS UINT64_C(0xf)
extern const msg_type voltex__msg_meter_levels_type;

typedef struct msg_shape {
    uint64_t present;
    float min[3];
    float max[3];
    float radius;
    float position[3];
    float rotation[4];
} msg_shape;
#define MSG_SHAPE_MIN UINT64_C(0x1)
#define MSG_SHAPE_MAX UINT64_C(0x2)
#define MSG_SHAPE_RADIUS UINT64_C(0x4)
#define MSG_SHAPE_POSITION UINT64_C(0x8)
#define MSG_SHAPE_ROTATION UINT64_C(0x10)
#define MSG_SHAPE_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_shape_type;

typedef struct msg_obstacle_settings {
    uint64_t present;
    float transmission;
    struct {
        const float (*items)[3];
        size_t count;
    } vertices;
    struct {
        const int64_t *items;
        size_t count;
    } triangles;
} msg_obstacle_settings;
#define MSG_OBSTACLE_SETTINGS_TRANSMISSION UINT64_C(0x1)
#define MSG_OBSTACLE_SETTINGS_VERTICES UINT64_C(0x2)
#define MSG_OBSTACLE_SETTINGS_TRIANGLES UINT64_C(0x4)
#define MSG_OBSTACLE_SETTINGS_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_obstacle_settings_type;

typedef struct msg_zone_settings {
    uint64_t present;
    msg_ref bus;
    float level;
    float blend;
} msg_zone_settings;
#define MSG_ZONE_SETTINGS_BUS UINT64_C(0x1)
#define MSG_ZONE_SETTINGS_LEVEL UINT64_C(0x2)
#define MSG_ZONE_SETTINGS_BLEND UINT64_C(0x4)
#define MSG_ZONE_SETTINGS_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_zone_settings_type;

typedef struct msg_voice_settings {
    uint64_t present;
    float volume;
    float pitch;
    float pan;
    bool loop;
    double start;
    int64_t priority;
    float position[3];
    float min_distance;
    float max_distance;
    msg_ref bus;
    float velocity[3];
    float doppler_level;
    float occlusion;
    float obstruction;
    float occlusion_high_db;
    float obstruction_high_db;
    bool occludable;
    float radius;
    float spread;
    float pan_level;
    float forward[3];
    float cone_inner;
    float cone_outer;
    float cone_gain;
    uint32_t rolloff;
    struct {
        const msg_curve_point *items;
        size_t count;
    } curve;
    float air_absorption;
    float reverb_zone_mix;
    float lfe;
    bool hrtf;
} msg_voice_settings;
#define MSG_VOICE_SETTINGS_VOLUME UINT64_C(0x1)
#define MSG_VOICE_SETTINGS_PITCH UINT64_C(0x2)
#define MSG_VOICE_SETTINGS_PAN UINT64_C(0x4)
#define MSG_VOICE_SETTINGS_LOOP UINT64_C(0x8)
#define MSG_VOICE_SETTINGS_START UINT64_C(0x10)
#define MSG_VOICE_SETTINGS_PRIORITY UINT64_C(0x20)
#define MSG_VOICE_SETTINGS_POSITION UINT64_C(0x40)
#define MSG_VOICE_SETTINGS_MIN_DISTANCE UINT64_C(0x80)
#define MSG_VOICE_SETTINGS_MAX_DISTANCE UINT64_C(0x100)
#define MSG_VOICE_SETTINGS_BUS UINT64_C(0x200)
#define MSG_VOICE_SETTINGS_VELOCITY UINT64_C(0x400)
#define MSG_VOICE_SETTINGS_DOPPLER_LEVEL UINT64_C(0x800)
#define MSG_VOICE_SETTINGS_OCCLUSION UINT64_C(0x1000)
#define MSG_VOICE_SETTINGS_OBSTRUCTION UINT64_C(0x2000)
#define MSG_VOICE_SETTINGS_OCCLUSION_HIGH_DB UINT64_C(0x4000)
#define MSG_VOICE_SETTINGS_OBSTRUCTION_HIGH_DB UINT64_C(0x8000)
#define MSG_VOICE_SETTINGS_OCCLUDABLE UINT64_C(0x10000)
#define MSG_VOICE_SETTINGS_RADIUS UINT64_C(0x20000)
#define MSG_VOICE_SETTINGS_SPREAD UINT64_C(0x40000)
#define MSG_VOICE_SETTINGS_PAN_LEVEL UINT64_C(0x80000)
#define MSG_VOICE_SETTINGS_FORWARD UINT64_C(0x100000)
#define MSG_VOICE_SETTINGS_CONE_INNER UINT64_C(0x200000)
#define MSG_VOICE_SETTINGS_CONE_OUTER UINT64_C(0x400000)
#define MSG_VOICE_SETTINGS_CONE_GAIN UINT64_C(0x800000)
#define MSG_VOICE_SETTINGS_ROLLOFF UINT64_C(0x1000000)
#define MSG_VOICE_SETTINGS_CURVE UINT64_C(0x2000000)
#define MSG_VOICE_SETTINGS_AIR_ABSORPTION UINT64_C(0x4000000)
#define MSG_VOICE_SETTINGS_REVERB_ZONE_MIX UINT64_C(0x8000000)
#define MSG_VOICE_SETTINGS_LFE UINT64_C(0x10000000)
#define MSG_VOICE_SETTINGS_HRTF UINT64_C(0x20000000)
#define MSG_VOICE_SETTINGS_ALL_FIELDS UINT64_C(0x3fffffff)
extern const msg_type voltex__msg_voice_settings_type;

typedef struct msg_voice_choice {
    uint64_t present;
    msg_ref voice;
    msg_ref clip;
    bool all;
} msg_voice_choice;
#define MSG_VOICE_CHOICE_VOICE UINT64_C(0x1)
#define MSG_VOICE_CHOICE_CLIP UINT64_C(0x2)
#define MSG_VOICE_CHOICE_ALL UINT64_C(0x4)
#define MSG_VOICE_CHOICE_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_voice_choice_type;

typedef struct msg_session_hello {
    uint64_t present;
    int64_t version;
} msg_session_hello;
#define MSG_SESSION_HELLO_VERSION UINT64_C(0x1)
#define MSG_SESSION_HELLO_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_session_hello_type;

typedef struct msg_session_hello_result {
    uint64_t present;
    int64_t version;
    const char *daemon;
    int64_t rate;
    int64_t channels;
    int64_t block;
    double clock;
    int64_t revision;
} msg_session_hello_result;
#define MSG_SESSION_HELLO_RESULT_VERSION UINT64_C(0x1)
#define MSG_SESSION_HELLO_RESULT_DAEMON UINT64_C(0x2)
#define MSG_SESSION_HELLO_RESULT_RATE UINT64_C(0x4)
#define MSG_SESSION_HELLO_RESULT_CHANNELS UINT64_C(0x8)
#define MSG_SESSION_HELLO_RESULT_BLOCK UINT64_C(0x10)
#define MSG_SESSION_HELLO_RESULT_CLOCK UINT64_C(0x20)
#define MSG_SESSION_HELLO_RESULT_REVISION UINT64_C(0x40)
#define MSG_SESSION_HELLO_RESULT_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_session_hello_result_type;

typedef struct msg_session_sync {
    uint64_t present;
} msg_session_sync;
#define MSG_SESSION_SYNC_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_session_sync_type;

typedef struct msg_session_sync_result {
    uint64_t present;
    double clock;
} msg_session_sync_result;
#define MSG_SESSION_SYNC_RESULT_CLOCK UINT64_C(0x1)
#define MSG_SESSION_SYNC_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_session_sync_result_type;

typedef struct msg_session_watch {
    uint64_t present;
    float interval;
} msg_session_watch;
#define MSG_SESSION_WATCH_INTERVAL UINT64_C(0x1)
#define MSG_SESSION_WATCH_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_session_watch_type;

typedef struct msg_error {
    uint64_t present;
    int64_t code;
    const char *message;
    const char *method;
} msg_error;
#define MSG_ERROR_CODE UINT64_C(0x1)
#define MSG_ERROR_MESSAGE UINT64_C(0x2)
#define MSG_ERROR_METHOD UINT64_C(0x4)
#define MSG_ERROR_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_error_type;

typedef struct msg_server_stats {
    uint64_t present;
} msg_server_stats;
#define MSG_SERVER_STATS_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_server_stats_type;

typedef struct msg_server_stats_result {
    uint64_t present;
    int64_t voices;
    int64_t virtual_voices;
    int64_t clients;
    int64_t memory_bytes;
    float cpu_load;
    int64_t underruns;
    double clock;
    int64_t scenes;
    int64_t rate;
    int64_t channels;
    int64_t block;
    const char *simd;
    int64_t shed_voices;
    bool resting;
} msg_server_stats_result;
#define MSG_SERVER_STATS_RESULT_VOICES UINT64_C(0x1)
#define MSG_SERVER_STATS_RESULT_VIRTUAL_VOICES UINT64_C(0x2)
#define MSG_SERVER_STATS_RESULT_CLIENTS UINT64_C(0x4)
#define MSG_SERVER_STATS_RESULT_MEMORY_BYTES UINT64_C(0x8)
#define MSG_SERVER_STATS_RESULT_CPU_LOAD UINT64_C(0x10)
#define MSG_SERVER_STATS_RESULT_UNDERRUNS UINT64_C(0x20)
#define MSG_SERVER_STATS_RESULT_CLOCK UINT64_C(0x40)
#define MSG_SERVER_STATS_RESULT_SCENES UINT64_C(0x80)
#define MSG_SERVER_STATS_RESULT_RATE UINT64_C(0x100)
#define MSG_SERVER_STATS_RESULT_CHANNELS UINT64_C(0x200)
#define MSG_SERVER_STATS_RESULT_BLOCK UINT64_C(0x400)
#define MSG_SERVER_STATS_RESULT_SIMD UINT64_C(0x800)
#define MSG_SERVER_STATS_RESULT_SHED_VOICES UINT64_C(0x1000)
#define MSG_SERVER_STATS_RESULT_RESTING UINT64_C(0x2000)
#define MSG_SERVER_STATS_RESULT_ALL_FIELDS UINT64_C(0x3fff)
extern const msg_type voltex__msg_server_stats_result_type;

typedef struct msg_server_clock {
    uint64_t present;
    double clock;
} msg_server_clock;
#define MSG_SERVER_CLOCK_CLOCK UINT64_C(0x1)
#define MSG_SERVER_CLOCK_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_server_clock_type;

typedef struct msg_device_list {
    uint64_t present;
} msg_device_list;
#define MSG_DEVICE_LIST_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_device_list_type;

typedef struct msg_device_list_result {
    uint64_t present;
    const char *backend;
    const char *current;
    struct {
        const msg_device *items;
        size_t count;
    } devices;
} msg_device_list_result;
#define MSG_DEVICE_LIST_RESULT_BACKEND UINT64_C(0x1)
#define MSG_DEVICE_LIST_RESULT_CURRENT UINT64_C(0x2)
#define MSG_DEVICE_LIST_RESULT_DEVICES UINT64_C(0x4)
#define MSG_DEVICE_LIST_RESULT_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_device_list_result_type;

typedef struct msg_device_set {
    uint64_t present;
    const char *device;
} msg_device_set;
#define MSG_DEVICE_SET_DEVICE UINT64_C(0x1)
#define MSG_DEVICE_SET_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_device_set_type;

typedef struct msg_device_suspend {
    uint64_t present;
} msg_device_suspend;
#define MSG_DEVICE_SUSPEND_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_device_suspend_type;

typedef struct msg_device_resume {
    uint64_t present;
} msg_device_resume;
#define MSG_DEVICE_RESUME_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_device_resume_type;

typedef struct msg_device_volume {
    uint64_t present;
    float volume;
    bool mute;
    float fade;
} msg_device_volume;
#define MSG_DEVICE_VOLUME_VOLUME UINT64_C(0x1)
#define MSG_DEVICE_VOLUME_MUTE UINT64_C(0x2)
#define MSG_DEVICE_VOLUME_FADE UINT64_C(0x4)
#define MSG_DEVICE_VOLUME_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_device_volume_type;

typedef struct msg_device_volume_result {
    uint64_t present;
    float volume;
    bool mute;
} msg_device_volume_result;
#define MSG_DEVICE_VOLUME_RESULT_VOLUME UINT64_C(0x1)
#define MSG_DEVICE_VOLUME_RESULT_MUTE UINT64_C(0x2)
#define MSG_DEVICE_VOLUME_RESULT_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_device_volume_result_type;

typedef struct msg_server_profile {
    uint64_t present;
} msg_server_profile;
#define MSG_SERVER_PROFILE_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_server_profile_type;

typedef struct msg_server_profile_result {
    uint64_t present;
    float orders;
    float voices;
    float buses;
    float output;
    float worst_block;
    int64_t underruns;
    int64_t shed_voices;
} msg_server_profile_result;
#define MSG_SERVER_PROFILE_RESULT_ORDERS UINT64_C(0x1)
#define MSG_SERVER_PROFILE_RESULT_VOICES UINT64_C(0x2)
#define MSG_SERVER_PROFILE_RESULT_BUSES UINT64_C(0x4)
#define MSG_SERVER_PROFILE_RESULT_OUTPUT UINT64_C(0x8)
#define MSG_SERVER_PROFILE_RESULT_WORST_BLOCK UINT64_C(0x10)
#define MSG_SERVER_PROFILE_RESULT_UNDERRUNS UINT64_C(0x20)
#define MSG_SERVER_PROFILE_RESULT_SHED_VOICES UINT64_C(0x40)
#define MSG_SERVER_PROFILE_RESULT_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_server_profile_result_type;

typedef struct msg_device_changed {
    uint64_t present;
    const char *device;
} msg_device_changed;
#define MSG_DEVICE_CHANGED_DEVICE UINT64_C(0x1)
#define MSG_DEVICE_CHANGED_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_device_changed_type;

typedef struct msg_scene_open {
    uint64_t present;
    const char *scene;
    bool keep;
    bool observe;
} msg_scene_open;
#define MSG_SCENE_OPEN_SCENE UINT64_C(0x1)
#define MSG_SCENE_OPEN_KEEP UINT64_C(0x2)
#define MSG_SCENE_OPEN_OBSERVE UINT64_C(0x4)
#define MSG_SCENE_OPEN_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_scene_open_type;

typedef struct msg_scene_set {
    uint64_t present;
    float volume;
    bool mute;
    float fade;
} msg_scene_set;
#define MSG_SCENE_SET_VOLUME UINT64_C(0x1)
#define MSG_SCENE_SET_MUTE UINT64_C(0x2)
#define MSG_SCENE_SET_FADE UINT64_C(0x4)
#define MSG_SCENE_SET_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_scene_set_type;

typedef struct msg_scene_close {
    uint64_t present;
} msg_scene_close;
#define MSG_SCENE_CLOSE_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_scene_close_type;

typedef struct msg_scene_list {
    uint64_t present;
} msg_scene_list;
#define MSG_SCENE_LIST_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_scene_list_type;

typedef struct msg_scene_list_result {
    uint64_t present;
    struct {
        const msg_scene_info *items;
        size_t count;
    } scenes;
} msg_scene_list_result;
#define MSG_SCENE_LIST_RESULT_SCENES UINT64_C(0x1)
#define MSG_SCENE_LIST_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_scene_list_result_type;

typedef struct msg_scene_follow {
    uint64_t present;
    bool on;
} msg_scene_follow;
#define MSG_SCENE_FOLLOW_ON UINT64_C(0x1)
#define MSG_SCENE_FOLLOW_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_scene_follow_type;

typedef struct msg_scene_record {
    uint64_t present;
    bool on;
} msg_scene_record;
#define MSG_SCENE_RECORD_ON UINT64_C(0x1)
#define MSG_SCENE_RECORD_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_scene_record_type;

typedef struct msg_scene_recorded {
    uint64_t present;
    const char *text;
} msg_scene_recorded;
#define MSG_SCENE_RECORDED_TEXT UINT64_C(0x1)
#define MSG_SCENE_RECORDED_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_scene_recorded_type;

typedef struct msg_listener_set {
    uint64_t present;
    float position[3];
    float forward[3];
    float right[3];
    float up[3];
    float rotation[4];
    float velocity[3];
    float doppler_level;
    float speed_of_sound;
    bool hrtf;
    msg_ref reverb_bus;
    float reverb_level;
} msg_listener_set;
#define MSG_LISTENER_SET_POSITION UINT64_C(0x1)
#define MSG_LISTENER_SET_FORWARD UINT64_C(0x2)
#define MSG_LISTENER_SET_RIGHT UINT64_C(0x4)
#define MSG_LISTENER_SET_UP UINT64_C(0x8)
#define MSG_LISTENER_SET_ROTATION UINT64_C(0x10)
#define MSG_LISTENER_SET_VELOCITY UINT64_C(0x20)
#define MSG_LISTENER_SET_DOPPLER_LEVEL UINT64_C(0x40)
#define MSG_LISTENER_SET_SPEED_OF_SOUND UINT64_C(0x80)
#define MSG_LISTENER_SET_HRTF UINT64_C(0x100)
#define MSG_LISTENER_SET_REVERB_BUS UINT64_C(0x200)
#define MSG_LISTENER_SET_REVERB_LEVEL UINT64_C(0x400)
#define MSG_LISTENER_SET_ALL_FIELDS UINT64_C(0x7ff)
extern const msg_type voltex__msg_listener_set_type;

typedef struct msg_listener_get {
    uint64_t present;
} msg_listener_get;
#define MSG_LISTENER_GET_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_listener_get_type;

typedef struct msg_listener_get_result {
    uint64_t present;
    float position[3];
    float forward[3];
    float right[3];
    float up[3];
    float velocity[3];
    bool hrtf;
} msg_listener_get_result;
#define MSG_LISTENER_GET_RESULT_POSITION UINT64_C(0x1)
#define MSG_LISTENER_GET_RESULT_FORWARD UINT64_C(0x2)
#define MSG_LISTENER_GET_RESULT_RIGHT UINT64_C(0x4)
#define MSG_LISTENER_GET_RESULT_UP UINT64_C(0x8)
#define MSG_LISTENER_GET_RESULT_VELOCITY UINT64_C(0x10)
#define MSG_LISTENER_GET_RESULT_HRTF UINT64_C(0x20)
#define MSG_LISTENER_GET_RESULT_ALL_FIELDS UINT64_C(0x3f)
extern const msg_type voltex__msg_listener_get_result_type;

typedef struct msg_clip_load {
    uint64_t present;
    msg_ref clip;
    const char *path;
    msg_bytes data;
    int64_t size;
    uint32_t format;
    int64_t rate;
    int64_t channels;
    int64_t loop_start;
    int64_t loop_end;
    bool stream;
} msg_clip_load;
#define MSG_CLIP_LOAD_CLIP UINT64_C(0x1)
#define MSG_CLIP_LOAD_PATH UINT64_C(0x2)
#define MSG_CLIP_LOAD_DATA UINT64_C(0x4)
#define MSG_CLIP_LOAD_SIZE UINT64_C(0x8)
#define MSG_CLIP_LOAD_FORMAT UINT64_C(0x10)
#define MSG_CLIP_LOAD_RATE UINT64_C(0x20)
#define MSG_CLIP_LOAD_CHANNELS UINT64_C(0x40)
#define MSG_CLIP_LOAD_LOOP_START UINT64_C(0x80)
#define MSG_CLIP_LOAD_LOOP_END UINT64_C(0x100)
#define MSG_CLIP_LOAD_STREAM UINT64_C(0x200)
#define MSG_CLIP_LOAD_ALL_FIELDS UINT64_C(0x3ff)
extern const msg_type voltex__msg_clip_load_type;

typedef struct msg_clip_load_result {
    uint64_t present;
    msg_clip_info clip_info;
} msg_clip_load_result;
#define MSG_CLIP_LOAD_RESULT_CLIP_INFO UINT64_C(0x1)
#define MSG_CLIP_LOAD_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_clip_load_result_type;

typedef struct msg_clip_append {
    uint64_t present;
    msg_ref clip;
    msg_bytes data;
    const char *source;
} msg_clip_append;
#define MSG_CLIP_APPEND_CLIP UINT64_C(0x1)
#define MSG_CLIP_APPEND_DATA UINT64_C(0x2)
#define MSG_CLIP_APPEND_SOURCE UINT64_C(0x4)
#define MSG_CLIP_APPEND_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_clip_append_type;

typedef struct msg_clip_unload {
    uint64_t present;
    msg_ref clip;
} msg_clip_unload;
#define MSG_CLIP_UNLOAD_CLIP UINT64_C(0x1)
#define MSG_CLIP_UNLOAD_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_clip_unload_type;

typedef struct msg_clip_get {
    uint64_t present;
    msg_ref clip;
} msg_clip_get;
#define MSG_CLIP_GET_CLIP UINT64_C(0x1)
#define MSG_CLIP_GET_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_clip_get_type;

typedef struct msg_clip_get_result {
    uint64_t present;
    uint32_t state;
    msg_clip_info clip_info;
    float progress;
} msg_clip_get_result;
#define MSG_CLIP_GET_RESULT_STATE UINT64_C(0x1)
#define MSG_CLIP_GET_RESULT_CLIP_INFO UINT64_C(0x2)
#define MSG_CLIP_GET_RESULT_PROGRESS UINT64_C(0x4)
#define MSG_CLIP_GET_RESULT_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_clip_get_result_type;

typedef struct msg_clip_loaded {
    uint64_t present;
    msg_ref clip;
    uint32_t state;
    msg_clip_info clip_info;
} msg_clip_loaded;
#define MSG_CLIP_LOADED_CLIP UINT64_C(0x1)
#define MSG_CLIP_LOADED_STATE UINT64_C(0x2)
#define MSG_CLIP_LOADED_CLIP_INFO UINT64_C(0x4)
#define MSG_CLIP_LOADED_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_clip_loaded_type;

typedef struct msg_clip_spectrum {
    uint64_t present;
    msg_ref clip;
    double start;
    int64_t size;
} msg_clip_spectrum;
#define MSG_CLIP_SPECTRUM_CLIP UINT64_C(0x1)
#define MSG_CLIP_SPECTRUM_START UINT64_C(0x2)
#define MSG_CLIP_SPECTRUM_SIZE UINT64_C(0x4)
#define MSG_CLIP_SPECTRUM_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_clip_spectrum_type;

typedef struct msg_clip_spectrum_result {
    uint64_t present;
    msg_spectrum spectrum;
} msg_clip_spectrum_result;
#define MSG_CLIP_SPECTRUM_RESULT_SPECTRUM UINT64_C(0x1)
#define MSG_CLIP_SPECTRUM_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_clip_spectrum_result_type;

typedef struct msg_clip_find {
    uint64_t present;
    msg_ref clip;
    const char *called;
} msg_clip_find;
#define MSG_CLIP_FIND_CLIP UINT64_C(0x1)
#define MSG_CLIP_FIND_CALLED UINT64_C(0x2)
#define MSG_CLIP_FIND_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_clip_find_type;

typedef struct msg_voice_play {
    uint64_t present;
    msg_ref clip;
    msg_ref voice;
    float fade;
    msg_voice_settings voice_settings;
} msg_voice_play;
#define MSG_VOICE_PLAY_CLIP UINT64_C(0x1)
#define MSG_VOICE_PLAY_VOICE UINT64_C(0x2)
#define MSG_VOICE_PLAY_FADE UINT64_C(0x4)
#define MSG_VOICE_PLAY_VOICE_SETTINGS UINT64_C(0x8)
#define MSG_VOICE_PLAY_ALL_FIELDS UINT64_C(0xf)
extern const msg_type voltex__msg_voice_play_type;

typedef struct msg_voice_set {
    uint64_t present;
    msg_ref voice;
    msg_ref clip;
    float fade;
    msg_voice_settings voice_settings;
    float value;
} msg_voice_set;
#define MSG_VOICE_SET_VOICE UINT64_C(0x1)
#define MSG_VOICE_SET_CLIP UINT64_C(0x2)
#define MSG_VOICE_SET_FADE UINT64_C(0x4)
#define MSG_VOICE_SET_VOICE_SETTINGS UINT64_C(0x8)
#define MSG_VOICE_SET_VALUE UINT64_C(0x10)
#define MSG_VOICE_SET_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_voice_set_type;

typedef struct msg_voice_stop {
    uint64_t present;
    msg_voice_choice voice_choice;
    float fade;
} msg_voice_stop;
#define MSG_VOICE_STOP_VOICE_CHOICE UINT64_C(0x1)
#define MSG_VOICE_STOP_FADE UINT64_C(0x2)
#define MSG_VOICE_STOP_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_voice_stop_type;

typedef struct msg_voice_pause {
    uint64_t present;
    msg_voice_choice voice_choice;
} msg_voice_pause;
#define MSG_VOICE_PAUSE_VOICE_CHOICE UINT64_C(0x1)
#define MSG_VOICE_PAUSE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_voice_pause_type;

typedef struct msg_voice_resume {
    uint64_t present;
    msg_voice_choice voice_choice;
} msg_voice_resume;
#define MSG_VOICE_RESUME_VOICE_CHOICE UINT64_C(0x1)
#define MSG_VOICE_RESUME_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_voice_resume_type;

typedef struct msg_voice_seek {
    uint64_t present;
    msg_voice_choice voice_choice;
    double seconds;
} msg_voice_seek;
#define MSG_VOICE_SEEK_VOICE_CHOICE UINT64_C(0x1)
#define MSG_VOICE_SEEK_SECONDS UINT64_C(0x2)
#define MSG_VOICE_SEEK_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_voice_seek_type;

typedef struct msg_voice_get {
    uint64_t present;
    msg_ref voice;
} msg_voice_get;
#define MSG_VOICE_GET_VOICE UINT64_C(0x1)
#define MSG_VOICE_GET_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_voice_get_type;

typedef struct msg_voice_get_result {
    uint64_t present;
    msg_voice_status voice_status;
} msg_voice_get_result;
#define MSG_VOICE_GET_RESULT_VOICE_STATUS UINT64_C(0x1)
#define MSG_VOICE_GET_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_voice_get_result_type;

typedef struct msg_voice_finished {
    uint64_t present;
    msg_ref voice;
    uint32_t reason;
    double clock;
} msg_voice_finished;
#define MSG_VOICE_FINISHED_VOICE UINT64_C(0x1)
#define MSG_VOICE_FINISHED_REASON UINT64_C(0x2)
#define MSG_VOICE_FINISHED_CLOCK UINT64_C(0x4)
#define MSG_VOICE_FINISHED_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_voice_finished_type;

typedef struct msg_voice_state {
    uint64_t present;
    msg_ref voice;
    msg_voice_status voice_status;
} msg_voice_state;
#define MSG_VOICE_STATE_VOICE UINT64_C(0x1)
#define MSG_VOICE_STATE_VOICE_STATUS UINT64_C(0x2)
#define MSG_VOICE_STATE_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_voice_state_type;

typedef struct msg_voice_open {
    uint64_t present;
    msg_ref voice;
    uint32_t format;
    int64_t rate;
    int64_t channels;
    float buffer;
    float latency;
    msg_voice_settings voice_settings;
} msg_voice_open;
#define MSG_VOICE_OPEN_VOICE UINT64_C(0x1)
#define MSG_VOICE_OPEN_FORMAT UINT64_C(0x2)
#define MSG_VOICE_OPEN_RATE UINT64_C(0x4)
#define MSG_VOICE_OPEN_CHANNELS UINT64_C(0x8)
#define MSG_VOICE_OPEN_BUFFER UINT64_C(0x10)
#define MSG_VOICE_OPEN_LATENCY UINT64_C(0x20)
#define MSG_VOICE_OPEN_VOICE_SETTINGS UINT64_C(0x40)
#define MSG_VOICE_OPEN_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_voice_open_type;

typedef struct msg_voice_push {
    uint64_t present;
    msg_ref voice;
    msg_bytes data;
    bool end;
} msg_voice_push;
#define MSG_VOICE_PUSH_VOICE UINT64_C(0x1)
#define MSG_VOICE_PUSH_DATA UINT64_C(0x2)
#define MSG_VOICE_PUSH_END UINT64_C(0x4)
#define MSG_VOICE_PUSH_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_voice_push_type;

typedef struct msg_voice_push_result {
    uint64_t present;
    int64_t frames;
    int64_t room;
} msg_voice_push_result;
#define MSG_VOICE_PUSH_RESULT_FRAMES UINT64_C(0x1)
#define MSG_VOICE_PUSH_RESULT_ROOM UINT64_C(0x2)
#define MSG_VOICE_PUSH_RESULT_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_voice_push_result_type;

typedef struct msg_voice_explain {
    uint64_t present;
    msg_ref voice;
} msg_voice_explain;
#define MSG_VOICE_EXPLAIN_VOICE UINT64_C(0x1)
#define MSG_VOICE_EXPLAIN_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_voice_explain_type;

typedef struct msg_voice_explain_result {
    uint64_t present;
    const char *verdict;
    msg_voice_status voice_status;
    bool stolen;
    float gain;
    float volume;
    float distance;
    float distance_gain;
    float cone_gain;
    float occlusion_gain;
    float obstruction_gain;
    float high_gain;
    float reverb_gain;
    float doppler;
    struct {
        const msg_bus_gain *items;
        size_t count;
    } buses;
    float scene_gain;
    float master_gain;
} msg_voice_explain_result;
#define MSG_VOICE_EXPLAIN_RESULT_VERDICT UINT64_C(0x1)
#define MSG_VOICE_EXPLAIN_RESULT_VOICE_STATUS UINT64_C(0x2)
#define MSG_VOICE_EXPLAIN_RESULT_STOLEN UINT64_C(0x4)
#define MSG_VOICE_EXPLAIN_RESULT_GAIN UINT64_C(0x8)
#define MSG_VOICE_EXPLAIN_RESULT_VOLUME UINT64_C(0x10)
#define MSG_VOICE_EXPLAIN_RESULT_DISTANCE UINT64_C(0x20)
#define MSG_VOICE_EXPLAIN_RESULT_DISTANCE_GAIN UINT64_C(0x40)
#define MSG_VOICE_EXPLAIN_RESULT_CONE_GAIN UINT64_C(0x80)
#define MSG_VOICE_EXPLAIN_RESULT_OCCLUSION_GAIN UINT64_C(0x100)
#define MSG_VOICE_EXPLAIN_RESULT_OBSTRUCTION_GAIN UINT64_C(0x200)
#define MSG_VOICE_EXPLAIN_RESULT_HIGH_GAIN UINT64_C(0x400)
#define MSG_VOICE_EXPLAIN_RESULT_REVERB_GAIN UINT64_C(0x800)
#define MSG_VOICE_EXPLAIN_RESULT_DOPPLER UINT64_C(0x1000)
#define MSG_VOICE_EXPLAIN_RESULT_BUSES UINT64_C(0x2000)
#define MSG_VOICE_EXPLAIN_RESULT_SCENE_GAIN UINT64_C(0x4000)
#define MSG_VOICE_EXPLAIN_RESULT_MASTER_GAIN UINT64_C(0x8000)
#define MSG_VOICE_EXPLAIN_RESULT_ALL_FIELDS UINT64_C(0xffff)
extern const msg_type voltex__msg_voice_explain_result_type;

typedef struct msg_voice_list {
    uint64_t present;
} msg_voice_list;
#define MSG_VOICE_LIST_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_voice_list_type;

typedef struct msg_voice_list_result {
    uint64_t present;
    struct {
        const msg_voice_info *items;
        size_t count;
    } voices;
} msg_voice_list_result;
#define MSG_VOICE_LIST_RESULT_VOICES UINT64_C(0x1)
#define MSG_VOICE_LIST_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_voice_list_result_type;

typedef struct msg_bus_create {
    uint64_t present;
    msg_ref bus;
    float fade;
    msg_bus_settings bus_settings;
} msg_bus_create;
#define MSG_BUS_CREATE_BUS UINT64_C(0x1)
#define MSG_BUS_CREATE_FADE UINT64_C(0x2)
#define MSG_BUS_CREATE_BUS_SETTINGS UINT64_C(0x4)
#define MSG_BUS_CREATE_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_bus_create_type;

typedef struct msg_bus_set {
    uint64_t present;
    msg_ref bus;
    float fade;
    msg_bus_settings bus_settings;
} msg_bus_set;
#define MSG_BUS_SET_BUS UINT64_C(0x1)
#define MSG_BUS_SET_FADE UINT64_C(0x2)
#define MSG_BUS_SET_BUS_SETTINGS UINT64_C(0x4)
#define MSG_BUS_SET_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_bus_set_type;

typedef struct msg_bus_remove {
    uint64_t present;
    msg_ref bus;
} msg_bus_remove;
#define MSG_BUS_REMOVE_BUS UINT64_C(0x1)
#define MSG_BUS_REMOVE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_bus_remove_type;

typedef struct msg_bus_list {
    uint64_t present;
} msg_bus_list;
#define MSG_BUS_LIST_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_bus_list_type;

typedef struct msg_bus_list_result {
    uint64_t present;
    struct {
        const msg_bus_info *items;
        size_t count;
    } buses;
} msg_bus_list_result;
#define MSG_BUS_LIST_RESULT_BUSES UINT64_C(0x1)
#define MSG_BUS_LIST_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_bus_list_result_type;

typedef struct msg_bus_find {
    uint64_t present;
    msg_ref bus;
    const char *called;
} msg_bus_find;
#define MSG_BUS_FIND_BUS UINT64_C(0x1)
#define MSG_BUS_FIND_CALLED UINT64_C(0x2)
#define MSG_BUS_FIND_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_bus_find_type;

typedef struct msg_send_set {
    uint64_t present;
    msg_bus_choice bus_choice;
    msg_ref to;
    float volume;
    bool pre_fader;
    float fade;
} msg_send_set;
#define MSG_SEND_SET_BUS_CHOICE UINT64_C(0x1)
#define MSG_SEND_SET_TO UINT64_C(0x2)
#define MSG_SEND_SET_VOLUME UINT64_C(0x4)
#define MSG_SEND_SET_PRE_FADER UINT64_C(0x8)
#define MSG_SEND_SET_FADE UINT64_C(0x10)
#define MSG_SEND_SET_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_send_set_type;

typedef struct msg_send_remove {
    uint64_t present;
    msg_bus_choice bus_choice;
    msg_ref to;
    float fade;
} msg_send_remove;
#define MSG_SEND_REMOVE_BUS_CHOICE UINT64_C(0x1)
#define MSG_SEND_REMOVE_TO UINT64_C(0x2)
#define MSG_SEND_REMOVE_FADE UINT64_C(0x4)
#define MSG_SEND_REMOVE_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_send_remove_type;

typedef struct msg_effect_add {
    uint64_t present;
    msg_ref effect;
    msg_bus_choice bus_choice;
    const char *type;
    int64_t index;
    bool enabled;
    float fade;
    bool transient;
    msg_effect_values effect_values;
} msg_effect_add;
#define MSG_EFFECT_ADD_EFFECT UINT64_C(0x1)
#define MSG_EFFECT_ADD_BUS_CHOICE UINT64_C(0x2)
#define MSG_EFFECT_ADD_TYPE UINT64_C(0x4)
#define MSG_EFFECT_ADD_INDEX UINT64_C(0x8)
#define MSG_EFFECT_ADD_ENABLED UINT64_C(0x10)
#define MSG_EFFECT_ADD_FADE UINT64_C(0x20)
#define MSG_EFFECT_ADD_TRANSIENT UINT64_C(0x40)
#define MSG_EFFECT_ADD_EFFECT_VALUES UINT64_C(0x80)
#define MSG_EFFECT_ADD_ALL_FIELDS UINT64_C(0xff)
extern const msg_type voltex__msg_effect_add_type;

typedef struct msg_effect_set {
    uint64_t present;
    msg_ref effect;
    bool enabled;
    float fade;
    msg_effect_values effect_values;
} msg_effect_set;
#define MSG_EFFECT_SET_EFFECT UINT64_C(0x1)
#define MSG_EFFECT_SET_ENABLED UINT64_C(0x2)
#define MSG_EFFECT_SET_FADE UINT64_C(0x4)
#define MSG_EFFECT_SET_EFFECT_VALUES UINT64_C(0x8)
#define MSG_EFFECT_SET_ALL_FIELDS UINT64_C(0xf)
extern const msg_type voltex__msg_effect_set_type;

typedef struct msg_effect_remove {
    uint64_t present;
    msg_ref effect;
} msg_effect_remove;
#define MSG_EFFECT_REMOVE_EFFECT UINT64_C(0x1)
#define MSG_EFFECT_REMOVE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_effect_remove_type;

typedef struct msg_effect_get {
    uint64_t present;
    msg_ref effect;
} msg_effect_get;
#define MSG_EFFECT_GET_EFFECT UINT64_C(0x1)
#define MSG_EFFECT_GET_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_effect_get_type;

typedef struct msg_effect_get_result {
    uint64_t present;
    const char *type;
    bool enabled;
    float reduction_db;
    double latency;
    double tail;
    msg_effect_values effect_values;
    msg_spectrum spectrum;
} msg_effect_get_result;
#define MSG_EFFECT_GET_RESULT_TYPE UINT64_C(0x1)
#define MSG_EFFECT_GET_RESULT_ENABLED UINT64_C(0x2)
#define MSG_EFFECT_GET_RESULT_REDUCTION_DB UINT64_C(0x4)
#define MSG_EFFECT_GET_RESULT_LATENCY UINT64_C(0x8)
#define MSG_EFFECT_GET_RESULT_TAIL UINT64_C(0x10)
#define MSG_EFFECT_GET_RESULT_EFFECT_VALUES UINT64_C(0x20)
#define MSG_EFFECT_GET_RESULT_SPECTRUM UINT64_C(0x40)
#define MSG_EFFECT_GET_RESULT_ALL_FIELDS UINT64_C(0x7f)
extern const msg_type voltex__msg_effect_get_result_type;

typedef struct msg_effect_response {
    uint64_t present;
    msg_ref effect;
    int64_t channel;
    int64_t start;
    int64_t count;
} msg_effect_response;
#define MSG_EFFECT_RESPONSE_EFFECT UINT64_C(0x1)
#define MSG_EFFECT_RESPONSE_CHANNEL UINT64_C(0x2)
#define MSG_EFFECT_RESPONSE_START UINT64_C(0x4)
#define MSG_EFFECT_RESPONSE_COUNT UINT64_C(0x8)
#define MSG_EFFECT_RESPONSE_ALL_FIELDS UINT64_C(0xf)
extern const msg_type voltex__msg_effect_response_type;

typedef struct msg_effect_response_result {
    uint64_t present;
    int64_t frames;
    int64_t channels;
    struct {
        const float *items;
        size_t count;
    } samples;
} msg_effect_response_result;
#define MSG_EFFECT_RESPONSE_RESULT_FRAMES UINT64_C(0x1)
#define MSG_EFFECT_RESPONSE_RESULT_CHANNELS UINT64_C(0x2)
#define MSG_EFFECT_RESPONSE_RESULT_SAMPLES UINT64_C(0x4)
#define MSG_EFFECT_RESPONSE_RESULT_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_effect_response_result_type;

typedef struct msg_effect_list {
    uint64_t present;
    msg_bus_choice bus_choice;
} msg_effect_list;
#define MSG_EFFECT_LIST_BUS_CHOICE UINT64_C(0x1)
#define MSG_EFFECT_LIST_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_effect_list_type;

typedef struct msg_effect_list_result {
    uint64_t present;
    struct {
        const msg_effect_info *items;
        size_t count;
    } effects;
} msg_effect_list_result;
#define MSG_EFFECT_LIST_RESULT_EFFECTS UINT64_C(0x1)
#define MSG_EFFECT_LIST_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_effect_list_result_type;

typedef struct msg_effect_describe {
    uint64_t present;
    const char *type;
} msg_effect_describe;
#define MSG_EFFECT_DESCRIBE_TYPE UINT64_C(0x1)
#define MSG_EFFECT_DESCRIBE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_effect_describe_type;

typedef struct msg_effect_describe_result {
    uint64_t present;
    struct {
        const msg_setting_info *items;
        size_t count;
    } settings;
} msg_effect_describe_result;
#define MSG_EFFECT_DESCRIBE_RESULT_SETTINGS UINT64_C(0x1)
#define MSG_EFFECT_DESCRIBE_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_effect_describe_result_type;

typedef struct msg_effect_find {
    uint64_t present;
    msg_ref effect;
    const char *called;
} msg_effect_find;
#define MSG_EFFECT_FIND_EFFECT UINT64_C(0x1)
#define MSG_EFFECT_FIND_CALLED UINT64_C(0x2)
#define MSG_EFFECT_FIND_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_effect_find_type;

typedef struct msg_snapshot_create {
    uint64_t present;
    msg_ref snapshot;
    struct {
        const msg_bus_value *items;
        size_t count;
    } buses;
    struct {
        const msg_effect_value *items;
        size_t count;
    } effects;
} msg_snapshot_create;
#define MSG_SNAPSHOT_CREATE_SNAPSHOT UINT64_C(0x1)
#define MSG_SNAPSHOT_CREATE_BUSES UINT64_C(0x2)
#define MSG_SNAPSHOT_CREATE_EFFECTS UINT64_C(0x4)
#define MSG_SNAPSHOT_CREATE_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_snapshot_create_type;

typedef struct msg_snapshot_set {
    uint64_t present;
    msg_ref snapshot;
    float weight;
    float fade;
} msg_snapshot_set;
#define MSG_SNAPSHOT_SET_SNAPSHOT UINT64_C(0x1)
#define MSG_SNAPSHOT_SET_WEIGHT UINT64_C(0x2)
#define MSG_SNAPSHOT_SET_FADE UINT64_C(0x4)
#define MSG_SNAPSHOT_SET_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_snapshot_set_type;

typedef struct msg_snapshot_remove {
    uint64_t present;
    msg_ref snapshot;
    float fade;
} msg_snapshot_remove;
#define MSG_SNAPSHOT_REMOVE_SNAPSHOT UINT64_C(0x1)
#define MSG_SNAPSHOT_REMOVE_FADE UINT64_C(0x2)
#define MSG_SNAPSHOT_REMOVE_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_snapshot_remove_type;

typedef struct msg_snapshot_find {
    uint64_t present;
    msg_ref snapshot;
    const char *called;
} msg_snapshot_find;
#define MSG_SNAPSHOT_FIND_SNAPSHOT UINT64_C(0x1)
#define MSG_SNAPSHOT_FIND_CALLED UINT64_C(0x2)
#define MSG_SNAPSHOT_FIND_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_snapshot_find_type;

typedef struct msg_meter_add {
    uint64_t present;
    msg_ref meter;
    msg_bus_choice bus_choice;
    float interval;
    bool subscribe;
    bool transient;
} msg_meter_add;
#define MSG_METER_ADD_METER UINT64_C(0x1)
#define MSG_METER_ADD_BUS_CHOICE UINT64_C(0x2)
#define MSG_METER_ADD_INTERVAL UINT64_C(0x4)
#define MSG_METER_ADD_SUBSCRIBE UINT64_C(0x8)
#define MSG_METER_ADD_TRANSIENT UINT64_C(0x10)
#define MSG_METER_ADD_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_meter_add_type;

typedef struct msg_meter_get {
    uint64_t present;
    msg_ref meter;
} msg_meter_get;
#define MSG_METER_GET_METER UINT64_C(0x1)
#define MSG_METER_GET_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_meter_get_type;

typedef struct msg_meter_get_result {
    uint64_t present;
    msg_meter_levels meter_levels;
    struct {
        const float *items;
        size_t count;
    } peaks;
    struct {
        const float *items;
        size_t count;
    } energies;
} msg_meter_get_result;
#define MSG_METER_GET_RESULT_METER_LEVELS UINT64_C(0x1)
#define MSG_METER_GET_RESULT_PEAKS UINT64_C(0x2)
#define MSG_METER_GET_RESULT_ENERGIES UINT64_C(0x4)
#define MSG_METER_GET_RESULT_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_meter_get_result_type;

typedef struct msg_meter_remove {
    uint64_t present;
    msg_ref meter;
} msg_meter_remove;
#define MSG_METER_REMOVE_METER UINT64_C(0x1)
#define MSG_METER_REMOVE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_meter_remove_type;

typedef struct msg_meter_level {
    uint64_t present;
    msg_ref meter;
    msg_meter_levels meter_levels;
} msg_meter_level;
#define MSG_METER_LEVEL_METER UINT64_C(0x1)
#define MSG_METER_LEVEL_METER_LEVELS UINT64_C(0x2)
#define MSG_METER_LEVEL_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_meter_level_type;

typedef struct msg_obstacle_set {
    uint64_t present;
    msg_ref obstacle;
    msg_shape shape;
    msg_obstacle_settings obstacle_settings;
} msg_obstacle_set;
#define MSG_OBSTACLE_SET_OBSTACLE UINT64_C(0x1)
#define MSG_OBSTACLE_SET_SHAPE UINT64_C(0x2)
#define MSG_OBSTACLE_SET_OBSTACLE_SETTINGS UINT64_C(0x4)
#define MSG_OBSTACLE_SET_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_obstacle_set_type;

typedef struct msg_obstacle_add {
    uint64_t present;
    msg_ref obstacle;
    msg_shape shape;
    msg_obstacle_settings obstacle_settings;
} msg_obstacle_add;
#define MSG_OBSTACLE_ADD_OBSTACLE UINT64_C(0x1)
#define MSG_OBSTACLE_ADD_SHAPE UINT64_C(0x2)
#define MSG_OBSTACLE_ADD_OBSTACLE_SETTINGS UINT64_C(0x4)
#define MSG_OBSTACLE_ADD_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_obstacle_add_type;

typedef struct msg_obstacle_remove {
    uint64_t present;
    msg_ref obstacle;
} msg_obstacle_remove;
#define MSG_OBSTACLE_REMOVE_OBSTACLE UINT64_C(0x1)
#define MSG_OBSTACLE_REMOVE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_obstacle_remove_type;

typedef struct msg_zone_set {
    uint64_t present;
    msg_ref zone;
    msg_shape shape;
    msg_zone_settings zone_settings;
} msg_zone_set;
#define MSG_ZONE_SET_ZONE UINT64_C(0x1)
#define MSG_ZONE_SET_SHAPE UINT64_C(0x2)
#define MSG_ZONE_SET_ZONE_SETTINGS UINT64_C(0x4)
#define MSG_ZONE_SET_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_zone_set_type;

typedef struct msg_zone_add {
    uint64_t present;
    msg_ref zone;
    msg_shape shape;
    msg_zone_settings zone_settings;
} msg_zone_add;
#define MSG_ZONE_ADD_ZONE UINT64_C(0x1)
#define MSG_ZONE_ADD_SHAPE UINT64_C(0x2)
#define MSG_ZONE_ADD_ZONE_SETTINGS UINT64_C(0x4)
#define MSG_ZONE_ADD_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_zone_add_type;

typedef struct msg_zone_remove {
    uint64_t present;
    msg_ref zone;
} msg_zone_remove;
#define MSG_ZONE_REMOVE_ZONE UINT64_C(0x1)
#define MSG_ZONE_REMOVE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_zone_remove_type;

typedef struct msg_hrtf_load {
    uint64_t present;
    const char *path;
    msg_bytes data;
} msg_hrtf_load;
#define MSG_HRTF_LOAD_PATH UINT64_C(0x1)
#define MSG_HRTF_LOAD_DATA UINT64_C(0x2)
#define MSG_HRTF_LOAD_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_hrtf_load_type;

typedef struct msg_bank_load {
    uint64_t present;
    msg_ref bank;
    const char *path;
    bool watch;
} msg_bank_load;
#define MSG_BANK_LOAD_BANK UINT64_C(0x1)
#define MSG_BANK_LOAD_PATH UINT64_C(0x2)
#define MSG_BANK_LOAD_WATCH UINT64_C(0x4)
#define MSG_BANK_LOAD_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_bank_load_type;

typedef struct msg_bank_load_result {
    uint64_t present;
    msg_bank_info bank_info;
} msg_bank_load_result;
#define MSG_BANK_LOAD_RESULT_BANK_INFO UINT64_C(0x1)
#define MSG_BANK_LOAD_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_bank_load_result_type;

typedef struct msg_bank_unload {
    uint64_t present;
    msg_ref bank;
} msg_bank_unload;
#define MSG_BANK_UNLOAD_BANK UINT64_C(0x1)
#define MSG_BANK_UNLOAD_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_bank_unload_type;

typedef struct msg_bank_loaded {
    uint64_t present;
    msg_ref bank;
    bool ok;
    msg_bank_info bank_info;
} msg_bank_loaded;
#define MSG_BANK_LOADED_BANK UINT64_C(0x1)
#define MSG_BANK_LOADED_OK UINT64_C(0x2)
#define MSG_BANK_LOADED_BANK_INFO UINT64_C(0x4)
#define MSG_BANK_LOADED_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_bank_loaded_type;

typedef struct msg_event_create {
    uint64_t present;
    msg_ref event;
    msg_event_settings event_settings;
    msg_voice_settings voice_settings;
} msg_event_create;
#define MSG_EVENT_CREATE_EVENT UINT64_C(0x1)
#define MSG_EVENT_CREATE_EVENT_SETTINGS UINT64_C(0x2)
#define MSG_EVENT_CREATE_VOICE_SETTINGS UINT64_C(0x4)
#define MSG_EVENT_CREATE_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_event_create_type;

typedef struct msg_event_trigger {
    uint64_t present;
    msg_ref event;
    msg_ref voice;
    float value;
    float fade;
    msg_voice_settings voice_settings;
} msg_event_trigger;
#define MSG_EVENT_TRIGGER_EVENT UINT64_C(0x1)
#define MSG_EVENT_TRIGGER_VOICE UINT64_C(0x2)
#define MSG_EVENT_TRIGGER_VALUE UINT64_C(0x4)
#define MSG_EVENT_TRIGGER_FADE UINT64_C(0x8)
#define MSG_EVENT_TRIGGER_VOICE_SETTINGS UINT64_C(0x10)
#define MSG_EVENT_TRIGGER_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_event_trigger_type;

typedef struct msg_event_destroy {
    uint64_t present;
    msg_ref event;
} msg_event_destroy;
#define MSG_EVENT_DESTROY_EVENT UINT64_C(0x1)
#define MSG_EVENT_DESTROY_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_event_destroy_type;

typedef struct msg_event_list {
    uint64_t present;
} msg_event_list;
#define MSG_EVENT_LIST_ALL_FIELDS UINT64_C(0x0)
extern const msg_type voltex__msg_event_list_type;

typedef struct msg_event_list_result {
    uint64_t present;
    struct {
        const msg_event_info *items;
        size_t count;
    } events;
} msg_event_list_result;
#define MSG_EVENT_LIST_RESULT_EVENTS UINT64_C(0x1)
#define MSG_EVENT_LIST_RESULT_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_event_list_result_type;

typedef struct msg_event_subscribe {
    uint64_t present;
    msg_ref event;
} msg_event_subscribe;
#define MSG_EVENT_SUBSCRIBE_EVENT UINT64_C(0x1)
#define MSG_EVENT_SUBSCRIBE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_event_subscribe_type;

typedef struct msg_event_unsubscribe {
    uint64_t present;
    msg_ref event;
} msg_event_unsubscribe;
#define MSG_EVENT_UNSUBSCRIBE_EVENT UINT64_C(0x1)
#define MSG_EVENT_UNSUBSCRIBE_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_event_unsubscribe_type;

typedef struct msg_event_triggered {
    uint64_t present;
    msg_ref event;
    float value;
    bool played;
    double clock;
} msg_event_triggered;
#define MSG_EVENT_TRIGGERED_EVENT UINT64_C(0x1)
#define MSG_EVENT_TRIGGERED_VALUE UINT64_C(0x2)
#define MSG_EVENT_TRIGGERED_PLAYED UINT64_C(0x4)
#define MSG_EVENT_TRIGGERED_CLOCK UINT64_C(0x8)
#define MSG_EVENT_TRIGGERED_ALL_FIELDS UINT64_C(0xf)
extern const msg_type voltex__msg_event_triggered_type;

typedef struct msg_event_find {
    uint64_t present;
    msg_ref event;
    const char *called;
} msg_event_find;
#define MSG_EVENT_FIND_EVENT UINT64_C(0x1)
#define MSG_EVENT_FIND_CALLED UINT64_C(0x2)
#define MSG_EVENT_FIND_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_event_find_type;

typedef struct msg_recording_begin {
    uint64_t present;
    int64_t version;
    int64_t rate;
    int64_t block;
    const char *layout;
    int64_t max_voices;
} msg_recording_begin;
#define MSG_RECORDING_BEGIN_VERSION UINT64_C(0x1)
#define MSG_RECORDING_BEGIN_RATE UINT64_C(0x2)
#define MSG_RECORDING_BEGIN_BLOCK UINT64_C(0x4)
#define MSG_RECORDING_BEGIN_LAYOUT UINT64_C(0x8)
#define MSG_RECORDING_BEGIN_MAX_VOICES UINT64_C(0x10)
#define MSG_RECORDING_BEGIN_ALL_FIELDS UINT64_C(0x1f)
extern const msg_type voltex__msg_recording_begin_type;

typedef struct msg_recording_hold {
    uint64_t present;
    msg_ref voice;
    msg_ref effect;
    bool on;
} msg_recording_hold;
#define MSG_RECORDING_HOLD_VOICE UINT64_C(0x1)
#define MSG_RECORDING_HOLD_EFFECT UINT64_C(0x2)
#define MSG_RECORDING_HOLD_ON UINT64_C(0x4)
#define MSG_RECORDING_HOLD_ALL_FIELDS UINT64_C(0x7)
extern const msg_type voltex__msg_recording_hold_type;

typedef struct msg_recording_shadow {
    uint64_t present;
    msg_ref voice;
    float occlusion;
    float obstruction;
    int64_t fade;
} msg_recording_shadow;
#define MSG_RECORDING_SHADOW_VOICE UINT64_C(0x1)
#define MSG_RECORDING_SHADOW_OCCLUSION UINT64_C(0x2)
#define MSG_RECORDING_SHADOW_OBSTRUCTION UINT64_C(0x4)
#define MSG_RECORDING_SHADOW_FADE UINT64_C(0x8)
#define MSG_RECORDING_SHADOW_ALL_FIELDS UINT64_C(0xf)
extern const msg_type voltex__msg_recording_shadow_type;

typedef struct msg_recording_head {
    uint64_t present;
    msg_bytes data;
} msg_recording_head;
#define MSG_RECORDING_HEAD_DATA UINT64_C(0x1)
#define MSG_RECORDING_HEAD_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_recording_head_type;

typedef struct msg_recording_ahead {
    uint64_t present;
    int64_t frames;
} msg_recording_ahead;
#define MSG_RECORDING_AHEAD_FRAMES UINT64_C(0x1)
#define MSG_RECORDING_AHEAD_ALL_FIELDS UINT64_C(0x1)
extern const msg_type voltex__msg_recording_ahead_type;

typedef struct msg_recording_lag {
    uint64_t present;
    int64_t clock_frames;
    int64_t command_frames;
} msg_recording_lag;
#define MSG_RECORDING_LAG_CLOCK_FRAMES UINT64_C(0x1)
#define MSG_RECORDING_LAG_COMMAND_FRAMES UINT64_C(0x2)
#define MSG_RECORDING_LAG_ALL_FIELDS UINT64_C(0x3)
extern const msg_type voltex__msg_recording_lag_type;

union msg_any {
    msg_session_hello session_hello;
    msg_session_hello_result session_hello_result;
    msg_session_sync session_sync;
    msg_session_sync_result session_sync_result;
    msg_session_watch session_watch;
    msg_error error;
    msg_server_stats server_stats;
    msg_server_stats_result server_stats_result;
    msg_server_clock server_clock;
    msg_device_list device_list;
    msg_device_list_result device_list_result;
    msg_device_set device_set;
    msg_device_suspend device_suspend;
    msg_device_resume device_resume;
    msg_device_volume device_volume;
    msg_device_volume_result device_volume_result;
    msg_server_profile server_profile;
    msg_server_profile_result server_profile_result;
    msg_device_changed device_changed;
    msg_scene_open scene_open;
    msg_scene_set scene_set;
    msg_scene_close scene_close;
    msg_scene_list scene_list;
    msg_scene_list_result scene_list_result;
    msg_scene_follow scene_follow;
    msg_scene_record scene_record;
    msg_scene_recorded scene_recorded;
    msg_listener_set listener_set;
    msg_listener_get listener_get;
    msg_listener_get_result listener_get_result;
    msg_clip_load clip_load;
    msg_clip_load_result clip_load_result;
    msg_clip_append clip_append;
    msg_clip_unload clip_unload;
    msg_clip_get clip_get;
    msg_clip_get_result clip_get_result;
    msg_clip_loaded clip_loaded;
    msg_clip_spectrum clip_spectrum;
    msg_clip_spectrum_result clip_spectrum_result;
    msg_clip_find clip_find;
    msg_voice_play voice_play;
    msg_voice_set voice_set;
    msg_voice_stop voice_stop;
    msg_voice_pause voice_pause;
    msg_voice_resume voice_resume;
    msg_voice_seek voice_seek;
    msg_voice_get voice_get;
    msg_voice_get_result voice_get_result;
    msg_voice_finished voice_finished;
    msg_voice_state voice_state;
    msg_voice_open voice_open;
    msg_voice_push voice_push;
    msg_voice_push_result voice_push_result;
    msg_voice_explain voice_explain;
    msg_voice_explain_result voice_explain_result;
    msg_voice_list voice_list;
    msg_voice_list_result voice_list_result;
    msg_bus_create bus_create;
    msg_bus_set bus_set;
    msg_bus_remove bus_remove;
    msg_bus_list bus_list;
    msg_bus_list_result bus_list_result;
    msg_bus_find bus_find;
    msg_send_set send_set;
    msg_send_remove send_remove;
    msg_effect_add effect_add;
    msg_effect_set effect_set;
    msg_effect_remove effect_remove;
    msg_effect_get effect_get;
    msg_effect_get_result effect_get_result;
    msg_effect_response effect_response;
    msg_effect_response_result effect_response_result;
    msg_effect_list effect_list;
    msg_effect_list_result effect_list_result;
    msg_effect_describe effect_describe;
    msg_effect_describe_result effect_describe_result;
    msg_effect_find effect_find;
    msg_snapshot_create snapshot_create;
    msg_snapshot_set snapshot_set;
    msg_snapshot_remove snapshot_remove;
    msg_snapshot_find snapshot_find;
    msg_meter_add meter_add;
    msg_meter_get meter_get;
    msg_meter_get_result meter_get_result;
    msg_meter_remove meter_remove;
    msg_meter_level meter_level;
    msg_obstacle_set obstacle_set;
    msg_obstacle_add obstacle_add;
    msg_obstacle_remove obstacle_remove;
    msg_zone_set zone_set;
    msg_zone_add zone_add;
    msg_zone_remove zone_remove;
    msg_hrtf_load hrtf_load;
    msg_bank_load bank_load;
    msg_bank_load_result bank_load_result;
    msg_bank_unload bank_unload;
    msg_bank_loaded bank_loaded;
    msg_event_create event_create;
    msg_event_trigger event_trigger;
    msg_event_destroy event_destroy;
    msg_event_list event_list;
    msg_event_list_result event_list_result;
    msg_event_subscribe event_subscribe;
    msg_event_unsubscribe event_unsubscribe;
    msg_event_triggered event_triggered;
    msg_event_find event_find;
    msg_recording_begin recording_begin;
    msg_recording_hold recording_hold;
    msg_recording_shadow recording_shadow;
    msg_recording_head recording_head;
    msg_recording_ahead recording_ahead;
    msg_recording_lag recording_lag;
};

#define MSG_METHODS(X)                                                                             \
    X(OP_SESSION_HELLO, session_hello, msg_session_hello)                                          \
    X(OP_SESSION_SYNC, session_sync, msg_session_sync)                                             \
    X(OP_SESSION_WATCH, session_watch, msg_session_watch)                                          \
    X(OP_SERVER_STATS, server_stats, msg_server_stats)                                             \
    X(OP_DEVICE_LIST, device_list, msg_device_list)                                                \
    X(OP_DEVICE_SET, device_set, msg_device_set)                                                   \
    X(OP_DEVICE_SUSPEND, device_suspend, msg_device_suspend)                                       \
    X(OP_DEVICE_RESUME, device_resume, msg_device_resume)                                          \
    X(OP_DEVICE_VOLUME, device_volume, msg_device_volume)                                          \
    X(OP_SERVER_PROFILE, server_profile, msg_server_profile)                                       \
    X(OP_SCENE_OPEN, scene_open, msg_scene_open)                                                   \
    X(OP_SCENE_SET, scene_set, msg_scene_set)                                                      \
    X(OP_SCENE_CLOSE, scene_close, msg_scene_close)                                                \
    X(OP_SCENE_LIST, scene_list, msg_scene_list)                                                   \
    X(OP_SCENE_FOLLOW, scene_follow, msg_scene_follow)                                             \
    X(OP_SCENE_RECORD, scene_record, msg_scene_record)                                             \
    X(OP_LISTENER_SET, listener_set, msg_listener_set)                                             \
    X(OP_LISTENER_GET, listener_get, msg_listener_get)                                             \
    X(OP_CLIP_LOAD, clip_load, msg_clip_load)                                                      \
    X(OP_CLIP_APPEND, clip_append, msg_clip_append)                                                \
    X(OP_CLIP_UNLOAD, clip_unload, msg_clip_unload)                                                \
    X(OP_CLIP_GET, clip_get, msg_clip_get)                                                         \
    X(OP_CLIP_SPECTRUM, clip_spectrum, msg_clip_spectrum)                                          \
    X(OP_CLIP_FIND, clip_find, msg_clip_find)                                                      \
    X(OP_VOICE_PLAY, voice_play, msg_voice_play)                                                   \
    X(OP_VOICE_SET, voice_set, msg_voice_set)                                                      \
    X(OP_VOICE_STOP, voice_stop, msg_voice_stop)                                                   \
    X(OP_VOICE_PAUSE, voice_pause, msg_voice_pause)                                                \
    X(OP_VOICE_RESUME, voice_resume, msg_voice_resume)                                             \
    X(OP_VOICE_SEEK, voice_seek, msg_voice_seek)                                                   \
    X(OP_VOICE_GET, voice_get, msg_voice_get)                                                      \
    X(OP_VOICE_OPEN, voice_open, msg_voice_open)                                                   \
    X(OP_VOICE_PUSH, voice_push, msg_voice_push)                                                   \
    X(OP_VOICE_EXPLAIN, voice_explain, msg_voice_explain)                                          \
    X(OP_VOICE_LIST, voice_list, msg_voice_list)                                                   \
    X(OP_BUS_CREATE, bus_create, msg_bus_create)                                                   \
    X(OP_BUS_SET, bus_set, msg_bus_set)                                                            \
    X(OP_BUS_REMOVE, bus_remove, msg_bus_remove)                                                   \
    X(OP_BUS_LIST, bus_list, msg_bus_list)                                                         \
    X(OP_BUS_FIND, bus_find, msg_bus_find)                                                         \
    X(OP_SEND_SET, send_set, msg_send_set)                                                         \
    X(OP_SEND_REMOVE, send_remove, msg_send_remove)                                                \
    X(OP_EFFECT_ADD, effect_add, msg_effect_add)                                                   \
    X(OP_EFFECT_SET, effect_set, msg_effect_set)                                                   \
    X(OP_EFFECT_REMOVE, effect_remove, msg_effect_remove)                                          \
    X(OP_EFFECT_GET, effect_get, msg_effect_get)                                                   \
    X(OP_EFFECT_RESPONSE, effect_response, msg_effect_response)                                    \
    X(OP_EFFECT_LIST, effect_list, msg_effect_list)                                                \
    X(OP_EFFECT_DESCRIBE, effect_describe, msg_effect_describe)                                    \
    X(OP_EFFECT_FIND, effect_find, msg_effect_find)                                                \
    X(OP_SNAPSHOT_CREATE, snapshot_create, msg_snapshot_create)                                    \
    X(OP_SNAPSHOT_SET, snapshot_set, msg_snapshot_set)                                             \
    X(OP_SNAPSHOT_REMOVE, snapshot_remove, msg_snapshot_remove)                                    \
    X(OP_SNAPSHOT_FIND, snapshot_find, msg_snapshot_find)                                          \
    X(OP_METER_ADD, meter_add, msg_meter_add)                                                      \
    X(OP_METER_GET, meter_get, msg_meter_get)                                                      \
    X(OP_METER_REMOVE, meter_remove, msg_meter_remove)                                             \
    X(OP_OBSTACLE_SET, obstacle_set, msg_obstacle_set)                                             \
    X(OP_OBSTACLE_ADD, obstacle_add, msg_obstacle_add)                                             \
    X(OP_OBSTACLE_REMOVE, obstacle_remove, msg_obstacle_remove)                                    \
    X(OP_ZONE_SET, zone_set, msg_zone_set)                                                         \
    X(OP_ZONE_ADD, zone_add, msg_zone_add)                                                         \
    X(OP_ZONE_REMOVE, zone_remove, msg_zone_remove)                                                \
    X(OP_HRTF_LOAD, hrtf_load, msg_hrtf_load)                                                      \
    X(OP_BANK_LOAD, bank_load, msg_bank_load)                                                      \
    X(OP_BANK_UNLOAD, bank_unload, msg_bank_unload)                                                \
    X(OP_EVENT_CREATE, event_create, msg_event_create)                                             \
    X(OP_EVENT_TRIGGER, event_trigger, msg_event_trigger)                                          \
    X(OP_EVENT_DESTROY, event_destroy, msg_event_destroy)                                          \
    X(OP_EVENT_LIST, event_list, msg_event_list)                                                   \
    X(OP_EVENT_SUBSCRIBE, event_subscribe, msg_event_subscribe)                                    \
    X(OP_EVENT_UNSUBSCRIBE, event_unsubscribe, msg_event_unsubscribe)                              \
    X(OP_EVENT_FIND, event_find, msg_event_find)                                                   \
    X(OP_RECORDING_BEGIN, recording_begin, msg_recording_begin)                                    \
    X(OP_RECORDING_HOLD, recording_hold, msg_recording_hold)                                       \
    X(OP_RECORDING_SHADOW, recording_shadow, msg_recording_shadow)                                 \
    X(OP_RECORDING_HEAD, recording_head, msg_recording_head)                                       \
    X(OP_RECORDING_AHEAD, recording_ahead, msg_recording_ahead)                                    \
    X(OP_RECORDING_LAG, recording_lag, msg_recording_lag)

// Sorted by name.
extern const msg_method voltex__msg_methods[MSG_METHOD_COUNT];
extern const msg_method *const voltex__msg_methods_by_opcode[MSG_OPCODE_LIMIT];
extern const char *const voltex__msg_kind_names[MSG_KIND_COUNT];

#endif
