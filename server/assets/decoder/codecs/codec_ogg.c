// Decodes an Ogg file, which may be a chain of links, by passing each link to its own codec.
#include "assets/decoder/codecs/codecs.h"
#include "assets/decoder/codecs/ogg_pages.h"
#include "base/memory.h"
#include "protocol/support/buffer.h"

#include <stdlib.h>

static constexpr int MAX_FULL_SCAN_BYTES = 8 << 20;
static constexpr int SPOT_CHECK_COUNT = 16;
static constexpr int MAX_LINKS = 1024;

typedef struct ogg_link {
    input source;
    int64_t first_frame;
} ogg_link;

typedef struct ogg_state {
    byte_buffer links; // an array of ogg_link
    size_t link_index;
    const codec *codec;
    void *state;
} ogg_state;

static ogg_link *get_link(const ogg_state *self, size_t index)
{
    return (ogg_link *)(void *)self->links.data + index;
}

static size_t get_link_count(const ogg_state *self)
{
    return self->links.size / sizeof(ogg_link);
}

// Avoids a full scan of a large file. The file counts as one intact link if the pages at sampled
// offsets have the first page's serial number, increase in sequence and are contiguous.
static bool is_single_large_link(ogg_pages *pages)
{
    int64_t size = pages->source.size;
    if (size <= MAX_FULL_SCAN_BYTES || !ogg_pages_read(pages))
        return false;
    int serial = ogg_page_serialno(&pages->page);
    long sequence = 0;
    for (int64_t check_index = 1; check_index <= SPOT_CHECK_COUNT; check_index++) {
        int64_t start = (size - 2 * OGG_MAX_PAGE_BYTES) * check_index / SPOT_CHECK_COUNT;
        ogg_pages_seek(pages, start);
        int64_t max_offset = start + OGG_MAX_PAGE_BYTES;
        for (int count = 0; (count < 2 || check_index == SPOT_CHECK_COUNT) && ogg_pages_read(pages);
             count++) {
            if (pages->page_offset > max_offset || ogg_page_serialno(&pages->page) != serial ||
                ogg_page_pageno(&pages->page) <= sequence)
                return false;
            sequence = ogg_page_pageno(&pages->page);
            max_offset = pages->offset;
        }
    }
    return true;
}

static bool add_link(ogg_state *self, input source, error_info *error)
{
    ogg_link link = {.source = source};
    return (get_link_count(self) < MAX_LINKS &&
            voltex__buffer_append(&self->links, &link, sizeof link)) ||
           set_error(error, ERROR_CODE_LOAD, "the file chains more than %d Ogg streams", MAX_LINKS);
}

// A link starts with the first pages of all its streams. Bytes after the last page do not count as
// damage, because they may be tags or a truncated page.
static bool scan_links(ogg_state *self, ogg_pages *pages, error_info *error)
{
    const input *file = &pages->source;
    int64_t link_start = 0;
    int64_t previous_end = 0;
    int64_t previous_sequence = 0;
    int64_t damaged_bytes = 0;
    int64_t lost_pages = 0;
    bool is_in_body = false;
    ogg_pages_seek(pages, 0);
    while (ogg_pages_read(pages)) {
        bool is_first = ogg_page_bos(&pages->page);
        int64_t sequence = ogg_page_pageno(&pages->page);
        if (is_first && is_in_body) {
            if (!add_link(self, input_slice(file, link_start, pages->page_offset), error))
                return false;
            link_start = pages->page_offset;
        } else if (pages->page_offset > previous_end) {
            damaged_bytes += pages->page_offset - previous_end;
            lost_pages += llabs(sequence - previous_sequence - 1);
        }
        is_in_body = !is_first;
        previous_end = pages->offset;
        previous_sequence = sequence;
    }
    return (lost_pages <= 1 || codec_check_damage(error, "Ogg", damaged_bytes, previous_end)) &&
           add_link(self, input_slice(file, link_start, file->size), error);
}

