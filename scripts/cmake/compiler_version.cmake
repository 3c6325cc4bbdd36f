# Stops the configuration if the C compiler is too old for the daemon and the tests, which are C23.
# The client library alone is C17 and does not include this file.
block()
    set(minimum_version_GNU 16)
    set(minimum_version_Clang 22)
    set(minimum_version ${minimum_version_${CMAKE_C_COMPILER_ID}})
    if(NOT minimum_version OR CMAKE_C_COMPILER_VERSION VERSION_LESS minimum_version)
        message(FATAL_ERROR
            "Voltex requires GCC ${minimum_version_GNU} or Clang ${minimum_version_Clang}, or later, "
            "but ${CMAKE_C_COMPILER} is ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}. "
            "Set CC to a newer compiler and delete ${CMAKE_BINARY_DIR}. "
            "The client library alone builds with any C17 compiler: "
            "pass -DVOLTEX_SERVER=OFF -DVOLTEX_TESTS=OFF.")
    endif()
endblock()
