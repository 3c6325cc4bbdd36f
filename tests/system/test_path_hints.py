"""A path that differs from a file only in its spelling gets an error that names that file."""

import json
import os
import subprocess

import numpy as np
import pytest

from support.daemon import CommandError
from support.permissions import UNPRIVILEGED_RUNNER
from support.programs import BUILD, TIMEOUT_SECONDS, run_daemon
from support.sound import encode_wav

CASE = "letter case"
FORM = "Unicode normalisation form"
BACKSLASH = "having a slash for each backslash"

SPELLINGS = pytest.mark.parametrize(
    "existing, requested, cause",
    [
        ("door.wav", "Door.WAV", CASE),
        ("Sounds/Doors/open.wav", "sounds/DOORS/open.wav", CASE),
        ("\u0434\u0432\u0435\u0440\u044c.wav", "\u0414\u0432\u0435\u0440\u044c.wav", CASE),
        ("cafe\u0301.wav", "caf\u00e9.wav", FORM),
        ("caf\u00e9/door.wav", "cafe\u0301/door.wav", FORM),
        ("\u1106\u116e\u11ab.wav", "\ubb38.wav", FORM),
        ("\u30c8\u3099\u30a2.wav", "\u30c9\u30a2.wav", FORM),
        ("E\u0301cho.wav", "\u00e9cho.wav", f"{CASE} and in {FORM}"),
        ("sounds/door.wav", "sounds\\door.wav", BACKSLASH),
        ("sounds/door.wav", "Sounds\\door.wav", f"{CASE} and in {BACKSLASH}"),
    ],
)


def write_sound(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_wav(np.ones(10)))


def format_hint(existing, cause):
    return f'; "{existing}" exists, which differs only in {cause}'


@pytest.fixture
def daemon(start_daemon):
    return start_daemon("--backend", "null")


def get_error(daemon, method, **params):
    with pytest.raises(CommandError) as error:
        daemon.connect().call(method, **params)
    return str(error.value)


@SPELLINGS
def test_the_daemon_names_the_file_and_the_cause(daemon, tmp_path, existing, requested, cause):
    write_sound(tmp_path / existing)
    message = get_error(daemon, "clip.load", clip="door", path=str(tmp_path / requested))
    assert message.endswith(format_hint(existing, cause))


@SPELLINGS
def test_the_client_library_names_the_file_and_the_cause(
    daemon, tmp_path, existing, requested, cause
):
    """voltexctl opens files with the client library's code."""
    write_sound(tmp_path / existing)
    process = subprocess.run(
        [BUILD / "bin/voltexctl", "--pipe", daemon.pipe, "play", requested],
        cwd=tmp_path,
        env={**os.environ, "XDG_RUNTIME_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=TIMEOUT_SECONDS,
    )
    assert process.returncode == 1
    assert process.stderr.endswith(format_hint(existing, cause) + "\n")


@pytest.mark.parametrize("method, params", [("bank.load", {"bank": "level"}), ("hrtf.load", {})])
def test_banks_and_sofa_files_get_the_hint(daemon, tmp_path, method, params):
    (tmp_path / "File").touch()
    message = get_error(daemon, method, path=str(tmp_path / "file"), **params)
    assert message.endswith(format_hint("File", CASE))


@pytest.mark.parametrize("arguments", [["file"], ["-", "--config", "file"]])
def test_scripts_and_config_files_get_the_hint(tmp_path, arguments):
    (tmp_path / "File").touch()
    process = run_daemon("render", *arguments, "-o", "output.wav", cwd=tmp_path)
    assert process.returncode != 0 and format_hint("File", CASE) in process.stderr


def test_a_clip_of_a_bank_gets_the_hint(daemon, tmp_path):
    write_sound(tmp_path / "Steps/grass.wav")
    (tmp_path / "bank.json").write_text(
        json.dumps({"version": 1, "clips": {"step": "steps\\Grass.wav"}})
    )
    message = get_error(daemon, "bank.load", bank="level", path=str(tmp_path / "bank.json"))
    assert "line 1" in message and message.endswith(format_hint("Steps/grass.wav", CASE))


def test_every_spelling_of_a_directory_is_searched(daemon, tmp_path):
    for path in "sounds/other.wav", "SOUNDS/other.wav", "Sounds/door.wav":
        write_sound(tmp_path / path)
    message = get_error(daemon, "clip.load", clip="door", path=str(tmp_path / "sounds/door.wav"))
    assert message.endswith(format_hint("Sounds/door.wav", CASE))


@pytest.mark.parametrize(
    "requested", ["cafe.wav", "caf\u00e8.wav", "CAF\u00c9.wav/door.wav", "a/" * 100 + "door.wav"]
)
def test_another_name_gets_no_hint(daemon, tmp_path, requested):
    write_sound(tmp_path / "cafe\u0301.wav")
    assert "exists" not in get_error(
        daemon, "clip.load", clip="door", path=str(tmp_path / requested)
    )


def test_a_directory_that_the_user_cannot_list_reveals_nothing(start_daemon, tmp_path):
    write_sound(tmp_path / "private/Door.wav")
    (tmp_path / "private").chmod(0o300)
    daemon = start_daemon("--backend", "null", runner=UNPRIVILEGED_RUNNER)
    path = str(tmp_path / "private/door.wav")
    assert "Door" not in get_error(daemon, "clip.load", clip="door", path=path)
    (tmp_path / "private").chmod(0o700)
    assert "Door" in get_error(daemon, "clip.load", clip="door", path=path)
