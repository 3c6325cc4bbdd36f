foreach(name hrtf lowpass obstacles panner propagation)
    voltex_check_test(${name} voltex_spatial)
endforeach()

voltex_dependency(libmysofa libmysofa)
voltex_check_test(sofa voltex_spatial voltex_sofa PkgConfig::libmysofa)
target_compile_definitions(sofa_test PRIVATE KEMAR_PATH="${VOLTEX_KEMAR}")
