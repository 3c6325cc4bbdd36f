add_subdirectory(sofa)
add_executable(voltex-sofa sofa/main.c)
target_link_libraries(voltex-sofa PRIVATE voltex_sofa voltex_child)

# The default HRTF is converted at build time from the SOFA file that libmysofa installs.
# A cross build reads the build machine's copy.
find_file(VOLTEX_KEMAR MIT_KEMAR_normal_pinna.sofa HINTS ${libmysofa_PREFIX} PATHS /usr
          PATH_SUFFIXES share/libmysofa NO_CMAKE_FIND_ROOT_PATH REQUIRED)
if(CMAKE_CROSSCOMPILING)
    include(ExternalProject)
    set(host_build ${CMAKE_CURRENT_BINARY_DIR}/host)
    set(embed ${host_build}/embed_sofa)
    ExternalProject_Add(host_embed_sofa
        SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/sofa/host
        BINARY_DIR ${host_build}
        CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env --unset=PKG_CONFIG_LIBDIR
                          ${CMAKE_COMMAND} -G ${CMAKE_GENERATOR} <SOURCE_DIR>
        BUILD_COMMAND ${CMAKE_COMMAND} --build .
        BUILD_ALWAYS ON
        BUILD_BYPRODUCTS ${embed}
        INSTALL_COMMAND "")
else()
    set(embed embed_sofa)
endif()
add_custom_command(OUTPUT kemar.c COMMAND ${embed} ${VOLTEX_KEMAR} kemar.c
                   DEPENDS ${embed} ${VOLTEX_KEMAR} VERBATIM)

voltex_module(spatial
    SOURCES bvh.c coverage.c fractional_delay.c hrtf.c hrtf_table.c hrtf_voice.c mesh.c lowpass.c
            obstacles.c panner.c propagation.c ${CMAKE_CURRENT_BINARY_DIR}/kemar.c
    PUBLIC voltex_dsp
    PRIVATE voltex_toeplitz)
# Floating-point traps are never enabled. This flag lets the compiler vectorise comparisons.
target_compile_options(voltex_spatial PRIVATE -fno-trapping-math)
