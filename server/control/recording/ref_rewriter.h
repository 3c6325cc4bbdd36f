// Rewrites refs for a recording. An id is valid only in its connection, so every ref becomes a
// name. Event loop thread only.
#ifndef VOLTEX_CONTROL_RECORDING_REF_REWRITER_H
#define VOLTEX_CONTROL_RECORDING_REF_REWRITER_H

#include "control/core/object.h"
#include "control/core/types.h"

// Returns the object's name in the recording.
msg_ref recorder_get_ref(scene_state *scene, object_header *object);

// A replay loads every clip at its start, so each clip gets a unique name.
short_name recorder_get_clip_name(const clip_state *clip);

// Gives a name to the voice that a command starts, if it has none, so that later lines can refer to
// it. The command then points into `name`.
void recorder_name_voice(scene_state *scene, msg_command *command, short_name *name);

// Returns a copy of the command in `arena` with its refs rewritten, or nullptr if its voice has
// finished. The refs belong to `session`, or come from recorder_get_ref() if that is nullptr.
const msg_command *recorder_copy_with_names(scene_state *scene, const session_state *session,
                                            const msg_command *original, msg_arena *arena);

#endif
