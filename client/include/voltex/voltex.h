// Written by scripts/generate from client/voltex.h.in and protocol/schema. Do not edit.

// libvoltex_client: plays a game's audio through voltexaudiod. For C11 and C++.
//
// Commands are appended to a batch, which voltex_commit sends and the mixer applies atomically. No
// function waits for the daemon unless its comment says that it blocks. A command that fails
// changes nothing, and voltex_poll returns an error notification that names the command.
//
// Every function may be called from any thread until voltex_disconnect. Strings are UTF-8 on every
// platform. The caller owns all arguments: the library copies what it retains. Calls with a NULL
// client do nothing, so a game can run without sound. Units are metres, seconds and linear gain;
// +X is right, +Y is up and -Z is forward.
#ifndef VOLTEX_H
#define VOLTEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// VOLTEX_API is predefined only when the shared library itself is built.
#ifndef VOLTEX_API
#define VOLTEX_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Values ----

typedef struct voltex_client voltex_client;

typedef struct voltex_vec3 {
    float x, y, z;
} voltex_vec3;

typedef struct voltex_quat {
    float x, y, z, w;
} voltex_quat;

// A NUL-terminated string from the daemon, truncated to fit.
typedef char voltex_text[512];

// A handle is valid as soon as it is returned. Ids are never reused, and id 0 is the null handle.
// A `_find` function always returns the same handle for the same name. That name is resolved in the
// current scene each time a command uses the handle.
typedef struct voltex_bank {
    uint64_t id;
} voltex_bank;

typedef struct voltex_bus {
    uint64_t id;
} voltex_bus;

typedef struct voltex_clip {
    uint64_t id;
} voltex_clip;

typedef struct voltex_effect {
    uint64_t id;
} voltex_effect;

typedef struct voltex_event {
    uint64_t id;
} voltex_event;

typedef struct voltex_meter {
    uint64_t id;
} voltex_meter;

typedef struct voltex_obstacle {
    uint64_t id;
} voltex_obstacle;

typedef struct voltex_snapshot {
    uint64_t id;
} voltex_snapshot;

typedef struct voltex_voice {
    uint64_t id;
} voltex_voice;

typedef struct voltex_zone {
    uint64_t id;
} voltex_zone;

typedef enum voltex_sample_format {
    VOLTEX_SAMPLE_FORMAT_S16,
    VOLTEX_SAMPLE_FORMAT_F32
} voltex_sample_format;

typedef enum voltex_clip_state {
    VOLTEX_CLIP_STATE_UNLOADED,
    VOLTEX_CLIP_STATE_LOADING,
    VOLTEX_CLIP_STATE_LOADED,
    VOLTEX_CLIP_STATE_FAILED
} voltex_clip_state;

typedef enum voltex_band_type {
    VOLTEX_BAND_TYPE_PEAKING,
    VOLTEX_BAND_TYPE_LOWPASS,
    VOLTEX_BAND_TYPE_HIGHPASS,
    VOLTEX_BAND_TYPE_BANDPASS,
    VOLTEX_BAND_TYPE_NOTCH,
    VOLTEX_BAND_TYPE_LOWSHELF,
    VOLTEX_BAND_TYPE_HIGHSHELF
} voltex_band_type;

typedef enum voltex_reverb_preset {
    VOLTEX_REVERB_PRESET_ROOM,
    VOLTEX_REVERB_PRESET_CHAMBER,
    VOLTEX_REVERB_PRESET_PLATE,
    VOLTEX_REVERB_PRESET_HALL,
    VOLTEX_REVERB_PRESET_CATHEDRAL,
    VOLTEX_REVERB_PRESET_CAVE
} voltex_reverb_preset;

typedef enum voltex_event_mode {
    VOLTEX_EVENT_MODE_RANDOM,
    VOLTEX_EVENT_MODE_SHUFFLE,
    VOLTEX_EVENT_MODE_SEQUENCE,
    VOLTEX_EVENT_MODE_LAYERS
} voltex_event_mode;

typedef enum voltex_event_overflow {
    VOLTEX_EVENT_OVERFLOW_OLDEST,
    VOLTEX_EVENT_OVERFLOW_NEWEST
} voltex_event_overflow;

typedef enum voltex_voice_state {
    VOLTEX_VOICE_STATE_STOPPED,
    VOLTEX_VOICE_STATE_PLAYING,
    VOLTEX_VOICE_STATE_PAUSED
} voltex_voice_state;

typedef enum voltex_rolloff {
    VOLTEX_ROLLOFF_INVERSE,
    VOLTEX_ROLLOFF_LINEAR,
    VOLTEX_ROLLOFF_CURVE
} voltex_rolloff;

typedef enum voltex_finish_reason {
    VOLTEX_FINISH_REASON_ENDED,
    VOLTEX_FINISH_REASON_STOPPED,
    VOLTEX_FINISH_REASON_FAILED
} voltex_finish_reason;

// Values of the `code` member of voltex_error.
enum {
    VOLTEX_ERROR_PARSE = -32700,
    VOLTEX_ERROR_REQUEST = -32600,
    VOLTEX_ERROR_METHOD = -32601,
    VOLTEX_ERROR_PARAMS = -32602,
    VOLTEX_ERROR_SYSTEM = -32603,
    VOLTEX_ERROR_NOT_FOUND = -32001,
    VOLTEX_ERROR_LOAD = -32002,
    VOLTEX_ERROR_LIMIT = -32003,
    VOLTEX_ERROR_DENIED = -32004,
    VOLTEX_ERROR_VERSION = -32005,
    VOLTEX_ERROR_DEVICE = -32006,
    VOLTEX_ERROR_CANCELLED = -32007,
    VOLTEX_ERROR_DISCONNECTED = -32098,
    VOLTEX_ERROR_TIMEOUT = -32099
};

// ---- Options ----
//
// Initialise an options struct with its `_defaults` function and assign the members that you need,
// or pass NULL. Only assigned members are sent: the others take their defaults in a new object, and
// keep their current values in a change. NULL strings, NULL lists and null handles are omitted.
//
// A `has_` flag does not need to be set. Assign false to omit its member regardless of the member's
// value. In a struct that did not come from `_defaults`, such a member is sent if the member or its
// flag is non-zero.
//
// Each optional member is initialised to a sentinel, so that every assignment can be detected. A
// floating-point sentinel is within 0.0005% of the default, or is nearly 0, so arithmetic on it
// works. The sentinel of integers, enums and booleans is VOLTEX_UNSET.

enum {
    VOLTEX_UNSET = INT32_MIN + 2
};

// A boolean that can be omitted: false, VOLTEX_UNSET, or any other value for true.
typedef int32_t voltex_optional_bool;

typedef enum voltex_daemon_use {
    // Use the shared daemon if it is running, and otherwise start a private daemon.
    VOLTEX_DAEMON_ANY,
    // Use only the shared daemon. The library never starts a process.
    VOLTEX_DAEMON_SHARED,
    // Use only a private daemon: a child process that exits with the game.
    VOLTEX_DAEMON_PRIVATE
} voltex_daemon_use;

typedef struct voltex_connect_options {
    // Pipe or socket of the shared daemon. NULL selects the environment variable VOLTEX_PIPE, or
    // else the default address.
    const char *pipe;
    // Timeout of voltex_connect and of each query. (s; default 5)
    double timeout;
    // Interval between the daemon's reports of voice status and of its clock. 0 disables the
    // reports. (0 to 60 s; default 0.02)
    float status_interval;
    // Whether to use the shared daemon or a private one. (default VOLTEX_DAEMON_ANY)
    voltex_daemon_use daemon;
    // Path of the private daemon's executable. NULL selects the environment variable VOLTEX_DAEMON,
    // or else the voltexaudiod in the library's directory, the game's directory or PATH.
    const char *daemon_program;
    // NULL-terminated array of additional command-line flags for a private daemon, or NULL.
    const char *const *daemon_flags;
    // Maximum total size of the clips from memory that the library retains, to restore them if the
    // daemon dies. (bytes; default 256 MiB)
    size_t restore_memory;
} voltex_connect_options;
VOLTEX_API voltex_connect_options voltex_connect_options_defaults(void);

// For voltex_scene_open_with.
typedef struct voltex_scene_options {
    // Whether the scene persists after its last connection leaves. Joining an existing scene
    // without this field leaves the setting unchanged. (default false)
    voltex_optional_bool keep;
    // Whether to count this connection in the scene's `observers`, so that tools can detect when
    // only tools remain. A connection observes one scene at a time. (default false)
    voltex_optional_bool observe;
} voltex_scene_options;
VOLTEX_API voltex_scene_options voltex_scene_options_defaults(void);

