// An open file with a read position, which converts any codec's blocks to planes starting at an
// exact frame. The caller owns the cursor. Only the decoder process's one thread calls these
// functions.
#ifndef VOLTEX_ASSETS_DECODER_CURSOR_H
#define VOLTEX_ASSETS_DECODER_CURSOR_H

#include "assets/decoder/core/codec.h"

typedef struct cursor cursor;

// `request` is a WIRE_PROBE or a WIRE_OPEN. Returns nullptr on failure.
[[nodiscard]] cursor *cursor_open(const wire_request *request, error_info *error);
void cursor_close(cursor *self);
const wire_info *cursor_get_info(const cursor *self);

// Writes `*frames` frames starting at `first_frame` to `planes`, as consecutive planes of that
// length. At the end of the file, reduces `*frames` and the plane length.
[[nodiscard]] bool cursor_read(cursor *self, uint64_t first_frame, uint8_t *planes, size_t *frames,
                               error_info *error);

#endif
