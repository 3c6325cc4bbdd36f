"""Runs `voltexaudiod render`."""

import json
import os
import subprocess
from dataclasses import dataclass

import numpy as np

from .commands import format_json_lines
from .programs import DAEMON, TIMEOUT_SECONDS
from .sound import read_wav


@dataclass
class RenderResult:
    samples: np.ndarray  # frames by channels; None if no file was written
    status: int
    errors: str
    messages: list

    @property
    def left(self):
        return self.samples[:, 0]

    @property
    def right(self):
        return self.samples[:, 1]

    def reply(self, id):
        return next(message for message in self.messages if message.get("id") == id)

    def result(self, id):
        return self.reply(id)["result"]


def render_script(directory, script, seconds=None, status=0, env=None, **flags):
    """Renders `script`, a list of commands or the bytes of a file, and asserts that the exit status
    is `status`. Other keyword arguments become flags."""
    if not isinstance(script, bytes):
        script = format_json_lines(script).encode()
    script_path, output_path = directory / "script.jsonl", directory / "out.wav"
    script_path.write_bytes(script)
    output_path.unlink(missing_ok=True)
    if seconds is not None:
        flags["seconds"] = seconds
    arguments = [f"--{name.replace('_', '-')}={value}" for name, value in flags.items()]
    process = subprocess.run(
        [DAEMON, "render", script_path, "-o", output_path, *arguments],
        text=True,
        capture_output=True,
        timeout=TIMEOUT_SECONDS,
        env={**os.environ, **(env or {})},
    )
    assert process.returncode == status, process.stderr
    assert (
        "Sanitizer" not in process.stderr and "runtime error" not in process.stderr
    ), process.stderr
    messages = []
    for line in process.stdout.splitlines():
        parsed = json.loads(line)
        messages += parsed if isinstance(parsed, list) else [parsed]
    return RenderResult(
        read_wav(output_path)[0] if output_path.exists() else None,
        process.returncode,
        process.stderr,
        messages,
    )