static bool find_links(ogg_state *self, const input *file, error_info *error)
{
    ogg_pages pages;
    ogg_pages_init(&pages, *file);
    bool ok = is_single_large_link(&pages) ? add_link(self, *file, error)
                                           : scan_links(self, &pages, error);
    ogg_pages_free(&pages);
    return ok;
}

static const codec *choose_codec(const input *link, error_info *error)
{
    static const struct {
        const char *magic;
        const codec *codec;
    } signatures[] = {
        {"\001vorbis", &codec_vorbis}, {"OpusHead", &codec_opus}, {"\177FLAC", &codec_flac}};
    const codec *link_codec = nullptr;
    ogg_pages pages;
    ogg_pages_init(&pages, *link);
    codec_set_corrupt_error(error, "Ogg", "invalid headers");
    while (!link_codec && ogg_pages_read(&pages) && ogg_page_bos(&pages.page)) {
        set_error(error, ERROR_CODE_LOAD, "the Ogg file has no Vorbis, Opus or FLAC stream");
        for (size_t index = 0; index < COUNT_OF(signatures); index++)
            if (input_has_string(link, pages.page_offset + pages.page.header_len,
                                 signatures[index].magic))
                link_codec = signatures[index].codec;
    }
    ogg_pages_free(&pages);
    return link_codec;
}

static void close_link(ogg_state *self)
{
    if (self->state)
        self->codec->close(self->state);
    free(self->state);
    self->state = nullptr;
}

static bool open_link(ogg_state *self, size_t index, wire_info *info, error_info *error)
{
    close_link(self);
    input source = get_link(self, index)->source;
    self->link_index = index;
    self->codec = choose_codec(&source, error);
    if (!self->codec)
        return false;
    self->state = memory_allocate(1, self->codec->state_size);
    return self->codec->open(self->state, source, true, info, error);
}

static bool open_ogg(void *state, input source, bool, wire_info *info, error_info *error)
{
    ogg_state *self = state;
    if (!find_links(self, &source, error) || !open_link(self, 0, info, error))
        return false;
    wire_info link_info = {0};
    for (size_t index = 1; index < get_link_count(self); index++) {
        link_info = (wire_info){};
        if (!open_link(self, index, &link_info, error))
            return false;
        if (link_info.rate != info->rate || link_info.channels != info->channels ||
            link_info.format != info->format ||
            link_info.ambisonic_format != info->ambisonic_format)
            return codec_set_format_change_error(error);
        get_link(self, index)->first_frame = (int64_t)info->frames;
        info->frames += link_info.frames;
        if (info->frames > PCM_MAX_FRAMES) // the daemon rejects that; more could overflow
            break;
    }
    return self->link_index == 0 || open_link(self, 0, &link_info, error);
}

static bool decode_next_block(void *state, sample_block *block, error_info *error)
{
    ogg_state *self = state;
    wire_info unused_info = {0};
    while (self->codec->decode(self->state, block, error)) {
        block->start += get_link(self, self->link_index)->first_frame;
        if (block->frames > 0 || self->link_index + 1 == get_link_count(self))
            return true;
        if (!open_link(self, self->link_index + 1, &unused_info, error))
            break;
    }
    return false;
}

static bool seek_to_frame(void *state, int64_t frame, error_info *error)
{
    ogg_state *self = state;
    size_t index = get_link_count(self) - 1;
    while (get_link(self, index)->first_frame > frame)
        index--;
    wire_info unused_info = {0};
    if (index != self->link_index && !open_link(self, index, &unused_info, error))
        return false;
    return self->codec->seek(self->state, frame - get_link(self, index)->first_frame, error);
}

static void close_ogg(void *state)
{
    ogg_state *self = state;
    close_link(self);
    voltex__buffer_free(&self->links);
}

const codec codec_ogg = {
    .state_size = sizeof(ogg_state),
    .open = open_ogg,
    .decode = decode_next_block,
    .seek = seek_to_frame,
    .close = close_ogg,
};
