"""voltexctl, the Python package and the one-liner for cmd, under Wine."""

import contextlib
import json
import signal
import subprocess

import pytest

from live.device_checks import LEVEL, assert_tone, write_tone
from live.pulse import raise_priority
from support.programs import BUILD, TIMEOUT_SECONDS, SOURCE
from tools.fixtures import (
    PYTHON_PACKAGE,
    WINDOWS_PYTHON,
    assert_door,
    read_doc_examples,
    assert_one_liner_plays,
    write_sounds,
)
from windows.wine import DEFAULT_PIPE, to_windows_path

CTL = BUILD / "bin/voltexctl.exe"


@pytest.fixture
def recording_daemon(start, tmp_path):
    """A daemon that writes a WAV file. The test sounds are written to `tmp_path`."""
    write_sounds(tmp_path)
    return start("--backend", "wav", "--output", to_windows_path(tmp_path / "output.wav"))


def test_voltexctl_plays_a_file_of_any_name(wine, recording_daemon, tmp_path):
    (tmp_path / "door.wav").rename(tmp_path / "a é音.wav")
    wine.run(
        CTL,
        "--pipe",
        recording_daemon.pipe,
        "play",
        "a é音.wav",
        "--position",
        "2,0,0",
        cwd=tmp_path,
    )
    assert "é音" in wine.run(CTL, "--pipe", recording_daemon.pipe, "play", "é音.wav", status=1)
    assert (
        json.loads(wine.run(CTL, "--pipe", recording_daemon.pipe, "--json", "stats"))["rate"]
        == 48000
    )
    assert_door(recording_daemon.recording(), 0, 0.5)


def test_voltexctl_resolves_paths_against_the_scripts_directory(wine, recording_daemon, tmp_path):
    script = tmp_path / "knock.jsonl"
    script.write_text("\r\n".join(read_doc_examples("voltexctl.md", "json")[0].splitlines()[:2]))
    wine.run(CTL, "--pipe", recording_daemon.pipe, "run", to_windows_path(script))
    assert_door(recording_daemon.recording(), 1, 0)


def test_without_a_daemon_voltexctl_plays_until_ctrl_c(pulse, wine, tmp_path):
    assert "not running" in wine.run(CTL, "stats", status=3)
    sound_path = to_windows_path(write_tone(tmp_path / "tone.wav"))
    with raise_priority():
        player = wine.spawn(CTL, "play", sound_path, "--loop", "pan=1", stdin=subprocess.DEVNULL)
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(player.kill)
        assert_tone(pulse.record("stereo_48k", 0.5), [0, LEVEL])
        player.send_signal(signal.SIGINT)
        assert player.wait(TIMEOUT_SECONDS) == 130
    pulse.wait_for_silence("stereo_48k")


def test_the_documented_one_liner_for_cmd_plays(wine, recording_daemon, tmp_path):
    [line] = read_doc_examples("scripting.md", "bat")
    (tmp_path / "line.bat").write_text(line.replace(DEFAULT_PIPE, recording_daemon.pipe))
    assert_one_liner_plays(
        recording_daemon, "cmd", lambda: wine.run("cmd", "/c", "line.bat", cwd=tmp_path)
    )


@pytest.mark.skipif(not WINDOWS_PYTHON.exists(), reason="Python for Windows is not installed")
def test_python_plays_through_the_named_pipe(wine, recording_daemon, tmp_path, monkeypatch):
    # Python for Windows, unpacked on Linux, has both Lib and lib and would search the wrong one.
    directories = [
        PYTHON_PACKAGE,
        WINDOWS_PYTHON.with_name("Lib"),
        WINDOWS_PYTHON.with_name("DLLs"),
    ]
    monkeypatch.setitem(wine.env, "PYTHONPATH", ";".join(map(to_windows_path, directories)))
    script = wine.spawn(
        WINDOWS_PYTHON,
        "-B",
        to_windows_path(SOURCE / "tests/tools/python_checks.py"),
        recording_daemon.pipe,
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output = script.communicate(timeout=TIMEOUT_SECONDS)[0]
    assert script.returncode == 0, output.decode(errors="replace")
    assert_door(recording_daemon.recording(), 0.5, 0)
