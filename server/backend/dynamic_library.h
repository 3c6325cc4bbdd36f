// A shared library that is loaded on first use and never unloaded. The caller owns the descriptor,
// which is normally static. Any thread may call.
#ifndef VOLTEX_BACKEND_DYNAMIC_LIBRARY_H
#define VOLTEX_BACKEND_DYNAMIC_LIBRARY_H

#include "protocol/support/error.h"

#include <stddef.h>

// X-macro callbacks for a list of functions. The first declares a function pointer. The second
// initialises a dynamic_symbol for that pointer in a struct named `functions`.
// NOLINTBEGIN(bugprone-macro-parentheses): these are parts of declarations
#define DYNAMIC_FUNCTION_MEMBER(result, name, parameters) result(*name) parameters;
#define DYNAMIC_SYMBOL_ENTRY(result, name, parameters) {#name, (void **)&functions.name},
// NOLINTEND(bugprone-macro-parentheses)

typedef struct dynamic_symbol {
    const char *name;
    void **pointer;
} dynamic_symbol;

typedef struct dynamic_library {
    const char *requirement; // an error prefix, such as "the openal back end needs OpenAL Soft"
    const char *file_name;
    const dynamic_symbol *symbols;
    size_t symbol_count;
    bool is_loaded;
} dynamic_library;

[[nodiscard]] bool dynamic_library_load(dynamic_library *self, error_info *error);

#endif
