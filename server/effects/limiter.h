// A look-ahead limiter. No output sample exceeds the ceiling, and a signal below the ceiling is
// only delayed. The control thread creates and destroys a limiter, and the mixer thread calls the
// other functions.
#ifndef VOLTEX_EFFECTS_LIMITER_H
#define VOLTEX_EFFECTS_LIMITER_H

#include "dsp/kernels.h"

typedef struct limiter limiter;

// The `aux_channels` follow the `channels` in each block. They get the same delay and gain, but do
// not affect that gain and may exceed the ceiling.
limiter *limiter_create(const kernels *simd, uint32_t rate, uint32_t channels,
                        uint32_t aux_channels, uint32_t max_frames);
void limiter_destroy(limiter *self);

void limiter_configure(limiter *self, float ceiling_db, float release_ms);
uint32_t limiter_get_delay_frames(const limiter *self);

// Returns the envelope's gain, which the applied gain follows within the look-ahead time.
float limiter_get_gain(const limiter *self);

// Clears the delay lines and resets the gain to 1.
void limiter_reset(limiter *self);

// Processes `planes` in place. All channels get the same gain, which preserves the stereo image.
// The plane of a silent auxiliary channel may be nullptr.
void limiter_process(limiter *self, float *const *planes, uint32_t frames);

#endif
