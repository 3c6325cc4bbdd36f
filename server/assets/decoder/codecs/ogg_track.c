#include "assets/decoder/codecs/ogg_track.h"

#include "base/memory.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>

static constexpr int MAX_PAGE_FRAMES = OGG_MAX_PAGE_PACKETS * 5760;
static constexpr int INITIAL_TAIL_BYTES = 16 << 10;
static constexpr int LINEAR_SEARCH_BYTES = 16 << 10;
// A captured broadcast also lacks pages after its headers, but many more than this.
static constexpr int MAX_LOST_FIRST_PAGES = 4;
// The tolerance is 2.5 ms, because remuxing rounds granule positions to 1 ms.
static constexpr int TOLERANCE_RATE_DIVISOR = 400;

static constexpr int64_t MAX_GRANULE = INT64_MAX / 4; // so that sums cannot overflow

bool ogg_track_open(ogg_track *track, input source, const char *magic)
{
    ogg_pages_init(&track->pages, source);
    const ogg_page *page = &track->pages.page;
    size_t magic_size = strlen(magic);
    while (ogg_pages_read(&track->pages) && ogg_page_bos(page)) {
        if ((size_t)page->body_len < magic_size || memcmp(page->body, magic, magic_size) != 0)
            continue;
        if (ogg_stream_init(&track->stream, ogg_page_serialno(page)) != 0)
            abort_out_of_memory();
        return ogg_stream_pagein(&track->stream, &track->pages.page) == 0;
    }
    return false;
}

void ogg_track_close(ogg_track *track)
{
    ogg_stream_clear(&track->stream);
    ogg_pages_free(&track->pages);
}

static bool read_stream_page(ogg_track *track)
{
    while (ogg_pages_read(&track->pages))
        if (ogg_page_serialno(&track->pages.page) == track->stream.serialno)
            return true;
    return false;
}

// Returns -1 if no packet ends on the current page.
static int64_t get_page_granule(const ogg_track *track)
{
    int64_t granule = ogg_page_granulepos(&track->pages.page);
    return granule >= 0 && granule <= MAX_GRANULE ? granule : -1;
}

static bool read_header_packet(ogg_track *track, ogg_packet *packet)
{
    int status;
    while ((status = ogg_stream_packetout(&track->stream, packet)) == 0 && read_stream_page(track))
        ogg_stream_pagein(&track->stream, &track->pages.page);
    return status > 0;
}

bool ogg_track_read_header(ogg_track *track, ogg_packet *packet)
{
    track->header_count++;
    return read_header_packet(track, packet);
}

static int get_packet_frames(const ogg_track *track, int previous_contribution, int contribution)
{
    if (!track->format.is_lapped)
        return contribution;
    return previous_contribution > 0 ? previous_contribution + contribution : 0;
}

static int64_t sum_page_frames(const ogg_track *track)
{
    int64_t sum = 0;
    for (int index = 0, previous = track->previous_contribution; index < track->packet_count;
         previous = track->contributions[index++])
        sum += get_packet_frames(track, previous, track->contributions[index]);
    return sum;
}

static int get_previous_contribution(const ogg_track *track, int index)
{
    return index > 0 ? track->contributions[index - 1] : track->previous_contribution;
}

// Collects the complete packets. An invalid packet is assumed to be as long as its predecessor.
static void collect_packets(ogg_track *track)
{
    track->packet_count = track->next_index = 0;
    while (track->packet_count < OGG_MAX_PAGE_PACKETS) {
        int index = track->packet_count;
        ogg_packet *packet = &track->packets[index];
        int status = ogg_stream_packetout(&track->stream, packet);
        if (status == 0)
            break;
        if (status < 0) {
            track->is_position_known = false;
            track->follows_gap = true;
            track->previous_contribution = 0;
        } else if (packet->bytes > 0) {
            int contribution = track->format.get_packet_length(track->format.user, packet);
            track->is_damaged[index] = contribution <= 0;
            track->contributions[index] =
                contribution > 0 ? contribution : get_previous_contribution(track, index);
            track->packet_count++;
        }
    }
}

// Finds and corrects one packet whose damaged length accounts for the page's `excess_frames`.
static bool correct_packet_length(ogg_track *track, int64_t excess_frames)
{
    for (int index = 0; !track->format.is_lapped && index < track->packet_count; index++) {
        int previous = get_previous_contribution(track, index);
        if (previous > 0 && track->contributions[index] - previous == excess_frames) {
            track->contributions[index] = previous;
            track->is_damaged[index] = true;
            return true;
        }
    }
    return false;
}

// The last page's granule position excludes the padding, so it gives only a lower bound,
// `min_start`. Returns the next start that is an integer number of packets after the last known
// position.
static int64_t estimate_last_page_start(const ogg_track *track, int64_t min_start,
                                        int64_t gap_offset)
{
    int last_index = MAX(track->packet_count - 1, 0);
    int64_t packet_frames = get_packet_frames(track, get_previous_contribution(track, last_index),
                                              track->contributions[last_index]);
    int64_t known_position = ogg_pages_peek_granule(&track->pages, gap_offset);
    if (gap_offset == track->pages.page_offset || known_position < track->position ||
        known_position > min_start + packet_frames)
        known_position = track->position;
    return packet_frames > 0
               ? min_start +
                     ((known_position - min_start) % packet_frames + packet_frames) % packet_frames
               : min_start;
}

