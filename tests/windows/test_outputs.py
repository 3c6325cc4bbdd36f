"""Under Wine, render overwrites none of its inputs, and a failed write is an error."""

import subprocess

import pytest

from support.commands import make_command, format_json_lines
from support.programs import BUILD, TIMEOUT_SECONDS
from tools.fixtures import write_sounds
from windows.wine import DAEMON


@pytest.mark.parametrize(
    "output, status", [(".\\SCRIPT.JSONL", 1), ("Door.wav", 1), ("engine.wav", 0)]
)
def test_render_overwrites_only_a_file_that_it_does_not_read(wine, tmp_path, output, status):
    write_sounds(tmp_path)
    script = tmp_path / "script.jsonl"
    script.write_text(format_json_lines([make_command("clip.load", clip="door", path="door.wav")]))
    inputs = {path: path.read_bytes() for path in (script, tmp_path / "door.wav")}
    output_text = wine.run(DAEMON, "render", script.name, "-o", output, cwd=tmp_path, status=status)
    assert ("would overwrite" in output_text) == bool(status)
    assert inputs == {path: path.read_bytes() for path in inputs}


@pytest.mark.parametrize("program", [DAEMON, BUILD / "bin/voltexctl.exe"], ids=["daemon", "ctl"])
def test_a_full_standard_output_is_an_error(wine, program):
    with open("/dev/full", "w") as full_device:
        process = wine.spawn(program, "--version", stdout=full_device, stderr=subprocess.PIPE)
    assert b"cannot write standard output" in process.communicate(timeout=TIMEOUT_SECONDS)[1]
    assert process.returncode == 1
