"""No change clicks: on a 100 Hz tone at -6 dBFS, nothing above 2 kHz exceeds -50 dBFS."""

import numpy as np
import pytest

from support.commands import set_voice, make_command, load_clip, play_voice, stop_voice, schedule_at
from support.sound import CLICK_LIMIT_DB, measure_click_db, make_tone

PEAK_TIME = 0.1025  # the worst case for a level change
ZERO_CROSSING_TIME = 0.1  # the worst case for a pitch change
AT_RIGHT = {"position": [1, 0, 0]}

CHANGES = {
    "stop": ({}, [stop_voice("v")]),
    "stop with a short fade": ({}, [stop_voice("v", fade=0.001)]),
    "stop with a long fade": ({}, [stop_voice("v", fade=0.05)]),
    "stop all": ({}, [make_command("voice.stop", all=True)]),
    "pause": ({}, [make_command("voice.pause", voice="v")]),
    "seek to the opposite phase": ({}, [make_command("voice.seek", voice="v", seconds=0.5075)]),
    "seek twice": (
        {},
        [make_command("voice.seek", voice="v", seconds=seconds) for seconds in (0.2, 0.5075)],
    ),
    "seek past the end": ({"loop": False}, [make_command("voice.seek", voice="v", seconds=9)]),
    "volume down": ({}, [set_voice("v", volume=0)]),
    "volume up": ({"volume": 0}, [set_voice("v", volume=1)]),
    "pan": ({"pan": -1}, [set_voice("v", pan=1)]),
    "pitch up": ({}, [set_voice("v", pitch=2)]),
    "pitch down": ({}, [set_voice("v", pitch=0.5)]),
    "clip": ({}, [set_voice("v", clip="inverted", start=0.0025)]),
    "becoming 3D": ({}, [set_voice("v", **AT_RIGHT)]),
    "position": (AT_RIGHT, [set_voice("v", position=[-1, 0, 0])]),
    "leaving the range": (AT_RIGHT, [set_voice("v", position=[99, 0, 0])]),
    "entering the range": ({"position": [99, 0, 0]}, [set_voice("v", **AT_RIGHT)]),
    "listener turn": (AT_RIGHT, [make_command("listener.set", forward=[0, 0, 1])]),
    "listener jump": (AT_RIGHT, [make_command("listener.set", position=[500, 0, 0])]),
    "scene volume": ({}, [make_command("scene.set", volume=0.01)]),
    "scene mute": ({}, [make_command("scene.set", mute=True)]),
    "steal": ({}, [play_voice("hush", priority=1)]),
}


def render_tone(render, settings, commands, rate=48000, **flags):
    script = [
        load_clip("c", make_tone(100, rate=rate), rate),
        load_clip("inverted", -make_tone(100, rate=rate), rate),
        load_clip("hush", np.zeros(4800)),
        play_voice("c", "v", **{"loop": True, **settings}),
    ]
    return render(script + commands, 0.3, rate=rate, max_voices=1, **flags).samples


@pytest.mark.parametrize("name", CHANGES)
@pytest.mark.parametrize(
    "at, rate, block",
    [(PEAK_TIME, 48000, 256), (ZERO_CROSSING_TIME, 48000, 64), (PEAK_TIME, 44100, 1000)],
)
def test_a_change_is_audible_and_does_not_click(render, name, at, rate, block):
    settings, commands = CHANGES[name]
    changed = render_tone(
        render, settings, [schedule_at(command, at) for command in commands], rate, block=block
    )
    assert measure_click_db(changed, rate) < CLICK_LIMIT_DB
    assert np.abs(changed - render_tone(render, settings, [], rate)).max() > 0.1


def test_resuming_does_not_click(render):
    samples = render_tone(
        render,
        {},
        [
            make_command("voice.pause", voice="v", at=PEAK_TIME),
            make_command("voice.resume", voice="v", at=0.2),
        ],
    )
    assert measure_click_db(samples) < CLICK_LIMIT_DB
    assert np.abs(samples[10000:]).max() == pytest.approx(0.5, abs=1e-3)


def test_measure_click_db_detects_a_click():
    assert measure_click_db(np.concatenate([make_tone(100, PEAK_TIME), np.zeros(4800)])) > -20
