// Sends a command's voice settings to the mixer, and stores those that control needs. In each
// function, `fields` is a mask of MSG_VOICE_SETTINGS_* bits, and the caller handles "start" and
// "bus". Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_VOICE_SETTINGS_H
#define VOLTEX_CONTROL_MODEL_VOICE_SETTINGS_H

#include "control/core/command_context.h"
#include "engine/include/voice_commands.h"

// The settings that a voice_state stores.
constexpr uint64_t STORED_VOICE_SETTINGS =
    MSG_VOICE_SETTINGS_POSITION | MSG_VOICE_SETTINGS_MIN_DISTANCE |
    MSG_VOICE_SETTINGS_MAX_DISTANCE | MSG_VOICE_SETTINGS_LOOP | MSG_VOICE_SETTINGS_RADIUS |
    MSG_VOICE_SETTINGS_OCCLUDABLE | MSG_VOICE_SETTINGS_ROLLOFF | MSG_VOICE_SETTINGS_CURVE;

// `voice` is nullptr for a voice that has not been created yet.
[[nodiscard]] bool voice_settings_check(const voice_state *voice,
                                        const msg_voice_settings *settings, uint64_t fields,
                                        error_info *error);
void voice_settings_send(command_context *context, int64_t due, voice_target target,
                         const msg_voice_settings *settings, uint64_t fields, int64_t fade_frames);
void voice_settings_store(const command_context *context, voice_state *voice,
                          const msg_voice_settings *settings, uint64_t fields, int64_t fade_frames);

// Returns the settings that start a voice in the reported state. The caller sets the bus.
msg_voice_settings voice_settings_from_report(const voice_report *report, msg_curve_point *curve);

// Sends and stores only a position, with no fade.
void voice_settings_move(const command_context *context, voice_state *voice,
                         const float position[3]);

#endif
