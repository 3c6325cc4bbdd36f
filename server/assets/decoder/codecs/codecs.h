// The codecs that are linked into voltexdecode. Each is a constant table; core/codec.h gives the
// rules for its functions.
#ifndef VOLTEX_ASSETS_DECODER_CODECS_CODECS_H
#define VOLTEX_ASSETS_DECODER_CODECS_CODECS_H

#include "assets/decoder/core/codec.h"

extern const codec codec_flac;
extern const codec codec_mp3;
extern const codec codec_ogg;
extern const codec codec_opus;
extern const codec codec_sndfile;
extern const codec codec_vorbis;

#endif
