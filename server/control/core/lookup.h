// Resolves a command's refs in its scene. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_LOOKUP_H
#define VOLTEX_CONTROL_CORE_LOOKUP_H

#include "control/core/command_context.h"

// Returns whether the object exists, is scheduled to be created, or is a voice that has finished.
bool scene_is_ref_known(scene_state *self, const session_state *session,
                        msg_object_type object_type, const msg_ref *ref);

// Returns the object, or sets the context's error and returns nullptr.
void *context_find_object(command_context *context, msg_object_type object_type,
                          const msg_ref *ref);

// Sets the context's error to say that `ref` was not found, and returns false.
bool context_reject_unknown(command_context *context, msg_object_type object_type,
                            const msg_ref *ref);

// Fails if another object of this kind has the name in `ref`.
[[nodiscard]] bool context_check_name_unused(command_context *context, msg_object_type object_type,
                                             const msg_ref *ref);

#endif
