#include "protocol/support/path_hint_windows.h"

#include "protocol/support/path_hint.h"

#include <windows.h>

enum {
    MAX_DECOMPOSED_LENGTH = 4 * MAX_PATH
};

// MAP_COMPOSITE gives normalisation form D. `decomposed` holds MAX_DECOMPOSED_LENGTH characters.
static bool decompose_name(const char *name, wchar_t *wide, wchar_t *decomposed)
{
    return MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, MAX_PATH) &&
           FoldStringW(MAP_COMPOSITE, wide, -1, decomposed, MAX_DECOMPOSED_LENGTH);
}

static bool are_equal_ignoring_case(const wchar_t *first, const wchar_t *second)
{
    return CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
}

unsigned voltex__path_hint_compare_windows_names(const void *user_data, const char *requested,
                                                 const char *existing)
{
    (void)user_data;
    wchar_t wide[2][MAX_PATH];
    wchar_t decomposed[2][MAX_DECOMPOSED_LENGTH];
    if (!decompose_name(requested, wide[0], decomposed[0]) ||
        !decompose_name(existing, wide[1], decomposed[1]) ||
        !are_equal_ignoring_case(decomposed[0], decomposed[1]))
        return 0;
    // Letter case matters only in a directory that is marked as case-sensitive.
    return are_equal_ignoring_case(wide[0], wide[1]) ? PATH_DIFFERS_IN_CASE
                                                     : PATH_DIFFERS_IN_NORMALIZATION;
}
