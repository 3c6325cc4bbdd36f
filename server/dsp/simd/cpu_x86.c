#include "dsp/simd/cpu.h"

#include <xmmintrin.h>

extern const kernels kernels_sse2, kernels_avx2, kernels_avx512;

const kernels *const cpu_kernel_sets[] = {&kernels_sse2, &kernels_avx2, &kernels_avx512, nullptr};

size_t cpu_count_supported_sets(void)
{
    bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                    __builtin_cpu_supports("bmi2");
    bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512vnni");
    if (!has_avx2)
        return 1;
    return has_avx512 ? 3 : 2;
}

static constexpr int FLUSH_TO_ZERO = 0x8000;
static constexpr int DENORMALS_ARE_ZERO = 0x0040;

uint64_t denormals_flush(void)
{
    unsigned mode = _mm_getcsr();
    _mm_setcsr(mode | FLUSH_TO_ZERO | DENORMALS_ARE_ZERO);
    return mode;
}

void denormals_restore(uint64_t mode)
{
    _mm_setcsr((unsigned)mode);
}
