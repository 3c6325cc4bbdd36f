// The kernel table. This file is compiled once per instruction set, selected by KERNEL_SET and
// LANES_HEADER.
#include "dsp/kernels.h"
#include "dsp/simd/lanes.h"

#include "dsp/simd/block_filter.inl"
#include "dsp/simd/decibels.inl"
#include "dsp/simd/fir.inl"
#include "dsp/simd/level.inl"
#include "dsp/simd/mix.inl"
#include "dsp/simd/resample.inl"
#include "dsp/simd/spectral.inl"
#include "dsp/simd/two_pole.inl"
#include "dsp/simd/upsample.inl"

#define PASTE_TABLE_NAME(set) kernels_##set
#define TABLE_NAME(set) PASTE_TABLE_NAME(set)
#define STRINGIFY(set) #set
#define SET_NAME(set) STRINGIFY(set)

// NOLINTNEXTLINE(misc-use-internal-linkage): declared in cpu_x86.c or cpu_arm.c
const kernels TABLE_NAME(KERNEL_SET) = {
    .name = SET_NAME(KERNEL_SET),
    .mix_f32 = mix_f32,
    .mix_s16 = mix_s16,
    .mix_with_prefetch = mix_with_prefetch,
    .apply_gain = apply_gain,
    .measure_energy = measure_energy,

    .apply_butterflies = apply_butterflies,
    .apply_twiddles = apply_twiddles,
    .sum_products = sum_products,
    .apply_block_filter = apply_block_filter,
    .convert_to_decibels = convert_to_decibels,
    .convert_from_decibels = convert_from_decibels,
    .measure_peak = measure_peak,
    .quantize = quantize,
    .quantize_to_peak = quantize_to_peak,
    .upsample_2x = upsample_2x,
    .resample = resample,
    .resample_mix = resample_mix,
    .apply_two_pole = apply_two_pole,
    .fir_pack = fir_pack,
    .fir_mix = fir_mix,
    .fir_design = fir_design,
};
