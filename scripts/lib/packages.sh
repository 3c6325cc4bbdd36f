# shellcheck shell=bash disable=SC2034
# Every Debian or Ubuntu package that the scripts need, by purpose. GCC and CMake are not
# among them, because the distribution's own versions may be too old: see toolchain.sh.

build_packages=(
    libc6-dev ninja-build pkg-config python3
    libuv1-dev libcjson-dev libkissfft-dev libb64-dev libutf8proc-dev uthash-dev
    libsndfile1-dev libavformat-dev libavcodec-dev libavutil-dev libmysofa-dev libcubeb-dev
    libflac-dev libmpg123-dev libogg-dev libopus-dev libopusfile-dev libvorbis-dev zlib1g-dev
    libncurses-dev
    check libopenal-dev
)

test_packages=(procps python3-numpy python3-pytest ffmpeg pulseaudio pulseaudio-utils libsdl2-dev
    tmux socat python3-netcdf4 python3-pip python3-setuptools python3-wheel)

bench_packages=(procps python3-numpy ffmpeg libzita-convolver-dev)

lint_packages=(libsdl2-dev clang-format-22 clang-tidy-22 shellcheck shfmt black flake8 mypy git)

# These fetch and build the libraries in recipes/.
cross_packages=(clang-22 lld-22 ninja-build pkg-config python3 make dpkg-dev xz-utils bzip2 uthash-dev)

# The native libraries are for the host tool that generates the default HRTF during the build.
windows_packages=(gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32
    libc6-dev libuv1-dev libkissfft-dev libmysofa-dev zlib1g-dev)

deb_packages=(dpkg-dev)

wine_packages=(wine wine64)

arm_packages=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
