# A child process with resource limits. The daemon uses child.h; the child uses the other headers.
voltex_module(child
    SOURCES channel.c child.c resource_limits.c
    POSIX child_posix.c resource_limits_posix.c
    WINDOWS child_windows.c resource_limits_windows.c
    PUBLIC voltex_base
    PRIVATE PkgConfig::uv)
string(COMPARE NOTEQUAL "${VOLTEX_SANITIZE}" "" is_sanitized)
target_compile_definitions(voltex_child PRIVATE SANITIZED=${is_sanitized})
