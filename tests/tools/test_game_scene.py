"""A C game with default options, watched by `voltexctl top` with no flags.

VOLTEX_SCENE_SECONDS sets how long the game plays.
"""

import json
import os

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import make_command, set_bus
from support.programs import BUILD, TIMEOUT_SECONDS
from support.sound import (
    RATE,
    to_db,
    read_wav,
    trim_silence,
    make_tone,
    measure_tone_level,
    encode_wav,
)
from tools.terminal import Terminal

SECONDS = int(os.environ.get("VOLTEX_SCENE_SECONDS", 3))
CLIPS = {
    "theme": np.roll(make_tone(300, 1, 0.1), -40),
    "boom": make_tone(1000, 0.3, 0.2),
    "crack": make_tone(2000, 0.05, 0.1),
}
BANK = {
    "version": 1,
    "clips": {name: f"{name}.wav" for name in CLIPS},
    "buses": {"music": {}, "sfx": {}, "guns": {"parent": "sfx"}, "cave": {}},
    "effects": {
        "duck": {
            "bus": "music",
            "type": "compressor",
            "settings": {"sidechain": "guns", "threshold_db": -40, "release_ms": 30},
        },
        "echo": {"bus": "cave", "type": "reverb", "settings": {"time": 0.1}},
    },
    "events": {
        "music": {"clip": "theme", "loop": True, "bus": "music"},
        "shot": {"clips": ["boom", "crack"], "mode": "layers", "bus": "guns"},
    },
}
EQUIVALENT_SCRIPT = [
    make_command("bank.load", bank="bank", path="bank.json"),
    make_command("zone.set", zone="zone", radius=20, bus="cave"),
    make_command("event.trigger", event="music"),
    set_bus("sfx", mute=True, at=SECONDS - 1),
    *[
        make_command("event.trigger", event="shot", position=[0, 0, -1], at=second + 0.5)
        for second in range(SECONDS)
    ],
]


def measure_level(samples, start, end, hz):
    return measure_tone_level(samples[round(start * RATE) : round(end * RATE), 0], hz)


def test_top_finds_the_game_and_its_output_matches_a_render(user_shell, render, tmp_path):
    for name, samples in CLIPS.items():
        (tmp_path / f"{name}.wav").write_bytes(encode_wav(samples))
    (tmp_path / "bank.json").write_text(json.dumps(BANK))
    user_shell.write_config(json.dumps({"backend": "wav", "output": str(tmp_path / "game.wav")}))
    game = user_shell.spawn(BUILD / "tests/bin/scene_game", str(SECONDS))
    top = Terminal(user_shell, user_shell.shared_pipe.with_name("tmux"))
    try:
        top.wait_for_text(r"(?s)(?=.*guns)(?=.*cave).*theme +music +playing")
        assert game.wait(SECONDS + TIMEOUT_SECONDS) == 0, game.stderr.read()
    finally:
        top.run_tmux("kill-server")

    output = trim_silence(read_wav(tmp_path / "game.wav")[0])[: SECONDS * RATE]
    assert_allclose(output, render(EQUIVALENT_SCRIPT, SECONDS).samples, atol=1e-4)
    duck_db = (to_db(0.2 * np.sqrt(0.5)) + 40) * (1 - 1 / 4)
    for second in range(SECONDS - 1):
        assert measure_level(output, second + 0.3, second + 0.5, 300) == pytest.approx(
            0.1, rel=0.01
        )
        assert to_db(measure_level(output, second + 0.7, second + 0.8, 300) / 0.1) == pytest.approx(
            -duck_db, abs=0.5
        )
        assert measure_level(output, second + 0.81, second + 0.83, 1000) > 1e-3  # the reverb's tail
    assert_allclose(output[-RATE * 3 // 4 :, 0], CLIPS["theme"][RATE // 4 :], atol=1e-5)
