# The guard replaces the allocator, as the sanitizers do, and forwards to glibc's internal
# functions.
if(VOLTEX_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

add_executable(guarded_daemon guard.c ${PROJECT_SOURCE_DIR}/server/app/entry_posix.c)
target_link_libraries(guarded_daemon PRIVATE voltex_app voltex_engine ${CMAKE_DL_LIBS})
target_link_options(guarded_daemon PRIVATE -Wl,--wrap=engine_render)

voltex_python_tests(realtime)

# Every feature has render tests, so running them again with the guard covers the whole mixer.
add_test(NAME realtime.every_render
         COMMAND ${VOLTEX_PYTHON} -B -m pytest -q -p no:cacheprovider ${PROJECT_SOURCE_DIR}/tests/render)
set_tests_properties(realtime.every_render PROPERTIES LABELS realtime TIMEOUT 900
    ENVIRONMENT "VOLTEX_BUILD=${PROJECT_BINARY_DIR};VOLTEX_DAEMON=$<TARGET_FILE:guarded_daemon>")
