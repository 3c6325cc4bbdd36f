# AddressSanitizer detects overruns and leaks only in memory from malloc.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT VOLTEX_SANITIZE MATCHES address)
    set(large_alloc_source large_alloc_linux.c)
else()
    set(large_alloc_source large_alloc_malloc.c)
endif()

voltex_module(base
    SOURCES executable.c file_identity.c layout.c log.c memory.c paths.c pcm.c samples.c
            standard_streams.c stream_ring.c wav_bytes.c ${large_alloc_source}
    POSIX paths_posix.c standard_streams_posix.c
    WINDOWS paths_windows.c wide_windows.c
    PUBLIC voltex_support m PkgConfig::uv)

# The standalone builds of the kernels and of the SOFA reader open no files for clients.
if(VOLTEX_SERVER)
    target_sources(voltex_base PRIVATE credentials.c files.c)
    if(WIN32)
        target_sources(voltex_base PRIVATE credentials_windows.c)
    else()
        voltex_dependency(utf8proc libutf8proc)
        target_sources(voltex_base PRIVATE credentials_posix.c name_compare_posix.c)
        target_link_libraries(voltex_base PRIVATE PkgConfig::utf8proc)
    endif()
endif()
