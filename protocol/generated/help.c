// Written by scripts/generate from protocol/schema. Do not edit.
#include "protocol/json/help.h"

static const help_field bank_clip_help[] = {
    {"text", "", "",
     "Path of the sound file, relative to the bank's directory and inside that directory."},
    {"int", "", "",
     "Numeric id by which commands can look up the clip, as an alternative to its name."},
    {"bool", "", "",
     "Whether to keep the clip encoded and decode it during playback. By default a clip streams if "
     "it is longer than 20 s or would decode to more than 16 MiB."},
    {"bool", "", "",
     "Whether to defer loading until the clip is first used. Defaults to the bank's `lazy`."},
    {"int", "frames", "",
     "Index of the first frame of the loop. Overrides the file's loop points."},
    {"int", "frames", "",
     "Index of the first frame after the loop. Overrides the file's loop points."},
};
static const help_field send_info_help[] = {
    {"bus", "", "", "Destination bus of the send."},
    {"float", "", "", "Linear gain of the send."},
    {"bool", "", "", "Whether the send is tapped before the source bus's volume and mute."},
};
static const help_field bus_info_help[] = {
    {"bus", "", "", "Name or id of the bus."},
    {"bus", "", "", "The bus that receives this bus's output. Absent for the master bus."},
    {"float", "", "", "Linear gain set on the bus, excluding mute and snapshots."},
    {"bool", "", "", "Whether the bus is muted."},
    {"bool", "", "", "Whether the bus is soloed."},
    {"bool", "", "", "Whether `paused` is set on this bus, regardless of its ancestors."},
    {"float", "", "",
     "Linear gain of the bus including mute and snapshots, at the end of any fade in progress."},
    {"list of send_info", "", "", "The sends whose source is this bus."},
};
static const help_field effect_info_help[] = {
    {"effect", "", "", "Name or id of the effect."},
    {"text", "", "", "Type of the effect, such as `reverb`."},
    {"bool", "", "", "Whether the effect is enabled, ignoring snapshots."},
};
static const help_field setting_info_help[] = {
    {"text", "", "",
     "Name of the setting. The fields of a list's items follow the list, with names such as "
     "`bands.q`."},
    {"text", "", "", "Data type of the setting, with the allowed values of an enum."},
    {"text", "", "", "Unit of the setting. Absent if the setting has no unit."},
    {"double", "", "", "Minimum value of a numeric setting."},
    {"double", "", "", "Maximum value of a numeric setting."},
    {"text", "", "",
     "Default value of the setting, as JSON. Absent if the setting has no default."},
    {"text", "", "", "Description of the setting."},
};
static const help_field eq_band_help[] = {
    {"peaking|lowpass|highpass|bandpass|notch|lowshelf|highshelf", "", "\"peaking\"",
     "Filter type of the band. A `bandpass` band has a peak gain of 0 dB."},
    {"float", "Hz", "1000",
     "Centre or corner frequency of the band, in Hz. Clamped to just below half the output sample "
     "rate."},
    {"float", "dB", "0", "Gain of a `peaking`, `lowshelf` or `highshelf` band, in dB."},
    {"float", "", "1",
     "Quality factor of the band. A higher value makes the band narrower or more resonant."},
    {"bool", "", "true", "Whether the band is enabled. A disabled band is bypassed."},
};
static const help_field eq_settings_help[] = {
    {"list of eq_band", "", "",
     "The complete list of bands. In a change, each band is interpolated from the previous band at "
     "the same index."},
};
static const help_field compressor_settings_help[] = {
    {"float", "dB", "-20", "Peak level above which gain reduction starts, in dBFS."},
    {"float", "", "4",
     "Compression ratio: the input level change, in dB, for 1 dB of output change above the "
     "threshold."},
    {"float", "ms", "10",
     "Attack time constant: the time to reach 63% of a gain reduction, in milliseconds."},
    {"float", "ms", "100",
     "Release time constant: the time to recover 63% of a gain reduction, in milliseconds."},
    {"float", "dB", "0",
     "Width of the soft knee, centred on the threshold, in dB. 0 is a hard knee."},
    {"float", "dB", "0", "Make-up gain, applied after the gain reduction, in dB."},
    {"bus", "", "",
     "The bus whose level controls the gain reduction, instead of the compressor's own input."},
};
static const help_field limiter_settings_help[] = {
    {"float", "dB", "-0.3", "Maximum output sample level, in dBFS."},
    {"float", "ms", "50",
     "Release time constant: the time to recover 63% of a gain reduction, in milliseconds."},
};
static const help_field convolver_settings_help[] = {
    {"clip", "", "", "The clip to use as the impulse response. Its level is not normalised."},
    {"float", "", "1", "Linear gain of the convolved signal."},
    {"float", "", "0", "Linear gain of the unprocessed input."},
    {"list of float", "", "", "Samples of a mono impulse response, at the output sample rate."},
    {"list of float", "", "",
     "Linear gains of the frequency response, evenly spaced from 0 Hz to half the output sample "
     "rate. The count must be a power of two plus one."},
    {"list of float", "rad", "",
     "Phase of each item of `magnitudes`, in radians. If omitted, the kernel has minimum phase."},
    {"bool", "", "false",
     "Whether the kernel in the same command is applied in series after the current kernel, "
     "instead of replacing it."},
};
static const help_field reverb_settings_help[] = {
    {"float", "s", "2", "Reverberation time (RT60): the time to decay by 60 dB, in seconds."},
    {"float", "", "0.7",
     "Weight of the late reverberation relative to the early reflections. A lower value sounds "
     "closer."},
    {"float", "ms", "20", "Delay before the first reflection, in milliseconds."},
    {"float", "", "0.5",
     "High-frequency damping. At 1, high frequencies decay in a quarter of `time`."},
    {"float", "", "0.3",
     "Linear gain of the reverberation. At 1 the reverberation is about as loud as the input."},
    {"float", "", "1",
     "Linear gain of the unprocessed input. Use 0 on a bus that receives only sends."},
    {"room|chamber|plate|hall|cathedral|cave", "", "",
     "Preset that supplies each of `time`, `decay`, `pre_delay_ms` and `damping` that the same "
     "command omits."},
};
static const help_field analyzer_settings_help[] = {
    {"int", "frames", "1024", "FFT size, in frames. Must be a power of two."},
};
static const help_field value_point_help[] = {
    {"float", "", "",
     "Event value at this point. Must be greater than the previous point's value."},
    {"float", "", "", "Multiplier of the volume or the pitch at this point."},
};
static const help_field event_clip_help[] = {
    {"clip", "", "", "The clip to play."},
    {"float", "", "1", "Multiplier of the event's volume for this clip."},
    {"float", "", "1", "Relative probability that the `random` mode selects this clip."},
};
static const help_field event_info_help[] = {
    {"event", "", "", "Name or id of the event."},
    {"int", "", "", "Numeric id from the event's definition. Absent if the definition has none."},
    {"int", "", "", "Number of instances of the event that are playing."},
    {"int", "", "", "Number of connections that are subscribed to the event."},
};
static const help_field scene_info_help[] = {
    {"text", "", "",
     "Name of the scene. A connection's own scene has a generated name such as \"#3\"."},
    {"int", "", "", "Number of connections in the scene."},
    {"bool", "", "", "Whether the scene persists after its last connection leaves."},
    {"int", "", "", "Number of voices in the scene, in any state."},
    {"int", "", "", "Memory used by the scene, in bytes."},
    {"bool", "", "", "Whether the scene is the target of this connection's commands."},
    {"int", "", "", "Number of the scene's connections that joined with `observe`."},
};
static const help_field voice_status_help[] = {
    {"stopped|playing|paused", "", "",
     "Playback state of the voice. A voice that is waiting for its clip or its start time is "
     "`playing`."},
    {"double", "s", "", "Playback position in the clip, in seconds."},
    {"double", "s", "", "Length of the voice's clip, in seconds."},
    {"bool", "", "",
     "Whether the voice is virtual: its playback position advances, but it is not mixed."},
};
static const help_field voice_info_help[] = {
    {"voice", "", "", "Name or id of the voice."},
    {"clip", "", "", "The clip that the voice plays. Absent for a push stream."},
    {"bus", "", "", "Output bus of the voice."},
    {"group", "", "", ""},
    {"float", "", "",
     "Linear gain of the voice before its bus: the product of volume, distance attenuation, cone, "
     "occlusion and obstruction."},
    {"vec3", "m", "", "World position of the voice, in metres. Absent for a 2D voice."},
    {"vec3", "m", "",
     "Position of the voice relative to the listener, as [right, up, forward] in metres. Absent "
     "for a 2D voice."},
};
static const help_field device_help[] = {
    {"text", "", "", "The system's identifier of the device."},
    {"text", "", "", "Display name of the device."},
    {"int", "Hz", "", "Native sample rate of the device, in Hz."},
    {"int", "", "", "Native channel count of the device."},
    {"bool", "", "", "Whether the device is the system's default output."},
};
static const help_field bus_value_help[] = {
    {"bus", "", "", "The bus that the snapshot overrides."},
    {"float", "", "", "Linear gain of the bus at a snapshot weight of 1."},
};
static const help_field effect_values_help[] = {
    {"object", "", "",
     "The effect's settings as a JSON object, with the fields of its type's record, such as "
     "`reverb_settings`."},
    {"eq_settings", "", "",
     "Settings of an `eq` effect. The typed alternative to `settings`, for the binary encoding."},
    {"compressor_settings", "", "",
     "Settings of a `compressor` effect. The typed alternative to `settings`, for the binary "
     "encoding."},
    {"limiter_settings", "", "",
     "Settings of a `limiter` effect. The typed alternative to `settings`, for the binary "
     "encoding."},
    {"convolver_settings", "", "",
     "Settings of a `convolver` effect. The typed alternative to `settings`, for the binary "
     "encoding."},
    {"reverb_settings", "", "",
     "Settings of a `reverb` effect. The typed alternative to `settings`, for the binary "
     "encoding."},
    {"analyzer_settings", "", "",
     "Settings of an `analyzer` effect. The typed alternative to `settings`, for the binary "
     "encoding."},
};
static const help_field effect_value_help[] = {
    {"effect", "", "", "The effect that the snapshot overrides."},
    {"bool", "", "", "Whether the effect is enabled while the snapshot applies."},
    {"group", "", "", ""},
};
static const help_field bus_gain_help[] = {
    {"bus", "", "", "Name or id of the bus."},
    {"float", "", "", "Linear gain of the bus, including mute, solo and snapshots."},
};
static const help_field curve_point_help[] = {
    {"float", "m", "",
     "Distance from the listener, in metres. Must be greater than the previous point's distance."},
    {"float", "", "", "Linear gain at this distance."},
};
static const help_field bank_info_help[] = {
    {"int", "", "", "Number of clips in the bank."},
    {"int", "", "", "Number of events in the bank."},
};
static const help_field bus_settings_help[] = {
    {"bus", "", "", "The bus that receives this bus's output; initially \"master\"."},
    {"float", "", "1", "Linear gain of the bus, applied after its effects."},
    {"bool", "", "false", "Whether the bus is muted. The voices of a muted bus keep playing."},
    {"bool", "", "false",
     "Whether the bus is soloed. While any bus is soloed, only voices under a soloed bus are "
     "audible."},
    {"bool", "", "false",
     "Whether every voice under the bus and every fade in progress is paused. Effect tails keep "
     "playing."},
};
static const help_field bus_choice_help[] = {
    {"bus", "", "", "The target bus. Mutually exclusive with `voice`."},
    {"voice", "", "", "The target voice. Mutually exclusive with `bus`."},
};
static const help_field clip_info_help[] = {
    {"int", "Hz", "", "Sample rate of the clip, in Hz."},
    {"int", "", "", "Number of channels in the clip."},
    {"int", "", "", "Length of the clip, in frames at the clip's sample rate."},
    {"double", "s", "", "Length of the clip, in seconds."},
    {"int", "frames", "",
     "Index of the first frame of the loop. Absent if the clip has no loop points."},
    {"int", "frames", "",
     "Index of the first frame after the loop. Absent if the clip has no loop points."},
    {"int", "", "", "Memory used by the clip, in bytes."},
    {"bool", "", "", "Whether the clip is decoded during playback."},
};
static const help_field spectrum_help[] = {
    {"double", "Hz", "", "Frequency spacing of the FFT bins, in Hz. The first bin is at 0 Hz."},
    {"list of float", "", "",
     "Linear magnitude of each FFT bin, scaled so that a sinusoid centred on a bin yields its "
     "amplitude."},
    {"list of float", "rad", "",
     "Cosine phase of each FFT bin at the first frame of the window, in radians."},
};
static const help_field event_settings_help[] = {
    {"clip", "", "", "The clip of an event that has a single clip. An alternative to `clips`."},
    {"list of event_clip", "", "",
     "The clips that the event selects from. An event without clips only notifies its "
     "subscribers."},
    {"random|shuffle|sequence|layers", "", "\"random\"",
     "How a trigger selects clips: one by weight (`random`), each once per round in random order "
     "(`shuffle`), each in list order (`sequence`), or all at once (`layers`)."},
    {"list of float", "", "", "Minimum and maximum of a random volume factor."},
    {"list of float", "", "", "Minimum and maximum of a random pitch factor."},
    {"list of value_point", "", "", "Curve that maps the event's value to a volume factor."},
    {"list of value_point", "", "", "Curve that maps the event's value to a pitch factor."},
    {"float", "s", "0",
     "Time after the event plays during which further triggers play nothing, in seconds."},
    {"int", "", "0",
     "Maximum number of instances of the event that play at once. 0 means no limit."},
    {"oldest|newest", "", "\"oldest\"",
     "What a trigger does at `max_instances`: `oldest` stops the oldest instance, and `newest` "
     "plays nothing."},
    {"int", "", "0", "Seed of the event's random choices, combined with the event's name."},
    {"int", "", "",
     "Numeric id by which commands can look up the event, as an alternative to its name."},
};
static const help_field meter_levels_help[] = {
    {"float", "", "", "Largest absolute sample value of any channel in the interval."},
    {"float", "", "", "Mean square of the samples in the interval, averaged over all channels."},
    {"float", "", "", "Root mean square level in the interval: the square root of `energy`."},
    {"double", "s", "",
     "End of the interval on the daemon's clock, in seconds. 0 until the first interval has "
     "ended."},
};
static const help_field shape_help[] = {
    {"vec3", "m", "", "Minimum corner of a box, in the shape's local coordinates, in metres."},
    {"vec3", "m", "", "Maximum corner of a box, in the shape's local coordinates, in metres."},
    {"float", "m", "",
     "Radius of a sphere centred on `position`, in metres. Setting this field makes the shape a "
     "sphere."},
    {"vec3", "m", "",
     "World position of the shape's local origin, in metres; initially [0, 0, 0]."},
    {"quat", "", "", "Orientation of the shape's local axes, as a quaternion [x, y, z, w]."},
};
static const help_field obstacle_settings_help[] = {
    {"float", "", "0.2", "Linear gain of sound that passes through the obstacle."},
    {"list of vec3", "m", "",
     "Vertices of a triangle mesh, in the obstacle's local coordinates, in metres. Setting this "
     "field makes the obstacle a mesh."},
    {"list of int", "", "",
     "Three indices into `vertices` for each triangle. If omitted, every three consecutive "
     "vertices form a triangle."},
};
static const help_field zone_settings_help[] = {
    {"bus", "", "",
     "The zone's reverb bus, of which the zone adds only the wet signal. A zone without a bus has "
     "no reverb."},
    {"float", "", "1", "Linear gain of the 3D voices' send to the zone's reverb bus."},
    {"float", "m", "2", "Distance outside the zone over which its reverb fades out, in metres."},
};
static const help_field voice_settings_help[] = {
    {"float", "", "1", "Linear gain of the voice."},
    {"float", "", "1", "Playback speed multiplier. 2 raises the pitch by one octave."},
    {"float", "", "0", "Stereo pan of a 2D voice, from -1 (left) to 1 (right)."},
    {"bool", "", "false",
     "Whether the voice repeats between the clip's loop points. A clip without loop points repeats "
     "in full."},
    {"double", "s", "0", "Position in the clip at which playback starts, in seconds."},
    {"int", "", "0",
     "Priority for voice stealing. At the voice limit, voices with a higher priority are mixed and "
     "the rest become virtual."},
    {"vec3", "m", "",
     "World position of the voice, in metres. Setting a position makes the voice 3D."},
    {"float", "m", "1", "Distance within which a 3D voice is not attenuated, in metres."},
    {"float", "m", "50", "Distance at and beyond which a 3D voice is silent, in metres."},
    {"bus", "", "", "Output bus of the voice; initially \"master\"."},
    {"vec3", "m/s", "",
     "Velocity of the voice, in metres per second. Affects only the Doppler shift, not the "
     "position."},
    {"float", "", "1", "Multiplier of the velocities in this voice's Doppler calculation."},
    {"float", "", "0",
     "Amount of occlusion, which attenuates both the direct sound and the reverb send, as an "
     "enclosing wall does. At 1 the gain is -12 dB, plus `occlusion_high_db` at 5 kHz."},
    {"float", "", "0",
     "Amount of obstruction, which attenuates only the direct sound, as a pillar does. At 1 the "
     "gain is -6 dB, plus `obstruction_high_db` at 5 kHz."},
    {"float", "dB", "-24", "Additional gain at 5 kHz at full occlusion, in dB."},
    {"float", "dB", "-18", "Additional gain at 5 kHz at full obstruction, in dB."},
    {"bool", "", "true", "Whether obstacles occlude and obstruct the voice."},
    {"float", "m", "0.5",
     "Radius of the sound source for occlusion, in metres. A larger radius makes the transition at "
     "an obstacle's edge more gradual."},
    {"float", "", "0",
     "Angular spread of a 3D voice, from a point source (0) to all around the listener (1)."},
    {"float", "", "1", "Spatial blend of a voice that has a position, from 2D (0) to 3D (1)."},
    {"vec3", "", "",
     "Direction of the voice's directivity cone. A voice without this field is omnidirectional."},
    {"float", "degrees", "90",
     "Full angle of the inner cone, within which the voice is not attenuated, in degrees."},
    {"float", "degrees", "270",
     "Full angle of the outer cone, outside which `cone_gain` applies, in degrees."},
    {"float", "", "0.25", "Linear gain of the voice outside the outer cone."},
    {"inverse|linear|curve", "", "\"inverse\"", "Distance attenuation model of a 3D voice."},
    {"list of curve_point", "", "",
     "Custom distance attenuation curve, which replaces `min_distance` and `max_distance`. Setting "
     "a curve implies a `rolloff` of `curve`."},
    {"float", "", "0",
     "Multiplier of the high-frequency attenuation by air over distance. 0 disables the "
     "attenuation, and 1 models real air."},
    {"float", "", "1", "Linear gain of a 3D voice's send to the listener's reverb."},
    {"float", "", "0",
     "Linear gain of the voice's send to the LFE channel, if the layout has one."},
    {"bool", "", "",
     "Whether to render this 3D voice through the HRTF. Defaults to the listener's `hrtf`."},
};
static const help_field voice_choice_help[] = {
    {"voice", "", "", "Selects a single voice."},
    {"clip", "", "", "Selects every voice that plays this clip."},
    {"bool", "", "", "Selects every voice in the scene."},
};
static const help_field session_hello_help[] = {
    {"int", "", "", "Protocol version that the client implements."},
};
static const help_field session_hello_result_help[] = {
    {"int", "", "", "Protocol version that the daemon implements."},
    {"text", "", "", "Release version of the daemon."},
    {"int", "Hz", "", "Sample rate of the mixer, in Hz."},
    {"int", "", "", "Number of output channels of the mixer."},
    {"int", "frames", "", "Block size of the mixer, in frames."},
    {"double", "s", "", "Current time on the daemon's clock, in seconds."},
    {"int", "", "",
     "Protocol revision, which increases with each release that adds methods or parameters. "
     "Release 0.1 omits the field, and 0.2 sends 1."},
};
static const help_field session_sync_result_help[] = {
    {"double", "s", "", "Current time on the daemon's clock, in seconds."},
};
static const help_field session_watch_help[] = {
    {"float", "s", "0.02", "Time between reports, in seconds. 0 disables the reports."},
};
static const help_field error_help[] = {
    {"int", "", "", "The protocol's error code, such as -32602 for an invalid parameter."},
    {"text", "", "", "Description of the error, prefixed with the name of the method."},
    {"text", "", "", "Name of the method that failed, if known."},
};
static const help_field server_stats_result_help[] = {
    {"int", "", "", "Number of real voices, which are being mixed."},
    {"int", "", "", "Number of virtual voices, which advance without being mixed."},
    {"int", "", "", "Number of open connections."},
    {"int", "", "", "Memory used by clips, uploads and voices, in bytes."},
    {"float", "", "",
     "Recent CPU time of the mixer, as a fraction of real time. 0 in an offline render."},
    {"int", "", "", "Number of device underruns since the daemon started."},
    {"double", "s", "",
     "The daemon's clock: the duration of audio mixed since the daemon started, in seconds."},
    {"int", "", "", "Number of scenes, including those that persist without a connection."},
    {"int", "Hz", "", "Sample rate of the mixer, in Hz."},
    {"int", "", "", "Number of output channels of the mixer."},
    {"int", "frames", "", "Block size of the mixer, in frames."},
    {"text", "", "", "Name of the instruction set that the mixer's kernels use."},
    {"int", "", "", "Number of voices that are virtual because the mixer is overloaded."},
    {"bool", "", "",
     "Whether the daemon is idle: it closed the device after the idle timeout (`--rest-after`)."},
};
static const help_field server_clock_help[] = {
    {"double", "s", "", "Duration of audio mixed since the daemon started, in seconds."},
};
static const help_field device_list_result_help[] = {
    {"text", "", "", "Name of the back end in use."},
    {"text", "", "", "Name of the output device in use."},
    {"list of device", "", "", "The available output devices."},
};
static const help_field device_set_help[] = {
    {"text", "", "",
     "Id or name of the output device. If omitted, the system's default device is used."},
};
static const help_field device_volume_help[] = {
    {"float", "", "", "Linear master gain; initially 1."},
    {"bool", "", "", "Whether the output of all scenes is muted."},
    {"float", "s", "0", "Duration of the change, in seconds."},
};
static const help_field device_volume_result_help[] = {
    {"float", "", "", "Linear master gain."},
    {"bool", "", "", "Whether the output of all scenes is muted."},
};
static const help_field server_profile_result_help[] = {
    {"float", "", "", "Fraction of real time spent applying commands."},
    {"float", "", "", "Fraction of real time spent mixing voices."},
    {"float", "", "", "Fraction of real time spent processing buses and their effects."},
    {"float", "", "", "Fraction of real time spent on the master volume and the master limiter."},
    {"float", "", "",
     "Processing time of the slowest block in the last 1 to 2 seconds, as a fraction of the "
     "block's duration."},
    {"int", "", "", "Number of device underruns since the daemon started."},
    {"int", "", "", "Number of voices that are virtual because the mixer is overloaded."},
};
static const help_field device_changed_help[] = {
    {"text", "", "", "Name of the new output device. Absent while no device is available."},
};
static const help_field scene_open_help[] = {
    {"name", "", "", "Name of the scene to create or join."},
    {"bool", "", "false",
     "Whether the scene persists after its last connection leaves. Joining an existing scene "
     "without this field leaves the setting unchanged."},
    {"bool", "", "false",
     "Whether to count this connection in the scene's `observers`, so that tools can detect when "
     "only tools remain. A connection observes one scene at a time."},
};
static const help_field scene_set_help[] = {
    {"float", "", "", "Linear gain of the scene; initially 1."},
    {"bool", "", "", "Whether the scene is muted. The voices of a muted scene keep playing."},
    {"float", "s", "0", "Duration of the change, in seconds."},
};
static const help_field scene_list_result_help[] = {
    {"list of scene_info", "", "", "The user's scenes."},
};
static const help_field scene_follow_help[] = {
    {"bool", "", "true", "True subscribes, and false unsubscribes."},
};
static const help_field scene_record_help[] = {
    {"bool", "", "true",
     "True starts the recording. False stops the recording, and the reply follows the last "
     "`scene.recorded`."},
};
static const help_field scene_recorded_help[] = {
    {"text", "", "", "One or more complete lines of the recording."},
};
static const help_field listener_set_help[] = {
    {"vec3", "m", "", "World position of the listener, in metres; initially [0, 0, 0]."},
    {"vec3", "", "", "Direction in which the listener faces; initially [0, 0, -1]."},
    {"vec3", "", "", "Direction of the listener's right axis; initially [1, 0, 0]."},
    {"vec3", "", "", "Direction of the listener's up axis; initially [0, 1, 0]."},
    {"quat", "", "",
     "Orientation of the listener relative to the initial axes, as a quaternion [x, y, z, w]."},
    {"vec3", "m/s", "",
     "Velocity of the listener, in metres per second. Affects only the Doppler shift, not the "
     "position."},
    {"float", "", "",
     "Multiplier of all velocities in the scene's Doppler calculation; initially 1."},
    {"float", "m/s", "",
     "Speed of sound for the Doppler shift, in metres per second; initially 343."},
    {"bool", "", "",
     "Whether to render 3D voices through the HRTF, for headphones. Initially true if the layout "
     "is `headphones`."},
    {"bus", "", "",
     "The reverb bus that 3D voices send to while the listener is outside every zone."},
    {"float", "", "", "Linear gain of the 3D voices' send to `reverb_bus`; initially 1."},
};
static const help_field listener_get_result_help[] = {
    {"vec3", "m", "", "World position of the listener, in metres."},
    {"vec3", "", "", "Direction in which the listener faces."},
    {"vec3", "", "", "Direction of the listener's right axis."},
    {"vec3", "", "", "Direction of the listener's up axis."},
    {"vec3", "m/s", "", "Velocity of the listener, in metres per second."},
    {"bool", "", "", "Whether 3D voices are rendered through the HRTF by default."},
};
static const help_field clip_load_help[] = {
    {"clip", "", "", "Name or id to assign to the clip."},
    {"text", "", "", "Path of a sound file, opened with the caller's access rights."},
    {"bytes", "", "", "Contents of a sound file, or raw PCM samples if `format` is specified."},
    {"int", "bytes", "", "Total number of bytes that `clip.append` commands will upload."},
    {"s16|f32", "", "",
     "Sample format of raw PCM, which is interleaved and little-endian. Requires `rate` and "
     "`channels`."},
    {"int", "Hz", "", "Sample rate of raw PCM, in Hz."},
    {"int", "", "", "Number of channels of raw PCM, in WAV channel order."},
    {"int", "frames", "",
     "Index of the first frame of the loop. Overrides the file's loop points."},
    {"int", "frames", "",
     "Index of the first frame after the loop. Overrides the file's loop points."},
    {"bool", "", "",
     "Whether to keep the clip encoded and decode it during playback. By default a clip streams if "
     "it is longer than 20 s or would decode to more than 16 MiB."},
};
static const help_field clip_load_result_help[] = {
    {"group", "", "", ""},
};
static const help_field clip_append_help[] = {
    {"clip", "", "", "The clip that is being uploaded."},
    {"bytes", "", "",
     "The next chunk of bytes. An empty chunk aborts the upload, and the load fails."},
    {"text", "", "",
     "Name of the file that the bytes come from, for error messages. The daemon does not open the "
     "file. Requires protocol revision 1."},
};
static const help_field clip_unload_help[] = {
    {"clip", "", "", "The clip to unload."},
};
static const help_field clip_get_help[] = {
    {"clip", "", "", "The clip to query."},
};
static const help_field clip_get_result_help[] = {
    {"unloaded|loading|loaded|failed", "", "",
     "Load state of the clip. The format and length fields are present only when the state is "
     "`loaded`."},
    {"group", "", "", ""},
    {"float", "", "", "Completed fraction of the load, from 0 to 1."},
};
static const help_field clip_loaded_help[] = {
    {"clip", "", "", "The clip whose load ended."},
    {"unloaded|loading|loaded|failed", "", "", "Outcome of the load: `loaded` or `failed`."},
    {"group", "", "", ""},
};
static const help_field clip_spectrum_help[] = {
    {"clip", "", "", "The clip to analyse."},
    {"double", "s", "0", "Start of the analysis window in the clip, in seconds."},
    {"int", "frames", "1024", "FFT size, in frames. Must be a power of two."},
};
static const help_field clip_spectrum_result_help[] = {
    {"group", "", "", ""},
};
static const help_field clip_find_help[] = {
    {"clip", "", "", "The id to bind to the name."},
    {"name", "", "", "Name of the clip to look up."},
};
static const help_field voice_play_help[] = {
    {"clip", "", "", "The clip to play."},
    {"voice", "", "", "Name or id to assign to the voice, if later commands need to address it."},
    {"float", "s", "0", "Fade-in time of the voice, in seconds."},
    {"group", "", "", ""},
};
static const help_field voice_set_help[] = {
    {"voice", "", "", "The voice to change."},
    {"clip", "", "",
     "With `voice`, the clip that the voice switches to. Without `voice`, selects every voice that "
     "plays this clip."},
    {"float", "s", "0", "Duration of the change to numeric settings, in seconds."},
    {"group", "", "", ""},
    {"float", "", "", "Input of the curves of the event that started the voice."},
};
static const help_field voice_stop_help[] = {
    {"group", "", "", ""},
    {"float", "s", "0", "Fade-out time, in seconds."},
};
static const help_field voice_pause_help[] = {
    {"group", "", "", ""},
};
static const help_field voice_resume_help[] = {
    {"group", "", "", ""},
};
static const help_field voice_seek_help[] = {
    {"group", "", "", ""},
    {"double", "s", "",
     "New playback position in the clip, in seconds. Beyond the end of the clip, a looping voice "
     "wraps around and any other voice finishes."},
};
static const help_field voice_get_help[] = {
    {"voice", "", "", "The voice to query."},
};
static const help_field voice_get_result_help[] = {
    {"group", "", "", ""},
};
static const help_field voice_finished_help[] = {
    {"voice", "", "", "The voice that finished."},
    {"ended|stopped|failed", "", "",
     "Why the voice finished. `failed` means that its clip did not load or that the voice could "
     "not start."},
    {"double", "s", "", "Time at which the voice finished on the daemon's clock, in seconds."},
};
static const help_field voice_state_help[] = {
    {"voice", "", "", "The voice that the report describes."},
    {"group", "", "", ""},
};
static const help_field voice_open_help[] = {
    {"voice", "", "", "Name or id to assign to the voice."},
    {"s16|f32", "", "", "Sample format of the pushed PCM, which is interleaved and little-endian."},
    {"int", "Hz", "", "Sample rate of the pushed PCM, in Hz."},
    {"int", "", "", "Number of channels of the pushed PCM, in WAV channel order."},
    {"float", "s", "1", "Capacity of the stream's buffer, in seconds."},
    {"float", "s", "0.025",
     "Duration of audio that must be buffered before playback starts, or resumes after an "
     "underrun, in seconds."},
    {"group", "", "", ""},
};
static const help_field voice_push_help[] = {
    {"voice", "", "", "The voice to append to."},
    {"bytes", "", "", "PCM in the stream's format. The size must be a whole number of frames."},
    {"bool", "", "false",
     "Whether the voice finishes after playing `data`. Ignored unless all of `data` fits."},
};
static const help_field voice_push_result_help[] = {
    {"int", "", "", "Number of frames that were accepted."},
    {"int", "frames", "", "Number of frames that can still be written to the stream's buffer."},
};
static const help_field voice_explain_help[] = {
    {"voice", "", "", "The voice to diagnose."},
};
static const help_field voice_explain_result_help[] = {
    {"text", "", "",
     "Diagnosis as a sentence: the cause that silences the voice, or otherwise its largest "
     "attenuation."},
    {"group", "", "", ""},
    {"bool", "", "", "Whether the voice was made virtual so that another voice could be mixed."},
    {"float", "", "",
     "Product of all linear gains on the direct path from the clip to the output."},
    {"float", "", "", "Current linear volume of the voice, including any fade."},
    {"float", "m", "", "Distance from the listener to the voice, in metres."},
    {"float", "", "", "Linear gain from distance attenuation."},
    {"float", "", "", "Linear gain from the voice's directivity cone."},
    {"float", "", "",
     "Linear gain from occlusion, both set on the voice and computed from obstacles."},
    {"float", "", "",
     "Linear gain from obstruction, both set on the voice and computed from obstacles."},
    {"float", "", "",
     "Additional linear gain at 5 kHz from occlusion, obstruction and air absorption."},
    {"float", "", "", "Linear gain of the voice's send to the listener's reverb."},
    {"float", "", "", "Pitch multiplier from the Doppler shift."},
    {"list of bus_gain", "", "", "Gain of each bus from the voice's output bus to the master bus."},
    {"float", "", "", "Linear gain of the scene, from `scene.set`."},
    {"float", "", "", "Linear master gain, from `device.volume`."},
};
static const help_field voice_list_result_help[] = {
    {"list of voice_info", "", "", "The scene's voices, oldest first."},
};
static const help_field bus_create_help[] = {
    {"bus", "", "", "Name or id to assign to the bus."},
    {"float", "s", "0", "Fade-in time of the bus, in seconds."},
    {"group", "", "", ""},
};
static const help_field bus_set_help[] = {
    {"bus", "", "", "The bus to change."},
    {"float", "s", "0", "Duration of the change to `volume`, `mute` and `solo`, in seconds."},
    {"group", "", "", ""},
};
static const help_field bus_remove_help[] = {
    {"bus", "", "", "The bus to remove."},
};
static const help_field bus_list_result_help[] = {
    {"list of bus_info", "", "", "The scene's buses, starting with the master bus."},
};
static const help_field bus_find_help[] = {
    {"bus", "", "", "The id to bind to the name."},
    {"name", "", "", "Name of the bus to look up."},
};
static const help_field send_set_help[] = {
    {"group", "", "", ""},
    {"bus", "", "", "Destination bus of the send."},
    {"float", "", "1", "Linear gain of the send."},
    {"bool", "", "false", "Whether to tap the signal before the source bus's own volume and mute."},
    {"float", "s", "0", "Duration of the gain change, in seconds."},
};
static const help_field send_remove_help[] = {
    {"group", "", "", ""},
    {"bus", "", "", "Destination bus of the send to remove."},
    {"float", "s", "0", "Fade-out time of the send, in seconds."},
};
static const help_field effect_add_help[] = {
    {"effect", "", "", "Name or id to assign to the effect."},
    {"group", "", "", ""},
    {"name", "", "",
     "Type of the effect: `eq`, `compressor`, `limiter`, `convolver`, `reverb` or `analyzer`."},
    {"int", "", "",
     "Zero-based index at which to insert the effect in the chain. By default the effect is "
     "appended."},
    {"bool", "", "true", "Whether the effect is enabled. A disabled effect is bypassed."},
    {"float", "s", "0", "Fade-in time of the effect, in seconds."},
    {"bool", "", "false", "Whether to remove the effect when this connection leaves the scene."},
    {"group", "", "", ""},
};
static const help_field effect_set_help[] = {
    {"effect", "", "", "The effect to change."},
    {"bool", "", "", "Whether the effect is enabled. A disabled effect is bypassed."},
    {"float", "s", "0",
     "Duration of the change, in seconds. A change takes at least 30 ms while the effect is "
     "processing a signal."},
    {"group", "", "", ""},
};
static const help_field effect_remove_help[] = {
    {"effect", "", "", "The effect to remove."},
};
static const help_field effect_get_help[] = {
    {"effect", "", "", "The effect to query."},
};
static const help_field effect_get_result_help[] = {
    {"text", "", "", "Type of the effect, such as `reverb`."},
    {"bool", "", "", "Whether the effect is enabled."},
    {"float", "dB", "", "Current gain reduction of a compressor or a limiter, in dB."},
    {"double", "s", "", "Delay that the effect adds to the signal, in seconds."},
    {"double", "s", "", "Duration of the effect's output after its input ends, in seconds."},
    {"group", "", "", ""},
    {"group", "", "", ""},
};
static const help_field effect_response_help[] = {
    {"effect", "", "", "The reverb or convolver to query."},
    {"int", "", "0", "Zero-based index of the impulse response channel to read."},
    {"int", "frames", "0", "Index of the first frame to read."},
    {"int", "frames", "262144", "Maximum number of frames to read."},
};
static const help_field effect_response_result_help[] = {
    {"int", "", "", "Total length of the impulse response, in frames."},
    {"int", "", "", "Number of channels in the impulse response."},
    {"list of float", "", "", "The requested range of samples from `channel`."},
};
static const help_field effect_list_help[] = {
    {"group", "", "", ""},
};
static const help_field effect_list_result_help[] = {
    {"list of effect_info", "", "", "The effects of the chain, in processing order."},
};
static const help_field effect_describe_help[] = {
    {"name", "", "", "The effect type to describe, such as `reverb`."},
};
static const help_field effect_describe_result_help[] = {
    {"list of setting_info", "", "", "A description of each setting of the effect type."},
};
static const help_field effect_find_help[] = {
    {"effect", "", "", "The id to bind to the name."},
    {"name", "", "", "Name of the effect to look up."},
};
static const help_field snapshot_create_help[] = {
    {"snapshot", "", "", "Name or id to assign to the snapshot."},
    {"list of bus_value", "", "", "Bus volumes that the snapshot applies."},
    {"list of effect_value", "", "", "Effect settings that the snapshot applies."},
};
static const help_field snapshot_set_help[] = {
    {"snapshot", "", "", "The snapshot to blend."},
    {"float", "", "1",
     "Blend weight: 1 applies the snapshot's values, and 0 leaves the buses' and effects' own "
     "values."},
    {"float", "s", "0", "Duration of the weight change, in seconds."},
};
static const help_field snapshot_remove_help[] = {
    {"snapshot", "", "", "The snapshot to remove."},
    {"float", "s", "0", "Duration of the fade to weight 0, in seconds."},
};
static const help_field snapshot_find_help[] = {
    {"snapshot", "", "", "The id to bind to the name."},
    {"name", "", "", "Name of the snapshot to look up."},
};
static const help_field meter_add_help[] = {
    {"meter", "", "", "Name or id to assign to the meter."},
    {"group", "", "", ""},
    {"float", "s", "0.05",
     "Duration that each reading covers, in seconds, rounded to the nearest block."},
    {"bool", "", "false",
     "Whether to send each reading to this connection as a `meter.level` notification."},
    {"bool", "", "false", "Whether to remove the meter when this connection leaves the scene."},
};
static const help_field meter_get_help[] = {
    {"meter", "", "", "The meter to read."},
};
static const help_field meter_get_result_help[] = {
    {"group", "", "", ""},
    {"list of float", "", "", "Largest absolute sample value of each channel in the interval."},
    {"list of float", "", "", "Mean square of each channel in the interval."},
};
static const help_field meter_remove_help[] = {
    {"meter", "", "", "The meter to remove."},
};
static const help_field meter_level_help[] = {
    {"meter", "", "", "The meter that produced the reading."},
    {"group", "", "", ""},
};
static const help_field obstacle_set_help[] = {
    {"obstacle", "", "", "The obstacle to change or create."},
    {"group", "", "", ""},
    {"group", "", "", ""},
};
static const help_field obstacle_add_help[] = {
    {"obstacle", "", "", "Name or id to assign to the obstacle."},
    {"group", "", "", ""},
    {"group", "", "", ""},
};
static const help_field obstacle_remove_help[] = {
    {"obstacle", "", "", "The obstacle to remove."},
};
static const help_field zone_set_help[] = {
    {"zone", "", "", "The zone to change or create."},
    {"group", "", "", ""},
    {"group", "", "", ""},
};
static const help_field zone_add_help[] = {
    {"zone", "", "", "Name or id to assign to the zone."},
    {"group", "", "", ""},
    {"group", "", "", ""},
};
static const help_field zone_remove_help[] = {
    {"zone", "", "", "The zone to remove."},
};
static const help_field hrtf_load_help[] = {
    {"text", "", "", "Path of a SOFA file, opened with the caller's access rights."},
    {"bytes", "", "", "Contents of a SOFA file. An alternative to `path`."},
};
static const help_field bank_load_help[] = {
    {"bank", "", "", "Name or id to assign to the bank."},
    {"text", "", "",
     "Path of the bank file. The daemon opens this file and the bank's sound files with the "
     "caller's access rights."},
    {"bool", "", "true",
     "Whether to reload the bank when its file or one of its sound files changes."},
};
static const help_field bank_load_result_help[] = {
    {"group", "", "", ""},
};
static const help_field bank_unload_help[] = {
    {"bank", "", "", "The bank to unload."},
};
static const help_field bank_loaded_help[] = {
    {"bank", "", "", "The bank that was loaded."},
    {"bool", "", "", "Whether this version of the bank was applied."},
    {"group", "", "", ""},
};
static const help_field event_create_help[] = {
    {"event", "", "", "Name or id to assign to the event."},
    {"group", "", "", ""},
    {"group", "", "", ""},
};
static const help_field event_trigger_help[] = {
    {"event", "", "", "The event to trigger."},
    {"voice", "", "",
     "Name or id to assign to the voice, if later commands need to address it. One name or id "
     "addresses all layers."},
    {"float", "", "0",
     "Input of the event's curves, also passed to subscribers. `voice.set` can change the value "
     "during playback."},
    {"float", "s", "0", "Fade-in time of the voice, in seconds."},
    {"group", "", "", ""},
};
static const help_field event_destroy_help[] = {
    {"event", "", "", "The event to remove."},
};
static const help_field event_list_result_help[] = {
    {"list of event_info", "", "", "The scene's events."},
};
static const help_field event_subscribe_help[] = {
    {"event", "", "", "The event to subscribe to."},
};
static const help_field event_unsubscribe_help[] = {
    {"event", "", "", "The event to unsubscribe from."},
};
static const help_field event_triggered_help[] = {
    {"event", "", "", "The triggered event, by the name or id that the subscription used."},
    {"float", "", "", "The `value` of the trigger."},
    {"bool", "", "",
     "Whether the event played. False if `cooldown` or `max_instances` suppressed the trigger."},
    {"double", "s", "", "Time of the trigger on the daemon's clock, in seconds."},
};
static const help_field event_find_help[] = {
    {"event", "", "", "The id to bind to the name."},
    {"name", "", "", "Name of the event, or its numeric `id` in decimal."},
};
static const help_field recording_begin_help[] = {
    {"int", "", "", "Version of the recording format. The current version is 1."},
    {"int", "Hz", "", "Sample rate of the recorded mixer, in Hz."},
    {"int", "frames", "", "Block size of the recorded mixer, in frames."},
    {"name", "", "", "Speaker layout of the recorded mixer."},
    {"int", "", "", "Maximum number of real voices in the recorded mixer."},
};
static const help_field recording_hold_help[] = {
    {"voice", "", "", "The waiting voice. Mutually exclusive with `effect`."},
    {"effect", "", "", "The waiting effect. Mutually exclusive with `voice`."},
    {"bool", "", "", "True if the wait begins, and false if the wait ends."},
};
static const help_field recording_shadow_help[] = {
    {"voice", "", "", "The voice that the result applies to."},
    {"float", "", "",
     "Fraction of the gain that obstacles remove from both the direct sound and the reverb send."},
    {"float", "", "",
     "Additional fraction of the gain that obstacles remove from the direct sound only."},
    {"int", "frames", "", "Duration of the change, in frames."},
};
static const help_field recording_head_help[] = {
    {"bytes", "", "", "The serialised HRTF table. If absent, the scene uses the built-in HRTF."},
};
static const help_field recording_ahead_help[] = {
    {"int", "", "", "Number of frames by which the command was handled early."},
};
static const help_field recording_lag_help[] = {
    {"int", "", "",
     "Number of frames between the daemon handling the command and the command's recorded time."},
    {"int", "", "", "Number of frames between the command's expected time and its recorded time."},
};

