#include "assets/decoder/codecs/ogg_pages.h"

#include "base/memory.h"

static constexpr int GRANULE_OFFSET = 6;
static constexpr int SEGMENT_COUNT_OFFSET = 26;
static constexpr int HEADER_BYTES = 27;
static constexpr int READ_BYTES = 4096;

void ogg_pages_init(ogg_pages *pages, input source)
{
    *pages = (ogg_pages){.source = source};
    ogg_sync_init(&pages->sync);
    ogg_pages_seek(pages, 0);
}

void ogg_pages_free(ogg_pages *pages)
{
    ogg_sync_clear(&pages->sync);
}

void ogg_pages_seek(ogg_pages *pages, int64_t offset)
{
    ogg_sync_reset(&pages->sync);
    pages->source.position = pages->offset = offset;
}

static bool read_more_bytes(ogg_pages *pages)
{
    char *bytes = ogg_sync_buffer(&pages->sync, READ_BYTES);
    if (!bytes)
        abort_out_of_memory();
    size_t size = input_read(&pages->source, bytes, READ_BYTES);
    ogg_sync_wrote(&pages->sync, (long)size);
    return size > 0;
}

bool ogg_pages_read(ogg_pages *pages)
{
    while (pages->offset + HEADER_BYTES <= pages->source.size) {
        long size = ogg_sync_pageseek(&pages->sync, &pages->page);
        pages->page_offset = pages->offset;
        pages->offset += size < 0 ? -size : size;
        if (size > 0)
            return true;
        // A damaged header can declare a size that passes the end, although intact pages follow.
        if (size == 0 && !read_more_bytes(pages))
            ogg_pages_seek(pages, pages->offset + 1);
    }
    return false;
}

int64_t ogg_pages_peek_granule(const ogg_pages *pages, int64_t offset)
{
    const input *source = &pages->source;
    int64_t segment_count =
        (int64_t)input_peek_uint(source, offset + SEGMENT_COUNT_OFFSET, 1, false);
    int64_t end = offset + HEADER_BYTES + segment_count;
    for (int64_t index = 0; index < segment_count; index++)
        end += (int64_t)input_peek_uint(source, offset + HEADER_BYTES + index, 1, false);
    if (!input_has_string(source, offset, "OggS") || end > source->size)
        return -1;
    return (int64_t)input_peek_uint(source, offset + GRANULE_OFFSET, sizeof(int64_t), false);
}
