# Builds only embed_sofa, for the build machine of a cross build.
cmake_minimum_required(VERSION 4.4)
project(voltex_embed_sofa VERSION 0 LANGUAGES C)

get_filename_component(root_directory ../../../.. ABSOLUTE)
include(${root_directory}/scripts/cmake/targets.cmake)
voltex_dependency(uv libuv)

foreach(directory protocol/support server/base server/spatial/sofa)
    add_subdirectory(${root_directory}/${directory} ${directory})
endforeach()
