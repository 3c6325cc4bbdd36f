"""A streamed clip has the same samples as a resident one, from any start frame and across loops."""

import shutil

import numpy as np
import pytest

from assets.fixtures import encode_files, make_metadata_options, make_sweeps
from assets.probe import STREAM

FRAME_COUNT = 400003
# Lossy decoders round differently after a seek; the tolerance is a third of a 16-bit step.
TOLERANCE = 1e-5


SEEK_CASES = [
    ("wav", "pcm_s16le"),
    ("wav", "pcm_s24le"),
    ("wav", "adpcm_ms"),
    ("wav", "adpcm_ima_wav"),
    ("aiff", "pcm_s16be"),
    ("flac", "flac"),
    ("oga", "flac"),
    ("ogg", "libvorbis"),
    ("opus", "libopus"),
    ("mp3", "libmp3lame"),
    ("mp3", "libmp3lame -b:a 32k"),
    ("mp3", "libmp3lame -q:a 4 -write_xing 0"),
    ("m4a", "aac"),
    ("m4a", "alac"),
    ("aac", "aac"),
]
LOOP_START = 12345
LOOP_SUFFIXES = ["ogg", "flac"]
LOOP_OPTIONS = {
    length: make_metadata_options(f"LOOPSTART={LOOP_START} LOOPLENGTH={length}")
    for length in (1, 777, 70001)
}


@pytest.fixture(scope="module")
def seek_files(tmp_path_factory):
    formats = [(suffix, f"-c:a {codec}") for suffix, codec in SEEK_CASES]
    return encode_files(tmp_path_factory.mktemp("seek"), make_sweeps(FRAME_COUNT), formats)


@pytest.fixture(scope="module")
def loop_files(tmp_path_factory):
    formats = [(suffix, options) for suffix in LOOP_SUFFIXES for options in LOOP_OPTIONS.values()]
    return encode_files(tmp_path_factory.mktemp("loop"), make_sweeps(100000, 1), formats)


@pytest.mark.parametrize("suffix, codec", SEEK_CASES)
def test_seeks_and_loops_are_exact(probe, tmp_path, seek_files, suffix, codec):
    path = shutil.copy(seek_files[suffix, f"-c:a {codec}"], tmp_path / f"a.{suffix}")
    frames = probe.load(path).frames
    resident_samples = probe.read_samples()
    assert probe.load(path, STREAM).frames == frames
    path.write_bytes(b"rewritten while it plays")
    for start in [0, 1, 9300, frames - 100, *np.random.default_rng(3).integers(0, frames, 8)]:
        np.testing.assert_allclose(
            probe.read_stream(start, 9000),
            resident_samples[:, start : start + 9000],
            rtol=0,
            atol=TOLERANCE,
        )
    np.testing.assert_allclose(
        probe.read_stream(5, 3 * frames - 5, is_looping=True),
        np.tile(resident_samples, 3)[:, 5:],
        rtol=0,
        atol=TOLERANCE,
    )


@pytest.mark.parametrize("length", LOOP_OPTIONS)
@pytest.mark.parametrize("suffix", LOOP_SUFFIXES)
def test_a_hundred_iterations_equal_the_loop_repeated(probe, loop_files, suffix, length):
    path = loop_files[suffix, LOOP_OPTIONS[length]]
    probe.load(path)
    resident_samples = probe.read_samples()
    loop_samples = resident_samples[:, LOOP_START : LOOP_START + length]
    expected = np.hstack([resident_samples[:, :LOOP_START], np.tile(loop_samples, 100)])
    probe.load(path, STREAM)
    np.testing.assert_array_equal(
        probe.read_stream(0, expected.shape[1], is_looping=True), expected
    )
