// Decodes native FLAC, or one link of Ogg FLAC, through libFLAC.
#include "assets/decoder/codecs/codecs.h"
#include "assets/decoder/parsers/tags.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

#include <FLAC/stream_decoder.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int INITIAL_TAIL_BYTES = 16 << 10;
static constexpr int SPOT_CHECK_COUNT = 4;

typedef struct flac_state {
    input source;
    FLAC__StreamDecoder *decoder;
    FLAC__StreamMetadata_StreamInfo header;
    tag_values tags;
    int32_t *samples;
    size_t capacity;
    sample_block block;
    int64_t length; // in frames; 0 unless opened with `needs_length`
    bool has_unread_block;
    bool has_error;      // libFLAC skipped bytes
    bool has_filled_gap; // libFLAC wrote silent frames before this one
    bool has_format_change;
} flac_state;

static FLAC__StreamDecoderReadStatus on_read(const FLAC__StreamDecoder *, FLAC__byte *output,
                                             size_t *size, void *user)
{
    *size = input_read(&((flac_state *)user)->source, output, *size);
    return *size ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
                 : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
}

static FLAC__StreamDecoderSeekStatus on_seek(const FLAC__StreamDecoder *, FLAC__uint64 offset,
                                             void *user)
{
    return input_seek(&((flac_state *)user)->source, (int64_t)offset, SEEK_SET) < 0
               ? FLAC__STREAM_DECODER_SEEK_STATUS_ERROR
               : FLAC__STREAM_DECODER_SEEK_STATUS_OK;
}

