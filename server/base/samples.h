// Converts untrusted samples into a form that is safe to mix, in the caller's memory. Any thread
// may call.
#ifndef VOLTEX_BASE_SAMPLES_H
#define VOLTEX_BASE_SAMPLES_H

#include "base/pcm.h"

// Replaces NaN, infinity and denormals with 0, and clamps other magnitudes to PCM_MAX_LEVEL.
void samples_sanitise(float *samples, size_t count);

// Copies and sanitises `frames` little-endian frames from `interleaved`, which may be unaligned, to
// `planes` starting at `first_frame`.
void samples_deinterleave(void *const *planes, size_t first_frame, const void *interleaved,
                          size_t frames, uint32_t channels, pcm_format format);

// Fills `speakers` with the default WAV positions for 1 to 8 `channels`.
void samples_get_default_speakers(uint8_t *speakers, uint32_t channels);

#endif
