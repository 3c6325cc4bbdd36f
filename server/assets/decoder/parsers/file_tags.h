// Reads the tags that no codec library reports: ID3 before any container or in a WAV or AIFF chunk,
// and CAF's information chunk. Uses a static buffer, so only the decoder process's one thread may
// call.
#ifndef VOLTEX_ASSETS_DECODER_PARSERS_FILE_TAGS_H
#define VOLTEX_ASSETS_DECODER_PARSERS_FILE_TAGS_H

#include "assets/decoder/core/input.h"
#include "assets/decoder/parsers/tags.h"

// `container` is the slice of `file` after any ID3 tag.
tag_values file_tags_read(const input *file, const input *container);

#endif
