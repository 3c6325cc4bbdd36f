// Decodes MPEG audio layers 2 and 3 through libmpg123.
#include "assets/decoder/codecs/codecs.h"
#include "assets/decoder/codecs/mp3_repair.h"
#include "assets/decoder/parsers/mpg123_input.h"

#include <stdio.h>

// A frame's data may start up to 511 bytes earlier, which is many frames at the lowest bit
// rates.
static constexpr int PREROLL_PACKETS = 32;
static constexpr int INDEX_ENTRIES = 4096;
static constexpr int VBRI_OFFSET = 36;
static constexpr int TRAILING_TAG_BYTES = 4096;
static constexpr int MAX_FULL_SCAN_BYTES = 4 << 20;

typedef struct mp3_state {
    mp3_repair stream;
    mpg123_handle *handle;
    size_t channels;
    int64_t position;
} mp3_state;

static mpg123_ssize_t on_read(void *stream, void *output, size_t size)
{
    return (mpg123_ssize_t)mp3_repair_read(stream, output, size);
}

// A large file needs no full scan if the byte count in its Xing header matches its size.
static bool is_header_trusted(const mp3_repair *stream)
{
    int64_t trailing_bytes = stream->source.size - stream->totals.byte_count;
    return stream->source.size > MAX_FULL_SCAN_BYTES && trailing_bytes >= 0 &&
           trailing_bytes < TRAILING_TAG_BYTES;
}

static bool open_mp3(void *state, input source, bool needs_length, wire_info *info,
                     error_info *error)
{
    mp3_state *self = state;
    // libmpg123 would decode a VBRI header as a packet of silence.
    uint64_t header = input_peek_uint(&source, 0, frame_syntax_mpeg.header_bytes, true);
    int64_t start =
        input_has_string(&source, VBRI_OFFSET, "VBRI") ? frame_syntax_mpeg.get_size(header) : 0;
    mp3_repair *stream = &self->stream;
    mp3_repair_init(stream, input_slice(&source, start < source.size ? start : 0, source.size));
    self->handle = mpg123_input_create_handle(on_read);
    mpg123_param(self->handle, MPG123_PREFRAMES, PREROLL_PACKETS, 0);
    mpg123_param(self->handle, MPG123_INDEX_SIZE, INDEX_ENTRIES, 0);
    mpg123_param(self->handle, MPG123_RESYNC_LIMIT, -1, 0);
    long rate = 0;
    int channels = 0;
    int encoding = 0;
    if (mpg123_open_handle(self->handle, stream) != MPG123_OK ||
        mpg123_getformat(self->handle, &rate, &channels, &encoding) != MPG123_OK ||
        encoding != MPG123_ENC_FLOAT_32)
        return codec_set_corrupt_error(error, "MP3", "no complete frame");
    self->channels = info->channels = (uint32_t)channels;
    info->rate = (uint32_t)rate;
    info->format = PCM_F32;
    // A scan that finds fewer frames than the header declares disables gapless decoding, so every
    // reader of a truncated file must scan it.
    bool needs_scan =
        needs_length ? !is_header_trusted(stream) : stream->totals.byte_count > stream->source.size;
    if (needs_scan && mpg123_scan(self->handle) != MPG123_OK)
        return codec_set_corrupt_error(error, "MP3", mpg123_strerror(self->handle));
    if (!needs_length)
        return true;
    off_t frames = mpg123_length(self->handle);
    info->frames = frames > 0 ? (uint64_t)frames : 0;
    mp3_repair_count_frames(stream);
    return codec_check_damage(error, "MP3", stream->lost_frame_count,
                              stream->lost_frame_count + stream->intact_frame_count);
}

static bool decode_next_block(void *state, sample_block *block, error_info *error)
{
    mp3_state *self = state;
    unsigned char *samples = nullptr;
    size_t size = 0;
    int status = MPG123_OK;
    while (status == MPG123_OK && size == 0)
        status = mpg123_decode_frame(self->handle, nullptr, &samples, &size);
    if (status == MPG123_NEW_FORMAT)
        return codec_set_format_change_error(error);
    *block = (sample_block){0};
    if (status == MPG123_OK)
        sample_block_set_interleaved(block, samples, SAMPLE_FLOAT, self->channels,
                                     size / sizeof(float) / self->channels);
    else if (status != MPG123_DONE && self->stream.source.position < self->stream.source.size)
        return codec_set_corrupt_error(error, "MP3", mpg123_strerror(self->handle));
    sample_block_mute_if_corrupt(block, self->channels);
    block->start = self->position;
    self->position = sample_block_get_end(block);
    return true;
}

static bool seek_to_frame(void *state, int64_t frame, error_info *error)
{
    mp3_state *self = state;
    self->position = mpg123_seek(self->handle, (off_t)frame, SEEK_SET);
    return self->position >= 0 ||
           codec_set_corrupt_error(error, "MP3", mpg123_strerror(self->handle));
}

static void close_mp3(void *state)
{
    mp3_state *self = state;
    mpg123_delete(self->handle);
    mp3_repair_free(&self->stream);
}

const codec codec_mp3 = {
    .state_size = sizeof(mp3_state),
    .open = open_mp3,
    .decode = decode_next_block,
    .seek = seek_to_frame,
    .close = close_mp3,
};
