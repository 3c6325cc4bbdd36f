"""The level of a voice on each speaker, and the sum of several."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, load_clip, play_voice
from support.sound import (
    RATE,
    measure_click_db,
    to_db,
    fit_tone,
    make_noise,
    compute_rms,
    to_s16,
    make_tone,
)

CEILING = 10 ** (-0.3 / 20)
DC_SAMPLES = np.full(4800, 0.5)


def measure_gains(render, *setup_commands, layout="stereo", **params):
    samples = render(
        [load_clip("c", DC_SAMPLES), *setup_commands, play_voice("c", **params)], layout=layout
    ).samples
    assert_allclose(samples, np.broadcast_to(samples[0], samples.shape), atol=1e-6)
    return samples[0] / 0.5


@pytest.mark.parametrize("block", [1, 37, 256, 480, 4096])
@pytest.mark.parametrize("is_s16", [False, True])
def test_a_clip_at_the_output_rate_is_its_samples_times_the_volume(render, block, is_s16):
    stored = to_s16(make_noise(5003, 0.9)) if is_s16 else make_noise(5003, 0.9)
    rendered = render([load_clip("c", stored), play_voice("c", volume=0.7)], block=block)
    expected = 0.7 * (stored / 32768 if is_s16 else stored)
    assert_allclose(rendered.left, expected, atol=1e-6)
    assert_allclose(rendered.right, expected, atol=1e-6)


def test_a_stereo_clip_keeps_its_channels(render):
    samples = make_noise(3000, channels=2)
    assert_allclose(render([load_clip("c", samples), play_voice("c")]).samples, samples, atol=1e-6)


def test_a_surround_clip_is_downmixed_without_its_lfe(render):
    samples = make_noise(3000, 0.1, channels=6)
    left, right, centre, _, back_left, back_right = samples.T
    rendered = render([load_clip("c", samples), play_voice("c")])
    assert_allclose(rendered.left, left + np.sqrt(0.5) * (centre + back_left), atol=1e-6)
    assert_allclose(rendered.right, right + np.sqrt(0.5) * (centre + back_right), atol=1e-6)


def test_the_output_is_the_sum_of_the_voices(render):
    clips = [make_noise(2000 + 700 * index, 0.04, seed=index) for index in range(20)]
    script = [load_clip(str(index), clip) for index, clip in enumerate(clips)]
    rendered = render(script + [play_voice(str(index)) for index in range(20)])
    expected = sum(np.pad(clip, (0, len(clips[-1]) - len(clip))) for clip in clips)
    assert_allclose(rendered.left, expected, atol=1e-6)


@pytest.mark.parametrize(
    "pan, expected", [(0, [1, 1]), (-1, [1, 0]), (1, [0, 1]), (0.25, [0.75, 1]), (-0.5, [1, 0.5])]
)
def test_pan_attenuates_the_opposite_channel(render, pan, expected):
    assert_allclose(measure_gains(render, pan=pan), expected, atol=1e-6)


@pytest.mark.parametrize("params", [{}, {"pan": 0.5}, {"position": [3, 0, -1]}])
def test_mono_output_is_the_mean_of_left_and_right(render, params):
    assert_allclose(
        measure_gains(render, layout="mono", **params),
        measure_gains(render, **params).mean(),
        atol=1e-6,
    )


@pytest.mark.parametrize(
    "distance, expected",
    [(0.5, 1), (2, 1), (4, 0.5), (20, 0.1), (38, 2 / 38), (40, 0.5 * 2 / 40), (42, 0), (1e6, 0)],
)
def test_distance_follows_the_inverse_law_and_fades_at_the_end(render, distance, expected):
    gains = measure_gains(render, position=[distance, 0, 0], min_distance=2, max_distance=42)
    assert_allclose(gains, [0, expected], atol=1e-5)


def compute_equal_power_pan(direction, right):
    side = np.dot(direction, right) / np.linalg.norm(direction)
    return [np.cos((side + 1) * np.pi / 4), np.sin((side + 1) * np.pi / 4)]


def generate_listener_cases():
    """Yields (listener.set parameters, source position, expected gains)."""
    rng = np.random.default_rng(2)
    for index in range(24):
        x, y, z, w = rotation = rng.normal(size=4)
        scale = 2 / (rotation @ rotation)
        right = [1 - scale * (y * y + z * z), scale * (x * y + z * w), scale * (x * z - y * w)]
        up = [scale * (x * y - z * w), 1 - scale * (x * x + z * z), scale * (y * z + x * w)]
        forward = list(np.cross(up, right) * 3)
        orientation = [
            {"rotation": list(rotation)},
            {"forward": forward, "right": right},
            {"forward": forward, "up": up},
        ][index % 3]
        position, offset = rng.uniform(-20, 20, 3), rng.uniform(-5, 5, 3)
        yield {"position": list(position), **orientation}, list(
            position + offset
        ), compute_equal_power_pan(offset, right)


@pytest.mark.parametrize("listener, position, expected", list(generate_listener_cases()))
def test_3d_pans_with_equal_power_for_any_listener(render, listener, position, expected):
    gains = measure_gains(
        render, make_command("listener.set", **listener), position=position, min_distance=10
    )
    assert_allclose(gains, expected, atol=1e-4)


def test_forward_alone_keeps_the_listener_upright(render):
    gains = measure_gains(
        render, make_command("listener.set", forward=[1, 0, 0]), position=[0, 0, 1]
    )
    assert_allclose(gains, [0, 1], atol=1e-5)


def test_a_source_at_the_listener_has_unity_gain_in_both_channels(render):
    assert_allclose(measure_gains(render, position=[0, 0, 0]), [1, 1], atol=1e-6)


def test_a_source_passing_through_the_listener_has_continuous_gains(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            play_voice("c", "v", loop=True, position=[-0.5, 0, 0]),
            set_voice("v", position=[0.5, 0, 0], fade=1),
        ],
        seconds=1,
    )
    assert np.abs(np.diff(rendered.samples, axis=0)).max() < 2e-4
    assert np.all(rendered.left[:23500] >= rendered.right[:23500])
    assert np.all(rendered.right[24500:] >= rendered.left[24500:])
    assert_allclose(
        rendered.samples[[19000, 24000, 29000]], [[0.5, 0], [0.5, 0.5], [0, 0.5]], atol=2e-3
    )


def test_scene_volume_and_mute_apply_from_the_first_frame(render):
    assert_allclose(
        measure_gains(render, make_command("scene.set", volume=0.25)), [0.25, 0.25], atol=1e-6
    )
    assert_allclose(measure_gains(render, make_command("scene.set", mute=True)), [0, 0])


def test_unmuting_restores_the_volume(render):
    rendered = render(
        [
            load_clip("c", DC_SAMPLES),
            make_command("scene.set", volume=0.5, mute=True),
            play_voice("c", loop=True),
            make_command("scene.set", mute=False, at=0.1),
        ],
        seconds=0.2,
    )
    assert not rendered.left[:4801].any()
    assert_allclose(rendered.left[5040:], 0.25, atol=1e-6)


def test_scenes_have_their_own_names_listeners_and_volumes(render):
    rendered = render(
        [
            make_command("scene.open", scene="a"),
            load_clip("c", DC_SAMPLES),
            make_command("scene.set", volume=0.5),
            play_voice("c", position=[1, 0, 0]),
            make_command("scene.open", scene="b"),
            load_clip("c", DC_SAMPLES / 4),
            make_command("listener.set", position=[2, 0, 0]),
            play_voice("c", position=[1, 0, 0]),
        ]
    )
    assert_allclose(rendered.samples[0], [0.125, 0.25], atol=1e-5)


@pytest.mark.parametrize("rate", [8000, 44100, 48000, 192000])
def test_the_limiter_holds_any_overload_under_the_ceiling(render, rate):
    rng = np.random.default_rng(3)
    gain = np.repeat(rng.uniform(0, 6, 100) ** 3, rate // 100)
    bursts = make_noise(rate, 1, channels=2) * gain[:, None]
    rendered = render([load_clip("c", bursts, rate), play_voice("c")], rate=rate)
    assert 0.9 < np.abs(rendered.samples).max() <= CEILING


def test_the_limiter_does_not_change_a_signal_under_the_ceiling(render):
    quiet = make_noise(RATE, 0.965)
    rendered = render(
        [
            load_clip("c", quiet),
            load_clip("bang", [8.0] * 50),
            play_voice("c"),
            play_voice("bang", at=0.25),
        ]
    )
    assert_allclose(rendered.left[:11900], quiet[:11900], atol=1e-7)
    assert_allclose(rendered.left[30000:], quiet[30000:], atol=1e-7)


def test_a_limited_tone_is_not_distorted(render):
    rendered = render(
        [
            load_clip("c", make_tone(100)),
            play_voice("c", "v"),
            set_voice("v", volume=4, at=0.2, fade=0.1),
        ]
    )
    level, residual = fit_tone(rendered.left[24000:43200], 100)
    assert to_db(level) == pytest.approx(-0.3, abs=0.01)
    assert to_db(compute_rms(residual)) < -80
    assert measure_click_db(rendered.samples) < -50


def test_a_non_finite_sample_cannot_reach_the_mix(render):
    non_finite_samples = np.array([0.1, np.nan, np.inf, -np.inf, 0.1] * 100)
    rendered = render(
        [
            load_clip("bad", non_finite_samples),
            load_clip("good", DC_SAMPLES),
            play_voice("bad", pan=-1),
            play_voice("bad", pan=-1, pitch=1.1),
            play_voice("good", pan=1),
        ]
    )
    assert np.isfinite(rendered.samples).all()
    assert_allclose(rendered.right, 0.5, atol=1e-6)
