"""`voltexaudiod render` as a command: its input, its output and its exit status."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import make_command, load_clip, play_voice, stop_voice
from support.programs import run_daemon
from support.sound import RATE, encode_base64, make_noise, read_wav, to_s16, encode_wav

SAMPLES = make_noise(1000)
LINES = [
    json.dumps(load_clip("é 音", SAMPLES), ensure_ascii=False),
    json.dumps(play_voice("é 音"), ensure_ascii=False),
]


def test_the_same_script_gives_the_same_bytes(render, tmp_path):
    script = [load_clip("c", make_noise(9000), 44100)] + [
        play_voice("c", at=index / 77, pitch=1 + index / 9, volume=0.1) for index in range(20)
    ]
    render(script)
    first = (tmp_path / "out.wav").read_bytes()
    render(script)
    assert (tmp_path / "out.wav").read_bytes() == first


def test_a_relative_path_is_relative_to_the_script(render, tmp_path):
    (tmp_path / "sönds 🔊").mkdir()
    (tmp_path / "sönds 🔊" / "音.dat").write_bytes(encode_wav(to_s16(SAMPLES), 22050))
    rendered = render(
        [make_command("clip.load", 7, clip="c", path="sönds 🔊/音.dat"), play_voice("c")], rate=22050
    )
    assert rendered.result(7).items() >= {"rate": 22050, "channels": 1, "frames": 1000}.items()
    assert "loop_start" not in rendered.result(7)
    assert_allclose(rendered.left, to_s16(SAMPLES) / 32768)


def test_a_file_can_be_uploaded_in_one_command_or_in_parts(render):
    wav_bytes = encode_wav(SAMPLES)
    parts = [encode_base64(part) for part in (wav_bytes, wav_bytes[:1001], wav_bytes[1001:])]
    rendered = render(
        [
            make_command("clip.load", clip="whole", data=parts[0]),
            play_voice("whole", pan=-1),
            make_command("clip.load", clip="parts", size=len(wav_bytes)),
            play_voice("parts", pan=1),
            *[make_command("clip.append", clip="parts", data=part) for part in parts[1:]],
        ]
    )
    assert_allclose(rendered.samples, np.stack([SAMPLES, SAMPLES], axis=1), atol=1e-7)


def test_an_unfinished_upload_fails(render):
    rendered = render([make_command("clip.load", clip="c", size=100), play_voice("c")], status=1)
    assert (
        "line 1: clip.load" in rendered.errors
        and "before the upload was complete" in rendered.errors
    )


@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(LINES) + "\r\n",
        "\ufeff" + "\n".join(LINES),
        "\ufeff" + "\r\n\n  \t\n".join(["", *LINES]),
        "[" + ",".join(LINES) + "]",
    ],
    ids=["crlf", "bom", "blank lines", "batch"],
)
def test_line_endings_a_bom_blank_lines_and_batches_are_accepted(render, text):
    assert_allclose(render(text.encode()).left, SAMPLES, atol=1e-7)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_a_utf_16_script_reports_its_encoding_once(render, encoding):
    rendered = render("\r\n".join(LINES * 5).encode(encoding), status=1)
    assert rendered.errors.count("UTF-16") == 1 and rendered.samples is None


def test_a_failed_command_reports_its_line_and_the_others_run(render):
    lines = [
        LINES[0],
        "",
        '{"method":"voice.play","params":{"clip":"nope"}}',
        "{oops",
        '{"method":"clip.load","params":{"clip":"x","path":"missing.wav","at":0.01}}',
        LINES[1],
    ]
    rendered = render("\n".join(lines).encode(), status=1)
    assert 'line 3: voice.play: this scene has no clip named "nope"' in rendered.errors
    assert "line 4: " in rendered.errors
    assert "line 5: clip.load: " in rendered.errors and "missing.wav" in rendered.errors
    assert_allclose(rendered.left, SAMPLES, atol=1e-7)


def test_a_failed_reload_keeps_the_clip(render):
    rendered = render(
        [
            load_clip("c", SAMPLES),
            make_command("clip.load", clip="c", data="AAAA"),
            play_voice("c"),
        ],
        status=1,
    )
    assert_allclose(rendered.left, SAMPLES, atol=1e-7)


def test_control_characters_in_a_name_do_not_reach_the_terminal(render):
    rendered = render([play_voice("\x1b[2J\nforged")], status=1)
    assert "\x1b" not in rendered.errors and len(rendered.errors.splitlines()) == 1


def test_the_output_ends_with_the_last_voice_and_keeps_interior_silence(render):
    rendered = render(
        [
            load_clip("c", SAMPLES),
            play_voice("c"),
            play_voice("c", at=1),
            make_command("server.stats", 1, at=3),
        ]
    )
    assert len(rendered.left) == RATE + 1000 and rendered.result(1)["clock"] == 3
    assert_allclose(rendered.left[RATE:], SAMPLES, atol=1e-7)
    assert not rendered.left[1000:RATE].any()


@pytest.mark.parametrize("seconds", [0, 0.01, 0.5])
def test_seconds_sets_the_length(render, seconds):
    assert len(render([load_clip("c", SAMPLES), play_voice("c")], seconds).left) == round(
        seconds * RATE
    )


@pytest.mark.parametrize("at", [0, 3])
def test_a_scene_that_never_ends_is_rejected(render, at):
    rendered = render([load_clip("c", SAMPLES), play_voice("c", loop=True, at=at)], status=1)
    assert "never ends" in rendered.errors and rendered.samples is None


def test_a_loop_that_is_stopped_ends(render):
    rendered = render(
        [
            load_clip("c", SAMPLES),
            play_voice("c", "v", loop=True),
            stop_voice("v", at=0.5, fade=0.5),
        ]
    )
    assert len(rendered.left) == RATE


def test_a_script_can_be_read_from_standard_input(tmp_path):
    run_daemon("render", "-", "-o", tmp_path / "o.wav", input="\n".join(LINES), check=True)
    assert_allclose(read_wav(tmp_path / "o.wav")[0][:, 0], SAMPLES, atol=1e-7)


@pytest.mark.parametrize(
    "arguments, status, expected_message",
    [
        (["render", "missing.jsonl", "-o", "o.wav"], 1, "cannot read missing.jsonl"),
        (["render", "-", "-o", "no/directory.wav"], 1, "no/directory.wav"),
        (["render", "-"], 2, "-o OUT.wav"),
        (["render", "-", "-o", "o.wav", "--pipe", "x"], 2, "--pipe is not for render"),
        (["--rate", "fast"], 2, '--rate is "fast"; it must be 8000 to 384000'),
        (["--max-voices", "16385"], 2, "it must be 1 to 16384"),
        (["--block", "1.5"], 2, "must be an integer"),
        (["--layout", "9.1"], 2, "stereo"),
        (["--rate"], 2, "--rate needs a value"),
        (["--loud"], 2, "--loud is not an option"),
        (["rendr"], 2, '"rendr"'),
    ],
)
def test_an_invalid_command_line_reports_an_error(tmp_path, arguments, status, expected_message):
    process = run_daemon(*arguments, cwd=tmp_path)
    assert process.returncode == status and expected_message in process.stderr
    assert not list(tmp_path.iterdir())


def test_help_and_version():
    assert "--max-voices" in run_daemon("--help", check=True).stdout
    assert run_daemon("--version", check=True).stdout.startswith("voltexaudiod 0.")
