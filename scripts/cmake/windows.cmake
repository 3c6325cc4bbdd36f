# Toolchain file: 64-bit Windows with MinGW-w64, tested under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(host x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${host}-gcc-win32)
set(CMAKE_CXX_COMPILER ${host}-g++-win32)
set(CMAKE_RC_COMPILER ${host}-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/../lib/run-in-wine)
set(link_options -static-libgcc)

include(${CMAKE_CURRENT_LIST_DIR}/cross.cmake)
