#include "backend/openal_library.h"

#include "base/memory.h"

const openal_library *openal_library_get(error_info *error)
{
    static openal_library functions;
    static const dynamic_symbol symbols[] = {OPENAL_FUNCTIONS(DYNAMIC_SYMBOL_ENTRY)};
    static dynamic_library library = {.requirement = "the openal back end needs OpenAL Soft",
                                      .file_name = OPENAL_FILE,
                                      .symbols = symbols,
                                      .symbol_count = COUNT_OF(symbols)};
    return dynamic_library_load(&library, error) ? &functions : nullptr;
}
