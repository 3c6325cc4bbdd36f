// Splits a stream of self-delimiting frames, MPEG audio or ADTS, into frames and damaged ranges.
// Such a stream has no timestamps, so the frame count of a damaged range is estimated. A scanner
// owns no memory. Only the decoder process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_PARSERS_FRAME_SYNC_H
#define VOLTEX_ASSETS_DECODER_PARSERS_FRAME_SYNC_H

#include "assets/decoder/core/input.h"

// A header is the first `header_bytes` of a frame, as a big-endian integer.
typedef struct frame_syntax {
    size_t header_bytes;
    int64_t max_frame_bytes;
    uint64_t format_mask; // the header bits that are equal in all frames of a stream
    uint64_t (*get_format)(uint64_t header); // a superset of those bits
    int64_t (*get_size)(uint64_t header);    // 0 if the header is invalid
} frame_syntax;

extern const frame_syntax frame_syntax_adts;
extern const frame_syntax frame_syntax_mpeg; // layers 2 and 3, except free format

typedef struct frame_scanner {
    const frame_syntax *syntax;
    input source;
    int64_t offset;   // the start of the next range
    uint64_t header;  // the header of the latest intact frame
    double mean_size; // the moving average over recent intact frames
} frame_scanner;

typedef struct frame_range {
    int64_t offset;
    int64_t size;
    int64_t frame_count; // 1 unless `is_damaged`
    bool is_damaged;
} frame_range;

// Returns the size of the ID3v2 tag at `offset`, or 0 if there is none.
int64_t frame_sync_get_id3_size(const input *source, int64_t offset);

// Returns the first offset in [start, end) at which consecutive frames begin, or -1.
int64_t frame_sync_find(const frame_syntax *syntax, const input *source, int64_t start,
                        int64_t end);

frame_scanner frame_scanner_create(const frame_syntax *syntax, input source);

// Reads the next range, and skips tags. Returns false if no frame follows; scanner->offset is then
// the end of the last range.
bool frame_scanner_read(frame_scanner *scanner, frame_range *range);

#endif
