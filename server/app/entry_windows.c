#include "app/entry.h"
#include "base/memory.h"
#include "base/wide_windows.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

// NOLINTNEXTLINE(misc-use-internal-linkage): the C runtime calls it
int wmain(int argc, wchar_t **wide_argv);

// main() would get its arguments in the system's code page, which lacks most characters.
int wmain(int argc, wchar_t **wide_argv)
{
    char **argv = memory_allocate((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++)
        argv[i] = wide_to_utf8(wide_argv[i]);

    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // The console outlives the process, so its code page is restored on exit.
    UINT original_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    int exit_status = app_main(argc, argv);
    fflush(nullptr);
    SetConsoleOutputCP(original_code_page);

    for (int i = 0; i < argc; i++)
        free(argv[i]);
    free(argv);
    return exit_status;
}
