// The codecs that are decoded through FFmpeg, and the properties that exact seeking depends on. The
// table is constant. scripts/lib/recipes/ffmpeg.sh enables the same set for Windows.
#ifndef VOLTEX_ASSETS_DECODER_FFMPEG_CODEC_PROFILES_H
#define VOLTEX_ASSETS_DECODER_FFMPEG_CODEC_PROFILES_H

#include <libavcodec/avcodec.h>

// How the number of frames in a packet is found.
typedef enum packet_length_source {
    LENGTH_CONSTANT, // all packets but the last are equal
    LENGTH_FROM_SIZE,
    LENGTH_FROM_PARSER,
    LENGTH_FROM_WMA_HEADER,
    LENGTH_FROM_DECODER,
} packet_length_source;

typedef struct codec_profile {
    enum AVCodecID id;
    const char *decoder_name; // nullptr for FFmpeg's default
    packet_length_source length_source;
    int preroll_frames;     // decoded before a seek target, in addition to two packets
    bool has_running_state; // such as a noise generator, which no preroll reproduces
    bool has_checksum;
    bool is_unchecked_lossy; // a corrupt packet may decode to a loud burst
} codec_profile;

// Returns nullptr if the codec is not supported.
const codec_profile *codec_profiles_find(enum AVCodecID id);

static inline bool codec_profiles_is_wma(enum AVCodecID id)
{
    return id == AV_CODEC_ID_WMAV1 || id == AV_CODEC_ID_WMAV2 || id == AV_CODEC_ID_WMAPRO ||
           id == AV_CODEC_ID_WMALOSSLESS;
}

#endif
