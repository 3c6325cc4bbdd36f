#include "assets/decoder/ffmpeg/packet_decoder.h"

#include "base/memory.h"

static const AVCodec *find_implementation(const packet_decoder *self)
{
    const char *name = self->profile->decoder_name;
    return name ? avcodec_find_decoder_by_name(name)
                : avcodec_find_decoder(self->table->parameters->codec_id);
}

static bool open_context(packet_decoder *self)
{
    const AVCodecParameters *parameters = self->table->parameters;
    const AVCodec *implementation = find_implementation(self);
    avcodec_free_context(&self->context);
    self->context = avcodec_alloc_context3(implementation);
    if (!self->context || avcodec_parameters_to_context(self->context, parameters) < 0)
        abort_out_of_memory();
    self->context->flags2 |= AV_CODEC_FLAG2_SKIP_MANUAL;
    if (parameters->codec_id == AV_CODEC_ID_OPUS)
        self->context->request_sample_fmt = AV_SAMPLE_FMT_FLT;
    if (self->profile->has_checksum)
        self->context->err_recognition = AV_EF_CRCCHECK | AV_EF_EXPLODE;
    self->is_draining = self->has_error = false;
    return avcodec_open2(self->context, implementation, nullptr) == 0;
}

bool packet_decoder_open(packet_decoder *decoder, const packet_table *table, input source,
                         error_info *error)
{
    enum AVCodecID id = table->parameters->codec_id;
    *decoder = (packet_decoder){.table = table,
                                .profile = codec_profiles_find(id),
                                .source = source,
                                .packet = av_packet_alloc(),
                                .frame = av_frame_alloc()};
    if (!decoder->packet || !decoder->frame)
        abort_out_of_memory();
    if (!find_implementation(decoder))
        return set_error(error, ERROR_CODE_LOAD,
                         "the installed FFmpeg has no decoder for the codec %s",
                         avcodec_get_name(id));
    return open_context(decoder) ||
           codec_set_corrupt_error(error, avcodec_get_name(id), "invalid headers");
}

void packet_decoder_close(packet_decoder *decoder)
{
    avcodec_free_context(&decoder->context);
    av_packet_free(&decoder->packet);
    av_frame_free(&decoder->frame);
}

// The same parameters have already opened successfully, so only an allocation can fail.
void packet_decoder_restart(packet_decoder *decoder)
{
    if (!open_context(decoder))
        abort_out_of_memory();
}

void packet_decoder_send(packet_decoder *decoder, size_t index)
{
    packet_table_read(decoder->table, &decoder->source, index, decoder->packet);
    decoder->has_error =
        decoder->packet->size == 0 || avcodec_send_packet(decoder->context, decoder->packet) < 0;
    decoder->is_draining = index + 1 == packet_table_get_count(decoder->table);
}

bool packet_decoder_receive(packet_decoder *decoder)
{
    if (decoder->has_error)
        return false;
    int status = avcodec_receive_frame(decoder->context, decoder->frame);
    if (status == AVERROR(EAGAIN) && decoder->is_draining) {
        avcodec_send_packet(decoder->context, nullptr);
        status = avcodec_receive_frame(decoder->context, decoder->frame);
    }
    decoder->has_error = status < 0 && status != AVERROR(EAGAIN) && status != AVERROR_EOF;
    return status == 0;
}

int64_t packet_decoder_skip(packet_decoder *decoder, size_t index)
{
    int64_t frames = 0;
    packet_decoder_send(decoder, index);
    while (packet_decoder_receive(decoder))
        frames += decoder->frame->nb_samples;
    return frames;
}

frame_format packet_decoder_get_format(const packet_decoder *decoder)
{
    const AVFrame *frame = decoder->frame;
    return (frame_format){.sample_format = frame->format,
                          .rate = frame->sample_rate,
                          .channels = frame->ch_layout.nb_channels};
}

bool packet_decoder_has_format(const packet_decoder *decoder, frame_format expected)
{
    frame_format actual = packet_decoder_get_format(decoder);
    return actual.sample_format == expected.sample_format && actual.rate == expected.rate &&
           actual.channels == expected.channels;
}
