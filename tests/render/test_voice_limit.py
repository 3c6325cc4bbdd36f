"""Above the voice limit, the lowest-ranked voices are virtual and keep their playback position."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, load_clip, play_voice, stop_voice
from support.sound import RATE, make_noise

DC_SAMPLES = np.full(RATE, 0.01)


def get_voice_counts(rendered, id):
    return rendered.result(id)["voices"], rendered.result(id)["virtual_voices"]


def test_voices_past_the_limit_are_virtual(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            *[play_voice("c")] * 10,
            make_command("server.stats", 1, at=0.5),
            make_command("server.stats", 2, at=1),
        ],
        max_voices=4,
    )
    assert get_voice_counts(rendered, 1) == (4, 6)
    assert get_voice_counts(rendered, 2) == (0, 0)
    assert_allclose(rendered.left, 0.04, atol=1e-6)


def test_the_highest_ranked_voices_are_always_the_real_ones(render):
    rng = np.random.default_rng(5)
    volumes = rng.permutation(1.5 ** -np.arange(24))
    priorities = rng.integers(-1, 2, 24)
    starts, ends = rng.integers(0, 20, 24), rng.integers(20, 40, 24)
    script = [load_clip("c", np.full(100, 0.1))]
    for index in range(24):
        script += [
            play_voice(
                "c",
                f"v{index}",
                loop=True,
                volume=volumes[index],
                priority=int(priorities[index]),
                at=starts[index] * 0.03,
            ),
            stop_voice(f"v{index}", at=ends[index] * 0.03),
        ]
    rendered = render(script, 1.2, max_voices=5)
    for step in range(40):
        playing = [index for index in range(24) if starts[index] <= step < ends[index]]
        real_voices = sorted(playing, key=lambda index: (priorities[index], volumes[index]))[-5:]
        assert rendered.left[step * 1440 + 1000] == pytest.approx(
            0.1 * volumes[real_voices].sum(), rel=1e-4
        )


def test_many_simultaneous_plays_never_steal_a_voice_of_higher_priority(render):
    music = make_noise(RATE)
    rendered = render(
        [
            load_clip("music", music),
            load_clip("shot", np.full(4800, 1e-4)),
            play_voice("music", pan=-1, volume=0.5, priority=1),
            *[play_voice("shot", pan=1, at=0.25)] * 10000,
            make_command("server.stats", 1, at=0.3),
        ]
    )
    assert get_voice_counts(rendered, 1) == (1024, 8977)
    assert_allclose(rendered.left, 0.5 * music, atol=1e-6)


def test_a_voice_that_steals_a_slot_starts_at_full_gain_on_its_frame(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c", pan=-1),
            play_voice("c", pan=1, at=1000 / RATE),
        ],
        max_voices=1,
    )
    assert_allclose(rendered.samples[999:1001], [[0.01, 0], [0.01, 0.01]], atol=1e-6)
    assert not rendered.left[1240:RATE].any()


def test_a_stolen_voice_resumes_at_its_virtual_position(render):
    samples = make_noise(RATE)
    rendered = render(
        [
            load_clip("c", samples),
            load_clip("hush", np.zeros(9600)),
            play_voice("c", "v"),
            play_voice("hush", priority=1, at=0.2),
            make_command("voice.get", 1, voice="v", at=0.3),
        ],
        max_voices=1,
    )
    assert rendered.result(1) == {
        "state": "playing",
        "seconds": 0.3,
        "duration": 1,
        "virtual": True,
    }
    assert not rendered.left[9840:19200].any()
    assert_allclose(rendered.left[19800:], samples[19800:], atol=1e-6)


@pytest.mark.parametrize(
    "inaudible_params, make_audible",
    [
        ({"volume": 0}, set_voice("v", volume=1, at=2)),
        ({"position": [100, 0, 0]}, make_command("listener.set", position=[100, 0, 0], at=2)),
        ({"position": [100, 0, 0]}, set_voice("v", position=[0, 0, 0], fade=2)),
    ],
)
def test_an_inaudible_voice_is_virtual_and_its_position_advances(
    render, inaudible_params, make_audible
):
    setup = [load_clip("c", make_noise(7001), 44100), play_voice("c", "v", loop=True, pitch=1.1)]
    reference = render(setup, 2.2)
    setup[1]["params"].update(inaudible_params)
    rendered = render([*setup, make_audible, make_command("server.stats", 1, at=0.5)], 2.2)
    assert get_voice_counts(rendered, 1) == (0, 1)
    assert_allclose(rendered.left[96300:], reference.left[96300:], atol=1e-4)


def test_a_slot_that_is_freed_within_a_block_is_reused(render):
    rendered = render(
        [
            load_clip("short", np.full(100, 0.5)),
            load_clip("c", DC_SAMPLES),
            play_voice("short", priority=1),
            play_voice("c", at=110 / RATE),
        ],
        max_voices=1,
    )
    assert_allclose(rendered.left[110:], 0.01, atol=1e-7)


def test_the_maximum_limit_mixes_every_voice(render):
    rendered = render(
        [load_clip("c", np.full(600, 1e-5)), *[play_voice("c")] * 16384], max_voices=16384
    )
    assert_allclose(rendered.left, 0.16384, rtol=1e-3)
