voltex_module(ipc
    SOURCES codec_binary.c codec_json.c ipc_server.c protocol_output.c protocol_session.c
    POSIX acceptor_posix.c address_lock_posix.c
    WINDOWS acceptor_windows.c address_lock_windows.c
    PUBLIC voltex_control
    PRIVATE voltex_json)
