"""The progress lines of voltexctl and of a render, which are printed only to a terminal."""

import contextlib
import os
import re
import select
import signal
import time
from pathlib import Path

import pytest

from support.commands import make_command, format_json_lines
from support.daemon import wait_until

# Longer than the delay before either program shows progress.
STALL_SECONDS = 0.4


class PseudoTerminal:
    """A pseudo-terminal, whose `slave` descriptor is a program's standard error."""

    def __init__(self):
        self.master, self.slave = os.openpty()
        self.written = b""

    def read_text(self):
        while select.select([self.master], [], [], 0)[0]:
            self.written += os.read(self.master, 4096)
        return self.written.decode()

    def wait_for_text(self, pattern):
        wait_until(lambda: re.search(pattern, self.read_text()), pattern)

    def wait_for_exit(self, process):
        """Waits for `process` to exit, and returns the lines that remain visible."""
        wait_until(
            lambda: self.read_text() is not None and process.poll() is not None,
            "the process to exit",
        )
        assert process.returncode == 0, self.read_text()
        os.write(self.slave, b"\0")  # marks the end of the program's output
        self.wait_for_text("\0")
        lines = []
        for line in self.read_text().rstrip("\0").split("\n"):
            visible_line = ""
            for part in line.split("\r"):
                visible_line = part + visible_line[len(part) :]
            lines.append(visible_line.rstrip())
        return [line for line in lines if line]


@pytest.fixture
def terminal():
    terminal = PseudoTerminal()
    yield terminal
    os.close(terminal.master)
    os.close(terminal.slave)


def test_play_shows_the_position_and_clears_the_line(shell, terminal):
    player = shell.spawn("voltexctl", "play", "long.wav", "start=9", stderr=terminal.slave)
    assert terminal.wait_for_exit(player) == []
    assert "\r0:09 / 0:10  long.wav" in terminal.read_text()


def has_open_file(process, name):
    with contextlib.suppress(OSError):  # a descriptor has just been closed
        return name in [path.resolve().name for path in Path(f"/proc/{process.pid}/fd").iterdir()]


def test_a_slow_upload_shows_its_progress(daemon, shell, terminal):
    """The daemon is suspended, which blocks voltexctl while its file is open."""
    daemon.process.send_signal(signal.SIGSTOP)
    try:
        player = shell.spawn("voltexctl", "play", "long.wav", "start=10", stderr=terminal.slave)
        wait_until(lambda: has_open_file(player, "long.wav"), "the file to be opened")
        time.sleep(STALL_SECONDS)
    finally:
        daemon.process.send_signal(signal.SIGCONT)
    assert terminal.wait_for_exit(player) == []
    assert "\rSending 100%  long.wav" in terminal.read_text()


def test_record_shows_its_byte_count_and_leaves_only_its_diagnostics(shell, game, terminal):
    recorder = shell.spawn("voltexctl", "record", "bug.jsonl", stderr=terminal.slave)
    terminal.wait_for_text(r"\rRecorded [1-9]\d* KB")
    recorder.send_signal(signal.SIGINT)
    assert [line.split()[1] for line in terminal.wait_for_exit(recorder)] == ["recording", "saved;"]


def render_slowly(shell, **options):
    """Runs a render that blocks at 1 s, because its replies overflow its output pipe."""
    (shell.directory / "queries.jsonl").write_text(
        format_json_lines([make_command("server.stats", 1, at=1)] * 5000)
    )
    render = shell.spawn(
        "voltexaudiod", "render", "queries.jsonl", "-o", "out.wav", "--seconds", "30", **options
    )
    render.stdout.readline()
    time.sleep(STALL_SECONDS)
    render.stdout.read()
    return render


def test_a_slow_render_shows_its_progress_and_clears_the_line(shell, terminal):
    assert terminal.wait_for_exit(render_slowly(shell, stderr=terminal.slave)) == []
    assert re.search(r"Rendered \d+ s\r", terminal.read_text())


def test_progress_is_not_printed_to_a_pipe(shell):
    for process in render_slowly(shell), shell.spawn("voltexctl", "play", "door.wav"):
        assert process.stderr.read() == "" and process.wait() == 0
