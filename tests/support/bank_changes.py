"""A watched bank, and the ways in which build tools replace its directories."""

import json
import os
import shutil
import time
from pathlib import Path

import numpy as np
import pytest

from .commands import make_command
from .daemon import wait_until
from .sound import encode_wav

BANK_PATH = "game/assets/level/bank.json"
SOUND_PATH = "game/assets/level/sounds/ambient/hum.wav"
# The parent of the sound, its grandparent, the bank's directory and two ancestors.
DIRECTORIES = [
    "game/assets/level/sounds/ambient",
    "game/assets/level/sounds",
    "game/assets/level",
    "game/assets",
    "game",
]
# The delay between steps exceeds the daemon's debounce time, so the daemon sees each intermediate
# state.
GAP_SECONDS = 0.15


def write_bank(root, gain=1):
    (root / BANK_PATH).write_text(
        json.dumps(
            {
                "version": 1,
                "clips": {"hum": "sounds/ambient/hum.wav"},
                "events": {"hum": {"clip": "hum", "loop": True, "volume_curve": [[0, gain]]}},
            }
        )
    )


def write_sound(root, level):
    (root / SOUND_PATH).write_bytes(encode_wav(np.full(100, level)))


def write_tree(root, level):
    (root / SOUND_PATH).parent.mkdir(parents=True)
    write_sound(root, level)
    write_bank(root)
    return root


def wait_for_level(client, level):
    wait_until(
        lambda: client.call("meter.get", meter="output")["peak"] == pytest.approx(level),
        f"an output level of {level}",
    )


def play_bank(client, bank_path, level):
    client.call("bank.load", bank="level", path=str(bank_path))
    client.send(
        make_command("event.trigger", event="hum"),
        make_command("meter.add", meter="output", interval=0.01),
    )
    wait_for_level(client, level)


def assert_saves_reload(client, root):
    write_sound(root, 0.3)
    wait_for_level(client, 0.3)
    write_bank(root, gain=2)
    wait_for_level(client, 0.6)


def read_cpu_seconds(daemon):
    fields = Path(f"/proc/{daemon.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


# Each of the next three functions replaces `directory` with the contents of `replacement`, and
# calls `pause` between its steps.


def delete_and_recreate(directory, replacement, pause):
    shutil.rmtree(directory)
    pause()
    directory.mkdir()
    pause()
    shutil.copytree(replacement, directory, dirs_exist_ok=True)


def swap_by_renaming(directory, replacement, pause):
    directory.rename(directory.with_name("old"))
    pause()
    replacement.rename(directory)


def replace_with_link(directory, replacement, pause):
    shutil.rmtree(directory)
    pause()
    directory.symlink_to(replacement)


def assert_replacement_reloads(client, root, directory, replace, gap_seconds):
    """Requires that the bank under `root` is playing at a level other than 0.2."""
    replacement = write_tree(root / "staging", 0.2) / directory
    replace(root / directory, replacement, lambda: time.sleep(gap_seconds))
    wait_for_level(client, 0.2)
    assert_saves_reload(client, root)
