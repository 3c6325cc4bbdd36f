#include "spatial/hrtf_table.h"

#include <math.h>

const hrtf_table *hrtf_table_check(const void *bytes, size_t size, error_info *error)
{
    const hrtf_table *table = bytes;
    bool is_valid = size == sizeof *table && table->magic == HRTF_TABLE_MAGIC;
    for (size_t cell = 0; is_valid && cell < HRTF_CELLS; cell++)
        is_valid = fabsf(table->delays[cell]) <= HRTF_TABLE_MAX_DELAY;
    if (is_valid)
        return table;
    set_error(error, ERROR_CODE_LOAD, "the HRTF table is corrupt or has an unsupported version");
    return nullptr;
}
