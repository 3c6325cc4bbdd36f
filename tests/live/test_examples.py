"""The demo and the SDL2 game, as the daemon records them."""

import json
import os
import shutil
import subprocess

import numpy as np
import pytest

from support.programs import BUILD, TIMEOUT_SECONDS
from support.sound import (
    RATE,
    measure_band_rms,
    to_db,
    compute_rms,
    trim_silence,
    measure_tone_level,
)

GAME = BUILD / "bin/voltex_courtyard"
needs_sdl = pytest.mark.skipif(not GAME.exists(), reason="SDL2 is not installed")


def record_concurrently(start_daemon, *commands):
    """Runs each command with its own daemon, concurrently because they run in real time."""
    daemons = [start_daemon() for _ in commands]
    games = [
        subprocess.Popen(
            command,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            env={
                **os.environ,
                "VOLTEX_PIPE": str(daemon.pipe),
                "SDL_VIDEODRIVER": "dummy",
                "SDL_RENDER_DRIVER": "software",
            },
        )
        for command, daemon in zip(commands, daemons)
    ]
    for game in games:
        error_lines = game.communicate(timeout=TIMEOUT_SECONDS)[1].splitlines()
        assert game.returncode == 0, error_lines
        assert all("You took" in line for line in error_lines), error_lines
    return [trim_silence(daemon.recording()) for daemon in daemons]


def slice_seconds(samples, start, end):
    return samples[round(start * RATE) : round(end * RATE)]


def measure_balance_db(samples, low=2000, high=6000):
    """Returns the right channel's level over the left's. Head shadowing is only in the treble."""
    return to_db(
        measure_band_rms(samples[:, 1], low, high) / measure_band_rms(samples[:, 0], low, high)
    )


def measure_brightness_db(samples):
    mono = samples.sum(axis=1)
    return to_db(measure_band_rms(mono, 2000, 6000) / measure_band_rms(mono, 50, 500))


def find_peak_hz(samples, low, high):
    spectrum = np.abs(np.fft.rfft(samples.sum(axis=1) * np.hanning(len(samples)), 10 * RATE))
    return low + np.argmax(spectrum[10 * low : 10 * high]) / 10


def test_the_demo_has_hrtf_doppler_occlusion_and_reverb(start_daemon):
    demo = BUILD / "bin/voltex_demo"
    speakers, headphones = record_concurrently(start_daemon, [demo], [demo, "--headphones"])

    # The third bell is hard right. Its bass reaches the left ear, but barely the left speaker.
    assert measure_balance_db(slice_seconds(speakers, 0.9, 1.2), 600, 700) > 12
    assert 1 < measure_balance_db(slice_seconds(headphones, 0.9, 1.2), 600, 700) < 11

    for output in (speakers, headphones):
        approaching, receding = slice_seconds(output, 4.5, 5.3), slice_seconds(output, 6.9, 7.6)
        assert measure_balance_db(approaching) < -6 and measure_balance_db(receding) > 6
        assert find_peak_hz(approaching, 95, 130) == pytest.approx(110 * 343 / (343 - 25), abs=1)
        assert find_peak_hz(receding, 95, 130) == pytest.approx(110 * 343 / (343 + 25), abs=1)

        unoccluded, occluded = slice_seconds(output, 8.4, 8.9), slice_seconds(output, 9.8, 10.3)
        assert compute_rms(occluded).sum() < 0.5 * compute_rms(unoccluded).sum()
        assert measure_brightness_db(occluded) < measure_brightness_db(unoccluded) - 6

    # The last bell's dry sound has ended by then, so this is the reverb tail.
    assert compute_rms(slice_seconds(speakers, 14.5, 15)).min() > 0.0003


def copy_game_with_buses(directory, *audible_buses):
    shutil.copytree(GAME.parent / "courtyard", directory / "courtyard")
    bank = json.loads((directory / "courtyard/bank.json").read_text())
    for name, bus in bank["buses"].items():
        bus["mute"] = name not in audible_buses
    (directory / "courtyard/bank.json").write_text(json.dumps(bank))
    return [shutil.copy(GAME, directory), "--autoplay"]


def split_windows(samples, seconds):
    frames = round(seconds * RATE)
    return [samples[start : start + frames] for start in range(0, len(samples) - frames, frames)]


@needs_sdl
def test_the_game_has_varied_footsteps_occlusion_and_ducking(start_daemon, tmp_path):
    steps, engine, music = record_concurrently(
        start_daemon,
        copy_game_with_buses(tmp_path / "a", "steps"),
        copy_game_with_buses(tmp_path / "b", "traffic"),
        copy_game_with_buses(tmp_path / "c", "music", "alerts"),
    )

    # There is one footstep per metre, and nearly all have different peak levels.
    audible_frames = np.flatnonzero(np.abs(steps[:, 0]) > 0.002)
    footsteps = np.split(steps[:, 0], audible_frames[1:][np.diff(audible_frames) > RATE // 50])
    assert 18 <= len(footsteps) <= 22
    assert len({round(np.abs(step).max(), 3) for step in footsteps}) > 12

    balances = [measure_balance_db(window) for window in split_windows(engine, 0.25)]
    assert max(balances) > 6 and min(balances) < -6
    # The car recedes behind the wall, and half a lap later, at the same pitch, unoccluded.
    occluded, unoccluded = slice_seconds(engine, 0.4, 1), slice_seconds(engine, 4.33, 4.93)
    assert measure_brightness_db(occluded) < measure_brightness_db(unoccluded) - 6

    music_windows = [window[:, 0] for window in split_windows(music, 0.1)]
    bass = np.array([to_db(measure_tone_level(window, 131)) for window in music_windows])
    is_alert_playing = np.array(
        [measure_tone_level(window, 1046.5) > 0.1 for window in music_windows]
    )
    assert np.count_nonzero(np.diff(is_alert_playing.astype(int)) == 1) == 3
    unducked_db = np.percentile(bass, 90)
    assert unducked_db == pytest.approx(to_db(0.2 * 0.4), abs=1)
    assert np.median(bass[is_alert_playing]) < unducked_db - 10
