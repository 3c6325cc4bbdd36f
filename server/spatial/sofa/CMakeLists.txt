voltex_dependency(libmysofa libmysofa)
voltex_dependency(zlib zlib)
voltex_dependency(kissfft kissfft-float)

# A separate target avoids a cycle: voltex_spatial uses the solver, and is built with embed_sofa.
add_library(voltex_toeplitz STATIC ../toeplitz.c)

voltex_module(sofa
    SOURCES hdf5_datasets.c rechunk.c hrir_analysis.c sofa.c sphere.c
    PUBLIC voltex_base voltex_toeplitz
    PRIVATE PkgConfig::libmysofa PkgConfig::kissfft PkgConfig::zlib)

if(NOT CMAKE_CROSSCOMPILING)
    add_executable(embed_sofa embed.c)
    target_link_libraries(embed_sofa PRIVATE voltex_sofa)
    set_target_properties(embed_sofa PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
