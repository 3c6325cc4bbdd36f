# The programs that scripts/bench runs. Each prints one JSON object.

add_library(bench_scene STATIC bench_scene.c)
target_link_libraries(bench_scene PUBLIC voltex_base PkgConfig::uv)

add_executable(bench_voices voices.c)
target_link_libraries(bench_voices PRIVATE bench_scene voltex_ipc voltex_json)

add_executable(bench_update update.c)
target_link_libraries(bench_update PRIVATE bench_scene voltex_client)

if(NOT WIN32)
    add_executable(bench_spatial spatial.c)
    target_link_libraries(bench_spatial PRIVATE voltex_spatial)

    voltex_dependency(openal openal)
    add_executable(bench_openal openal.c)
    target_link_libraries(bench_openal PRIVATE bench_scene PkgConfig::openal)
endif()

add_executable(bench_load load.c)
target_link_libraries(bench_load PRIVATE voltex_assets PkgConfig::sndfile)
include(effects.cmake)
