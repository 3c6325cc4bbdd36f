// The identification header of Opus (RFC 7845, section 5.1), which every container stores.
#ifndef VOLTEX_ASSETS_DECODER_PARSERS_OPUS_HEADER_H
#define VOLTEX_ASSETS_DECODER_PARSERS_OPUS_HEADER_H

constexpr int OPUS_RATE = 48000;
// The standard's pre-roll of 80 ms leaves a measurable error after a seek; 600 ms leaves none.
constexpr int OPUS_PREROLL_FRAMES = OPUS_RATE * 6 / 10;

// Byte offsets. The last three fields are absent in mapping family 0.
constexpr int OPUS_HEADER_VERSION = 8;
constexpr int OPUS_HEADER_CHANNELS = 9;
constexpr int OPUS_HEADER_PRE_SKIP = 10;
constexpr int OPUS_HEADER_GAIN = 16;
constexpr int OPUS_HEADER_FAMILY = 18;
constexpr int OPUS_HEADER_STREAM_COUNT = 19;
constexpr int OPUS_HEADER_COUPLED_COUNT = 20;
constexpr int OPUS_HEADER_MAPPING = 21;

#endif
