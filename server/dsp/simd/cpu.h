// CPU feature detection, implemented once per architecture. Any thread may call it.
#ifndef VOLTEX_DSP_SIMD_CPU_H
#define VOLTEX_DSP_SIMD_CPU_H

#include "dsp/kernels.h"

// The kernel sets of this build, slowest first, terminated by nullptr.
extern const kernels *const cpu_kernel_sets[];

// Returns how many leading entries of cpu_kernel_sets the CPU supports: at least 1.
size_t cpu_count_supported_sets(void);

#endif
