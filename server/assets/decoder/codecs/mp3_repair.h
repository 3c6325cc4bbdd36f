// Reads an MPEG audio stream with its damaged ranges replaced by silent frames. libmpg123 would
// skip those ranges, which shifts all later audio earlier. The stream is checked as it is read. The
// caller owns the struct. Only the decoder process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_CODECS_MP3_REPAIR_H
#define VOLTEX_ASSETS_DECODER_CODECS_MP3_REPAIR_H

#include "assets/decoder/parsers/frame_sync.h"
#include "protocol/support/buffer.h"

// The totals of a Xing or Info header; all zeros if there is none.
typedef struct mp3_totals {
    int64_t frame_count; // without the header's own frame
    int64_t byte_count;
    bool is_variable_rate;
} mp3_totals;

typedef struct mp3_repair {
    input source; // must be first, for mpg123_input_seek()
    mp3_totals totals;
    frame_scanner scanner;
    int64_t intact_frame_count;
    int64_t lost_frame_count;
    bool is_scanned;
    byte_buffer patches; // an array of frame_patch, sorted by offset
} mp3_repair;

void mp3_repair_init(mp3_repair *repair, input source);
void mp3_repair_free(mp3_repair *repair);

// Calls input_read() on repair->source, and applies the patches to `output`.
size_t mp3_repair_read(mp3_repair *repair, void *output, size_t size);

// Updates both frame counts for the entire stream, unless spot checks find no damage.
void mp3_repair_count_frames(mp3_repair *repair);

#endif
