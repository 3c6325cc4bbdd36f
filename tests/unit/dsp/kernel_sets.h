// Support for tests that are parametrised by instruction set.
#ifndef VOLTEX_TESTS_UNIT_DSP_KERNEL_SETS_H
#define VOLTEX_TESTS_UNIT_DSP_KERNEL_SETS_H

#include "dsp/kernels.h"

// Returns the number of kernel sets that the CPU supports.
static inline int count_kernel_sets(void)
{
    int count = 0;
    while (kernels_get_available(count))
        count++;
    return count;
}

#endif
