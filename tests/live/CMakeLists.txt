voltex_test_program(play_on_the_right play_on_the_right.c)
target_link_libraries(play_on_the_right PRIVATE voltex_client_static)

if(NOT WIN32)
    voltex_python_tests(live)
    set_tests_properties(live.cubeb live.openal PROPERTIES RUN_SERIAL ON)
    # Symbolising a sanitizer report, even a suppressed one, stalls the output for 70 ms.
    set_tests_properties(live.cubeb live.openal PROPERTIES ENVIRONMENT_MODIFICATION
                         "TSAN_OPTIONS=string_append: symbolize=0")
    if(VOLTEX_SANITIZE) # the examples run in real time, so only one build tests them
        set_tests_properties(live.examples PROPERTIES DISABLED ON)
    endif()
endif()
