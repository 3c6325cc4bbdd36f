# The rules for `cmake --install`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(packaging_directory ${CMAKE_CURRENT_LIST_DIR})
set(generated_directory ${PROJECT_BINARY_DIR}/packaging)

# ---- The client ----

set_target_properties(voltex_client PROPERTIES EXPORT_NAME client)
set_target_properties(voltex_client_static PROPERTIES EXPORT_NAME client_static)
set_target_properties(voltex_client voltex_client_static PROPERTIES INTERFACE_INCLUDE_DIRECTORIES
                      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/client/include>)
if(WIN32)
    set_target_properties(voltex_client PROPERTIES PREFIX "")
endif()
install(TARGETS voltex_client voltex_client_static EXPORT voltex
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY client/include/voltex TYPE INCLUDE)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/voltex)
install(EXPORT voltex NAMESPACE voltex:: FILE voltex-targets.cmake DESTINATION ${package_directory})
write_basic_package_version_file(${generated_directory}/voltex-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${packaging_directory}/voltex-config.cmake
              ${generated_directory}/voltex-config-version.cmake
        DESTINATION ${package_directory})

# The paths in voltex.pc are relative to that file, so the installed tree is relocatable.
file(RELATIVE_PATH library_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(private_libraries -pthread)
if(WIN32)
    set(private_libraries -ladvapi32)
endif()
configure_file(${packaging_directory}/voltex.pc.in ${generated_directory}/voltex.pc @ONLY)
install(FILES ${generated_directory}/voltex.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY client/python client/powershell DESTINATION ${CMAKE_INSTALL_DATADIR}/voltex
        PATTERN __pycache__ EXCLUDE PATTERN .mypy_cache EXCLUDE)
if(NOT VOLTEX_SERVER)
    return()
endif()

# ---- The programs ----

# The daemon looks for its helper programs in its own directory, and they do not belong on the PATH.
set(daemon_directory ${CMAKE_INSTALL_LIBEXECDIR}/voltex)
if(WIN32)
    set(daemon_directory ${CMAKE_INSTALL_BINDIR})
endif()
install(TARGETS voltexaudiod voltexdecode voltexdecode_ffmpeg voltex-sofa
        DESTINATION ${daemon_directory})
install(TARGETS voltexctl)
install(FILES ${packaging_directory}/HRTF.txt TYPE DOC)
if(WIN32)
    return()
endif()

file(RELATIVE_PATH bin_to_libexec ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR})
file(CREATE_LINK ${bin_to_libexec}/voltex/voltexaudiod
     ${generated_directory}/voltexaudiod SYMBOLIC)
install(FILES ${generated_directory}/voltexaudiod TYPE BIN)
install(FILES ${packaging_directory}/voltexaudiod.1 ${packaging_directory}/voltexctl.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The systemd unit needs an absolute path, and `--prefix` is known only at install time.
    install(CODE "
        cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY \"\${CMAKE_BINARY_DIR}\"
                   OUTPUT_VARIABLE bin_directory)
        cmake_path(APPEND bin_directory \"${CMAKE_INSTALL_BINDIR}\")
        configure_file(\"${packaging_directory}/voltexaudiod.service.in\"
                       \"${generated_directory}/voltexaudiod.service\" @ONLY)")
    install(FILES ${generated_directory}/voltexaudiod.service DESTINATION lib/systemd/user)
endif()