const help_type help_types[] = {
    {&voltex__msg_bank_clip_type, bank_clip_help},
    {&voltex__msg_send_info_type, send_info_help},
    {&voltex__msg_bus_info_type, bus_info_help},
    {&voltex__msg_effect_info_type, effect_info_help},
    {&voltex__msg_setting_info_type, setting_info_help},
    {&voltex__msg_eq_band_type, eq_band_help},
    {&voltex__msg_eq_settings_type, eq_settings_help},
    {&voltex__msg_compressor_settings_type, compressor_settings_help},
    {&voltex__msg_limiter_settings_type, limiter_settings_help},
    {&voltex__msg_convolver_settings_type, convolver_settings_help},
    {&voltex__msg_reverb_settings_type, reverb_settings_help},
    {&voltex__msg_analyzer_settings_type, analyzer_settings_help},
    {&voltex__msg_value_point_type, value_point_help},
    {&voltex__msg_event_clip_type, event_clip_help},
    {&voltex__msg_event_info_type, event_info_help},
    {&voltex__msg_scene_info_type, scene_info_help},
    {&voltex__msg_voice_status_type, voice_status_help},
    {&voltex__msg_voice_info_type, voice_info_help},
    {&voltex__msg_device_type, device_help},
    {&voltex__msg_bus_value_type, bus_value_help},
    {&voltex__msg_effect_values_type, effect_values_help},
    {&voltex__msg_effect_value_type, effect_value_help},
    {&voltex__msg_bus_gain_type, bus_gain_help},
    {&voltex__msg_curve_point_type, curve_point_help},
    {&voltex__msg_bank_info_type, bank_info_help},
    {&voltex__msg_bus_settings_type, bus_settings_help},
    {&voltex__msg_bus_choice_type, bus_choice_help},
    {&voltex__msg_clip_info_type, clip_info_help},
    {&voltex__msg_spectrum_type, spectrum_help},
    {&voltex__msg_event_settings_type, event_settings_help},
    {&voltex__msg_meter_levels_type, meter_levels_help},
    {&voltex__msg_shape_type, shape_help},
    {&voltex__msg_obstacle_settings_type, obstacle_settings_help},
    {&voltex__msg_zone_settings_type, zone_settings_help},
    {&voltex__msg_voice_settings_type, voice_settings_help},
    {&voltex__msg_voice_choice_type, voice_choice_help},
    {&voltex__msg_session_hello_type, session_hello_help},
    {&voltex__msg_session_hello_result_type, session_hello_result_help},
    {&voltex__msg_session_sync_result_type, session_sync_result_help},
    {&voltex__msg_session_watch_type, session_watch_help},
    {&voltex__msg_error_type, error_help},
    {&voltex__msg_server_stats_result_type, server_stats_result_help},
    {&voltex__msg_server_clock_type, server_clock_help},
    {&voltex__msg_device_list_result_type, device_list_result_help},
    {&voltex__msg_device_set_type, device_set_help},
    {&voltex__msg_device_volume_type, device_volume_help},
    {&voltex__msg_device_volume_result_type, device_volume_result_help},
    {&voltex__msg_server_profile_result_type, server_profile_result_help},
    {&voltex__msg_device_changed_type, device_changed_help},
    {&voltex__msg_scene_open_type, scene_open_help},
    {&voltex__msg_scene_set_type, scene_set_help},
    {&voltex__msg_scene_list_result_type, scene_list_result_help},
    {&voltex__msg_scene_follow_type, scene_follow_help},
    {&voltex__msg_scene_record_type, scene_record_help},
    {&voltex__msg_scene_recorded_type, scene_recorded_help},
    {&voltex__msg_listener_set_type, listener_set_help},
    {&voltex__msg_listener_get_result_type, listener_get_result_help},
    {&voltex__msg_clip_load_type, clip_load_help},
    {&voltex__msg_clip_load_result_type, clip_load_result_help},
    {&voltex__msg_clip_append_type, clip_append_help},
    {&voltex__msg_clip_unload_type, clip_unload_help},
    {&voltex__msg_clip_get_type, clip_get_help},
    {&voltex__msg_clip_get_result_type, clip_get_result_help},
    {&voltex__msg_clip_loaded_type, clip_loaded_help},
    {&voltex__msg_clip_spectrum_type, clip_spectrum_help},
    {&voltex__msg_clip_spectrum_result_type, clip_spectrum_result_help},
    {&voltex__msg_clip_find_type, clip_find_help},
    {&voltex__msg_voice_play_type, voice_play_help},
    {&voltex__msg_voice_set_type, voice_set_help},
    {&voltex__msg_voice_stop_type, voice_stop_help},
    {&voltex__msg_voice_pause_type, voice_pause_help},
    {&voltex__msg_voice_resume_type, voice_resume_help},
    {&voltex__msg_voice_seek_type, voice_seek_help},
    {&voltex__msg_voice_get_type, voice_get_help},
    {&voltex__msg_voice_get_result_type, voice_get_result_help},
    {&voltex__msg_voice_finished_type, voice_finished_help},
    {&voltex__msg_voice_state_type, voice_state_help},
    {&voltex__msg_voice_open_type, voice_open_help},
    {&voltex__msg_voice_push_type, voice_push_help},
    {&voltex__msg_voice_push_result_type, voice_push_result_help},
    {&voltex__msg_voice_explain_type, voice_explain_help},
    {&voltex__msg_voice_explain_result_type, voice_explain_result_help},
    {&voltex__msg_voice_list_result_type, voice_list_result_help},
    {&voltex__msg_bus_create_type, bus_create_help},
    {&voltex__msg_bus_set_type, bus_set_help},
    {&voltex__msg_bus_remove_type, bus_remove_help},
    {&voltex__msg_bus_list_result_type, bus_list_result_help},
    {&voltex__msg_bus_find_type, bus_find_help},
    {&voltex__msg_send_set_type, send_set_help},
    {&voltex__msg_send_remove_type, send_remove_help},
    {&voltex__msg_effect_add_type, effect_add_help},
    {&voltex__msg_effect_set_type, effect_set_help},
    {&voltex__msg_effect_remove_type, effect_remove_help},
    {&voltex__msg_effect_get_type, effect_get_help},
    {&voltex__msg_effect_get_result_type, effect_get_result_help},
    {&voltex__msg_effect_response_type, effect_response_help},
    {&voltex__msg_effect_response_result_type, effect_response_result_help},
    {&voltex__msg_effect_list_type, effect_list_help},
    {&voltex__msg_effect_list_result_type, effect_list_result_help},
    {&voltex__msg_effect_describe_type, effect_describe_help},
    {&voltex__msg_effect_describe_result_type, effect_describe_result_help},
    {&voltex__msg_effect_find_type, effect_find_help},
    {&voltex__msg_snapshot_create_type, snapshot_create_help},
    {&voltex__msg_snapshot_set_type, snapshot_set_help},
    {&voltex__msg_snapshot_remove_type, snapshot_remove_help},
    {&voltex__msg_snapshot_find_type, snapshot_find_help},
    {&voltex__msg_meter_add_type, meter_add_help},
    {&voltex__msg_meter_get_type, meter_get_help},
    {&voltex__msg_meter_get_result_type, meter_get_result_help},
    {&voltex__msg_meter_remove_type, meter_remove_help},
    {&voltex__msg_meter_level_type, meter_level_help},
    {&voltex__msg_obstacle_set_type, obstacle_set_help},
    {&voltex__msg_obstacle_add_type, obstacle_add_help},
    {&voltex__msg_obstacle_remove_type, obstacle_remove_help},
    {&voltex__msg_zone_set_type, zone_set_help},
    {&voltex__msg_zone_add_type, zone_add_help},
    {&voltex__msg_zone_remove_type, zone_remove_help},
    {&voltex__msg_hrtf_load_type, hrtf_load_help},
    {&voltex__msg_bank_load_type, bank_load_help},
    {&voltex__msg_bank_load_result_type, bank_load_result_help},
    {&voltex__msg_bank_unload_type, bank_unload_help},
    {&voltex__msg_bank_loaded_type, bank_loaded_help},
    {&voltex__msg_event_create_type, event_create_help},
    {&voltex__msg_event_trigger_type, event_trigger_help},
    {&voltex__msg_event_destroy_type, event_destroy_help},
    {&voltex__msg_event_list_result_type, event_list_result_help},
    {&voltex__msg_event_subscribe_type, event_subscribe_help},
    {&voltex__msg_event_unsubscribe_type, event_unsubscribe_help},
    {&voltex__msg_event_triggered_type, event_triggered_help},
    {&voltex__msg_event_find_type, event_find_help},
    {&voltex__msg_recording_begin_type, recording_begin_help},
    {&voltex__msg_recording_hold_type, recording_hold_help},
    {&voltex__msg_recording_shadow_type, recording_shadow_help},
    {&voltex__msg_recording_head_type, recording_head_help},
    {&voltex__msg_recording_ahead_type, recording_ahead_help},
    {&voltex__msg_recording_lag_type, recording_lag_help},
    {0}};

