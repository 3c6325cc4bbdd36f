// Reads the pages of an Ogg file that have a valid checksum, through libogg. The caller owns the
// struct. Only the decoder process's one thread calls these functions.
#ifndef VOLTEX_ASSETS_DECODER_CODECS_OGG_PAGES_H
#define VOLTEX_ASSETS_DECODER_CODECS_OGG_PAGES_H

#include "assets/decoder/core/input.h"

#include <ogg/ogg.h>

constexpr int OGG_MAX_PAGE_BYTES = 65307;

typedef struct ogg_pages {
    input source;
    ogg_sync_state sync;
    ogg_page page;       // valid until the next call
    int64_t page_offset; // the file offset of `page`
    int64_t offset;      // where the search for the next page starts
} ogg_pages;

void ogg_pages_init(ogg_pages *pages, input source);
void ogg_pages_free(ogg_pages *pages);
void ogg_pages_seek(ogg_pages *pages, int64_t offset);

// Moves to the next intact page. Returns false if there is none.
bool ogg_pages_read(ogg_pages *pages);

// Returns the granule position in the header at `offset`, ignoring the checksum. Returns -1 if
// there is no header or the page is truncated.
int64_t ogg_pages_peek_granule(const ogg_pages *pages, int64_t offset);

#endif
