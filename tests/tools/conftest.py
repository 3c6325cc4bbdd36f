import json
import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from support.programs import BUILD, DAEMON, TIMEOUT_SECONDS, SOURCE
from tools.looping_game import LoopingGame
from tools.fixtures import PYTHON_PACKAGE, write_sounds


class Shell:
    """Runs programs as a user would, in a directory of sound files, with the test's daemon."""

    def __init__(self, directory, pipe):
        self.directory = directory
        self.processes = []
        self.env = {
            **os.environ,
            "VOLTEX_PIPE": str(pipe),
            "XDG_RUNTIME_DIR": str(pipe.parent),
            "PATH": f"{BUILD / 'bin'}:{os.environ['PATH']}",
            "HOME": str(directory),
            "PYTHONPATH": str(PYTHON_PACKAGE),
            "PYTHONDONTWRITEBYTECODE": "1",
            "PSModulePath": str(SOURCE / "client/powershell"),
            "LC_ALL": "C.UTF-8",
            "XDG_CONFIG_HOME": str(directory),
            "POWERSHELL_TELEMETRY_OPTOUT": "1",
            "POWERSHELL_UPDATECHECK": "Off",
        }
        write_sounds(directory)

    def write_config(self, text):
        """Replaces the user's default config file."""
        path = self.directory / "voltex/voltexaudiod.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def spawn(self, *command, **options):
        options = {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "cwd": self.directory,
            **options,
        }
        self.processes.append(subprocess.Popen(command, env=self.env, text=True, **options))
        return self.processes[-1]

    def wait_for_exit(self, process, status=0, input=None):
        """Asserts the exit `status`. Returns standard output, or standard error if it is not 0."""
        output, errors = process.communicate(input, timeout=TIMEOUT_SECONDS)
        assert process.returncode == status, f"{output}{errors}"
        return errors if status else output

    def run(self, *command, status=0, input=None, **options):
        return self.wait_for_exit(self.spawn(*command, **options), status, input)

    def run_ctl(self, *arguments, **options):
        return self.run("voltexctl", *arguments, **options)

    def query(self, *arguments):
        return json.loads(self.run_ctl("--json", *arguments))

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture
def shell(daemon, tmp_path):
    shell = Shell(tmp_path, daemon.pipe)
    yield shell
    shell.close()


@pytest.fixture
def game(daemon, shell):
    """A client whose scene "game" has the voice "car" looping on the bus "motors"."""
    client = daemon.connect()
    client.call("scene.open", scene="game")
    client.call("clip.load", clip="engine", path=str(shell.directory / "engine.wav"))
    client.call("bus.create", bus="motors")
    client.call("voice.play", voice="car", clip="engine", bus="motors", loop=True)
    return client


@pytest.fixture
def user_shell(tmp_path):
    """A shell without VOLTEX_PIPE, whose runtime directory holds only this test's daemons."""
    with tempfile.TemporaryDirectory(prefix="voltex", dir="/tmp") as runtime_directory:
        shell = Shell(tmp_path, Path(runtime_directory) / "voltexaudio.sock")
        shell.shared_pipe = Path(shell.env.pop("VOLTEX_PIPE"))
        shell.env["VOLTEX_DAEMON"] = str(DAEMON)
        shell.write_config('{"backend": "null"}')
        yield shell
        shell.close()


@pytest.fixture
def start_game(user_shell):
    """Starts games that loop engine.wav, by default each on a private daemon."""
    games = []

    def start(scene="-", flags=(), daemon_use="private"):
        games.append(
            LoopingGame(
                user_shell.spawn(
                    BUILD / "tests/bin/looping_game", daemon_use, scene, "engine.wav", *flags
                )
            )
        )
        return games[-1]

    yield start
    for game in games:
        game.quit()
