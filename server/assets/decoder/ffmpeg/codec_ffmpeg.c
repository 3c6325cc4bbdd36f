// Decodes the audio track of an ADTS, MP4, Matroska, ASF, CAF or AVI file through libavcodec.
#include "assets/decoder/core/ambisonics.h"
#include "assets/decoder/ffmpeg/packet_cache.h"
#include "assets/decoder/ffmpeg/packet_decoder.h"
#include "protocol/support/macros.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

// AAC fills some bands from a noise generator whose state carries across packets. Restarting
// the decoder at fixed positions makes that state the same after a seek as in a linear decode.
static constexpr int SECTION_FRAMES = 1 << 18;
static constexpr int PREROLL_PACKETS = 2;
// HE-AAC transmits its configuration only in some packets.
static constexpr int HE_AAC_PREROLL_PACKETS = 48;
static constexpr int AAC_LC_PACKET_FRAMES = 1024;
// A longer run of packets in another format is a format change, not damage.
static constexpr int MAX_MISMATCHED_PACKETS = 8;
static constexpr int QUICK_CHECK_PACKETS = 8;
static constexpr int FULL_CHECK_PACKETS = 48; // rejecting a corrupt AAC packet can take 10 ms

typedef struct ffmpeg_state {
    packet_table *table;
    packet_decoder decoder;
    size_t next_packet;
    bool needs_restart;
    int mismatch_count;
    // The frames of the current packet that are not yet returned, counting the encoder's delay.
    int64_t position;
    int64_t packet_end;
} ffmpeg_state;

// Decodes `check_count` evenly spaced packets, and returns how many fail.
static int64_t count_damaged_packets(packet_decoder *decoder, size_t check_count)
{
    int64_t damaged_count = 0;
    for (size_t check_index = 0; check_index < check_count; check_index++) {
        packet_decoder_skip(decoder,
                            packet_table_get_count(decoder->table) * check_index / check_count);
        if (decoder->has_error) {
            damaged_count++;
            packet_decoder_restart(decoder);
        }
    }
    return damaged_count;
}

static bool check_damage(packet_decoder *decoder, error_info *error)
{
    // These codecs report an error for any packet that is out of sequence.
    if (decoder->profile->length_source == LENGTH_FROM_DECODER)
        return true;
    size_t count = packet_table_get_count(decoder->table);
    if (count_damaged_packets(decoder, MIN(count, QUICK_CHECK_PACKETS)) == 0)
        return true;
    packet_decoder_restart(decoder);
    count = MIN(count, FULL_CHECK_PACKETS);
    return codec_check_damage(error, avcodec_get_name(decoder->context->codec_id),
                              count_damaged_packets(decoder, count), (int64_t)count);
}

static bool open_ffmpeg(void *state, input source, bool needs_length, wire_info *info,
                        error_info *error)
{
    av_log_set_level(AV_LOG_QUIET);
    ffmpeg_state *self = state;
    self->table = packet_cache_acquire(source, error);
    if (!self->table || !packet_decoder_open(&self->decoder, self->table, source, error))
        return false;
    *info = self->table->info;
    self->needs_restart = needs_length;
    return !needs_length || check_damage(&self->decoder, error);
}

static int64_t get_section(const packet_table *table, size_t index)
{
    return packet_table_get_entry(table, index)->start / SECTION_FRAMES;
}

static bool seek_to_frame(void *state, int64_t frame, error_info *)
{
    ffmpeg_state *self = state;
    const packet_table *table = self->table;
    size_t index = packet_table_find(table, frame + table->delay_frames);
    while (self->decoder.profile->has_running_state && index > 0 &&
           get_section(table, index - 1) == get_section(table, index))
        index--;
    self->next_packet = index;
    self->needs_restart = true;
    self->position = self->packet_end = 0;
    return true;
}

// Restarts the decoder, and decodes the pre-roll before self->next_packet.
static void restart_with_preroll(ffmpeg_state *self)
{
    const packet_table *table = self->table;
    packet_decoder *decoder = &self->decoder;
    size_t first_index = self->next_packet;
    int64_t start = packet_table_get_entry(table, first_index)->start;
    bool is_he_aac = table->parameters->codec_id == AV_CODEC_ID_AAC &&
                     packet_table_get_end(table, first_index) - start > AAC_LC_PACKET_FRAMES;
    if (decoder->profile->preroll_frames > 0)
        first_index = packet_table_find(table, start - decoder->profile->preroll_frames);
    size_t preroll_packets = is_he_aac ? HE_AAC_PREROLL_PACKETS : PREROLL_PACKETS;
    packet_decoder_restart(decoder);
    for (size_t index = first_index > preroll_packets ? first_index - preroll_packets : 0;
         index < self->next_packet; index++) {
        packet_decoder_skip(decoder, index);
        if (decoder->has_error)
            packet_decoder_restart(decoder);
    }
    self->needs_restart = false;
}

