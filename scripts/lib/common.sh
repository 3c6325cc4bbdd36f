# shellcheck shell=bash
# Variables and functions shared by the scripts. Source this file after `set -euo pipefail`.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${VOLTEX_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/voltex}
jobs=${VOLTEX_JOBS:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/cross.sh
source "$root/scripts/lib/cross.sh"
# shellcheck source=scripts/lib/toolchain.sh
source "$root/scripts/lib/toolchain.sh"

log_message() {
    printf '%s\n' "$*" >&2
}

die() {
    log_message "${0##*/}: $*"
    exit 1
}

# Prints the comment at the top of the running script.
print_usage() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}

# Runs a command, and shows its output only if it fails.
run_quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        log_message "$output"
        return 1
    fi
}

# Restores SIGINT for a background job, which would otherwise ignore Ctrl+C.
run_interruptibly() {
    trap - INT
    "$@"
}

# install_packages PACKAGE...: checks the toolchain, and installs the packages that are missing.
install_packages() {
    require_toolchain
    if ! command -v dpkg-query >/dev/null; then
        log_message "This system is not Debian or Ubuntu, so no packages are installed." \
            "Install the equivalents of: $*"
        return
    fi
    local package installed missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed //p' | tr -s ' ,' '\n')
    for package; do
        grep -qxF "$package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    log_message "Installing ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "install those packages as root, then run this again"
        apt=(sudo "${apt[@]}")
    fi
    apt+=(-q -o DPkg::Lock::Timeout=600)
    # An unreachable source fails the update, but need not prevent the installation.
    run_quietly "${apt[@]}" update || true
    run_quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

# configure_build DIRECTORY [CMAKE OPTION...]: an -S among the options overrides the source directory.
configure_build() {
    local directory=$root/$1
    shift
    local options=(-S "$root" -B "$directory" "$@")
    [[ -e $directory/CMakeCache.txt ]] || options+=(-G Ninja)
    run_quietly cmake "${options[@]}"
}

# run_build DIRECTORY [CMAKE OPTION...]
run_build() {
    configure_build "$@"
    cmake --build "$root/$1" --parallel "$jobs"
}

# build_sanitized DIRECTORY SANITIZERS [CMAKE OPTION...]
build_sanitized() {
    run_build "$1" -DVOLTEX_SANITIZE="$2" -DCMAKE_BUILD_TYPE=RelWithDebInfo \
        -DCMAKE_C_FLAGS_RELWITHDEBINFO="-O2 -g1" "${@:3}"
}

# Disables address space randomisation, since some sanitizer runtimes cannot start under the wider
# range of newer kernels.
run_without_aslr() {
    if setarch -R true 2>/dev/null; then
        setarch -R "$@"
    else
        "$@"
    fi
}

# build_for_windows [CMAKE OPTION...]
build_for_windows() {
    cross_select windows
    cross_build_all_libraries
    mkdir -p "$root/build-windows/bin"
    cp -u "$prefix"/bin/*.dll "$root/build-windows/bin"
    run_build build-windows "${cross_options[@]}" "$@"
}
