"""The recursion depth of the mixer's traversal of the bus graph."""

import subprocess

import numpy as np
from numpy.testing import assert_allclose

from support.commands import create_bus, make_command, format_json_lines, load_clip, play_voice
from support.programs import DAEMON, TIMEOUT_SECONDS
from support.sound import read_wav


def test_a_long_chain_of_removed_buses_does_not_overflow_the_stack(tmp_path):
    """A removed bus keeps its routes until the block ends, so the chain has 70,000 buses."""
    script = [load_clip("level", np.full(100, 0.5)), create_bus("0")]
    for index in range(70_000):
        script += [
            create_bus(str(index + 1), parent=str(index)),
            make_command("bus.remove", bus=str(index)),
        ]
    script.append(play_voice("level", loop=True, bus="70000"))
    subprocess.run(
        [
            "prlimit",
            "--stack=2000000",
            DAEMON,
            "render",
            "-",
            "-o",
            tmp_path / "out.wav",
            "--seconds=0.03",
            "--rate=48000",
            "--block=16",
            "--layout=mono",
        ],
        input=format_json_lines(script),
        text=True,
        timeout=TIMEOUT_SECONDS,
        check=True,
    )
    assert_allclose(read_wav(tmp_path / "out.wav")[0][-100:], 0.5, atol=1e-6)
