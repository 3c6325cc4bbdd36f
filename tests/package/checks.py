"""Helpers shared by the tests of both packages."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from support.programs import BUILD
from support.sound import RATE, measure_band_rms, to_db, make_noise, trim_silence, write_encoded

GAME_DIRECTORY = Path(__file__).parent / "game"


def find_package(pattern):
    paths = sorted(BUILD.glob(f"packages/{pattern}"))
    assert paths, "run scripts/package first"
    return paths[-1]


def run_command(*command, env=None, **options):
    process = subprocess.run(
        list(map(str, command)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
        env={**os.environ, **(env or {})},
        **options,
    )
    assert process.returncode == 0, process.stdout
    return process.stdout


def write_game_audio(directory, name):
    """Encodes noise in the format of `name`, and saves it as sound.mp3, which the game loads."""
    write_encoded(directory / name, make_noise(RATE), "-b:a", "192k").rename(
        directory / "sound.mp3"
    )


def assert_source_is_on_the_right(recording):
    """Checks the HRTF's interaural level and time differences. Panning would silence the left."""
    left, right = trim_silence(recording)[RATE // 10 : RATE * 4 // 10].T
    level_differences_db = [
        to_db(measure_band_rms(right, *band) / measure_band_rms(left, *band))
        for band in [(200, 500), (4000, 10000)]
    ]
    assert measure_band_rms(right, 200, 10000) > 0.03
    assert 1 < level_differences_db[0] < 9 and 12 < level_differences_db[1] < 35
    correlation = np.fft.irfft(np.fft.rfft(left) * np.fft.rfft(right).conj())
    assert np.argmax(correlation) / RATE == pytest.approx(0.0007, abs=0.0002)
