# Builds only the DSP module and its tests, for an architecture that the rest of Voltex is not
# cross-compiled for.
cmake_minimum_required(VERSION 4.4)
project(voltex_kernels VERSION 0 LANGUAGES C)

get_filename_component(PROJECT_SOURCE_DIR ../../.. ABSOLUTE)
include(../targets.cmake)
include(${PROJECT_SOURCE_DIR}/tests/register.cmake)
voltex_dependency(uv libuv)
enable_testing()

foreach(directory protocol/support server/base server/dsp tests/unit/dsp)
    add_subdirectory(${PROJECT_SOURCE_DIR}/${directory} ${directory})
endforeach()
