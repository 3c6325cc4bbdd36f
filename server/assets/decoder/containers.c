#include "assets/decoder/containers.h"

#include "assets/decoder/codecs/codecs.h"
#include "assets/decoder/parsers/frame_sync.h"
#include "base/executable.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

static constexpr int MAX_MAGIC_BYTES = 4;
static constexpr int MAX_PADDING_BYTES = 1 << 20;

typedef struct container_signature {
    const char *magic;
    int64_t offset;
    const char *mask;    // the significant bits of `magic`; nullptr for all
    const char *subtype; // a second magic that must match too, or nullptr
    int64_t subtype_offset;
    const codec *codec; // nullptr for FFmpeg
} container_signature;

// libsndfile also reads the compressed formats, but not every FLAC depth, chained Ogg or MP3
// length, so those use its underlying libraries directly. The first matching row applies.
static const container_signature container_signatures[] = {
    {.magic = "RIFF", .subtype = "AVI ", .subtype_offset = 8},
    {.magic = "RIFF", .codec = &codec_sndfile}, // WAV
    {.magic = "RIFX", .codec = &codec_sndfile}, // big-endian WAV
    {.magic = "RF64", .codec = &codec_sndfile}, // WAV past 4 GB
    {.magic = "riff", .codec = &codec_sndfile}, // Wave64
    {.magic = "FORM", .codec = &codec_sndfile}, // AIFF and AIFC
    {.magic = ".snd", .codec = &codec_sndfile}, // AU
    {.magic = "dns.", .codec = &codec_sndfile}, // little-endian AU
    {.magic = "caff", .subtype = "lpcm", .subtype_offset = 28, .codec = &codec_sndfile},
    {.magic = "caff"},                       // encoded CAF
    {.magic = "fLaC", .codec = &codec_flac}, // FLAC
    {.magic = "OggS", .codec = &codec_ogg},  // Vorbis, Opus and FLAC in Ogg
    {.magic = "\x1A\x45\xDF\xA3"},           // Matroska and WebM
    {.magic = "\x30\x26\xB2\x75"},           // ASF: WMA and WMV
    {.magic = "ftyp", .offset = 4},          // MP4, M4A and QuickTime
    {.magic = "moov", .offset = 4},          // QuickTime without a file type box
    {.magic = "mdat", .offset = 4},
    {.magic = "wide", .offset = 4},
};

// Formats that have only a sync word, and so are tried last.
static const container_signature sync_word_signatures[] = {
    {.magic = "\xFF\xF0", .mask = "\xFF\xF6"},                      // ADTS
    {.magic = "\xFF\xE2", .mask = "\xFF\xE6", .codec = &codec_mp3}, // MPEG layer 3
    {.magic = "\xFF\xF4", .mask = "\xFF\xF6", .codec = &codec_mp3}, // MPEG layer 2
};

static input skip_id3_tags(const input *file)
{
    int64_t offset = 0;
    for (int64_t size; (size = frame_sync_get_id3_size(file, offset)) > 0;)
        offset += size;
    return input_slice(file, MIN(offset, file->size), file->size);
}

// Tag editors and splitting tools leave zero bytes before a container.
static input skip_zeros(const input *slice)
{
    int64_t offset = 0;
    while (offset < MAX_PADDING_BYTES && offset < slice->size &&
           input_peek_uint(slice, offset, 1, false) == 0)
        offset++;
    return input_slice(slice, offset, slice->size);
}

static bool is_match(const container_signature *signature, const input *slice)
{
    uint8_t actual[MAX_MAGIC_BYTES];
    size_t size = strnlen(signature->magic, sizeof actual);
    if (!input_peek(slice, signature->offset, actual, size))
        return false;
    for (size_t index = 0; signature->mask && index < size && index < sizeof actual; index++)
        actual[index] &= (uint8_t)signature->mask[index];
    return memcmp(actual, signature->magic, size) == 0 &&
           (!signature->subtype ||
            input_has_string(slice, signature->subtype_offset, signature->subtype));
}

static const container_signature *find_match(const container_signature *table, size_t count,
                                             const input *slice)
{
    for (size_t index = 0; index < count; index++)
        if (is_match(&table[index], slice))
            return &table[index];
    return nullptr;
}

static int64_t find_first_frame(const frame_syntax *syntax, const input *slice)
{
    return frame_sync_find(syntax, slice, 0, syntax->max_frame_bytes);
}

// May advance the start of `slice` past leading zeros or a partial frame.
static const container_signature *identify_container(input *slice)
{
    const container_signature *signature =
        find_match(container_signatures, COUNT_OF(container_signatures), slice);
    if (signature)
        return signature;
    input unpadded = skip_zeros(slice);
    // The first ADTS header may be damaged, even to zeros. That frame then plays as silence.
    if (find_first_frame(&frame_syntax_adts, slice) >= 0 &&
        !find_match(container_signatures, COUNT_OF(container_signatures), &unpadded))
        return &sync_word_signatures[0];
    *slice = unpadded;
    signature = find_match(container_signatures, COUNT_OF(container_signatures), slice);
    if (!signature)
        signature = find_match(sync_word_signatures, COUNT_OF(sync_word_signatures), slice);
    if (signature)
        return signature;
    // An MP3 file may start in the middle of a frame.
    int64_t start = find_first_frame(&frame_syntax_mpeg, slice);
    if (start < 0)
        return nullptr;
    *slice = input_slice(slice, start, slice->size);
    return &sync_word_signatures[1];
}

static const codec *load_ffmpeg(error_info *error)
{
    static void *ffmpeg_codec;
    if (ffmpeg_codec)
        return ffmpeg_codec;
    char *path = executable_get_sibling_path(FFMPEG_MODULE);
    uv_lib_t module;
    if (!path)
        set_error(error, ERROR_CODE_LOAD, "the decoder cannot find its own directory");
    else if (uv_dlopen(path, &module) || uv_dlsym(&module, CODEC_FFMPEG_SYMBOL, &ffmpeg_codec))
        set_error(error, ERROR_CODE_LOAD, "the format needs FFmpeg, which did not load: %s",
                  uv_dlerror(&module));
    free(path);
    return ffmpeg_codec;
}

const codec *containers_choose_codec(const input *file, input *slice, error_info *error)
{
    *slice = skip_id3_tags(file);
    const container_signature *signature = identify_container(slice);
    if (signature)
        return signature->codec ? signature->codec : load_ffmpeg(error);
    set_error(error, ERROR_CODE_LOAD,
              "the file is not a WAV, AIFF, CAF, AU, FLAC, Ogg, MP3, AAC, MP4, Matroska, WebM, WMA "
              "or AVI file");
    return nullptr;
}
