#include "ctl/main.h"
#include "ctl/support/allocator.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static UINT original_code_page;

// NOLINTNEXTLINE(misc-use-internal-linkage): the C runtime calls it
int wmain(int count, wchar_t **wide_arguments);

static void restore_console(void)
{
    fflush(nullptr);
    SetConsoleOutputCP(original_code_page);
}

int wmain(int count, wchar_t **wide_arguments)
{
    char **arguments = allocator_calloc(((size_t)count + 1) * sizeof *arguments);
    for (int i = 0; i < count; i++) {
        int size =
            WideCharToMultiByte(CP_UTF8, 0, wide_arguments[i], -1, nullptr, 0, nullptr, nullptr);
        arguments[i] = allocator_calloc((size_t)size);
        WideCharToMultiByte(CP_UTF8, 0, wide_arguments[i], -1, arguments[i], size, nullptr,
                            nullptr);
    }
    _setmode(_fileno(stdin), _O_BINARY);
    // Some shells set TERM to a Unix terminal, for which curses has no terminfo entry on Windows.
    _putenv("TERM=#win32con");
    original_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    exit(ctl_main(count, arguments));
}
