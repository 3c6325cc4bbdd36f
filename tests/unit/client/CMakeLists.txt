# A target that links this can include the library's internal headers.
add_library(client_internals INTERFACE)
target_link_libraries(client_internals INTERFACE voltex_client_static)
target_include_directories(client_internals INTERFACE
                           $<TARGET_PROPERTY:voltex_client_static,INCLUDE_DIRECTORIES>)
target_compile_options(client_internals INTERFACE
                       $<TARGET_PROPERTY:voltex_client_static,COMPILE_OPTIONS>)

# The mock's functions replace the library's pipe functions at link time.
add_library(mock_daemon OBJECT mock_daemon.c)
target_link_libraries(mock_daemon PUBLIC voltex_client_static voltex_json
                      PRIVATE client_internals PkgConfig::check)

foreach(name client_calls client_failures client_options client_restore client_uploads)
    voltex_check_test(${name} mock_daemon)
endforeach()
if(WIN32)
    voltex_check_test(pipe_owner_windows client_internals)
endif()
