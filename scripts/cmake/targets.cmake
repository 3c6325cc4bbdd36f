# Compiler settings, and the functions that every directory declares its targets with.

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

# Games compile the client library with MSVC, so it and the protocol code in it use this standard.
set(VOLTEX_CLIENT_C_STANDARD 17)
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# An include names its directory: "control/model/clip.h", "protocol/binary.h".
get_filename_component(VOLTEX_ROOT ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
include_directories(${VOLTEX_ROOT} ${VOLTEX_ROOT}/server)

add_compile_definitions(VOLTEX_VERSION="${PROJECT_VERSION}")
if(WIN32)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)
else()
    add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
endif()
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                        -fno-math-errno $<$<BOOL:${VOLTEX_WERROR}>:-Werror>)
endif()
if(VOLTEX_SANITIZE)
    add_compile_options(-fsanitize=${VOLTEX_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${VOLTEX_SANITIZE})
endif()

# Declares the static library voltex_<name>.
#   voltex_module(<name> SOURCES ... [POSIX ...] [WINDOWS ...] [PUBLIC ...] [PRIVATE ...])
# PUBLIC lists the libraries that its headers need, and PRIVATE those that only its sources need.
function(voltex_module name)
    cmake_parse_arguments(ARG "" "" "SOURCES;POSIX;WINDOWS;PUBLIC;PRIVATE" ${ARGN})
    if(WIN32)
        list(APPEND ARG_SOURCES ${ARG_WINDOWS})
    else()
        list(APPEND ARG_SOURCES ${ARG_POSIX})
    endif()
    add_library(voltex_${name} STATIC ${ARG_SOURCES})
    target_link_libraries(voltex_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# Finds a library through pkg-config, as the target PkgConfig::<name>.
function(voltex_dependency name)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${ARGN})
endfunction()
