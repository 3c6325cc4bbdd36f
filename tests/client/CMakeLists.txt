find_package(Threads REQUIRED)

# The scenarios link the shared library, since the examples link the static one.
voltex_test_program(client_scenarios game.c scenarios.c)
target_link_libraries(client_scenarios PRIVATE voltex_client Threads::Threads)
voltex_test_program(restore_scenarios game.c restore_scenarios.c)
target_link_libraries(restore_scenarios PRIVATE voltex_client m)
voltex_test_program(name_scenarios game.c name_scenarios.c)
target_link_libraries(name_scenarios PRIVATE voltex_client Threads::Threads)
voltex_test_program(settings_scenarios game.c settings_scenarios.c)
target_link_libraries(settings_scenarios PRIVATE voltex_client)

# test_parity.py generates the rest of this program from the schema.
add_library(parity_runner STATIC game.c parity/runner.c)
target_link_libraries(parity_runner PRIVATE voltex_client)
voltex_test_program(decode_commands parity/decode_commands.c)
target_link_libraries(decode_commands PRIVATE voltex_json)

voltex_python_tests(client)
