# A game in GAME_LANGUAGE, which fetches Voltex from VOLTEX_URL or else finds it installed.
cmake_minimum_required(VERSION 4.4)
project(game LANGUAGES ${GAME_LANGUAGE})

if(VOLTEX_URL)
    include(FetchContent)
    FetchContent_Declare(voltex GIT_REPOSITORY ${VOLTEX_URL} GIT_TAG main)
    FetchContent_MakeAvailable(voltex)
else()
    find_package(voltex 0.1 REQUIRED)
endif()

set_source_files_properties(game.c PROPERTIES LANGUAGE ${GAME_LANGUAGE})
add_executable(game game.c)
target_link_libraries(game PRIVATE voltex::client)
add_executable(static_game game.c)
target_link_libraries(static_game PRIVATE voltex::client_static)
