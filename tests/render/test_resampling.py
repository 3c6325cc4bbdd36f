"""The quality limits of the resampler, measured on rendered tones."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, load_clip, play_voice
from support.sound import (
    RATE,
    measure_band_rms,
    to_db,
    fit_tone,
    make_noise,
    compute_rms,
    to_s16,
    make_tone,
)

PITCHES = [0.25, 0.5, 0.8, 1, 1.07, 1.16, 1.17, 1.25, 1.28, 1.39, 1.5, 1.52, 1.65, 2, 2.5, 3.3, 4]
SECONDS = 0.1
MARGIN_FRAMES = 600


def render_cases(render, cases, clip_rate, rate=RATE, level=0.5, is_s16=False, **flags):
    """Plays each (hz, pitch) in sequence, and returns the steady-state segment of each."""
    script = []
    for index, (hz, pitch) in enumerate(cases):
        samples = make_tone(hz, SECONDS * pitch, level, clip_rate)
        script += [
            load_clip(str(index), to_s16(samples) if is_s16 else samples, clip_rate),
            play_voice(str(index), pitch=pitch, at=index * SECONDS, volume=0.5),
        ]
    # The voices play at half volume, since overshoot at the ends of a loud tone would trigger the
    # limiter.
    left = 2 * render(script, rate=rate, **flags).left
    frames = round(SECONDS * rate)
    return [
        left[index * frames + MARGIN_FRAMES : (index + 1) * frames - MARGIN_FRAMES]
        for index in range(len(cases))
    ]


def assert_passband_quality(render, clip_rate, rate=RATE, level=0.5, **options):
    cases = [
        (fraction * min(15000, 15000 / pitch, 0.46 * clip_rate), pitch)
        for pitch in PITCHES
        for fraction in (0.07, 0.6, 1)
    ]
    segments = render_cases(render, cases, clip_rate, rate, level, **options)
    for (hz, pitch), segment in zip(cases, segments):
        amplitude, residual = fit_tone(segment, hz * float(np.float32(pitch)), rate)
        assert abs(to_db(amplitude / level)) < 0.5, (hz, pitch)
        assert to_db(measure_band_rms(residual, 0, 20000, rate) * np.sqrt(2) / amplitude) < -70, (
            hz,
            pitch,
        )


@pytest.mark.parametrize("clip_rate", [11025, 22050, 32000, 44100, 48000, 96000])
def test_tones_keep_their_level_and_the_residual_is_70_db_down(render, clip_rate):
    assert_passband_quality(render, clip_rate)


@pytest.mark.parametrize("rate", [44100, 96000])
def test_the_limits_hold_at_other_output_rates(render, rate):
    assert_passband_quality(render, 48000, rate)


def test_the_limits_hold_at_the_worst_case_pitches_of_the_short_filter(render):
    """At these pitches, the errors of the filter's 32 linear segments all fall on one frequency."""
    cases = [(15000 / max(1, numerator / 64), numerator / 64) for numerator in range(17, 81, 2)]
    for (hz, pitch), segment in zip(cases, render_cases(render, cases, 44100, 44100)):
        amplitude, residual = fit_tone(segment, hz * pitch, 44100)
        assert (
            to_db(measure_band_rms(residual, 0, 20000, 44100) * np.sqrt(2) / amplitude) < -70
        ), pitch


@pytest.mark.parametrize("level, is_s16", [(0.5, True), (0.95, True), (1e-4, False)])
def test_the_limits_hold_for_16_bit_loud_and_quiet_clips(render, level, is_s16):
    assert_passband_quality(render, 44100, level=level, is_s16=is_s16)


@pytest.mark.parametrize("rate", [44100, 48000])
@pytest.mark.parametrize("clip_rate", [22050, 44100, 48000, 96000])
def test_a_tone_pitched_past_28_khz_is_60_db_down(render, clip_rate, rate):
    cases = [
        (hz / pitch, pitch)
        for pitch in PITCHES
        for hz in (28010, 30000, 41000, 60000)
        if hz / pitch < clip_rate / 2
    ]
    for case, segment in zip(cases, render_cases(render, cases, clip_rate, rate)):
        assert to_db(compute_rms(segment) * np.sqrt(2) / 0.5) < -60, case


