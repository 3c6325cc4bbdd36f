"""A C game survives a crash of its daemon, and can start a private daemon."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from client.game_process import pause_game
from client.restore_checks import *  # noqa: F401,F403
from client.restore_checks import GameHarness, restart_daemon_repeatedly
from support.programs import BUILD, DAEMON


class NativeGameHarness(GameHarness):
    command = [BUILD / "tests" / "bin" / "restore_scenarios"]

    def __init__(self, directory, start_daemon):
        super().__init__(directory)
        # The first daemon only provides a short socket path, in an otherwise empty directory.
        first_daemon = start_daemon("--backend", "null")
        first_daemon.stop()
        self.start_daemon = lambda: start_daemon(pipe=first_daemon.pipe)
        self.socket_directory = first_daemon.pipe.parent
        self.env = {
            **os.environ,
            "VOLTEX_PIPE": str(first_daemon.pipe),
            "VOLTEX_DAEMON": str(DAEMON),
            "XDG_RUNTIME_DIR": str(self.socket_directory),
        }


@pytest.fixture
def harness(tmp_path, start_daemon):
    return NativeGameHarness(tmp_path.resolve(), start_daemon)


def test_100_daemon_restarts_leak_no_descriptor_or_thread(harness):
    def count_resources(game):
        return tuple(
            len(os.listdir(f"/proc/{game.pid}/{subdirectory}")) for subdirectory in ("fd", "task")
        )

    counts = restart_daemon_repeatedly(harness, 100, count_resources)
    assert counts[-1] == counts[0]


def test_a_private_daemon_inherits_no_descriptor_and_leaves_no_process_or_socket(harness):
    inheritable_path = harness.directory / "secret"
    with open(inheritable_path, "w") as file, harness.start_game(
        "survive_repeated_restarts", "private", pass_fds=[file.fileno()]
    ) as game:
        with pause_game(game, b"k"):
            (pid,) = harness.list_private_daemons()
            assert inheritable_path not in [
                descriptor.resolve() for descriptor in Path(f"/proc/{pid}/fd").iterdir()
            ]
            os.kill(pid, signal.SIGKILL)
        with pause_game(game):
            assert not Path(f"/proc/{pid}").exists()  # a zombie process would still be listed
    assert not list(harness.socket_directory.iterdir())


def get_connect_error(harness, daemon_mode):
    with harness.start_game(
        "survive_repeated_restarts", daemon_mode, status=1, stderr=subprocess.PIPE
    ) as game:
        return game.stderr.read().decode()


def test_a_game_can_forbid_a_private_daemon(harness):
    assert get_connect_error(harness, "shared").endswith(": voltexaudiod is not running there\n")


def test_a_daemon_that_cannot_start_is_reported(harness):
    # This daemon fails with its pipe open, so the library may see either the pipe close or the
    # exit.
    harness.private_output.mkdir()
    assert 'cannot write "private output.wav"' in get_connect_error(harness, "any")
    harness.env["VOLTEX_DAEMON"] = "/bin/false"
    assert "a private voltexaudiod exited during start-up, with status 1" in get_connect_error(
        harness, "any"
    )


def test_the_daemon_search_covers_the_game_directory_and_path_but_not_relative_entries(harness):
    del harness.env["VOLTEX_DAEMON"]
    harness.env["PATH"] = ".::bin"
    (harness.directory / "bin").mkdir()
    for directory in (harness.directory, harness.directory / "bin"):
        (directory / "voltexaudiod").symlink_to(DAEMON)
    assert "voltexaudiod is not beside the library" in get_connect_error(harness, "private")

    for path, program in (
        (harness.directory / "bin", harness.command[0]),
        ("", shutil.copy(harness.command[0], harness.directory / "bin")),
    ):
        harness.env["PATH"], harness.command = str(path), [program]
        with harness.start_game("survive_repeated_restarts", "private") as game, pause_game(game):
            assert len(harness.list_private_daemons()) == 1
