"""Every speaker of every layout, and rendering voices through the HRTF."""

import os
import struct
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command, load_clip, play_voice, schedule_at
from support.sound import (
    CLICK_LIMIT_DB,
    RATE,
    measure_band_rms,
    measure_click_db,
    to_db,
    make_noise,
    compute_rms,
    make_tone,
)

HALF_POWER = np.sqrt(0.5)
DC_SAMPLES = np.full(100, 0.5)
FRONT_SPEAKERS = [(-30, 0), (30, 0), (0, 0), None]
SPEAKERS_5_1 = [*FRONT_SPEAKERS, (-110, 0), (110, 0)]
SPEAKERS_7_1 = [*FRONT_SPEAKERS, (-150, 0), (150, 0), (-90, 0), (90, 0)]
TOP_SPEAKERS = [(-45, 45), (45, 45)]
# The azimuth and elevation of each channel, in WAV order, and the channel mask.
LAYOUTS = {
    "5.1": (SPEAKERS_5_1, 0x3F),
    "7.1": (SPEAKERS_7_1, 0x63F),
    "5.1.2": (SPEAKERS_5_1 + TOP_SPEAKERS, 0x503F),
    "7.1.2": (SPEAKERS_7_1 + TOP_SPEAKERS, 0x563F),
    "quad": ([(-45, 0), (45, 0), (-135, 0), (135, 0)], 0x33),
    "6.1": ([*FRONT_SPEAKERS, (180, 0), (-90, 0), (90, 0)], 0x70F),
}
CORPUS = os.environ.get("VOLTEX_CORPUS")


def make_position(azimuth, elevation=0):
    azimuth_radians, elevation_radians = np.radians([azimuth, elevation])
    return [
        np.sin(azimuth_radians) * np.cos(elevation_radians),
        np.sin(elevation_radians),
        -np.cos(azimuth_radians) * np.cos(elevation_radians),
    ]


def measure_gains(render, voice_params, layout, samples=(0.5,)):
    script = [
        play_voice("c", at=index / 100, **params) for index, params in enumerate(voice_params)
    ]
    return render([load_clip("c", np.array(samples)), *script], layout=layout).samples[::480] / 0.5


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_source_at_a_speaker_comes_from_that_speaker_alone(render, tmp_path, layout):
    directions, mask = LAYOUTS[layout]
    gains = measure_gains(
        render,
        [{"position": make_position(*direction)} for direction in directions if direction],
        layout,
    )
    assert_allclose(
        gains, np.eye(len(directions))[[bool(direction) for direction in directions]], atol=1e-3
    )
    header = (tmp_path / "out.wav").read_bytes()[:200]
    assert struct.unpack_from("<I", header, header.index(b"fmt ") + 28)[0] == mask


@pytest.mark.parametrize("layout", LAYOUTS)
def test_power_is_constant_over_the_sphere_and_the_lfe_gets_only_its_send(render, layout):
    rng = np.random.default_rng(8)
    gains = measure_gains(
        render,
        [
            {
                "position": list(rng.normal(size=3)),
                "min_distance": 9,
                "lfe": 0.25,
                "spread": rng.choice([0, rng.uniform()]),
            }
            for _ in range(100)
        ],
        layout,
    )
    is_lfe = np.array([direction is None for direction in LAYOUTS[layout][0]])
    assert_allclose(np.linalg.norm(gains[:, ~is_lfe], axis=1), 1, atol=1e-3)
    assert_allclose(gains[:, is_lfe], 0.25, atol=1e-6)


@pytest.mark.parametrize(
    "channels, layout, expected",
    [
        (1, "5.1", [1, 1, 0, 0, 0, 0]),
        (2, "7.1", [1, 2, 0, 0, 0, 0, 0, 0]),
        (6, "5.1", [1, 2, 3, 4, 5, 6]),
        (8, "7.1.2", [1, 2, 3, 4, 5, 6, 7, 8, 0, 0]),
        (1, "quad", [1, 1, 0, 0]),
        (4, "quad", [1, 2, 3, 4]),
        (7, "6.1", [1, 2, 3, 4, 5, 6, 7]),
        (6, "quad", [1 + 3 * HALF_POWER, 2 + 3 * HALF_POWER, 5, 6]),
        (
            7,
            "quad",
            [1 + 3 * HALF_POWER, 2 + 3 * HALF_POWER, 6 + 5 * HALF_POWER, 7 + 5 * HALF_POWER],
        ),
        (6, "6.1", [1, 2, 3, 4, 0, 5, 6]),
        (8, "6.1", [1, 2, 3, 4, 0, 5 + 7, 6 + 8]),
    ],
)
def test_each_clip_channel_is_routed_to_its_speaker(render, channels, layout, expected):
    gains = measure_gains(render, [{}], layout, [np.arange(1, channels + 1) / 20])
    assert_allclose(gains[0] * 10, expected, atol=1e-5)


def render_impulse_response(
    render, azimuth, *setup_commands, elevation=0, layout="headphones", **params
):
    script = [
        *setup_commands,
        load_clip("c", [0.25]),
        play_voice("c", position=make_position(azimuth, elevation), **params),
    ]
    return render(script, 0.02, layout=layout).samples / 0.25


def measure_interaural_delay_us(response):
    spectra = np.fft.rfft(response, 4096, axis=0)[:128]  # to 1.5 kHz
    correlation = np.fft.irfft(spectra[:, 0] * spectra[:, 1].conj(), 16 * 4096)
    return ((correlation.argmax() + 32768) % 65536 - 32768) / 16 / RATE * 1e6


def measure_treble_db(response):
    return to_db(np.linalg.norm(np.fft.rfft(response, axis=0)[60:200], axis=0))


