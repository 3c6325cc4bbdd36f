"""A loop is exactly its samples repeated."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, load_clip, play_voice
from support.sound import RATE, to_db, fit_tone, make_noise, compute_rms, make_tone, encode_wav


@pytest.mark.parametrize("frames", [1, 2, 7, 255, 256, 257, 1000])
def test_a_loop_of_any_length_repeats_exactly(render, frames):
    samples = make_noise(frames)
    repeat_count = max(100, 2000 // frames)
    rendered = render(
        [load_clip("c", samples), play_voice("c", loop=True)], seconds=repeat_count * frames / RATE
    )
    assert_allclose(rendered.left, np.tile(samples, repeat_count), atol=1e-7)


@pytest.mark.parametrize("start, end", [(100, 433), (0, 1), (500, 1000), (999, 1000)])
def test_the_loop_points_of_a_file_are_used(render, tmp_path, start, end):
    samples = make_noise(1000)
    (tmp_path / "loop.wav").write_bytes(encode_wav(samples, loop=(start, end)))
    expected = np.concatenate([samples[:start], np.tile(samples[start:end], 100)])
    rendered = render(
        [make_command("clip.load", 1, clip="c", path="loop.wav"), play_voice("c", loop=True)],
        seconds=len(expected) / RATE,
    )
    assert (rendered.result(1)["loop_start"], rendered.result(1)["loop_end"]) == (start, end)
    assert_allclose(rendered.left, expected, atol=1e-7)


def test_disabling_a_loop_plays_to_the_end_of_the_clip(render):
    samples = make_noise(1000)
    rendered = render(
        [
            load_clip("c", samples, loop_start=200, loop_end=600),
            play_voice("c", "v", loop=True),
            set_voice("v", loop=False, at=1100 / RATE),
        ]
    )
    expected = np.concatenate([samples[:600], samples[200:600], samples[200:]])
    assert_allclose(rendered.left, expected, atol=1e-7)


def test_a_loop_that_is_started_past_its_end_wraps(render):
    samples = make_noise(1000)
    rendered = render(
        [load_clip("c", samples), play_voice("c", loop=True, start=2300 / RATE)], seconds=0.01
    )
    assert_allclose(rendered.left, samples[300:780], atol=1e-7)


@pytest.mark.parametrize("frames, cycles", [(7, 1), (441, 50), (44100, 5000)])
@pytest.mark.parametrize("pitch", [0.3, 1, 1.9])
def test_a_resampled_loop_is_continuous_at_its_boundary(render, frames, cycles, pitch):
    hz = 44100 * cycles / frames
    # The samples before the loop must not leak into it once it has wrapped.
    samples = np.concatenate(
        [make_noise(50), make_tone(hz, frames / 44100, rate=44100), make_noise(50)]
    )
    rendered = render(
        [
            load_clip("c", samples, 44100, loop_start=50, loop_end=50 + frames),
            play_voice("c", loop=True, pitch=pitch, start=(45 + frames) / 44100),
        ],
        seconds=1.5,
    )
    level, residual = fit_tone(rendered.left[500:], hz * float(np.float32(pitch)))
    assert to_db(compute_rms(residual) / level) < -73
    assert to_db(np.abs(residual).max() / level) < -65


def test_loop_points_outside_the_clip_are_rejected(render):
    rendered = render([load_clip("c", make_noise(100), loop_start=50, loop_end=101)], status=1)
    assert '"loop_end" is 101' in rendered.errors and "100 frames" in rendered.errors
