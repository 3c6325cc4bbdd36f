"""The daemon as a per-user Windows process."""

import json

import numpy as np
import pytest

from live.device_checks import LEVEL, assert_tone, write_tone
from support.commands import make_command, play_voice
from support.daemon import CommandError
from support.sound import read_wav
from windows.wine import DAEMON, TEST_PIPE, to_windows_path

UNICODE_NAME = "a b é音🎮"


def write_script(path, *commands):
    """Writes UTF-8 with a byte order mark and CRLF, as Notepad does."""
    lines = "".join(json.dumps(command, ensure_ascii=False) + "\r\n" for command in commands)
    path.write_bytes(lines.encode("utf-8-sig"))


def test_render_reads_and_writes_unicode_paths(wine, tmp_path):
    directory = tmp_path / UNICODE_NAME
    directory.mkdir()
    write_tone(directory / f"{UNICODE_NAME}.wav")
    write_script(
        directory / "script.jsonl",
        make_command("clip.load", id=UNICODE_NAME, clip="tone", path=f"{UNICODE_NAME}.wav"),
        play_voice("tone", pan=1),
    )
    output_text = wine.run(
        DAEMON,
        "render",
        to_windows_path(directory / "script.jsonl"),
        "-o",
        to_windows_path(directory / "out.wav"),
        "--seconds",
        "1",
    )
    assert UNICODE_NAME in output_text and "\r" not in output_text
    samples, rate = read_wav(directory / "out.wav")
    assert (len(samples), rate) == (48000, 48000)
    assert_tone(samples, [0, LEVEL])


def test_cmd_can_write_a_script_to_the_pipe(pulse, wine, start, tmp_path):
    daemon = start()
    sound_path = to_windows_path(write_tone(tmp_path / f"{UNICODE_NAME}.wav"))
    write_script(
        tmp_path / "script.jsonl",
        make_command("scene.open", scene="radio", keep=True),
        make_command("clip.load", clip="tone", path=sound_path),
        play_voice("tone", loop=True, pan=1),
    )
    wine.run("cmd", "/c", f"type script.jsonl > {daemon.pipe}", cwd=tmp_path)
    assert_tone(pulse.record("stereo_48k", 0.5), [0, LEVEL])


@pytest.mark.parametrize(
    "path, expected_message",
    [
        (r"C:\windows", "directory"),
        ("NUL", "not a regular file"),
        (TEST_PIPE, "not a regular file"),
        (r"C:\none.wav", "no such file"),
    ],
    ids=["directory", "device", "pipe", "missing"],
)
def test_a_path_that_is_not_a_regular_file_is_rejected(start, path, expected_message):
    client = start("--backend", "null").connect()
    with pytest.raises(CommandError, match=expected_message):
        client.call("clip.load", clip="clip", path=path)


def test_a_second_daemon_fails_without_affecting_the_first(wine, start):
    daemon = start("--backend", "null")
    assert "another daemon" in wine.run(DAEMON, "--pipe", daemon.pipe.upper(), status=1)
    assert daemon.connect().stats()["clients"] == 1


def test_the_wav_back_end_leaves_a_complete_file_after_ctrl_c(start, tmp_path):
    daemon = start("--backend", "wav", "--output", to_windows_path(tmp_path / "output.wav"))
    daemon.connect().wait_for_playback(0.2)
    samples = daemon.recording()
    assert len(samples) >= 9600 and not np.any(samples)
