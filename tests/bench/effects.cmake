add_executable(bench_effects effects.c)
target_link_libraries(bench_effects PRIVATE bench_scene voltex_effects)

find_library(ZITA_CONVOLVER zita-convolver)
if(ZITA_CONVOLVER AND NOT CMAKE_CROSSCOMPILING)
    enable_language(CXX)
    add_executable(bench_zita zita.cpp)
    # The project's warnings include some that apply only to C.
    set_target_properties(bench_zita PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra")
    target_link_libraries(bench_zita PRIVATE bench_scene ${ZITA_CONVOLVER})
endif()
