"""Commands apply at their exact frame, and queries report the state at that frame."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, load_clip, play_voice, stop_voice
from support.sound import RATE, make_noise

DC_SAMPLES = np.full(RATE, 0.5)
RAMP_FRAMES = 240


def get_voice(id, voice="v", **params):
    return make_command("voice.get", id, voice=voice, **params)


@pytest.mark.parametrize("block", [1, 64, 256, 480, 1024])
@pytest.mark.parametrize("timing_field", ["at", "after"])
def test_a_scheduled_voice_starts_on_its_frame(render, block, timing_field):
    frames = [0, 1, 255, 256, 257, 1000, 4801, 12345]
    script = [play_voice("tick", **{timing_field: frame / RATE}) for frame in reversed(frames)]
    rendered = render([load_clip("tick", [0.25]), *script], block=block)
    assert list(np.flatnonzero(rendered.left)) == frames
    assert_allclose(rendered.left[frames], 0.25)


@pytest.mark.parametrize("block", [64, 256, 1000])
def test_a_stop_begins_on_its_frame_and_completes_in_5_ms(render, block):
    rendered = render(
        [load_clip("c", DC_SAMPLES), play_voice("c", "v"), stop_voice("v", at=1001 / RATE)],
        block=block,
    )
    assert_allclose(
        rendered.left,
        0.5 * np.clip((1001 + RAMP_FRAMES - np.arange(1001 + RAMP_FRAMES)) / RAMP_FRAMES, 0, 1),
        atol=1e-6,
    )


def test_fades_are_linear(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c", "v", fade=0.1, loop=True),
            set_voice("v", volume=0.2, fade=0.3, at=0.2),
            stop_voice("v", fade=0.25, at=0.6),
        ]
    )
    seconds = np.arange(round(0.85 * RATE)) / RATE
    expected = np.interp(seconds, [0, 0.1, 0.2, 0.5, 0.6, 0.85], [0, 0.5, 0.5, 0.1, 0.1, 0])
    assert_allclose(rendered.left, expected, atol=1e-5)


@pytest.mark.parametrize("block", [1, 100, 2048])
def test_a_random_script_renders_the_same_at_every_block_size(render, block):
    rng = np.random.default_rng(4)
    script = [
        load_clip("a", make_noise(20000, 0.05)),
        load_clip("b", make_noise(777, 0.05, channels=2)),
    ]
    script += [
        play_voice("ab"[index % 2], f"v{index}", loop=index < 4, at=index * 0.013)
        for index in range(8)
    ]
    for at in rng.uniform(0.11, 1, 150):
        voice = f"v{rng.integers(8)}"
        script.append(
            [
                set_voice(voice, volume=rng.uniform(0.1, 1), fade=rng.choice([0, 0.04]), at=at),
                set_voice(voice, position=list(rng.uniform(-3, 3, 3)), at=at),
                make_command("voice.pause", voice=voice, at=at),
                make_command("voice.resume", all=True, at=at),
                make_command("voice.seek", voice=voice, seconds=rng.uniform(0, 0.01), at=at),
                make_command("listener.set", position=list(rng.uniform(-3, 3, 3)), at=at),
                make_command("scene.set", volume=rng.uniform(0.2, 1), at=at),
                play_voice("a", voice, at=at),
            ][rng.integers(8)]
        )
    reference = render(script, 1.1, block=256).samples
    assert np.abs(reference[-9600:]).max() > 0.01
    assert_allclose(render(script, 1.1, block=block).samples, reference, atol=1e-6)


def test_a_pause_preserves_the_playback_position(render):
    samples = make_noise(RATE)
    rendered = render(
        [
            load_clip("c", samples),
            play_voice("c", "v"),
            make_command("voice.pause", voice="v", at=0.25),
            get_voice(1, at=0.4),
            make_command("voice.resume", voice="v", at=0.5),
            get_voice(2, at=0.6),
            get_voice(3, at=1.3),
        ]
    )
    assert rendered.result(1) == {
        "state": "paused",
        "seconds": 0.25,
        "duration": 1,
        "virtual": False,
    }
    assert rendered.result(2) == {
        "state": "playing",
        "seconds": 0.35,
        "duration": 1,
        "virtual": False,
    }
    assert rendered.result(3)["state"] == "stopped"
    assert not rendered.left[12000 + RAMP_FRAMES : 24000].any()
    assert_allclose(rendered.left[24000 + RAMP_FRAMES :], samples[12000 + RAMP_FRAMES :], atol=1e-6)


def test_start_and_seek_are_sample_accurate(render):
    samples = make_noise(RATE)
    rendered = render(
        [
            load_clip("c", samples),
            play_voice("c", "v", start=0.1),
            make_command("voice.seek", voice="v", seconds=0.75, at=0.2),
        ]
    )
    assert_allclose(rendered.left[:9600], samples[4800:14400], atol=1e-6)
    assert_allclose(
        rendered.left[9600 + 2 * RAMP_FRAMES :], samples[36000 + 2 * RAMP_FRAMES :], atol=1e-6
    )


def test_a_change_of_clip_plays_the_new_one_from_its_start(render):
    new_samples = make_noise(5000, channels=2)
    rendered = render(
        [
            load_clip("a", DC_SAMPLES),
            load_clip("b", new_samples),
            play_voice("a", "v"),
            set_voice("v", clip="b", at=0.1),
            make_command("clip.unload", clip="b", at=0.11),
        ]
    )
    assert_allclose(
        rendered.samples[4800 + 2 * RAMP_FRAMES :], new_samples[2 * RAMP_FRAMES :], atol=1e-6
    )


def test_commands_by_clip_apply_to_all_its_voices_and_no_others(render):
    rendered = render(
        [
            load_clip("a", DC_SAMPLES / 4),
            load_clip("b", DC_SAMPLES),
            play_voice("a", pan=-1),
            play_voice("a", pan=-1),
            play_voice("b", pan=1),
            make_command("voice.set", clip="a", volume=2, at=0.1),
            make_command("voice.stop", clip="a", at=0.2),
        ]
    )
    assert_allclose(rendered.left[[0, 6000, 11000]], [0.25, 0.5, 0], atol=1e-6)
    assert_allclose(rendered.right, 0.5, atol=1e-6)


def test_a_name_resolves_to_the_voice_that_has_it_at_the_time_of_the_command(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c", "v", at=0.3),
            play_voice("c", "v", volume=0.5),
            stop_voice("v", at=0.1),
            stop_voice("v", at=0.4),
        ]
    )
    assert_allclose(rendered.left[[100, 9600, 16000]], [0.25, 0, 0.5])
    assert len(rendered.left) == 0.4 * RATE + RAMP_FRAMES


def test_playing_under_a_name_in_use_replaces_that_voice(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c", "v", pan=-1),
            play_voice("c", "v", pan=1, at=0.1),
        ]
    )
    assert_allclose(rendered.samples[[4799, 6000]], [[0.5, 0], [0, 0.5]], atol=1e-6)


def test_an_untimed_change_applies_to_a_voice_that_has_not_started(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c", "v", at=0.5),
            set_voice("v", volume=0.5),
            get_voice(1),
        ]
    )
    assert rendered.result(1)["state"] == "playing"
    assert rendered.left[23999] == 0 and rendered.left[24000] == 0.25


@pytest.mark.parametrize("selector", [{"voice": "v"}, {"clip": "c"}, {"all": True}])
def test_an_untimed_stop_cancels_a_scheduled_play(render, selector):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c", "v", at=0.5),
            make_command("voice.stop", **selector),
            get_voice(1),
        ],
        1,
    )
    assert rendered.result(1)["state"] == "stopped"
    assert not rendered.samples.any()


def test_a_timed_stop_of_all_voices_does_not_cancel_later_plays(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c", volume=0.5),
            play_voice("c", at=4801 / RATE),
            make_command("voice.stop", all=True, at=0.1),
        ]
    )
    assert_allclose(rendered.left[6000:], 0.5)


def test_a_scheduled_load_completes_before_a_later_play(render):
    rendered = render([load_clip("c", DC_SAMPLES, at=0.1), play_voice("c", at=0.1)])
    assert np.flatnonzero(rendered.left)[0] == 4800


def test_an_unloaded_clip_plays_to_its_end_and_is_then_freed(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c"),
            make_command("clip.unload", clip="c"),
            make_command("server.stats", 1, at=0.5),
            make_command("server.stats", 2, at=1.5),
            make_command("clip.get", 3, clip="c"),
        ]
    )
    assert_allclose(rendered.left, DC_SAMPLES)
    assert rendered.result(1)["memory_bytes"] >= 4 * RATE
    assert rendered.result(2)["memory_bytes"] == 0
    assert rendered.result(3) == {"state": "unloaded", "progress": 0}
