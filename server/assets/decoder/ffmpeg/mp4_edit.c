#include "assets/decoder/ffmpeg/mp4_edit.h"

#include <libavutil/mathematics.h>

static constexpr int BOX_HEADER_BYTES = 8;
static constexpr int LONG_BOX_HEADER_BYTES = 16;
static constexpr int FIRST_EDIT_OFFSET = 8;

// Returns the body of a box of `type` in `parent`, after skipping `skip_count` of that type. The
// result is empty if there is no such box.
static input find_box(input parent, const char *type, int skip_count)
{
    for (int64_t offset = 0, size; offset + BOX_HEADER_BYTES <= parent.size; offset += size) {
        int64_t header_size = BOX_HEADER_BYTES;
        size = (int64_t)input_peek_uint(&parent, offset, 4, true);
        if (size == 1) {
            header_size = LONG_BOX_HEADER_BYTES;
            size = (int64_t)input_peek_uint(&parent, offset + BOX_HEADER_BYTES, 8, true);
        }
        if (size < header_size || size > parent.size - offset)
            break;
        if (input_has_string(&parent, offset + 4, type) && skip_count-- == 0)
            return input_slice(&parent, offset + header_size, offset + size);
    }
    return input_slice(&parent, 0, 0);
}

// Version 1 of a box has 64-bit times.
static int64_t get_time_field_size(const input *box)
{
    return input_peek_uint(box, 0, 1, true) == 1 ? 8 : 4;
}

mp4_edit mp4_edit_find(const input *file, int track_index, int64_t ticks_per_second,
                       int64_t media_duration)
{
    input movie = find_box(*file, "moov", 0);
    input header = find_box(movie, "mvhd", 0);
    input edit_list =
        find_box(find_box(find_box(movie, "trak", track_index), "edts", 0), "elst", 0);
    int64_t movie_timescale =
        (int64_t)input_peek_uint(&header, 4 + 2 * get_time_field_size(&header), 4, true);
    int64_t field_size = get_time_field_size(&edit_list);
    for (int64_t offset = FIRST_EDIT_OFFSET; movie_timescale > 0 && offset < edit_list.size;
         offset += 2 * field_size + 4) {
        uint64_t length = input_peek_uint(&edit_list, offset, (size_t)field_size, true);
        uint64_t start = input_peek_uint(&edit_list, offset + field_size, (size_t)field_size, true);
        if (start > INT32_MAX || length > UINT32_MAX) // an empty edit, which delays the start
            continue;
        mp4_edit edit = {.delay = (int64_t)start,
                         .duration =
                             av_rescale((int64_t)length, ticks_per_second, movie_timescale)};
        int64_t remaining_ticks = media_duration > edit.delay ? media_duration - edit.delay : 0;
        // An edit that ends within one movie tick of the track's end extends to that end.
        if (remaining_ticks > 0 &&
            (length == 0 || remaining_ticks - edit.duration < ticks_per_second / movie_timescale))
            edit.duration = remaining_ticks;
        return edit;
    }
    return (mp4_edit){.duration = media_duration};
}
