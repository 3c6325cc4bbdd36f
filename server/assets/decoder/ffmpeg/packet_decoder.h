// Decodes selected packets of a table through libavcodec, without trimming. The caller owns the
// struct, and the table must outlive it. Only the decoder process's one thread calls these
// functions.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_DECODER_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_PACKET_DECODER_H

#include "assets/decoder/ffmpeg/codec_profiles.h"
#include "assets/decoder/ffmpeg/packet_table.h"

typedef struct packet_decoder {
    const packet_table *table;
    const codec_profile *profile;
    input source;
    AVCodecContext *context;
    AVPacket *packet;
    AVFrame *frame;
    bool is_draining; // the last packet was sent, and delayed frames may follow
    bool has_error;   // the most recently sent packet failed to decode
} packet_decoder;

// Call packet_decoder_close() even if this fails.
[[nodiscard]] bool packet_decoder_open(packet_decoder *decoder, const packet_table *table,
                                       input source, error_info *error);
void packet_decoder_close(packet_decoder *decoder);

// Resets all decoder state by opening a new codec context.
void packet_decoder_restart(packet_decoder *decoder);

void packet_decoder_send(packet_decoder *decoder, size_t index);

// Decodes the packet's next frames into decoder->frame. Returns false if there are no more.
bool packet_decoder_receive(packet_decoder *decoder);

// Decodes a packet and discards the samples. Returns the number of frames.
int64_t packet_decoder_skip(packet_decoder *decoder, size_t index);

frame_format packet_decoder_get_format(const packet_decoder *decoder);
bool packet_decoder_has_format(const packet_decoder *decoder, frame_format expected);

#endif
