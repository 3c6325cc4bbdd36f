"""A convolver that exists before a recording starts is recorded with its kernel."""

import numpy as np
import pytest

from support.commands import add_effect, load_clip, play_voice
from support.sound import trim_silence, make_tone
from system.recording import join_scene, start_recording, stop_recording


@pytest.mark.parametrize("layout", ["stereo", "quad", "5.1", "6.1", "7.1.2"])
def test_a_convolver_replays_on_every_speaker(start_daemon, render, layout):
    daemon = start_daemon("--layout", layout)
    game = join_scene(daemon)
    game.send(
        load_clip("c", make_tone(500, 0.05)),
        load_clip("ir", np.array([[0.5, 0.25], [0.1, -0.2]])),
        add_effect("e", "convolver", {"clip": "ir"}, bus="master"),
    )
    game.call("session.sync")
    game.wait_for_playback(0.1)
    recorder = start_recording(daemon)
    game.send(play_voice("c", position=[1, 1, -1], spread=1))
    game.wait_for_playback(0.3)
    replay = trim_silence(render(stop_recording(recorder)).samples)
    live_output = trim_silence(daemon.recording())
    np.testing.assert_allclose(
        np.abs(replay).max(axis=0), np.abs(live_output).max(axis=0), atol=1e-5
    )
    assert np.abs(live_output[:, -1]).max() > 1e-3
