voltex_module(support
    SOURCES buffer.c error.c path_hint.c text.c
    POSIX directory_list_posix.c socket_posix.c
    WINDOWS directory_list_windows.c path_hint_windows.c)
