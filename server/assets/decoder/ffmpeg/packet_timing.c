#include "assets/decoder/ffmpeg/packet_timing.h"

#include "assets/decoder/core/ambisonics.h"
#include "assets/decoder/ffmpeg/packet_decoder.h"
#include "assets/decoder/ffmpeg/packet_gaps.h"
#include "assets/decoder/parsers/opus_header.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

static constexpr int FORMAT_PROBE_PACKETS = 4;
static constexpr int WMA_HAS_BIT_RESERVOIR = 2;
static constexpr int MAX_TOTAL_FRAMES = INT32_MAX;

// The `start` of each entry holds its length in frames until accumulate_lengths.
typedef struct length_reader {
    packet_decoder decoder;
    AVCodecParserContext *parser;
    int64_t typical_frames; // the length of the packet that determined the format
} length_reader;

static uint8_t get_speaker(const AVChannelLayout *layout, unsigned channel)
{
    enum AVChannel position = av_channel_layout_channel_from_index(layout, channel);
    return position >= 0 && (int)position < SPEAKER_POSITION_COUNT ? (uint8_t)position
                                                                   : SPEAKER_POSITION_COUNT;
}

static void store_format(packet_table *table, length_reader *reader)
{
    const AVFrame *frame = reader->decoder.frame;
    table->format = packet_decoder_get_format(&reader->decoder);
    reader->typical_frames = frame->nb_samples;
    wire_info *info = &table->info;
    info->channels = (uint32_t)table->format.channels;
    info->rate = (uint32_t)table->format.rate;
    info->format = av_get_bytes_per_sample(frame->format) <= 2 ? PCM_S16 : PCM_F32;
    for (unsigned channel = 0; channel < PCM_MAX_CHANNELS; channel++)
        info->speakers[channel] = get_speaker(&frame->ch_layout, channel);
}

// Reads the format from the packets starting at `first_index`. A damaged packet may decode to
// another format, so this succeeds only if two outputs agree, or the file has only one.
static bool probe_format(packet_table *table, length_reader *reader, size_t first_index)
{
    packet_decoder *decoder = &reader->decoder;
    size_t count = packet_table_get_count(table);
    bool has_output = false;
    for (size_t index = first_index; index < count && index < first_index + FORMAT_PROBE_PACKETS;
         index++) {
        packet_decoder_send(decoder, index);
        while (packet_decoder_receive(decoder)) {
            if (has_output)
                return packet_decoder_has_format(decoder, table->format);
            store_format(table, reader);
            has_output = true;
        }
    }
    return has_output && count <= FORMAT_PROBE_PACKETS;
}

static bool find_format(packet_table *table, length_reader *reader, error_info *error)
{
    for (size_t first_index = 0; first_index < packet_table_get_count(table);
         first_index += 1 + first_index / 4) {
        bool has_format = probe_format(table, reader, first_index);
        packet_decoder_restart(&reader->decoder);
        if (has_format)
            return true;
    }
    return codec_set_corrupt_error(error, avcodec_get_name(table->parameters->codec_id),
                                   "the packets are corrupt");
}

// Returns 0 if the packet's header is invalid.
static int64_t parse_length(length_reader *reader, size_t index)
{
    packet_decoder *decoder = &reader->decoder;
    if (!reader->parser)
        reader->parser = av_parser_init((int)decoder->context->codec_id);
    if (!reader->parser)
        abort_out_of_memory();
    reader->parser->flags |= PARSER_FLAG_COMPLETE_FRAMES;
    reader->parser->duration = 0;
    packet_table_read(decoder->table, &decoder->source, index, decoder->packet);
    uint8_t *output;
    int output_size;
    av_parser_parse2(reader->parser, decoder->context, &output, &output_size, decoder->packet->data,
                     decoder->packet->size, AV_NOPTS_VALUE, AV_NOPTS_VALUE, 0);
    int length = reader->parser->duration;
    if (length <= 0) { // the Opus parser may have switched to transport stream framing
        av_parser_close(reader->parser);
        reader->parser = nullptr;
    }
    return MAX(length, 0);
}

static int64_t get_wma_frame_length(const AVCodecParameters *parameters)
{
    int max_medium_rate = parameters->codec_id == AV_CODEC_ID_WMAV1 ? 32000 : 22050;
    if (parameters->sample_rate <= 16000)
        return 512;
    return parameters->sample_rate <= max_medium_rate ? 1024 : 2048;
}

static bool has_wma_bit_reservoir(const AVCodecParameters *parameters)
{
    int flags_offset = parameters->codec_id == AV_CODEC_ID_WMAV1 ? 2 : 4;
    return parameters->extradata_size > flags_offset + 1 &&
           (parameters->extradata[flags_offset] & WMA_HAS_BIT_RESERVOIR);
}

// With a bit reservoir, a packet's header counts the coded frames that end in it. The first
// packet's count is one too high, and the decoder outputs one more after the last packet.
static int64_t read_wma_length(packet_decoder *decoder, size_t index)
{
    const AVCodecParameters *parameters = decoder->table->parameters;
    int count = 1;
    if (has_wma_bit_reservoir(parameters)) {
        packet_table_read(decoder->table, &decoder->source, index, decoder->packet);
        count = decoder->packet->data[0] & 15;
        count -= index == 0 && count > 0;
    }
    count += index + 1 == packet_table_get_count(decoder->table);
    return count * get_wma_frame_length(parameters);
}

