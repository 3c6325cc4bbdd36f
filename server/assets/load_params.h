// The parameters of the loader and of one load. These are plain values, which the loader copies.
#ifndef VOLTEX_ASSETS_LOAD_PARAMS_H
#define VOLTEX_ASSETS_LOAD_PARAMS_H

#include "base/credentials.h"
#include "base/pcm.h"
#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

// With LOAD_STREAM_BY_LENGTH, a clip is streamed if its duration or decoded size exceeds a limit.
constexpr int LOAD_MAX_RESIDENT_SECONDS = 20;
constexpr int LOAD_MAX_RESIDENT_BYTES = 16 << 20;

typedef enum load_streaming {
    LOAD_STREAM_BY_LENGTH,
    LOAD_STREAM_YES,
    LOAD_STREAM_NO,
} load_streaming;

typedef struct load_source {
    const char *path; // opened with the rights of `credentials`; nullptr to load `bytes`
    const char *name; // for error messages; defaults to `path`, or else to "the data"
    peer_credentials *credentials;
    byte_buffer bytes; // the load takes ownership

    // The format of data with no header: interleaved little-endian samples in WAV channel order.
    bool is_raw;
    pcm_format raw_format;
    uint32_t raw_rate;
    uint32_t raw_channels;

    load_streaming streaming;
    uint32_t output_rate; // if not 0, a float clip with another rate gets a 16-bit copy
    // The maximum size of the planes, or of a streamed clip's encoded data; 0 for no limit. A
    // larger clip fails with ERROR_CODE_LIMIT.
    uint64_t max_bytes;
} load_source;

// Reports the result of a load, once, and never from within loader_start(). On success the callee
// takes ownership of the planes of `pcm`; on failure `pcm` is nullptr. A streamed clip has no
// planes: see load_job_take_stream().
typedef void (*load_callback)(void *user, pcm_data *pcm, const error_info *error);

typedef struct loader_settings {
    const char *program;      // the decoder's path; nullptr for voltexdecode beside this executable
    uint32_t timeout_ms;      // a decoder is killed if one request takes longer
    uint32_t idle_timeout_ms; // a decoder is stopped after this time without a request
} loader_settings;

#endif
