# shellcheck shell=bash disable=SC2154
# Builds libraries for another platform from the distribution's source packages, into a prefix in
# the cache that all checkouts share.
#
# recipes/NAME.sh sets `package`, the source package if it needs one, and `needs`, the recipes that
# it depends on. Its build() runs in the unpacked source, and may use $host, $prefix, $jobs and the
# recipe_* functions. A library is rebuilt when its recipe or a dependency's recipe changes.

recipes=$root/scripts/lib/recipes

# cross_select windows|arm64
cross_select() {
    case $1 in
    windows) host=x86_64-w64-mingw32 ;;
    arm64) host=aarch64-linux-gnu ;;
    esac
    prefix=$cache/$1
    toolchain=$root/scripts/cmake/$1.cmake
    cross_options=(--toolchain "$toolchain" "-DVOLTEX_PREFIX=$prefix")
}

# recipe_configure [OPTION...]: configures a static library in .build, unless an option overrides that.
recipe_configure() {
    cmake -S . -B .build -G Ninja "${cross_options[@]}" -DVOLTEX_THIRD_PARTY_BUILD=ON -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_POLICY_VERSION_MINIMUM=3.5 \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_INSTALL_INCLUDEDIR=include \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
}

# recipe_cmake [OPTION...]: configures, builds and installs.
recipe_cmake() {
    recipe_configure "$@"
    cmake --build .build --parallel "$jobs" --target install
}

# recipe_pkg_config NAME LIBS [CFLAGS]: writes NAME.pc, for a library whose own file is missing or
# unsuitable for static linking.
recipe_pkg_config() {
    mkdir -p "$prefix/lib/pkgconfig"
    cat >"$prefix/lib/pkgconfig/$1.pc" <<EOF
Name: $1
Description: $1 for $host
Version: $(dpkg-parsechangelog -S Version | sed 's/^[0-9]*://; s/[^0-9.].*//')
Libs: -L$prefix/lib $2
Cflags: -I$prefix/include ${3:-}
EOF
}

# Runs apt-get with deb-src entries derived from the system's deb entries. It needs no root, and
# does not modify the system's package lists.
run_apt_with_sources() {
    apt-get -q -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$cache/apt/sources" \
        -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o APT::Sandbox::User=root "$@"
}

update_source_lists() {
    local file
    rm -rf "$cache/apt/sources"
    mkdir -p "$cache/apt/sources" "$cache/apt/lists/partial"
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        # Other vendors' repositories have none of these packages.
        grep -qsE '^(deb|URIs:) .*(debian|ubuntu)' "$file" || continue
        sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$cache/apt/sources/${file##*/}"
    done
    run_apt_with_sources update || true
}

# Some mirrors lack the upstream .asc signatures, which makes apt fail although it has verified the
# other files against the distribution's signature. The result is therefore that of unpacking.
download_and_unpack() {
    run_apt_with_sources source --download-only --only-source "$1" || true
    sed -i '/\.asc$/d' ./*.dsc && dpkg-source -x ./*.dsc source
}

# fetch_source PACKAGE: unpacks PACKAGE as ./source, and updates the source lists if the first
# attempt fails.
fetch_source() (
    exec 9>"$cache/apt.lock"
    flock 9
    if ! download_and_unpack "$1"; then
        rm -rf ./*
        update_source_lists
        download_and_unpack "$1"
    fi
)

run_recipe() {
    local work_directory=$prefix/work/$1
    rm -rf "$work_directory"
    mkdir -p "$work_directory" "$prefix"/{bin,include,lib}
    cd "$work_directory" || return
    if [[ $package ]]; then
        fetch_source "$package"
        cd source || return
    fi
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
    build
    rm -rf "$work_directory"
}

# cross_build_library NAME: builds the dependencies of NAME and then NAME, unless they are up to
# date.
cross_build_library() (
    name=$1 package='' needs=()
    # shellcheck source=/dev/null
    source "$recipes/$name.sh"
    inputs=("$recipes/$name.sh")
    for dependency in "${needs[@]}"; do
        cross_build_library "$dependency"
        inputs+=("$prefix/built/$dependency")
    done
    recipe_hash=$(cat "${inputs[@]}" | sha256sum)
    stamp=$prefix/built/$name
    mkdir -p "$prefix/built"
    exec 8>"$stamp.lock"
    flock 8
    [[ -e $stamp && $(<"$stamp") == "$recipe_hash" ]] && exit

    log_message "Building $name for $host"
    rm -f "$stamp"
    # The recipe runs as a background job, since `set -e` has no effect in a command whose status is
    # tested.
    run_recipe "$name" >"$stamp.log" 2>&1 8>&- &
    if ! wait $!; then
        tail -n 30 "$stamp.log" >&2
        die "$name failed to build; the full log is $stamp.log"
    fi
    echo "$recipe_hash" >"$stamp"
)

# Uses one worker per core, because most of the time is spent configuring, which is single-threaded.
cross_build_all_libraries() {
    local names=("$recipes"/*.sh) worker worker_pids=() index pid
    for ((worker = 0; worker < jobs; worker++)); do
        for ((index = worker; index < ${#names[@]}; index += jobs)); do
            cross_build_library "$(basename "${names[index]}" .sh)"
        done &
        worker_pids+=($!)
    done
    for pid in "${worker_pids[@]}"; do
        wait "$pid"
    done
}

# Only the kernels and their tests are built for ARM.
cross_prepare_arm() {
    cross_select arm64
    cross_build_library check
    cross_build_library libuv
    cross_build_library kissfft
    cross_options+=(-S "$root/scripts/cmake/kernels")
}
