set(CMAKE_C_STANDARD ${VOLTEX_CLIENT_C_STANDARD})

if(WIN32)
    set(system_libraries advapi32)
else()
    set(THREADS_PREFER_PTHREAD_FLAG ON)
    find_package(Threads REQUIRED)
    set(system_libraries Threads::Threads ${CMAKE_DL_LIBS})
endif()
add_subdirectory(src/platform)

# Each directory uses only those before it. The generated stubs call src/api.
set(sources
    generated/findable_types.c generated/restore_rules.c generated/struct_maps.c generated/stubs.c
    src/marshal/result_export.c src/marshal/struct_map.c
    src/core/client_state.c src/core/clock.c src/core/name_table.c src/core/notification_queue.c
    src/core/send_queue.c src/core/status_cache.c src/core/upload_queue.c
    src/api/command.c src/api/poll.c src/api/push_stream.c src/api/query.c src/api/schedule.c
    src/api/stub.c src/api/upload.c
    src/restore/journal.c src/restore/journal_apply.c src/restore/playback_position.c
    src/restore/restore.c
    src/threads/connector.c src/threads/reader.c src/threads/uploader.c src/threads/writer.c
    src/client.c)

# The library compiles its own copy of these modules, so that a game links one file and link-time
# optimisation can inline them.
foreach(module voltex_support voltex_protocol voltex_client_platform)
    get_target_property(module_sources ${module} SOURCES)
    get_target_property(module_directory ${module} SOURCE_DIR)
    list(TRANSFORM module_sources PREPEND ${module_directory}/)
    list(APPEND sources ${module_sources})
endforeach()

function(voltex_add_client_library target library_type)
    add_library(${target} ${library_type} ${sources})
    target_include_directories(${target} PUBLIC include PRIVATE src)
    target_link_libraries(${target} PRIVATE ${system_libraries})
    if(MSVC)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE -ffunction-sections $<$<CONFIG:Release>:-O2>)
        set_target_properties(${target} PROPERTIES OUTPUT_NAME voltex_client)
    endif()
endfunction()

voltex_add_client_library(voltex_client_static STATIC)
voltex_add_client_library(voltex_client SHARED)
set_target_properties(voltex_client PROPERTIES VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
                      EXPORT_COMPILE_COMMANDS OFF)
if(WIN32)
    target_compile_definitions(voltex_client PRIVATE "VOLTEX_API=__declspec(dllexport)")
    target_link_options(voltex_client PRIVATE "$<$<BOOL:${MINGW}>:-static;LINKER:--gc-sections>")
else()
    target_compile_definitions(voltex_client PRIVATE
                               "VOLTEX_API=__attribute__((visibility(\"default\")))")
endif()
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    set_target_properties(voltex_client PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # -fno-plt saves a jump in each call to the C library, such as the locking of a per-frame call.
    target_compile_options(voltex_client PRIVATE $<$<CONFIG:Release>:-fno-plt>)
    target_link_options(voltex_client PRIVATE LINKER:--gc-sections)
endif()

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(examples)
endif()
