// The gain of the buses that a send or a side-chain bypasses. Applying it on that route makes each
// bus's gain apply exactly once to every signal that originates under that bus. Mixer thread only.
#ifndef VOLTEX_ENGINE_BUS_ROUTE_GAIN_H
#define VOLTEX_ENGINE_BUS_ROUTE_GAIN_H

#include "engine/bus/bus.h"

// A gain over the current block. The envelope is in the mixer's scratch memory, so only one
// route_gain is valid at a time.
typedef struct route_gain {
    float factor;
    float *envelope; // an additional gain for each frame, or nullptr if the gain is constant
} route_gain;

constexpr route_gain ROUTE_GAIN_UNITY = {.factor = 1};

void route_gain_multiply(route_gain *self, mixer_context *mixer, const fader *gain);

// Returns the product of the volumes of the ancestors of `from` that do not also contain `to`, and
// of the solo gain if `from` is a voice bus.
route_gain route_gain_compute_bypassed(mixer_context *mixer, const mixer_bus *from,
                                       const mixer_bus *to, route_gain_history *history);

// Adds `source`, multiplied by `self` and `gain`, to `destination`.
void route_gain_mix(route_gain self, mixer_context *mixer, const block_buffer *source,
                    const fader *gain, block_buffer *destination);

// Returns the planes of `source` multiplied by `self`. They are valid until the next call of a
// function in this module.
const float *const *route_gain_scale(route_gain self, mixer_context *mixer,
                                     const block_buffer *source);

#endif
