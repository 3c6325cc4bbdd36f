"""A fade is suspended while its voice or bus is paused, and resumes from the same value."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import (
    add_effect,
    create_bus,
    set_voice,
    make_command,
    load_clip,
    play_voice,
    set_bus,
    stop_voice,
    schedule_at,
)
from support.sound import RATE, compute_rms, make_tone

SETUP = [
    load_clip("c", make_tone(500, 2, 0.2)),
    create_bus("game"),
    create_bus("sfx", parent="game"),
    create_bus("return"),
    play_voice("c", "v", bus="sfx", position=[0, 0, -1]),
    make_command("send.set", voice="v", to="return", volume=0),
    add_effect("voice eq", "eq", {"bands": [{"frequency": 500}]}, voice="v"),
    add_effect("bus eq", "eq", {"bands": [{"frequency": 500}]}, bus="sfx"),
    make_command("snapshot.create", snapshot="s", buses=[["sfx", 0.1]]),
]
EQ_CUT = {"bands": [{"frequency": 500, "gain_db": -12}]}
VOICE_FADES = {
    "volume": set_voice("v", volume=0.1, fade=1),
    "position": set_voice("v", position=[4, 0, -1], fade=1),
    "pitch": set_voice("v", pitch=0.5, fade=1),
    "stop": stop_voice("v", fade=1),
    "start": play_voice("c", "v", bus="sfx", fade=1),
    "send": make_command("send.set", voice="v", to="return", volume=1, fade=1),
    "voice effect": make_command("effect.set", effect="voice eq", settings=EQ_CUT, fade=1),
}
BUS_FADES = {
    "bus volume": set_bus("sfx", volume=0.1, fade=1),
    "mute": set_bus("game", mute=True, fade=1),
    "solo": set_bus("return", solo=True, fade=1),
    "bus send": make_command("send.set", bus="sfx", to="return", fade=1),
    "snapshot": make_command("snapshot.set", snapshot="s", fade=1),
    "bus effect": make_command("effect.set", effect="bus eq", settings=EQ_CUT, fade=1),
}
PAUSES = {
    "voice": [
        make_command("voice.pause", voice="v", at=0.4),
        make_command("voice.resume", voice="v", at=2.4),
    ],
    "bus": [set_bus("game", paused=True, at=0.4), set_bus("game", paused=False, at=2.4)],
}


@pytest.mark.parametrize(
    "pause, fade",
    [
        *[("voice", name) for name in VOICE_FADES],
        *[("bus", name) for name in VOICE_FADES | BUS_FADES],
    ],
)
def test_a_fade_resumes_from_the_same_value(render, pause, fade):
    script = [*SETUP, schedule_at((VOICE_FADES | BUS_FADES)[fade], 0.1)]
    expected = render(script, 1.3).left[RATE // 2 :]
    resumed = render([*script, *PAUSES[pause]], 3.3).left[RATE * 5 // 2 :]
    # An effect keeps processing for the few milliseconds of its tail.
    tolerance = 3e-3 if "effect" in fade else 1e-4
    assert_allclose(
        compute_rms(resumed.reshape(-1, 4800).T),
        compute_rms(expected.reshape(-1, 4800).T),
        atol=tolerance,
    )
    assert np.count_nonzero(np.diff(np.sign(resumed)) > 1) == pytest.approx(
        np.count_nonzero(np.diff(np.sign(expected)) > 1), abs=3
    )


@pytest.mark.parametrize("pause", PAUSES)
def test_a_voice_that_is_paused_while_it_fades_out_is_listed_as_paused(render, pause):
    rendered = render(
        [
            *SETUP,
            stop_voice("v", fade=1, at=0.1),
            *PAUSES[pause],
            make_command("voice.get", 1, voice="v", at=2),
            make_command("voice.get", 2, voice="v", at=3.11),
        ],
        3.2,
    )
    assert [rendered.result(1)["state"], rendered.result(2)["state"]] == ["paused", "stopped"]


def test_a_stop_during_a_pause_ends_the_voice_immediately(render):
    rendered = render([*SETUP, *PAUSES["bus"], stop_voice("v", fade=1, at=1)], 3)
    assert not rendered.samples[RATE:].any()


def test_a_bus_fade_that_starts_during_a_pause_is_complete_when_the_pause_ends(render):
    rendered = render([*SETUP, *PAUSES["bus"], set_bus("sfx", volume=0, fade=0.1, at=1)], 3)
    assert not rendered.samples[RATE:].any()


@pytest.mark.parametrize("pause", PAUSES)
def test_occlusion_tracks_a_position_fade_through_a_pause(render, pause):
    rendered = render(
        [
            *SETUP,
            make_command("obstacle.set", obstacle="wall", min=[-9, -9, -8.1], max=[9, 9, -8]),
            set_voice("v", position=[0, 0, -11], fade=1),
            *PAUSES[pause],
            make_command("voice.list", 1, at=2),
            make_command("voice.explain", 2, voice="v", at=2.5),
            make_command("voice.explain", 3, voice="v", at=3),
        ],
        3.1,
    )
    assert rendered.result(1)["voices"][0]["position"] == pytest.approx([0, 0, -5], abs=1e-3)
    gains = [
        rendered.result(request_id)["occlusion_gain"]
        * rendered.result(request_id)["obstruction_gain"]
        for request_id in (2, 3)
    ]
    assert gains == pytest.approx([1, 0.2], abs=1e-3)
