// Finds the range of an MP4 track that its edit list selects. FFmpeg applies the list rounded to
// the movie's timescale, which changes the exact length of a loop. Allocates nothing. Only the
// decoder process's one thread calls this.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_MP4_EDIT_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_MP4_EDIT_H

#include "assets/decoder/core/input.h"

// Both fields are in ticks of the track's timescale.
typedef struct mp4_edit {
    int64_t delay;
    int64_t duration; // 0 if unknown
} mp4_edit;

// `media_duration` is the duration of the entire track, or 0 if unknown.
mp4_edit mp4_edit_find(const input *file, int track_index, int64_t ticks_per_second,
                       int64_t media_duration);

#endif
