"""No program overwrites one of its inputs, and each reports a write that fails."""

import json
import os
import signal

import pytest

from support.commands import make_command, format_json_lines

LOAD_DOOR = make_command("clip.load", clip="door", path="door.wav")
PLAY_DOOR = make_command("voice.play", clip="door")
LOAD_BANK = make_command("bank.load", bank="bank", path="bank.json")


@pytest.fixture
def project(user_shell, tmp_path):
    """A shell whose directory also has a bank, a SOFA file, a config file and script.jsonl."""
    (tmp_path / "bank.json").write_text(
        json.dumps(
            {
                "version": 1,
                "clips": {"eager": "engine.wav", "lazy": {"path": "long.wav", "lazy": True}},
            }
        )
    )
    (tmp_path / "head.sofa").write_text("not even valid")
    (tmp_path / "config.json").write_text("{}")
    (tmp_path / "script.jsonl").write_text(
        format_json_lines([LOAD_DOOR, PLAY_DOOR, make_command("server.stats", 1)])
    )
    return user_shell


def assert_rejected_and_intact(shell, path, command_line, expected_message="would overwrite"):
    content = (shell.directory / path).read_bytes()
    assert expected_message in shell.run("sh", "-c", command_line, status=1)
    assert (shell.directory / path).read_bytes() == content


@pytest.mark.parametrize(
    "load, path",
    [
        (None, "script.jsonl"),
        (None, "config.json"),
        (None, "door.wav"),
        (LOAD_BANK, "bank.json"),
        (LOAD_BANK, "engine.wav"),
        (LOAD_BANK, "long.wav"),
        (make_command("hrtf.load", path="head.sofa"), "head.sofa"),
        (make_command("clip.load", clip="late", path="long.wav", at=5), "long.wav"),
        (make_command("bank.load", bank="bank", path="bank.json", at=5), "engine.wav"),
    ],
)
def test_render_does_not_overwrite_an_input(project, tmp_path, load, path):
    with open(tmp_path / "script.jsonl", "a") as script:
        script.write("\n" + json.dumps(load) if load else "")
    assert_rejected_and_intact(
        project, path, f"voltexaudiod render script.jsonl --config config.json -o {path}"
    )


@pytest.mark.parametrize(
    "command_line",
    [
        'voltexaudiod render script.jsonl -o "$PWD/voltex/../script.jsonl"',
        "ln -s script.jsonl link && voltexaudiod render script.jsonl -o link",
        "ln script.jsonl link && voltexaudiod render link -o script.jsonl",
        "voltexaudiod render - -o script.jsonl < script.jsonl",
        "voltexaudiod render script.jsonl -o out.wav >> script.jsonl",
    ],
)
def test_render_recognises_its_script_under_another_name(project, command_line):
    assert_rejected_and_intact(project, "script.jsonl", command_line)


def test_render_overwrites_a_file_that_it_does_not_read(project, tmp_path):
    project.run("voltexaudiod", "render", "script.jsonl", "-o", "bank.json")
    assert (tmp_path / "bank.json").read_bytes().startswith(b"RIFF")


@pytest.mark.parametrize(
    "flags, path", [("--config config.json", "config.json"), ("", "voltex/voltexaudiod.json")]
)
def test_the_wav_back_end_does_not_overwrite_the_config_file(project, flags, path):
    assert_rejected_and_intact(
        project, path, f"true | voltexaudiod --private --backend wav {flags} --output ./{path}"
    )


def test_record_replaces_only_a_recording(shell, game):
    assert_rejected_and_intact(
        shell, "engine.wav", "timeout 20 voltexctl record engine.wav", "is not a recording"
    )
    for _ in range(2):
        recorder = shell.spawn("voltexctl", "record", "bug.jsonl")
        assert 'recording "game"' in recorder.stderr.readline()
        recorder.send_signal(signal.SIGINT)
        shell.wait_for_exit(recorder)
    assert (shell.directory / "bug.jsonl").read_text().count("recording.begin") == 1


@pytest.mark.parametrize("redirection", ["> /dev/full", ">&-", ""], ids=["full", "closed", "pipe"])
@pytest.mark.parametrize(
    "command_line",
    [
        "voltexaudiod render script.jsonl -o out.wav",
        "voltexaudiod --version",
        "voltexctl --json run script.jsonl",
        "voltexctl devices",
        "voltexctl help methods",
    ],
)
def test_an_unwritable_standard_output_is_an_error(project, command_line, redirection):
    read_end, write_end = os.pipe()
    os.close(read_end)
    with open(write_end) as broken_pipe:
        errors = project.run(
            "sh", "-c", f"{command_line} {redirection}", status=1, stdout=broken_pipe
        )
    assert errors.count("cannot write standard output") == 1


def test_watch_ends_when_standard_output_is_full(shell, game):
    with open("/dev/full", "w") as full:
        watcher = shell.spawn("voltexctl", "watch", stdout=full)
    assert "watching" in watcher.stderr.readline()
    game.call("voice.stop", voice="car")
    assert shell.wait_for_exit(watcher, status=1).count("No space left") == 1


@pytest.mark.parametrize(
    "command_line",
    [
        "voltexaudiod render - --seconds 1 -o /dev/full",
        "ulimit -f 8; voltexaudiod render - --seconds 1 -o out.wav",
        "voltexctl record /dev/full",
        "ulimit -f 8; voltexctl record bug.jsonl",
    ],
)
def test_an_unwritable_output_file_is_an_error(shell, game, command_line):
    assert "cannot write" in shell.run("sh", "-c", command_line, status=1)
