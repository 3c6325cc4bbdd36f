// The daemon's side of the protocol in decoder/core/wire.h. Sends a decoder process the file bytes
// that it requests, and validates every reply. The caller owns the struct, which owns its process.
// The functions block, and only the worker thread that initialised the struct calls them.
#ifndef VOLTEX_ASSETS_DECODER_CLIENT_H
#define VOLTEX_ASSETS_DECODER_CLIENT_H

#include "assets/encoded_data.h"
#include "assets/load_params.h"
#include "child/child.h"

// An encoded file and its format.
typedef struct audio_file {
    uint64_t serial; // unique to each load
    encoded_data data;
    pcm_data pcm; // the format; the planes are nullptr until a resident clip is decoded
    bool is_raw;  // the samples are uncompressed at `raw_offset`, and need no decoder
    uint64_t raw_offset;
} audio_file;

typedef struct decoder_client {
    child_process *process;
    uint32_t timeout_ms;
    const atomic_bool *cancel_flag; // may be nullptr
    uint8_t *scratch;
} decoder_client;

// Holds the process of an idle loader worker, for a stream decoder that has none. A process that
// has just probed a file has already loaded its codec, so the stream starts sooner there.
typedef _Atomic(child_process *) idle_process_slot;

void decoder_client_init(decoder_client *self, const loader_settings *settings);
void decoder_client_free(decoder_client *self);

// Exchanges the client's process with the one in `idle_slot`. Either may be stopped.
void decoder_client_swap_process(decoder_client *self, idle_process_slot *idle_slot);

// Opens `slot`, and fills in the format of `file` from its data.
[[nodiscard]] bool decoder_client_probe(decoder_client *self, uint32_t slot, audio_file *file,
                                        error_info *error);

// Opens `slot` for a `file` that has already been probed.
[[nodiscard]] bool decoder_client_open(decoder_client *self, uint32_t slot, const audio_file *file,
                                       error_info *error);

// Decodes `*frames` frames starting at `first_frame` into `planes`, and reduces `*frames` if the
// file ends earlier. A failure closes `slot`.
[[nodiscard]] bool decoder_client_read(decoder_client *self, uint32_t slot, const audio_file *file,
                                       uint32_t first_frame, void *const *planes, uint32_t *frames,
                                       error_info *error);
void decoder_client_close(decoder_client *self, uint32_t slot);

// Checks `frames` and the channel count and rate of `pcm` against the limits, then stores `frames`.
[[nodiscard]] bool audio_file_check_format(pcm_data *pcm, uint64_t frames, error_info *error);

#endif
