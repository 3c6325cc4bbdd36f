// Refills stream rings from one decoder process, and allocates that process's slots. The worker
// thread that creates the object owns it and makes every call. The functions block.
#ifndef VOLTEX_ASSETS_STREAM_DECODER_H
#define VOLTEX_ASSETS_STREAM_DECODER_H

#include "assets/decoder_client.h"
#include "base/stream_ring.h"

// A handle to a ring's open file in the decoder process. All zeros is the null handle.
typedef struct decoder_slot {
    uint64_t generation; // the handle is stale once child_get_generation() differs from this
    uint32_t index;
} decoder_slot;

typedef struct stream_decoder stream_decoder;

stream_decoder *stream_decoder_create(const loader_settings *settings, idle_process_slot *idle_slot,
                                      const atomic_bool *cancel_flag);
void stream_decoder_destroy(stream_decoder *self);

// Adds at most `max_frames` frames to `ring`, and opens `slot` first if necessary.
[[nodiscard]] bool stream_decoder_refill(stream_decoder *self, decoder_slot *slot,
                                         const audio_file *file, stream_ring *ring,
                                         uint32_t max_frames, error_info *error);
void stream_decoder_close_slot(stream_decoder *self, decoder_slot *slot);

bool stream_decoder_has_process(const stream_decoder *self);
void stream_decoder_stop_process(stream_decoder *self);

#endif
