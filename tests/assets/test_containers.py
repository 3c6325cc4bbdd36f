"""CAF, AU, Matroska, WebM, WMA, the other codecs of MP4, and the audio tracks of videos."""

import shutil
import struct
import subprocess

import numpy as np
import pytest

from assets.fixtures import encode_file, encode_files, make_sweeps
from assets.probe import STREAM, CommandError, assert_stream_matches

FRAME_COUNT = 300007  # more than one section of a codec whose decoder is restarted
EXACT, COMPANDED, LOSSY = 0, 0.01, 0.04
VIDEO_INPUT = "-f lavfi -i testsrc=size=32x32:rate=5:duration=1 -map 1:v -map 0:a".split()


def compute_rms_error(samples, expected):
    return np.sqrt(np.mean((samples[:, : expected.shape[1]] - expected) ** 2))


# suffix, codec, max_error, max_padding. `max_padding` is 0 if the file records the exact length.
SEEK_CASES = [
    ("au", "pcm_s16be", EXACT, 0),
    ("au", "pcm_mulaw", COMPANDED, 0),
    ("au", "pcm_f32be", EXACT, 0),
    ("caf", "pcm_s16le", EXACT, 0),
    ("caf", "pcm_s24be", EXACT, 0),
    ("caf", "alac", EXACT, 0),
    ("caf", "pcm_alaw", COMPANDED, 0),
    ("caf", "adpcm_ima_qt", LOSSY, 63),
    ("webm", "libopus", LOSSY, 0),
    ("webm", "libopus -frame_duration 2.5 -b:a 256k", LOSSY, 0),
    ("webm", "libvorbis", LOSSY, 96),
    ("mka", "flac", EXACT, 0),
    ("mka", "alac", EXACT, 0),
    ("mka", "pcm_u8", COMPANDED, 0),
    ("mka", "pcm_s24le", EXACT, 0),
    ("mka", "pcm_f64le", EXACT, 0),
    ("mp4", "libopus", LOSSY, 0),
    ("mp4", "flac -strict -2", EXACT, 0),
    ("mp4", "ac3", LOSSY, 1535),
    ("mp4", "eac3", LOSSY, 1535),
    ("mp4", "libmp3lame", LOSSY, 0),
    ("mov", "pcm_s16le", EXACT, 0),
    ("wma", "wmav1", LOSSY, 4096),
    ("wma", "wmav2", LOSSY, 4096),
    ("wma", "wmav2 -b:a 48k", LOSSY, 4096),
    ("avi", "pcm_s16le", EXACT, 0),
]


@pytest.fixture(scope="module")
def seek_files(tmp_path_factory):
    formats = [(suffix, f"-c:a {codec}") for suffix, codec, *_ in SEEK_CASES]
    return encode_files(tmp_path_factory.mktemp("seek"), make_sweeps(FRAME_COUNT), formats)


@pytest.mark.parametrize("suffix, codec, max_error, max_padding", SEEK_CASES)
def test_starts_without_a_gap_and_seeks_exactly(
    probe, tmp_path, seek_files, suffix, codec, max_error, max_padding
):
    original = make_sweeps(FRAME_COUNT)
    path = shutil.copy(seek_files[suffix, f"-c:a {codec}"], tmp_path / "misnamed.wav")
    clip = probe.load(path)
    assert clip.rate == 48000 and 0 <= clip.frames - FRAME_COUNT <= max_padding
    samples = probe.read_samples()
    assert compute_rms_error(samples, original) <= max_error
    assert_stream_matches(probe, path, samples, [0, 1, 100001, 255000, 270000, clip.frames - 100])
    np.testing.assert_allclose(
        probe.read_stream(clip.frames - 50, 5050, is_looping=True)[:, 50:],
        samples[:, :5000],
        rtol=0,
        atol=1e-5,
    )


# `delay` is the encoder delay in frames, if the file does not record it.
@pytest.mark.parametrize(
    "suffix, video_codec, codec, delay",
    [
        ("mp4", "mpeg4", "aac", 0),
        ("mp4", "mpeg4", "libopus", 0),
        ("mov", "mpeg4", "pcm_s24le", 0),
        ("webm", "libvpx", "libopus", 0),
        ("webm", "libvpx", "libvorbis", 0),
        ("mkv", "mpeg4", "aac", 1024),
        ("mkv", "mpeg4", "ac3", 256),
        ("mkv", "mpeg4", "mp2", 481),
        ("wmv", "wmv2", "wmav2", 0),
        ("avi", "mpeg4", "libmp3lame", 1105),
        ("ogv", "libtheora", "libvorbis", 0),
    ],
)
def test_the_audio_track_of_a_video_loads(probe, tmp_path, suffix, video_codec, codec, delay):
    original = make_sweeps(48000)
    path = encode_file(
        tmp_path / f"a.{suffix}", original, *VIDEO_INPUT, "-c:v", video_codec, "-c:a", codec
    )
    assert 0 <= probe.load(path).frames - 48000 <= 4096
    samples = probe.read_samples()
    assert compute_rms_error(samples[:, delay:], original[:, :47000]) <= LOSSY
    assert_stream_matches(probe, path, samples, [0, 33333])


@pytest.mark.parametrize(
    "options",
    [
        "-c:a:0 flac -c:a:1 flac -disposition:a:0 0 -disposition:a:1 default",
        "-c:a:0 wavpack -c:a:1 flac",
    ],
)
def test_the_default_supported_track_is_chosen(probe, tmp_path, options):
    path = encode_file(
        tmp_path / "a.mka", make_sweeps(9999), *f"-map 0:a -map 0:a -ac:a:0 1 {options}".split()
    )
    probe.load(path)
    np.testing.assert_array_equal(probe.read_samples(), make_sweeps(9999))


def test_caf_priming_and_valid_frames_are_applied(probe, tmp_path):
    path = encode_file(tmp_path / "a.caf", make_sweeps(20000), "-c:a", "alac")
    data = bytearray(path.read_bytes())
    struct.pack_into(">qi", data, data.rindex(b"pakt") + 20, 15000, 2112)
    path.write_bytes(data)
    probe.load(path)
    np.testing.assert_array_equal(probe.read_samples(), make_sweeps(20000)[:, 2112:17112])


@pytest.mark.parametrize("suffix", ["caf", "au", "webm", "wma"])
def test_a_truncated_file_loads_its_remaining_frames(probe, tmp_path, suffix):
    path = encode_file(tmp_path / f"a.{suffix}", make_sweeps(96000))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert 30000 < probe.load(path).frames < 56000
    assert compute_rms_error(probe.read_samples(), make_sweeps(96000)[:, :30000]) <= LOSSY


def test_irregular_timestamps_insert_no_silence(probe, tmp_path):
    path = encode_file(
        tmp_path / "a.webm", make_sweeps(96000), "-bsf:a", r"setts=ts=TS+mod(N*N\,7)*0.002/TB"
    )
    assert probe.load(path).frames == 96000
    assert compute_rms_error(probe.read_samples(), make_sweeps(96000)) <= LOSSY


def test_errors_name_the_missing_track_or_the_codec(probe, tmp_path):
    subprocess.run(
        ["ffmpeg", "-v", "error", *VIDEO_INPUT[:4], "-c:v", "mpeg4", tmp_path / "a.mkv"], check=True
    )
    with pytest.raises(CommandError, match="Matroska file has no audio track"):
        probe.load(tmp_path / "a.mkv", STREAM)
    with pytest.raises(CommandError, match="wavpack, is not supported"):
        probe.load(encode_file(tmp_path / "a.mka", make_sweeps(999), "-c:a", "wavpack"))
