set(bank_directory ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/courtyard)
configure_file(bank.json ${bank_directory}/bank.json COPYONLY)

add_executable(make_sounds make_sounds.c ../sounds.c)
target_include_directories(make_sounds PRIVATE ..)
target_link_libraries(make_sounds PRIVATE ${math_library})
set_target_properties(make_sounds PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT ${bank_directory}/music.wav COMMAND make_sounds DEPENDS make_sounds
                   WORKING_DIRECTORY ${bank_directory})

add_executable(voltex_courtyard audio.c main.c world.c ${bank_directory}/music.wav)
target_link_libraries(voltex_courtyard PRIVATE voltex_client_static ${math_library}
                      $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
