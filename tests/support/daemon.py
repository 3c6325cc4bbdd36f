"""A real daemon on a private socket, and a JSON client for it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from .commands import make_command
from .programs import DAEMON, TIMEOUT_SECONDS
from .sound import read_wav


def wait_until(condition, description="the condition"):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {description}"
        time.sleep(0.005)
    return value


class CommandError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


class Client:
    def __init__(self, pipe):
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.settimeout(TIMEOUT_SECONDS)
        try:
            self.socket.connect(str(pipe))
        except OSError:
            self.socket.close()
            raise
        self.lines = self.socket.makefile("rb")
        self.pending_messages = []
        self.last_id = 0

    def close(self):
        self.lines.close()
        self.socket.close()

    def send(self, *messages):
        """Sends each message: a command, a list of commands as a batch, or raw bytes."""
        self.socket.sendall(
            b"".join(
                message if isinstance(message, bytes) else json.dumps(message).encode() + b"\n"
                for message in messages
            )
        )

    def receive(self, matches=lambda message: True):
        """Returns the first message for which `matches` is true, and queues the others."""
        for index, message in enumerate(self.pending_messages):
            if matches(message):
                return self.pending_messages.pop(index)
        while True:
            line = self.lines.readline()
            assert line, "the daemon closed the connection"
            message = json.loads(line)
            if matches(message):
                return message
            self.pending_messages.append(message)

    def reply(self, id):
        return self.receive(lambda message: "id" in message and message["id"] == id)

    def notification(self, method):
        return self.receive(lambda message: "method" in message and message["method"] == method)[
            "params"
        ]

    def request(self, message):
        self.last_id += 1
        self.send({**message, "id": f"call {self.last_id}"})
        reply = self.reply(f"call {self.last_id}")
        if "error" in reply:
            raise CommandError(reply["error"])
        return reply["result"]

    def call(self, method, /, **params):
        return self.request(make_command(method, **params))

    def stats(self):
        return self.call("server.stats")

    def wait_for_playback(self, seconds):
        """Waits until the daemon has mixed `seconds` more of audio."""
        self.call("session.sync", after=seconds)


class Daemon:
    """A daemon process. It writes a WAV file unless `flags` select another back end."""

    def __init__(self, directory, *flags, env=None, pipe=None, program=DAEMON, runner=()):
        directory.mkdir(parents=True, exist_ok=True)
        # The path of a test's directory can exceed the length limit of a socket address.
        self.pipe_directory = None if pipe else Path(tempfile.mkdtemp(prefix="voltex"))
        self.pipe = pipe or self.pipe_directory / "pipe"
        self.output = directory / "output.wav"
        self.log_path = directory / "log"
        self.clients = []
        self.was_killed = False
        if "--backend" not in flags:
            flags = ("--backend", "wav", "--output", self.output, *flags)
        with open(self.log_path, "wb") as log:
            self.process = subprocess.Popen(
                [*runner, program, "--pipe", self.pipe, *map(str, flags)],
                stderr=log,
                env={**os.environ, **(env or {})},
            )
        wait_until(self._is_listening, "the daemon to listen")

    def _is_listening(self):
        assert self.process.poll() is None, self.log()
        return "listening on" in self.log()

    def log(self):
        return self.log_path.read_text(errors="replace")

    def connect(self):
        self.clients.append(Client(self.pipe))
        return self.clients[-1]

    def get_resident_mb(self):
        """Returns the resident memory of the daemon and its decoder processes."""
        pid = str(self.process.pid)
        rss_kilobytes = subprocess.check_output(["ps", "-o", "rss=", "--pid", pid, "--ppid", pid])
        return sum(map(int, rss_kilobytes.split())) / 1e3

    def kill(self):
        self.was_killed = True
        self.process.kill()
        self.process.wait()

    def stop(self, signal_number=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(signal_number)
        try:
            self.process.wait(TIMEOUT_SECONDS)
        finally:
            self.process.kill()
        assert self.was_killed or self.process.returncode == 0, self.log()

    def recording(self):
        """Stops the daemon, and returns its output as an array of frames by channels."""
        self.stop()
        return read_wav(self.output)[0]

    def close(self):
        try:
            self.stop()
        finally:
            for client in self.clients:
                client.close()
            if self.pipe_directory:
                shutil.rmtree(self.pipe_directory)
