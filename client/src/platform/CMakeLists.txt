voltex_module(client_platform
    POSIX file_hint_posix.c file_posix.c os_posix.c pipe_posix.c process_posix.c spawn_posix.c
    WINDOWS file_windows.c os_windows.c pipe_owner_windows.c pipe_windows.c process_windows.c
    PUBLIC voltex_protocol
    PRIVATE ${system_libraries})
target_include_directories(voltex_client_platform PUBLIC .. ../../include)
