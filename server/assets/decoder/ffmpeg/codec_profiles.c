#include "assets/decoder/ffmpeg/codec_profiles.h"

#include "assets/decoder/parsers/opus_header.h"
#include "base/memory.h"

static constexpr int MP3_RESERVOIR_FRAMES = 32 * 1152;
static constexpr int WMA_LOSSLESS_SEEK_FRAMES = 1 << 17; // only some frames reset the predictors

static const codec_profile profiles[] = {
    {.id = AV_CODEC_ID_AAC, .has_running_state = true, .is_unchecked_lossy = true},
    {.id = AV_CODEC_ID_AC3, .has_running_state = true, .has_checksum = true},
    {.id = AV_CODEC_ID_EAC3, .has_running_state = true, .has_checksum = true},
    {.id = AV_CODEC_ID_ALAC},
    {.id = AV_CODEC_ID_FLAC, .length_source = LENGTH_FROM_PARSER, .has_checksum = true},
    {.id = AV_CODEC_ID_MP2, .has_running_state = true},
    {.id = AV_CODEC_ID_MP3, .preroll_frames = MP3_RESERVOIR_FRAMES, .is_unchecked_lossy = true},
    // FFmpeg's own Opus decoder needs libswresample, and adds a delay in speech mode.
    {.id = AV_CODEC_ID_OPUS,
     .decoder_name = "libopus",
     .length_source = LENGTH_FROM_PARSER,
     .preroll_frames = OPUS_PREROLL_FRAMES,
     .is_unchecked_lossy = true},
    {.id = AV_CODEC_ID_VORBIS, .length_source = LENGTH_FROM_PARSER, .is_unchecked_lossy = true},
    {.id = AV_CODEC_ID_WMAV1,
     .length_source = LENGTH_FROM_WMA_HEADER,
     .has_running_state = true,
     .is_unchecked_lossy = true},
    {.id = AV_CODEC_ID_WMAV2,
     .length_source = LENGTH_FROM_WMA_HEADER,
     .has_running_state = true,
     .is_unchecked_lossy = true},
    {.id = AV_CODEC_ID_WMAPRO, .length_source = LENGTH_FROM_DECODER, .is_unchecked_lossy = true},
    {.id = AV_CODEC_ID_WMALOSSLESS,
     .length_source = LENGTH_FROM_DECODER,
     .preroll_frames = WMA_LOSSLESS_SEEK_FRAMES},
    {.id = AV_CODEC_ID_ADPCM_IMA_QT, .length_source = LENGTH_FROM_SIZE, .has_running_state = true},
};

static const enum AVCodecID stateless_codecs[] = {
    AV_CODEC_ID_PCM_U8,    AV_CODEC_ID_PCM_S8,        AV_CODEC_ID_PCM_S16LE, AV_CODEC_ID_PCM_S16BE,
    AV_CODEC_ID_PCM_S24LE, AV_CODEC_ID_PCM_S24BE,     AV_CODEC_ID_PCM_S32LE, AV_CODEC_ID_PCM_S32BE,
    AV_CODEC_ID_PCM_F32LE, AV_CODEC_ID_PCM_F32BE,     AV_CODEC_ID_PCM_F64LE, AV_CODEC_ID_PCM_F64BE,
    AV_CODEC_ID_PCM_ALAW,  AV_CODEC_ID_ADPCM_IMA_WAV, AV_CODEC_ID_PCM_MULAW, AV_CODEC_ID_ADPCM_MS};

const codec_profile *codec_profiles_find(enum AVCodecID id)
{
    static const codec_profile stateless_profile = {.length_source = LENGTH_FROM_SIZE};
    for (size_t index = 0; index < COUNT_OF(profiles); index++)
        if (profiles[index].id == id)
            return &profiles[index];
    for (size_t index = 0; index < COUNT_OF(stateless_codecs); index++)
        if (stateless_codecs[index] == id)
            return &stateless_profile;
    return nullptr;
}
