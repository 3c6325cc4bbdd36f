// A tap group is 256 bits wide, so AVX2 and AVX-512 share this implementation.
#include <immintrin.h>

typedef int32_t dot_sums __attribute__((vector_size(32)));

INLINE dot_sums dot_multiply_group(const int16_t *a, const int16_t *b)
{
    return (dot_sums)_mm256_madd_epi16(_mm256_loadu_si256((const void *)a),
                                       _mm256_loadu_si256((const void *)b));
}
