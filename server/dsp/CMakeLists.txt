voltex_dependency(kissfft kissfft-float)
voltex_module(dsp
    SOURCES convolution.c spectrum.c svf.c tiled_fft.c
            filter_design.c resampler.c simd/dispatch.c
    PUBLIC voltex_base
    PRIVATE PkgConfig::kissfft)

# Compiles simd/kernels.c for the instruction set `set`, with the remaining arguments as flags.
function(voltex_kernels set)
    add_library(voltex_kernels_${set} OBJECT simd/kernels.c)
    target_link_libraries(voltex_kernels_${set} PRIVATE voltex_base)
    target_compile_options(voltex_kernels_${set} PRIVATE -ffp-contract=fast ${ARGN})
    target_compile_definitions(voltex_kernels_${set} PRIVATE KERNEL_SET=${set}
                                                             LANES_HEADER="dsp/simd/lanes_${set}.h")
    target_sources(voltex_dsp PRIVATE $<TARGET_OBJECTS:voltex_kernels_${set}>)
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    target_sources(voltex_dsp PRIVATE simd/cpu_x86.c)
    voltex_kernels(sse2)
    voltex_kernels(avx2 -mavx2 -mfma -mbmi2)
    voltex_kernels(avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vnni
                   -mfma -mbmi2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
    target_sources(voltex_dsp PRIVATE simd/cpu_arm.c)
    voltex_kernels(neon)
else()
    message(FATAL_ERROR
            "CMAKE_SYSTEM_PROCESSOR is ${CMAKE_SYSTEM_PROCESSOR}; it must be x86-64 or ARM64")
endif()
