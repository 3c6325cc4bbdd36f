"""The examples of voltexctl.md and scripting.md. test_packages.py covers the others."""

import signal
import sys

import pytest

from support.sound import RATE, read_wav, compute_rms, trim_silence
from tools.fixtures import DOOR, read_doc_examples, assert_one_liner_plays

*COMMANDS, RECORDING = read_doc_examples("voltexctl.md", "sh")


@pytest.mark.parametrize("example", COMMANDS, ids=lambda text: text.split()[1])
def test_a_voltexctl_example_plays(daemon, shell, example):
    [script] = read_doc_examples("voltexctl.md", "json")
    (shell.directory / "knock.jsonl").write_text(script)
    shell.run("sh", "-ec", example)
    assert compute_rms(trim_silence(daemon.recording())).max() > 0.02


def test_the_recording_example_renders(shell, game):
    record, render = RECORDING.splitlines()
    recorder = shell.spawn("sh", "-c", f"exec {record}")
    assert "recording" in recorder.stderr.readline()
    game.wait_for_playback(0.2)
    recorder.send_signal(signal.SIGINT)
    shell.wait_for_exit(recorder)
    shell.run("sh", "-c", render)
    replay = trim_silence(read_wav(shell.directory / "bug.wav")[0])
    assert len(replay) >= 0.2 * RATE and compute_rms(replay).min() > 0.3


@pytest.mark.parametrize("example", read_doc_examples("scripting.md", "python"), ids=len)
def test_a_python_example_plays(daemon, shell, example):
    shell.run(sys.executable, "-c", example)
    output = trim_silence(daemon.recording())
    assert len(output) >= len(DOOR) and compute_rms(output).max() > 0.02


def test_the_shell_one_liner(daemon, shell):
    _, line = read_doc_examples("scripting.md", "sh")
    daemon.pipe.with_name("voltexaudio.sock").symlink_to(daemon.pipe)
    assert_one_liner_plays(daemon, "sh", lambda: shell.run("sh", "-ec", line))
