"""The header, symbols and dependencies of libvoltex_client, as a game's toolchain sees them."""

import re
import subprocess

import pytest
from support.programs import BUILD, SOURCE, get_build_setting

INCLUDE_DIRECTORY = SOURCE / "client" / "include"
SHARED_LIBRARY = BUILD / "lib" / "libvoltex_client.so"
STATIC_LIBRARY = BUILD / "lib" / "libvoltex_client.a"

release_only = pytest.mark.skipif(
    get_build_setting("CMAKE_BUILD_TYPE") != "Release",
    reason="only the release build is shipped to games",
)


def get_command_output(*command):
    return subprocess.check_output(command, text=True)


def list_symbols(*arguments):
    return set(
        re.findall(
            r"^\w+ [A-Z] (\S+)$", get_command_output("nm", "--defined-only", *arguments), re.M
        )
    )


@pytest.mark.parametrize("compiler", [("cc", "-xc", "-std=c11"), ("c++", "-xc++", "-std=c++11")])
def test_the_header_compiles_strictly(compiler):
    subprocess.run(
        [
            *compiler,
            "-fsyntax-only",
            "-Wall",
            "-Wextra",
            "-Wpedantic",
            "-Werror",
            INCLUDE_DIRECTORY / "voltex" / "voltex.h",
        ],
        check=True,
    )


@release_only
def test_a_cpp_program_links_the_static_library(tmp_path):
    program = "#include <voltex/voltex.h>\nint main() { return voltex_poll(nullptr, nullptr); }"
    subprocess.run(
        [
            "c++",
            "-I",
            INCLUDE_DIRECTORY,
            "-xc++",
            "-",
            "-xnone",
            STATIC_LIBRARY,
            "-pthread",
            "-o",
            tmp_path / "game",
        ],
        input=program,
        text=True,
        check=True,
    )
    subprocess.run([tmp_path / "game"], check=True)


@release_only
def test_the_library_exports_only_the_functions_of_the_header():
    header = (INCLUDE_DIRECTORY / "voltex" / "voltex.h").read_text()
    assert list_symbols("--dynamic", SHARED_LIBRARY) == set(re.findall(r"\b(voltex_\w+)\(", header))
    assert {
        name
        for name in list_symbols("--extern-only", STATIC_LIBRARY)
        if not name.startswith("voltex_")
    } == set()


@release_only
def test_the_library_fits_its_size_budget_and_needs_only_libc(tmp_path):
    get_command_output("strip", "-o", tmp_path / "stripped", SHARED_LIBRARY)
    assert (tmp_path / "stripped").stat().st_size <= 512_000
    needed = re.findall(r"NEEDED\s+(\S+?)\.so", get_command_output("objdump", "-p", SHARED_LIBRARY))
    assert {name for name in needed if not name.startswith("ld-")} <= {"libc", "libpthread"}