// For voltex_listener_set.
typedef struct voltex_listener_options {
    // World position of the listener, in metres; initially [0, 0, 0]. (-1e9 to 1e9 m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Direction in which the listener faces; initially [0, 0, -1]. (-1e9 to 1e9)
    voltex_vec3 forward;
    voltex_optional_bool has_forward;
    // Direction of the listener's right axis; initially [1, 0, 0]. (-1e9 to 1e9)
    voltex_vec3 right;
    voltex_optional_bool has_right;
    // Direction of the listener's up axis; initially [0, 1, 0]. (-1e9 to 1e9)
    voltex_vec3 up;
    voltex_optional_bool has_up;
    // Orientation of the listener relative to the initial axes, as a quaternion [x, y, z, w]. (-1e9
    // to 1e9)
    voltex_quat rotation;
    voltex_optional_bool has_rotation;
    // Velocity of the listener, in metres per second. Affects only the Doppler shift, not the
    // position. (-1e9 to 1e9 m/s)
    voltex_vec3 velocity;
    voltex_optional_bool has_velocity;
    // Multiplier of all velocities in the scene's Doppler calculation; initially 1. (0 to 100)
    float doppler_level;
    voltex_optional_bool has_doppler_level;
    // Speed of sound for the Doppler shift, in metres per second; initially 343. (0.001 to 1e9 m/s)
    float speed_of_sound;
    voltex_optional_bool has_speed_of_sound;
    // Whether to render 3D voices through the HRTF, for headphones. Initially true if the layout is
    // `headphones`.
    voltex_optional_bool hrtf;
    voltex_optional_bool has_hrtf;
    // The reverb bus that 3D voices send to while the listener is outside every zone.
    voltex_bus reverb_bus;
    // Linear gain of the 3D voices' send to `reverb_bus`; initially 1. (0 to 100)
    float reverb_level;
    voltex_optional_bool has_reverb_level;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_listener_options;
VOLTEX_API voltex_listener_options voltex_listener_options_defaults(void);

// For voltex_clip_load_with.
typedef struct voltex_clip_options {
    // A name by which scripts can reach the new clip.
    const char *name;
    // Index of the first frame of the loop. Overrides the file's loop points. (0 to 1073741824
    // frames)
    int64_t loop_start;
    voltex_optional_bool has_loop_start;
    // Index of the first frame after the loop. Overrides the file's loop points. (1 to 1073741824
    // frames)
    int64_t loop_end;
    voltex_optional_bool has_loop_end;
    // Whether to keep the clip encoded and decode it during playback. By default a clip streams if
    // it is longer than 20 s or would decode to more than 16 MiB.
    voltex_optional_bool stream;
    voltex_optional_bool has_stream;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_clip_options;
VOLTEX_API voltex_clip_options voltex_clip_options_defaults(void);

// For voltex_clip_spectrum.
typedef struct voltex_clip_spectrum_options {
    // Start of the analysis window in the clip, in seconds. (0 to 1e7 s; default 0)
    double start;
    // FFT size, in frames. Must be a power of two. (32 to 32768 frames; default 1024)
    int64_t size;
} voltex_clip_spectrum_options;
VOLTEX_API voltex_clip_spectrum_options voltex_clip_spectrum_options_defaults(void);

// A point of a distance attenuation curve. The curve is linear between points and constant outside
// them.
typedef struct voltex_curve_point_options {
    // Distance from the listener, in metres. Must be greater than the previous point's distance. (0
    // to 1e9 m)
    float distance;
    // Linear gain at this distance. (0 to 100)
    float gain;
} voltex_curve_point_options;
VOLTEX_API voltex_curve_point_options voltex_curve_point_options_defaults(void);

// For voltex_voice_play.
typedef struct voltex_voice_options {
    // A name by which scripts can reach the new voice.
    const char *name;
    // Fade-in time of the voice, in seconds. (0 to 3600 s; default 0)
    float fade;
    // Linear gain of the voice. (0 to 100; default 1)
    float volume;
    // Playback speed multiplier. 2 raises the pitch by one octave. (0.01 to 16; default 1)
    float pitch;
    // Stereo pan of a 2D voice, from -1 (left) to 1 (right). (-1 to 1; default 0)
    float pan;
    // Whether the voice repeats between the clip's loop points. A clip without loop points repeats
    // in full. (default false)
    bool loop;
    // Position in the clip at which playback starts, in seconds. (0 to 1e7 s; default 0)
    double start;
    // Priority for voice stealing. At the voice limit, voices with a higher priority are mixed and
    // the rest become virtual. (-1e6 to 1e6; default 0)
    int64_t priority;
    // World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9 to 1e9
    // m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Distance within which a 3D voice is not attenuated, in metres. (0.001 to 1e9 m; default 1)
    float min_distance;
    // Distance at and beyond which a 3D voice is silent, in metres. (0.001 to 1e9 m; default 50)
    float max_distance;
    // Output bus of the voice; initially "master".
    voltex_bus bus;
    // Velocity of the voice, in metres per second. Affects only the Doppler shift, not the
    // position. (-1e9 to 1e9 m/s)
    voltex_vec3 velocity;
    voltex_optional_bool has_velocity;
    // Multiplier of the velocities in this voice's Doppler calculation. (0 to 100; default 1)
    float doppler_level;
    // Amount of occlusion, which attenuates both the direct sound and the reverb send, as an
    // enclosing wall does. At 1 the gain is -12 dB, plus `occlusion_high_db` at 5 kHz. (0 to 1;
    // default 0)
    float occlusion;
    // Amount of obstruction, which attenuates only the direct sound, as a pillar does. At 1 the
    // gain is -6 dB, plus `obstruction_high_db` at 5 kHz. (0 to 1; default 0)
    float obstruction;
    // Additional gain at 5 kHz at full occlusion, in dB. (-60 to 0 dB; default -24)
    float occlusion_high_db;
    // Additional gain at 5 kHz at full obstruction, in dB. (-60 to 0 dB; default -18)
    float obstruction_high_db;
    // Whether obstacles occlude and obstruct the voice. (default true)
    bool occludable;
    // Radius of the sound source for occlusion, in metres. A larger radius makes the transition at
    // an obstacle's edge more gradual. (0.01 to 1000 m; default 0.5)
    float radius;
    // Angular spread of a 3D voice, from a point source (0) to all around the listener (1). (0 to
    // 1; default 0)
    float spread;
    // Spatial blend of a voice that has a position, from 2D (0) to 3D (1). (0 to 1; default 1)
    float pan_level;
    // Direction of the voice's directivity cone. A voice without this field is omnidirectional.
    // (-1e9 to 1e9)
    voltex_vec3 forward;
    voltex_optional_bool has_forward;
    // Full angle of the inner cone, within which the voice is not attenuated, in degrees. (0 to 360
    // degrees; default 90)
    float cone_inner;
    // Full angle of the outer cone, outside which `cone_gain` applies, in degrees. (0 to 360
    // degrees; default 270)
    float cone_outer;
    // Linear gain of the voice outside the outer cone. (0 to 1; default 0.25)
    float cone_gain;
    // Distance attenuation model of a 3D voice. (default "inverse")
    voltex_rolloff rolloff;
    // Custom distance attenuation curve, which replaces `min_distance` and `max_distance`. Setting
    // a curve implies a `rolloff` of `curve`. (at most 16)
    const voltex_curve_point_options *curve;
    size_t curve_count;
    // Multiplier of the high-frequency attenuation by air over distance. 0 disables the
    // attenuation, and 1 models real air. (0 to 100; default 0)
    float air_absorption;
    // Linear gain of a 3D voice's send to the listener's reverb. (0 to 100; default 1)
    float reverb_zone_mix;
    // Linear gain of the voice's send to the LFE channel, if the layout has one. (0 to 100; default
    // 0)
    float lfe;
    // Whether to render this 3D voice through the HRTF. Defaults to the listener's `hrtf`.
    voltex_optional_bool hrtf;
    voltex_optional_bool has_hrtf;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_voice_options;
VOLTEX_API voltex_voice_options voltex_voice_options_defaults(void);

// For voltex_voice_set.
typedef struct voltex_voice_changes {
    // With `voice`, the clip that the voice switches to. Without `voice`, selects every voice that
    // plays this clip.
    voltex_clip clip;
    // Duration of the change to numeric settings, in seconds. (0 to 3600 s; default 0)
    float fade;
    // Linear gain of the voice. (0 to 100)
    float volume;
    voltex_optional_bool has_volume;
    // Playback speed multiplier. 2 raises the pitch by one octave. (0.01 to 16)
    float pitch;
    voltex_optional_bool has_pitch;
    // Stereo pan of a 2D voice, from -1 (left) to 1 (right). (-1 to 1)
    float pan;
    voltex_optional_bool has_pan;
    // Whether the voice repeats between the clip's loop points. A clip without loop points repeats
    // in full.
    voltex_optional_bool loop;
    voltex_optional_bool has_loop;
    // Position in the clip at which playback starts, in seconds. (0 to 1e7 s)
    double start;
    voltex_optional_bool has_start;
    // Priority for voice stealing. At the voice limit, voices with a higher priority are mixed and
    // the rest become virtual. (-1e6 to 1e6)
    int64_t priority;
    voltex_optional_bool has_priority;
    // World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9 to 1e9
    // m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Distance within which a 3D voice is not attenuated, in metres. (0.001 to 1e9 m)
    float min_distance;
    voltex_optional_bool has_min_distance;
    // Distance at and beyond which a 3D voice is silent, in metres. (0.001 to 1e9 m)
    float max_distance;
    voltex_optional_bool has_max_distance;
    // Output bus of the voice; initially "master".
    voltex_bus bus;
    // Velocity of the voice, in metres per second. Affects only the Doppler shift, not the
    // position. (-1e9 to 1e9 m/s)
    voltex_vec3 velocity;
    voltex_optional_bool has_velocity;
    // Multiplier of the velocities in this voice's Doppler calculation. (0 to 100)
    float doppler_level;
    voltex_optional_bool has_doppler_level;
    // Amount of occlusion, which attenuates both the direct sound and the reverb send, as an
    // enclosing wall does. At 1 the gain is -12 dB, plus `occlusion_high_db` at 5 kHz. (0 to 1)
    float occlusion;
    voltex_optional_bool has_occlusion;
    // Amount of obstruction, which attenuates only the direct sound, as a pillar does. At 1 the
    // gain is -6 dB, plus `obstruction_high_db` at 5 kHz. (0 to 1)
    float obstruction;
    voltex_optional_bool has_obstruction;
    // Additional gain at 5 kHz at full occlusion, in dB. (-60 to 0 dB)
    float occlusion_high_db;
    voltex_optional_bool has_occlusion_high_db;
    // Additional gain at 5 kHz at full obstruction, in dB. (-60 to 0 dB)
    float obstruction_high_db;
    voltex_optional_bool has_obstruction_high_db;
    // Whether obstacles occlude and obstruct the voice.
    voltex_optional_bool occludable;
    voltex_optional_bool has_occludable;
    // Radius of the sound source for occlusion, in metres. A larger radius makes the transition at
    // an obstacle's edge more gradual. (0.01 to 1000 m)
    float radius;
    voltex_optional_bool has_radius;
    // Angular spread of a 3D voice, from a point source (0) to all around the listener (1). (0 to
    // 1)
    float spread;
    voltex_optional_bool has_spread;
    // Spatial blend of a voice that has a position, from 2D (0) to 3D (1). (0 to 1)
    float pan_level;
    voltex_optional_bool has_pan_level;
    // Direction of the voice's directivity cone. A voice without this field is omnidirectional.
    // (-1e9 to 1e9)
    voltex_vec3 forward;
    voltex_optional_bool has_forward;
    // Full angle of the inner cone, within which the voice is not attenuated, in degrees. (0 to 360
    // degrees)
    float cone_inner;
    voltex_optional_bool has_cone_inner;
    // Full angle of the outer cone, outside which `cone_gain` applies, in degrees. (0 to 360
    // degrees)
    float cone_outer;
    voltex_optional_bool has_cone_outer;
    // Linear gain of the voice outside the outer cone. (0 to 1)
    float cone_gain;
    voltex_optional_bool has_cone_gain;
    // Distance attenuation model of a 3D voice.
    voltex_rolloff rolloff;
    voltex_optional_bool has_rolloff;
    // Custom distance attenuation curve, which replaces `min_distance` and `max_distance`. Setting
    // a curve implies a `rolloff` of `curve`. (at most 16)
    const voltex_curve_point_options *curve;
    size_t curve_count;
    // Multiplier of the high-frequency attenuation by air over distance. 0 disables the
    // attenuation, and 1 models real air. (0 to 100)
    float air_absorption;
    voltex_optional_bool has_air_absorption;
    // Linear gain of a 3D voice's send to the listener's reverb. (0 to 100)
    float reverb_zone_mix;
    voltex_optional_bool has_reverb_zone_mix;
    // Linear gain of the voice's send to the LFE channel, if the layout has one. (0 to 100)
    float lfe;
    voltex_optional_bool has_lfe;
    // Whether to render this 3D voice through the HRTF. Defaults to the listener's `hrtf`.
    voltex_optional_bool hrtf;
    voltex_optional_bool has_hrtf;
    // Input of the curves of the event that started the voice. (-1e9 to 1e9)
    float value;
    voltex_optional_bool has_value;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_voice_changes;
VOLTEX_API voltex_voice_changes voltex_voice_changes_defaults(void);

// For voltex_voice_open.
typedef struct voltex_live_options {
    // A name by which scripts can reach the new voice.
    const char *name;
    // Capacity of the stream's buffer, in seconds. (0.05 to 60 s; default 1)
    float buffer;
    // Duration of audio that must be buffered before playback starts, or resumes after an underrun,
    // in seconds. (0 to 30 s; default 0.025)
    float latency;
    // Linear gain of the voice. (0 to 100; default 1)
    float volume;
    // Playback speed multiplier. 2 raises the pitch by one octave. (0.01 to 16; default 1)
    float pitch;
    // Stereo pan of a 2D voice, from -1 (left) to 1 (right). (-1 to 1; default 0)
    float pan;
    // Whether the voice repeats between the clip's loop points. A clip without loop points repeats
    // in full. (default false)
    bool loop;
    // Position in the clip at which playback starts, in seconds. (0 to 1e7 s; default 0)
    double start;
    // Priority for voice stealing. At the voice limit, voices with a higher priority are mixed and
    // the rest become virtual. (-1e6 to 1e6; default 0)
    int64_t priority;
    // World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9 to 1e9
    // m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Distance within which a 3D voice is not attenuated, in metres. (0.001 to 1e9 m; default 1)
    float min_distance;
    // Distance at and beyond which a 3D voice is silent, in metres. (0.001 to 1e9 m; default 50)
    float max_distance;
    // Output bus of the voice; initially "master".
    voltex_bus bus;
    // Velocity of the voice, in metres per second. Affects only the Doppler shift, not the
    // position. (-1e9 to 1e9 m/s)
    voltex_vec3 velocity;
    voltex_optional_bool has_velocity;
    // Multiplier of the velocities in this voice's Doppler calculation. (0 to 100; default 1)
    float doppler_level;
    // Amount of occlusion, which attenuates both the direct sound and the reverb send, as an
    // enclosing wall does. At 1 the gain is -12 dB, plus `occlusion_high_db` at 5 kHz. (0 to 1;
    // default 0)
    float occlusion;
    // Amount of obstruction, which attenuates only the direct sound, as a pillar does. At 1 the
    // gain is -6 dB, plus `obstruction_high_db` at 5 kHz. (0 to 1; default 0)
    float obstruction;
    // Additional gain at 5 kHz at full occlusion, in dB. (-60 to 0 dB; default -24)
    float occlusion_high_db;
    // Additional gain at 5 kHz at full obstruction, in dB. (-60 to 0 dB; default -18)
    float obstruction_high_db;
    // Whether obstacles occlude and obstruct the voice. (default true)
    bool occludable;
    // Radius of the sound source for occlusion, in metres. A larger radius makes the transition at
    // an obstacle's edge more gradual. (0.01 to 1000 m; default 0.5)
    float radius;
    // Angular spread of a 3D voice, from a point source (0) to all around the listener (1). (0 to
    // 1; default 0)
    float spread;
    // Spatial blend of a voice that has a position, from 2D (0) to 3D (1). (0 to 1; default 1)
    float pan_level;
    // Direction of the voice's directivity cone. A voice without this field is omnidirectional.
    // (-1e9 to 1e9)
    voltex_vec3 forward;
    voltex_optional_bool has_forward;
    // Full angle of the inner cone, within which the voice is not attenuated, in degrees. (0 to 360
    // degrees; default 90)
    float cone_inner;
    // Full angle of the outer cone, outside which `cone_gain` applies, in degrees. (0 to 360
    // degrees; default 270)
    float cone_outer;
    // Linear gain of the voice outside the outer cone. (0 to 1; default 0.25)
    float cone_gain;
    // Distance attenuation model of a 3D voice. (default "inverse")
    voltex_rolloff rolloff;
    // Custom distance attenuation curve, which replaces `min_distance` and `max_distance`. Setting
    // a curve implies a `rolloff` of `curve`. (at most 16)
    const voltex_curve_point_options *curve;
    size_t curve_count;
    // Multiplier of the high-frequency attenuation by air over distance. 0 disables the
    // attenuation, and 1 models real air. (0 to 100; default 0)
    float air_absorption;
    // Linear gain of a 3D voice's send to the listener's reverb. (0 to 100; default 1)
    float reverb_zone_mix;
    // Linear gain of the voice's send to the LFE channel, if the layout has one. (0 to 100; default
    // 0)
    float lfe;
    // Whether to render this 3D voice through the HRTF. Defaults to the listener's `hrtf`.
    voltex_optional_bool hrtf;
    voltex_optional_bool has_hrtf;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_live_options;
VOLTEX_API voltex_live_options voltex_live_options_defaults(void);

// For voltex_bus_create.
typedef struct voltex_bus_options {
    // A name by which scripts can reach the new bus.
    const char *name;
    // Fade-in time of the bus, in seconds. (0 to 3600 s; default 0)
    float fade;
    // The bus that receives this bus's output; initially "master".
    voltex_bus parent;
    // Linear gain of the bus, applied after its effects. (0 to 100; default 1)
    float volume;
    // Whether the bus is muted. The voices of a muted bus keep playing. (default false)
    bool mute;
    // Whether the bus is soloed. While any bus is soloed, only voices under a soloed bus are
    // audible. (default false)
    bool solo;
    // Whether every voice under the bus and every fade in progress is paused. Effect tails keep
    // playing. (default false)
    bool paused;
} voltex_bus_options;
VOLTEX_API voltex_bus_options voltex_bus_options_defaults(void);

// For voltex_bus_set.
typedef struct voltex_bus_changes {
    // Duration of the change to `volume`, `mute` and `solo`, in seconds. (0 to 3600 s; default 0)
    float fade;
    // The bus that receives this bus's output; initially "master".
    voltex_bus parent;
    // Linear gain of the bus, applied after its effects. (0 to 100)
    float volume;
    voltex_optional_bool has_volume;
    // Whether the bus is muted. The voices of a muted bus keep playing.
    voltex_optional_bool mute;
    voltex_optional_bool has_mute;
    // Whether the bus is soloed. While any bus is soloed, only voices under a soloed bus are
    // audible.
    voltex_optional_bool solo;
    voltex_optional_bool has_solo;
    // Whether every voice under the bus and every fade in progress is paused. Effect tails keep
    // playing.
    voltex_optional_bool paused;
    voltex_optional_bool has_paused;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_bus_changes;
VOLTEX_API voltex_bus_changes voltex_bus_changes_defaults(void);

// For voltex_send_set.
typedef struct voltex_send_options {
    // The target bus. Mutually exclusive with `voice`.
    voltex_bus bus;
    // The target voice. Mutually exclusive with `bus`.
    voltex_voice voice;
    // Whether to tap the signal before the source bus's own volume and mute. (default false)
    voltex_optional_bool pre_fader;
    // Duration of the gain change, in seconds. (0 to 3600 s; default 0)
    float fade;
} voltex_send_options;
VOLTEX_API voltex_send_options voltex_send_options_defaults(void);

// For voltex_send_remove.
typedef struct voltex_send_remove_options {
    // The target bus. Mutually exclusive with `voice`.
    voltex_bus bus;
    // The target voice. Mutually exclusive with `bus`.
    voltex_voice voice;
    // Fade-out time of the send, in seconds. (0 to 3600 s; default 0)
    float fade;
} voltex_send_remove_options;
VOLTEX_API voltex_send_remove_options voltex_send_remove_options_defaults(void);

// One band of an equaliser: a second-order filter with the response that the Audio EQ Cookbook
// specifies.
typedef struct voltex_eq_band_options {
    // Filter type of the band. A `bandpass` band has a peak gain of 0 dB. (default "peaking")
    voltex_band_type type;
    // Centre or corner frequency of the band, in Hz. Clamped to just below half the output sample
    // rate. (10 to 192000 Hz; default 1000)
    float frequency;
    // Gain of a `peaking`, `lowshelf` or `highshelf` band, in dB. (-60 to 40 dB; default 0)
    float gain_db;
    // Quality factor of the band. A higher value makes the band narrower or more resonant. (0.025
    // to 100; default 1)
    float q;
    // Whether the band is enabled. A disabled band is bypassed. (default true)
    bool enabled;
} voltex_eq_band_options;
VOLTEX_API voltex_eq_band_options voltex_eq_band_options_defaults(void);

// Settings of a parametric equaliser.
typedef struct voltex_eq_settings_options {
    // The complete list of bands. In a change, each band is interpolated from the previous band at
    // the same index. (at most 10)
    const voltex_eq_band_options *bands;
    size_t bands_count;
} voltex_eq_settings_options;
VOLTEX_API voltex_eq_settings_options voltex_eq_settings_options_defaults(void);

// Settings of a peak compressor, which applies the same gain reduction to all channels.
typedef struct voltex_compressor_settings_options {
    // Peak level above which gain reduction starts, in dBFS. (-100 to 24 dB; default -20)
    float threshold_db;
    // Compression ratio: the input level change, in dB, for 1 dB of output change above the
    // threshold. (1 to 1000; default 4)
    float ratio;
    // Attack time constant: the time to reach 63% of a gain reduction, in milliseconds. (0 to 2000
    // ms; default 10)
    float attack_ms;
    // Release time constant: the time to recover 63% of a gain reduction, in milliseconds. (1 to
    // 10000 ms; default 100)
    float release_ms;
    // Width of the soft knee, centred on the threshold, in dB. 0 is a hard knee. (0 to 48 dB;
    // default 0)
    float knee_db;
    // Make-up gain, applied after the gain reduction, in dB. (-48 to 48 dB; default 0)
    float makeup_db;
    // The bus whose level controls the gain reduction, instead of the compressor's own input.
    voltex_bus sidechain;
} voltex_compressor_settings_options;
VOLTEX_API voltex_compressor_settings_options voltex_compressor_settings_options_defaults(void);

// Settings of a limiter, which uses 1.3 ms of look-ahead to keep every sample within a ceiling.
typedef struct voltex_limiter_settings_options {
    // Maximum output sample level, in dBFS. (-60 to 24 dB; default -0.3)
    float ceiling_db;
    // Release time constant: the time to recover 63% of a gain reduction, in milliseconds. (1 to
    // 10000 ms; default 50)
    float release_ms;
} voltex_limiter_settings_options;
VOLTEX_API voltex_limiter_settings_options voltex_limiter_settings_options_defaults(void);

// Settings of a zero-latency convolver. The kernel comes from one of `clip`, `samples` and
// `magnitudes`.
typedef struct voltex_convolver_settings_options {
    // The clip to use as the impulse response. Its level is not normalised.
    voltex_clip clip;
    // Linear gain of the convolved signal. (0 to 100; default 1)
    float wet;
    // Linear gain of the unprocessed input. (0 to 100; default 0)
    float dry;
    // Samples of a mono impulse response, at the output sample rate. (-32768 to 32768; at most
    // 262144)
    const float *samples;
    size_t samples_count;
    // Linear gains of the frequency response, evenly spaced from 0 Hz to half the output sample
    // rate. The count must be a power of two plus one. (0 to 32768; at most 65537)
    const float *magnitudes;
    size_t magnitudes_count;
    // Phase of each item of `magnitudes`, in radians. If omitted, the kernel has minimum phase.
    // (-1e6 to 1e6 rad; at most 65537)
    const float *phases;
    size_t phases_count;
    // Whether the kernel in the same command is applied in series after the current kernel, instead
    // of replacing it. (default false)
    voltex_optional_bool cascade;
} voltex_convolver_settings_options;
VOLTEX_API voltex_convolver_settings_options voltex_convolver_settings_options_defaults(void);

// Settings of a reverb, which convolves with a generated impulse response that differs for each
// speaker.
typedef struct voltex_reverb_settings_options {
    // Reverberation time (RT60): the time to decay by 60 dB, in seconds. (0.1 to 30 s; default 2)
    float time;
    // Weight of the late reverberation relative to the early reflections. A lower value sounds
    // closer. (0 to 1; default 0.7)
    float decay;
    // Delay before the first reflection, in milliseconds. (0 to 1000 ms; default 20)
    float pre_delay_ms;
    // High-frequency damping. At 1, high frequencies decay in a quarter of `time`. (0 to 1; default
    // 0.5)
    float damping;
    // Linear gain of the reverberation. At 1 the reverberation is about as loud as the input. (0 to
    // 100; default 0.3)
    float wet;
    // Linear gain of the unprocessed input. Use 0 on a bus that receives only sends. (0 to 100;
    // default 1)
    float dry;
    // Preset that supplies each of `time`, `decay`, `pre_delay_ms` and `damping` that the same
    // command omits.
    voltex_reverb_preset preset;
    voltex_optional_bool has_preset;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_reverb_settings_options;
VOLTEX_API voltex_reverb_settings_options voltex_reverb_settings_options_defaults(void);

// Settings of a spectrum analyzer, which passes its input unchanged and buffers the most recent
// frames for `effect.get`.
typedef struct voltex_analyzer_settings_options {
    // FFT size, in frames. Must be a power of two. (32 to 32768 frames; default 1024)
    int64_t size;
} voltex_analyzer_settings_options;
VOLTEX_API voltex_analyzer_settings_options voltex_analyzer_settings_options_defaults(void);

// For voltex_bus_add_effect.
typedef struct voltex_effect_options {
    // A name by which scripts can reach the new effect.
    const char *name;
    // Zero-based index at which to insert the effect in the chain. By default the effect is
    // appended. (0 to 63)
    int64_t index;
    voltex_optional_bool has_index;
    // Whether the effect is enabled. A disabled effect is bypassed. (default true)
    bool enabled;
    // Fade-in time of the effect, in seconds. (0 to 3600 s; default 0)
    float fade;
    // Whether to remove the effect when this connection leaves the scene. (default false)
    bool transient;
    // Settings of an `eq` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_eq_settings_options eq;
    voltex_optional_bool has_eq;
    // Settings of a `compressor` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_compressor_settings_options compressor;
    voltex_optional_bool has_compressor;
    // Settings of a `limiter` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_limiter_settings_options limiter;
    voltex_optional_bool has_limiter;
    // Settings of a `convolver` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_convolver_settings_options convolver;
    voltex_optional_bool has_convolver;
    // Settings of a `reverb` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_reverb_settings_options reverb;
    voltex_optional_bool has_reverb;
    // Settings of an `analyzer` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_analyzer_settings_options analyzer;
    voltex_optional_bool has_analyzer;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_effect_options;
VOLTEX_API voltex_effect_options voltex_effect_options_defaults(void);

// For voltex_effect_set.
typedef struct voltex_effect_changes {
    // Whether the effect is enabled. A disabled effect is bypassed.
    voltex_optional_bool enabled;
    voltex_optional_bool has_enabled;
    // Duration of the change, in seconds. A change takes at least 30 ms while the effect is
    // processing a signal. (0 to 3600 s; default 0)
    float fade;
    // Settings of an `eq` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_eq_settings_options eq;
    voltex_optional_bool has_eq;
    // Settings of a `compressor` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_compressor_settings_options compressor;
    voltex_optional_bool has_compressor;
    // Settings of a `limiter` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_limiter_settings_options limiter;
    voltex_optional_bool has_limiter;
    // Settings of a `convolver` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_convolver_settings_options convolver;
    voltex_optional_bool has_convolver;
    // Settings of a `reverb` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_reverb_settings_options reverb;
    voltex_optional_bool has_reverb;
    // Settings of an `analyzer` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_analyzer_settings_options analyzer;
    voltex_optional_bool has_analyzer;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_effect_changes;
VOLTEX_API voltex_effect_changes voltex_effect_changes_defaults(void);

// For voltex_effect_response.
typedef struct voltex_effect_response_options {
    // Zero-based index of the impulse response channel to read. (0 to 15; default 0)
    int64_t channel;
    // Index of the first frame to read. (0 to 1073741824 frames; default 0)
    int64_t start;
    // Maximum number of frames to read. (0 to 262144 frames; default 262144)
    int64_t count;
} voltex_effect_response_options;
VOLTEX_API voltex_effect_response_options voltex_effect_response_options_defaults(void);

// The volume that a snapshot applies to a bus.
typedef struct voltex_bus_value_options {
    // The bus that the snapshot overrides.
    voltex_bus bus;
    // Linear gain of the bus at a snapshot weight of 1. (0 to 100)
    float volume;
} voltex_bus_value_options;
VOLTEX_API voltex_bus_value_options voltex_bus_value_options_defaults(void);

// The settings that a snapshot applies to an effect.
typedef struct voltex_effect_value_options {
    // The effect that the snapshot overrides.
    voltex_effect effect;
    // Whether the effect is enabled while the snapshot applies.
    voltex_optional_bool enabled;
    voltex_optional_bool has_enabled;
    // The effect's settings as a JSON object, with the fields of its type's record, such as
    // `reverb_settings`.
    const void *settings;
    size_t settings_size;
    // Settings of an `eq` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_eq_settings_options eq;
    voltex_optional_bool has_eq;
    // Settings of a `compressor` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_compressor_settings_options compressor;
    voltex_optional_bool has_compressor;
    // Settings of a `limiter` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_limiter_settings_options limiter;
    voltex_optional_bool has_limiter;
    // Settings of a `convolver` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_convolver_settings_options convolver;
    voltex_optional_bool has_convolver;
    // Settings of a `reverb` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_reverb_settings_options reverb;
    voltex_optional_bool has_reverb;
    // Settings of an `analyzer` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_analyzer_settings_options analyzer;
    voltex_optional_bool has_analyzer;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_effect_value_options;
VOLTEX_API voltex_effect_value_options voltex_effect_value_options_defaults(void);

// For voltex_snapshot_create.
typedef struct voltex_snapshot_options {
    // A name by which scripts can reach the new snapshot.
    const char *name;
    // Bus volumes that the snapshot applies. (at most 4096)
    const voltex_bus_value_options *buses;
    size_t buses_count;
    // Effect settings that the snapshot applies. (at most 4096)
    const voltex_effect_value_options *effects;
    size_t effects_count;
} voltex_snapshot_options;
VOLTEX_API voltex_snapshot_options voltex_snapshot_options_defaults(void);

// For voltex_meter_add.
typedef struct voltex_meter_options {
    // A name by which scripts can reach the new meter.
    const char *name;
    // The target bus. Mutually exclusive with `voice`.
    voltex_bus bus;
    // The target voice. Mutually exclusive with `bus`.
    voltex_voice voice;
    // Duration that each reading covers, in seconds, rounded to the nearest block. (0.005 to 3600
    // s; default 0.05)
    float interval;
    // Whether to send each reading to this connection as a `meter.level` notification. (default
    // false)
    bool subscribe;
    // Whether to remove the meter when this connection leaves the scene. (default false)
    bool transient;
} voltex_meter_options;
VOLTEX_API voltex_meter_options voltex_meter_options_defaults(void);

// For voltex_obstacle_set.
typedef struct voltex_obstacle_changes {
    // Minimum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
    voltex_vec3 min;
    voltex_optional_bool has_min;
    // Maximum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
    voltex_vec3 max;
    voltex_optional_bool has_max;
    // Radius of a sphere centred on `position`, in metres. Setting this field makes the shape a
    // sphere. (0 to 1e6 m)
    float radius;
    voltex_optional_bool has_radius;
    // World position of the shape's local origin, in metres; initially [0, 0, 0]. (-1e9 to 1e9 m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Orientation of the shape's local axes, as a quaternion [x, y, z, w]. (-1e9 to 1e9)
    voltex_quat rotation;
    voltex_optional_bool has_rotation;
    // Linear gain of sound that passes through the obstacle. (0 to 1; default 0.2)
    float transmission;
    // Vertices of a triangle mesh, in the obstacle's local coordinates, in metres. Setting this
    // field makes the obstacle a mesh. (-1e6 to 1e6 m; at most 1000000)
    const voltex_vec3 *vertices;
    size_t vertices_count;
    // Three indices into `vertices` for each triangle. If omitted, every three consecutive vertices
    // form a triangle. (0 to 999999; at most 1500000)
    const int64_t *triangles;
    size_t triangles_count;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_obstacle_changes;
VOLTEX_API voltex_obstacle_changes voltex_obstacle_changes_defaults(void);

// For voltex_obstacle_add.
typedef struct voltex_obstacle_options {
    // A name by which scripts can reach the new obstacle.
    const char *name;
    // Minimum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
    voltex_vec3 min;
    voltex_optional_bool has_min;
    // Maximum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
    voltex_vec3 max;
    voltex_optional_bool has_max;
    // Radius of a sphere centred on `position`, in metres. Setting this field makes the shape a
    // sphere. (0 to 1e6 m)
    float radius;
    voltex_optional_bool has_radius;
    // World position of the shape's local origin, in metres; initially [0, 0, 0]. (-1e9 to 1e9 m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Orientation of the shape's local axes, as a quaternion [x, y, z, w]. (-1e9 to 1e9)
    voltex_quat rotation;
    voltex_optional_bool has_rotation;
    // Linear gain of sound that passes through the obstacle. (0 to 1; default 0.2)
    float transmission;
    // Vertices of a triangle mesh, in the obstacle's local coordinates, in metres. Setting this
    // field makes the obstacle a mesh. (-1e6 to 1e6 m; at most 1000000)
    const voltex_vec3 *vertices;
    size_t vertices_count;
    // Three indices into `vertices` for each triangle. If omitted, every three consecutive vertices
    // form a triangle. (0 to 999999; at most 1500000)
    const int64_t *triangles;
    size_t triangles_count;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_obstacle_options;
VOLTEX_API voltex_obstacle_options voltex_obstacle_options_defaults(void);

// For voltex_zone_set.
typedef struct voltex_zone_changes {
    // Minimum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
    voltex_vec3 min;
    voltex_optional_bool has_min;
    // Maximum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
    voltex_vec3 max;
    voltex_optional_bool has_max;
    // Radius of a sphere centred on `position`, in metres. Setting this field makes the shape a
    // sphere. (0 to 1e6 m)
    float radius;
    voltex_optional_bool has_radius;
    // World position of the shape's local origin, in metres; initially [0, 0, 0]. (-1e9 to 1e9 m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Orientation of the shape's local axes, as a quaternion [x, y, z, w]. (-1e9 to 1e9)
    voltex_quat rotation;
    voltex_optional_bool has_rotation;
    // The zone's reverb bus, of which the zone adds only the wet signal. A zone without a bus has
    // no reverb.
    voltex_bus bus;
    // Linear gain of the 3D voices' send to the zone's reverb bus. (0 to 100; default 1)
    float level;
    // Distance outside the zone over which its reverb fades out, in metres. (0 to 1e6 m; default 2)
    float blend;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_zone_changes;
VOLTEX_API voltex_zone_changes voltex_zone_changes_defaults(void);

// For voltex_zone_add.
typedef struct voltex_zone_options {
    // A name by which scripts can reach the new zone.
    const char *name;
    // Minimum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
    voltex_vec3 min;
    voltex_optional_bool has_min;
    // Maximum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
    voltex_vec3 max;
    voltex_optional_bool has_max;
    // Radius of a sphere centred on `position`, in metres. Setting this field makes the shape a
    // sphere. (0 to 1e6 m)
    float radius;
    voltex_optional_bool has_radius;
    // World position of the shape's local origin, in metres; initially [0, 0, 0]. (-1e9 to 1e9 m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Orientation of the shape's local axes, as a quaternion [x, y, z, w]. (-1e9 to 1e9)
    voltex_quat rotation;
    voltex_optional_bool has_rotation;
    // The zone's reverb bus, of which the zone adds only the wet signal. A zone without a bus has
    // no reverb.
    voltex_bus bus;
    // Linear gain of the 3D voices' send to the zone's reverb bus. (0 to 100; default 1)
    float level;
    // Distance outside the zone over which its reverb fades out, in metres. (0 to 1e6 m; default 2)
    float blend;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_zone_options;
VOLTEX_API voltex_zone_options voltex_zone_options_defaults(void);

// For voltex_bank_load_with.
typedef struct voltex_bank_options {
    // A name by which scripts can reach the new bank.
    const char *name;
    // Whether to reload the bank when its file or one of its sound files changes. (default true)
    bool watch;
} voltex_bank_options;
VOLTEX_API voltex_bank_options voltex_bank_options_defaults(void);

// One of an event's clips. In JSON, a clip name is shorthand for an entry with only `clip`.
typedef struct voltex_event_clip_options {
    // The clip to play.
    voltex_clip clip;
    // Multiplier of the event's volume for this clip. (0 to 100; default 1)
    float volume;
    // Relative probability that the `random` mode selects this clip. (0.001 to 1000; default 1)
    float weight;
} voltex_event_clip_options;
VOLTEX_API voltex_event_clip_options voltex_event_clip_options_defaults(void);

// A point of a curve that maps an event's value to a factor. The curve is linear between points and
// constant outside them.
typedef struct voltex_value_point_options {
    // Event value at this point. Must be greater than the previous point's value. (-1e9 to 1e9)
    float value;
    // Multiplier of the volume or the pitch at this point. (0 to 100)
    float factor;
} voltex_value_point_options;
VOLTEX_API voltex_value_point_options voltex_value_point_options_defaults(void);

// For voltex_event_create.
typedef struct voltex_event_options {
    // A name by which scripts can reach the new event.
    const char *name;
    // The clip of an event that has a single clip. An alternative to `clips`.
    voltex_clip clip;
    // The clips that the event selects from. An event without clips only notifies its subscribers.
    // (at most 1024)
    const voltex_event_clip_options *clips;
    size_t clips_count;
    // How a trigger selects clips: one by weight (`random`), each once per round in random order
    // (`shuffle`), each in list order (`sequence`), or all at once (`layers`). (default "random")
    voltex_event_mode mode;
    // Minimum and maximum of a random volume factor. (0 to 100; at most 2)
    const float *volume_range;
    size_t volume_range_count;
    // Minimum and maximum of a random pitch factor. (0.01 to 16; at most 2)
    const float *pitch_range;
    size_t pitch_range_count;
    // Curve that maps the event's value to a volume factor. (at most 64)
    const voltex_value_point_options *volume_curve;
    size_t volume_curve_count;
    // Curve that maps the event's value to a pitch factor. (at most 64)
    const voltex_value_point_options *pitch_curve;
    size_t pitch_curve_count;
    // Time after the event plays during which further triggers play nothing, in seconds. (0 to
    // 86400 s; default 0)
    float cooldown;
    // Maximum number of instances of the event that play at once. 0 means no limit. (0 to 65536;
    // default 0)
    int64_t max_instances;
    // What a trigger does at `max_instances`: `oldest` stops the oldest instance, and `newest`
    // plays nothing. (default "oldest")
    voltex_event_overflow overflow;
    // Seed of the event's random choices, combined with the event's name. (0 to 4294967295; default
    // 0)
    int64_t seed;
    // Numeric id by which commands can look up the event, as an alternative to its name. (1 to
    // 4294967295)
    int64_t id;
    voltex_optional_bool has_id;
    // Linear gain of the voice. (0 to 100; default 1)
    float volume;
    // Playback speed multiplier. 2 raises the pitch by one octave. (0.01 to 16; default 1)
    float pitch;
    // Stereo pan of a 2D voice, from -1 (left) to 1 (right). (-1 to 1; default 0)
    float pan;
    // Whether the voice repeats between the clip's loop points. A clip without loop points repeats
    // in full. (default false)
    bool loop;
    // Position in the clip at which playback starts, in seconds. (0 to 1e7 s; default 0)
    double start;
    // Priority for voice stealing. At the voice limit, voices with a higher priority are mixed and
    // the rest become virtual. (-1e6 to 1e6; default 0)
    int64_t priority;
    // World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9 to 1e9
    // m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Distance within which a 3D voice is not attenuated, in metres. (0.001 to 1e9 m; default 1)
    float min_distance;
    // Distance at and beyond which a 3D voice is silent, in metres. (0.001 to 1e9 m; default 50)
    float max_distance;
    // Output bus of the voice; initially "master".
    voltex_bus bus;
    // Velocity of the voice, in metres per second. Affects only the Doppler shift, not the
    // position. (-1e9 to 1e9 m/s)
    voltex_vec3 velocity;
    voltex_optional_bool has_velocity;
    // Multiplier of the velocities in this voice's Doppler calculation. (0 to 100; default 1)
    float doppler_level;
    // Amount of occlusion, which attenuates both the direct sound and the reverb send, as an
    // enclosing wall does. At 1 the gain is -12 dB, plus `occlusion_high_db` at 5 kHz. (0 to 1;
    // default 0)
    float occlusion;
    // Amount of obstruction, which attenuates only the direct sound, as a pillar does. At 1 the
    // gain is -6 dB, plus `obstruction_high_db` at 5 kHz. (0 to 1; default 0)
    float obstruction;
    // Additional gain at 5 kHz at full occlusion, in dB. (-60 to 0 dB; default -24)
    float occlusion_high_db;
    // Additional gain at 5 kHz at full obstruction, in dB. (-60 to 0 dB; default -18)
    float obstruction_high_db;
    // Whether obstacles occlude and obstruct the voice. (default true)
    bool occludable;
    // Radius of the sound source for occlusion, in metres. A larger radius makes the transition at
    // an obstacle's edge more gradual. (0.01 to 1000 m; default 0.5)
    float radius;
    // Angular spread of a 3D voice, from a point source (0) to all around the listener (1). (0 to
    // 1; default 0)
    float spread;
    // Spatial blend of a voice that has a position, from 2D (0) to 3D (1). (0 to 1; default 1)
    float pan_level;
    // Direction of the voice's directivity cone. A voice without this field is omnidirectional.
    // (-1e9 to 1e9)
    voltex_vec3 forward;
    voltex_optional_bool has_forward;
    // Full angle of the inner cone, within which the voice is not attenuated, in degrees. (0 to 360
    // degrees; default 90)
    float cone_inner;
    // Full angle of the outer cone, outside which `cone_gain` applies, in degrees. (0 to 360
    // degrees; default 270)
    float cone_outer;
    // Linear gain of the voice outside the outer cone. (0 to 1; default 0.25)
    float cone_gain;
    // Distance attenuation model of a 3D voice. (default "inverse")
    voltex_rolloff rolloff;
    // Custom distance attenuation curve, which replaces `min_distance` and `max_distance`. Setting
    // a curve implies a `rolloff` of `curve`. (at most 16)
    const voltex_curve_point_options *curve;
    size_t curve_count;
    // Multiplier of the high-frequency attenuation by air over distance. 0 disables the
    // attenuation, and 1 models real air. (0 to 100; default 0)
    float air_absorption;
    // Linear gain of a 3D voice's send to the listener's reverb. (0 to 100; default 1)
    float reverb_zone_mix;
    // Linear gain of the voice's send to the LFE channel, if the layout has one. (0 to 100; default
    // 0)
    float lfe;
    // Whether to render this 3D voice through the HRTF. Defaults to the listener's `hrtf`.
    voltex_optional_bool hrtf;
    voltex_optional_bool has_hrtf;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_event_options;
VOLTEX_API voltex_event_options voltex_event_options_defaults(void);

// For voltex_event_trigger_with.
typedef struct voltex_event_trigger_options {
    // A name by which scripts can reach the new voice.
    const char *name;
    // Input of the event's curves, also passed to subscribers. `voice.set` can change the value
    // during playback. (-1e9 to 1e9; default 0)
    float value;
    // Fade-in time of the voice, in seconds. (0 to 3600 s; default 0)
    float fade;
    // Linear gain of the voice. (0 to 100)
    float volume;
    voltex_optional_bool has_volume;
    // Playback speed multiplier. 2 raises the pitch by one octave. (0.01 to 16)
    float pitch;
    voltex_optional_bool has_pitch;
    // Stereo pan of a 2D voice, from -1 (left) to 1 (right). (-1 to 1)
    float pan;
    voltex_optional_bool has_pan;
    // Whether the voice repeats between the clip's loop points. A clip without loop points repeats
    // in full.
    voltex_optional_bool loop;
    voltex_optional_bool has_loop;
    // Position in the clip at which playback starts, in seconds. (0 to 1e7 s)
    double start;
    voltex_optional_bool has_start;
    // Priority for voice stealing. At the voice limit, voices with a higher priority are mixed and
    // the rest become virtual. (-1e6 to 1e6)
    int64_t priority;
    voltex_optional_bool has_priority;
    // World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9 to 1e9
    // m)
    voltex_vec3 position;
    voltex_optional_bool has_position;
    // Distance within which a 3D voice is not attenuated, in metres. (0.001 to 1e9 m)
    float min_distance;
    voltex_optional_bool has_min_distance;
    // Distance at and beyond which a 3D voice is silent, in metres. (0.001 to 1e9 m)
    float max_distance;
    voltex_optional_bool has_max_distance;
    // Output bus of the voice; initially "master".
    voltex_bus bus;
    // Velocity of the voice, in metres per second. Affects only the Doppler shift, not the
    // position. (-1e9 to 1e9 m/s)
    voltex_vec3 velocity;
    voltex_optional_bool has_velocity;
    // Multiplier of the velocities in this voice's Doppler calculation. (0 to 100)
    float doppler_level;
    voltex_optional_bool has_doppler_level;
    // Amount of occlusion, which attenuates both the direct sound and the reverb send, as an
    // enclosing wall does. At 1 the gain is -12 dB, plus `occlusion_high_db` at 5 kHz. (0 to 1)
    float occlusion;
    voltex_optional_bool has_occlusion;
    // Amount of obstruction, which attenuates only the direct sound, as a pillar does. At 1 the
    // gain is -6 dB, plus `obstruction_high_db` at 5 kHz. (0 to 1)
    float obstruction;
    voltex_optional_bool has_obstruction;
    // Additional gain at 5 kHz at full occlusion, in dB. (-60 to 0 dB)
    float occlusion_high_db;
    voltex_optional_bool has_occlusion_high_db;
    // Additional gain at 5 kHz at full obstruction, in dB. (-60 to 0 dB)
    float obstruction_high_db;
    voltex_optional_bool has_obstruction_high_db;
    // Whether obstacles occlude and obstruct the voice.
    voltex_optional_bool occludable;
    voltex_optional_bool has_occludable;
    // Radius of the sound source for occlusion, in metres. A larger radius makes the transition at
    // an obstacle's edge more gradual. (0.01 to 1000 m)
    float radius;
    voltex_optional_bool has_radius;
    // Angular spread of a 3D voice, from a point source (0) to all around the listener (1). (0 to
    // 1)
    float spread;
    voltex_optional_bool has_spread;
    // Spatial blend of a voice that has a position, from 2D (0) to 3D (1). (0 to 1)
    float pan_level;
    voltex_optional_bool has_pan_level;
    // Direction of the voice's directivity cone. A voice without this field is omnidirectional.
    // (-1e9 to 1e9)
    voltex_vec3 forward;
    voltex_optional_bool has_forward;
    // Full angle of the inner cone, within which the voice is not attenuated, in degrees. (0 to 360
    // degrees)
    float cone_inner;
    voltex_optional_bool has_cone_inner;
    // Full angle of the outer cone, outside which `cone_gain` applies, in degrees. (0 to 360
    // degrees)
    float cone_outer;
    voltex_optional_bool has_cone_outer;
    // Linear gain of the voice outside the outer cone. (0 to 1)
    float cone_gain;
    voltex_optional_bool has_cone_gain;
    // Distance attenuation model of a 3D voice.
    voltex_rolloff rolloff;
    voltex_optional_bool has_rolloff;
    // Custom distance attenuation curve, which replaces `min_distance` and `max_distance`. Setting
    // a curve implies a `rolloff` of `curve`. (at most 16)
    const voltex_curve_point_options *curve;
    size_t curve_count;
    // Multiplier of the high-frequency attenuation by air over distance. 0 disables the
    // attenuation, and 1 models real air. (0 to 100)
    float air_absorption;
    voltex_optional_bool has_air_absorption;
    // Linear gain of a 3D voice's send to the listener's reverb. (0 to 100)
    float reverb_zone_mix;
    voltex_optional_bool has_reverb_zone_mix;
    // Linear gain of the voice's send to the LFE channel, if the layout has one. (0 to 100)
    float lfe;
    voltex_optional_bool has_lfe;
    // Whether to render this 3D voice through the HRTF. Defaults to the listener's `hrtf`.
    voltex_optional_bool hrtf;
    voltex_optional_bool has_hrtf;
    // Set by the `_defaults` function, for the library.
    bool is_from_defaults;
} voltex_event_trigger_options;
VOLTEX_API voltex_event_trigger_options voltex_event_trigger_options_defaults(void);

// ---- Results and notifications ----

// A command failed and no reply can report the failure, because the command had no `id` or was
// scheduled.
typedef struct voltex_error {
    // The protocol's error code, such as -32602 for an invalid parameter.
    int64_t code;
    // Description of the error, prefixed with the name of the method.
    voltex_text message;
    // Name of the method that failed, if known.
    voltex_text method;
} voltex_error;

// The output moved to another device, or no device is available. The clock and all other state are
// unaffected.
typedef struct voltex_device_changed {
    // Name of the new output device. Absent while no device is available.
    voltex_text device;
} voltex_device_changed;

// A clip load that this connection started has completed or failed. A failure is also reported as
// an error.
typedef struct voltex_clip_loaded {
    // The clip whose load ended.
    voltex_clip clip;
    // Outcome of the load: `loaded` or `failed`.
    voltex_clip_state state;
    // Sample rate of the clip, in Hz. (Hz)
    int64_t rate;
    // Number of channels in the clip.
    int64_t channels;
    // Length of the clip, in frames at the clip's sample rate.
    int64_t frames;
    // Length of the clip, in seconds. (s)
    double duration;
    // Index of the first frame of the loop. Absent if the clip has no loop points. (frames)
    int64_t loop_start;
    // Index of the first frame after the loop. Absent if the clip has no loop points. (frames)
    int64_t loop_end;
    // Memory used by the clip, in bytes.
    int64_t memory_bytes;
    // Whether the clip is decoded during playback.
    bool streamed;
} voltex_clip_loaded;

// A voice that this connection started with a name or an id has finished.
typedef struct voltex_voice_finished {
    // The voice that finished.
    voltex_voice voice;
    // Why the voice finished. `failed` means that its clip did not load or that the voice could not
    // start.
    voltex_finish_reason reason;
    // Time at which the voice finished on the daemon's clock, in seconds. (s)
    double clock;
} voltex_voice_finished;

// A new reading from a meter that this connection subscribed to.
typedef struct voltex_meter_level {
    // The meter that produced the reading.
    voltex_meter meter;
    // Largest absolute sample value of any channel in the interval.
    float peak;
    // Mean square of the samples in the interval, averaged over all channels.
    float energy;
    // Root mean square level in the interval: the square root of `energy`.
    float rms;
    // End of the interval on the daemon's clock, in seconds. 0 until the first interval has ended.
    // (s)
    double clock;
} voltex_meter_level;

// A load or reload of one of this connection's banks has completed. A failure is also reported as
// an error, and the last valid version stays in use.
typedef struct voltex_bank_loaded {
    // The bank that was loaded.
    voltex_bank bank;
    // Whether this version of the bank was applied.
    bool ok;
    // Number of clips in the bank.
    int64_t clips;
    // Number of events in the bank.
    int64_t events;
} voltex_bank_loaded;

// An event that this connection subscribed to was triggered. A scheduled trigger is reported up to
// 0.1 s early.
typedef struct voltex_event_triggered {
    // The triggered event, by the name or id that the subscription used.
    voltex_event event;
    // The `value` of the trigger.
    float value;
    // Whether the event played. False if `cooldown` or `max_instances` suppressed the trigger.
    bool played;
    // Time of the trigger on the daemon's clock, in seconds. (s)
    double clock;
} voltex_event_triggered;

// From voltex_server_stats.
typedef struct voltex_stats {
    // Number of real voices, which are being mixed.
    int64_t voices;
    // Number of virtual voices, which advance without being mixed.
    int64_t virtual_voices;
    // Number of open connections.
    int64_t clients;
    // Memory used by clips, uploads and voices, in bytes.
    int64_t memory_bytes;
    // Recent CPU time of the mixer, as a fraction of real time. 0 in an offline render.
    float cpu_load;
    // Number of device underruns since the daemon started.
    int64_t underruns;
    // The daemon's clock: the duration of audio mixed since the daemon started, in seconds. (s)
    double clock;
    // Number of scenes, including those that persist without a connection.
    int64_t scenes;
    // Sample rate of the mixer, in Hz. (Hz)
    int64_t rate;
    // Number of output channels of the mixer.
    int64_t channels;
    // Block size of the mixer, in frames. (frames)
    int64_t block;
    // Name of the instruction set that the mixer's kernels use.
    voltex_text simd;
    // Number of voices that are virtual because the mixer is overloaded.
    int64_t shed_voices;
    // Whether the daemon is idle: it closed the device after the idle timeout (`--rest-after`).
    bool resting;
} voltex_stats;

// An output device.
typedef struct voltex_device {
    // The system's identifier of the device.
    voltex_text id;
    // Display name of the device.
    voltex_text name;
    // Native sample rate of the device, in Hz. (Hz)
    int64_t rate;
    // Native channel count of the device.
    int64_t channels;
    // Whether the device is the system's default output.
    bool is_default;
} voltex_device;

// From voltex_device_list.
typedef struct voltex_devices {
    // Name of the back end in use.
    voltex_text backend;
    // Name of the output device in use.
    voltex_text current;
    // The available output devices. (at most 1024)
    voltex_device *devices;
    size_t devices_count;
} voltex_devices;
// Frees its lists.
VOLTEX_API void voltex_devices_free(voltex_devices *value);

// From voltex_device_get_volume.
typedef struct voltex_device_volume {
    // Linear master gain.
    float volume;
    // Whether the output of all scenes is muted.
    bool mute;
} voltex_device_volume;

// From voltex_server_profile.
typedef struct voltex_server_profile_result {
    // Fraction of real time spent applying commands.
    float orders;
    // Fraction of real time spent mixing voices.
    float voices;
    // Fraction of real time spent processing buses and their effects.
    float buses;
    // Fraction of real time spent on the master volume and the master limiter.
    float output;
    // Processing time of the slowest block in the last 1 to 2 seconds, as a fraction of the block's
    // duration.
    float worst_block;
    // Number of device underruns since the daemon started.
    int64_t underruns;
    // Number of voices that are virtual because the mixer is overloaded.
    int64_t shed_voices;
} voltex_server_profile_result;

// A scene in the result of `scene.list`.
typedef struct voltex_scene_info {
    // Name of the scene. A connection's own scene has a generated name such as "#3".
    voltex_text scene;
    // Number of connections in the scene.
    int64_t clients;
    // Whether the scene persists after its last connection leaves.
    bool keep;
    // Number of voices in the scene, in any state.
    int64_t voices;
    // Memory used by the scene, in bytes.
    int64_t memory_bytes;
    // Whether the scene is the target of this connection's commands.
    bool current;
    // Number of the scene's connections that joined with `observe`.
    int64_t observers;
} voltex_scene_info;

// From voltex_scene_list.
typedef struct voltex_scene_list_result {
    // The user's scenes. (at most 8192)
    voltex_scene_info *scenes;
    size_t scenes_count;
} voltex_scene_list_result;
// Frees its lists.
VOLTEX_API void voltex_scene_list_result_free(voltex_scene_list_result *value);

// From voltex_listener_get.
typedef struct voltex_listener_get_result {
    // World position of the listener, in metres. (m)
    voltex_vec3 position;
    // Direction in which the listener faces.
    voltex_vec3 forward;
    // Direction of the listener's right axis.
    voltex_vec3 right;
    // Direction of the listener's up axis.
    voltex_vec3 up;
    // Velocity of the listener, in metres per second. (m/s)
    voltex_vec3 velocity;
    // Whether 3D voices are rendered through the HRTF by default.
    bool hrtf;
} voltex_listener_get_result;

// From voltex_clip_get_info.
typedef struct voltex_clip_info {
    // Load state of the clip. The format and length fields are present only when the state is
    // `loaded`.
    voltex_clip_state state;
    // Sample rate of the clip, in Hz. (Hz)
    int64_t rate;
    // Number of channels in the clip.
    int64_t channels;
    // Length of the clip, in frames at the clip's sample rate.
    int64_t frames;
    // Length of the clip, in seconds. (s)
    double duration;
    // Index of the first frame of the loop. Absent if the clip has no loop points. (frames)
    int64_t loop_start;
    // Index of the first frame after the loop. Absent if the clip has no loop points. (frames)
    int64_t loop_end;
    // Memory used by the clip, in bytes.
    int64_t memory_bytes;
    // Whether the clip is decoded during playback.
    bool streamed;
    // Completed fraction of the load, from 0 to 1.
    float progress;
} voltex_clip_info;

// From voltex_clip_spectrum.
typedef struct voltex_clip_spectrum_result {
    // Frequency spacing of the FFT bins, in Hz. The first bin is at 0 Hz. (Hz)
    double bin_hz;
    // Linear magnitude of each FFT bin, scaled so that a sinusoid centred on a bin yields its
    // amplitude. (at most 16385)
    float *magnitudes;
    size_t magnitudes_count;
    // Cosine phase of each FFT bin at the first frame of the window, in radians. (rad; at most
    // 16385)
    float *phases;
    size_t phases_count;
} voltex_clip_spectrum_result;
// Frees its lists.
VOLTEX_API void voltex_clip_spectrum_result_free(voltex_clip_spectrum_result *value);

// From voltex_voice_get_status.
typedef struct voltex_voice_status {
    // Playback state of the voice. A voice that is waiting for its clip or its start time is
    // `playing`.
    voltex_voice_state state;
    // Playback position in the clip, in seconds. (s)
    double seconds;
    // Length of the voice's clip, in seconds. (s)
    double duration;
    // Whether the voice is virtual: its playback position advances, but it is not mixed.
    bool is_virtual;
} voltex_voice_status;

// A bus on the path from a voice to the output.
typedef struct voltex_bus_gain {
    // Name or id of the bus.
    voltex_bus bus;
    // Linear gain of the bus, including mute, solo and snapshots.
    float gain;
} voltex_bus_gain;

// From voltex_voice_explain.
typedef struct voltex_voice_explanation {
    // Diagnosis as a sentence: the cause that silences the voice, or otherwise its largest
    // attenuation.
    voltex_text verdict;
    // Playback state of the voice. A voice that is waiting for its clip or its start time is
    // `playing`.
    voltex_voice_state state;
    // Playback position in the clip, in seconds. (s)
    double seconds;
    // Length of the voice's clip, in seconds. (s)
    double duration;
    // Whether the voice is virtual: its playback position advances, but it is not mixed.
    bool is_virtual;
    // Whether the voice was made virtual so that another voice could be mixed.
    bool stolen;
    // Product of all linear gains on the direct path from the clip to the output.
    float gain;
    // Current linear volume of the voice, including any fade.
    float volume;
    // Distance from the listener to the voice, in metres. (m)
    float distance;
    // Linear gain from distance attenuation.
    float distance_gain;
    // Linear gain from the voice's directivity cone.
    float cone_gain;
    // Linear gain from occlusion, both set on the voice and computed from obstacles.
    float occlusion_gain;
    // Linear gain from obstruction, both set on the voice and computed from obstacles.
    float obstruction_gain;
    // Additional linear gain at 5 kHz from occlusion, obstruction and air absorption.
    float high_gain;
    // Linear gain of the voice's send to the listener's reverb.
    float reverb_gain;
    // Pitch multiplier from the Doppler shift.
    float doppler;
    // Gain of each bus from the voice's output bus to the master bus. (at most 32)
    voltex_bus_gain *buses;
    size_t buses_count;
    // Linear gain of the scene, from `scene.set`.
    float scene_gain;
    // Linear master gain, from `device.volume`.
    float master_gain;
} voltex_voice_explanation;
// Frees its lists.
VOLTEX_API void voltex_voice_explanation_free(voltex_voice_explanation *value);

// A send in the result of `bus.list`.
typedef struct voltex_send_info {
    // Destination bus of the send.
    voltex_bus to;
    // Linear gain of the send.
    float volume;
    // Whether the send is tapped before the source bus's volume and mute.
    bool pre_fader;
} voltex_send_info;

// A bus in the result of `bus.list`.
typedef struct voltex_bus_info {
    // Name or id of the bus.
    voltex_bus bus;
    // The bus that receives this bus's output. Absent for the master bus.
    voltex_bus parent;
    // Linear gain set on the bus, excluding mute and snapshots.
    float volume;
    // Whether the bus is muted.
    bool mute;
    // Whether the bus is soloed.
    bool solo;
    // Whether `paused` is set on this bus, regardless of its ancestors.
    bool paused;
    // Linear gain of the bus including mute and snapshots, at the end of any fade in progress.
    float gain;
    // The sends whose source is this bus. (at most 4096)
    voltex_send_info *sends;
    size_t sends_count;
} voltex_bus_info;
// Frees its lists.
VOLTEX_API void voltex_bus_info_free(voltex_bus_info *value);

// From voltex_bus_list.
typedef struct voltex_bus_list_result {
    // The scene's buses, starting with the master bus. (at most 4097)
    voltex_bus_info *buses;
    size_t buses_count;
} voltex_bus_list_result;
// Frees its lists.
VOLTEX_API void voltex_bus_list_result_free(voltex_bus_list_result *value);

// One band of an equaliser: a second-order filter with the response that the Audio EQ Cookbook
// specifies.
typedef struct voltex_eq_band {
    // Filter type of the band. A `bandpass` band has a peak gain of 0 dB. (default "peaking")
    voltex_band_type type;
    // Centre or corner frequency of the band, in Hz. Clamped to just below half the output sample
    // rate. (10 to 192000 Hz; default 1000)
    float frequency;
    // Gain of a `peaking`, `lowshelf` or `highshelf` band, in dB. (-60 to 40 dB; default 0)
    float gain_db;
    // Quality factor of the band. A higher value makes the band narrower or more resonant. (0.025
    // to 100; default 1)
    float q;
    // Whether the band is enabled. A disabled band is bypassed. (default true)
    bool enabled;
} voltex_eq_band;

// Settings of a parametric equaliser.
typedef struct voltex_eq_settings {
    // The complete list of bands. In a change, each band is interpolated from the previous band at
    // the same index. (at most 10)
    voltex_eq_band *bands;
    size_t bands_count;
} voltex_eq_settings;
// Frees its lists.
VOLTEX_API void voltex_eq_settings_free(voltex_eq_settings *value);

// Settings of a peak compressor, which applies the same gain reduction to all channels.
typedef struct voltex_compressor_settings {
    // Peak level above which gain reduction starts, in dBFS. (-100 to 24 dB; default -20)
    float threshold_db;
    // Compression ratio: the input level change, in dB, for 1 dB of output change above the
    // threshold. (1 to 1000; default 4)
    float ratio;
    // Attack time constant: the time to reach 63% of a gain reduction, in milliseconds. (0 to 2000
    // ms; default 10)
    float attack_ms;
    // Release time constant: the time to recover 63% of a gain reduction, in milliseconds. (1 to
    // 10000 ms; default 100)
    float release_ms;
    // Width of the soft knee, centred on the threshold, in dB. 0 is a hard knee. (0 to 48 dB;
    // default 0)
    float knee_db;
    // Make-up gain, applied after the gain reduction, in dB. (-48 to 48 dB; default 0)
    float makeup_db;
    // The bus whose level controls the gain reduction, instead of the compressor's own input.
    voltex_bus sidechain;
} voltex_compressor_settings;

// Settings of a limiter, which uses 1.3 ms of look-ahead to keep every sample within a ceiling.
typedef struct voltex_limiter_settings {
    // Maximum output sample level, in dBFS. (-60 to 24 dB; default -0.3)
    float ceiling_db;
    // Release time constant: the time to recover 63% of a gain reduction, in milliseconds. (1 to
    // 10000 ms; default 50)
    float release_ms;
} voltex_limiter_settings;

// Settings of a zero-latency convolver. The kernel comes from one of `clip`, `samples` and
// `magnitudes`.
typedef struct voltex_convolver_settings {
    // The clip to use as the impulse response. Its level is not normalised.
    voltex_clip clip;
    // Linear gain of the convolved signal. (0 to 100; default 1)
    float wet;
    // Linear gain of the unprocessed input. (0 to 100; default 0)
    float dry;
    // Samples of a mono impulse response, at the output sample rate. (-32768 to 32768; at most
    // 262144)
    float *samples;
    size_t samples_count;
    // Linear gains of the frequency response, evenly spaced from 0 Hz to half the output sample
    // rate. The count must be a power of two plus one. (0 to 32768; at most 65537)
    float *magnitudes;
    size_t magnitudes_count;
    // Phase of each item of `magnitudes`, in radians. If omitted, the kernel has minimum phase.
    // (-1e6 to 1e6 rad; at most 65537)
    float *phases;
    size_t phases_count;
    // Whether the kernel in the same command is applied in series after the current kernel, instead
    // of replacing it. (default false)
    bool cascade;
} voltex_convolver_settings;
// Frees its lists.
VOLTEX_API void voltex_convolver_settings_free(voltex_convolver_settings *value);

// Settings of a reverb, which convolves with a generated impulse response that differs for each
// speaker.
typedef struct voltex_reverb_settings {
    // Reverberation time (RT60): the time to decay by 60 dB, in seconds. (0.1 to 30 s; default 2)
    float time;
    // Weight of the late reverberation relative to the early reflections. A lower value sounds
    // closer. (0 to 1; default 0.7)
    float decay;
    // Delay before the first reflection, in milliseconds. (0 to 1000 ms; default 20)
    float pre_delay_ms;
    // High-frequency damping. At 1, high frequencies decay in a quarter of `time`. (0 to 1; default
    // 0.5)
    float damping;
    // Linear gain of the reverberation. At 1 the reverberation is about as loud as the input. (0 to
    // 100; default 0.3)
    float wet;
    // Linear gain of the unprocessed input. Use 0 on a bus that receives only sends. (0 to 100;
    // default 1)
    float dry;
    // Preset that supplies each of `time`, `decay`, `pre_delay_ms` and `damping` that the same
    // command omits.
    voltex_reverb_preset preset;
} voltex_reverb_settings;

// Settings of a spectrum analyzer, which passes its input unchanged and buffers the most recent
// frames for `effect.get`.
typedef struct voltex_analyzer_settings {
    // FFT size, in frames. Must be a power of two. (32 to 32768 frames; default 1024)
    int64_t size;
} voltex_analyzer_settings;

// From voltex_effect_get.
typedef struct voltex_effect_get_result {
    // Type of the effect, such as `reverb`.
    voltex_text type;
    // Whether the effect is enabled.
    bool enabled;
    // Current gain reduction of a compressor or a limiter, in dB. (dB)
    float reduction_db;
    // Delay that the effect adds to the signal, in seconds. (s)
    double latency;
    // Duration of the effect's output after its input ends, in seconds. (s)
    double tail;
    // The effect's settings as a JSON object, with the fields of its type's record, such as
    // `reverb_settings`.
    uint8_t *settings;
    size_t settings_size;
    // Settings of an `eq` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_eq_settings eq;
    // Settings of a `compressor` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_compressor_settings compressor;
    // Settings of a `limiter` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_limiter_settings limiter;
    // Settings of a `convolver` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_convolver_settings convolver;
    // Settings of a `reverb` effect. The typed alternative to `settings`, for the binary encoding.
    voltex_reverb_settings reverb;
    // Settings of an `analyzer` effect. The typed alternative to `settings`, for the binary
    // encoding.
    voltex_analyzer_settings analyzer;
    // Frequency spacing of the FFT bins, in Hz. The first bin is at 0 Hz. (Hz)
    double bin_hz;
    // Linear magnitude of each FFT bin, scaled so that a sinusoid centred on a bin yields its
    // amplitude. (at most 16385)
    float *magnitudes;
    size_t magnitudes_count;
    // Cosine phase of each FFT bin at the first frame of the window, in radians. (rad; at most
    // 16385)
    float *phases;
    size_t phases_count;
} voltex_effect_get_result;
// Frees its lists.
VOLTEX_API void voltex_effect_get_result_free(voltex_effect_get_result *value);

// From voltex_effect_response.
typedef struct voltex_effect_response_result {
    // Total length of the impulse response, in frames.
    int64_t frames;
    // Number of channels in the impulse response.
    int64_t channels;
    // The requested range of samples from `channel`. (at most 262144)
    float *samples;
    size_t samples_count;
} voltex_effect_response_result;
// Frees its lists.
VOLTEX_API void voltex_effect_response_result_free(voltex_effect_response_result *value);

// An effect in the result of `effect.list`.
typedef struct voltex_effect_info {
    // Name or id of the effect.
    voltex_effect effect;
    // Type of the effect, such as `reverb`.
    voltex_text type;
    // Whether the effect is enabled, ignoring snapshots.
    bool enabled;
} voltex_effect_info;

// From voltex_bus_list_effects.
typedef struct voltex_effect_list_result {
    // The effects of the chain, in processing order. (at most 64)
    voltex_effect_info *effects;
    size_t effects_count;
} voltex_effect_list_result;
// Frees its lists.
VOLTEX_API void voltex_effect_list_result_free(voltex_effect_list_result *value);

// Description of one setting of an effect type.
typedef struct voltex_setting_info {
    // Name of the setting. The fields of a list's items follow the list, with names such as
    // `bands.q`.
    voltex_text name;
    // Data type of the setting, with the allowed values of an enum.
    voltex_text type;
    // Unit of the setting. Absent if the setting has no unit.
    voltex_text unit;
    // Minimum value of a numeric setting.
    double min;
    // Maximum value of a numeric setting.
    double max;
    // Default value of the setting, as JSON. Absent if the setting has no default.
    voltex_text initial;
    // Description of the setting.
    voltex_text help;
} voltex_setting_info;

// From voltex_effect_describe.
typedef struct voltex_effect_describe_result {
    // A description of each setting of the effect type. (at most 64)
    voltex_setting_info *settings;
    size_t settings_count;
} voltex_effect_describe_result;
// Frees its lists.
VOLTEX_API void voltex_effect_describe_result_free(voltex_effect_describe_result *value);

// From voltex_meter_get.
typedef struct voltex_meter_get_result {
    // Largest absolute sample value of any channel in the interval.
    float peak;
    // Mean square of the samples in the interval, averaged over all channels.
    float energy;
    // Root mean square level in the interval: the square root of `energy`.
    float rms;
    // End of the interval on the daemon's clock, in seconds. 0 until the first interval has ended.
    // (s)
    double clock;
    // Largest absolute sample value of each channel in the interval. (at most 16)
    float *peaks;
    size_t peaks_count;
    // Mean square of each channel in the interval. (at most 16)
    float *energies;
    size_t energies_count;
} voltex_meter_get_result;
// Frees its lists.
VOLTEX_API void voltex_meter_get_result_free(voltex_meter_get_result *value);

// An event in the result of `event.list`.
typedef struct voltex_event_info {
    // Name or id of the event.
    voltex_event event;
    // Numeric id from the event's definition. Absent if the definition has none.
    int64_t id;
    // Number of instances of the event that are playing.
    int64_t instances;
    // Number of connections that are subscribed to the event.
    int64_t subscribers;
} voltex_event_info;

// From voltex_event_list.
typedef struct voltex_event_list_result {
    // The scene's events. (at most 65536)
    voltex_event_info *events;
    size_t events_count;
} voltex_event_list_result;
// Frees its lists.
VOLTEX_API void voltex_event_list_result_free(voltex_event_list_result *value);

// The `_to_options` functions convert the settings from voltex_effect_get to options that can be
// modified and sent back. The options point into the result's lists, so free the result only after
// the last use of the options.
VOLTEX_API voltex_eq_settings_options
voltex_eq_settings_to_options(const voltex_eq_settings *settings);
VOLTEX_API voltex_compressor_settings_options
voltex_compressor_settings_to_options(const voltex_compressor_settings *settings);
VOLTEX_API voltex_limiter_settings_options
voltex_limiter_settings_to_options(const voltex_limiter_settings *settings);
VOLTEX_API voltex_convolver_settings_options
voltex_convolver_settings_to_options(const voltex_convolver_settings *settings);
VOLTEX_API voltex_reverb_settings_options
voltex_reverb_settings_to_options(const voltex_reverb_settings *settings);
VOLTEX_API voltex_analyzer_settings_options
voltex_analyzer_settings_to_options(const voltex_analyzer_settings *settings);

typedef enum voltex_notification_type {
    // The connection was lost, and `error` gives the cause. With VOLTEX_ERROR_DISCONNECTED the
    // library reconnects, and the game can keep issuing commands. With any other code this is the
    // last notification.
    VOLTEX_NOTIFICATION_DISCONNECTED = 0,
    // The scene was restored in a new daemon, under the same handles. No union member is set.
    VOLTEX_NOTIFICATION_RECONNECTED = 65535,
    VOLTEX_NOTIFICATION_ERROR = 4,
    VOLTEX_NOTIFICATION_DEVICE_CHANGED = 24,
    VOLTEX_NOTIFICATION_CLIP_LOADED = 52,
    VOLTEX_NOTIFICATION_VOICE_FINISHED = 71,
    VOLTEX_NOTIFICATION_METER_LEVEL = 123,
    VOLTEX_NOTIFICATION_BANK_LOADED = 146,
    VOLTEX_NOTIFICATION_EVENT_TRIGGERED = 158,
} voltex_notification_type;

typedef struct voltex_notification {
    voltex_notification_type type;
    // The active member is the one that is named after `type`.
    union {
        voltex_error error;
        voltex_device_changed device_changed;
        voltex_clip_loaded clip_loaded;
        voltex_voice_finished voice_finished;
        voltex_meter_level meter_level;
        voltex_bank_loaded bank_loaded;
        voltex_event_triggered event_triggered;
    };
} voltex_notification;

// ---- The connection ----
//
// A function that takes `error` sets it when the function returns false or NULL. `error` may be
// NULL.

// Connects to a daemon, starting one if `options` allow, and creates the connection's own scene.
// Returns NULL on failure. Blocks.
VOLTEX_API voltex_client *voltex_connect(const voltex_connect_options *options,
                                         voltex_error *error);

// Blocks for up to 1 s while committed commands are sent, and frees `client`. The scene fades out,
// unless it is persistent or shared.
VOLTEX_API void voltex_disconnect(voltex_client *client);

// Sends the commands that all threads have issued since the last commit. Call once per game frame.
VOLTEX_API void voltex_commit(voltex_client *client);

// Commits, and blocks until all earlier loads have ended and the mixer has applied all earlier
// commands, except those scheduled for a later time. Their notifications are then ready to poll.
// Returns false after `timeout` seconds, or if no daemon is connected.
VOLTEX_API bool voltex_sync(voltex_client *client, double timeout, voltex_error *error);

// Dequeues the oldest notification into `notification`. Returns false if the queue is empty.
VOLTEX_API bool voltex_poll(voltex_client *client, voltex_notification *notification);

// Returns an estimate of the daemon's clock, in seconds. The estimate is monotonic, and continuous
// across reconnections. Every clock time that the library accepts or returns is on this clock.
VOLTEX_API double voltex_clock(voltex_client *client);

// voltex_next_at schedules the calling thread's next command or query at `clock` on the daemon's
// clock, and voltex_next_after at `seconds` after its batch arrives. Starts and stops are
// sample-accurate. Getters, `_find` functions, clip loads and pushes are never scheduled, and leave
// the time pending for the following call.
VOLTEX_API void voltex_next_at(voltex_client *client, double clock);
VOLTEX_API void voltex_next_after(voltex_client *client, double seconds);

// ---- Push streams ----
//
// `voice` must come from voltex_voice_open. Pushed samples are part of the batch, like commands.

// Copies up to `frames` frames from `samples`. Returns the number that fitted in the buffer.
VOLTEX_API size_t voltex_voice_push(voltex_client *client, voltex_voice voice, const void *samples,
                                    size_t frames);

// Returns the number of frames that voltex_voice_push would accept now: 0 after the voice has
// finished, and while no daemon is connected. Space that playback frees becomes writable one or two
// commits after a call to either function.
VOLTEX_API size_t voltex_voice_room(voltex_client *client, voltex_voice voice);

// Marks the end of the stream. The voice finishes after it has played the pushed samples.
VOLTEX_API void voltex_voice_end(voltex_client *client, voltex_voice voice);

// ---- Commands and queries ----
//
// A query that takes a handle commits first, so that the object exists in the daemon.

// Returns daemon-wide statistics and the mixer's format. It blocks.
VOLTEX_API bool voltex_server_stats(voltex_client *client, voltex_stats *result,
                                    voltex_error *error);

// Lists the back end's output devices. It blocks.
VOLTEX_API bool voltex_device_list(voltex_client *client, voltex_devices *result,
                                   voltex_error *error);

// Switches the daemon's output to another device. The mixer keeps its sample rate and layout.
// - device: Id or name of the output device. If omitted, the system's default device is used.
VOLTEX_API void voltex_device_set(voltex_client *client, const char *device);

// Closes the output device. The clock and the voices keep advancing without output.
VOLTEX_API void voltex_device_suspend(voltex_client *client);

// Reopens the output device after `device.suspend`.
VOLTEX_API void voltex_device_resume(voltex_client *client);

// Ramps the master volume, which applies to all scenes, to `volume` over `fade` seconds.
// - volume: Linear master gain; initially 1. (0 to 4)
// - fade: Duration of the change, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_device_set_volume(voltex_client *client, float volume, float fade);

// Mutes or unmutes all scenes.
// - mute: Whether the output of all scenes is muted.
VOLTEX_API void voltex_device_set_mute(voltex_client *client, bool mute);

// Queries the daemon for the master volume and mute state. It blocks.
VOLTEX_API bool voltex_device_get_volume(voltex_client *client, voltex_device_volume *result,
                                         voltex_error *error);

// Mutes or unmutes all scenes over `fade` seconds.
// - mute: Whether the output of all scenes is muted.
// - fade: Duration of the change, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_device_fade_mute(voltex_client *client, bool mute, float fade);

// Returns the recent CPU time of each mixer stage, as a fraction of real time. All values are 0 in
// an offline render. It blocks.
VOLTEX_API bool voltex_server_profile(voltex_client *client, voltex_server_profile_result *result,
                                      voltex_error *error);

// Creates or joins a named scene of the same user, and makes that scene the target of later
// commands. The connection also remains in its other scenes.
// - scene: Name of the scene to create or join.
// - keep: Whether the scene persists after its last connection leaves. Joining an existing scene
// without this field leaves the setting unchanged.
VOLTEX_API void voltex_scene_open(voltex_client *client, const char *scene, bool keep);

// Creates or joins a named scene of the same user, and makes that scene the target of later
// commands. The connection also remains in its other scenes.
// - scene: Name of the scene to create or join.
VOLTEX_API void voltex_scene_open_with(voltex_client *client, const char *scene,
                                       const voltex_scene_options *options);

// Changes the volume or the mute state of the whole scene.
// - volume: Linear gain of the scene; initially 1. (0 to 100)
// - fade: Duration of the change, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_scene_set_volume(voltex_client *client, float volume, float fade);

// Mutes or unmutes the scene.
// - mute: Whether the scene is muted. The voices of a muted scene keep playing.
VOLTEX_API void voltex_scene_set_mute(voltex_client *client, bool mute);

// Mutes or unmutes the scene over `fade` seconds.
// - mute: Whether the scene is muted. The voices of a muted scene keep playing.
// - fade: Duration of the change, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_scene_fade_mute(voltex_client *client, bool mute, float fade);

// Leaves the current named scene, clears its `keep` flag and returns to the connection's own scene.
// The named scene is destroyed when its last connection leaves.
VOLTEX_API void voltex_scene_close(voltex_client *client);

// Lists the scenes that belong to this connection's user. It blocks.
VOLTEX_API bool voltex_scene_list(voltex_client *client, voltex_scene_list_result *result,
                                  voltex_error *error);

// Changes the specified settings of the scene's listener. For the orientation, specify either
// `rotation`, or `forward` with `right` or `up`; an omitted axis is derived from the others.
VOLTEX_API void voltex_listener_set(voltex_client *client, const voltex_listener_options *options);

// Sets the listener's position.
// - position: World position of the listener, in metres; initially [0, 0, 0]. (-1e9 to 1e9 m)
VOLTEX_API void voltex_listener_set_position(voltex_client *client, voltex_vec3 position);

// Sets the listener's orientation from its forward and up axes.
// - forward: Direction in which the listener faces; initially [0, 0, -1]. (-1e9 to 1e9)
// - up: Direction of the listener's up axis; initially [0, 1, 0]. (-1e9 to 1e9)
VOLTEX_API void voltex_listener_set_orientation(voltex_client *client, voltex_vec3 forward,
                                                voltex_vec3 up);

// Sets the listener's orientation from a quaternion.
// - rotation: Orientation of the listener relative to the initial axes, as a quaternion [x, y, z,
// w]. (-1e9 to 1e9)
VOLTEX_API void voltex_listener_set_rotation(voltex_client *client, voltex_quat rotation);

// Returns the position, orientation, velocity and HRTF state of the scene's listener. It blocks.
VOLTEX_API bool voltex_listener_get(voltex_client *client, voltex_listener_get_result *result,
                                    voltex_error *error);

// Loads a sound file. The library reads the file on a background thread after the commit. The clip
// can be played immediately; its voices start when it has loaded.
VOLTEX_API voltex_clip voltex_clip_load(voltex_client *client, const char *path);

// Loads a sound file as voltex_clip_load does, with options for the name, the loop points and
// streaming.
VOLTEX_API voltex_clip voltex_clip_load_with(voltex_client *client, const char *path,
                                             const voltex_clip_options *options);

// Loads a sound file from memory. The library copies `data`.
VOLTEX_API voltex_clip voltex_clip_load_memory(voltex_client *client, const void *data,
                                               size_t data_size,
                                               const voltex_clip_options *options);

// Loads raw interleaved PCM samples. The library copies `data`, and `data_size` is in bytes.
// - format: Sample format of raw PCM, which is interleaved and little-endian. Requires `rate` and
// `channels`.
// - rate: Sample rate of raw PCM, in Hz. (1000 to 384000 Hz)
// - channels: Number of channels of raw PCM, in WAV channel order. (1 to 8)
VOLTEX_API voltex_clip voltex_clip_load_pcm(voltex_client *client, const void *data,
                                            size_t data_size, voltex_sample_format format,
                                            int64_t rate, int64_t channels,
                                            const voltex_clip_options *options);

// Unloads a clip. The name is released immediately, and the memory when the clip's last voice
// finishes.
VOLTEX_API void voltex_clip_unload(voltex_client *client, voltex_clip clip);

// Returns a clip's load state, format and length, as last reported by the daemon.
VOLTEX_API voltex_clip_info voltex_clip_get_info(voltex_client *client, voltex_clip clip);

// Queries the daemon for a clip's load state, format and length. It blocks.
VOLTEX_API bool voltex_clip_query(voltex_client *client, voltex_clip clip, voltex_clip_info *result,
                                  voltex_error *error);

// Returns the spectrum of a range of a clip, with its channels averaged. The clip must not be
// streamed. It blocks.
VOLTEX_API bool voltex_clip_spectrum(voltex_client *client, voltex_clip clip,
                                     const voltex_clip_spectrum_options *options,
                                     voltex_clip_spectrum_result *result, voltex_error *error);

// Returns the handle for a clip name, such as one that a bank defines.
// - called: Name of the clip to look up.
VOLTEX_API voltex_clip voltex_clip_find(voltex_client *client, const char *called);

// Starts a voice as soon as its clip has loaded. If the voice's name is in use, the previous voice
// with that name is stopped.
VOLTEX_API voltex_voice voltex_voice_play(voltex_client *client, voltex_clip clip,
                                          const voltex_voice_options *options);

// Starts a 3D voice at `position`, which overrides the position in `options`.
// - position: World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9
// to 1e9 m)
VOLTEX_API voltex_voice voltex_voice_play_3d(voltex_client *client, voltex_clip clip,
                                             voltex_vec3 position,
                                             const voltex_voice_options *options);

// Changes the specified settings of a voice. The command is ignored if the voice has finished.
VOLTEX_API void voltex_voice_set(voltex_client *client, voltex_voice voice,
                                 const voltex_voice_changes *options);

// Changes the settings that are assigned in `options`, for every voice that plays `clip`.
VOLTEX_API void voltex_voice_set_by_clip(voltex_client *client, voltex_clip clip,
                                         const voltex_voice_changes *options);

// Sets a voice's position.
// - position: World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9
// to 1e9 m)
VOLTEX_API void voltex_voice_set_position(voltex_client *client, voltex_voice voice,
                                          voltex_vec3 position);

// Sets a voice's position, and its velocity for the Doppler shift.
// - position: World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9
// to 1e9 m)
// - velocity: Velocity of the voice, in metres per second. Affects only the Doppler shift, not the
// position. (-1e9 to 1e9 m/s)
VOLTEX_API void voltex_voice_set_motion(voltex_client *client, voltex_voice voice,
                                        voltex_vec3 position, voltex_vec3 velocity);

// Sets a voice's occlusion and obstruction to amounts that the game computed.
// - occlusion: Amount of occlusion, which attenuates both the direct sound and the reverb send, as
// an enclosing wall does. At 1 the gain is -12 dB, plus `occlusion_high_db` at 5 kHz. (0 to 1)
// - obstruction: Amount of obstruction, which attenuates only the direct sound, as a pillar does.
// At 1 the gain is -6 dB, plus `obstruction_high_db` at 5 kHz. (0 to 1)
VOLTEX_API void voltex_voice_set_occlusion(voltex_client *client, voltex_voice voice,
                                           float occlusion, float obstruction);

// Sets the direction of a voice's directivity cone.
// - forward: Direction of the voice's directivity cone. A voice without this field is
// omnidirectional. (-1e9 to 1e9)
VOLTEX_API void voltex_voice_set_forward(voltex_client *client, voltex_voice voice,
                                         voltex_vec3 forward);

// Sets a voice's linear gain.
// - volume: Linear gain of the voice. (0 to 100)
VOLTEX_API void voltex_voice_set_volume(voltex_client *client, voltex_voice voice, float volume);

// Ramps a voice's linear gain to `volume` over `fade` seconds.
// - volume: Linear gain of the voice. (0 to 100)
// - fade: Duration of the change to numeric settings, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_voice_fade_volume(voltex_client *client, voltex_voice voice, float volume,
                                         float fade);

// Sets a voice's playback speed.
// - pitch: Playback speed multiplier. 2 raises the pitch by one octave. (0.01 to 16)
VOLTEX_API void voltex_voice_set_pitch(voltex_client *client, voltex_voice voice, float pitch);

// Ramps a voice's playback speed to `pitch` over `fade` seconds.
// - pitch: Playback speed multiplier. 2 raises the pitch by one octave. (0.01 to 16)
// - fade: Duration of the change to numeric settings, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_voice_fade_pitch(voltex_client *client, voltex_voice voice, float pitch,
                                        float fade);

// Sets the stereo pan of a 2D voice.
// - pan: Stereo pan of a 2D voice, from -1 (left) to 1 (right). (-1 to 1)
VOLTEX_API void voltex_voice_set_pan(voltex_client *client, voltex_voice voice, float pan);

// Enables or disables looping. A voice that stops looping plays to the end of its clip.
// - loop: Whether the voice repeats between the clip's loop points. A clip without loop points
// repeats in full.
VOLTEX_API void voltex_voice_set_loop(voltex_client *client, voltex_voice voice, bool loop);

// Sets a voice's priority for voice stealing.
// - priority: Priority for voice stealing. At the voice limit, voices with a higher priority are
// mixed and the rest become virtual. (-1e6 to 1e6)
VOLTEX_API void voltex_voice_set_priority(voltex_client *client, voltex_voice voice,
                                          int64_t priority);

// Sets the distance range over which a 3D voice is attenuated.
// - min_distance: Distance within which a 3D voice is not attenuated, in metres. (0.001 to 1e9 m)
// - max_distance: Distance at and beyond which a 3D voice is silent, in metres. (0.001 to 1e9 m)
VOLTEX_API void voltex_voice_set_distances(voltex_client *client, voltex_voice voice,
                                           float min_distance, float max_distance);

// Sets the input of the curves of the event that started a voice.
// - value: Input of the curves of the event that started the voice. (-1e9 to 1e9)
VOLTEX_API void voltex_voice_set_value(voltex_client *client, voltex_voice voice, float value);

// Routes a voice to another bus.
VOLTEX_API void voltex_voice_set_bus(voltex_client *client, voltex_voice voice, voltex_bus bus);

// Switches a voice to another clip.
VOLTEX_API void voltex_voice_set_clip(voltex_client *client, voltex_voice voice, voltex_clip clip);

// Stops a voice, with a fade-out of `fade` seconds.
// - fade: Fade-out time, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_voice_stop(voltex_client *client, voltex_voice voice, float fade);

// Stops every voice that plays `clip`.
// - fade: Fade-out time, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_voice_stop_by_clip(voltex_client *client, voltex_clip clip, float fade);

// Stops every voice in the scene.
// - fade: Fade-out time, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_voice_stop_all(voltex_client *client, float fade);

// Pauses a voice.
VOLTEX_API void voltex_voice_pause(voltex_client *client, voltex_voice voice);

// Pauses every voice that plays `clip`.
VOLTEX_API void voltex_voice_pause_by_clip(voltex_client *client, voltex_clip clip);

// Pauses every voice in the scene.
VOLTEX_API void voltex_voice_pause_all(voltex_client *client);

// Resumes a paused voice.
VOLTEX_API void voltex_voice_resume(voltex_client *client, voltex_voice voice);

// Resumes every voice that plays `clip`.
VOLTEX_API void voltex_voice_resume_by_clip(voltex_client *client, voltex_clip clip);

// Resumes every voice in the scene.
VOLTEX_API void voltex_voice_resume_all(voltex_client *client);

// Sets a voice's playback position.
// - seconds: New playback position in the clip, in seconds. Beyond the end of the clip, a looping
// voice wraps around and any other voice finishes. (0 to 1e7 s)
VOLTEX_API void voltex_voice_seek(voltex_client *client, voltex_voice voice, double seconds);

// Sets the playback position of every voice that plays `clip`.
// - seconds: New playback position in the clip, in seconds. Beyond the end of the clip, a looping
// voice wraps around and any other voice finishes. (0 to 1e7 s)
VOLTEX_API void voltex_voice_seek_by_clip(voltex_client *client, voltex_clip clip, double seconds);

// Sets the playback position of every voice in the scene.
// - seconds: New playback position in the clip, in seconds. Beyond the end of the clip, a looping
// voice wraps around and any other voice finishes. (0 to 1e7 s)
VOLTEX_API void voltex_voice_seek_all(voltex_client *client, double seconds);

// Returns a voice's playback state and position, as last reported by the daemon. A new voice is
// `playing` until the daemon reports otherwise.
VOLTEX_API voltex_voice_status voltex_voice_get_status(voltex_client *client, voltex_voice voice);

// Queries the daemon for a voice's exact playback state and position. It blocks.
VOLTEX_API bool voltex_voice_query(voltex_client *client, voltex_voice voice,
                                   voltex_voice_status *result, voltex_error *error);

// Starts a push stream: a voice that plays PCM from `voice.push`, such as voice chat or a video's
// audio track. On an underrun the voice fades out and waits for more samples.
// - format: Sample format of the pushed PCM, which is interleaved and little-endian.
// - rate: Sample rate of the pushed PCM, in Hz. (1000 to 384000 Hz)
// - channels: Number of channels of the pushed PCM, in WAV channel order. (1 to 8)
VOLTEX_API voltex_voice voltex_voice_open(voltex_client *client, voltex_sample_format format,
                                          int64_t rate, int64_t channels,
                                          const voltex_live_options *options);

// Returns each gain between a voice's clip and the output, with a diagnosis of why the voice is
// quiet or silent. Effects are not included. It blocks.
VOLTEX_API bool voltex_voice_explain(voltex_client *client, voltex_voice voice,
                                     voltex_voice_explanation *result, voltex_error *error);

// Adds a bus to the scene's bus tree.
VOLTEX_API voltex_bus voltex_bus_create(voltex_client *client, const voltex_bus_options *options);

// Ramps a bus's linear gain to `volume` over `fade` seconds.
// - volume: Linear gain of the bus, applied after its effects. (0 to 100)
// - fade: Duration of the change to `volume`, `mute` and `solo`, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_bus_set_volume(voltex_client *client, voltex_bus bus, float volume,
                                      float fade);

// Mutes or unmutes a bus.
// - mute: Whether the bus is muted. The voices of a muted bus keep playing.
VOLTEX_API void voltex_bus_set_mute(voltex_client *client, voltex_bus bus, bool mute);

// Solos or unsolos a bus.
// - solo: Whether the bus is soloed. While any bus is soloed, only voices under a soloed bus are
// audible.
VOLTEX_API void voltex_bus_set_solo(voltex_client *client, voltex_bus bus, bool solo);

// Pauses or resumes every voice under a bus.
// - paused: Whether every voice under the bus and every fade in progress is paused. Effect tails
// keep playing.
VOLTEX_API void voltex_bus_set_paused(voltex_client *client, voltex_bus bus, bool paused);

// Routes a bus's output to another parent bus.
VOLTEX_API void voltex_bus_set_parent(voltex_client *client, voltex_bus bus, voltex_bus parent);

// Changes the specified settings of a bus. A `parent` that would create a cycle is rejected.
VOLTEX_API void voltex_bus_set(voltex_client *client, voltex_bus bus,
                               const voltex_bus_changes *options);

// Removes a bus with its effects, meters and sends. The bus's voices and child buses move to its
// parent, and the tails of its effects play to their end.
VOLTEX_API void voltex_bus_remove(voltex_client *client, voltex_bus bus);

// Lists the scene's buses, each before its descendants. It blocks.
VOLTEX_API bool voltex_bus_list(voltex_client *client, voltex_bus_list_result *result,
                                voltex_error *error);

// Returns the handle for a bus name, such as one that a bank defines.
// - called: Name of the bus to look up.
VOLTEX_API voltex_bus voltex_bus_find(voltex_client *client, const char *called);

// Creates or changes a send from `bus` to the bus `to`. The source still outputs to its parent.
// - volume: Linear gain of the send. (0 to 100)
// - pre_fader: Whether to tap the signal before the source bus's own volume and mute.
// - fade: Duration of the gain change, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_bus_set_send(voltex_client *client, voltex_bus bus, voltex_bus to,
                                    float volume, bool pre_fader, float fade);

// Creates or changes a send from `voice` to the bus `to`. The voice still outputs to its own bus.
// - volume: Linear gain of the send. (0 to 100)
// - fade: Duration of the gain change, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_voice_set_send(voltex_client *client, voltex_voice voice, voltex_bus to,
                                      float volume, float fade);

// Creates or changes the send from the bus or the voice in `options` to the bus `to`.
// - volume: Linear gain of the send. (0 to 100)
VOLTEX_API void voltex_send_set(voltex_client *client, voltex_bus to, float volume,
                                const voltex_send_options *options);

// Removes the send from `bus` to the bus `to`.
VOLTEX_API void voltex_bus_remove_send(voltex_client *client, voltex_bus bus, voltex_bus to);

// Removes the send from `voice` to the bus `to`.
VOLTEX_API void voltex_voice_remove_send(voltex_client *client, voltex_voice voice, voltex_bus to);

// Removes the send from the bus or the voice in `options` to the bus `to`.
VOLTEX_API void voltex_send_remove(voltex_client *client, voltex_bus to,
                                   const voltex_send_remove_options *options);

// Inserts an effect into a bus's chain. `options` may contain the settings for `type`.
// - type: Type of the effect: `eq`, `compressor`, `limiter`, `convolver`, `reverb` or `analyzer`.
VOLTEX_API voltex_effect voltex_bus_add_effect(voltex_client *client, voltex_bus bus,
                                               const char *type,
                                               const voltex_effect_options *options);

// Inserts an effect into a voice's chain. The effect is removed after the voice has finished and
// the effect's tail has ended.
// - type: Type of the effect: `eq`, `compressor`, `limiter`, `convolver`, `reverb` or `analyzer`.
VOLTEX_API voltex_effect voltex_voice_add_effect(voltex_client *client, voltex_voice voice,
                                                 const char *type,
                                                 const voltex_effect_options *options);

// Changes the specified settings of an effect, and replies when the change is ready. To remove a
// side-chain, set `sidechain` to the effect's own bus.
VOLTEX_API void voltex_effect_set(voltex_client *client, voltex_effect effect,
                                  const voltex_effect_changes *options);

// Enables or bypasses an effect over `fade` seconds.
// - enabled: Whether the effect is enabled. A disabled effect is bypassed.
// - fade: Duration of the change, in seconds. A change takes at least 30 ms while the effect is
// processing a signal. (0 to 3600 s)
VOLTEX_API void voltex_effect_set_enabled(voltex_client *client, voltex_effect effect, bool enabled,
                                          float fade);

// Changes the equaliser settings that are assigned in `eq`. The other settings keep their values.
// - eq: Settings of an `eq` effect. The typed alternative to `settings`, for the binary encoding.
// - fade: Duration of the change, in seconds. A change takes at least 30 ms while the effect is
// processing a signal. (0 to 3600 s)
VOLTEX_API void voltex_effect_set_eq(voltex_client *client, voltex_effect effect,
                                     voltex_eq_settings_options eq, float fade);

// Changes the compressor settings that are assigned in `compressor`. The other settings keep their
// values.
// - compressor: Settings of a `compressor` effect. The typed alternative to `settings`, for the
// binary encoding.
// - fade: Duration of the change, in seconds. A change takes at least 30 ms while the effect is
// processing a signal. (0 to 3600 s)
VOLTEX_API void voltex_effect_set_compressor(voltex_client *client, voltex_effect effect,
                                             voltex_compressor_settings_options compressor,
                                             float fade);

// Changes the limiter settings that are assigned in `limiter`. The other settings keep their
// values.
// - limiter: Settings of a `limiter` effect. The typed alternative to `settings`, for the binary
// encoding.
// - fade: Duration of the change, in seconds. A change takes at least 30 ms while the effect is
// processing a signal. (0 to 3600 s)
VOLTEX_API void voltex_effect_set_limiter(voltex_client *client, voltex_effect effect,
                                          voltex_limiter_settings_options limiter, float fade);

// Changes the convolver settings that are assigned in `convolver`. The other settings keep their
// values.
// - convolver: Settings of a `convolver` effect. The typed alternative to `settings`, for the
// binary encoding.
// - fade: Duration of the change, in seconds. A change takes at least 30 ms while the effect is
// processing a signal. (0 to 3600 s)
VOLTEX_API void voltex_effect_set_convolver(voltex_client *client, voltex_effect effect,
                                            voltex_convolver_settings_options convolver,
                                            float fade);

// Changes the reverb settings that are assigned in `reverb`. The other settings keep their values.
// - reverb: Settings of a `reverb` effect. The typed alternative to `settings`, for the binary
// encoding.
// - fade: Duration of the change, in seconds. A change takes at least 30 ms while the effect is
// processing a signal. (0 to 3600 s)
VOLTEX_API void voltex_effect_set_reverb(voltex_client *client, voltex_effect effect,
                                         voltex_reverb_settings_options reverb, float fade);

// Changes the analyzer settings that are assigned in `analyzer`. The other settings keep their
// values.
// - analyzer: Settings of an `analyzer` effect. The typed alternative to `settings`, for the binary
// encoding.
VOLTEX_API void voltex_effect_set_analyzer(voltex_client *client, voltex_effect effect,
                                           voltex_analyzer_settings_options analyzer);

// Fades out an effect, including its tail, and removes the effect.
VOLTEX_API void voltex_effect_remove(voltex_client *client, voltex_effect effect);

// Returns an effect's settings and measurements. For an analyzer, the result includes the spectrum
// of the most recent input frames. It blocks.
VOLTEX_API bool voltex_effect_get(voltex_client *client, voltex_effect effect,
                                  voltex_effect_get_result *result, voltex_error *error);

// Returns a range of the impulse response of a reverb or a convolver, at the output sample rate. It
// blocks.
VOLTEX_API bool voltex_effect_response(voltex_client *client, voltex_effect effect,
                                       const voltex_effect_response_options *options,
                                       voltex_effect_response_result *result, voltex_error *error);

// Lists the effects in a bus's chain, in processing order. It blocks.
VOLTEX_API bool voltex_bus_list_effects(voltex_client *client, voltex_bus bus,
                                        voltex_effect_list_result *result, voltex_error *error);

// Lists the effects in a voice's chain, in processing order. It blocks.
VOLTEX_API bool voltex_voice_list_effects(voltex_client *client, voltex_voice voice,
                                          voltex_effect_list_result *result, voltex_error *error);

// Lists the settings of an effect type, with their ranges, units and defaults. It blocks.
// - type: The effect type to describe, such as `reverb`.
VOLTEX_API bool voltex_effect_describe(voltex_client *client, const char *type,
                                       voltex_effect_describe_result *result, voltex_error *error);

// Returns the handle for an effect name, such as one that a bank defines.
// - called: Name of the effect to look up.
VOLTEX_API voltex_effect voltex_effect_find(voltex_client *client, const char *called);

// Defines a snapshot: a set of bus volumes and effect settings. The snapshot is inactive until
// `snapshot.set`.
VOLTEX_API voltex_snapshot voltex_snapshot_create(voltex_client *client,
                                                  const voltex_snapshot_options *options);

// Sets the blend weight of a snapshot. Snapshots that override the same value are blended in
// creation order.
// - weight: Blend weight: 1 applies the snapshot's values, and 0 leaves the buses' and effects' own
// values. (0 to 1)
// - fade: Duration of the weight change, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_snapshot_set(voltex_client *client, voltex_snapshot snapshot, float weight,
                                    float fade);

// Fades a snapshot's weight to 0 and removes the snapshot.
// - fade: Duration of the fade to weight 0, in seconds. (0 to 3600 s)
VOLTEX_API void voltex_snapshot_remove(voltex_client *client, voltex_snapshot snapshot, float fade);

// Returns the handle for a snapshot name, such as one that a bank defines.
// - called: Name of the snapshot to look up.
VOLTEX_API voltex_snapshot voltex_snapshot_find(voltex_client *client, const char *called);

// Adds a level meter to a bus, after its volume, or to a voice, after its effects. With neither
// `bus` nor `voice`, the meter measures the scene's master bus.
VOLTEX_API voltex_meter voltex_meter_add(voltex_client *client,
                                         const voltex_meter_options *options);

// Returns a meter's most recent reading. It blocks.
VOLTEX_API bool voltex_meter_get(voltex_client *client, voltex_meter meter,
                                 voltex_meter_get_result *result, voltex_error *error);

// Removes a meter. A meter is also removed with its bus or voice.
VOLTEX_API void voltex_meter_remove(voltex_client *client, voltex_meter meter);

// Sets an obstacle's position and orientation.
// - position: World position of the shape's local origin, in metres; initially [0, 0, 0]. (-1e9 to
// 1e9 m)
// - rotation: Orientation of the shape's local axes, as a quaternion [x, y, z, w]. (-1e9 to 1e9)
VOLTEX_API void voltex_obstacle_move(voltex_client *client, voltex_obstacle obstacle,
                                     voltex_vec3 position, voltex_quat rotation);

// Sets the linear gain of sound that passes through an obstacle.
// - transmission: Linear gain of sound that passes through the obstacle. (0 to 1)
VOLTEX_API void voltex_obstacle_set_transmission(voltex_client *client, voltex_obstacle obstacle,
                                                 float transmission);

// Changes the settings of an obstacle that are assigned in `options`.
VOLTEX_API void voltex_obstacle_set(voltex_client *client, voltex_obstacle obstacle,
                                    const voltex_obstacle_changes *options);

// Adds a box obstacle, which attenuates and low-pass filters the voices behind it.
// - min: Minimum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
// - max: Maximum corner of a box, in the shape's local coordinates, in metres. (-1e6 to 1e6 m)
// - transmission: Linear gain of sound that passes through the obstacle. (0 to 1)
VOLTEX_API voltex_obstacle voltex_obstacle_add_box(voltex_client *client, voltex_vec3 min,
                                                   voltex_vec3 max, float transmission);

// Adds an obstacle: a box, a sphere or a triangle mesh.
VOLTEX_API voltex_obstacle voltex_obstacle_add(voltex_client *client,
                                               const voltex_obstacle_options *options);

// Removes an obstacle.
VOLTEX_API void voltex_obstacle_remove(voltex_client *client, voltex_obstacle obstacle);

// Sets a zone's position and orientation.
// - position: World position of the shape's local origin, in metres; initially [0, 0, 0]. (-1e9 to
// 1e9 m)
// - rotation: Orientation of the shape's local axes, as a quaternion [x, y, z, w]. (-1e9 to 1e9)
VOLTEX_API void voltex_zone_move(voltex_client *client, voltex_zone zone, voltex_vec3 position,
                                 voltex_quat rotation);

// Sets the linear gain of the send to a zone's reverb bus.
// - level: Linear gain of the 3D voices' send to the zone's reverb bus. (0 to 100)
VOLTEX_API void voltex_zone_set_level(voltex_client *client, voltex_zone zone, float level);

// Changes the settings of a zone that are assigned in `options`.
VOLTEX_API void voltex_zone_set(voltex_client *client, voltex_zone zone,
                                const voltex_zone_changes *options);

// Adds a reverb zone: a box or a sphere that selects a reverb bus while the listener is inside.
VOLTEX_API voltex_zone voltex_zone_add(voltex_client *client, const voltex_zone_options *options);

// Removes a reverb zone.
VOLTEX_API void voltex_zone_remove(voltex_client *client, voltex_zone zone);

// Loads the scene's HRTF from a SOFA file.
// - path: Path of a SOFA file, opened with the caller's access rights.
VOLTEX_API void voltex_hrtf_load(voltex_client *client, const char *path);

// Loads the scene's HRTF from a SOFA file in memory.
// - data: Contents of a SOFA file. An alternative to `path`.
VOLTEX_API void voltex_hrtf_load_memory(voltex_client *client, const void *data, size_t data_size);

// Loads a bank file, and reloads the bank whenever that file or one of its sound files changes.
// - path: Path of the bank file. The daemon opens this file and the bank's sound files with the
// caller's access rights.
VOLTEX_API voltex_bank voltex_bank_load(voltex_client *client, const char *path);

// Loads a bank file, with options to name the bank or to disable reloading.
// - path: Path of the bank file. The daemon opens this file and the bank's sound files with the
// caller's access rights.
VOLTEX_API voltex_bank voltex_bank_load_with(voltex_client *client, const char *path,
                                             const voltex_bank_options *options);

// Removes every object that a bank created. Voices that are already playing continue.
VOLTEX_API void voltex_bank_unload(voltex_client *client, voltex_bank bank);

// Defines an event at run time, with the same fields as an event in a bank file.
VOLTEX_API voltex_event voltex_event_create(voltex_client *client,
                                            const voltex_event_options *options);

// Plays an event and notifies its subscribers.
// - value: Input of the event's curves, also passed to subscribers. `voice.set` can change the
// value during playback. (-1e9 to 1e9)
VOLTEX_API voltex_voice voltex_event_trigger(voltex_client *client, voltex_event event,
                                             float value);

// Plays an event as a 3D voice at `position`, and notifies its subscribers.
// - value: Input of the event's curves, also passed to subscribers. `voice.set` can change the
// value during playback. (-1e9 to 1e9)
// - position: World position of the voice, in metres. Setting a position makes the voice 3D. (-1e9
// to 1e9 m)
VOLTEX_API voltex_voice voltex_event_trigger_3d(voltex_client *client, voltex_event event,
                                                float value, voltex_vec3 position);

// Plays an event and notifies its subscribers. Voice settings in the command override the event's
// settings.
VOLTEX_API voltex_voice voltex_event_trigger_with(voltex_client *client, voltex_event event,
                                                  const voltex_event_trigger_options *options);

// Removes an event. Voices that the event started keep playing.
VOLTEX_API void voltex_event_destroy(voltex_client *client, voltex_event event);

// Lists the scene's events. It blocks.
VOLTEX_API bool voltex_event_list(voltex_client *client, voltex_event_list_result *result,
                                  voltex_error *error);

// Subscribes this connection to an event. Each trigger by any connection in the scene then sends
// `event.triggered`.
VOLTEX_API void voltex_event_subscribe(voltex_client *client, voltex_event event);

// Cancels this connection's subscription to an event.
VOLTEX_API void voltex_event_unsubscribe(voltex_client *client, voltex_event event);

// Returns the handle for an event's name or numeric id, such as one that a bank defines.
// - called: Name of the event, or its numeric `id` in decimal.
VOLTEX_API voltex_event voltex_event_find(voltex_client *client, const char *called);

#ifdef __cplusplus
}
#endif

#endif
