# shellcheck shell=bash
# Checks the two tools that the scripts do not install, before anything is installed or built.
# CMakeLists.txt and scripts/cmake/compiler_version.cmake enforce the same versions.

# require_version TOOL MINIMUM_VERSION ACTUAL_VERSION HINT
require_version() {
    [[ $3 ]] || die "Voltex requires $1 $2 or later, and none was found. $4"
    sort --check=quiet --version-sort <<<"$2"$'\n'"$3" ||
        die "Voltex requires $1 $2 or later, but version $3 was found. $4"
}

require_toolchain() {
    local compiler=${CC:-cc} hint="Install it, then put it first on PATH"
    local compiler_version cmake_version
    compiler_version=$($compiler -dumpversion 2>/dev/null) || true
    cmake_version=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || true
    if [[ $($compiler --version 2>/dev/null) == *clang* ]]; then
        require_version Clang 22 "$compiler_version" "$hint as cc, or set CC."
    else
        require_version GCC 16 "$compiler_version" "$hint as cc, or set CC."
    fi
    require_version CMake 4.4 "$cmake_version" "$hint."
}
