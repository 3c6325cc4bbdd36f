voltex_dependency(curses ncursesw)

if(WIN32)
    set(platform_sources connection/discovery_windows.c entry_windows.c)
else()
    set(platform_sources connection/discovery_posix.c entry_posix.c)
endif()
# Each directory uses only those that are listed above it.
add_executable(voltexctl
    support/allocator.c support/interrupt.c support/value.c
    input/fields.c input/script.c
    output/method_help.c output/print.c
    connection/channel.c connection/daemon_list.c connection/private_daemon.c connection/scenes.c
    core/connect.c core/context.c core/loader.c core/scene_follower.c
    top/draw.c top/state.c
    commands/play.c commands/record.c commands/requests.c commands/run.c commands/top.c
    commands/watch.c
    main.c ${platform_sources})
target_link_libraries(voltexctl PRIVATE voltex_base voltex_json voltex_client_static voltex_client_platform PkgConfig::uv
                                        PkgConfig::curses m)
target_compile_definitions(voltexctl PRIVATE NCURSES_WIDECHAR=1)
target_link_options(voltexctl PRIVATE $<$<BOOL:${WIN32}>:-municode>)
