// The data is a polynomial modulo x^points - i. A pass splits each modulus x^2n - r^2 into x^n - r
// and x^n + r. The last pass multiplies each tile by twiddle factors, so that its modulus becomes
// x^TILE_POINTS - 1, that of a DFT.
#include "dsp/tiled_fft.h"

#include "base/memory.h"

#include <kiss_fft.h>
#include <math.h>
#include <stdlib.h>

// Returns the angle of the constant term in the modulus of tree node `node`.
static double compute_node_angle(uint32_t node)
{
    return node == 1 ? M_PI / 2 : compute_node_angle(node / 2) / 2 + (node % 2 ? M_PI : 0);
}

static void set_twiddle(float *point, double angle)
{
    point[0] = (float)cos(angle);
    point[1] = (float)sin(angle);
}

size_t tiled_fft_compute_bytes(uint32_t tile_count)
{
    return (size_t)tile_count * (TILE_FLOATS + 2) * sizeof(float);
}

bool tiled_fft_init(tiled_fft *plan, const kernels *simd, uint32_t tile_count)
{
    *plan = (tiled_fft){.simd = simd, .tile_count = tile_count, .pass_count = 1};
    for (uint32_t span = tile_count; span > 1; span /= 2)
        plan->pass_count++;
    plan->twiddles = memory_allocate_aligned(tiled_fft_compute_bytes(tile_count), 1);
    plan->roots = plan->twiddles + (size_t)tile_count * TILE_FLOATS;
    for (uint32_t node = 1; node < tile_count; node++)
        set_twiddle(plan->roots + 2 * node, compute_node_angle(node) / 2);
    for (uint32_t tile = 0; tile < tile_count; tile++) {
        double step = compute_node_angle(tile_count + tile) / TILE_POINTS;
        for (uint32_t point = 0; point < TILE_POINTS; point++)
            set_twiddle(plan->twiddles + tile * TILE_FLOATS + 2 * point, step * point);
    }
    plan->forward = kiss_fft_alloc(TILE_POINTS, false, nullptr, nullptr);
    plan->inverse = kiss_fft_alloc(TILE_POINTS, true, nullptr, nullptr);
    return plan->forward && plan->inverse;
}

void tiled_fft_release(tiled_fft *plan)
{
    memory_free_aligned(plan->twiddles);
    kiss_fft_free(plan->forward);
    kiss_fft_free(plan->inverse);
}

static void run_pass(const tiled_fft *plan, float *data, uint32_t pass, uint32_t first,
                     uint32_t end, bool is_inverse)
{
    if (pass + 1 == plan->pass_count)
        plan->simd->apply_twiddles(data + first * TILE_FLOATS, plan->twiddles + first * TILE_FLOATS,
                                   end - first, is_inverse);
    else
        plan->simd->apply_butterflies(data, plan->roots + (2U << pass),
                                      plan->tile_count >> (pass + 1), first / 2, end / 2,
                                      is_inverse);
}

void tiled_fft_forward_pass(const tiled_fft *plan, float *data, uint32_t pass, uint32_t first,
                            uint32_t end)
{
    run_pass(plan, data, pass, first, end, false);
}

void tiled_fft_inverse_pass(const tiled_fft *plan, float *data, uint32_t pass, uint32_t first,
                            uint32_t end)
{
    run_pass(plan, data, plan->pass_count - 1 - pass, first, end, true);
}

void tiled_fft_forward_tile(const tiled_fft *plan, const float *tile, float *out)
{
    kiss_fft(plan->forward, (const kiss_fft_cpx *)tile, (kiss_fft_cpx *)out);
}

void tiled_fft_inverse_tile(const tiled_fft *plan, const float *tile, float *out)
{
    kiss_fft(plan->inverse, (const kiss_fft_cpx *)tile, (kiss_fft_cpx *)out);
}
