// Decodes one link of Ogg Vorbis through libvorbis.
#include "assets/decoder/codecs/codecs.h"
#include "assets/decoder/codecs/ogg_track.h"
#include "assets/decoder/parsers/tags.h"

#include <vorbis/codec.h>

static constexpr int HEADER_PACKETS = 3;

typedef struct vorbis_state {
    ogg_track track;
    vorbis_info header;
    vorbis_comment comments;
    vorbis_dsp_state decoder;
    vorbis_block packet_state;
    bool has_decoder;
} vorbis_state;

static int get_packet_length(void *header, ogg_packet *packet)
{
    return (int)(vorbis_packet_blocksize(header, packet) / 4);
}

static bool read_headers(vorbis_state *self)
{
    ogg_packet packet;
    for (int index = 0; index < HEADER_PACKETS; index++)
        if (!ogg_track_read_header(&self->track, &packet) ||
            vorbis_synthesis_headerin(&self->header, &self->comments, &packet) != 0)
            return false;
    return true;
}

static bool open_vorbis(void *state, input source, bool, wire_info *info, error_info *error)
{
    vorbis_state *self = state;
    vorbis_info_init(&self->header);
    vorbis_comment_init(&self->comments);
    if (!ogg_track_open(&self->track, source, "\001vorbis") || !read_headers(self) ||
        vorbis_synthesis_init(&self->decoder, &self->header) != 0)
        return codec_set_corrupt_error(error, "Vorbis", "invalid headers");
    vorbis_block_init(&self->decoder, &self->packet_state);
    self->has_decoder = true;
    info->channels = (uint32_t)self->header.channels;
    info->rate = (uint32_t)self->header.rate;
    info->format = PCM_F32;
    ogg_track_format format = {.get_packet_length = get_packet_length,
                               .user = &self->header,
                               .is_lapped = true,
                               .rate = info->rate};
    info->frames = (uint64_t)ogg_track_start(&self->track, format);
    const vorbis_comment *comments_header = &self->comments;
    tags_apply_vorbis(comments_header->user_comments, comments_header->comment_lengths,
                      comments_header->comments, info);
    return true;
}

// Returns the number of frames in `planes`, which is 0 for the first packet after a restart.
static size_t decode_packet(vorbis_state *self, ogg_packet packet, float ***planes)
{
    // ogg_track trims the delay and the padding, so libvorbis must not.
    packet.granulepos = -1;
    packet.e_o_s = 0;
    if (vorbis_synthesis(&self->packet_state, &packet) != 0 ||
        vorbis_synthesis_blockin(&self->decoder, &self->packet_state) != 0) {
        vorbis_synthesis_restart(&self->decoder);
        return 0;
    }
    int frames = vorbis_synthesis_pcmout(&self->decoder, planes);
    vorbis_synthesis_read(&self->decoder, frames);
    return (size_t)frames;
}

static bool decode_next_block(void *state, sample_block *block, error_info *)
{
    vorbis_state *self = state;
    *block = (sample_block){};
    ogg_track_packet track_packet;
    while (block->frames == 0 && ogg_track_read(&self->track, &track_packet)) {
        if (track_packet.follows_gap)
            vorbis_synthesis_restart(&self->decoder);
        *block = sample_block_make_silence(track_packet.start, track_packet.frames);
        float **planes = nullptr;
        size_t frames =
            track_packet.packet ? decode_packet(self, *track_packet.packet, &planes) : 0;
        if (frames == 0 || frames < track_packet.frames)
            continue;
        block->type = SAMPLE_FLOAT;
        block->stride = 1;
        for (int channel = 0; channel < self->header.channels; channel++)
            block->channels[channel] = planes[channel];
    }
    return true;
}

// The first packet after a seek only primes the overlap, so the target is one long block earlier.
static bool seek_to_frame(void *state, int64_t frame, error_info *)
{
    vorbis_state *self = state;
    ogg_track_seek(&self->track, frame - vorbis_info_blocksize(&self->header, 1));
    return true;
}

static void close_vorbis(void *state)
{
    vorbis_state *self = state;
    if (self->has_decoder) {
        vorbis_block_clear(&self->packet_state);
        vorbis_dsp_clear(&self->decoder);
    }
    vorbis_comment_clear(&self->comments);
    vorbis_info_clear(&self->header);
    ogg_track_close(&self->track);
}

const codec codec_vorbis = {
    .state_size = sizeof(vorbis_state),
    .open = open_vorbis,
    .decode = decode_next_block,
    .seek = seek_to_frame,
    .close = close_vorbis,
};
