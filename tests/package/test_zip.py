"""The Windows zip, extracted into a temporary directory and run under Wine."""

import os
import re
import shutil
import signal
import subprocess
import zipfile

import pytest

from package.checks import (
    GAME_DIRECTORY,
    assert_source_is_on_the_right,
    find_package,
    run_command,
    write_game_audio,
)
from support.daemon import Daemon
from support.programs import TIMEOUT_SECONDS, SOURCE
from support.sound import read_wav

PIPE = r"\\.\pipe\voltex-package"
SYSTEM_DLLS = {
    "advapi32",
    "avrt",
    "bcrypt",
    "dbghelp",
    "iphlpapi",
    "kernel32",
    "msvcrt",
    "ole32",
    "psapi",
    "shell32",
    "shlwapi",
    "user32",
    "userenv",
    "ws2_32",
}


@pytest.fixture(scope="module")
def install_prefix(tmp_path_factory):
    directory = tmp_path_factory.mktemp("unzipped é")
    with zipfile.ZipFile(find_package("*.zip")) as archive:
        archive.extractall(directory)
    return next(directory.iterdir())


@pytest.fixture(scope="module")
def wine():
    """Returns the environment for Wine, with none of the build's DLLs on its path."""
    env = {
        "WINEPREFIX": str(SOURCE / "build-windows/wine"),
        "WINEDEBUG": "-all",
        "WINEPATH": "",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",
        "DISPLAY": "",
        "WAYLAND_DISPLAY": "",
        "VOLTEX_PIPE": PIPE,
    }
    yield env
    subprocess.run(["wineserver", "--kill"], env={**os.environ, **env}, timeout=TIMEOUT_SECONDS)


def build_as_msvc(install_prefix, directory):
    run_command(
        "clang-22",
        "--target=x86_64-pc-windows-msvc",
        "-ffreestanding",
        "-c",
        GAME_DIRECTORY / "game.c",
        "-I",
        install_prefix / "include",
        "-o",
        "game.obj",
        cwd=directory,
    )
    # These two symbols replace Microsoft's C library.
    (directory / "start.c").write_text(
        "int _fltused; int main(void); int start(void) { return main(); }"
    )
    run_command(
        "clang-22",
        "--target=x86_64-pc-windows-msvc",
        "-c",
        "start.c",
        "-o",
        "start.obj",
        cwd=directory,
    )
    run_command(
        "lld-link-22",
        "/entry:start",
        "/subsystem:console",
        "/nodefaultlib",
        "/out:game.exe",
        "game.obj",
        "start.obj",
        install_prefix / "lib/voltex_client.lib",
        cwd=directory,
    )


def build_with_cmake(install_prefix, directory):
    run_command(
        "cmake",
        "-S",
        GAME_DIRECTORY,
        "-B",
        directory,
        "-G",
        "Ninja",
        "-DGAME_LANGUAGE=CXX",
        "-DCMAKE_SYSTEM_NAME=Windows",
        "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-win32",
        f"-DCMAKE_PREFIX_PATH={install_prefix}",
    )
    run_command("cmake", "--build", directory)


@pytest.mark.parametrize(
    "build, file_name", [(build_as_msvc, "sound.mp3"), (build_with_cmake, "sound.m4a")]
)
def test_a_game_links_and_plays_through_the_hrtf(install_prefix, wine, tmp_path, build, file_name):
    build(install_prefix, tmp_path)
    shutil.copy(install_prefix / "bin/voltex_client.dll", tmp_path)
    write_game_audio(tmp_path, file_name)
    (install_prefix / "bin/voltexaudiod.json").write_text('{"layout": "headphones"}')
    daemon = Daemon(
        tmp_path,
        env=wine,
        pipe=PIPE,
        runner=["wine"],
        program=install_prefix / "bin/voltexaudiod.exe",
    )
    try:
        run_command("wine", "game.exe", cwd=tmp_path, env=wine)
    finally:
        daemon.stop(signal.SIGINT)
    assert_source_is_on_the_right(read_wav(daemon.output)[0])


def test_the_programs_import_only_bundled_and_system_dlls(install_prefix):
    binaries = [*install_prefix.glob("bin/*.exe"), *install_prefix.glob("bin/*.dll")]
    needed = re.findall(
        r"DLL Name: (\S+)\.dll",
        run_command("x86_64-w64-mingw32-objdump", "-p", *binaries),
        re.IGNORECASE,
    )
    assert {name.lower() for name in needed} - SYSTEM_DLLS <= {binary.stem for binary in binaries}


def test_the_notices_have_the_credits_and_the_licence_texts(install_prefix):
    notices = (install_prefix / "THIRD-PARTY-NOTICES.txt").read_text()
    for expected_text in [
        "Gardner",
        "== ffmpeg ",
        "== libsndfile ",
        "== libuv1 ",
        "== libmysofa ",
        "Version 2.1, February 1999",
        "Permission is hereby granted",
    ]:
        assert expected_text in notices
