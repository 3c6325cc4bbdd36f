// Writes a render's blocks to a WAV file. The writer drops the engine's delay, so that frame 0 is
// time 0, and defers silence until it is known whether more sound follows. The caller owns the
// writer. Render thread only.
#ifndef VOLTEX_APP_RENDER_WRITER_H
#define VOLTEX_APP_RENDER_WRITER_H

#include "engine/include/engine.h"

typedef struct render_writer render_writer;

// The file is not created until the write buffer is full or the render finishes. `path` is
// borrowed.
render_writer *render_writer_create(const char *path, const engine_config *config,
                                    uint32_t delay_frames);

// Returns the buffer to render the next block into.
float *render_writer_get_block(render_writer *self);

// Commits the rendered block. Frames from `end_frame` on are silent, and are written only if sound
// follows them.
[[nodiscard]] bool render_writer_commit_block(render_writer *self, int64_t end_frame,
                                              error_info *error);

// Returns the time of the next frame, in frames. The time is negative during the engine's delay.
int64_t render_writer_get_position(const render_writer *self);

// Both functions free the writer. render_writer_discard() also deletes a partly written file.
[[nodiscard]] bool render_writer_finish(render_writer *self, error_info *error);
void render_writer_discard(render_writer *self);

#endif
