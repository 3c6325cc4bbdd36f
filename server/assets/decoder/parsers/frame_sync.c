#include "assets/decoder/parsers/frame_sync.h"

#include "protocol/support/macros.h"

#include <stdlib.h>

static constexpr int ID3_HEADER_BYTES = 10;
static constexpr int ID3_HAS_FOOTER = 0x10;
static constexpr int ID3V1_BYTES = 128;
static constexpr int APE_HEADER_BYTES = 32;
static constexpr int ADTS_HEADER_BYTES = 7;
static constexpr int SYNC_FRAME_COUNT = 4;
static constexpr int MEAN_WINDOW_FRAMES = 8;
// A range this many times smaller than a frame is padding, not a lost frame.
static constexpr int PADDING_RATIO = 8;

static constexpr uint64_t ADTS_FORMAT_MASK = 0xFFFF'FFC0'0000;
static constexpr uint64_t MPEG_FORMAT_MASK = 0xFFFE'0C00;
static constexpr uint64_t MPEG_MONO = 0xC0;

static uint64_t get_adts_format(uint64_t header)
{
    return header & ADTS_FORMAT_MASK;
}

static int64_t get_adts_size(uint64_t header)
{
    int64_t size = (int64_t)(header >> 5U & 0x1FFFU);
    return (header >> 32U & 0xFFF6U) == 0xFFF0U && size > ADTS_HEADER_BYTES ? size : 0;
}

static uint64_t get_mpeg_format(uint64_t header)
{
    return header &
           ((header & MPEG_MONO) == MPEG_MONO ? MPEG_FORMAT_MASK | MPEG_MONO : MPEG_FORMAT_MASK);
}

static int64_t get_mpeg_size(uint64_t header)
{
    static const uint16_t bit_rates_kbps[3][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384}};
    static const int32_t rates[4][4] = {
        {11025, 12000, 8000}, {0}, {22050, 24000, 16000}, {44100, 48000, 32000}};
    unsigned version = header >> 19U & 3U;
    unsigned layer = 4 - (header >> 17U & 3U);
    int32_t rate = rates[version][header >> 10U & 3U];
    if (header >> 21U != 0x7FF || (layer != 2 && layer != 3) || rate == 0)
        return 0;
    bool is_mpeg1 = version == 3;
    int32_t bit_rate = bit_rates_kbps[is_mpeg1 ? 4 - layer : 0][header >> 12U & 15U] * 1000;
    int64_t size = (is_mpeg1 || layer == 2 ? 144 : 72) * bit_rate / rate;
    return size > 0 ? size + (int64_t)(header >> 9U & 1U) : 0;
}

const frame_syntax frame_syntax_adts = {.header_bytes = 6,
                                        .max_frame_bytes = 8191,
                                        .format_mask = ADTS_FORMAT_MASK,
                                        .get_format = get_adts_format,
                                        .get_size = get_adts_size};

const frame_syntax frame_syntax_mpeg = {.header_bytes = 4,
                                        .max_frame_bytes = 2881,
                                        .format_mask = MPEG_FORMAT_MASK,
                                        .get_format = get_mpeg_format,
                                        .get_size = get_mpeg_size};

int64_t frame_sync_get_id3_size(const input *source, int64_t offset)
{
    if (!input_has_string(source, offset, "ID3"))
        return 0;
    uint8_t header[ID3_HEADER_BYTES];
    input_peek(source, offset, header, sizeof header);
    uint32_t size = 0;
    for (size_t index = 6; index < sizeof header; index++)
        size = size << 7U | (header[index] & 0x7FU);
    return size + ID3_HEADER_BYTES * (header[5] & ID3_HAS_FOOTER ? 2 : 1);
}

// Concatenated files have tags between their frames.
static int64_t get_tag_size(const input *source, int64_t offset)
{
    if (input_has_string(source, offset, "APETAGEX"))
        return APE_HEADER_BYTES + (int64_t)input_peek_uint(source, offset + 12, 4, false);
    return input_has_string(source, offset, "TAG") ? ID3V1_BYTES
                                                   : frame_sync_get_id3_size(source, offset);
}

static uint64_t read_header(const frame_syntax *syntax, const input *source, int64_t offset)
{
    return input_peek_uint(source, offset, syntax->header_bytes, true);
}

// Returns the size of the frame at `offset`, or 0 if its format differs from `reference_header`.
static int64_t get_matching_size(const frame_syntax *syntax, const input *source, int64_t offset,
                                 uint64_t reference_header)
{
    uint64_t header = read_header(syntax, source, offset);
    return syntax->get_format(header) == syntax->get_format(reference_header)
               ? syntax->get_size(header)
               : 0;
}

static bool is_stream_end(const input *source, int64_t offset)
{
    return offset == source->size || get_tag_size(source, offset) > 0;
}

// Requires SYNC_FRAME_COUNT consecutive frames at `offset`. Fewer suffice if they have the format
// of `reference_header`, and there are at least two or they reach the end of the stream.
static bool is_sync_point(const frame_syntax *syntax, const input *source, int64_t offset,
                          uint64_t reference_header)
{
    uint64_t header = read_header(syntax, source, offset);
    if (syntax->get_size(header) == 0)
        return false;
    for (int count = 0; count < SYNC_FRAME_COUNT; count++) {
        int64_t size = get_matching_size(syntax, source, offset, header);
        if (size == 0)
            return syntax->get_format(header) == syntax->get_format(reference_header) &&
                   (count > 1 || is_stream_end(source, offset));
        offset += size;
    }
    return true;
}

