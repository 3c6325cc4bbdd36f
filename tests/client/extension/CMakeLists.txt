# The root of a copy of the protocol and the client, generated with extension.toml in the schema.
cmake_minimum_required(VERSION 4.4)
project(extension VERSION 0.1.0 LANGUAGES C)

set(VOLTEX_SERVER ON)
set(VOLTEX_WERROR ON)
include(scripts/cmake/targets.cmake)
add_subdirectory(protocol)
add_subdirectory(client)

include(tests/register.cmake)
add_subdirectory(tests/unit/client)
add_subdirectory(tests/unit/protocol)
configure_file(extension_test.c.in ${PROJECT_SOURCE_DIR}/extension_test.c COPYONLY)
voltex_check_test(extension mock_daemon)