static void start_packet(ffmpeg_state *self)
{
    const packet_table *table = self->table;
    packet_decoder *decoder = &self->decoder;
    size_t index = self->next_packet;
    // The previous packet may have more frames than its timestamps allow.
    while (!self->needs_restart && packet_decoder_receive(decoder))
        continue;
    if (self->needs_restart || (decoder->profile->has_running_state && index > 0 &&
                                get_section(table, index - 1) != get_section(table, index)))
        restart_with_preroll(self);
    else if (decoder->has_error)
        packet_decoder_restart(decoder); // a corrupt packet may have reconfigured it
    packet_decoder_send(decoder, index);
    self->position = packet_table_get_entry(table, index)->start;
    self->packet_end = packet_table_get_end(table, index);
    self->next_packet++;
}

static sample_type get_sample_type(enum AVSampleFormat format)
{
    switch (av_get_packed_sample_fmt(format)) {
    case AV_SAMPLE_FMT_U8:
        return SAMPLE_UINT8;
    case AV_SAMPLE_FMT_S16:
        return SAMPLE_INT16;
    case AV_SAMPLE_FMT_S32:
        return SAMPLE_INT32;
    case AV_SAMPLE_FMT_DBL:
        return SAMPLE_DOUBLE;
    default:
        return SAMPLE_FLOAT;
    }
}

// FFmpeg reorders six Opus channels as 5.1, even if they are ambisonics with a stereo pair.
static size_t get_source_channel(const packet_table *table, size_t channel)
{
    static const uint8_t opus_sources[] = {0, 2, 1, 4, 5, 3};
    bool is_reordered = table->parameters->codec_id == AV_CODEC_ID_OPUS &&
                        table->info.ambisonic_format != AMBISONIC_NONE &&
                        table->info.channels == sizeof opus_sources;
    return is_reordered ? opus_sources[channel] : channel;
}

static void attach_samples(const ffmpeg_state *self, sample_block *block)
{
    const AVFrame *frame = self->decoder.frame;
    size_t channels = self->table->info.channels;
    bool is_planar = av_sample_fmt_is_planar(frame->format);
    size_t sample_size = (size_t)av_get_bytes_per_sample(frame->format);
    if ((size_t)frame->nb_samples > block->frames) // the length contradicts the timestamps
        return;
    block->frames = (size_t)frame->nb_samples;
    block->type = get_sample_type(frame->format);
    block->bits = 32;
    block->stride = is_planar ? 1 : channels;
    for (size_t channel = 0; channel < channels; channel++) {
        size_t source_channel = get_source_channel(self->table, channel);
        block->channels[channel] = is_planar
                                       ? frame->extended_data[source_channel]
                                       : frame->extended_data[0] + source_channel * sample_size;
    }
    if (self->decoder.profile->is_unchecked_lossy)
        sample_block_mute_if_corrupt(block, channels);
}

// Any part of a packet's duration that its data does not fill is silent.
static bool decode_next_block(void *state, sample_block *block, error_info *error)
{
    ffmpeg_state *self = state;
    const packet_table *table = self->table;
    while (self->position == self->packet_end && self->next_packet < packet_table_get_count(table))
        start_packet(self);
    *block = sample_block_make_silence(self->position - table->delay_frames,
                                       (size_t)(self->packet_end - self->position));
    if (block->frames > 0 && packet_decoder_receive(&self->decoder)) {
        if (packet_decoder_has_format(&self->decoder, table->format)) {
            self->mismatch_count = 0;
            attach_samples(self, block);
        } else if (++self->mismatch_count > MAX_MISMATCHED_PACKETS) {
            return codec_set_format_change_error(error);
        } else {
            self->decoder.has_error = true;
        }
    }
    self->position += (int64_t)block->frames;
    return true;
}

static void close_ffmpeg(void *state)
{
    ffmpeg_state *self = state;
    packet_decoder_close(&self->decoder);
    packet_cache_release(self->table);
}

// NOLINTNEXTLINE(misc-use-internal-linkage): the decoder looks it up by name
EXPORTED const codec codec_ffmpeg = {
    .state_size = sizeof(ffmpeg_state),
    .open = open_ffmpeg,
    .decode = decode_next_block,
    .seek = seek_to_frame,
    .close = close_ffmpeg,
};
