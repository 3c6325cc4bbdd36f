#include "base/name_compare_posix.h"

#include "protocol/support/path_hint.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// Returns nullptr if `name` is not UTF-8.
static char *map_name(const char *name, unsigned options)
{
    utf8proc_uint8_t *mapped = nullptr;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped, UTF8PROC_NULLTERM | options);
    return (char *)mapped;
}

static bool are_equal_when_mapped(const char *first, const char *second, unsigned options)
{
    char *first_mapped = map_name(first, options);
    char *second_mapped = map_name(second, options);
    bool is_equal = first_mapped && second_mapped && strcmp(first_mapped, second_mapped) == 0;
    free(first_mapped);
    free(second_mapped);
    return is_equal;
}

unsigned name_compare_spellings(const void *, const char *requested, const char *existing)
{
    if (!are_equal_when_mapped(requested, existing, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE))
        return 0;
    if (are_equal_when_mapped(requested, existing, UTF8PROC_DECOMPOSE))
        return PATH_DIFFERS_IN_NORMALIZATION;
    if (are_equal_when_mapped(requested, existing, UTF8PROC_CASEFOLD))
        return PATH_DIFFERS_IN_CASE;
    return PATH_DIFFERS_IN_CASE | PATH_DIFFERS_IN_NORMALIZATION;
}
