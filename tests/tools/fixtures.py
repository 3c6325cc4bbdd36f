"""Sound files, paths and assertions for the tests of the tools, on Linux and under Wine."""

import os
import re
import shutil
from pathlib import Path

import numpy as np

from support.daemon import wait_until
from support.programs import SOURCE
from support.sound import make_noise, trim_silence, to_s16, make_tone, encode_wav

CACHE = Path(
    os.environ.get("VOLTEX_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "voltex"
)
POWERSHELL = shutil.which("pwsh") or shutil.which(CACHE / "powershell/bin/pwsh")
WINDOWS_PYTHON = CACHE / "python-windows/python.exe"
PYTHON_PACKAGE = SOURCE / "client/python"

DOOR = to_s16(make_noise(9600, seed=5)) / 32768
ENGINE_HZ = 1000


def write_sounds(directory):
    (directory / "door.wav").write_bytes(encode_wav(to_s16(DOOR)))
    (directory / "engine.wav").write_bytes(encode_wav(to_s16(make_tone(ENGINE_HZ, 0.5))))
    # long.wav is uploaded in several chunks, and is silent except for its end.
    long_samples = np.concatenate([np.zeros(480000), DOOR])
    (directory / "long.wav").write_bytes(encode_wav(to_s16(long_samples)))


def assert_door(recording, left=1.0, right=1.0):
    """Asserts that `recording` is exactly DOOR, with the channel gains `left` and `right`."""
    output = trim_silence(recording)
    assert len(output) == len(DOOR)
    np.testing.assert_allclose(output, np.outer(DOOR, [left, right]), atol=1e-4)


def assert_one_liner_plays(daemon, scene, run):
    """Asserts that `run`, which starts a voice in the persistent `scene` and exits, plays DOOR."""
    client = daemon.connect()
    client.call("scene.open", scene=scene)
    client.call("scene.follow")
    run()
    client.notification("clip.loaded")
    wait_until(lambda: not client.call("voice.list", after=0.05)["voices"], "the voice to end")
    client.wait_for_playback(0.05)
    assert_door(daemon.recording())


def read_doc_examples(page, language):
    """Returns the code blocks in `language` of the documentation file `page`."""
    text = (SOURCE / ("" if page == "README.md" else "docs") / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)
