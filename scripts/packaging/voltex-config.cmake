# find_package(voltex) defines voltex::client, the shared library, and voltex::client_static.
if(NOT WIN32)
    include(CMakeFindDependencyMacro)
    find_dependency(Threads)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/voltex-targets.cmake)

# The zip is built with MinGW, and has a second import library for Microsoft's linker.
if(MSVC AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/../../voltex_client.lib)
    set_target_properties(voltex::client PROPERTIES IMPORTED_IMPLIB_RELEASE
                          ${CMAKE_CURRENT_LIST_DIR}/../../voltex_client.lib)
endif()
