#include "assets/decoder/codecs/mp3_repair.h"

#include "base/memory.h"
#include "protocol/support/macros.h"

#include <string.h>

static constexpr int HEADER_BYTES = 4;
static constexpr int CRC_BYTES = 2;
static constexpr int XING_HAS_FRAMES_AND_BYTES = 3;
static constexpr int MAX_RESERVOIR_BYTES = 511;
static constexpr int SPOT_CHECK_COUNT = 16;

// Fields of a frame header.
static constexpr int IS_MPEG1 = 1 << 19;
static constexpr int IS_LAYER_3 = 1 << 17;
static constexpr int HAS_NO_CRC = 1 << 16;
static constexpr int BIT_RATE_SHIFT = 12;
static constexpr int MAX_BIT_RATE_INDEX = 14;
static constexpr int HAS_PADDING = 1 << 9;
static constexpr int MODE_MONO = 0xC0;

// A byte range that reads as `header` followed by zeros.
typedef struct frame_patch {
    int64_t offset;
    int64_t size;
    uint32_t header;
} frame_patch;

typedef struct damaged_range {
    frame_range range;
    uint32_t header; // the header of the preceding intact frame
} damaged_range;

static mp3_totals read_totals(const input *source)
{
    static const int64_t offsets[] = {13, 21, 36}; // the offset depends on version and channels
    for (size_t index = 0; index < COUNT_OF(offsets); index++) {
        int64_t offset = offsets[index];
        bool is_variable_rate = input_has_string(source, offset, "Xing");
        if ((is_variable_rate || input_has_string(source, offset, "Info")) &&
            (~input_peek_uint(source, offset + 4, 4, true) & XING_HAS_FRAMES_AND_BYTES) == 0)
            return (mp3_totals){
                .frame_count = (int64_t)input_peek_uint(source, offset + 8, 4, true),
                .byte_count = (int64_t)input_peek_uint(source, offset + 12, 4, true),
                .is_variable_rate = is_variable_rate};
    }
    return (mp3_totals){};
}

void mp3_repair_init(mp3_repair *repair, input source)
{
    *repair = (mp3_repair){.source = source,
                           .totals = read_totals(&source),
                           .scanner = frame_scanner_create(&frame_syntax_mpeg, source)};
    // A free-format stream has no frame sizes in its headers, so it cannot be checked.
    repair->is_scanned = frame_syntax_mpeg.get_size(repair->scanner.header) == 0;
}

void mp3_repair_free(mp3_repair *repair)
{
    voltex__buffer_free(&repair->patches);
}

static void add_patch(mp3_repair *repair, frame_patch patch)
{
    if (!voltex__buffer_append(&repair->patches, &patch, sizeof patch))
        abort_out_of_memory();
}

// Returns `header` with the bit rate and padding of the largest frame within `max_size`, or 0.
static uint32_t fit_header(uint32_t header, int64_t max_size)
{
    header = (header & ~(15U << BIT_RATE_SHIFT | HAS_PADDING)) | HAS_NO_CRC;
    for (uint32_t index = MAX_BIT_RATE_INDEX; index > 0; index--) {
        uint32_t candidate = header | index << BIT_RATE_SHIFT;
        int64_t size = frame_syntax_mpeg.get_size(candidate);
        if (size <= max_size)
            return size < max_size ? candidate | HAS_PADDING : candidate;
    }
    return 0;
}

// A frame whose bytes after the header are all zero decodes to silence.
static void fill_with_silent_frames(mp3_repair *repair, const damaged_range *damage)
{
    int64_t offset = damage->range.offset;
    int64_t end = offset + damage->range.size;
    for (int64_t remaining_frames = damage->range.frame_count; remaining_frames > 0;
         remaining_frames--) {
        uint32_t header = fit_header(damage->header, (end - offset) / remaining_frames);
        if (header == 0)
            continue;
        int64_t size = frame_syntax_mpeg.get_size(header);
        add_patch(repair, (frame_patch){.offset = offset, .size = size, .header = header});
        offset += size;
    }
    add_patch(repair, (frame_patch){.offset = offset, .size = end - offset});
}

// Layer 3 frames use data from earlier frames (the bit reservoir). For each frame in [start, end)
// whose data begins before `start`, clears the side information except `main_data_begin`.
static void mute_dependent_frames(mp3_repair *repair, int64_t start, int64_t end)
{
    for (int64_t offset = start, intact_bytes = 0; intact_bytes < MAX_RESERVOIR_BYTES;) {
        uint64_t header = input_peek_uint(&repair->source, offset, HEADER_BYTES, true);
        int64_t frame_end = offset + frame_syntax_mpeg.get_size(header);
        bool is_mpeg1 = header & IS_MPEG1;
        bool is_mono = (header & MODE_MONO) == MODE_MONO;
        int64_t side_start = offset + HEADER_BYTES + (header & HAS_NO_CRC ? 0 : CRC_BYTES);
        int64_t side_end = side_start + (is_mpeg1 ? (is_mono ? 17 : 32) : (is_mono ? 9 : 17));
        uint64_t main_data_begin =
            input_peek_uint(&repair->source, side_start, 2, true) >> (8U - is_mpeg1);
        if (!(header & IS_LAYER_3) || frame_end < side_end || frame_end > end ||
            (int64_t)main_data_begin <= intact_bytes)
            return;
        int64_t first_cleared = side_start + 1 + is_mpeg1;
        add_patch(repair, (frame_patch){.offset = first_cleared, .size = side_end - first_cleared});
        intact_bytes += frame_end - side_end;
        offset = frame_end;
    }
}