static FLAC__StreamDecoderTellStatus on_tell(const FLAC__StreamDecoder *, FLAC__uint64 *offset,
                                             void *user)
{
    *offset = (FLAC__uint64)((flac_state *)user)->source.position;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus on_length(const FLAC__StreamDecoder *, FLAC__uint64 *length,
                                                 void *user)
{
    *length = (FLAC__uint64)((flac_state *)user)->source.size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool on_eof(const FLAC__StreamDecoder *, void *user)
{
    const input *source = &((flac_state *)user)->source;
    return source->position >= source->size;
}

static FLAC__StreamDecoderWriteStatus on_frame(const FLAC__StreamDecoder *,
                                               const FLAC__Frame *frame,
                                               const FLAC__int32 *const planes[], void *user)
{
    flac_state *self = user;
    const FLAC__FrameHeader *header = &frame->header;
    size_t frames = header->blocksize;
    if (header->channels != self->header.channels ||
        header->bits_per_sample != self->header.bits_per_sample) {
        self->has_format_change = true;
        return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
    }
    if (frames > self->capacity) {
        free(self->samples);
        self->samples = memory_allocate(frames * header->channels, sizeof *self->samples);
        self->capacity = frames;
    }
    self->block = (sample_block){.stride = 1,
                                 .type = SAMPLE_INT32,
                                 .bits = header->bits_per_sample,
                                 .start = (int64_t)header->number.sample_number,
                                 .frames = frames};
    for (size_t channel = 0; channel < header->channels; channel++)
        self->block.channels[channel] = memcpy(self->samples + channel * frames, planes[channel],
                                               frames * sizeof *self->samples);
    self->has_filled_gap = self->has_unread_block;
    self->has_unread_block = true;
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void on_metadata(const FLAC__StreamDecoder *, const FLAC__StreamMetadata *metadata,
                        void *user)
{
    flac_state *self = user;
    if (metadata->type == FLAC__METADATA_TYPE_STREAMINFO) {
        self->header = metadata->data.stream_info;
    } else if (metadata->type == FLAC__METADATA_TYPE_VORBIS_COMMENT) {
        const FLAC__StreamMetadata_VorbisComment *comments_block = &metadata->data.vorbis_comment;
        for (size_t index = 0; index < comments_block->num_comments; index++)
            tags_add_comment(&self->tags, (const char *)comments_block->comments[index].entry,
                             comments_block->comments[index].length);
    }
}

static void on_error(const FLAC__StreamDecoder *, FLAC__StreamDecoderErrorStatus, void *user)
{
    ((flac_state *)user)->has_error = true;
}

static bool decode_frame(flac_state *self)
{
    return FLAC__stream_decoder_process_single(self->decoder) &&
           FLAC__stream_decoder_get_state(self->decoder) < FLAC__STREAM_DECODER_END_OF_STREAM;
}

static bool rewind_stream(flac_state *self)
{
    self->has_unread_block = false;
    self->block = (sample_block){};
    return FLAC__stream_decoder_reset(self->decoder) &&
           FLAC__stream_decoder_process_until_end_of_metadata(self->decoder);
}

static void seek_to_byte(flac_state *self, int64_t offset)
{
    self->source.position = offset;
    self->has_unread_block = false;
    FLAC__stream_decoder_flush(self->decoder);
}

static void decode_until_frame(flac_state *self)
{
    while (!self->has_unread_block && decode_frame(self))
        continue;
}

// When libFLAC 1.4.2 fills a gap with silence, it also zeroes the next intact frame. This function
// decodes that frame again after a flush, which clears the library's record of the gap. Ogg has no
// byte `offset`, so it needs a seek to the sample.
static void decode_frame_again(flac_state *self, int64_t offset)
{
    int64_t resume_offset = self->source.position;
    self->has_unread_block = false;
    if (offset > 0 ||
        !FLAC__stream_decoder_seek_absolute(self->decoder, (uint64_t)self->block.start))
        seek_to_byte(self, offset > 0 ? offset : resume_offset);
    decode_until_frame(self);
}

// Decodes the next intact frame into self->block. Returns false if there is none.
static bool read_frame(flac_state *self)
{
    FLAC__uint64 offset = 0;
    FLAC__stream_decoder_get_decode_position(self->decoder, &offset);
    decode_until_frame(self);
    if (self->has_unread_block && self->has_filled_gap)
        decode_frame_again(self, (int64_t)offset);
    bool has_block = self->has_unread_block;
    self->has_unread_block = false;
    return has_block;
}

// The header's total may be missing or the file truncated, so the length comes from the last
// complete frame. A single missing frame after that counts as damaged.
static int64_t count_frames(flac_state *self)
{
    int64_t start = self->source.size;
    for (int64_t tail_bytes = INITIAL_TAIL_BYTES; self->block.frames == 0 && start > 0;
         tail_bytes *= 4) {
        start = MAX(self->source.size - tail_bytes, 0);
        seek_to_byte(self, start);
        while (read_frame(self))
            continue;
    }
    int64_t available_frames = sample_block_get_end(&self->block);
    int64_t declared_frames = (int64_t)self->header.total_samples;
    return declared_frames != 0 && available_frames != 0 &&
                   declared_frames <= available_frames + self->header.max_blocksize
               ? declared_frames
               : available_frames;
}

// Decodes two frames at each of SPOT_CHECK_COUNT offsets after `start`. Damage appears as an error
// between the two, or as two offsets that lead to the same frame.
static bool has_sampled_damage(flac_state *self, int64_t start)
{
    int64_t previous_start = 0;
    for (int64_t check_index = 1; check_index <= SPOT_CHECK_COUNT; check_index++) {
        seek_to_byte(self,
                     start + (self->source.size - start) * check_index / (SPOT_CHECK_COUNT + 1));
        if (!read_frame(self) || self->block.start <= previous_start)
            return true;
        previous_start = self->block.start;
        self->has_error = false;
        if (!read_frame(self) || self->has_error)
            return true;
    }
    return false;
}

// If the spot checks find damage, decodes the entire stream to count the intact frames.
static bool check_damage(flac_state *self, int64_t first_frame_offset, error_info *error)
{
    if (!has_sampled_damage(self, first_frame_offset))
        return true;
    seek_to_byte(self, first_frame_offset);
    int64_t lost_frames = self->length;
    while (read_frame(self))
        lost_frames -= (int64_t)self->block.frames;
    return lost_frames <= self->header.max_blocksize ||
           codec_check_damage(error, "FLAC", lost_frames, self->length);
}

static bool open_flac(void *state, input source, bool needs_length, wire_info *info,
                      error_info *error)
{
    flac_state *self = state;
    self->source = source;
    self->decoder = FLAC__stream_decoder_new();
    if (!self->decoder)
        abort_out_of_memory();
    FLAC__stream_decoder_set_metadata_respond(self->decoder, FLAC__METADATA_TYPE_VORBIS_COMMENT);
    bool is_ogg = input_has_string(&source, 0, "OggS");
    if ((is_ogg ? FLAC__stream_decoder_init_ogg_stream : FLAC__stream_decoder_init_stream)(
            self->decoder, on_read, on_seek, on_tell, on_length, on_eof, on_frame, on_metadata,
            on_error, self) != FLAC__STREAM_DECODER_INIT_STATUS_OK ||
        !FLAC__stream_decoder_process_until_end_of_metadata(self->decoder) ||
        self->header.channels == 0)
        return codec_set_corrupt_error(error, "FLAC", "invalid headers");
    info->channels = self->header.channels;
    info->rate = self->header.sample_rate;
    info->format = self->header.bits_per_sample <= 16 ? PCM_S16 : PCM_F32;
    FLAC__uint64 first_frame_offset = 0;
    FLAC__stream_decoder_get_decode_position(self->decoder, &first_frame_offset);
    self->length = needs_length ? count_frames(self) : 0;
    info->frames = (uint64_t)self->length;
    // For Ogg, the page checksums have already measured the damage.
    if (needs_length && !is_ogg && !check_damage(self, (int64_t)first_frame_offset, error))
        return false;
    tags_apply_loop(&self->tags, info);
    tags_apply_speakers(&self->tags, info);
    return !needs_length || rewind_stream(self) ||
           codec_set_corrupt_error(error, "FLAC", "invalid headers");
}

static bool decode_next_block(void *state, sample_block *block, error_info *error)
{
    flac_state *self = state;
    int64_t end = sample_block_get_end(&self->block);
    if (!read_frame(self)) {
        if (self->has_format_change)
            return codec_set_format_change_error(error);
        self->block =
            sample_block_make_silence(end, end < self->length ? (size_t)(self->length - end) : 0);
    }
    *block = self->block;
    return true;
}

// libFLAC cannot seek into a damaged frame, so each retry targets an earlier frame, back to the
// start.
static bool seek_to_frame(void *state, int64_t frame, error_info *error)
{
    flac_state *self = state;
    for (int64_t margin = 0; margin < frame; margin = 4 * margin + UINT16_MAX) {
        self->has_unread_block = false;
        if (FLAC__stream_decoder_seek_absolute(self->decoder, (uint64_t)(frame - margin)) &&
            self->has_unread_block && self->block.start <= frame)
            return true;
        FLAC__stream_decoder_flush(self->decoder);
    }
    return rewind_stream(self) || codec_set_corrupt_error(error, "FLAC", "a seek failed");
}

static void close_flac(void *state)
{
    flac_state *self = state;
    FLAC__stream_decoder_delete(self->decoder);
    free(self->samples);
}

const codec codec_flac = {
    .state_size = sizeof(flac_state),
    .open = open_flac,
    .decode = decode_next_block,
    .seek = seek_to_frame,
    .close = close_flac,
};
