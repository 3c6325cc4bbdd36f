// Decodes one link of Ogg Opus through libopus.
#include "assets/decoder/codecs/codecs.h"
#include "assets/decoder/codecs/ogg_track.h"
#include "assets/decoder/core/ambisonics.h"
#include "assets/decoder/parsers/opus_header.h"
#include "assets/decoder/parsers/tags.h"
#include "base/memory.h"

#include <opusfile.h>
#include <stdlib.h>

static constexpr int MAX_COMPATIBLE_VERSION = 15;
static constexpr int MAX_PACKET_FRAMES = 5760;

typedef struct opus_state {
    ogg_track track;
    OpusMSDecoder *decoder;
    size_t channels;
    float *samples;
} opus_state;

static int get_packet_length(void *, ogg_packet *packet)
{
    return opus_packet_get_nb_samples(packet->packet, (opus_int32)packet->bytes, OPUS_RATE);
}

static uint16_t read_uint16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8U);
}

// opus_head_parse is not used, because it rejects the ambisonic mapping family.
static OpusMSDecoder *create_decoder(const uint8_t *header, long size)
{
    int channels = header[OPUS_HEADER_CHANNELS];
    if (header[OPUS_HEADER_FAMILY] == 0)
        return opus_multistream_decoder_create(OPUS_RATE, channels <= 2 ? channels : 0, 1,
                                               channels - 1, (const uint8_t[]){0, 1}, nullptr);
    if (size < OPUS_HEADER_MAPPING + channels)
        return nullptr;
    return opus_multistream_decoder_create(OPUS_RATE, channels, header[OPUS_HEADER_STREAM_COUNT],
                                           header[OPUS_HEADER_COUPLED_COUNT],
                                           header + OPUS_HEADER_MAPPING, nullptr);
}

static bool open_opus(void *state, input source, bool, wire_info *info, error_info *error)
{
    opus_state *self = state;
    ogg_packet packet;
    if (!ogg_track_open(&self->track, source, "OpusHead") ||
        !ogg_track_read_header(&self->track, &packet) || packet.bytes <= OPUS_HEADER_FAMILY ||
        packet.packet[OPUS_HEADER_VERSION] > MAX_COMPATIBLE_VERSION)
        return codec_set_corrupt_error(error, "Opus", "invalid headers");
    const uint8_t *header = packet.packet;
    if (!ambisonics_apply_opus_family(header[OPUS_HEADER_FAMILY], info, error))
        return false;
    self->channels = info->channels = header[OPUS_HEADER_CHANNELS];
    info->rate = OPUS_RATE;
    info->format = PCM_F32;
    ogg_track_format format = {.get_packet_length = get_packet_length,
                               .rate = OPUS_RATE,
                               .pre_skip = read_uint16(header + OPUS_HEADER_PRE_SKIP)};
    opus_int32 gain = (int16_t)read_uint16(header + OPUS_HEADER_GAIN);
    self->decoder = create_decoder(header, packet.bytes);
    OpusTags comments_header;
    if (!self->decoder || !ogg_track_read_header(&self->track, &packet) ||
        opus_tags_parse(&comments_header, packet.packet, (size_t)packet.bytes) != 0)
        return codec_set_corrupt_error(error, "Opus", "invalid headers");
    opus_multistream_decoder_ctl(self->decoder, OPUS_SET_GAIN(gain));
    self->samples = memory_allocate(MAX_PACKET_FRAMES * self->channels, sizeof *self->samples);
    info->frames = (uint64_t)ogg_track_start(&self->track, format);
    tags_apply_vorbis(comments_header.user_comments, comments_header.comment_lengths,
                      comments_header.comments, info);
    opus_tags_clear(&comments_header);
    return true;
}

static bool decode_next_block(void *state, sample_block *block, error_info *)
{
    opus_state *self = state;
    *block = (sample_block){};
    ogg_track_packet track_packet;
    while (block->frames == 0 && ogg_track_read(&self->track, &track_packet)) {
        if (track_packet.follows_gap)
            opus_multistream_decoder_ctl(self->decoder, OPUS_RESET_STATE);
        *block = sample_block_make_silence(track_packet.start, track_packet.frames);
        if (track_packet.packet &&
            opus_multistream_decode_float(self->decoder, track_packet.packet->packet,
                                          (opus_int32)track_packet.packet->bytes, self->samples,
                                          MAX_PACKET_FRAMES, 0) >= (int)track_packet.frames) {
            sample_block_set_interleaved(block, self->samples, SAMPLE_FLOAT, self->channels,
                                         track_packet.frames);
            block->start = track_packet.start;
        }
    }
    return true;
}

static bool seek_to_frame(void *state, int64_t frame, error_info *)
{
    ogg_track_seek(&((opus_state *)state)->track, frame - OPUS_PREROLL_FRAMES);
    return true;
}

static void close_opus(void *state)
{
    opus_state *self = state;
    opus_multistream_decoder_destroy(self->decoder);
    free(self->samples);
    ogg_track_close(&self->track);
}

const codec codec_opus = {
    .state_size = sizeof(opus_state),
    .open = open_opus,
    .decode = decode_next_block,
    .seek = seek_to_frame,
    .close = close_opus,
};
