// Builds impulse responses for the output's rate and speakers. The caller allocates and zeroes each
// result. The functions that return bool are slow and allocate, so the mixer thread must not call
// them; they return false if out of memory.
#ifndef VOLTEX_EFFECTS_IMPULSE_RESPONSE_H
#define VOLTEX_EFFECTS_IMPULSE_RESPONSE_H

#include "base/speaker.h"
#include "effects/effect.h"

static inline float *impulse_response_get_plane(const impulse_response *self, uint32_t channel)
{
    return self->samples + (size_t)channel * self->frames;
}

speaker effect_format_get_speaker(const effect_format *format, uint32_t channel);

// Returns the length of `clip` after conversion to `rate`.
uint64_t impulse_response_count_clip_frames(const pcm_data *clip, uint32_t rate);
[[nodiscard]] bool impulse_response_convert_clip(const impulse_response *out, const pcm_data *clip,
                                                 const effect_format *format);

// Convolves `first` with `second`. `out->frames` must be the sum of their lengths minus 1.
[[nodiscard]] bool impulse_response_cascade(const impulse_response *out,
                                            const impulse_response *first,
                                            const impulse_response *second, const kernels *simd);

#endif
