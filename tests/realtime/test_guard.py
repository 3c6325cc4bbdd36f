"""Checks that the mixer thread never allocates or locks, with a daemon that aborts if it does."""

import os
import subprocess

import numpy as np
import pytest

from support.commands import set_voice, make_command, load_clip, play_voice, stop_voice
from support.programs import BUILD
from support.sound import make_noise, compute_rms

GUARDED_DAEMON = BUILD / "bin" / "guarded_daemon"


@pytest.mark.parametrize("function_name", ["malloc", "pthread_mutex_lock"])
def test_guard_aborts_on_a_forbidden_call(tmp_path, function_name):
    result = subprocess.run(
        [GUARDED_DAEMON, "render", "-", "-o", tmp_path / "output.wav", "--seconds", "1"],
        input="",
        text=True,
        capture_output=True,
        env={**os.environ, "VOLTEX_GUARD_FAULT": function_name},
    )
    assert result.returncode != 0 and f"the mixer called {function_name}" in result.stderr


def test_realtime_voice_commands_make_no_forbidden_call(start_daemon):
    daemon = start_daemon("--max-voices", "16", program=GUARDED_DAEMON)
    rng = np.random.default_rng(6)
    for _ in range(5):
        client = daemon.connect()
        client.call("session.watch")
        client.send(
            load_clip("a", make_noise(3000), 44100),
            load_clip("b", make_noise(500, channels=2), 22050),
        )
        for index in range(200):
            client.send(
                [
                    play_voice(
                        "ab"[index % 2],
                        f"v{index}",
                        loop=index % 3 == 0,
                        volume=0.1,
                        pitch=rng.uniform(0.3, 4),
                        after=rng.uniform(0, 0.03),
                    ),
                    set_voice(f"v{index}", position=list(rng.uniform(-60, 60, 3)), fade=0.02),
                    make_command("voice.seek", voice=f"v{index // 2}", seconds=0.001),
                    make_command("listener.set", position=list(rng.uniform(-9, 9, 3))),
                    stop_voice(f"v{index // 3}", fade=0.02, after=0.05),
                ]
            )
        client.send(make_command("clip.unload", clip="a", after=0.04))
        client.wait_for_playback(0.1)
        assert client.stats()["clients"] == 1
        client.close()
    assert compute_rms(daemon.recording()).min() > 1e-4