// At a variable bit rate, a range's size only approximates its frame count, so the largest range
// absorbs the difference from the header's total.
static void match_declared_total(mp3_repair *repair, damaged_range *damaged_ranges, size_t count)
{
    if (!repair->totals.is_variable_rate || repair->scanner.offset < repair->totals.byte_count)
        return;
    frame_range *largest = &damaged_ranges[0].range;
    for (size_t index = 1; index < count; index++)
        if (damaged_ranges[index].range.size > largest->size)
            largest = &damaged_ranges[index].range;
    int64_t difference =
        repair->totals.frame_count + 1 - repair->intact_frame_count - repair->lost_frame_count;
    int64_t corrected_count = largest->frame_count + difference;
    if (corrected_count > 0 &&
        fit_header(damaged_ranges[0].header, largest->size / corrected_count) != 0) {
        largest->frame_count = corrected_count;
        repair->lost_frame_count += difference;
    }
}

// Reads the next range. The header's byte count locates a last frame whose own header is damaged.
static bool read_range(mp3_repair *repair, frame_range *range)
{
    frame_scanner *scanner = &repair->scanner;
    if (!frame_scanner_read(scanner, range)) {
        int64_t end = repair->totals.byte_count;
        int64_t size = end - scanner->offset;
        if (end > scanner->source.size || size <= 0 || size > frame_syntax_mpeg.max_frame_bytes)
            return false;
        *range = (frame_range){
            .offset = scanner->offset, .size = size, .frame_count = 1, .is_damaged = true};
        scanner->offset = end;
    }
    *(range->is_damaged ? &repair->lost_frame_count : &repair->intact_frame_count) +=
        range->frame_count;
    return true;
}

// Scans up to at least `end`. After the first damaged range, scans the entire stream so that the
// frame total can be compared.
static void scan_frames(mp3_repair *repair, int64_t end)
{
    byte_buffer range_buffer = {};
    while (!repair->is_scanned && (range_buffer.size > 0 || repair->scanner.offset <= end)) {
        damaged_range damage = {.header = (uint32_t)repair->scanner.header};
        repair->is_scanned = !read_range(repair, &damage.range);
        if (damage.range.is_damaged &&
            !voltex__buffer_append(&range_buffer, &damage, sizeof damage))
            abort_out_of_memory();
    }
    damaged_range *damaged_ranges = (void *)range_buffer.data;
    size_t count = range_buffer.size / sizeof *damaged_ranges;
    if (count > 0)
        match_declared_total(repair, damaged_ranges, count);
    for (size_t index = 0; index < count; index++) {
        const frame_range *range = &damaged_ranges[index].range;
        if (range->frame_count == 0)
            continue;
        fill_with_silent_frames(repair, &damaged_ranges[index]);
        mute_dependent_frames(repair, range->offset + range->size,
                              index + 1 < count ? damaged_ranges[index + 1].range.offset
                                                : repair->source.size);
    }
    voltex__buffer_free(&range_buffer);
}

static void apply_patches(const mp3_repair *repair, int64_t start, uint8_t *bytes, int64_t end)
{
    const frame_patch *patches = (const void *)repair->patches.data;
    size_t count = repair->patches.size / sizeof *patches;
    size_t first = 0;
    for (size_t limit = count; first < limit;) {
        size_t middle = (first + limit) / 2;
        if (patches[middle].offset + patches[middle].size <= start)
            first = middle + 1;
        else
            limit = middle;
    }
    for (size_t index = first; index < count && patches[index].offset < end; index++) {
        const frame_patch *patch = &patches[index];
        int64_t position = MAX(start - patch->offset, 0);
        for (; position < patch->size && patch->offset + position < end; position++)
            bytes[patch->offset + position - start] =
                position < HEADER_BYTES ? (uint8_t)(patch->header >> (24 - 8 * position)) : 0;
    }
}

size_t mp3_repair_read(mp3_repair *repair, void *output, size_t size)
{
    int64_t start = repair->source.position;
    // libmpg123 seeks ahead only to look for a trailing tag, which needs no repair.
    if (start <= repair->scanner.offset + frame_syntax_mpeg.max_frame_bytes)
        scan_frames(repair, start + (int64_t)size);
    size = input_read(&repair->source, output, size);
    apply_patches(repair, start, output, start + (int64_t)size);
    return size;
}

void mp3_repair_count_frames(mp3_repair *repair)
{
    const input *source = &repair->source;
    for (int64_t check_index = 0; check_index < SPOT_CHECK_COUNT && !repair->is_scanned;
         check_index++) {
        int64_t start = source->size * check_index / SPOT_CHECK_COUNT;
        if (frame_sync_find(&frame_syntax_mpeg, source, start,
                            start + frame_syntax_mpeg.max_frame_bytes) < 0)
            scan_frames(repair, source->size);
    }
}