static int64_t read_length(length_reader *reader, size_t index)
{
    packet_decoder *decoder = &reader->decoder;
    const packet_table *table = decoder->table;
    int64_t length = 0;
    switch (decoder->profile->length_source) {
    case LENGTH_CONSTANT:
        if (index + 1 == packet_table_get_count(table))
            length = packet_decoder_skip(decoder, index);
        return length > 0 && length < reader->typical_frames ? length : reader->typical_frames;
    case LENGTH_FROM_SIZE:
        return av_get_audio_frame_duration2(table->parameters,
                                            packet_table_get_entry(table, index)->size);
    case LENGTH_FROM_PARSER:
        length = parse_length(reader, index);
        if (index == 0 && table->parameters->codec_id == AV_CODEC_ID_VORBIS)
            return 0; // the first packet only primes the overlap
        if (length > 0)
            return length;
        return index > 0 ? packet_table_get_entry(table, index - 1)->start : reader->typical_frames;
    case LENGTH_FROM_WMA_HEADER:
        return read_wma_length(decoder, index);
    default:
        return packet_decoder_skip(decoder, index);
    }
}

static bool accumulate_lengths(packet_table *table, error_info *error)
{
    for (size_t index = 0; index < packet_table_get_count(table); index++) {
        packet_entry *entry = packet_table_get_entry(table, index);
        int64_t start = table->end_frame;
        table->end_frame += entry->start;
        entry->start = (uint32_t)start;
        if (table->end_frame > MAX_TOTAL_FRAMES)
            return set_error(error, ERROR_CODE_LOAD, "the clip has more than %d frames",
                             PCM_MAX_FRAMES);
    }
    return true;
}

static int64_t convert_ticks_to_frames(const packet_table *table, int64_t ticks)
{
    if (ticks <= 0 || table->time_base.num <= 0 || table->time_base.den <= 0)
        return 0;
    int64_t frames = av_rescale_q(ticks, table->time_base, (AVRational){1, table->format.rate});
    return frames > 0 && frames < MAX_TOTAL_FRAMES ? frames : MAX_TOTAL_FRAMES;
}

// Returns the delay that the codec's header or design implies, for a container that declares none.
static int64_t get_codec_delay(const packet_table *table, const codec_profile *profile)
{
    const AVCodecParameters *parameters = table->parameters;
    if (profile->length_source == LENGTH_FROM_WMA_HEADER)
        // Microsoft's encoder, which uses the bit reservoir, adds one frame more than FFmpeg's.
        return get_wma_frame_length(parameters) * (has_wma_bit_reservoir(parameters) ? 2 : 1);
    if (parameters->codec_id == AV_CODEC_ID_OPUS && parameters->extradata_size > OPUS_HEADER_FAMILY)
        return parameters->extradata[OPUS_HEADER_PRE_SKIP] |
               parameters->extradata[OPUS_HEADER_PRE_SKIP + 1] << 8U;
    if (parameters->initial_padding <= 0 || parameters->sample_rate <= 0)
        return 0;
    return av_rescale(parameters->initial_padding, table->format.rate, parameters->sample_rate);
}

// Most muxers record no padding for Vorbis, but the duration is accurate to one tick. Call this
// while the entries hold lengths.
static void estimate_vorbis_padding(packet_table *table)
{
    size_t count = packet_table_get_count(table);
    if (table->parameters->codec_id != AV_CODEC_ID_VORBIS || !table->is_only_track ||
        table->padding_frames > 0 || count < 2 || table->timestamps.size == 0)
        return;
    int64_t last_ticks = packet_table_get_timestamp(table, count - 1);
    if (last_ticks < 0 || last_ticks > table->max_ticks)
        return;
    int64_t padding = packet_table_get_entry(table, count - 1)->start -
                      convert_ticks_to_frames(table, table->max_ticks - last_ticks + 1);
    table->padding_frames = MAX(padding, 0);
}

static void trim_delay_and_padding(packet_table *table, const codec_profile *profile)
{
    table->delay_frames = table->delay_ticks > 0
                              ? convert_ticks_to_frames(table, table->delay_ticks)
                              : get_codec_delay(table, profile);
    int64_t available_frames = table->end_frame - table->delay_frames - table->padding_frames;
    int64_t declared_frames = convert_ticks_to_frames(table, table->duration_ticks);
    int64_t frames = declared_frames > 0 && declared_frames < available_frames ? declared_frames
                                                                               : available_frames;
    table->info.frames = (uint64_t)MAX(frames, 0);
}

static bool read_lengths(packet_table *table, length_reader *reader, input source,
                         error_info *error)
{
    const AVCodecParameters *parameters = table->parameters;
    if (parameters->codec_id == AV_CODEC_ID_OPUS &&
        parameters->extradata_size > OPUS_HEADER_FAMILY &&
        !ambisonics_apply_opus_family(parameters->extradata[OPUS_HEADER_FAMILY], &table->info,
                                      error))
        return false;
    if (!packet_decoder_open(&reader->decoder, table, source, error) ||
        !find_format(table, reader, error))
        return false;
    for (size_t index = 0; index < packet_table_get_count(table); index++)
        packet_table_get_entry(table, index)->start = (uint32_t)read_length(reader, index);
    estimate_vorbis_padding(table);
    return true;
}

bool packet_timing_assign(packet_table *table, input source, error_info *error)
{
    length_reader reader = {};
    bool ok = read_lengths(table, &reader, source, error) &&
              packet_gaps_restore(table, source.size, error) && accumulate_lengths(table, error);
    if (ok) {
        trim_delay_and_padding(table, reader.decoder.profile);
        tags_apply_loop(&table->tags, &table->info);
    }
    av_parser_close(reader.parser);
    packet_decoder_close(&reader.decoder);
    voltex__buffer_free(&table->timestamps);
    return ok;
}