def test_a_quiet_passage_after_a_loud_one_meets_the_limits(render):
    samples = np.concatenate([make_tone(5000, 0.1, 0.9, 44100), make_tone(5000, 0.2, 1e-4, 44100)])
    amplitude, residual = fit_tone(
        render([load_clip("c", samples, 44100), play_voice("c")]).left[6000:14000], 5000
    )
    assert to_db(compute_rms(residual) * np.sqrt(2) / amplitude) < -70


@pytest.mark.parametrize("clip_rate", [44100, 48000])
def test_a_float_clip_keeps_its_precision_through_a_long_decay(render, clip_rate):
    def make_decay(seconds):
        return 0.9 * 10 ** (-6 * seconds) * np.sin(2 * np.pi * 1000 * seconds)

    actual_blocks = (
        render(
            [
                load_clip("c", make_decay(np.arange(clip_rate) / clip_rate), clip_rate),
                play_voice("c", pitch=0.875),
            ]
        )
        .left[480:48480]
        .reshape(-1, 480)
    )
    expected_blocks = make_decay(np.arange(480, 48480) * 0.875 / RATE).reshape(-1, 480)
    assert (
        max(
            to_db(compute_rms(actual - expected) / compute_rms(expected))
            for actual, expected in zip(actual_blocks, expected_blocks)
        )
        < -74
    )


def test_resampling_adds_no_delay_and_keeps_the_length(render):
    rendered = render([load_clip("c", make_tone(1000, 0.5, rate=44100), 44100), play_voice("c")])
    assert abs(len(rendered.left) - 24000) <= 1
    assert_allclose(rendered.left[20:23980], make_tone(1000, 0.5)[20:23980], atol=1e-4)


def test_a_pitch_fade_matches_an_ideal_linear_sweep(render):
    rendered = render(
        [load_clip("c", make_tone(2000, 2)), play_voice("c", "v"), set_voice("v", pitch=2, fade=1)],
        1,
    )
    frames = np.arange(RATE)
    phase = 2 * np.pi * 2000 / RATE * (frames + frames * (frames - 1) / (2 * RATE))
    assert to_db(compute_rms((rendered.left - 0.5 * np.sin(phase))[100:]) / 0.35) < -55


@pytest.mark.parametrize("clip_rate, pitch, rate", [(384000, 16, 8000), (1000, 0.01, 384000)])
def test_the_extremes_of_rate_and_pitch_keep_the_level(render, clip_rate, pitch, rate):
    rendered = render(
        [
            load_clip("c", np.full(1000, 0.5), clip_rate),
            play_voice("c", loop=True, pitch=pitch, start=500 / clip_rate),
        ],
        0.1,
        rate=rate,
    )
    assert_allclose(rendered.left, 0.5, atol=1e-4)


def test_every_instruction_set_renders_the_same(render):
    script = [
        load_clip("a", make_noise(9000), 44100),
        load_clip("b", to_s16(make_noise(5000, channels=2))),
        play_voice("a", "v", pitch=0.9, position=[1, 0, -2]),
        play_voice("a", pitch=2.2, volume=0.3),
        play_voice("b", at=0.0123),
        load_clip("c", make_noise(3000), 22050),
        play_voice("c", volume=0.3),
        set_voice("v", pitch=1.4, position=[-1, 1, 0], fade=0.1),
        make_command("server.stats", 1),
    ]
    reference = render(script)
    names = ["neon"] if reference.result(1)["simd"] == "neon" else ["sse2", "avx2", "avx512"]
    for name in names[: names.index(reference.result(1)["simd"]) + 1]:
        capped = render(script, env={"VOLTEX_SIMD": name})
        assert capped.result(1)["simd"] == name
        assert_allclose(capped.samples, reference.samples, atol=1e-6)
