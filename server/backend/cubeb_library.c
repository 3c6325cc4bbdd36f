#include "backend/cubeb_library.h"

#include "base/memory.h"

static cubeb_library functions;
const cubeb_library *const libcubeb = &functions;

// Checks each signature against cubeb.h: comparing pointers to functions of different types is a
// compile error.
#define MATCH_HEADER(result, name, parameters)                                                     \
    static_assert(sizeof(functions.name == (name)), #name);
CUBEB_FUNCTIONS(MATCH_HEADER)

bool cubeb_library_load(error_info *error)
{
    static const dynamic_symbol symbols[] = {CUBEB_FUNCTIONS(DYNAMIC_SYMBOL_ENTRY)};
    static dynamic_library library = {.requirement = "the cubeb back end needs cubeb",
                                      .file_name = CUBEB_FILE,
                                      .symbols = symbols,
                                      .symbol_count = COUNT_OF(symbols)};
    return dynamic_library_load(&library, error);
}
