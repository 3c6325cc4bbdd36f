// The FFT for fast convolution. Complex point n holds samples n and n + points of a real signal.
// The product of two spectra is the spectrum of their convolution, scaled by `points`.
//
// SIMD passes split the transform into tiles of TILE_POINTS, which kissfft completes. Each pass can
// process a range of tiles, so a long transform can be distributed over many blocks. The order of
// the bins is unspecified. The caller owns a plan, which is immutable after initialisation and may
// be used by any thread.
#ifndef VOLTEX_DSP_TILED_FFT_H
#define VOLTEX_DSP_TILED_FFT_H

#include "dsp/kernels.h"

typedef struct tiled_fft {
    const kernels *simd;
    uint32_t tile_count;
    uint32_t pass_count;
    float *roots; // one per node of a binary tree whose root has index 1
    float *twiddles;
    struct kiss_fft_state *forward;
    struct kiss_fft_state *inverse;
} tiled_fft;

// `tile_count` must be a power of two. Returns false if out of memory; the plan must be released in
// either case.
[[nodiscard]] bool tiled_fft_init(tiled_fft *plan, const kernels *simd, uint32_t tile_count);
void tiled_fft_release(tiled_fft *plan);
size_t tiled_fft_compute_bytes(uint32_t tile_count);

// A forward transform runs each pass in order over all tiles, and then transforms each tile. An
// inverse transform does the tiles first, and then the passes in order. A pass call processes the
// tiles [first, end).
void tiled_fft_forward_pass(const tiled_fft *plan, float *data, uint32_t pass, uint32_t first,
                            uint32_t end);
void tiled_fft_forward_tile(const tiled_fft *plan, const float *tile, float *out);
void tiled_fft_inverse_tile(const tiled_fft *plan, const float *tile, float *out);
void tiled_fft_inverse_pass(const tiled_fft *plan, float *data, uint32_t pass, uint32_t first,
                            uint32_t end);

#endif
