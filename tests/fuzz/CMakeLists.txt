# Under scripts/fuzz, each target is a libFuzzer program. Other builds link it with main.c, and
# register a short, seeded run as a test.
option(VOLTEX_FUZZ "Link the fuzz targets with libFuzzer; needs Clang" OFF)

add_library(fuzz_harness OBJECT harness.c expand.c generate.c ../unit/protocol/message_generator.c)
target_link_libraries(fuzz_harness PUBLIC voltex_ipc voltex_json voltex_assets)

foreach(name bank binary commands json)
    add_executable(fuzz_${name} ${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_harness)
    target_link_options(fuzz_${name} PRIVATE -Wl,--wrap=credentials_open_file)
    if(VOLTEX_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${name} PRIVATE main.c)
        file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
        add_test(NAME fuzz.${name} COMMAND fuzz_${name} 1 300 ${seeds})
        set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz TIMEOUT 300)
    endif()
endforeach()
