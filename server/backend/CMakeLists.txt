voltex_module(backend
    SOURCES backend.c channel_map.c device_lookup.c driver.c dynamic_library.c null_driver.c
            openal_driver.c openal_library.c output.c timer_driver.c wav_driver.c wav_file.c
    POSIX cubeb_driver.c cubeb_library.c realtime_posix.c
    WINDOWS realtime_windows.c wasapi_device.c wasapi_driver.c wasapi_setup.c
    PUBLIC voltex_base PkgConfig::uv
    PRIVATE PkgConfig::sndfile)

if(WIN32)
    target_link_libraries(voltex_backend PRIVATE avrt ole32)
    set(library_files OPENAL_FILE="OpenAL32.dll")
elseif(APPLE)
    set(library_files OPENAL_FILE="libopenal.1.dylib" CUBEB_FILE="libcubeb.0.dylib")
else()
    set(library_files OPENAL_FILE="libopenal.so.1" CUBEB_FILE="libcubeb.so.0")
endif()
target_compile_definitions(voltex_backend PRIVATE ${library_files})
