// Binds a voice to its samples. A resident clip is ready immediately. Otherwise the voice waits for
// the clip to load, and for its own reader if the clip is streamed. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_SOURCE_BINDING_H
#define VOLTEX_CONTROL_MODEL_SOURCE_BINDING_H

#include "control/core/command_context.h"

// Makes the voice play `clip` from `start_seconds`, once `due` has passed and the samples are
// ready. An error is sent to `request`.
void source_binding_add(voice_state *self, clip_state *clip, double start_seconds, int64_t due,
                        const pending_request *request);

// As source_binding_add(), for a voice that has a source: a seek, or a change of clip if `clip` is
// not nullptr. A timed change that was handled early still takes effect on its frame.
void source_binding_change(const command_context *context, voice_state *self, clip_state *clip,
                           double start_seconds);

// Checks that the scene may open `count` more stream readers.
[[nodiscard]] bool source_binding_check_readers(command_context *context, size_t count);

// Releases the bindings of a voice that has finished.
void source_bindings_release(voice_state *self);

// Voices that begin to wait between two calls start on the same frame, so stems stay synchronised.
void start_group_close(control_context *control);

// Returns whether the voice's latest source is waiting for its samples.
bool source_binding_is_waiting(const voice_state *voice);

#endif
