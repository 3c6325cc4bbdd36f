voltex_module(assets
    SOURCES decoder_client.c encoded_data.c load_job.c loader.c quantize.c stream_decoder.c
            stream_pool.c
    PUBLIC voltex_base PkgConfig::uv
    PRIVATE voltex_child)
target_compile_definitions(voltex_assets
    PRIVATE DECODER_PROGRAM="voltexdecode${CMAKE_EXECUTABLE_SUFFIX}")

add_subdirectory(decoder)
add_dependencies(voltex_assets voltexdecode)
