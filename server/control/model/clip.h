// Loads and unloads clips. A clip is reference-counted: its name holds one reference and each of
// its voices another, so it can be unloaded while it plays. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_CLIP_H
#define VOLTEX_CONTROL_MODEL_CLIP_H

#include "control/core/clip_state.h"

// Returns an unregistered clip with one reference and no samples, and counts `bytes` against the
// scene. Sets the context's error and returns nullptr if that exceeds a quota.
clip_state *clip_create(command_context *context, const msg_ref *ref, uint64_t bytes);

// As clip_create(), for a clip that is loaded from its path on first use.
clip_state *clip_create_lazy(command_context *context, const msg_clip_load *params);

// Binds the clip's name, which must be unused, until clip_unload().
void clip_register(clip_state *self);

// Begins a load with validated `params`, and replies when it ends.
[[nodiscard]] bool clip_load(command_context *context, const msg_clip_load *params);

// Returns the session's running upload with this ref, or nullptr. Unloading does not end an upload.
clip_state *clip_find_upload(const session_state *session, const msg_ref *ref);
void clip_append(clip_state *self, msg_bytes data);

// Fails the clip's load, and the voices that wait for it.
void clip_fail(clip_state *self, const error_info *error);

// Sets the context's error and returns nullptr if there is no such clip.
clip_state *clip_find(command_context *context, const msg_ref *ref);
void clip_unload(clip_state *self);
msg_clip_info clip_get_info(const clip_state *self);
float clip_get_progress(const clip_state *self);

// Calls back immediately if the load has already ended.
void clip_add_waiter(clip_state *self, clip_waiter *waiter,
                     void (*on_load_complete)(clip_waiter *self));
void clip_remove_waiter(clip_state *self, clip_waiter *waiter);

// These fail if the load failed. The second also fails for a streamed clip.
[[nodiscard]] bool clip_check_loaded(const clip_state *self, error_info *error);
[[nodiscard]] bool clip_check_resident(const clip_state *self, error_info *error);

clip_state *clip_retain(clip_state *self);
void clip_release(clip_state *self);

void clips_cancel_uploads(session_state *session);

// Cancels the session's loads whose scene has closed.
void clips_cancel_unused_loads(session_state *session);

// As clip_find(), but also rejects a clip that failed to load.
clip_state *clip_find_playable(command_context *context, const msg_ref *ref);

#endif
