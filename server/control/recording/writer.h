// Writes a scene as a script that renders the same samples. A command is added before it runs, and
// written once the mixer reports the frame at which it was applied. Work that takes real time, such
// as a load or a ray cast, is written as its result. Event loop thread only.
#ifndef VOLTEX_CONTROL_RECORDING_WRITER_H
#define VOLTEX_CONTROL_RECORDING_WRITER_H

#include "control/core/command_context.h"

constexpr int RECORDING_VERSION = 1;

// Starts to record the context's scene for its session, and writes recording.begin.
void recorder_start(command_context *context);

// The remaining functions, except recorders_flush(), require that the scene is being recorded.

session_state *recorder_get_session(const scene_state *scene);
void recorder_stop(scene_state *scene);

// Stops the recording, and replies to the command after the last line.
void recorder_stop_and_reply(command_context *context);

// Adds the command that `context` is about to handle.
void recorder_add_client_command(const command_context *context, const msg_command *command);

// A rollback to a checkpoint drops the commands that were added since, because they failed.
size_t recorder_get_checkpoint(const scene_state *scene);
void recorder_roll_back(scene_state *scene, size_t checkpoint);

// The refs in `params` belong to `session`, or come from recorder_get_ref() if that is nullptr.
// `due` is a frame or DUE_NOW.
void recorder_add_command(scene_state *scene, const session_state *session, uint16_t opcode,
                          const void *params, int64_t due);

// Writes a command immediately, at time 0.
void recorder_write(scene_state *scene, const session_state *session, uint16_t opcode,
                    const void *params);

// Writes a loaded clip, unless the recording already contains it.
void recorder_write_clip(clip_state *clip);

// Writes samples as a clip, and returns its name, which is valid until the next call.
const char *recorder_write_sound(scene_state *scene, const pcm_data *pcm);

// Call it before a batch of mixer commands is submitted.
void recorders_flush(control_context *control);

#endif
