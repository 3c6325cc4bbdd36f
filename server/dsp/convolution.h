// FFT convolution of fixed-size blocks with a long kernel, with zero latency and the same cost in
// every block. The caller owns a convolution, and may create or destroy it on any thread.
// Processing and resetting do not allocate, so the mixer thread may call them.
#ifndef VOLTEX_DSP_CONVOLUTION_H
#define VOLTEX_DSP_CONVOLUTION_H

#include "dsp/kernels.h"

typedef struct convolution convolution;

typedef struct convolution_shape {
    uint32_t block_frames;
    uint32_t kernel_frames;
    uint32_t input_count; // 1 (shared by all outputs) or `output_count`
    uint32_t output_count;
} convolution_shape;

// Returns the memory that convolution_create() would allocate for `shape`.
size_t convolution_compute_bytes(convolution_shape shape);

// `kernel` is planar, with `kernel_frames` samples per output. Returns nullptr if out of memory.
[[nodiscard]] convolution *convolution_create(const kernels *simd, convolution_shape shape,
                                              const float *kernel);
void convolution_destroy(convolution *self);

// Clears the input history and the pending output.
void convolution_reset(convolution *self);

// `in` and `out` are planar, with `block_frames` samples per channel.
void convolution_process(convolution *self, const float *in, float *out);

#endif
