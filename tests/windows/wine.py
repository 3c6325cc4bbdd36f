"""Runs the Windows programs under Wine, with a private PulseAudio server as the audio device."""

import os
import signal
import subprocess
import tempfile
from types import SimpleNamespace

from live.pulse import raise_priority
from support.daemon import Client, Daemon
from support.programs import BUILD, TIMEOUT_SECONDS, SOURCE

RUNNER = SOURCE / "scripts/lib/run-in-wine"
DAEMON = BUILD / "bin/voltexaudiod.exe"
DEFAULT_PIPE = r"\\.\pipe\voltexaudio"
TEST_PIPE = r"\\.\pipe\voltex-test"


def to_windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """A persistent Wine server. Services stop when their Wine server exits."""

    def __init__(self, pulse):
        prefix = BUILD / "wine"
        prefix.mkdir(exist_ok=True)
        self.env = {
            **os.environ,
            **pulse.env,
            "WINEPREFIX": str(prefix),
            "VOLTEX_WINEPREFIX": str(prefix),
        }
        self.env.pop("VOLTEX_PIPE", None)
        if not (prefix / "system.reg").exists():
            self.run("wineboot")  # services have no audio during the boot that creates the prefix
        self.close()
        with raise_priority():
            self._run_wineserver("--persistent")
            self.run("wineboot")

    def _run_wineserver(self, option):
        subprocess.run(
            ["wineserver", option],
            env=self.env,
            timeout=TIMEOUT_SECONDS,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def close(self):
        self._run_wineserver("--kill")
        self._run_wineserver("--wait")

    def spawn(self, *command, **options):
        return subprocess.Popen([RUNNER, *command], env=self.env, **options)

    def run(self, *command, status=0, **options):
        """Returns all output, captured in a file because a service would hold a pipe open."""
        with tempfile.TemporaryFile() as output:
            process = subprocess.run(
                [RUNNER, *command],
                env=self.env,
                timeout=4 * TIMEOUT_SECONDS,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                **options
            )
            output.seek(0)
            output_text = output.read().decode(errors="replace")
        assert status is None or process.returncode == status, output_text
        return output_text


class WindowsClient(Client):
    def __init__(self, wine, pipe):
        self.relay = wine.spawn(
            BUILD / "tests/bin/pipe_relay.exe", pipe, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.socket = SimpleNamespace(sendall=self._write)
        self.lines = self.relay.stdout
        self.pending_messages = []
        self.last_id = 0

    def _write(self, data):
        self.relay.stdin.write(data)
        self.relay.stdin.flush()

    def close(self):
        self.relay.communicate(timeout=TIMEOUT_SECONDS)


class WindowsDaemon(Daemon):
    """The daemon as a per-user process, not a service."""

    def __init__(self, wine, directory, *flags):
        self.wine = wine
        with raise_priority():
            super().__init__(
                directory, *flags, env=wine.env, pipe=TEST_PIPE, program=DAEMON, runner=[RUNNER]
            )

    def connect(self):
        self.clients.append(WindowsClient(self.wine, self.pipe))
        return self.clients[-1]

    def stop(self, signal_number=signal.SIGINT):
        """Wine delivers SIGINT as Ctrl+C."""
        super().stop(signal_number)