// `gap_offset` is where the search for the current page started.
static void locate_page(ogg_track *track, int64_t gap_offset)
{
    int64_t granule = get_page_granule(track);
    if (granule < 0)
        return;
    int64_t start = granule - sum_page_frames(track);
    int64_t excess_frames = track->position - start;
    if (ogg_page_eos(&track->pages.page)) {
        if (!track->is_position_known)
            track->position = estimate_last_page_start(track, start, gap_offset);
    } else if (!track->is_position_known ||
               (llabs(excess_frames) >= track->format.rate / TOLERANCE_RATE_DIVISOR &&
                !correct_packet_length(track, excess_frames))) {
        track->position = start;
    }
    track->is_position_known = true;
}

static bool load_packets(ogg_track *track)
{
    int64_t gap_offset = track->pages.offset;
    collect_packets(track);
    while (track->packet_count == 0) {
        if (!read_stream_page(track))
            return false;
        ogg_stream_pagein(&track->stream, &track->pages.page);
        collect_packets(track);
    }
    locate_page(track, gap_offset);
    return true;
}

static void restart_at(ogg_track *track, int64_t offset)
{
    ogg_pages_seek(&track->pages, offset);
    ogg_stream_reset(&track->stream);
    track->packet_count = track->next_index = track->previous_contribution = 0;
    track->position = 0;
    track->is_position_known = false;
    track->follows_gap = true;
}

// Reads the headers again, because some encoders put audio on the page of the last header.
static void rewind_track(ogg_track *track)
{
    restart_at(track, 0);
    ogg_packet header;
    for (int index = 0; index < track->header_count; index++)
        read_header_packet(track, &header);
}

// A stream may start at any granule position. The origin is 0 if the first pages are only lost.
static int64_t find_origin(ogg_track *track)
{
    long header_page = ogg_page_pageno(&track->pages.page);
    if (!load_packets(track))
        return 0;
    int64_t lost_pages = (int64_t)ogg_page_pageno(&track->pages.page) - header_page - 1;
    bool has_skipped_bytes = track->pages.page_offset > track->data_offset;
    if (lost_pages > 0 && (lost_pages <= MAX_LOST_FIRST_PAGES || has_skipped_bytes) &&
        track->position <= (lost_pages + 1) * MAX_PAGE_FRAMES)
        return 0;
    int64_t start = get_page_granule(track) - sum_page_frames(track);
    return MAX(start, 0);
}

static int64_t find_end(ogg_track *track)
{
    int64_t size = track->pages.source.size;
    int64_t end = -1;
    int64_t end_offset = size;
    for (int64_t tail_bytes = INITIAL_TAIL_BYTES, start = size; end < 0 && start > 0;
         tail_bytes *= 4) {
        start = MAX(size - tail_bytes, 0);
        ogg_pages_seek(&track->pages, start);
        while (read_stream_page(track)) {
            if (get_page_granule(track) >= 0) {
                end = get_page_granule(track);
                end_offset = ogg_page_eos(&track->pages.page) ? size : track->pages.offset;
            }
        }
    }
    // The header of a damaged last page may still give the length, but only if at least one audio
    // page is intact.
    int64_t declared_end = ogg_pages_peek_granule(&track->pages, end_offset);
    return end > 0 && declared_end > end && declared_end - end <= MAX_PAGE_FRAMES ? declared_end
                                                                                  : end;
}

int64_t ogg_track_start(ogg_track *track, ogg_track_format format)
{
    track->format = format;
    track->data_offset = track->pages.offset;
    track->origin = find_origin(track) + format.pre_skip;
    track->end = find_end(track);
    rewind_track(track);
    return MAX(track->end - track->origin, 0);
}

static bool has_packet(ogg_track *track)
{
    return track->next_index < track->packet_count || load_packets(track);
}

static int get_next_frames(const ogg_track *track)
{
    return get_packet_frames(track, track->previous_contribution,
                             track->contributions[track->next_index]);
}

static void advance_packet(ogg_track *track)
{
    track->position += get_next_frames(track);
    track->previous_contribution = track->contributions[track->next_index++];
}

bool ogg_track_read(ogg_track *track, ogg_track_packet *result)
{
    bool is_present = has_packet(track);
    int64_t start = track->position;
    if (start >= track->end)
        return false;
    *result = (ogg_track_packet){.start = start - track->origin, .follows_gap = track->follows_gap};
    if (is_present) {
        track->follows_gap = track->is_damaged[track->next_index];
        if (!track->follows_gap)
            result->packet = &track->packets[track->next_index];
        advance_packet(track);
    } else {
        track->position = track->end;
    }
    result->frames = (size_t)(MIN(track->position, track->end) - start);
    return true;
}

// Returns the offset of a page that ends at or shortly before `granule`, or 0 if there is none.
static int64_t bisect_pages(ogg_track *track, int64_t granule)
{
    int64_t best_offset = 0;
    int64_t low = track->data_offset;
    int64_t high = track->pages.source.size;
    while (high - low > LINEAR_SEARCH_BYTES) {
        int64_t middle = low + (high - low) / 2;
        ogg_pages_seek(&track->pages, middle);
        int64_t page_granule = -1;
        while (page_granule < 0 && track->pages.offset < high && read_stream_page(track))
            page_granule = get_page_granule(track);
        if (page_granule < 0 || page_granule > granule) {
            high = middle;
        } else {
            best_offset = track->pages.page_offset;
            low = track->pages.offset;
        }
    }
    return best_offset;
}

void ogg_track_seek(ogg_track *track, int64_t frame)
{
    int64_t granule = track->origin + frame;
    int64_t offset = frame > 0 ? bisect_pages(track, granule) : 0;
    if (offset > 0)
        restart_at(track, offset);
    else
        rewind_track(track);
    while (frame > 0 && has_packet(track) && track->position + get_next_frames(track) <= granule)
        advance_packet(track);
    track->follows_gap = true;
}
