add_executable(faulty_decoder faulty_decoder.c)
target_link_libraries(faulty_decoder PRIVATE voltex_decoder voltex_assets)
target_link_options(faulty_decoder PRIVATE -Wl,--wrap=cursor_read)
set_target_properties(faulty_decoder PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                ${PROJECT_BINARY_DIR}/tests/bin)

voltex_check_test(loader voltex_assets)
target_compile_definitions(loader_test PRIVATE FAULTY_DECODER="$<TARGET_FILE_NAME:faulty_decoder>")
add_dependencies(loader_test faulty_decoder)

voltex_check_test(large_alloc voltex_base)
voltex_check_test(stream_ring voltex_base PkgConfig::uv)
