voltex_test_program(lookahead_driver driver.c)
target_link_libraries(lookahead_driver PRIVATE voltex_ipc)

voltex_python_tests(lookahead)