def test_the_hrtf_delays_and_low_passes_the_contralateral_ear(render):
    right, ahead, left = (render_impulse_response(render, azimuth) for azimuth in (90, 0, -90))
    assert (
        600 < measure_interaural_delay_us(right) < 850
        and -850 < measure_interaural_delay_us(left) < -600
    )
    assert abs(measure_interaural_delay_us(ahead)) < 30
    assert np.diff(measure_treble_db(right))[0] > 10 and np.diff(measure_treble_db(left))[0] < -10


def test_ahead_behind_and_above_differ(render):
    spectra = [
        to_db(
            np.abs(np.fft.rfft(render_impulse_response(render, azimuth, elevation=elevation)[:, 0]))
        )[40:240]
        for azimuth, elevation in ((0, 0), (180, 0), (0, 80))
    ]
    assert min(np.abs(spectra[index] - spectra[index - 1]).mean() for index in range(3)) > 2


def test_headphones_are_about_as_loud_as_stereo(render):
    rng = np.random.default_rng(9)
    script = [load_clip(str(index), make_noise(24000, 0.02, seed=index)) for index in range(60)]
    script += [
        play_voice(str(index), position=list(rng.normal(size=3)), min_distance=9)
        for index in range(60)
    ]
    stereo, binaural = (render(script, 0.5, layout=name).left for name in ("stereo", "headphones"))
    for band in (50, 300), (300, 3000), (3000, 14000):
        assert abs(to_db(measure_band_rms(binaural, *band) / measure_band_rms(stereo, *band))) < 2


def test_the_hrtf_can_be_chosen_for_the_listener_and_for_a_voice(render):
    binaural = render_impulse_response(render, 60)
    assert_allclose(
        render_impulse_response(
            render, 60, make_command("listener.set", hrtf=True), layout="stereo"
        ),
        binaural,
    )
    assert_allclose(render_impulse_response(render, 60, layout="stereo", hrtf=True), binaural)
    assert_allclose(
        render_impulse_response(render, 60, hrtf=False),
        render_impulse_response(render, 60, layout="stereo"),
    )
    assert np.count_nonzero(binaural) > 40


def test_a_2d_voice_bypasses_the_hrtf(render):
    samples = make_noise(1000, channels=2)
    assert_allclose(
        render([load_clip("c", samples), play_voice("c")], layout="headphones").samples,
        samples,
        atol=1e-7,
    )
    rendered = render(
        [load_clip("c", samples), play_voice("c", position=[3, 0, 0], pan_level=0)],
        layout="headphones",
    )
    assert_allclose(rendered.samples[:1000], samples, atol=2e-4)


@pytest.mark.parametrize(
    "command",
    [
        make_command("listener.set", hrtf=False),
        set_voice("v", hrtf=False),
        set_voice("v", position=[-1, 0, 0]),
        set_voice("v", spread=1),
        set_voice("v", pan_level=0),
        set_voice("v", occlusion=1),
        make_command("voice.stop", voice="v"),
        make_command("voice.seek", voice="v", seconds=0.5075),
        make_command("listener.set", forward=[0, 0, 1]),
    ],
)
@pytest.mark.parametrize("at", [0.1, 0.1025])
def test_no_change_clicks_on_headphones(render, command, at):
    rendered = render(
        [
            load_clip("c", make_tone(100)),
            play_voice("c", "v", position=[1, 0, 0]),
            schedule_at(command, at),
        ],
        0.3,
        layout="headphones",
    )
    assert measure_click_db(rendered.samples) < CLICK_LIMIT_DB


def test_a_circling_tone_has_no_zipper_noise(render):
    moves = [
        set_voice("v", position=make_position(3 * index), at=index / 60) for index in range(1, 120)
    ]
    rendered = render(
        [
            load_clip("c", make_tone(1000, 2)),
            play_voice("c", "v", position=make_position(0)),
            *moves,
        ],
        2,
        layout="headphones",
    )
    assert to_db(measure_band_rms(rendered.left, 2000, 20000) / compute_rms(rendered.left)) < -60


def list_sofa_files():
    system_files = [Path("/usr/share/libmysofa/MIT_KEMAR_normal_pinna.sofa")]
    return system_files + (sorted(Path(CORPUS).glob("*.sofa")) if CORPUS else [])


@pytest.mark.parametrize("path", list_sofa_files(), ids=lambda path: path.stem)
def test_a_sofa_file_replaces_the_hrtf_of_the_scene(render, path):
    load_hrtf = make_command("hrtf.load", path=str(path))
    loaded, built_in = render_impulse_response(render, 70, load_hrtf), render_impulse_response(
        render, 70
    )
    assert 450 < measure_interaural_delay_us(loaded) < 800
    assert np.allclose(loaded, built_in, atol=1e-3) == ("KEMAR" in path.name)
    rendered = render(
        [
            load_clip("c", make_tone(100)),
            play_voice("c", position=[1, 0, 0]),
            schedule_at(load_hrtf, 0.1025),
            make_command("hrtf.load", at=0.2),
        ],
        0.3,
        layout="headphones",
    )
    assert measure_click_db(rendered.samples) < CLICK_LIMIT_DB


@pytest.mark.parametrize("size", [0, 100, 300000])
def test_a_truncated_sofa_file_reports_its_name_and_the_hrtf_is_unchanged(render, tmp_path, size):
    (tmp_path / "bad.sofa").write_bytes(list_sofa_files()[0].read_bytes()[:size])
    rendered = render(
        [
            make_command("hrtf.load", path="bad.sofa"),
            load_clip("c", [0.25]),
            play_voice("c", position=make_position(70)),
        ],
        0.02,
        layout="headphones",
        status=1,
    )
    assert "bad.sofa" in rendered.errors
    assert_allclose(rendered.samples / 0.25, render_impulse_response(render, 70))
