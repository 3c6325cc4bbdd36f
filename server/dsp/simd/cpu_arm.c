#include "dsp/simd/cpu.h"

extern const kernels kernels_neon;

const kernels *const cpu_kernel_sets[] = {&kernels_neon, nullptr};

size_t cpu_count_supported_sets(void)
{
    return 1;
}

static constexpr int FLUSH_TO_ZERO = 1 << 24;

uint64_t denormals_flush(void)
{
    uint64_t mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    denormals_restore(mode | FLUSH_TO_ZERO);
    return mode;
}

void denormals_restore(uint64_t mode)
{
    __asm__ volatile("msr fpcr, %0" : : "r"(mode));
}
