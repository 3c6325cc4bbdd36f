#include "dsp/simd/cpu.h"

#include <stdio.h>
#include <string.h>

const kernels *kernels_get_available(size_t index)
{
    return index < cpu_count_supported_sets() ? cpu_kernel_sets[index] : nullptr;
}

const kernels *kernels_select(const char *max_set_name, error_info *error)
{
    size_t best_index = cpu_count_supported_sets() - 1;
    if (!max_set_name || !*max_set_name)
        return cpu_kernel_sets[best_index];

    char names[64] = "";
    for (size_t index = 0; cpu_kernel_sets[index]; index++) {
        const char *name = cpu_kernel_sets[index]->name;
        if (strcmp(name, max_set_name) == 0)
            return cpu_kernel_sets[index < best_index ? index : best_index];
        size_t length = strlen(names);
        snprintf(names + length, sizeof names - length, "%s%s", index ? ", " : "", name);
    }
    set_error(error, ERROR_CODE_PARAMS, "the instruction set \"%s\" is not one of %s", max_set_name,
              names);
    return nullptr;
}
