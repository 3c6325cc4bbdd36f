# Settings shared by the toolchain files. VOLTEX_PREFIX is the directory that contains the target's
# libraries.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES VOLTEX_PREFIX VOLTEX_THIRD_PARTY_BUILD)

# Third-party libraries are compiled with Debian's cross GCC, which the toolchain file names. That
# compiler lacks C23, so Voltex is compiled with Clang against the same headers and runtime.
if(NOT VOLTEX_THIRD_PARTY_BUILD)
    set(CMAKE_C_COMPILER clang-22)
    set(CMAKE_C_COMPILER_TARGET ${host})
    set(CMAKE_LINKER_TYPE LLD)
endif()

set(CMAKE_FIND_ROOT_PATH ${VOLTEX_PREFIX} /usr/${host})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${VOLTEX_PREFIX}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")

# These paths find libraries with no pkg-config file, as /usr/include and /usr/lib do in a native
# build.
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${VOLTEX_PREFIX}/include)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L${VOLTEX_PREFIX}/lib ${link_options}")
set(CMAKE_SHARED_LINKER_FLAGS_INIT ${CMAKE_EXE_LINKER_FLAGS_INIT})
