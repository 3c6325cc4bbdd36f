// The interface that wraps each decoding library. The caller owns the state. Only the decoder
// process's one thread calls the functions.
#ifndef VOLTEX_ASSETS_DECODER_CORE_CODEC_H
#define VOLTEX_ASSETS_DECODER_CORE_CODEC_H

#include "assets/decoder/core/block.h"
#include "assets/decoder/core/input.h"
#include "assets/decoder/core/wire.h"
#include "base/speaker.h"
#include "protocol/support/error.h"

typedef struct codec {
    size_t state_size; // the caller allocates and zeroes the state

    // Fills in `info`, whose speakers are initially unknown. info->frames must be exact if
    // `needs_length`, and is otherwise unused. The caller calls `close` even if this fails.
    bool (*open)(void *state, input source, bool needs_length, wire_info *info, error_info *error);

    // Decodes the next block. Frames that no block covers were lost to damage, and play as silence.
    bool (*decode)(void *state, sample_block *block, error_info *error);

    // Seeks to `frame` or earlier. From `frame` onwards, the samples equal those of a decode from
    // the start.
    bool (*seek)(void *state, int64_t frame, error_info *error);
    void (*close)(void *state);
} codec;

// The name under which the FFmpeg module exports its codec.
constexpr char CODEC_FFMPEG_SYMBOL[] = "codec_ffmpeg";

static inline bool codec_set_corrupt_error(error_info *error, const char *format_name,
                                           const char *detail)
{
    return set_error(error, ERROR_CODE_LOAD, "the %s data is damaged (%s)", format_name, detail);
}

// Fails if `damaged_count` is more than 1 and more than half of `total_count`. Less damage plays as
// silence.
static inline bool codec_check_damage(error_info *error, const char *format_name,
                                      int64_t damaged_count, int64_t total_count)
{
    return damaged_count <= 1 || total_count <= 0 || damaged_count <= total_count / 2 ||
           set_error(error, ERROR_CODE_LOAD,
                     "the %s data is damaged (%d%% is corrupt; the limit is 50%%)", format_name,
                     (int)((100 * damaged_count + total_count - 1) / total_count));
}

static inline bool codec_set_format_change_error(error_info *error)
{
    return set_error(error, ERROR_CODE_LOAD,
                     "the sample rate, channel count or bit depth changes within the file");
}

#endif