static int64_t find_sync_point(const frame_syntax *syntax, const input *source, int64_t start,
                               int64_t end, uint64_t reference_header)
{
    for (int64_t offset = start; offset < end && offset < source->size; offset++)
        if (is_sync_point(syntax, source, offset, reference_header))
            return offset;
    return -1;
}

int64_t frame_sync_find(const frame_syntax *syntax, const input *source, int64_t start, int64_t end)
{
    return find_sync_point(syntax, source, start, end, 0);
}

frame_scanner frame_scanner_create(const frame_syntax *syntax, input source)
{
    int64_t first_offset =
        frame_sync_find(syntax, &source, 0, SYNC_FRAME_COUNT * syntax->max_frame_bytes);
    return (frame_scanner){.syntax = syntax,
                           .source = source,
                           .header = read_header(syntax, &source, MAX(first_offset, 0))};
}

// The count is exact if the size fields in [start, end) are intact and sum to `end`. Otherwise it
// is estimated from `typical_size`.
static int64_t count_lost_frames(const frame_scanner *scanner, int64_t start, int64_t end,
                                 int64_t typical_size)
{
    const frame_syntax *syntax = scanner->syntax;
    int64_t count = 0;
    int64_t offset = start;
    for (int64_t size = 1; size > 0 && offset < end; offset += size, count++) {
        uint64_t header = read_header(syntax, &scanner->source, offset);
        size = syntax->get_size((header & ~syntax->format_mask) |
                                (scanner->header & syntax->format_mask));
    }
    if (offset == end)
        return count;
    count = (end - start + typical_size / 2) / typical_size;
    return count > 0 ? count : (end - start) * PADDING_RATIO >= typical_size;
}

static bool accept_frame(frame_scanner *scanner, int64_t size, frame_range *range)
{
    *range = (frame_range){.offset = scanner->offset, .size = size, .frame_count = 1};
    scanner->header = read_header(scanner->syntax, &scanner->source, scanner->offset);
    scanner->offset += size;
    scanner->mean_size +=
        ((double)size - scanner->mean_size) / (scanner->mean_size > 0 ? MEAN_WINDOW_FRAMES : 1);
    return true;
}

// Equal frames on both sides of a damaged range indicate a constant bit rate.
static int64_t estimate_frame_size(const frame_scanner *scanner, int64_t next_size)
{
    if (scanner->mean_size == 0 ||
        llabs(scanner->syntax->get_size(scanner->header) - next_size) <= 1)
        return next_size;
    return (int64_t)(3 * scanner->mean_size + (double)next_size) / 4;
}

// `size` is from the header at the scanner's offset, or 0 if that header is invalid.
static bool resynchronize(frame_scanner *scanner, int64_t size, frame_range *range)
{
    const frame_syntax *syntax = scanner->syntax;
    const input *source = &scanner->source;
    int64_t start = scanner->offset;
    int64_t end = find_sync_point(syntax, source, start + 1, source->size, scanner->header);
    if (end < 0)
        return size > 0 && start + size <= source->size && accept_frame(scanner, size, range);
    int64_t typical_size =
        estimate_frame_size(scanner, syntax->get_size(read_header(syntax, source, end)));
    // Either this frame's size field or the next header is damaged. Use the size that is closer to
    // `typical_size`.
    if (size > 0 && start + size <= end &&
        llabs(size - typical_size) <= llabs(end - start - typical_size))
        return accept_frame(scanner, size, range);
    *range = (frame_range){.offset = start,
                           .size = end - start,
                           .frame_count = count_lost_frames(scanner, start, end, typical_size),
                           .is_damaged = true};
    scanner->offset = end;
    return true;
}

// At a constant bit rate, a damaged size field can equal the size of several frames.
static bool spans_next_frame(const frame_scanner *scanner, int64_t size)
{
    int64_t previous_size = scanner->syntax->get_size(scanner->header);
    int64_t next_offset = scanner->offset + previous_size;
    return previous_size > 1 && size > previous_size * 3 / 2 &&
           frame_sync_find(scanner->syntax, &scanner->source, next_offset - 1, next_offset + 2) >=
               0;
}

bool frame_scanner_read(frame_scanner *scanner, frame_range *range)
{
    const frame_syntax *syntax = scanner->syntax;
    const input *source = &scanner->source;
    int64_t size = get_matching_size(syntax, source, scanner->offset, scanner->header);
    if (size == 0) {
        for (int64_t tag_size; (tag_size = get_tag_size(source, scanner->offset)) > 0;)
            scanner->offset += tag_size;
        if (is_sync_point(syntax, source, scanner->offset, scanner->header))
            scanner->header = read_header(syntax, source, scanner->offset);
        size = get_matching_size(syntax, source, scanner->offset, scanner->header);
    }
    int64_t end = scanner->offset + size;
    if (size > 0 && !spans_next_frame(scanner, size) &&
        (get_matching_size(syntax, source, end, scanner->header) > 0 || is_stream_end(source, end)))
        return accept_frame(scanner, size, range);
    return resynchronize(scanner, size, range);
}
