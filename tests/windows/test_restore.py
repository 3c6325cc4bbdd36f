"""The DLL survives a crash of its daemon, can start a private daemon, and meets its size limit."""

import subprocess

import pytest
from client.restore_checks import *  # noqa: F401,F403
from client.restore_checks import GameHarness, restart_daemon_repeatedly
from support.programs import BUILD
from windows.wine import RUNNER, WindowsDaemon, to_windows_path


class WindowsGameHarness(GameHarness):
    command = [RUNNER, BUILD / "tests/bin/restore_scenarios.exe"]

    def __init__(self, directory, wine):
        super().__init__(directory)
        self.wine = wine
        self.daemons_directory = directory
        self.daemons = []
        self.env = {**wine.env, "VOLTEX_PIPE": "voltex-test"}
        self.env.pop("VOLTEX_DAEMON", None)  # the DLL finds the daemon beside itself

    def start_daemon(self):
        directory = self.daemons_directory / f"daemon{len(self.daemons)}"
        self.daemons.append(
            WindowsDaemon(
                self.wine,
                directory,
                "--backend",
                "wav",
                "--output",
                to_windows_path(directory / "output.wav"),
            )
        )
        return self.daemons[-1]


@pytest.fixture
def harness(tmp_path, wine):
    harness = WindowsGameHarness(tmp_path.resolve(), wine)
    yield harness
    for daemon in harness.daemons:
        daemon.close()


def test_the_scene_is_restored_after_each_of_ten_kills(harness):
    assert restart_daemon_repeatedly(harness, 10, lambda game: game.poll()) == [None] * 11


def test_the_dll_is_small_and_has_its_own_c99_printf(tmp_path):
    stripped = tmp_path / "stripped.dll"
    subprocess.run(
        ["x86_64-w64-mingw32-strip", "-o", stripped, BUILD / "bin/voltex_client.dll"], check=True
    )
    assert stripped.stat().st_size <= 512_000
    assert b"_vsnprintf" not in stripped.read_bytes()  # msvcrt's formatter lacks %zu
