voltex_module(app
    SOURCES config.c daemon.c device_list.c input_guard.c main.c options.c realtime_host.c render.c
            render_writer.c startup_error.c
    POSIX config_posix.c service_posix.c
    WINDOWS config_windows.c service_manage_windows.c service_windows.c
    PRIVATE voltex_ipc voltex_backend voltex_json)

if(WIN32)
    add_executable(voltexaudiod entry_windows.c)
    target_link_options(voltexaudiod PRIVATE -municode)
else()
    add_executable(voltexaudiod entry_posix.c)
endif()
target_link_libraries(voltexaudiod PRIVATE voltex_app voltex_base)
