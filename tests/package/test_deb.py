"""The Debian package, extracted into a temporary directory."""

import re
import shutil

import pytest

from package.checks import (
    GAME_DIRECTORY,
    assert_source_is_on_the_right,
    find_package,
    run_command,
    write_game_audio,
)
from support.programs import SOURCE


@pytest.fixture(scope="module")
def install_prefix(tmp_path_factory):
    root = tmp_path_factory.mktemp("installed")
    run_command("dpkg-deb", "--extract", find_package("*.deb"), root)
    return root / "usr"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """Returns the URL of a repository of the working tree, including uncommitted changes."""
    directory = tmp_path_factory.mktemp("repository")
    for name in ["client", "protocol", "scripts"]:
        shutil.copytree(SOURCE / name, directory / name)
    shutil.copy(SOURCE / "CMakeLists.txt", directory)
    for arguments in [
        ["init", "--initial-branch=main"],
        ["add", "."],
        ["commit", "--message=Voltex"],
    ]:
        run_command(
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test",
            *arguments,
            cwd=directory,
            env={"GIT_CONFIG_GLOBAL": "/dev/null"},
        )
    return directory.as_uri()


@pytest.fixture
def assert_game_plays(install_prefix, start_daemon, tmp_path):
    def run_game(game, file_name="sound.mp3", **env):
        write_game_audio(tmp_path, file_name)
        daemon = start_daemon("--layout", "headphones", program=install_prefix / "bin/voltexaudiod")
        run_command(game, cwd=tmp_path, env={"VOLTEX_PIPE": str(daemon.pipe), **env})
        assert_source_is_on_the_right(daemon.recording())

    return run_game


def build_game(directory, language, *options):
    shutil.copytree(GAME_DIRECTORY, directory / "game")
    run_command(
        "cmake",
        "-S",
        "game",
        "-B",
        "build",
        "-G",
        "Ninja",
        f"-DGAME_LANGUAGE={language}",
        *options,
        cwd=directory,
    )
    run_command("cmake", "--build", "build", cwd=directory)
    return directory / "build"


@pytest.mark.parametrize("language", ["C", "CXX"])
def test_a_game_builds_against_the_cmake_package(
    install_prefix, assert_game_plays, tmp_path, language
):
    build_directory = build_game(tmp_path, language, f"-DCMAKE_PREFIX_PATH={install_prefix}")
    assert_game_plays(build_directory / "game")
    assert_game_plays(build_directory / "static_game")


@pytest.mark.parametrize("language", ["C", "CXX"])
def test_a_game_builds_from_a_git_url_with_no_other_library(
    repository, assert_game_plays, tmp_path, language
):
    build_directory = build_game(
        tmp_path,
        language,
        f"-DVOLTEX_URL={repository}",
        "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON",
    )
    assert (
        re.findall(
            r"NEEDED +(?!libc\.|libm\.|libstdc|libgcc|ld-)(\S+)",
            run_command("objdump", "-p", build_directory / "game"),
        )
        == []
    )
    assert_game_plays(build_directory / "game")


def test_a_game_builds_with_pkg_config_and_the_ffmpeg_module_is_found(
    install_prefix, assert_game_plays, tmp_path
):
    flags = run_command(
        "pkg-config",
        "--cflags",
        "--libs",
        "voltex",
        env={"PKG_CONFIG_PATH": str(install_prefix / "lib/pkgconfig")},
    )
    run_command("cc", GAME_DIRECTORY / "game.c", *flags.split(), "-o", tmp_path / "game")
    assert_game_plays(tmp_path / "game", "sound.m4a", LD_LIBRARY_PATH=str(install_prefix / "lib"))


def test_the_package_depends_on_every_linked_library_and_has_no_runpath(install_prefix):
    depends = re.findall(
        r"(?:^|, )([^ ,\n]+)", run_command("dpkg-deb", "-f", find_package("*.deb"), "Depends")
    )
    files = run_command("dpkg-query", "--listfiles", *depends)
    dlopened_library = re.search(
        rb"libcubeb\.so[.\d]*", (install_prefix / "bin/voltexaudiod").read_bytes()
    )[0].decode()
    assert f"/{dlopened_library}\n" in files
    for binary in [
        *install_prefix.glob("bin/*"),
        *install_prefix.glob("libexec/voltex/*"),
        *install_prefix.glob("lib/*.so"),
    ]:
        headers = run_command("objdump", "-p", binary)
        assert "RUNPATH" not in headers
        for needed in re.findall(r"NEEDED +(\S+)", headers):
            assert f"/{needed}\n" in files


def test_the_man_pages_have_every_flag(install_prefix):
    for program in install_prefix.glob("bin/*"):
        page = run_command("zcat", install_prefix / f"share/man/man1/{program.name}.1.gz").replace(
            "\\-", "-"
        )
        flags = re.findall(r"--[a-z-]+", run_command(program, "--help"))
        assert flags and [flag for flag in flags if flag not in page] == []


def test_the_unit_starts_the_installed_daemon_and_the_hrtf_is_credited(install_prefix):
    unit = (install_prefix / "lib/systemd/user/voltexaudiod.service").read_text()
    assert 'ExecStart="/usr/bin/voltexaudiod"' in unit
    assert "Gardner" in (install_prefix / "share/doc/voltex/copyright").read_text()
