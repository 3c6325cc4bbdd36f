voltex_test_program(looping_game looping_game.c)
target_link_libraries(looping_game PRIVATE voltex_client)

voltex_test_program(scene_game scene_game.c)
target_link_libraries(scene_game PRIVATE voltex_client_static)

voltex_python_tests(tools)
