if(NOT WIN32 OR NOT CMAKE_CROSSCOMPILING)
    return()
endif()

voltex_test_program(pipe_relay pipe_relay.c)

voltex_test_program(restore_scenarios ../client/game.c ../client/restore_scenarios.c)
target_link_libraries(restore_scenarios PRIVATE voltex_client -static pthread)

voltex_test_program(looping_game ../tools/looping_game.c)
target_link_libraries(looping_game PRIVATE voltex_client)

voltex_python_tests(windows)
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES RUN_SERIAL ON)