const char *const help_by_opcode[MSG_OPCODE_LIMIT] = {
    [OP_SESSION_HELLO] = ("Negotiates the protocol version. This must be the first command of a "
                          "binary connection, and is optional in JSON."),
    [OP_SESSION_SYNC] =
        ("Replies when this connection's earlier loads have ended and the mixer has applied its "
         "earlier commands. Commands that are scheduled for a later time are not awaited."),
    [OP_SESSION_WATCH] =
        ("Enables periodic `server.clock` notifications, and `voice.state` notifications for this "
         "connection's voices. Each interval reports up to 128 voices, in round-robin order."),
    [OP_ERROR] = ("A command failed and no reply can report the failure, because the command had "
                  "no `id` or was scheduled."),
    [OP_SERVER_STATS] = ("Returns daemon-wide statistics and the mixer's format."),
    [OP_SERVER_CLOCK] = ("A periodic report of the daemon's clock, enabled by `session.watch`."),
    [OP_DEVICE_LIST] = ("Lists the back end's output devices."),
    [OP_DEVICE_SET] = ("Switches the daemon's output to another device. The mixer keeps its sample "
                       "rate and layout."),
    [OP_DEVICE_SUSPEND] =
        ("Closes the output device. The clock and the voices keep advancing without output."),
    [OP_DEVICE_RESUME] = ("Reopens the output device after `device.suspend`."),
    [OP_DEVICE_VOLUME] =
        ("Sets and returns the master volume, which applies to the sum of all scenes."),
    [OP_SERVER_PROFILE] = ("Returns the recent CPU time of each mixer stage, as a fraction of real "
                           "time. All values are 0 in an offline render."),
    [OP_DEVICE_CHANGED] = ("The output moved to another device, or no device is available. The "
                           "clock and all other state are unaffected."),
    [OP_SCENE_OPEN] =
        ("Creates or joins a named scene of the same user, and makes that scene the target of "
         "later commands. The connection also remains in its other scenes."),
    [OP_SCENE_SET] = ("Changes the volume or the mute state of the whole scene."),
    [OP_SCENE_CLOSE] =
        ("Leaves the current named scene, clears its `keep` flag and returns to the connection's "
         "own scene. The named scene is destroyed when its last connection leaves."),
    [OP_SCENE_LIST] = ("Lists the scenes that belong to this connection's user."),
    [OP_SCENE_FOLLOW] = ("Subscribes to the scene's `voice.finished`, `clip.loaded`, "
                         "`bank.loaded`, `event.triggered` and `error` notifications, including "
                         "those that other connections cause."),
    [OP_SCENE_RECORD] =
        ("Starts or stops recording the scene. A recording contains the scene's current state, its "
         "clips, and each later command with the frame at which it took effect. The text arrives "
         "in `scene.recorded` notifications and is a script for `voltexaudiod render`."),
    [OP_SCENE_RECORDED] = ("The next chunk of a recording that `scene.record` started."),
    [OP_LISTENER_SET] = ("Changes the specified settings of the scene's listener. For the "
                         "orientation, specify either `rotation`, or `forward` with `right` or "
                         "`up`; an omitted axis is derived from the others."),
    [OP_LISTENER_GET] =
        ("Returns the position, orientation, velocity and HRTF state of the scene's listener."),
    [OP_CLIP_LOAD] = ("Loads a clip from exactly one of `path`, `data` and `size`, and replies "
                      "when the clip is ready. If the name is in use, the new clip replaces the "
                      "old one for voices that start later."),
    [OP_CLIP_APPEND] = ("Uploads the next chunk of a clip whose `clip.load` specified a `size`."),
    [OP_CLIP_UNLOAD] = ("Unloads a clip. The name is released immediately, and the memory when the "
                        "clip's last voice finishes."),
    [OP_CLIP_GET] = ("Returns a clip's load state, format and length."),
    [OP_CLIP_LOADED] = ("A clip load that this connection started has completed or failed. A "
                        "failure is also reported as an error."),
    [OP_CLIP_SPECTRUM] = ("Returns the spectrum of a range of a clip, with its channels averaged. "
                          "The clip must not be streamed."),
    [OP_CLIP_FIND] = ("Binds a connection-local id to a clip name. The name is resolved each time "
                      "the id is used."),
    [OP_VOICE_PLAY] = ("Starts a voice as soon as its clip has loaded. If the voice's name is in "
                       "use, the previous voice with that name is stopped."),
    [OP_VOICE_SET] = ("Changes the specified settings of a voice. The command is ignored if the "
                      "voice has finished."),
    [OP_VOICE_STOP] = ("Stops the selected voices. Without `at` or `after`, the command also "
                       "cancels selected voices that are scheduled to start."),
    [OP_VOICE_PAUSE] = ("Pauses the selected voices at their current playback positions."),
    [OP_VOICE_RESUME] =
        ("Resumes the selected voices from the positions at which they were paused."),
    [OP_VOICE_SEEK] = ("Sets the playback position of the selected voices."),
    [OP_VOICE_GET] = ("Returns a voice's playback state and position."),
    [OP_VOICE_FINISHED] =
        ("A voice that this connection started with a name or an id has finished."),
    [OP_VOICE_STATE] =
        ("A periodic report of a voice's playback state and position, enabled by `session.watch`."),
    [OP_VOICE_OPEN] =
        ("Starts a push stream: a voice that plays PCM from `voice.push`, such as voice chat or a "
         "video's audio track. On an underrun the voice fades out and waits for more samples."),
    [OP_VOICE_PUSH] =
        ("Appends PCM to a push stream from `voice.open`. A request with an `id` accepts as many "
         "frames as fit; a command without an `id` fails unless all frames fit."),
    [OP_VOICE_EXPLAIN] =
        ("Returns each gain between a voice's clip and the output, with a diagnosis of why the "
         "voice is quiet or silent. Effects are not included."),
    [OP_VOICE_LIST] = ("Lists the scene's voices, oldest first."),
    [OP_BUS_CREATE] = ("Adds a bus to the scene's bus tree."),
    [OP_BUS_SET] = ("Changes the specified settings of a bus. A `parent` that would create a cycle "
                    "is rejected."),
    [OP_BUS_REMOVE] =
        ("Removes a bus with its effects, meters and sends. The bus's voices and child buses move "
         "to its parent, and the tails of its effects play to their end."),
    [OP_BUS_LIST] = ("Lists the scene's buses, each before its descendants."),
    [OP_BUS_FIND] = ("Binds a connection-local id to a bus name. The name is resolved each time "
                     "the id is used."),
    [OP_SEND_SET] =
        ("Creates or changes a send, which routes a copy of a bus's or a voice's signal to another "
         "bus. The volume and mute of each ancestor bus of the source also apply to the send."),
    [OP_SEND_REMOVE] = ("Removes the send from a bus or a voice to the bus `to`."),
    [OP_EFFECT_ADD] = ("Inserts an effect into the chain of a bus or a voice, and replies when the "
                       "effect is ready."),
    [OP_EFFECT_SET] =
        ("Changes the specified settings of an effect, and replies when the change is ready. To "
         "remove a side-chain, set `sidechain` to the effect's own bus."),
    [OP_EFFECT_REMOVE] = ("Fades out an effect, including its tail, and removes the effect."),
    [OP_EFFECT_GET] = ("Returns an effect's settings and measurements. For an analyzer, the result "
                       "includes the spectrum of the most recent input frames."),
    [OP_EFFECT_RESPONSE] = ("Returns a range of the impulse response of a reverb or a convolver, "
                            "at the output sample rate."),
    [OP_EFFECT_LIST] = ("Lists the effects in the chain of a bus or a voice."),
    [OP_EFFECT_DESCRIBE] =
        ("Lists the settings of an effect type, with their ranges, units and defaults."),
    [OP_EFFECT_FIND] = ("Binds a connection-local id to an effect name. The name is resolved each "
                        "time the id is used."),
    [OP_SNAPSHOT_CREATE] = ("Defines a snapshot: a set of bus volumes and effect settings. The "
                            "snapshot is inactive until `snapshot.set`."),
    [OP_SNAPSHOT_SET] = ("Sets the blend weight of a snapshot. Snapshots that override the same "
                         "value are blended in creation order."),
    [OP_SNAPSHOT_REMOVE] = ("Fades a snapshot's weight to 0 and removes the snapshot."),
    [OP_SNAPSHOT_FIND] = ("Binds a connection-local id to a snapshot name. The name is resolved "
                          "each time the id is used."),
    [OP_METER_ADD] =
        ("Adds a level meter to a bus, after its volume, or to a voice, after its effects. With "
         "neither `bus` nor `voice`, the meter measures the scene's master bus."),
    [OP_METER_GET] = ("Returns a meter's most recent reading."),
    [OP_METER_REMOVE] = ("Removes a meter. A meter is also removed with its bus or voice."),
    [OP_METER_LEVEL] = ("A new reading from a meter that this connection subscribed to."),
    [OP_OBSTACLE_SET] =
        ("Changes the specified settings of an obstacle, or creates the obstacle if the name is "
         "unused. For a mesh, the reply is sent when the mesh is ready."),
    [OP_OBSTACLE_ADD] = ("Creates an obstacle. Unlike `obstacle.set`, this method can assign an id "
                         "and cannot change an existing obstacle."),
    [OP_OBSTACLE_REMOVE] = ("Removes an obstacle."),
    [OP_ZONE_SET] = ("Changes the specified settings of a reverb zone, or creates the zone if the "
                     "name is unused. Where zones overlap, the newest takes precedence."),
    [OP_ZONE_ADD] = ("Creates a reverb zone. Unlike `zone.set`, this method can assign an id and "
                     "cannot change an existing zone."),
    [OP_ZONE_REMOVE] = ("Removes a reverb zone."),
    [OP_HRTF_LOAD] =
        ("Loads the scene's HRTF from a SOFA file, and replies when the HRTF is ready. With "
         "neither `path` nor `data`, the scene reverts to the built-in HRTF."),
    [OP_BANK_LOAD] = ("Loads a bank file atomically, and replies when the bank is ready. Commands "
                      "that name an object of a loading bank wait for the load. If the bank's name "
                      "is in use, that bank is reloaded from `path`."),
    [OP_BANK_UNLOAD] =
        ("Removes every object that a bank created. Voices that are already playing continue."),
    [OP_BANK_LOADED] =
        ("A load or reload of one of this connection's banks has completed. A failure is also "
         "reported as an error, and the last valid version stays in use."),
    [OP_EVENT_CREATE] =
        ("Defines an event at run time, with the same fields as an event in a bank file."),
    [OP_EVENT_TRIGGER] = ("Plays an event and notifies its subscribers. Voice settings in the "
                          "command override the event's settings."),
    [OP_EVENT_DESTROY] = ("Removes an event. Voices that the event started keep playing."),
    [OP_EVENT_LIST] = ("Lists the scene's events."),
    [OP_EVENT_SUBSCRIBE] = ("Subscribes this connection to an event. Each trigger by any "
                            "connection in the scene then sends `event.triggered`."),
    [OP_EVENT_UNSUBSCRIBE] = ("Cancels this connection's subscription to an event."),
    [OP_EVENT_TRIGGERED] = ("An event that this connection subscribed to was triggered. A "
                            "scheduled trigger is reported up to 0.1 s early."),
    [OP_EVENT_FIND] = ("Binds a connection-local id to an event name. The name is resolved each "
                       "time the id is used."),
    [OP_RECORDING_BEGIN] =
        ("Header line of a recording. A render uses these values unless its flags override them."),
    [OP_RECORDING_HOLD] = ("In a recording: a voice started or stopped waiting for its samples, or "
                           "an effect for its kernel."),
    [OP_RECORDING_SHADOW] = ("In a recording: the result of an occlusion ray cast for a voice."),
    [OP_RECORDING_HEAD] = ("In a recording: the scene's HRTF."),
    [OP_RECORDING_AHEAD] =
        ("In a recording: the daemon handled the next command before its scheduled time, so other "
         "commands could refer to the object that it created."),
    [OP_RECORDING_LAG] =
        ("In a recording: the next command reached the mixer in a later block than the daemon "
         "expected, which determines its order among timed commands."),
};
