// Parameter types and constants of the effect kernels in kernels.h. The caller owns all memory.
#ifndef VOLTEX_DSP_EFFECT_KERNELS_H
#define VOLTEX_DSP_EFFECT_KERNELS_H

#include <stddef.h>

constexpr int TILE_POINTS = 16; // complex numbers, with real and imaginary parts interleaved
constexpr int TILE_FLOATS = 2 * TILE_POINTS;
constexpr int SIMD_BLOCK_FRAMES = 16;

// State-space form of a filter with two states, for one block of SIMD_BLOCK_FRAMES frames.
typedef struct block_filter {
    // SIMD_BLOCK_FRAMES zeros, followed by the start of the impulse response.
    float impulse[2 * SIMD_BLOCK_FRAMES];
    float state_to_output[2][SIMD_BLOCK_FRAMES]; // contribution of each state to each output
    float input_to_state[2][SIMD_BLOCK_FRAMES];  // contribution of each input to each state
    // State transition matrix minus the identity, which preserves precision at low frequencies.
    float state_delta[2][2];
} block_filter;

// Rounds up.
static inline size_t count_simd_blocks(size_t frames)
{
    return (frames + SIMD_BLOCK_FRAMES - 1) / SIMD_BLOCK_FRAMES;
}

#endif
