#include "assets/decoder/parsers/file_tags.h"

#include "assets/decoder/parsers/chunks.h"
#include "assets/decoder/parsers/mpg123_input.h"
#include "base/memory.h"

#include <string.h>

static constexpr int CAF_FIRST_STRING_OFFSET = 4;
static constexpr int MAX_CAF_INFO_BYTES = 64 << 10;

static void read_id3(input tag, tag_values *tags)
{
    if (!input_has_string(&tag, 0, "ID3"))
        return;
    mpg123_handle *handle = mpg123_input_create_handle(mpg123_input_read);
    mpg123_id3v2 *id3 = nullptr;
    if (mpg123_open_handle(handle, &tag) == MPG123_OK) {
        // The call parses the tag, and then fails because no MPEG frame follows.
        mpg123_getformat(handle, nullptr, nullptr, nullptr);
        mpg123_id3(handle, nullptr, &id3);
    }
    for (size_t index = 0; id3 && index < id3->extras; index++)
        if (id3->extra[index].description.p && id3->extra[index].text.p)
            tags_add(tags, id3->extra[index].description.p, id3->extra[index].text.p);
    mpg123_delete(handle);
}

// The chunk holds a count, then alternating keys and values as null-terminated strings.
static void read_caf_info(input chunk, tag_values *tags)
{
    static char strings[MAX_CAF_INFO_BYTES + 2];
    chunk.position = CAF_FIRST_STRING_OFFSET;
    size_t size = input_read(&chunk, strings, MAX_CAF_INFO_BYTES);
    strings[size] = strings[size + 1] = '\0';
    for (const char *key = strings; key < strings + size;) {
        const char *value = key + strlen(key) + 1;
        tags_add(tags, key, value);
        key = value + strlen(value) + 1;
    }
}

tag_values file_tags_read(const input *file, const input *container)
{
    tag_values tags = {};
    read_id3(input_slice(file, 0, container->origin), &tags);
    if (input_has_string(container, 0, "caff")) {
        read_caf_info(chunks_get_body(container, "info"), &tags);
    } else {
        read_id3(chunks_get_body(container, "id3 "), &tags);
        read_id3(chunks_get_body(container, "ID3 "), &tags);
    }
    return tags;
}
