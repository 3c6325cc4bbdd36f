set(math_library $<$<BOOL:${UNIX}>:m>)

add_executable(voltex_first first.c)
target_link_libraries(voltex_first PRIVATE voltex_client_static ${math_library})

add_executable(voltex_demo demo.c sounds.c)
target_link_libraries(voltex_demo PRIVATE voltex_client_static ${math_library})

find_package(SDL2 2.0.18 CONFIG QUIET)
if(TARGET SDL2::SDL2 AND NOT CMAKE_CROSSCOMPILING AND NOT VOLTEX_SANITIZE)
    add_subdirectory(courtyard)
endif()
